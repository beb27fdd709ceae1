//! A board as the textbook algorithms see it.

use std::hash::Hash;

use super::board::Board;
use super::bounds;
use super::grid::Direction;
use crate::search::{Algorithm, Budget, Outcome, Puzzle};

/// Boards up to this size need no allocation for each state.
const INLINE_CELLS: usize = 16;

pub fn search(board: &Board, algorithm: Algorithm, budget: &Budget) -> Outcome<Direction> {
    let outcome = if board.grid.cells() <= INLINE_CELLS {
        let start: [u8; INLINE_CELLS] =
            std::array::from_fn(|cell| board.homes.get(cell).copied().unwrap_or(cell as u8));
        algorithm.search(&Sliding { board, start }, budget)
    } else {
        algorithm.search(&Sliding { board, start: Box::<[u8]>::from(board.homes.as_slice()) }, budget)
    };
    outcome.expect("every algorithm applies to a reversible puzzle")
}

struct Sliding<'a, Homes> {
    board: &'a Board,
    start: Homes,
}

impl<Homes: AsRef<[u8]>> Sliding<'_, Homes> {
    fn blank(&self, state: &Homes) -> usize {
        let blank_home = self.board.homes[self.board.blank];
        state.as_ref().iter().take_while(|&&home| home != blank_home).count()
    }
}

impl<Homes: AsRef<[u8]> + AsMut<[u8]> + Clone + Eq + Hash + Send + Sync> Puzzle for Sliding<'_, Homes> {
    type State = Homes;
    type Move = Direction;

    fn start(&self) -> Homes {
        self.start.clone()
    }

    fn is_goal(&self, state: &Homes) -> bool {
        state.as_ref().is_sorted()
    }

    fn successors(&self, state: &Homes, mut visit: impl FnMut(Direction, Homes)) {
        let blank = self.blank(state);
        for (direction, cell) in self.board.grid.neighbours(blank) {
            let mut next = state.clone();
            next.as_mut().swap(blank, cell);
            visit(direction, next);
        }
    }

    fn lower_bound(&self, state: &Homes) -> u32 {
        bounds::manhattan(self.board.grid, state.as_ref(), self.blank(state))
    }

    fn tighter_bound(&self, state: &Homes) -> u32 {
        bounds::linear_conflict(self.board.grid, state.as_ref(), self.blank(state))
    }

    fn reversible_goal(&self) -> Option<Homes> {
        let mut goal = self.start();
        goal.as_mut().sort_unstable();
        Some(goal)
    }

    fn heap_bytes(&self, state: &Homes) -> usize {
        Some(state.as_ref().len()).filter(|&cells| cells > INLINE_CELLS).unwrap_or(0)
    }
}
