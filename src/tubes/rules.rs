//! What a move carries and when a level is won.

use serde::{Deserialize, Serialize};

use super::color::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Rules {
    /// A move pours as much of the top run as fits.
    #[default]
    Water,
    /// A move carries one unit.
    Ball,
    /// The top run moves only if all of it fits.
    WholeRun,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Win {
    /// Every tube is empty, or holds the largest capacity's worth of one colour.
    #[default]
    Full,
    /// Every tube is empty, or full of one colour to its own capacity.
    Filled,
    /// Each colour sits alone in one tube, full or not.
    Gathered,
    /// No tube holds two colours.
    Uniform,
}

/// The end of a tube that pours. Units always land on top of the target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Outlet {
    #[default]
    Top,
    Bottom,
}

/// What a move may land on. It always needs room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Landing {
    /// Its own colour, or an empty tube.
    #[default]
    Like,
    /// Any colour.
    Any,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    pub rules: Rules,
    pub landing: Landing,
    pub win: Win,
    pub outlet: Outlet,
}

impl Landing {
    /// Whether a colour may land on a tube with that top.
    pub fn allows(self, color: Color, top: Option<Color>) -> bool {
        match self {
            Self::Like => top.is_none_or(|top| top == color),
            Self::Any => true,
        }
    }
}

impl Rules {
    /// How many units of a run go to a target with that much room; 0 where the move is illegal.
    pub fn amount(self, run: usize, room: usize) -> usize {
        match self {
            Self::Water => run.min(room),
            Self::Ball => run.min(room).min(1),
            Self::WholeRun if run <= room => run,
            Self::WholeRun => 0,
        }
    }
}
