//! From each row's text to its cells. One way of cutting holds for the whole board.

use hashbrown::{HashMap, HashSet};
use unicode_segmentation::UnicodeSegmentation;

use super::obstacles::{self, color_name};
use crate::level::error::Error;
use crate::level::fault::Fault;
use crate::level::input::account::Account;
use crate::level::input::table::{Row, text};
use crate::level::input::words::{self, SHADES, is_air, is_among, is_number, most};
use crate::level::palette;
use crate::level::tubes::ColorName;
use crate::tubes::Board;

pub const DELIMITERS: [char; 5] = ['\t', ';', '|', ',', '>'];
/// Twice the largest level, so that one a little too large is still read, and told its limit.
const MAX_CELLS: usize = 2 * Board::MAX_TUBES * Board::MAX_CAPACITY;
/// A word that is there this often is a colour, and not a tube's letters.
const REPEATS: usize = 3;

/// Fills in each row's `cells`, `obstacles` and `capacity`.
pub fn cut(mut rows: Vec<Row>, account: &mut Account) -> Result<Vec<Row>, Error> {
    rows.iter_mut().for_each(|row| obstacles::take(row, account));
    let texts: Vec<&str> = rows.iter().map(|row| row.text.as_str()).collect();
    let table = by_columns(&texts).or_else(|| by_dashes(&texts)).unwrap_or_else(|| {
        if is_lettered(&texts) { texts.iter().map(|text| letters(text)).collect() } else { by_words(&texts) }
    });
    let mut total = 0;
    for (tube, (row, cells)) in (1..).zip(rows.iter_mut().zip(table)) {
        for cell in cells {
            let (names, times) = units(&cell);
            if times > 1
                && names.len().saturating_mul(times) > Board::MAX_CAPACITY.saturating_sub(row.cells.len())
            {
                return Err(Error::from(Fault::TooTall { tube, limit: Board::MAX_CAPACITY }).at(row.line));
            }
            row.cells.extend(std::iter::repeat_n(names, times).flatten());
        }
        total += row.cells.len();
        if total > MAX_CELLS {
            return Err(Fault::TooLong { kilobytes: 512 }.into());
        }
    }
    drop_empty_columns(&mut rows);
    take_label_column(&mut rows);
    Ok(rows)
}

