//! A typed text, which may hold several levels.

mod cells;
mod headings;
mod level;
mod lines;
mod obstacles;
mod rows;
mod statements;
mod titles;

pub use self::cells::cut;
pub use self::lines::normalised;
use super::account::Entry;
use super::note::Note;
use super::options::{Purpose, ReadOptions};
use super::table::Line;
use super::words::{most, names_a_level};
use crate::level::draft::Draft;
use crate::level::fault::Fault;
use crate::tiles::Goal;

/// Several times the largest level with long names.
const MAX_BYTES: usize = 512 << 10;
const MAX_LINES: usize = 20_000;
/// The opening parts that show whether a text is several levels.
const PARTS_SAMPLED: usize = 5;
/// Fewer pieces than this are a tube or a row of a larger level.
const FEWEST_PIECES: usize = 6;

pub fn read(text: &str, options: &ReadOptions, purpose: Purpose) -> Result<Vec<Entry>, Fault> {
    if text.len() > MAX_BYTES || text.lines().count() > MAX_LINES {
        return Err(Fault::TooLong { kilobytes: MAX_BYTES >> 10 });
    }
    let mut lines = lines::meaningful(text);
    statements::mark(&mut lines);
    if lines.iter().all(|line| line.is_blank_row() || line.is_setting) {
        return Err(Fault::Empty);
    }
    // A title always starts a level. A blank line or a new line does where the parts are whole levels.
    let whole_levels = |lines: Vec<Line>, starts: fn(&Line) -> bool| {
        let parts = divide(&lines, starts, options);
        let is_several =
            parts.len() > 1 && most(parts.iter().take(PARTS_SAMPLED), |part| is_whole(part, options));
        if is_several { parts } else { vec![lines] }
    };
    let parts = divide(&lines, |line| !line.is_setting && names_a_level(&line.text), options);
    let parts =
        parts.into_iter().flat_map(|part| whole_levels(part, |line| line.follows_break || line.is_setting));
    let parts = parts.flat_map(|part| whole_levels(part, |line| !line.is_setting));
    Ok(with_goal(parts.map(|part| level::read(&part, options, purpose)).collect(), options))
}

fn is_whole(lines: &[Line], options: &ReadOptions) -> bool {
    match level::read(lines, options, Purpose::Solving).level {
        Ok(Draft::Tiles(level)) => level.tiles.len() >= FEWEST_PIECES,
        Ok(Draft::Tubes(level)) => {
            // In one line of words, such as `ab ba -`, the words may as well be the colours of one tube.
            let is_plain_row = |line: &Line| !line.text.contains([';', '|', '/', '[']);
            let is_slight = level.tubes.concat().len() < FEWEST_PIECES && lines.len() < 3;
            level.tubes.iter().any(|tube| tube.windows(2).any(|pair| pair[0] != pair[1]))
                && !(is_slight && lines.iter().all(is_plain_row))
        }
        Err(_) => false,
    }
}

/// Settings that open the text hold for every part, unless later parts have their own.
fn divide(lines: &[Line], starts: fn(&Line) -> bool, options: &ReadOptions) -> Vec<Vec<Line>> {
    let opening = lines.iter().take_while(|line| line.is_setting).count();
    let is_titled = lines.get(opening).is_some_and(|line| names_a_level(&line.text));
    let is_shared = is_titled || !lines[opening..].iter().any(|line| line.is_setting);
    let (shared, own) = lines.split_at(if is_shared { opening } else { 0 });
    let is_board = |line: &Line| {
        !line.is_setting && !line.is_blank_row() && (!names_a_level(&line.text) || rows::holds_a_board(line))
    };
    let last_board = own.iter().rposition(is_board).unwrap_or(0);
    let (mut parts, mut part, mut boards) = (Vec::new(), shared.to_vec(), 0);
    for (index, line) in own.iter().enumerate() {
        let ends_part = starts(line) && boards > 0 && index <= last_board && !statements::is_of_goal(line);
        // A lone line at the very top may be a title.
        if ends_part && (boards > 1 || !parts.is_empty() || is_whole(&part, options)) {
            parts.push(std::mem::replace(&mut part, shared.to_vec()));
            boards = 0;
        }
        boards += usize::from(is_board(line));
        part.push(line.clone());
    }
    parts.push(part);
    parts
}

/// A board followed by a usual goal of its size is one level.
fn with_goal(mut entries: Vec<Entry>, options: &ReadOptions) -> Vec<Entry> {
    if let [Entry { level: Ok(Draft::Tiles(start)), notes, .. }, Entry { level: Ok(Draft::Tiles(end)), .. }] =
        &mut entries[..]
        && (start.width, start.height) == (end.width, end.height)
        && Goal::of(&end.tiles, end.width, end.height).is_some()
        && (start.goal.is_none() || options.goal.is_some())
    {
        start.goal.get_or_insert_with(|| end.tiles.clone());
        notes.push(Note::StatedGoal);
        entries.pop();
    }
    entries
}
