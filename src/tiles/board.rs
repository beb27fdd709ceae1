//! A position. A tile is known by its home, the cell where the goal wants it, so every goal order
//! is the same puzzle to the solvers.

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
    #[error("The {part} {census}. Use each number from 1 to {highest} once, and 0 for the blank.")]
    Numbers { part: &'static str, census: Census, highest: usize },
}

/// How a list of numbers falls short of holding each of 0, 1, 2, … once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Census {
    pub missing: Vec<u16>,
    pub repeated: Vec<u16>,
    pub too_high: Vec<u16>,
}

impl Census {
    pub fn of(numbers: &[u16]) -> Self {
        let count = |number: u16| numbers.iter().filter(|&&other| other == number).count();
        let wanted = 0..numbers.len() as u16;
        Self {
            missing: wanted.clone().filter(|&number| count(number) == 0).collect(),
            repeated: wanted.clone().filter(|&number| count(number) > 1).collect(),
            too_high: numbers.iter().copied().filter(|number| !wanted.contains(number)).collect(),
        }
    }
}

impl std::fmt::Display for Census {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let name = |&number: &u16| if number == 0 { "the blank".into() } else { number.to_string() };
        let faults = [("repeats", &self.repeated), ("has a stray", &self.too_high), ("lacks", &self.missing)];
        let faults = faults.iter().filter(|(_, numbers)| !numbers.is_empty()).map(|(verb, numbers)| {
            format!("{verb} {}", numbers.iter().map(name).collect::<Vec<_>>().join(", "))
        });
        formatter.write_str(&faults.collect::<Vec<_>>().join(" and "))
    }
}

impl Board {
    /// `tiles` and `goal` list the numbers row by row, with 0 for the blank.
    pub fn new(grid: Grid, tiles: &[u16], goal: &[u16]) -> Result<Self, BoardError> {
        for (part, numbers) in [("board", tiles), ("goal", goal)] {
            if numbers.len() != grid.cells() {
                return Err(BoardError::Count { part, count: numbers.len(), grid });
            }
            let census = Census::of(numbers);
            if !census.missing.is_empty() {
                return Err(BoardError::Numbers { part, census, highest: grid.cells() - 1 });
            }
        }
        let mut home_of = vec![0; goal.len()];
        for (cell, &number) in goal.iter().enumerate() {
            home_of[usize::from(number)] = cell as u8;
        }
        let homes = tiles.iter().map(|&number| home_of[usize::from(number)]).collect();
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