/// As CSV, so a name may have spaces and a cell may be empty.
pub fn columns(text: &str, delimiter: char) -> Vec<String> {
    let tidy = |cell: &str| {
        cell.split([' ', '\t', '"']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    if delimiter == ' ' {
        return words::split(text).map(String::from).collect();
    } else if !text.contains('"') {
        return text.split(delimiter).map(tidy).collect();
    }
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter as u8).has_headers(false).buffer_capacity(text.len() + 1);
    let record = reader.from_reader(text.as_bytes()).into_records().flatten().next();
    record.iter().flatten().map(tidy).collect()
}

/// By the separator that most rows have. A row without it is one name from the others, or else words.
fn by_columns(texts: &[&str]) -> Option<Vec<Vec<String>>> {
    let count = |delimiter: char| {
        texts.iter().filter(|text| text.trim_matches([delimiter, ' ']).contains(delimiter)).count()
    };
    let delimiter =
        DELIMITERS.into_iter().rev().max_by_key(|&own| count(own)).filter(|&own| count(own) > 0)?;
    let parted = texts.iter().filter(|text| text.contains(delimiter));
    let names: HashSet<String> = parted.flat_map(|text| columns(text, delimiter)).collect();
    let cells = |text: &&str| {
        let cells = columns(text, delimiter);
        let is_one_name = cells.iter().all(|cell| names.contains(cell) || palette::is_name(cell));
        if is_one_name && !cells.iter().any(|cell| cell.contains(DELIMITERS)) {
            cells
        } else {
            by_words(&[text]).concat()
        }
    };
    Some(texts.iter().map(cells).collect())
}

/// `red - blue - green`, or `2-3-5`.
fn by_dashes(texts: &[&str]) -> Option<Vec<Vec<String>>> {
    let parts = |text: &&str| -> Vec<String> { text.split('-').map(|part| part.trim().into()).collect() };
    let filled = || texts.iter().filter(|text| !words::split(text).all(is_air));
    let is_dashed = |text: &&str| parts(text).iter().all(|part| !part.is_empty() && !part.contains(' '));
    let is_parted = |text: &&str| text.contains('-') && !palette::is_name(text);
    let cells = |text: &&str| if is_dashed(text) { parts(text) } else { vec![text.trim().into()] };
    (filled().all(is_dashed) && most(filled(), is_parted)).then(|| texts.iter().map(cells).collect())
}

/// At spaces, except after a word such as "light" that never ends a tube.
fn by_words(texts: &[&str]) -> Vec<Vec<String>> {
    let last: HashSet<String> =
        texts.iter().filter_map(|text| words::split(text).last()).map(str::to_lowercase).collect();
    let cells = |text: &&str| {
        let mut cells: Vec<String> = Vec::new();
        for word in words::split(text) {
            match cells.last_mut().filter(|own| is_among(SHADES, own) && !last.contains(&own.to_lowercase()))
            {
                Some(shade) => *shade += &format!(" {word}"),
                None => cells.push(word.into()),
            }
        }
        cells
    };
    texts.iter().map(cells).collect()
}

/// Where each row is one word, its letters are the cells, unless most such words are colours' names,
/// are capitalised as `Jade` is, or repeat.
fn is_lettered(texts: &[&str]) -> bool {
    let filled = |text| words::split(text).filter(|word| !is_air(word));
    let mut counts = HashMap::<&str, usize>::new();
    texts.iter().flat_map(|text| filled(text)).for_each(|word| *counts.entry(word).or_default() += 1);
    let is_word = |word: &str| {
        let is_capitalised = word.starts_with(char::is_uppercase)
            && word.chars().skip(1).all(char::is_lowercase)
            && word.to_lowercase().contains(['a', 'e', 'i', 'o', 'u']);
        let is_name = palette::is_name(word) && (word.chars().count() > 2 || word.ends_with('色'));
        is_capitalised && word.len() > 2 || is_name || counts[word] >= REPEATS || word.contains(['*', '×'])
    };
    texts.iter().all(|text| filled(text).nth(1).is_none())
        && !most(texts.iter().flat_map(|text| filled(text)), is_word)
}

fn letters(text: &str) -> Vec<String> {
    let cells = |word: &str| -> Vec<String> {
        let is_mark = is_air(word) && !word.contains(['_', '.', '·']);
        // A word that speaks of the game stays whole, to be refused by name.
        let is_whole = is_mark || word.starts_with('#') || word.len() > 3 && words::speaks_of_the_game(word);
        if is_whole { vec![word.into()] } else { word.graphemes(true).map(String::from).collect() }
    };
    words::split(text).flat_map(cells).collect()
}

/// A cell is several units if it is a row of emoji or question marks, and `red*3` is one thrice.
fn units(cell: &str) -> (Vec<ColorName>, usize) {
    if is_air(cell) {
        return (vec![color_name(cell)], 1);
    }
    let cell = cell.trim_end_matches(['.', '。']);
    let counted = cell
        .rsplit_once(['*', '×'])
        .and_then(|(name, count)| Some((name.trim(), count.trim().parse().ok()?)));
    let (name, times) = counted.filter(|&(name, times)| !name.is_empty() && times > 0).unwrap_or((cell, 1));
    let is_symbol =
        |letter: char| letter == '?' || letter == ' ' || !letter.is_ascii() && !letter.is_alphanumeric();
    if name.chars().all(is_symbol) {
        let symbols = name.graphemes(true).filter(|&letter| letter != " ");
        (symbols.map(|letter| ColorName::Text(letter.into())).collect(), times)
    } else {
        (vec![color_name(name)], times)
    }
}

/// Drops the columns that are empty in every row.
fn drop_empty_columns(rows: &mut [Row]) {
    let filled = |row: &Row| row.words().map(|cell| !cell.is_empty()).collect::<Vec<_>>();
    let used: HashSet<usize> =
        rows.iter().flat_map(|row| (0..).zip(filled(row))).filter(|own| own.1).map(|own| own.0).collect();
    for row in rows {
        let mut columns = 0..;
        row.cells.retain(|_| columns.next().is_some_and(|column| used.contains(&column)));
    }
}

/// A first or last column that counts 1, 2, 3 or a, b, c holds labels, if the other cells are of another
/// sort. Among numbers, its last must also stand beside free space alone, and nowhere else.
fn take_label_column(rows: &mut [Row]) {
    for is_first in [true, false] {
        let place = |row: &Row| if is_first { 0 } else { row.cells.len().saturating_sub(1) };
        let listed = || rows.iter().filter(|row| !row.is_blank);
        let others = |row: &'_ Row| -> Vec<String> {
            let cells = row.words().enumerate().filter(|(index, cell)| *index != place(row) && !is_air(cell));
            cells.map(|(_, cell)| cell.into()).collect()
        };
        let units: Vec<String> = listed().flat_map(others).filter(|cell| cell != "?").collect();
        let has_names = units.iter().all(|cell| cell.len() > 1);
        let number = |row: &Row| {
            let cell = text(row.cells.get(place(row))?).to_lowercase();
            let letter = cell.parse::<char>().ok().filter(|letter| has_names && letter.is_ascii_lowercase());
            letter.map(|letter| letter as usize - 96).or(cell.trim_start_matches(['#', 't']).parse().ok())
        };
        let counts_from =
            |first| listed().zip(first..).all(|(row, own)| row.number.is_none() && number(row) == Some(own));
        let ends_bare = listed().next_back().is_some_and(|row| {
            row.cells.len() > 1
                && others(row).is_empty()
                && !units.contains(&row.cells[place(row)].to_string())
        });
        let is_telling = ends_bare || !units.iter().any(|cell| is_number(cell));
        if listed().count() > 2 && is_telling && (counts_from(0) || counts_from(1)) {
            for row in rows.iter_mut().filter(|row| !row.is_blank) {
                row.number = number(row);
                row.cells.remove(place(row));
            }
            return drop_empty_columns(rows);
        }
    }
}
