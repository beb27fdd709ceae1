//! Rows of cells as tubes: which cells are free space, which way up they are, and how much each holds.

use super::account::Account;
use super::note::Note;
use super::options::ReadOptions;
use super::settings::Settings;
use super::table::{MAX_CELL_BYTES, Row, text};
use super::words::{HIDDEN, is_air, is_among};
use crate::level::error::Error;
use crate::level::fault::{Fault, excerpt};
use crate::level::tubes::{ColorName, Obstacle, TubeDraft, Until};
use crate::tubes::Board;

/// Free space in some texts and a colour in others.
const PADDING: &str = "0 -1 x *";
/// The same, but so often a colour that it must also fill a whole tube.
const RARE_PADDING: &str = "e ⬜ ⬛ ⚪ ⚫ ◻ □ ○";

/// The level as it is written, with nothing of `options` applied.
pub fn read(
    rows: &[Row],
    settings: &Settings,
    options: &ReadOptions,
    account: &mut Account,
) -> Result<TubeDraft, Error> {
    for (row, cell) in rows.iter().flat_map(|row| row.words().map(move |cell| (row, cell))) {
        if cell.len() > MAX_CELL_BYTES {
            return Err(Fault::LongName { limit: MAX_CELL_BYTES }.into());
        } else if is_among(HIDDEN, &cell) {
            account.refuse(row.line, Fault::HiddenWord { word: cell.into() });
        }
    }
    let is_json = rows.iter().all(|row| row.line == 0);
    let adds_room = options.empty.or(settings.empty) > Some(0) || settings.base.confident.is_some();
    let mark = padding(rows, settings).filter(|_| !adds_room);
    // In JSON any string may be a colour, so a word is free space only where free space can be.
    let has_words = !is_json || misplaced(rows, &is_air).is_none();
    let is_space = |cell: &str| match mark {
        Some(mark) => cell.eq_ignore_ascii_case(mark),
        None => cell.is_empty() || has_words && is_air(cell),
    };
    let noted = rows.iter().flat_map(Row::words).find(|cell| is_space(cell) && (is_json || mark.is_some()));
    account.notes.extend(noted.map(|mark| Note::EmptyMark { mark: excerpt(&mark) }));
    if let Some(index) = misplaced(rows, &is_space) {
        account.refuse(rows[index].line, Fault::Gap { tube: index + 1 });
    }

    let units = |row: &Row| row.cells.iter().filter(|cell| !is_space(&text(cell))).cloned().collect();
    let tubes: Vec<Vec<ColorName>> = rows.iter().map(units).collect();
    let mut settings = settings.clone();
    if is_space_first(rows, &is_space) && settings.top_first.is_none() && options.top_first != Some(true) {
        settings.top_first = Some(true);
        account.notes.push(Note::TopFirst);
    }
    if settings.base.capacities.is_none() {
        size_tubes(&mut settings.base, rows, &tubes, account);
    } else if let Some(row) = rows.iter().find(|row| row.capacity.is_some()) {
        account.refuse(row.line, Fault::GivenTwice { field: "capacities".into() });
    }
    let first = first_number(rows, account);
    add_obstacles(&mut settings.base, rows, first);
    settings.tubes(tubes, options)
}

/// A mark such as `0` is free space only at one end of the tubes of an otherwise full board.
fn padding(rows: &[Row], settings: &Settings) -> Option<&'static str> {
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    let is_padding = |mark: &&str| {
        let is_mark = |cell: &str| cell.eq_ignore_ascii_case(mark);
        let is_all_marks = |row: &Row| !row.cells.is_empty() && row.words().all(|cell| is_mark(&cell));
        let is_full = |(index, row): (usize, &Row)| {
            let own = settings.base.capacities.as_ref().and_then(|each| each.get(index).copied());
            let capacity = row.capacity.or(own).or(settings.base.capacity).unwrap_or(width);
            is_all_marks(row) || row.cells.len() >= capacity && !row.words().any(|cell| is_air(&cell))
        };
        (is_among(PADDING, mark) || rows.iter().any(is_all_marks))
            && rows.iter().enumerate().all(is_full)
            && misplaced(rows, &is_mark).is_none()
    };
    let cells: Vec<_> = rows.iter().flat_map(Row::words).collect();
    let is_used = |mark: &&str| cells.iter().any(|cell| cell.eq_ignore_ascii_case(mark));
    let marks = || PADDING.split(' ').chain(RARE_PADDING.split(' ')).filter(is_used).filter(is_padding);
    let fills_a_row =
        |mark: &&str| rows.iter().any(|row| row.words().all(|cell| cell.eq_ignore_ascii_case(mark)));
    marks().find(fills_a_row).or_else(|| marks().next())
}

