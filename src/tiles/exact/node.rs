//! A board in the search, with its place in every table, kept up to date move by move.

use super::pruner::{self, Pruner, swap_cells};
use crate::tiles::board::Board;
use crate::tiles::grid::Direction;
use crate::tiles::tables::{MOST_CELLS, MOST_TABLES, Placement, Reader, TableSet};

/// How many of its first moves a node remembers. The rest is found again by a far smaller search.
const TRAIL_MOVES: u8 = 32;

/// The board as the tables see it. Mirrored in its diagonal a square board is as far from the goal,
/// but its tiles fall into other patterns: a second bound from the same tables.
pub struct View {
    cells: [u8; MOST_CELLS],
    /// For each tile, by its home.
    tables: [u8; MOST_CELLS],
}

impl View {
    #[inline]
    pub fn cell(&self, cell: usize) -> usize {
        usize::from(self.cells[cell % MOST_CELLS]) % MOST_CELLS
    }

    #[inline]
    pub fn table(&self, tile: usize) -> usize {
        usize::from(self.tables[tile % MOST_CELLS])
    }
}

/// A node in one view, by table.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub orders: [u32; MOST_TABLES],
    pub cells: [u16; MOST_TABLES],
    pub distances: [u8; MOST_TABLES],
    /// The sum of the distances.
    pub bound: u8,
}

/// What a move makes of one table's part of a view.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub placement: Placement,
    pub table: u8,
    pub distance: u8,
    pub bound: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// Four bits for each cell: the home of its tile.
    homes: u64,
    /// Two bits for each move.
    trail: u64,
    pub seen: [Seen; 2],
    pub state: pruner::State,
    pub depth: u8,
}

impl Node {
    #[inline]
    pub fn tile(&self, cell: usize) -> usize {
        (self.homes >> (4 * cell)) as usize % 16
    }

    /// Turns a copy of `parent` into its child.
    #[inline]
    pub fn advance(&mut self, parent: &Self, state: pruner::State, changes: &[Change], space: &Space) {
        let (from, to) = (parent.state.blank(), state.blank());
        self.homes = swap_cells(parent.homes, from, to);
        self.trail =
            parent.trail | u64::from(space.directions[from][to]).unbounded_shl(2 * u32::from(parent.depth));
        (self.state, self.depth) = (state, parent.depth + 1);
        for (seen, change) in self.seen.iter_mut().zip(changes) {
            let table = usize::from(change.table);
            (seen.orders[table], seen.cells[table]) = (change.placement.order, change.placement.cells);
            (seen.distances[table], seen.bound) = (change.distance, change.bound);
        }
    }

    pub fn first_moves(&self) -> impl Iterator<Item = Direction> {
        (0..self.depth.min(TRAIL_MOVES)).map(|step| Direction::ALL[(self.trail >> (2 * step)) as usize % 4])
    }
}

/// What all the nodes of a search share.
pub struct Space<'a> {
    pub set: &'a TableSet,
    pub readers: Vec<Reader<'a>>,
    pub views: Vec<View>,
    pub pruner: &'a Pruner,
    /// By the blank's cell and its next.
    directions: [[u8; MOST_CELLS]; MOST_CELLS],
}

impl<'a> Space<'a> {
    pub fn new(board: &Board, set: &'a TableSet, pruner: &'a Pruner) -> Self {
        let grid = board.grid;
        let mirror = |cell: usize| grid.column(cell) * grid.width + grid.row(cell);
        let view = |map: &dyn Fn(usize) -> usize| {
            let cells: [u8; MOST_CELLS] = std::array::from_fn(|cell| map(cell) as u8);
            let table = |home: u8| set.tables.iter().position(|table| table.pattern.homes.contains(&home));
            View { cells, tables: cells.map(|home| table(home).unwrap_or(0) as u8) }
        };
        let mut views = vec![view(&|cell| cell)];
        if grid.width == grid.height
            && mirror(board.blank_home()) == board.blank_home()
            && set.tables.len() > 1
        {
            views.push(view(&mirror));
        }
        let mut directions = [[0; MOST_CELLS]; MOST_CELLS];
        for (from, row) in directions.iter_mut().enumerate().take(grid.cells()) {
            grid.neighbours(from).for_each(|(direction, to)| row[to] = direction as u8);
        }
        Self {
            set,
            readers: set.tables.iter().map(|table| table.reader()).collect(),
            views,
            pruner,
            directions,
        }
    }

    pub fn root(&self, board: &Board) -> Node {
        let homes = board.homes.iter().rev().fold(0, |packed, &home| packed << 4 | u64::from(home));
        let mut node = Node { homes, state: self.pruner.start(board.blank), ..Node::default() };
        for (view, seen) in self.views.iter().zip(&mut node.seen) {
            for (index, table) in self.set.tables.iter().enumerate() {
                let homes =
                    (0..board.homes.len()).map(|cell| view.cell(board.homes[view.cell(cell)].into()) as u8);
                let placement = table.pattern.place(homes);
                (seen.orders[index], seen.cells[index]) = (placement.order, placement.cells);
                seen.distances[index] = self.readers[index].distance(placement, view.cell(board.blank));
                seen.bound = seen.bound.saturating_add(seen.distances[index]);
            }
        }
        node
    }
}
