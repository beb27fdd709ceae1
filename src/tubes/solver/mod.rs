mod choices;
mod deal;
mod estimate;
mod homes;
mod prover;
mod state;
mod store;
mod top;

use choices::Rank;
use deal::Deal;
use prover::{Advance, Prover};
use state::{Action, State, unwatched};

use super::{Board, Pour};
use crate::search::{Budget, Outcome, Status};

struct Line {
    actions: Vec<Action>,
    rank: Rank,
}

pub fn solve(board: &Board, budget: &Budget) -> Outcome<Pour> {
    if board.hidden_count() > 0 {
        return super::hidden::solve(board, budget);
    }
    let deal = Deal::new(board);
    let start = State::start(&deal, &mut unwatched);
    let bound = deal.start_bound() as u32;
    if start.is_won(&deal) {
        return Outcome {
            status: Status::Shortest,
            moves: deal.spell_out(&[]),
            lower_bound: bound,
            states: 1,
        };
    }
    let mut prover = Prover::new(&deal, &start);
    loop {
        let (status, moves) = match prover.advance(4096, Rank::WORST) {
            Advance::Solved(line) => (Status::Shortest, deal.spell_out(&line.actions)),
            Advance::Exhausted => (Status::Unsolvable, vec![]),
            Advance::Paused if budget.is_spent() || prover.bytes() > budget.memory_bytes => {
                (Status::Unknown, vec![])
            }
            Advance::Paused => continue,
        };
        return Outcome {
            status,
            moves,
            lower_bound: bound + prover.floor().waste(),
            states: prover.states(),
        };
    }
}
