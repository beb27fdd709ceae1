//! Finishes a row or a column the way people do, a tile at a time.
//! That takes many moves, but it takes next to no time and cannot fail.

use std::collections::VecDeque;

use hashbrown::HashMap;

use crate::tiles::board::Board;
use crate::tiles::grid::Direction;

/// Moves that put the tiles of `line` home: the board's outer line, or all three tiles of a 2×2.
/// The board must be solvable, with the blank's home in its last corner.
pub fn finish(board: &Board, line: &[usize]) -> Vec<Direction> {
    let mut peeler = Peeler { board: board.clone(), free: vec![true; board.grid.cells()], path: Vec::new() };
    if board.grid.cells() == 4 {
        peeler.bring([0, 1, 2], |_, _| true, |cells| cells == [0, 1, 2]);
    } else {
        peeler.finish_line(line);
    }
    peeler.path
}

struct Peeler {
    board: Board,
    /// The cells that are not finished.
    free: Vec<bool>,
    path: Vec<Direction>,
}

impl Peeler {
    fn finish_line(&mut self, line: &[usize]) {
        let grid = self.board.grid;
        let &[ref singles @ .., next_to_last, last] = line else { return };
        for &cell in singles {
            self.lead(cell, cell, 0);
            self.free[cell] = false;
        }
        // The last two go in together. Gathering them first keeps that search to a few cells.
        let pair = [next_to_last, last];
        if pair.map(|home| self.board.cell_of(home)) != pair {
            self.lead(next_to_last, last, 0);
            self.free[last] = false;
            self.lead(last, last, 2);
            self.free[last] = true;
            let stays_near = |from, to| grid.distance(to, last) <= grid.distance(from, last).max(4);
            self.bring(pair, stays_near, |cells| cells == pair);
        }
        pair.into_iter().for_each(|cell| self.free[cell] = false);
    }

    /// Takes the tile that belongs in `home`, step by step, to within `reach` of `target`.
    fn lead(&mut self, home: usize, target: usize, reach: usize) {
        let grid = self.board.grid;
        for distance in (reach..grid.distance(self.board.cell_of(home), target)).rev() {
            self.bring([home], |_, _| true, |[cell]| grid.distance(cell, target) <= distance);
        }
    }

    /// Plays the fewest moves that `may_step` allows the blank after which the tiles that belong in
    /// `homes` are `placed`.
    fn bring<const N: usize>(
        &mut self,
        homes: [usize; N],
        may_step: impl Fn(usize, usize) -> bool,
        placed: impl Fn([usize; N]) -> bool,
    ) {
        let start = (homes.map(|home| self.board.cell_of(home)), self.board.blank);
        let mut origins: HashMap<_, _> = HashMap::from([(start, None)]);
        let mut queue = VecDeque::from([start]);
        let end = loop {
            let state @ (cells, blank) = queue.pop_front().expect("the board is solvable");
            if placed(cells) {
                break state;
            }
            for (direction, to) in self.board.grid.neighbours(blank) {
                let next = (cells.map(|cell| if cell == to { blank } else { cell }), to);
                if self.free[to] && may_step(blank, to) && !origins.contains_key(&next) {
                    origins.insert(next, Some((state, direction)));
                    queue.push_back(next);
                }
            }
        };
        let steps: Vec<_> = std::iter::successors(origins[&end], |(state, _)| origins[state]).collect();
        for (_, direction) in steps.into_iter().rev() {
            self.board.slide(direction);
            self.path.push(direction);
        }
    }
}
