//! What would make an unsolvable board solvable.

use super::board::Board;
use super::limits::Effort;
use super::rules::Landing;
use super::solve;
use crate::search::Budget;

/// What each question about the board may take.
const EFFORT: Effort = Effort(5_000_000);
/// With any landing, a solution is found at once, and a proof that there is none hardly ever.
const GENERAL_EFFORT: Effort = Effort(50_000);

/// Only what is proved. An answer is missing where a limit came first.
#[derive(Default)]
pub struct Remedies {
    /// Whether one more empty tube would do.
    pub extra_tube: Option<bool>,
    /// The fewest slots that such a tube would need.
    pub extra_slots: Option<usize>,
    /// Whether it is solvable if units land on any colour, where they do not already.
    pub any_landing: Option<bool>,
    /// Whether the board is solvable with every tube read the other way up.
    pub upside_down: Option<bool>,
    /// The indexes of the obstacles, padlocks apart, of which lifting any one would do.
    pub lifts: Vec<usize>,
    /// The fewest padlocked tubes whose opening would do.
    pub unlocks: Option<Vec<usize>>,
}

/// The board has no hidden units.
pub fn find(board: &Board, budget: &Budget) -> Remedies {
    let within = |effort, changed: Board| {
        (!budget.is_spent()).then(|| solve::is_solvable(&changed, effort, budget))?
    };
    let effort = if board.game.landing == Landing::Like { EFFORT } else { GENERAL_EFFORT };
    let would_do = |changed| within(effort, changed);
    let unlocks = fewest_unlocks(board, &would_do);
    let others = board.standing().filter(|(_, obstacle)| !obstacle.is_padlock()).map(|(index, _)| index);
    let with_slots = |slots| board.with_tube_of(slots).ok().and_then(would_do);
    let extra_tube = with_slots(board.height());
    let mut freed = board.clone();
    freed.game.landing = Landing::Any;
    Remedies {
        extra_tube,
        extra_slots: extra_tube
            .filter(|&would_do| would_do)
            .and_then(|_| fewest_slots(board.height(), &with_slots)),
        unlocks,
        lifts: others.filter(|&index| would_do(board.without_obstacle(index)) == Some(true)).collect(),
        upside_down: would_do(board.upside_down()),
        any_landing: Some(freed)
            .filter(|_| board.game.landing != Landing::Any)
            .and_then(|freed| within(GENERAL_EFFORT, freed)),
    }
}

/// Tries each size from the smallest up, since a larger tube can be of less use where it must end full.
fn fewest_slots(most: usize, would_do: &dyn Fn(usize) -> Option<bool>) -> Option<usize> {
    for slots in 1..most {
        if would_do(slots)? {
            return Some(slots);
        }
    }
    Some(most)
}

/// Tries the sets of padlocked tubes from the smallest up, once opening them all is known to do.
fn fewest_unlocks(board: &Board, would_do: &dyn Fn(Board) -> Option<bool>) -> Option<Vec<usize>> {
    let is_padlocked = |tube: &usize| {
        board.standing().any(|(_, obstacle)| obstacle.is_padlock() && obstacle.tubes.contains(tube))
    };
    let padlocked: Vec<usize> = (0..board.tube_count()).filter(is_padlocked).collect();
    if padlocked.is_empty() || !would_do(board.unlocked(&padlocked))? {
        return None;
    }
    // Of tubes that nothing tells apart, only the first few need trying.
    let all_open = board.unlocked(&padlocked);
    let is_twin = |one: usize, other: usize| {
        board.tube(one) == board.tube(other) && !all_open.is_pinned(one) && !all_open.is_pinned(other)
    };
    let mut sets = vec![Vec::new()];
    while !sets.is_empty() {
        for smaller in std::mem::take(&mut sets) {
            let later: Vec<usize> =
                padlocked.iter().copied().filter(|tube| smaller.last() < Some(tube)).collect();
            for &tube in &later {
                let skips_twin =
                    |&other: &usize| other < tube && !smaller.contains(&other) && is_twin(other, tube);
                if padlocked.iter().any(skips_twin) {
                    continue;
                }
                let set = [&smaller[..], &[tube]].concat();
                if would_do(board.unlocked(&set))? {
                    return Some(set);
                }
                sets.push(set);
            }
        }
    }
    None
}
