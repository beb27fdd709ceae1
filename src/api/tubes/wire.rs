//! Water and ball sort as JSON has it.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::search::Status;
use crate::tubes::{Outlet, Rules, Win};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum ColorName {
    Number(i64),
    Text(String),
}

impl ColorName {
    pub fn is_hidden(&self) -> bool {
        matches!(self, Self::Text(text) if text == "?")
    }
}

impl fmt::Display for ColorName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TubeLevel {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Win>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pour_from: Option<Outlet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capacity: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capacities: Option<Vec<usize>>,
    /// Each tube bottom to top; `"?"` is a hidden unit.
    pub tubes: Vec<Vec<ColorName>>,
}

/// Tubes count from 1.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TubeStep {
    pub from: usize,
    pub to: usize,
    pub color: ColorName,
    pub amount: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TubeSolution {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    pub status: Status,
    pub moves: Vec<TubeStep>,
    pub lower_bound: u32,
    pub states: u64,
    pub ms: f64,
    /// For an unsolvable board: whether one more empty tube would do. Absent where the limit came first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable_with_extra_tube: Option<bool>,
    /// For an unsolvable board: whether it is solvable with every tube read the other way up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable_upside_down: Option<bool>,
}

/// What the rules say of a position, for playing and editing. A board whose counts cannot win
/// still has one, with the reason in `problem`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TubePosition {
    pub won: bool,
    /// Every legal move.
    pub moves: Vec<TubeStep>,
    pub counts: Vec<ColorCount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ColorCount {
    pub color: ColorName,
    pub count: usize,
    /// The nearest count with which the level can be won.
    pub needed: usize,
}

/// What one level's hidden units have turned out to be. The caller keeps it between readings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Memory {}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Recollection {
    /// The level that was read, with every remembered or deduced unit filled in.
    pub level: TubeLevel,
    pub memory: Memory,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TubeRecipe {
    pub colors: Option<usize>,
    pub capacity: Option<usize>,
    pub empty: Option<usize>,
    pub rules: Option<Rules>,
}
