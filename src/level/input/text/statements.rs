//! The lines of a typed level that give a setting, such as `capacity: 4` or `rules,ball`.

use serde_json::{Value, json};

use super::{cells, rows};
use crate::level::draft::Kind;
use crate::level::fault::excerpt;
use crate::level::input::account::Account;
use crate::level::input::fields::{self, Field, Fields, Form, Likeness};
use crate::level::input::note::Note;
use crate::level::input::settings::Settings;
use crate::level::input::table::Line;
use crate::level::input::tiles;
use crate::level::input::words::{self, is_air, is_among, is_number};

/// Longer than any setting's name.
const LONGEST_NAME: usize = 24;
/// Each phrase, and whether it lists the top first.
const DIRECTIONS: [(&str, bool); 8] = [
    ("top first", true),
    ("top to bottom", true),
    ("top down", true),
    ("从上到下", true),
    ("bottom first", false),
    ("bottom to top", false),
    ("bottom up", false),
    ("从下到上", false),
];

struct Statement<'a> {
    name: &'a str,
    field: &'static Field,
    value: Value,
}

/// Marks the settings, and the rows that follow `goal:`.
pub fn mark(lines: &mut [Line]) {
    let mut goal_rows = None;
    for line in lines {
        let statement = statement(&line.text, None);
        let is_row = words::split(&line.text).filter(|word| word.contains(char::is_alphabetic)).count() < 2
            && !line.text.contains([':', '='])
            && !words::names_a_level(&line.text);
        goal_rows =
            goal_rows.filter(|&count| is_row && (count == 0 || !line.follows_break)).map(|count| count + 1);
        line.is_setting = statement.is_some() || goal_rows.is_some();
        if let Some(Statement { field: Field { name: "goal", .. }, value, .. }) = statement {
            let is_open = line.text.matches('[').count() > line.text.matches(']').count();
            goal_rows = (value == "" || is_open).then_some(0);
        }
    }
}

pub fn is_of_goal(line: &Line) -> bool {
    line.is_setting && statement(&line.text, None).is_none_or(|statement| statement.field.name == "goal")
}

/// A setting that this puzzle does not have is refused.
pub fn settings(lines: &[Line], kind: Kind, account: &mut Account) -> Settings {
    let mut fields = Fields::new();
    let mut lines = lines.iter().peekable();
    while let Some(line) = lines.next() {
        let Some(Statement { name, field, mut value }) = statement(&line.text, Some(kind)) else {
            account.unclear(line);
            continue;
        };
        if let Some(text) =
            value.as_str().filter(|text| field.name == "goal" && !text.starts_with(char::is_alphabetic))
        {
            let first = (!text.is_empty()).then(|| Line { text: text.into(), ..line.clone() });
            let others =
                std::iter::from_fn(|| lines.next_if(|next| statement(&next.text, None).is_none()).cloned());
            value = goal(&first.into_iter().chain(others).collect::<Vec<_>>(), account);
        }
        if fields::folded(name) != fields::folded(field.name) {
            account.notes.push(Note::Renamed { from: excerpt(name), to: field.name.into() });
        }
        let alone = Settings::new(Fields::from_iter([(field.name.into(), value.clone())]));
        if let Err(fault) = alone.and_then(|_| fields::add(&mut fields, field.name, value)) {
            account.refuse(line.number, fault);
        }
    }
    Settings::new(fields).unwrap_or_default()
}

/// A goal's rows are written as a board's are.
fn goal(lines: &[Line], account: &mut Account) -> Value {
    match rows::find(lines, account).and_then(|rows| cells::cut(rows, account)) {
        Ok(rows) => {
            json!(tiles::numbers(&rows.iter().filter(|row| !row.is_blank).collect::<Vec<_>>(), account))
        }
        Err(error) => {
            account.refuse(0, error);
            json!([])
        }
    }
}

fn statement(line: &str, kind: Option<Kind>) -> Option<Statement<'_>> {
    let line = line.trim_matches([' ', '\t', '"', ',', ';', '|']);
    if fields::folded(line) == "goal" {
        return named("goal", "", true, kind);
    }
    let phrase = direction(line).or_else(|| empty_count(line)).filter(|_| Kind::may_be_tubes(kind));
    phrase.or_else(|| {
        let has_colon = line.contains([':', '=']);
        let is_gap = |letter| if has_colon { ":=".contains(letter) } else { " \t,;|".contains(letter) };
        let mut gaps = line.match_indices(is_gap).map(|(at, _)| at).take_while(|&at| at <= LONGEST_NAME);
        gaps.find_map(|at| named(line[..at].trim_matches([' ', '"']), &line[at + 1..], has_colon, kind))
    })
}

fn named<'a>(name: &'a str, text: &str, has_colon: bool, kind: Option<Kind>) -> Option<Statement<'a>> {
    let word = Value::from(text.trim_matches([' ', '\t', '"', ',', ';', '|']));
    let (field, likeness) =
        Field::meant(name, &word, kind).filter(|_| !name.contains(|own: char| own.is_ascii_digit()))?;
    let value = match (field.name, field.form) {
        ("tubes" | "tiles" | "obstacles" | "played", _) => return None,
        ("capacities", _) if !text.contains(char::is_alphabetic) => words::plain_words(text).collect(),
        (_, Form::Switch) if is_among("yes true no false", text.trim()) => {
            is_among("yes true", text.trim()).into()
        }
        _ => word,
    };
    let is_rows =
        field.name == "goal" && words::plain_words(text).all(|word| is_number(word) || is_air(word));
    // Without a colon, `wine red` and `empty 2` are tubes.
    let is_valid = is_rows || field.is_valid(&value) && (has_colon || field.name != "empty");
    let is_meant = match likeness {
        Likeness::Same => has_colon || is_valid,
        Likeness::Alias => is_valid && (has_colon || name.len() > 3),
        Likeness::Misspelt => is_valid && name.len() > 3 && (has_colon || !is_rows),
    };
    is_meant.then_some(Statement { name, field, value })
}

/// A text without a phrase such as "top to bottom", and whether that lists the top first.
pub fn without_direction(text: &str) -> (String, Option<bool>) {
    let plain = text.to_lowercase().replace(['-', '_'], " ");
    match DIRECTIONS.into_iter().find(|(phrase, _)| plain.contains(phrase)) {
        Some((phrase, top_first)) => (plain.replacen(phrase, "", 1), Some(top_first)),
        None => (text.into(), None),
    }
}

/// Such as `top first` or `order: top to bottom`.
fn direction(line: &str) -> Option<Statement<'_>> {
    let (rest, top_first) = without_direction(line);
    let is_alone = words::plain_words(&rest).all(|word| is_among("order direction listed 顺序", word));
    let field = Field::named("top_first").filter(|_| is_alone)?;
    Some(Statement { name: "top first", field, value: top_first?.into() })
}

/// Such as `2 empty tubes` or `+2 empty`.
fn empty_count(line: &str) -> Option<Statement<'_>> {
    let (count, name) = line.trim_start_matches(['+', ' ']).split_once(' ')?;
    let (count, name) = (count.parse::<u64>().ok()?, fields::folded(name));
    let is_meant = is_among("emptytubes emptytube emptybottles emptybottle empties", &name)
        || name == "empty" && line.starts_with('+');
    Some(Statement { name: "empty", field: Field::named("empty").filter(|_| is_meant)?, value: count.into() })
}
