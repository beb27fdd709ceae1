//! What the user says of a level besides its text, which it overrides.

use serde::Deserialize;

use crate::level::draft::{Draft, Kind};
use crate::level::error::Error;
use crate::level::tubes::TubeDraft;
use crate::tiles::{Goal, Grid};
use crate::tubes::{Board, BoardError, Landing, Outlet, Rules, Win};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ReadOptions {
    pub kind: Option<Kind>,
    pub top_first: Option<bool>,
    pub empty: Option<usize>,
    pub capacity: Option<usize>,
    pub rules: Option<Rules>,
    pub landing: Option<Landing>,
    pub win: Option<Win>,
    pub pour_from: Option<Outlet>,
    pub goal: Option<Goal>,
    /// The user's, such as `zh-TW`, which hints at a file's encoding. By default it is the system's.
    pub language: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// An editor can show a level that lacks its empty tubes.
    Editing,
    Solving,
}

impl ReadOptions {
    pub fn apply(&self, level: &mut Draft) -> Result<(), Error> {
        match level {
            Draft::Tubes(level) => return self.apply_to_tubes(level),
            Draft::Tiles(level) => {
                if let (Some(goal), Ok(_)) = (self.goal, Grid::new(level.width, level.height)) {
                    level.goal = Some(goal.numbers(level.width, level.height));
                }
            }
        }
        Ok(())
    }

    pub(super) fn apply_to_tubes(&self, level: &mut TubeDraft) -> Result<(), Error> {
        level.rules = self.rules.or(level.rules);
        level.landing = self.landing.or(level.landing);
        level.win = self.win.or(level.win);
        level.pour_from = self.pour_from.or(level.pour_from);
        if self.capacity.is_some() {
            (level.capacity, level.capacities) = (self.capacity, None);
        }
        if self.top_first == Some(true) {
            level.tubes.iter_mut().for_each(|tube| tube.reverse());
        }
        let Some(empty) = self.empty else { return Ok(()) };
        let count = level.tubes.len().saturating_add(empty);
        if count > Board::MAX_TUBES {
            return Err(BoardError::TooManyTubes(count).into());
        }
        level.tubes.resize(count, Vec::new());
        if let Some(capacities) = level.capacities.as_mut().filter(|capacities| capacities.len() != count) {
            capacities.extend(vec![capacities.iter().copied().max().unwrap_or(0); empty]);
        }
        Ok(())
    }
}
