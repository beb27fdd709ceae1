//! The way people solve any board: finish the top row or the left column, and never touch it again.
//! Its solutions are long, but it takes next to no time and cannot fail.

use std::collections::VecDeque;

use hashbrown::HashMap;

use super::board::Board;
use super::grid::Direction;

/// The board must be solvable.
pub fn solve(board: &Board) -> Vec<Direction> {
    let (grid, corner) = (board.grid, board.grid.cells() - 1);
    // Aim for the goal with its blank walked to the last corner, and walk it back at the end.
    let mut goal = Board::solved(grid, board.blank_home());
    let mut walk_back = Vec::new();
    for direction in [Direction::Right, Direction::Down] {
        while goal.slide(direction).is_some() {
            walk_back.push(direction.opposite());
        }
    }
    let mut peeler = Peeler { board: board.clone(), goal, free: vec![true; grid.cells()], path: Vec::new() };
    let (mut top, mut left) = (0, 0);
    while (grid.height - top).max(grid.width - left) > 2 {
        let first = top * grid.width + left;
        if grid.height - top >= grid.width - left {
            peeler.finish_line(&(first..(top + 1) * grid.width).collect::<Vec<_>>());
            top += 1;
        } else {
            peeler.finish_line(&(first..grid.cells()).step_by(grid.width).collect::<Vec<_>>());
            left += 1;
        }
    }
    let last_tiles = [corner - grid.width - 1, corner - grid.width, corner - 1];
    peeler.bring(last_tiles, |_, _| true, |cells| cells == last_tiles);
    walk_back.into_iter().rev().for_each(|direction| peeler.slide(direction));
    peeler.path
}

struct Peeler {
    board: Board,
    goal: Board,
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
        if pair.map(|home| self.cell_of(home)) != pair {
            self.lead(next_to_last, last, 0);
            self.free[last] = false;
            self.lead(last, last, 2);
            self.free[last] = true;
            let stays_near = |from, to| grid.distance(to, last) <= grid.distance(from, last).max(4);
            self.bring(pair, stays_near, |cells| cells == pair);
        }
        pair.into_iter().for_each(|cell| self.free[cell] = false);
    }

    /// Where the tile is that belongs in `home`.
    fn cell_of(&self, home: usize) -> usize {
        self.board.homes.iter().take_while(|&&tile| tile != self.goal.homes[home]).count()
    }

    /// Takes the tile that belongs in `home`, step by step, to within `reach` of `target`.
    fn lead(&mut self, home: usize, target: usize, reach: usize) {
        let grid = self.board.grid;
        for distance in (reach..grid.distance(self.cell_of(home), target)).rev() {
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
        let start = (homes.map(|home| self.cell_of(home)), self.board.blank);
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
        steps.into_iter().rev().for_each(|(_, direction)| self.slide(direction));
    }

    fn slide(&mut self, direction: Direction) {
        self.board.slide(direction);
        if self.path.pop_if(|last| *last == direction.opposite()).is_none() {
            self.path.push(direction);
        }
    }
}
