//! Rows of cells as a sliding board.

use super::account::Account;
use super::note::Note;
use super::settings::Settings;
use super::table::Row;
use super::words::{is_air, is_among};
use crate::level::fault::{Fault, excerpt};
use crate::level::tiles::TileDraft;

pub fn read(rows: &[Row], settings: &Settings, account: &mut Account) -> TileDraft {
    let rows: Vec<&Row> = rows.iter().filter(|row| row.words().any(|cell| !cell.is_empty())).collect();
    let tiles = numbers(&rows, account);
    let [width, height] = shape(&rows, settings, account);
    settings.tiles(width, height, tiles)
}

/// Row by row, with 0 for the blank.
pub fn numbers(rows: &[&Row], account: &mut Account) -> Vec<u16> {
    let placed =
        (1..).zip(rows).flat_map(|(place, row)| row.words().map(move |cell| (place, row.line, cell)));
    let cells: Vec<_> = placed.collect();
    let is_hexadecimal = (11..=16).contains(&cells.len()) && cells.iter().all(|(.., cell)| cell.len() <= 1);
    let number = |cell: &str| match cell.trim() {
        blank if is_air(blank) || is_among("x * □ ⬜ ⬛ -1", blank) => Some(0),
        cell => u16::from_str_radix(cell.trim_end_matches(".0"), if is_hexadecimal { 16 } else { 10 }).ok(),
    };
    let mut numbers: Vec<Option<u16>> = cells.iter().map(|(.., cell)| number(cell)).collect();
    // A board that shows no blank has it as its one word, or else as the number after the last tile.
    let stand_in = numbers.iter().position(Option::is_none);
    let stand_in = stand_in.or_else(|| numbers.iter().position(|&own| own == Some(cells.len() as u16)));
    if let Some(cell) = stand_in.filter(|_| !numbers.contains(&Some(0))) {
        numbers[cell] = Some(0);
        account.notes.push(Note::BlankMark { mark: excerpt(&cells[cell].2) });
    }
    if let Some((row, line, word)) = numbers.iter().position(Option::is_none).map(|cell| &cells[cell]) {
        account.refuse(*line, Fault::NotATile { row: *row, word: excerpt(word) });
    }
    numbers.into_iter().map(Option::unwrap_or_default).collect()
}

fn shape(rows: &[&Row], settings: &Settings, account: &mut Account) -> [usize; 2] {
    let count: usize = rows.iter().map(|row| row.cells.len()).sum();
    if let [first, _, ..] = rows {
        let width = settings.width.unwrap_or(first.cells.len());
        if let Some((row, own)) = (1..).zip(rows).find(|(_, row)| row.cells.len() != width) {
            account.refuse(own.line, Fault::Ragged { row, count: own.cells.len(), width });
        }
        return [width, settings.height.unwrap_or(rows.len())];
    }
    let side = count.isqrt();
    match (settings.width, settings.height) {
        (Some(width), height) => [width, height.unwrap_or(count.div_ceil(width.max(1)))],
        (None, Some(height)) => [count.div_ceil(height.max(1)), height],
        (None, None) if side * side == count => {
            account.notes.push(Note::Square { side });
            [side, side]
        }
        (None, None) => {
            account.refuse(rows.first().map_or(0, |row| row.line), Fault::NotSquare { count });
            [count, 1]
        }
    }
}
