//! The textbook searches, written once over [`Puzzle`].

use serde::Deserialize;

use super::{Budget, Outcome, Puzzle, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    Bfs,
    ParallelBfs,
    Bidirectional,
    Iddfs,
    Astar,
    AstarLinear,
}

impl Algorithm {
    /// `None` where the algorithm does not apply to the puzzle.
    pub fn search<P: Puzzle>(self, _puzzle: &P, _budget: &Budget) -> Option<Outcome<P::Move>> {
        None
    }
}
