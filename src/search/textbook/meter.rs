//! Counts a search's work and holds it to its budget.

use crate::search::{Budget, Outcome, Progress, Status};

const STATES_BETWEEN_CHECKS: u64 = 1024;

/// The time or the memory ran out.
pub struct Spent;

/// A shortest solution, or `None` once every reachable state has been tried.
pub type End<Move> = Result<Option<Vec<Move>>, Spent>;

pub struct Meter<'a> {
    budget: &'a Budget<'a>,
    progress: Progress,
    next_check: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, progress: Progress::default(), next_check: STATES_BETWEEN_CHECKS }
    }

    /// Records that no solution has fewer than `moves` moves.
    pub fn proved(&mut self, moves: u32) {
        self.progress.lower_bound = self.progress.lower_bound.max(moves);
    }

    pub fn expanded(&mut self, states: usize, memory_bytes: usize) -> Result<(), Spent> {
        self.progress.states += states as u64;
        self.progress.memory_bytes = self.progress.memory_bytes.max(memory_bytes);
        if self.progress.states < self.next_check {
            return Ok(());
        }
        self.next_check = self.progress.states + STATES_BETWEEN_CHECKS;
        (self.budget.report)(self.progress);
        // A growing collection briefly holds its old storage too.
        let is_full = memory_bytes > self.budget.memory_bytes / 2;
        if is_full || self.budget.is_spent() { Err(Spent) } else { Ok(()) }
    }

    pub fn outcome<Move>(self, end: End<Move>) -> Outcome<Move> {
        (self.budget.report)(self.progress);
        let (status, lower_bound, moves) = match end {
            Ok(Some(moves)) => (Status::Shortest, moves.len() as u32, moves),
            Ok(None) => (Status::Unsolvable, 0, Vec::new()),
            Err(Spent) => (Status::Unknown, self.progress.lower_bound, Vec::new()),
        };
        Outcome { status, moves, lower_bound, states: self.progress.states }
    }
}
