//! Water and ball sort as JSON has it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::obstacle::Obstacle;
use crate::level::color::ColorName;
use crate::level::error::{Error, ErrorCode};
use crate::tubes::{Landing, Outlet, Rules, Win};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields, rename = "TubeLevel"))]
pub struct TubeDraft {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    /// False for a board that was read from a picture and should be checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    pub confident: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub landing: Option<Landing>,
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
    /// Those still standing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacles: Option<Vec<Obstacle>>,
    /// Finished tubes never pour. That is so of any level with obstacles, and this says it of one whose
    /// obstacles have all lifted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sealed: Option<bool>,
    /// Whether this game pours hidden units along with a run of their colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pours_hidden: Option<bool>,
    /// How many undos the game has left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undos: Option<usize>,
    /// The last moves, oldest first, that those would take back. None of them lifted an obstacle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<Vec<Played>>,
}

/// A move and the units that it really carried. Tubes count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Played {
    pub from: usize,
    pub to: usize,
    pub amount: usize,
}

impl TubeDraft {
    /// Each tube's capacity.
    pub fn all_capacities(&self) -> Result<Vec<usize>, Error> {
        let count = self.tubes.len();
        match &self.capacities {
            Some(own) if own.len() == count => Ok(own.clone()),
            Some(own) => Err(ErrorCode::BadLevel.because(format!(
                "\"capacities\" has {} entries for {count} tubes. Give one for each tube.",
                own.len()
            ))),
            None => {
                let longest = self.tubes.iter().map(Vec::len).max().unwrap_or(0).max(1);
                Ok(vec![self.capacity.unwrap_or(longest); count])
            }
        }
    }

    /// Sets `capacity`, and `capacities` too where the tubes differ.
    pub fn with_capacities(self, capacities: Vec<usize>) -> Self {
        let capacity = capacities.iter().copied().max();
        let differ = capacities.iter().any(|&own| Some(own) != capacity);
        Self { capacity, capacities: differ.then_some(capacities), ..self }
    }
}
