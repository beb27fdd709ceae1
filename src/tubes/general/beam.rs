//! Beam search: a good solution soon, with no proof. Of the positions that took as many moves, the most
//! promising few go on.

use std::collections::BinaryHeap;

use hashbrown::HashSet;

use super::moves::{Child, Moves, Trail};
use crate::tubes::bound::{Bound, Stack};
use crate::tubes::color::Colors;
use crate::tubes::{Board, Pour, Rules};

/// A beam with no solution after this many moves for each unit is lost, and a wider one takes over.
const MOST_MOVES_A_UNIT: usize = 8;
/// Candidates kept for each place in the beam, since many turn out to be the same position.
const CANDIDATES_A_PLACE: usize = 3;
/// A position that has been seen, with its place in the trail.
const BYTES_A_POSITION: usize = 32;

#[derive(Default)]
pub struct Sweep {
    /// A solution shorter than the ceiling.
    pub moves: Option<Vec<Pour>>,
    pub states: u64,
    /// The moves tried.
    pub effort: usize,
    /// Some positions were dropped for want of width, and there is memory for more.
    pub could_widen: bool,
}

/// The board is not won.
pub fn sweep(
    start: &Board,
    bound: &Bound,
    width: usize,
    ceiling: u32,
    memory: usize,
    must_stop: &dyn Fn() -> bool,
) -> Sweep {
    let (mut moves, mut board, mut trail) = (Moves::new(start, bound), start.clone(), Trail::default());
    let (mut packed, mut layer, mut sweep) = (Vec::new(), vec![0], Sweep::default());
    start.pack(&mut packed);
    let (size, mut seen) = (packed.len(), HashSet::<u64>::from([start.fingerprint()]));
    let worth = if start.game.rules == Rules::Ball { BALLS } else { WATER };
    let units: usize = start.tubes().map(|tube| tube.units.len()).sum();
    for length in 1..ceiling.min((MOST_MOVES_A_UNIT * units) as u32) {
        // The worst is on top, to make way for a better one.
        let mut candidates = BinaryHeap::new();
        for (place, parent) in packed.chunks(size).enumerate() {
            if place % 16 == 0 && (must_stop() || seen.len() * BYTES_A_POSITION + 3 * width * size > memory) {
                return Sweep { could_widen: false, ..sweep };
            }
            let mut won = None;
            sweep.effort += moves.each(parent, |Child { pour, board, stacks, bound }| {
                if length + bound >= ceiling {
                    return;
                }
                won = won.or((bound == 0 && board.is_won()).then_some(pour));
                let candidate = (100 * bound as i32 + worth.penalty(stacks), place, pour.from, pour.to);
                let is_full = candidates.len() == CANDIDATES_A_PLACE * width;
                sweep.could_widen |= is_full;
                if (!is_full || candidates.peek() > Some(&candidate)) && !seen.contains(&board.fingerprint())
                {
                    candidates.push(candidate);
                    if is_full {
                        candidates.pop();
                    }
                }
            });
            if let Some(pour) = won {
                let end = trail.add(layer[place], pour);
                return Sweep { moves: Some(trail.moves_to(end)), ..sweep };
            }
        }
        let (parents, earlier) = (std::mem::take(&mut packed), std::mem::take(&mut layer));
        for (_, place, from, to) in candidates.into_sorted_vec() {
            if layer.len() == width {
                sweep.could_widen = true;
                break;
            }
            board.unpack(&parents[place * size..][..size]);
            board.pour(Pour { from, to });
            if seen.insert(board.fingerprint()) {
                board.pack(&mut packed);
                layer.push(trail.add(earlier[place], Pour { from, to }));
            }
        }
        sweep.states = seen.len() as u64;
    }
    sweep
}

/// What the bound leaves out, in hundredths of a move. A *home* is a tube of one colour, and a run that
/// leaves its tube before its colour has a home may have to move again.
struct Worth {
    /// For a mixed tube, by the moves of homeless colours above its base.
    mixed: [i32; 6],
    /// For one whose base's colour has a home elsewhere, so that it will be free for any.
    free_base: i32,
    empty: i32,
    /// For each colour that has a home.
    home: i32,
}

// Tuned for the fewest moves, by random steps on shuffled levels.
const BALLS: Worth = Worth { mixed: [0, 89, 140, 176, 176, 200], free_base: -11, empty: -88, home: 66 };
const WATER: Worth = Worth { mixed: [0, 22, 75, 82, 115, 145], free_base: 22, empty: -87, home: 0 };

impl Worth {
    fn penalty(&self, stacks: &[Stack]) -> i32 {
        let is_home = |stack: &Stack| stack.moves == 0 && stack.base_moves > 0;
        let homed = stacks.iter().fold(0, |all, stack| all | Colors::from(is_home(stack)) << stack.base);
        let mut penalty = self.home * homed.count_ones() as i32;
        for stack in stacks {
            if stack.base_moves == 0 {
                penalty += self.empty;
            } else if stack.moves > 0 {
                let [once, twice] = stack.colors.map(|colors| colors & !homed);
                let homeless = once.count_ones() as usize + usize::from(twice != 0);
                penalty += self.mixed[homeless.min(5)] + self.free_base * (homed >> stack.base & 1) as i32;
            }
        }
        penalty
    }
}
