//! Sliding tiles as JSON has them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::{Error, ErrorCode};
use crate::search::{Algorithm, Budget, Difficulty, Status};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TileLevel {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    pub width: usize,
    pub height: usize,
    /// Row by row, 0 for the blank.
    pub tiles: Vec<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Vec<u16>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TileStep {
    pub tile: u16,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TileSolution {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    pub status: Status,
    /// The way the blank travels, in the letters U, D, L and R.
    pub path: String,
    pub moves: Vec<TileStep>,
    pub lower_bound: u32,
    pub states: u64,
    pub ms: f64,
    /// For an unsolvable board: two tiles whose exchange makes it solvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swap: Option<[u16; 2]>,
}

/// What the rules say of a position, for playing and editing. A board that is no permutation still
/// has one, with the reason in `problem`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TilePosition {
    pub won: bool,
    /// Every legal move.
    pub moves: Vec<TileStep>,
    pub missing: Vec<u16>,
    pub repeated: Vec<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TileRecipe {
    pub width: Option<usize>,
    pub height: Option<usize>,
}

fn unavailable() -> Error {
    ErrorCode::BadRequest.because("Tile levels cannot be solved yet.")
}

/// Whether a text is better read as a sliding board than as tubes.
pub fn resembles(_text: &str) -> bool {
    false
}

pub fn parse(_text: &str) -> Result<TileLevel, Error> {
    Err(unavailable())
}

pub fn solve(
    _level: &TileLevel,
    _algorithm: Option<Algorithm>,
    _budget: &Budget,
) -> Result<TileSolution, Error> {
    Err(unavailable())
}

pub fn inspect(_level: &TileLevel) -> Result<TilePosition, Error> {
    Err(unavailable())
}

pub fn generate(
    _recipe: &TileRecipe,
    _difficulty: Difficulty,
    _seed: u64,
    _budget: &Budget,
) -> Result<TileLevel, Error> {
    Err(unavailable())
}
