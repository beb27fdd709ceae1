//! Short solutions without a proof, for boards of any size.
//!
//! A beam search finishes the outer row or column, which leaves a smaller board, until what is left
//! is small enough to search whole. Where the beam gets stuck, [`peel`] finishes the line.

mod beam;
mod peel;
mod score;

use fastrand::Rng;

use super::board::Board;
use super::grid::{Direction, Grid};
use crate::search::Budget;
use beam::Beam;

pub struct Attempt {
    pub moves: Vec<Direction>,
    pub states: u64,
    /// Whether the budget ran out, so that the last lines were done the long way.
    pub was_cut_short: bool,
}

/// Always a solution, for a solvable board. A wider beam takes longer and finds shorter ones.
pub fn solve(board: &Board, width: usize, seed: u64, budget: &Budget) -> Attempt {
    let mut beam = Beam { width, rng: Rng::with_seed(seed), budget, states: 0 };
    let (mut rest, last_moves) = with_blank_home_in_corner(board);
    let (mut moves, mut was_cut_short) = (Vec::new(), false);
    while !rest.is_solved() {
        let (line, inner_grid, inner_cells) = split(rest.grid);
        let is_small = rest.grid.cells() <= most_cells_searched_whole(width);
        for focus in [is_small.then_some(&[][..]), Some(&line)].into_iter().flatten() {
            let found = if was_cut_short { None } else { beam.search(&rest, focus) };
            was_cut_short |= found.is_none();
            let found = found.unwrap_or_default();
            rest.play(&found);
            moves.extend(found);
        }
        let peeled = peel::finish(&rest, &line);
        rest.play(&peeled);
        moves.extend(peeled);
        rest = rest.view(inner_grid, &inner_cells);
    }
    moves.extend(last_moves);
    Attempt { moves: without_undone(moves), states: beam.states, was_cut_short }
}

/// On more cells than this, a beam of that width loses its way unless it has a line to focus on.
fn most_cells_searched_whole(width: usize) -> usize {
    match width {
        ..100 => 16,
        100..500 => 25,
        500..3000 => 36,
        3000..30_000 => 49,
        _ => 64,
    }
}

/// The top row or the left column, whichever is shorter, and the grid and cells of the rest.
fn split(grid: Grid) -> (Vec<usize>, Grid, Vec<usize>) {
    let is_row = grid.height >= grid.width;
    let (line, rest) = (0..grid.cells())
        .partition(|&cell| if is_row { grid.row(cell) == 0 } else { grid.column(cell) == 0 });
    (line, Grid { width: grid.width - usize::from(!is_row), height: grid.height - usize::from(is_row) }, rest)
}

/// The board with another goal, its own with the blank walked to the last corner, and the moves
/// from that goal to its own.
fn with_blank_home_in_corner(board: &Board) -> (Board, Vec<Direction>) {
    let mut goal = Board::solved(board.grid, board.blank_home());
    let mut walk_back = Vec::new();
    for direction in [Direction::Right, Direction::Down] {
        while goal.slide(direction).is_some() {
            walk_back.insert(0, direction.opposite());
        }
    }
    let homes = board.homes.iter().map(|&home| goal.cell_of(home.into()) as u8).collect();
    (Board { homes, ..*board }, walk_back)
}

fn without_undone(moves: Vec<Direction>) -> Vec<Direction> {
    let mut kept: Vec<Direction> = Vec::new();
    for direction in moves {
        if kept.pop_if(|last| *last == direction.opposite()).is_none() {
            kept.push(direction);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_beam_solves_any_shape_in_far_fewer_moves_than_peeling() {
        let mut rng = Rng::with_seed(1);
        for (width, height) in [(4, 4), (5, 5), (8, 8), (3, 9), (7, 4)] {
            let grid = Grid { width, height };
            let mut board = Board::solved(grid, rng.usize(..grid.cells()));
            board.play(&(0..50_000).map(|_| Direction::ALL[rng.usize(..4)]).collect::<Vec<_>>());
            let [beamed, peeled] = [Duration::MAX, Duration::ZERO].map(|time| {
                let (moves, mut played) = (solve(&board, 200, 0, &Budget::new(time)).moves, board.clone());
                played.play(&moves);
                assert!(played.is_solved());
                moves.len()
            });
            assert!(beamed * 4 < peeled * 3, "{width}×{height}: {beamed} and {peeled}");
        }
    }
}
