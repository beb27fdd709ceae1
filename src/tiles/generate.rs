//! Solvable boards of a chosen difficulty.

use fastrand::Rng;

use super::board::Board;
use super::bounds;
use super::grid::{Direction, Grid};
use super::solve::solve;
use crate::search::{Budget, Difficulty, Status};

/// Up to 4×4 the board's shortest solution has exactly the length drawn for the difficulty. On
/// larger boards, which are out of a proof's reach, it has at least that length. `None` where the
/// budget ran out.
pub fn generate(grid: Grid, difficulty: Difficulty, seed: u64, budget: &Budget) -> Option<Board> {
    let mut rng = Rng::with_seed(seed);
    let is_exact = grid.cells() <= 12 || (grid.width, grid.height) == (4, 4);
    // In hundredths of a shuffled board's mean Manhattan distance.
    let shares = match (difficulty, is_exact) {
        (Difficulty::Easy, true) => 40..=60,
        (Difficulty::Medium, true) => 90..=115,
        (Difficulty::Hard, true) => 150..=160,
        (Difficulty::Easy, false) => 20..=30,
        (Difficulty::Medium, false) => 55..=70,
        (Difficulty::Hard, false) => 100..=105,
    };
    let length = (mean_manhattan(grid) * f64::from(rng.u32(shares)) / 100.0).ceil() as usize;
    let mut walk = Walk { board: Board::solved(grid, grid.cells() - 1), last: None, rng };
    while !budget.is_spent() {
        if is_exact {
            (0..length + walk.rng.u32(1..8) as usize).for_each(|_| walk.step());
            let outcome = solve(&walk.board, None, budget);
            if let Some(surplus) =
                outcome.moves.len().checked_sub(length).filter(|_| outcome.status == Status::Shortest)
            {
                // What is left of a shortest solution is itself shortest.
                walk.board.play(&outcome.moves[..surplus]);
                return Some(walk.board);
            }
        } else {
            (0..length.div_ceil(8)).for_each(|_| walk.step());
            if bounds::linear_conflict(grid, &walk.board.homes, walk.board.blank) as usize >= length {
                return Some(walk.board);
            }
        }
    }
    None
}

fn mean_manhattan(grid: Grid) -> f64 {
    let along = |side: usize| (side * side - 1) as f64 / (3 * side) as f64;
    (grid.cells() - 1) as f64 * (along(grid.width) + along(grid.height))
}

/// Random moves, none of which undoes the one before.
struct Walk {
    board: Board,
    last: Option<Direction>,
    rng: Rng,
}

impl Walk {
    fn step(&mut self) {
        loop {
            let direction = Direction::ALL[usize::from(self.rng.u8(..4))];
            if self.last != Some(direction.opposite()) && self.board.slide(direction).is_some() {
                self.last = Some(direction);
                return;
            }
        }
    }
}
