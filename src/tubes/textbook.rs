//! Tubes for the textbook algorithms: the plain rules and bound, with tube order ignored.

use super::board::{Board, Pour};
use super::bound;
use crate::search::{Algorithm, Budget, Outcome, Puzzle};

/// States are canonical boards, and moves name tubes by their places there.
struct Unordered {
    start: Board,
    homes: Vec<usize>,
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
        bound::lower_bound(board, &self.homes)
    }

    fn heap_bytes(&self, board: &Board) -> usize {
        board.tube_count() * board.height()
    }
}

/// `None` where the algorithm does not apply to tubes.
pub fn search(board: &Board, algorithm: Algorithm, budget: &Budget) -> Option<Outcome<Pour>> {
    let homes = |count| bound::most_homes(board.game.win, count, board.tubes().map(|tube| tube.capacity));
    let puzzle =
        Unordered { start: board.canonical(), homes: board.counts().into_iter().map(homes).collect() };
    let mut outcome = algorithm.search(&puzzle, budget)?;
    let mut board = board.clone();
    for pour in &mut outcome.moves {
        let order = board.canonical_order();
        *pour = Pour { from: order[pour.from], to: order[pour.to] };
        board.pour(*pour);
    }
    Some(outcome)
}
