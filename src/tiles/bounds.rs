//! Lower bounds that need no tables.

use super::grid::Grid;

/// Each tile must travel at least its rows and columns from home.
pub fn manhattan(grid: Grid, homes: &[u8], blank: usize) -> u32 {
    let tiles = (0..grid.cells()).filter(|&cell| cell != blank);
    tiles.map(|cell| grid.distance(cell, homes[cell].into()) as u32).sum()
}

/// Tiles in their own row or column cannot pass each other there, so all but a rising sequence of
/// them must step out and back: two moves each that [`manhattan`] does not count.
pub fn linear_conflict(grid: Grid, homes: &[u8], blank: usize) -> u32 {
    let home = |cell: usize| (cell != blank).then(|| usize::from(homes[cell]));
    let rows = (0..grid.height).map(|row| {
        let line = (0..grid.width).filter_map(|column| home(row * grid.width + column));
        out_of_order(line.filter(|&home| grid.row(home) == row))
    });
    let columns = (0..grid.width).map(|column| {
        let line = (0..grid.height).filter_map(|row| home(row * grid.width + column));
        out_of_order(line.filter(|&home| grid.column(home) == column))
    });
    manhattan(grid, homes, blank) + 2 * rows.chain(columns).sum::<u32>()
}

/// How many must go for the rest to rise, by patience sorting.
fn out_of_order(homes: impl Iterator<Item = usize>) -> u32 {
    let (mut piles, mut pile_count, mut covered) = ([0; Grid::MAX_CELLS / 2], 0, 0);
    for home in homes.map(|home| home as u8) {
        let pile = piles[..pile_count].partition_point(|&top| top < home);
        piles[pile] = home;
        if pile == pile_count { pile_count += 1 } else { covered += 1 }
    }
    covered
}
