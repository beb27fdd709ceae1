//! One typed level, from its lines to the check of its counts.

use hashbrown::HashMap;

use super::{cells, headings, rows, statements, titles};
use crate::level::draft::{Draft, Kind};
use crate::level::error::{Error, ErrorCode};
use crate::level::fault::{Fault, excerpt};
use crate::level::input::account::{Account, Entry};
use crate::level::input::note::Note;
use crate::level::input::options::{Purpose, ReadOptions};
use crate::level::input::table::{Line, Row, text};
use crate::level::input::words::{self, RULES, SENTENCES, is_air, is_plainly_color};
use crate::level::input::{board, tiles, tubes};
use crate::level::tiles::{TileDraft, TileLevel};
use crate::level::tubes::{ColorName, TubeDraft, TubeLevel, Until};
use crate::tubes::Win;

/// More words than this are no colour's name.
const LONGEST_NAME: usize = 3;
/// What the nearest reading adds to a board that lists none.
const USUAL_EMPTY_TUBES: usize = 2;

pub fn read(lines: &[Line], options: &ReadOptions, purpose: Purpose) -> Entry {
    let mut account = Account::default();
    let level = read_level(lines, options, purpose, &mut account);
    if let (Some(refusal), Ok(nearest)) = (&mut account.refusal, &level) {
        refusal.reading = nearest.nearest_reading();
    }
    let with_options = |mut level| options.apply(&mut level).map(|()| level);
    account.close(None, level.and_then(with_options))
}

/// The level as it is written, or the nearest to it where something is refused.
fn read_level(
    lines: &[Line],
    options: &ReadOptions,
    purpose: Purpose,
    account: &mut Account,
) -> Result<Draft, Error> {
    let (stated, mut lines): (Vec<Line>, Vec<Line>) = lines.iter().cloned().partition(|line| line.is_setting);
    let said = statements::settings(&stated, Kind::Tubes, &mut Account::default()).base;
    // Only the counts can show that a line of strange words is no tube.
    let is_counted = !matches!(options.win.or(said.win), Some(Win::Gathered | Win::Uniform))
        && !lines.iter().any(|line| words::split(&line.text).any(|word| word.chars().all(|own| own == '?')));
    let above = titles::take(&mut lines, is_counted, options.rules.or(said.rules).is_some(), account);
    let (rows, heading) = headings::rows(&lines, is_counted, account)?;
    let mut rows = cells::cut(rows.map_or_else(|| rows::find(&lines, account), Ok)?, account)?;

    // Under the looser wins, numbered colours need not repeat.
    let kind = options.kind.or(said.win.map(|_| Kind::Tubes)).unwrap_or_else(|| board::kind(&rows));
    let mut settings = statements::settings(&stated, kind, account);
    let level = match kind {
        Kind::Tiles => {
            let level = tiles::read(&rows, &settings, account);
            check_tiles(&level, &rows, options, account)?;
            Draft::Tiles(level)
        }
        Kind::Tubes => {
            if let Some(top_first) = heading.top_first.or(above.top_first) {
                if *settings.top_first.get_or_insert(top_first) != top_first {
                    account.refuse(0, Fault::GivenTwice { field: "order".into() });
                }
                account
                    .notes
                    .extend((top_first && options.top_first != Some(true)).then_some(Note::TopFirst));
            }
            settings.base.capacity = settings.base.capacity.or(heading.capacity);
            drop_spacing(&mut rows, account);
            drop_strangers(&mut rows, &lines, is_counted, account)?;
            let mut level = tubes::read(&rows, &settings, options, account)?;
            check_sizes(&above.sizes, &Draft::Tubes(level.clone()), options, account);
            settle_case(&mut level, is_counted, options);
            check_tubes(&mut level, &rows, options, purpose, account)?;
            return Ok(Draft::Tubes(level));
        }
    };
    check_sizes(&above.sizes, &level, options, account);
    Ok(level)
}

/// A spreadsheet's blank row is an empty tube only if the tubes have no labels and nothing else marks one.
fn drop_spacing(rows: &mut Vec<Row>, account: &mut Account) {
    let is_empty = |row: &Row| row.obstacles.is_empty() && row.words().all(|cell| is_air(&cell));
    if rows.iter().any(|row| !row.is_blank && (row.number.is_some() || is_empty(row))) {
        rows.retain(|row| !row.is_blank);
    }
    let count = rows.iter().filter(|row| row.is_blank).count();
    account.notes.extend((count > 0).then_some(Note::BlankRows { count }));
}