/// Free space comes before the units where the top does. Only tubes padded to one length can show that.
fn is_space_first(rows: &[Row], is_space: &dyn Fn(&str) -> bool) -> bool {
    let used = || rows.iter().filter(|row| row.words().any(|cell| !is_space(&cell)));
    used().zip(used().skip(1)).all(|(one, next)| one.cells.len() == next.cells.len())
        && used().any(|row| is_space(&text(&row.cells[0])))
}

/// The index of the first tube with space among its units, or at another end than the others have it.
fn misplaced(rows: &[Row], is_space: &dyn Fn(&str) -> bool) -> Option<usize> {
    let is_first = is_space_first(rows, is_space);
    rows.iter().position(|row| !row.words().map(|cell| is_space(&cell) != is_first).is_sorted())
}

/// A capacity is stated, or shown by padding, or else it is that of the longest tube.
fn size_tubes(level: &mut TubeDraft, rows: &[Row], tubes: &[Vec<ColorName>], account: &mut Account) {
    let usual = || (1..).zip(rows.iter().zip(tubes)).filter(|(_, (row, _))| row.capacity.is_none());
    let used = || usual().map(|(_, pair)| pair).filter(|(_, units)| !units.is_empty());
    let longest = used().map(|(_, units)| units.len()).max();
    let width = used().map(|(row, _)| row.cells.len()).max();
    if level.capacity.is_none() && width != longest && used().all(|(row, _)| Some(row.cells.len()) == width) {
        level.capacity = width;
    }
    let capacity =
        level.capacity.or(longest).or(rows.iter().filter_map(|row| row.capacity).max()).unwrap_or(1);
    // One mark is an empty tube, unless other empty tubes have a mark for each slot.
    let marks = |row: &Row| row.words().filter(|cell| !cell.is_empty()).count();
    let is_spelt_out = usual().any(|(_, (row, units))| units.is_empty() && marks(row) > 1);
    for (tube, (row, units)) in usual() {
        let slots = marks(row);
        if slots > units.len() && slots != capacity && (slots > 1 || is_spelt_out) {
            account.refuse(row.line, Fault::UnevenPadding { tube, slots, capacity });
        }
    }
    if rows.iter().any(|row| row.capacity.is_some()) {
        let each = rows.iter().map(|row| row.capacity.unwrap_or(capacity)).collect();
        *level = std::mem::take(level).with_capacities(each);
    }
}

/// The number that the text gives its first tube. An answer names tubes by their place, so the
/// text's numbers must count up from 0 or 1.
fn first_number(rows: &[Row], account: &mut Account) -> usize {
    // Markdown numbers a list whose items all say 1.
    if rows.iter().all(|row| row.number == Some(1)) {
        return 1;
    }
    let first = usize::from(rows.first().is_none_or(|row| row.number != Some(0)));
    for (index, row) in rows.iter().enumerate() {
        if let Some(number) = row.number.filter(|&number| number != first + index) {
            account.refuse(row.line, Fault::Misnumbered { place: index + 1, number });
        }
    }
    account.notes.extend((first == 0).then_some(Note::Renumbered { first }));
    first
}

/// Tubes with the same obstacle share one. A condition names tubes by the text's own numbers.
fn add_obstacles(level: &mut TubeDraft, rows: &[Row], first: usize) {
    let placed = |number: &usize| number.saturating_add(1 - first);
    for (tube, typed) in
        (1..).zip(rows).flat_map(|(tube, row)| row.obstacles.iter().map(move |own| (tube, own)))
    {
        let until = typed.until.clone().map(|until| match until {
            Until::AnyOf(tubes) => Until::AnyOf(tubes.iter().map(placed).collect()),
            Until::Key([tube, unit]) => Until::Key([placed(&tube), unit]),
            Until::Color(_) | Until::Finished(_) => until,
        });
        let all = level.obstacles.get_or_insert_default();
        let is_same = |other: &&mut Obstacle| {
            (other.effect, &other.color, &other.until) == (typed.effect, &typed.color, &until)
        };
        // Each padlock is opened by itself.
        match all.iter_mut().take(Board::MAX_OBSTACLES).find(is_same).filter(|_| until.is_some()) {
            Some(shared) => shared.tubes.push(tube),
            None => all.push(Obstacle { tubes: vec![tube], until, ..typed.clone() }),
        }
    }
}
