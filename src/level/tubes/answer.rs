//! What the engine says of a tube level.

use serde::Serialize;
use serde_json::Value;

use super::obstacle::Obstacle;
use crate::level::color::ColorName;
use crate::search::Status;

/// Tubes count from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TubeStep {
    pub from: usize,
    pub to: usize,
    pub color: ColorName,
    pub amount: usize,
    /// The tubes from which the pour lifts an obstacle.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<usize>>", optional))]
    pub opens: Vec<usize>,
    /// The most hidden units that may go with it, in a game that pours those along.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub may_take_along: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TubeSolution {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    pub status: Status,
    /// The level's own. Where it is false, the answer is true only of the board as it was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confident: Option<bool>,
    /// The moves to take back in the game first. The answer is of the position that this leads to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undo: Option<usize>,
    pub moves: Vec<TubeStep>,
    /// With `reveal`: the tubes that show a new unit after the moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uncovers: Option<Vec<usize>>,
    /// With `reveal` and obstacles: the tubes that hidden units may have finished by then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub may_finish: Option<Vec<usize>>,
    pub lower_bound: u32,
    pub states: u64,
    pub ms: f64,
    /// With `unknown`: no move can uncover a unit, so a longer search would find nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stuck: Option<bool>,
    /// For an unsolvable board: whether one more empty tube would do. Absent where the limit came first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable_with_extra_tube: Option<bool>,
    /// Where it would: the fewest slots that the tube needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extra_slots: Option<usize>,
    /// For an unsolvable board whose units land on their own colour: whether landing on any would do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable_with_any_landing: Option<bool>,
    /// For an unsolvable board: whether it is solvable with every tube read the other way up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable_upside_down: Option<bool>,
    /// For an unsolvable board: each obstacle that it is solvable without, other than a padlock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable_without: Option<Vec<Obstacle>>,
    /// For an unsolvable board: the fewest padlocked tubes whose opening would do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable_unlocking: Option<Vec<usize>>,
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