/// Refuses each row that is no tube, and each word that is no colour.
fn drop_strangers(
    rows: &mut Vec<Row>,
    lines: &[Line],
    is_counted: bool,
    account: &mut Account,
) -> Result<(), Fault> {
    let mut counts = HashMap::<String, usize>::new();
    rows.iter().flat_map(Row::words).for_each(|cell| *counts.entry(cell.into()).or_default() += 1);
    let is_no_name = |cell: &str| {
        !is_air(cell)
            && (cell.contains([':', '=', '[', ']', '{', '}', '(', ')', '<'])
                || cell.split(' ').count() > LONGEST_NAME
                || !cell.is_ascii() && cell.chars().count() > 4 && words::speaks_of_the_game(cell)
                || cell.len() > 2 && [RULES, SENTENCES].iter().any(|list| words::mentions(list, cell)))
    };
    let is_new = |cell: &str| !is_air(cell) && counts[cell] == 1 && !is_plainly_color(cell);
    let (before, is_numeric) = (rows.len(), words::most(counts.keys(), |cell| words::is_number(cell)));
    let mut strangers = Account::default();
    rows.retain_mut(|row| {
        let units: Vec<String> = row.words().filter(|cell| !is_air(cell)).map(String::from).collect();
        let is_known = |cell: &String| !is_no_name(cell) && !is_new(cell);
        // Where colours need not repeat, one new word is a colour.
        let is_tube = units.is_empty()
            || words::most(&units, is_known)
            || !units.iter().any(|cell| is_no_name(cell))
                && (units.iter().any(is_known) || !is_counted && units.len() == 1)
            || units.iter().any(is_known) && units.len() == 2;
        if !is_tube {
            let line = lines.partition_point(|line| line.number < row.line);
            strangers.unclear(&lines[line]);
        } else if let Some(word) = units.iter().find(|cell| is_no_name(cell)) {
            strangers.refuse(row.line, Fault::NotAColor { word: excerpt(word) });
            row.cells.retain(|cell| !is_no_name(&text(cell)));
        }
        for obstacle in &row.obstacles {
            let awaited = if let Some(Until::Color(color)) = &obstacle.until { Some(color) } else { None };
            let is_color = |name: &str| {
                counts.contains_key(name)
                    || !is_no_name(name)
                        && words::is_number(name) == is_numeric
                        && (is_plainly_color(name) || !name.contains(' '))
            };
            if let Some(name) = obstacle.color.iter().chain(awaited).map(text).find(|name| !is_color(name)) {
                strangers.refuse(row.line, Fault::BadObstacle { line: row.line, text: excerpt(&name) });
            }
        }
        is_tube
    });
    if rows.len() < 2 || 2 * rows.len() <= before {
        account.refusal = None;
        return Err(Fault::NotAPuzzle);
    }
    account.refusal = account.refusal.take().or(strangers.refusal);
    Ok(())
}

/// Each number in a line such as `6`, `4x4` or `14 tubes` must be true of the board.
fn check_sizes(sizes: &[Line], level: &Draft, options: &ReadOptions, account: &mut Account) {
    for line in sizes {
        let is_true = |facts: &[usize]| words::numbers(&line.text).all(|number| facts.contains(&number));
        match level {
            Draft::Tiles(TileDraft { width, height, tiles, .. }) => {
                if !is_true(&[*width, *height, tiles.len(), tiles.len().saturating_sub(1)]) {
                    account.unclear(line);
                }
            }
            Draft::Tubes(TubeDraft { tubes, .. }) => {
                let (listed, added) = (tubes.len(), options.empty.unwrap_or(0));
                let empty = tubes.iter().filter(|tube| tube.is_empty()).count().saturating_add(added);
                let colors = level.colors().collect::<hashbrown::HashSet<_>>().len();
                let counts = [listed, listed.saturating_add(added)];
                let facts = [&counts[..], &[empty, colors], &level.capacities()].concat();
                let counts_tubes = words::mentions(words::TUBES, &line.text);
                if !is_true(&facts)
                    || counts_tubes && !words::numbers(&line.text).any(|own| counts.contains(&own))
                {
                    account
                        .refuse(line.number, Fault::WrongSize { text: excerpt(&line.text), tubes: listed });
                }
            }
        }
    }
}

