//! The levels in a JSON value.

mod documents;

use serde_json::{Value, json};

use self::documents::Document;
use super::account::{Account, Entry};
use super::fields::{self, Field, Fields};
use super::note::Note;
use super::options::ReadOptions;
use super::settings::{self, Settings};
use super::table::{MAX_CELL_BYTES, Row, text};
use super::words::{HIDDEN, is_air, is_among};
use super::{board, text as typed, tiles, tubes};
use crate::level::draft::{Draft, Kind};
use crate::level::error::Error;
use crate::level::fault::{Fault, excerpt};
use crate::level::tubes::{ColorName, TubeDraft};

/// What programs call a board of either puzzle.
const BOARDS: &str = "board grid puzzle state start initial initialstate startstate level cells layout data";

/// `None` where the text is not meant as JSON.
pub fn read(text: &str, options: &ReadOptions) -> Option<Vec<Entry>> {
    let read = |document| match document {
        Ok(Document::Plain(level)) if is_literal(&level) => {
            let (id, mut level) = (level.id.clone(), Draft::Tubes(level));
            vec![Entry { id, level: options.apply(&mut level).map(|()| level), notes: Vec::new() }]
        }
        Ok(Document::Plain(level)) => entries(json!(level), &Fields::new(), options),
        Ok(Document::Value(value)) => entries(value, &Fields::new(), options),
        Err(fault) => failed(None, fault),
    };
    Some(documents::documents(text)?.into_iter().flat_map(read).collect())
}

fn failed(id: Option<Value>, fault: Fault) -> Vec<Entry> {
    vec![Entry { id, level: Err(fault.into()), notes: Vec::new() }]
}

/// It has an empty tube, and no name that could mean anything but a colour.
fn is_literal(level: &TubeDraft) -> bool {
    let is_special = |unit: &ColorName| match unit {
        ColorName::Text(name) => name.len() > MAX_CELL_BYTES || is_air(name) || is_among(HIDDEN, name),
        ColorName::Number(_) => false,
    };
    let mut ends = level.tubes.iter().flat_map(|tube| tube.first().into_iter().chain(tube.last()));
    level.tubes.iter().any(Vec::is_empty) && !ends.any(is_special)
}

fn is_grid(value: &Value) -> bool {
    value[0].is_array() && !is_list_of_levels(value)
}

fn is_list_of_levels(value: &Value) -> bool {
    value.as_array().is_some_and(|items| items.iter().any(|item| item.is_object() || item[0].is_array()))
}

fn holds_levels(value: &Value) -> bool {
    match value {
        Value::Object(fields) => board_field(fields) != Ok(None) || fields.values().any(holds_levels),
        Value::Array(items) => {
            is_list_of_levels(value) && items.iter().any(|item| is_grid(item) || holds_levels(item))
        }
        _ => false,
    }
}

/// The field that holds the board, and the puzzle if its name shows that.
fn board_field(fields: &Fields) -> Result<Option<(String, Option<Kind>)>, Fault> {
    let kinds = [Kind::Tubes, Kind::Tiles].map(|kind| (kind.name(), kind));
    if let Some((name, kind)) = kinds.into_iter().find(|(name, _)| fields.contains_key(*name)) {
        return Ok(Some((name.into(), Some(kind))));
    }
    let lists = || fields.iter().filter(|(_, value)| value.is_array() && !is_list_of_levels(value));
    let meant = |name: &str, value: &Value| Field::meant(name, value, None).map(|(field, _)| field.name);
    for (proper, kind) in kinds {
        if let Some((name, _)) = lists().find(|(name, value)| meant(name, value) == Some(proper)) {
            return Ok(Some((name.clone(), Some(kind))));
        }
    }
    let is_board = |(name, value): &(&String, &Value)| {
        is_among(BOARDS, &fields::folded(name)) || is_grid(value) && meant(name, value).is_none()
    };
    match lists().filter(is_board).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [(name, _)] => Ok(Some((name.clone(), None))),
        _ => Err(Fault::Several),
    }
}

