//! Tubes for the textbook algorithms: the plain rules and bound, with tube order ignored.

use super::board::{Board, Pour};
use super::bound::Bound;
use crate::search::{Algorithm, Budget, Outcome, Puzzle};

/// States are canonical boards, and moves name tubes by their places there.
struct Unordered {
    start: Board,
    bound: Bound,
}

impl Puzzle for Unordered {
    type State = Board;
    type Move = Pour;

    fn start(&self) -> Board {
        self.start.clone()
    }

    fn is_goal(&self, board: &Board) -> bool {
        board.is_won()
    }

    fn successors(&self, board: &Board, mut visit: impl FnMut(Pour, Board)) {
        for pour in board.pours() {
            let mut next = board.clone();
            next.pour(pour);
            visit(pour, next.canonical());
        }
    }

    fn lower_bound(&self, board: &Board) -> u32 {
        self.bound.of_board(board)
    }

    fn heap_bytes(&self, board: &Board) -> usize {
        board.tube_count() * board.height()
    }
}

/// `None` where the algorithm does not apply to tubes.
pub fn search(board: &Board, algorithm: Algorithm, budget: &Budget) -> Option<Outcome<Pour>> {
    let puzzle = Unordered { start: board.canonical(), bound: Bound::new(board) };
    let outcome = algorithm.search(&puzzle, budget)?;
    Some(Outcome { moves: board.uncanonical(outcome.moves), ..outcome })
}
