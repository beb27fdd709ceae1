//! How promising a board looks to the beam. Lower is better; it is no bound.
//!
//! A tile that is far from home counts for more than its distance, because tiles that are near get
//! carried home along the way. A focus on one line draws the blank to that line's tiles.

use fastrand::Rng;

use crate::tiles::board::Board;
use crate::tiles::grid::Grid;

// The weights, in hundredths of a move, are tuned on shuffled boards from 5×5 to 10×10.
const MANHATTAN: f32 = 100.0;
const SQUARED: f32 = 35.0;
const EUCLIDEAN: f32 = -100.0;
const CONFLICT: f32 = 160.0;
const FOCUS_MANHATTAN: f32 = 130.0;
const FOCUS_CONFLICT: f32 = 320.0;
const NEAREST_PULL: i32 = 45;
const FARTHEST_PULL: i32 = 25;

/// What a tile in a cell adds to a board's score and hash.
#[derive(Clone, Copy)]
pub struct Term {
    pub hash: u64,
    pub cost: i32,
}

pub struct Scorer {
    grid: Grid,
    blank_home: u8,
    /// Row and column by cell.
    places: [[u8; 2]; Grid::MAX_CELLS],
    /// By tile and cell.
    terms: Vec<Term>,
    /// For each tile, the cost of being in the wrong order with another in its home row or column.
    conflicts: [i32; Grid::MAX_CELLS],
}

impl Scorer {
    /// The weights vary a little with `rng`, so that no two searches are alike.
    pub fn new(board: &Board, focus: &[usize], rng: &mut Rng) -> Self {
        let grid = board.grid;
        let [squared_factor, conflict_factor] = [(); 2].map(|()| 0.9 + 0.2 * rng.f32());
        let places = std::array::from_fn(|cell| [grid.row(cell) as u8, grid.column(cell) as u8]);
        let mut terms = Vec::new();
        let mut conflicts = [0; Grid::MAX_CELLS];
        for tile in 0..grid.cells() {
            let (manhattan, conflict) =
                if focus.contains(&tile) { (FOCUS_MANHATTAN, FOCUS_CONFLICT) } else { (MANHATTAN, CONFLICT) };
            conflicts[tile] = (conflict * conflict_factor) as i32;
            terms.extend(places[..grid.cells()].iter().map(|place: &[u8; 2]| {
                let [down, across] = [0, 1].map(|axis| f32::from(place[axis].abs_diff(places[tile][axis])));
                let square = down * down + across * across;
                let cost = manhattan * (down + across)
                    + SQUARED * squared_factor * square
                    + EUCLIDEAN * square.sqrt();
                Term { hash: rng.u64(..), cost: cost as i32 }
            }));
        }
        Self { grid, blank_home: board.homes[board.blank], places, terms, conflicts }
    }

    #[inline]
    pub fn term(&self, tile: u8, cell: u8) -> Term {
        self.terms[usize::from(tile) * self.grid.cells() + usize::from(cell)]
    }

    /// The change in conflicts as `tile` slides. It keeps its order along the way it moves, and
    /// leaves one line across that for the next.
    #[inline]
    pub fn conflict_change(&self, homes: &[u8], tile: u8, from: u8, to: u8) -> i32 {
        let place = |cell: u8| self.places[usize::from(cell)];
        let axis = usize::from(place(from)[0] == place(to)[0]);
        let line = place(tile)[axis];
        let (cell, sign) = match (place(from)[axis] == line, place(to)[axis] == line) {
            (true, _) => (from, -1),
            (_, true) => (to, 1),
            _ => return 0,
        };
        let (first, stride, count) = match axis {
            0 => (usize::from(line) * self.grid.width, 1, self.grid.width),
            _ => (usize::from(line), self.grid.width, self.grid.height),
        };
        let conflicts = (0..count).map(|index| first + index * stride).map(|at| {
            let other = homes[at];
            let is_peer = (other != self.blank_home) & (other != tile) & (place(other)[axis] == line);
            i32::from(is_peer & ((at < usize::from(cell)) != (other < tile)))
        });
        sign * conflicts.sum::<i32>() * self.conflicts[usize::from(tile)]
    }

    /// The cost of the blank's distance from the nearest and the farthest of some cells, if any.
    #[inline]
    pub fn pull(&self, blank: u8, cells: impl Iterator<Item = u8>) -> i32 {
        let [row, column] = self.places[usize::from(blank)];
        let distances = cells
            .map(|cell| self.places[usize::from(cell)])
            .map(|place| i32::from(place[0].abs_diff(row)) + i32::from(place[1].abs_diff(column)));
        let range =
            distances.map(|distance| (distance, distance)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        range.map_or(0, |(nearest, farthest)| NEAREST_PULL * nearest + FARTHEST_PULL * farthest)
    }
}
