//! Hands a board with no hidden units to the solver that knows its rules.

use super::board::{Board, Pour};
use super::limits::{Aim, Effort};
use super::rules::{Game, Landing, Outlet, Rules, Win};
use super::{general, solver};
use crate::search::{Budget, Improved, Outcome, Status};

/// A shortest solution, or the best within the limits.
pub fn shortest(board: &Board, effort: Effort, budget: &Budget) -> Outcome<Pour> {
    shortest_watched(board, effort, budget, &|_| {})
}

/// The same, telling of the solutions met on the way.
pub fn shortest_watched(
    board: &Board,
    effort: Effort,
    budget: &Budget,
    improved: Improved<Pour>,
) -> Outcome<Pour> {
    run(board, Aim::Shortest, effort, budget, improved)
}

/// `None` where a limit came first.
pub fn is_solvable(board: &Board, effort: Effort, budget: &Budget) -> Option<bool> {
    let unwatched = Budget { report: &|_| {}, ..*budget };
    match run(&board.clone().simplified(), Aim::Any, effort, &unwatched, &|_| {}).status {
        Status::Shortest | Status::Found => Some(true),
        Status::Unsolvable => Some(false),
        Status::Reveal | Status::Unknown => None,
    }
}

fn run(board: &Board, aim: Aim, effort: Effort, budget: &Budget, improved: Improved<Pour>) -> Outcome<Pour> {
    // Every field and value is named, so that a new rule cannot reach the tuned solver unnoticed.
    let run = match board.game {
        Game {
            landing: Landing::Like,
            rules: Rules::Water | Rules::Ball | Rules::WholeRun,
            win: Win::Full | Win::Filled | Win::Gathered | Win::Uniform,
            outlet: Outlet::Top | Outlet::Bottom,
        } => solver::run,
        _ => general::run,
    };
    run(board, aim, effort, budget, improved)
}
