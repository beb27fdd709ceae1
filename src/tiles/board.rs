//! A position. A tile is known by its home, the cell where the goal wants it, so every goal order
//! is the same puzzle to the solvers.

use std::collections::BTreeSet;

use super::grid::{Direction, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) grid: Grid,
    /// For each cell, the home of the tile or the blank in it.
    pub(super) homes: Vec<u8>,
    pub(super) blank: usize,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BoardError {
    #[error(
        "The {part} has {count} numbers, but {}×{} cells need {}. Give one for each cell, with 0 for the blank.",
        grid.width, grid.height, grid.cells()
    )]
    Count { part: &'static str, count: usize, grid: Grid },
    #[error("The board {0}. Use each of the goal's numbers once, and 0 for the blank.")]
    Numbers(Census),
    #[error(
        "The board has {last} and lacks {missing}. If the game leaves {missing} out, give the goal: write \
         \"goal:\" and under it the rows of the solved board, with _ for the blank. If not, mend the slip."
    )]
    LeftOut { last: u16, missing: u16 },
    #[error("The goal {0}. Give each cell a different number, with 0 for the blank.")]
    Goal(Census),
}

/// How a list of numbers falls short of holding each wanted one once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Census {
    pub missing: Vec<u16>,
    pub repeated: Vec<u16>,
    pub stray: Vec<u16>,
}

impl Census {
    pub fn of(numbers: &[u16], wanted: &[u16]) -> Self {
        let count = |number: u16| numbers.iter().filter(|&&other| other == number).count();
        let each = || wanted.iter().copied().collect::<BTreeSet<u16>>().into_iter();
        Self {
            missing: each().filter(|&number| count(number) == 0).collect(),
            repeated: each().filter(|&number| count(number) > 1).collect(),
            stray: numbers.iter().copied().filter(|number| !wanted.contains(number)).collect(),
        }
    }
}

impl std::fmt::Display for Census {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let name = |&number: &u16| if number == 0 { "the blank".into() } else { number.to_string() };
        let faults = [("repeats", &self.repeated), ("has a stray", &self.stray), ("lacks", &self.missing)];
        let faults = faults.iter().filter(|(_, numbers)| !numbers.is_empty()).map(|(verb, numbers)| {
            format!("{verb} {}", numbers.iter().map(name).collect::<Vec<_>>().join(", "))
        });
        formatter.write_str(&faults.collect::<Vec<_>>().join(" and "))
    }
}

impl Board {
    /// `tiles` and `goal` list the numbers row by row, with 0 for the blank. Any different numbers will do.
    pub fn new(grid: Grid, tiles: &[u16], goal: &[u16]) -> Result<Self, BoardError> {
        for (part, numbers) in [("board", tiles), ("goal", goal)] {
            if numbers.len() != grid.cells() {
                return Err(BoardError::Count { part, count: numbers.len(), grid });
            }
        }
        let own = Census::of(goal, &[goal, &[0]].concat());
        if own != Census::default() {
            return Err(BoardError::Goal(own));
        }
        let census = Census::of(tiles, goal);
        match (&census.missing[..], &census.stray[..]) {
            ([], _) => {}
            (&[missing @ 1..=u16::MAX], &[last]) if usize::from(last) == grid.cells() => {
                return Err(BoardError::LeftOut { last, missing });
            }
            _ => return Err(BoardError::Numbers(census)),
        }
        let home_of = |tile: &u16| goal.iter().take_while(|&own| own != tile).count() as u8;
        let homes = tiles.iter().map(home_of).collect();
        Ok(Self { grid, homes, blank: tiles.iter().take_while(|&&number| number != 0).count() })
    }

    pub(super) fn solved(grid: Grid, blank_home: usize) -> Self {
        Self { grid, homes: (0..grid.cells()).map(|cell| cell as u8).collect(), blank: blank_home }
    }

    pub(super) fn blank_home(&self) -> usize {
        self.homes[self.blank].into()
    }

    /// Where the tile is that belongs in `home`.
    pub(super) fn cell_of(&self, home: usize) -> usize {
        self.homes.iter().take_while(|&&tile| usize::from(tile) != home).count()
    }

    /// The numbers row by row, given those of the goal.
    pub fn numbers(&self, goal: &[u16]) -> Vec<u16> {
        self.homes.iter().map(|&home| goal[usize::from(home)]).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.homes.is_sorted()
    }

    /// Moves the blank and returns the home of the tile that slid, or `None` at the edge.
    pub fn slide(&mut self, direction: Direction) -> Option<usize> {
        let from = self.grid.step(self.blank, direction)?;
        let tile = self.homes[from];
        self.homes.swap(from, self.blank);
        self.blank = from;
        Some(tile.into())
    }

    pub(super) fn play(&mut self, moves: &[Direction]) {
        for &direction in moves {
            self.slide(direction);
        }
    }

    /// The board on another grid, whose cell `index` is this one's `cells[index]`. Those cells must
    /// hold their own tiles and the blank among them.
    pub(super) fn view(&self, grid: Grid, cells: &[usize]) -> Self {
        let mut renumbered = [0; Grid::MAX_CELLS];
        cells.iter().enumerate().for_each(|(index, &cell)| renumbered[cell] = index as u8);
        let homes = cells.iter().map(|&cell| renumbered[usize::from(self.homes[cell])]).collect();
        Self { grid, homes, blank: renumbered[self.blank].into() }
    }

    /// A move is one exchange and takes the blank one step, so it keeps the parity of their sum.
    /// Every board on which that is even can be solved (Johnson and Story, 1879).
    pub fn is_solvable(&self) -> bool {
        let later_and_lower = |(cell, home)| self.homes[cell..].iter().filter(|&later| later < home).count();
        let inversions: usize = self.homes.iter().enumerate().map(later_and_lower).sum();
        (inversions + self.grid.distance(self.blank, self.blank_home())).is_multiple_of(2)
    }

    /// The two cells whose tiles it helps most to exchange. Any exchange of two tiles turns an
    /// unsolvable board into a solvable one.
    pub fn best_swap(&self) -> [usize; 2] {
        let tiles = || (0..self.grid.cells()).filter(|&cell| cell != self.blank);
        let away = |tile: usize, cell| self.grid.distance(self.homes[tile].into(), cell) as isize;
        let pairs = tiles()
            .flat_map(|first| tiles().filter(move |&other| other > first).map(move |second| [first, second]));
        pairs
            .min_by_key(|&[a, b]| {
                (away(a, b) + away(b, a) - away(a, a) - away(b, b), self.grid.distance(a, b))
            })
            .expect("a board has three tiles or more")
    }
}
