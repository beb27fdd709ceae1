//! A level of either puzzle as it was written, which may not add up.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::tiles::TileDraft;
use super::tubes::TubeDraft;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Tubes,
    Tiles,
}

impl Kind {
    /// Its name, which is also that of the field that holds its board.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tubes => "tubes",
            Self::Tiles => "tiles",
        }
    }

    /// Whether a level may be of tubes, going by the kind that it is known to have, if any.
    pub(crate) fn may_be_tubes(known: Option<Self>) -> bool {
        match known {
            Some(Self::Tubes) | None => true,
            Some(Self::Tiles) => false,
        }
    }
}

/// A level as JSON has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Level"))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[serde(from = "Untagged")]
pub enum Draft {
    Tubes(TubeDraft),
    Tiles(TileDraft),
}

/// The tag is written for those who read our levels, and not asked of those who write them.
#[derive(Deserialize)]
#[serde(untagged)]
enum Untagged {
    Tubes(TubeDraft),
    Tiles(TileDraft),
}

impl From<Untagged> for Draft {
    fn from(draft: Untagged) -> Self {
        match draft {
            Untagged::Tubes(draft) => Self::Tubes(draft),
            Untagged::Tiles(draft) => Self::Tiles(draft),
        }
    }
}

impl Draft {
    pub fn id(&self) -> Option<&Value> {
        match self {
            Self::Tubes(draft) => draft.id.as_ref(),
            Self::Tiles(draft) => draft.id.as_ref(),
        }
    }

    /// `None` for a board that was not read from a picture.
    pub fn confident(&self) -> Option<bool> {
        match self {
            Self::Tubes(draft) => draft.confident,
            Self::Tiles(draft) => draft.confident,
        }
    }
}
