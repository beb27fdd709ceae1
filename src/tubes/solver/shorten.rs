//! Shortens a solution by solving its end exactly. The later a position, the easier its proof.

use super::action::{Action, Rank};
use super::deal::Deal;
use super::lanes::{Lanes, Tops};
use super::line::Line;
use super::prover::{Advance, Prover};
use super::state::State;
use crate::search::Budget;

/// The line is cut at this many places, from its start on, until the rest can be proved.
const CUTS: usize = 6;
const STRIDES_A_CUT: usize = 4;

pub fn shorten<R: Tops>(deal: &Deal, start: &State<R>, line: Line, budget: &Budget) -> Line {
    let (mut state, mut rank, mut lanes) = (start.clone(), Rank::default(), Lanes::new());
    let mut made: Vec<Action> = Vec::new();
    for part in line.actions.chunks(line.actions.len().div_ceil(CUTS).max(1)) {
        if budget.is_spent() {
            break;
        } else if !made.is_empty()
            && let Advance::Solved(rest) =
                Prover::new(deal, &state).advance(STRIDES_A_CUT * deal.stride(), Rank::WORST, 1)
        {
            let shorter = Line { actions: [made, rest.actions].concat(), rank: rank.then(rest.rank) };
            return if shorter.rank < line.rank { shorter } else { line };
        }
        for &action in part {
            deal.all_choices(&state, &mut lanes, |choice, step| {
                if choice == action {
                    rank = rank.then(step);
                }
            });
            state.apply(deal, action, &mut ());
            made.push(action);
        }
    }
    line
}