fn check_tiles(
    level: &TileDraft,
    rows: &[Row],
    options: &ReadOptions,
    account: &mut Account,
) -> Result<(), Error> {
    let cells = || rows.iter().flat_map(Row::words);
    // 1 2 3 4 is counting, and no solved board whose blank is 4.
    let is_counting = (1..).zip(cells()).all(|(place, cell)| cell.parse() == Ok(place));
    let is_near =
        words::most(&level.tiles, |&tile| usize::from(tile) <= level.tiles.len()) || level.goal.is_some();
    if options.kind.is_none() && (is_counting || !is_near || level.tiles.len() < 4) {
        account.refusal = None;
        return Err(Fault::NotAPuzzle.into());
    }
    let goal = options.goal.map(|goal| goal.numbers(level.width, level.height)).or(level.goal.clone());
    if let Err(error) = TileLevel::new(&TileDraft { goal: goal.clone(), ..level.clone() }) {
        let wanted = goal.unwrap_or_else(|| level.goal_or_default());
        let is_odd = |&cell: &usize| {
            let tile = &level.tiles[cell];
            !wanted.contains(tile) || level.tiles[..cell].contains(tile)
        };
        let line = (0..level.tiles.len().min(wanted.len())).find(is_odd).and_then(|cell| {
            rows.iter()
                .filter(|row| !row.is_blank)
                .flat_map(|row| row.cells.iter().map(|_| row.line))
                .nth(cell)
        });
        account.refuse(line.unwrap_or(0), error);
    }
    Ok(())
}

fn checked(level: &TubeDraft, options: &ReadOptions) -> Result<TubeLevel, Error> {
    let mut level = level.clone();
    options.apply_to_tubes(&mut level)?;
    TubeLevel::uncounted(&level)
}

/// Letter case is ignored, unless `a` and `A` are each a whole colour.
fn settle_case(level: &mut TubeDraft, is_counted: bool, options: &ReadOptions) {
    let mut spellings = HashMap::new();
    let mut folded = level.clone();
    for unit in folded.tubes.iter_mut().flatten() {
        *unit = spellings.entry(text(unit).to_lowercase()).or_insert_with(|| unit.clone()).clone();
    }
    let adds_up = |level: &TubeDraft| checked(level, options).ok().filter(|level| level.slip().is_none());
    let is_exact = || adds_up(level).is_some_and(|level| level.names().len() > spellings.len());
    if folded != *level && !(is_exact() && (is_counted || adds_up(&folded).is_none())) {
        *level = folded;
    }
}

/// Refuses a board that cannot be won as it stands, and then mends it where the slip is plain.
fn check_tubes(
    level: &mut TubeDraft,
    rows: &[Row],
    options: &ReadOptions,
    purpose: Purpose,
    account: &mut Account,
) -> Result<(), Error> {
    let line_of = |tube: usize| rows.get(tube.wrapping_sub(1)).map_or(0, |row| row.line);
    let valid = match checked(level, options) {
        Ok(valid) => valid,
        Err(error) if error.code == ErrorCode::TooLarge => return Err(error),
        Err(error) => {
            account.refuse(0, error);
            return Ok(());
        }
    };
    let board = &valid.board;
    let has_room = board.tubes().any(|tube| tube.room() > 0) || options.empty.is_some();
    let units = level.tubes.concat();
    let repeats = |unit: &ColorName| units.iter().filter(|&other| other == unit).nth(1).is_some();
    if board.height() < 2 && level.capacity.is_none() && units.len() > valid.names().len() {
        return Err(Fault::UnitPerLine.into());
    } else if !units.iter().any(repeats) && (valid.slip().is_some() || board.height() < 2) {
        return Err(Fault::NotAPuzzle.into());
    }
    if let Some(slip) = valid.slip() {
        // Space at the end of every row is a column for an empty tube.
        let is_upright = rows.iter().all(|row| row.words().next_back().is_some_and(|cell| is_air(&cell)))
            && rows.iter().all(|row| row.words().any(|cell| !is_air(&cell)));
        if is_upright {
            return Err(Fault::Columns.into());
        }
        account.refuse(slip.tube.map_or(0, line_of), slip.fault);
        if let Some([wrong, right]) = slip.respelling {
            level
                .tubes
                .iter_mut()
                .flatten()
                .filter(|unit| **unit == wrong)
                .for_each(|unit| *unit = right.clone());
        }
    } else if !has_room && (purpose == Purpose::Solving || board.is_won()) && level.capacities.is_none() {
        account.refuse(line_of(rows.len()), Fault::NoRoom { tubes: rows.len() });
        level.tubes.extend(vec![Vec::new(); USUAL_EMPTY_TUBES]);
    }
    Ok(())
}
