//! Ways for a round to uncover one more unit.

use std::collections::VecDeque;

use hashbrown::HashSet;

use super::round::{Round, is_blocked, may_be_pure};
use crate::search::Budget;
use crate::tubes::{Board, Color, Win};

const ENOUGH_PLANS: usize = 24;
/// Once the round has a plan, the search for more ends at this many positions.
const ENOUGH_STATES: usize = 300;

pub struct Nearby {
    /// The shortest first.
    pub plans: Vec<Round>,
    /// Every position that the known units lead to has been tried.
    pub is_exhausted: bool,
    /// In one of them some filling is won, or allows a move that the known units do not.
    pub has_hope: bool,
    pub states: u64,
}

/// Breadth-first search over the known units.
pub fn nearby(start: &Round, budget: &Budget) -> Nearby {
    let most_states = budget.memory_bytes / (2 * start.end.tube_count() * start.end.height() + 2048);
    let mut seen: HashSet<Board> = [start.end.canonical()].into_iter().collect();
    let mut open = VecDeque::from([start.clone()]);
    let (mut plans, mut has_hope) = (Vec::new(), false);
    while let Some(round) = open.front().cloned() {
        let has_plan = !plans.is_empty() || !start.moves.is_empty();
        let has_enough = plans.len() >= ENOUGH_PLANS || has_plan && seen.len() >= ENOUGH_STATES;
        if has_enough || seen.len() > most_states || seen.len() > 1 && budget.is_spent() {
            break;
        }
        open.pop_front();
        has_hope =
            has_hope || !round.may_finish.is_empty() || may_be_won(&round.end) || may_allow_more(&round.end);
        for pour in round.end.distinct_pours() {
            let Some(next) = round.then(pour).filter(|next| seen.insert(next.end.canonical())) else {
                continue;
            };
            if next.tells_more_than(start) { plans.push(next) } else { open.push_back(next) }
        }
    }
    Nearby { is_exhausted: open.is_empty(), plans, has_hope, states: seen.len() as u64 }
}

/// False only where no filling makes this a won position.
fn may_be_won(board: &Board) -> bool {
    board.tubes().enumerate().all(|(index, tube)| {
        let must_be_full = matches!(board.game.win, Win::Full | Win::Filled) && !tube.units.is_empty();
        may_be_pure(tube) && (tube.units.len() == board.finished_length(index) || !must_be_full)
    })
}

/// False only where every filling has just the moves that the known units have: no open tube pours a hidden
/// unit or takes on one, and none may have lifted an obstacle unseen.
fn may_allow_more(board: &Board) -> bool {
    let can_lift = board.standing().any(|(_, obstacle)| obstacle.until.is_some());
    board.tubes().enumerate().filter(|(index, _)| !board.is_shut(*index)).any(|(index, tube)| {
        let may_take = tube.room() > 0 && tube.units.last() == Some(&Color::HIDDEN);
        let is_long = tube.units.len() == board.finished_length(index) && tube.units.contains(&Color::HIDDEN);
        is_blocked(board, index) || may_take || can_lift && is_long && may_be_pure(tube)
    })
}