/// The fields of an object that wraps levels hold for each of them.
fn entries(value: Value, outer: &Fields, options: &ReadOptions) -> Vec<Entry> {
    let (mut fields, own) = match value {
        Value::Array(items) if items.iter().any(|item| item.is_object() || item[0].is_array()) => {
            return items.into_iter().flat_map(|item| entries(item, outer, options)).collect();
        }
        Value::Array(_) => return vec![entry(value, None, outer.clone(), Vec::new(), options)],
        Value::Object(own) => (outer.clone(), own),
        _ => return failed(None, Fault::NoBoardField),
    };
    let (id, board) = (own.get("id").cloned(), board_field(&own));
    match board {
        Err(fault) => failed(id, fault),
        Ok(Some((name, kind))) => {
            fields.extend(own);
            let board = fields.remove(&name).unwrap_or_default();
            let proper = kind.map(Kind::name).filter(|&proper| proper != name);
            let notes =
                Vec::from_iter(proper.map(|to| Note::Renamed { from: excerpt(&name), to: to.into() }));
            vec![entry(board, kind, fields, notes, options)]
        }
        Ok(None) => {
            let (inner, others): (Vec<_>, Vec<_>) =
                own.into_iter().partition(|(_, value)| holds_levels(value));
            fields.extend(others);
            if inner.is_empty() {
                return failed(id, Fault::NoBoardField);
            }
            inner.into_iter().flat_map(|(_, value)| entries(value, &fields, options)).collect()
        }
    }
}

fn entry(board: Value, kind: Option<Kind>, fields: Fields, notes: Vec<Note>, options: &ReadOptions) -> Entry {
    let (id, mut account) = (fields.get("id").cloned(), Account { notes, refusal: None });
    let level = read_board(board, kind, fields, options, &mut account);
    account.close(id, level)
}

fn read_board(
    mut board: Value,
    named: Option<Kind>,
    fields: Fields,
    options: &ReadOptions,
    account: &mut Account,
) -> Result<Draft, Error> {
    let settings = Settings::new(fields::mend(fields, named, &mut account.notes)?)?;
    settings::to_integers(&mut board, false);
    let known = named.or(options.kind);
    let name = known.unwrap_or(Kind::Tubes).name();
    let row = |cells: Vec<Option<ColorName>>| {
        let cells = cells.into_iter().map(|cell| cell.unwrap_or(ColorName::Text(String::new())));
        Row { cells: cells.collect(), ..Row::default() }
    };
    let must_be_nested = match named {
        Some(Kind::Tubes) => true,
        Some(Kind::Tiles) | None => false,
    };
    // Each string may be a whole row, as in `["rgb", "gbr", ""]`.
    let strings: Vec<String> = settings::read(name, &board).unwrap_or_default();
    let rows = if !strings.is_empty() && !board::is_flat(strings.iter().map(String::as_str)) {
        typed::cut(strings.into_iter().map(|text| Row { text, ..Row::default() }).collect(), account)?
    } else if board[0].is_array() || must_be_nested {
        settings::read::<Vec<_>>(name, &board)?.into_iter().map(row).collect()
    } else {
        vec![row(settings::read(name, &board)?)]
    };
    let mut level = match known.unwrap_or_else(|| board::kind(&rows)) {
        Kind::Tiles => Draft::Tiles(tiles::read(&rows, &settings, account)),
        Kind::Tubes => Draft::Tubes(tubes::read(&rows, &settings, options, account)?),
    };
    // Anything adds up as one tube, or in tubes of one unit.
    if known.is_none() && (level.tubes().len() == 1 || rows.iter().all(|row| row.cells.len() < 2)) {
        return Err(Fault::NotAPuzzle.into());
    }
    options.apply(&mut level)?;
    Ok(level)
}

impl Draft {
    /// One level whose board is taken as it stands: every name in it is a colour.
    ///
    /// # Errors
    ///
    /// Where a field is missing or wrong. The message names it.
    pub fn from_json(value: Value) -> Result<Self, Error> {
        let mut fields = match value {
            Value::Object(fields) => fields,
            Value::Array(_) => Fields::from_iter([("tubes".into(), value)]),
            _ => return Err(Fault::NoBoardField.into()),
        };
        let Some((name, Some(kind))) = board_field(&fields)? else { return Err(Fault::NoBoardField.into()) };
        let mut board = fields.remove(&name).unwrap_or_default();
        let settings = Settings::new(fields::mend(fields, Some(kind), &mut Vec::new())?)?;
        match kind {
            Kind::Tiles => {
                settings::to_integers(&mut board, true);
                let missing =
                    |field: &str| Fault::BadValue { field: field.into(), cause: "it is missing".into() };
                let (width, height) =
                    (settings.width.ok_or(missing("width"))?, settings.height.ok_or(missing("height"))?);
                Ok(Self::Tiles(settings.tiles(width, height, settings::read("tiles", &board)?)))
            }
            Kind::Tubes => {
                settings::to_integers(&mut board, false);
                let tubes: Vec<Vec<ColorName>> = settings::read("tubes", &board)?;
                if tubes.iter().flatten().any(|unit| text(unit).len() > MAX_CELL_BYTES) {
                    return Err(Fault::LongName { limit: MAX_CELL_BYTES }.into());
                }
                Ok(Self::Tubes(settings.tubes(tubes, &ReadOptions::default())?))
            }
        }
    }
}
