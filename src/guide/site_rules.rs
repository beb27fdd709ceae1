//! The rules that are stored for a game's site.

use serde::{Deserialize, Serialize};

use crate::tubes::{Landing, Rules};

/// Format 1 has `rules`, `isChosen` and `locked`, which did not tell
/// a guess from a fact.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(type = "{ version: number, chosen?: Rules, learned?: Rules, landing?: Landing }")
)]
pub struct SiteRules {
    pub version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub learned: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub landing: Option<Landing>,
    #[serde(skip_serializing)]
    pub rules: Option<Rules>,
    #[serde(default, rename = "isChosen", skip_serializing)]
    pub is_chosen: bool,
    #[serde(default, skip_serializing)]
    pub locked: Locked,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Locked {
    of: usize,
    tubes: Vec<usize>,
}

impl SiteRules {
    pub const VERSION: u32 = 2;

    /// The indexes of the tubes that were taken for locked, in a level of that many.
    pub fn locked_tubes(&self, count: usize) -> impl Iterator<Item = usize> {
        self.locked.tubes.iter().copied().filter(move |&tube| self.locked.of == count && tube < count)
    }
}
