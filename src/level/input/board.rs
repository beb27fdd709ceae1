//! Which puzzle some rows of cells are.

use hashbrown::HashSet;

use super::table::Row;
use super::words::{self, is_air, is_number};
use crate::level::draft::Kind;

/// A sliding board is mostly numbers that differ, and tubes repeat their colours.
pub fn kind(rows: &[Row]) -> Kind {
    let cells = || rows.iter().flat_map(Row::words).filter(|cell| !is_air(cell));
    let distinct = cells().collect::<HashSet<_>>().len();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    // Tubes of two units have each colour twice, and so have two boards run together.
    let differs = 2 * distinct + usize::from(width > 2) > cells().count();
    let is_tube = |row: &Row| {
        let is_empty = row.words().all(|cell| is_air(&cell)) && !row.is_blank;
        is_empty || row.capacity.is_some() || !row.obstacles.is_empty() || row.words().any(|cell| cell == "?")
    };
    let is_numeric = words::most(cells(), |cell| is_number(&cell));
    if is_numeric && (differs || rows.len() == 1) && !rows.iter().any(is_tube) {
        Kind::Tiles
    } else {
        Kind::Tubes
    }
}

/// Whether these are a sliding board's cells, and not tubes with their digits run together. Every
/// board has three tiles of one digit.
pub fn is_flat<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_digit = |cell: &&str| cell.trim().parse::<u8>().is_ok_and(|number| (1..10).contains(&number));
    cells.clone().filter(is_digit).count() >= 3 && words::most(cells, |cell| is_number(cell.trim()))
}
