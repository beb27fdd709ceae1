//! Picks the search for a board.

use super::board::Board;
use super::grid::Direction;
use super::{peel, textbook};
use crate::search::{Algorithm, Budget, Outcome, Status};

pub fn solve(board: &Board, algorithm: Option<Algorithm>, budget: &Budget) -> Outcome<Direction> {
    if !board.is_solvable() {
        return Outcome { status: Status::Unsolvable, moves: Vec::new(), lower_bound: 0, states: 0 };
    }
    if let Some(algorithm) = algorithm {
        return textbook::search(board, algorithm, budget);
    }
    match textbook::search(board, Algorithm::AstarLinear, budget) {
        outcome if outcome.status == Status::Shortest => outcome,
        outcome => Outcome { status: Status::Found, moves: peel::solve(board), ..outcome },
    }
}
