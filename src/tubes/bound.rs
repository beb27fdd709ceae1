//! The plain lower bound.

use super::board::Board;
use super::rules::{Outlet, Rules, Win};

/// The most tubes that a colour of `count` units can occupy when the level is won.
pub fn most_homes(win: Win, count: usize, capacities: impl Iterator<Item = usize>) -> usize {
    match win {
        Win::Full => count / capacities.max().unwrap_or(1),
        Win::Filled => count / capacities.min().unwrap_or(1),
        Win::Gathered => 1,
        Win::Uniform => count,
    }
}

/// Never overestimates. Call the run farthest from a tube's outlet its base: every other run must
/// move, and so must a colour's bases beyond the number of its homes.
pub fn lower_bound(board: &Board, homes: &[usize]) -> u32 {
    let by_unit = board.game.rules == Rules::Ball;
    let mut bases = [(0_u8, 0_u16, 0_u16); Board::MAX_COLORS];
    let mut moves = 0;
    for tube in board.tubes() {
        let mut runs = tube.runs();
        let base = if board.game.outlet == Outlet::Top { runs.next() } else { runs.next_back() };
        let Some(base) = base else { continue };
        moves += if by_unit { tube.units.len() - base.len() } else { runs.count() };
        let (count, units, largest) = &mut bases[base[0].index()];
        (*count, *units, *largest) =
            (*count + 1, *units + base.len() as u16, (base.len() as u16).max(*largest));
    }
    for (&(count, units, largest), &homes) in bases.iter().zip(homes) {
        moves += if by_unit && homes == 1 {
            usize::from(units - largest)
        } else {
            usize::from(count).saturating_sub(homes)
        };
    }
    moves as u32
}
