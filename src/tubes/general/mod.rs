//! The general solver, for any rule that the tuned one does not know. It makes every move through
//! [`Board::pour`] and asks [`Board::is_won`], so a new rule needs nothing here unless it breaks the
//! [bound](super::bound).
//!
//! Ever wider beams lower the best length, while the lower bound is raised by `parking` and then by the
//! prover. The search ends when the two meet.

mod beam;
mod moves;
mod parking;
mod prover;

use self::parking::Parking;
use self::prover::{Proof, Prover};
use super::bound::Bound;
use super::limits::{Aim, Effort};
use super::{Board, Pour};
use crate::search::{Budget, Improved, Outcome, Progress, Status, race};

/// The moves tried between two looks at the clock.
const STRIDE: usize = 4096;
/// The prover alone settles small levels within this many moves.
const HEAD_START: usize = 4 * STRIDE;
const FIRST_WIDTH: usize = 4;
/// The beam's part of the memory is one in this many.
const BEAM_MEMORY_SHARE: usize = 4;

/// All that raises the lower bound.
struct Floor<'a> {
    /// Each is `None` once it has no more to give.
    parking: Option<Parking>,
    prover: Option<Prover<'a>>,
    bound: u32,
    proof: Option<Proof>,
    states: u64,
}

impl Floor<'_> {
    fn is_open(&self, best: u32) -> bool {
        self.proof.is_none() && self.bound < best && (self.parking.is_some() || self.prover.is_some())
    }

    /// Returns the effort that it took.
    fn raise(&mut self, effort: usize, best: u32, memory: usize, must_stop: &dyn Fn() -> bool) -> usize {
        let mut spent = 0;
        while spent < effort && self.is_open(best) && !must_stop() {
            if let Some(parking) = &mut self.parking {
                let is_over = parking.advance(STRIDE) || parking.bytes() > memory / 2;
                self.bound = self.bound.max(parking.bound());
                self.parking.take_if(|_| is_over);
            } else if let Some(prover) = &mut self.prover {
                self.proof = prover.advance(STRIDE);
                (self.bound, self.states) = (self.bound.max(prover.bound()), prover.states());
                self.prover.take_if(|prover| prover.bytes() > memory);
            }
            spent += STRIDE;
        }
        spent
    }
}

pub fn run(
    board: &Board,
    aim: Aim,
    limit: Effort,
    budget: &Budget,
    improved: Improved<Pour>,
) -> Outcome<Pour> {
    let bound = Bound::new(board);
    let beam_memory = budget.memory_bytes / BEAM_MEMORY_SHARE;
    let memory = budget.memory_bytes - beam_memory;
    let prover = Some(Prover::new(board, &bound));
    let mut floor = Floor { parking: None, prover, bound: bound.of_board(board), proof: None, states: 1 };
    // A beam is the quicker way to just any solution.
    let head_start = if aim == Aim::Shortest || board.is_won() { HEAD_START } else { 0 };
    let mut effort =
        floor.raise(head_start.min(limit.0), u32::MAX, memory, &|| budget.is_spent() && !board.is_won());
    floor.parking = Parking::new(board, &bound).filter(|_| aim == Aim::Shortest);
    let (mut best, mut width, mut states) = (None::<Vec<Pour>>, Some(FIRST_WIDTH), 0);
    let length = |best: &Option<Vec<Pour>>| best.as_ref().map_or(u32::MAX, |moves| moves.len() as u32);
    while floor.proof.is_none()
        && floor.bound < length(&best)
        && (width.is_some() || floor.is_open(length(&best)))
        && (aim == Aim::Shortest || best.is_none())
        && effort < limit.0
        && !budget.is_spent()
    {
        let ceiling = length(&best);
        let sweep = |is_over: &(dyn Fn() -> bool + Sync)| match width {
            Some(width) => {
                beam::sweep(board, &bound, width, ceiling, beam_memory, &|| is_over() || budget.is_spent())
            }
            None => beam::Sweep { effort: HEAD_START, ..beam::Sweep::default() },
        };
        let is_parallel = budget.threads > 1 && best.is_some() && width.is_some();
        let sweep = if is_parallel {
            race(sweep, |is_over| {
                floor.raise(usize::MAX, ceiling, memory, &|| is_over() || budget.is_spent());
                floor.proof.is_some() || floor.bound >= ceiling
            })
        } else {
            sweep(&|| false)
        };
        (states, effort) = (states + sweep.states, effort + sweep.effort);
        width = width.filter(|_| sweep.could_widen).map(|width| 2 * width);
        if let Some(moves) = sweep.moves {
            improved(&moves);
            best = Some(moves);
        }
        let (states, lower_bound) = (states + floor.states, floor.bound);
        (budget.report)(Progress {
            states,
            lower_bound,
            best: best.as_ref().map(|_| length(&best)),
            ..Progress::default()
        });
        if !is_parallel && (aim == Aim::Shortest || best.is_none()) {
            effort += floor.raise(sweep.effort, length(&best), memory, &|| budget.is_spent());
        }
    }
    let (status, moves) = match (floor.proof, best) {
        (Some(Proof::Shortest(moves)), _) => (Status::Shortest, moves),
        (Some(Proof::Unsolvable), _) => (Status::Unsolvable, Vec::new()),
        (None, Some(moves)) if moves.len() as u32 <= floor.bound => (Status::Shortest, moves),
        (None, Some(moves)) => (Status::Found, moves),
        (None, None) => (Status::Unknown, Vec::new()),
    };
    let lower_bound = if status == Status::Shortest { moves.len() as u32 } else { floor.bound };
    Outcome { status, moves, lower_bound, states: states + floor.states }
}
