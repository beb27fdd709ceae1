//! The frame that tiles slide in. Cells are numbered row by row from 0.

/// The way the blank travels; the tile goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(
    "A board of {width}×{height} cells is not supported. Give at least 2 rows and 2 columns, and at most {} cells.",
    Grid::MAX_CELLS
)]
pub struct SizeError {
    width: usize,
    height: usize,
}

impl Grid {
    /// So that a cell's number fits a byte.
    pub const MAX_CELLS: usize = 256;

    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let fits = width >= 2 && height >= 2 && width.saturating_mul(height) <= Self::MAX_CELLS;
        fits.then_some(Self { width, height }).ok_or(SizeError { width, height })
    }

    pub fn cells(self) -> usize {
        self.width * self.height
    }

    pub fn row(self, cell: usize) -> usize {
        cell / self.width
    }

    pub fn column(self, cell: usize) -> usize {
        cell % self.width
    }

    pub fn distance(self, from: usize, to: usize) -> usize {
        self.row(from).abs_diff(self.row(to)) + self.column(from).abs_diff(self.column(to))
    }

    pub fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Up => cell.checked_sub(self.width),
            Direction::Down => Some(cell + self.width).filter(|&below| below < self.cells()),
            Direction::Left => (self.column(cell) > 0).then(|| cell - 1),
            Direction::Right => (self.column(cell) + 1 < self.width).then_some(cell + 1),
        }
    }

    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        Direction::ALL.into_iter().filter_map(move |direction| Some((direction, self.step(cell, direction)?)))
    }

    /// The usual goal: 1, 2, … and then the blank.
    pub fn ordered(self) -> Vec<u16> {
        (1..self.cells() as u16).chain([0]).collect()
    }
}
