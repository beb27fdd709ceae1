//! From JSON and JSON Lines to values. Trailing commas, single quotes and comments are allowed.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use crate::level::fault::Fault;
use crate::level::input::text::normalised;
use crate::level::tubes::{ColorName, TubeDraft};
use crate::tubes::{Landing, Outlet, Rules, Win};

/// A tree of values takes up to a hundred times its text.
const MAX_LEVEL_BYTES: usize = 2 << 20;
const MAX_LEVELS_IN_AN_ARRAY: usize = 200_000;
/// The lenient parser recurses without a limit of its own, and any of these could be nested.
const MAX_LENIENT_BRACKETS: usize = 1000;
const TOO_LONG: Fault = Fault::TooLong { kilobytes: MAX_LEVEL_BYTES >> 10 };

pub enum Document {
    /// A level with the commonest fields and no other. Large batches are all of this form, and it
    /// is several times faster to read than a tree of values.
    Plain(TubeDraft),
    Value(Value),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plain {
    #[serde(rename = "kind")]
    _kind: Option<IgnoredAny>,
    id: Option<Value>,
    rules: Option<Rules>,
    landing: Option<Landing>,
    win: Option<Win>,
    pour_from: Option<Outlet>,
    capacity: Option<usize>,
    capacities: Option<Vec<usize>>,
    tubes: Vec<Vec<ColorName>>,
}

/// `None` where the text is not meant as JSON. Brackets alone can also be typed tubes or tiles.
pub fn documents(text: &str) -> Option<Vec<Result<Document, Fault>>> {
    let is_remark = |line: &str| {
        !line.starts_with(['{', '[', '"'])
            && (line.is_empty() || ["#", "//", "```"].iter().any(|start| line.starts_with(start)))
    };
    let lines = || (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !is_remark(line));
    let (_, first) = lines().next()?;
    let has_objects = (first.starts_with('[') && text.contains('{')
        || lines().any(|(_, line)| line.starts_with('{')))
        && lines().any(|(_, line)| line.split_once(':').is_some_and(|(name, _)| !name.contains('#')));
    if !has_objects && !first.starts_with('[') {
        return None;
    }
    let is_whole = |line: &str| line.starts_with('{') && line.trim_end_matches(',').ends_with('}');
    let is_one_a_line = is_whole(first)
        || first != "{"
            && !first.starts_with('[')
            && !first.ends_with([',', '['])
            && lines().any(|(_, line)| is_whole(line));
    if has_objects && is_one_a_line {
        return Some(
            lines().flat_map(|(number, line)| read_line(number, line.trim_end_matches(','))).collect(),
        );
    }
    // Blank lines stand in for remarks, so that an error names the right line.
    let document: Vec<&str> =
        text.lines().map(|line| if is_remark(line.trim()) { "" } else { line }).collect();
    match values(&document.join("\n"), 1) {
        // Flat arrays, one after another, are the rows of one board.
        Ok(values) if has_objects || values.len() == 1 || values.iter().all(|value| value[0].is_array()) => {
            Some(values.into_iter().map(|value| Ok(Document::Value(value))).collect())
        }
        Err(fault) if has_objects || fault == TOO_LONG => Some(vec![Err(fault)]),
        _ => None,
    }
}

fn read_line(number: usize, line: &str) -> Vec<Result<Document, Fault>> {
    if line.starts_with('{')
        && line.len() < 1 << 14
        && let Ok(Plain { id, rules, landing, win, pour_from, capacity, capacities, tubes, .. }) =
            serde_json::from_str(line)
    {
        let level = TubeDraft {
            id,
            rules,
            landing,
            win,
            pour_from,
            capacity,
            capacities,
            tubes,
            ..TubeDraft::default()
        };
        return vec![Ok(Document::Plain(level))];
    }
    match values(line, number) {
        Ok(values) => values.into_iter().map(|value| Ok(Document::Value(value))).collect(),
        Err(fault) => vec![Err(fault)],
    }
}

fn values(text: &str, first_line: usize) -> Result<Vec<Value>, Fault> {
    let not_json = |error: serde_json::Error| {
        let cause = error.to_string().split(" at line ").next().unwrap_or_default().into();
        Fault::NotJson { line: first_line + error.line().saturating_sub(1), column: error.column(), cause }
    };
    let documents = match Deserializer::from_str(text).into_iter().collect::<Result<Vec<&RawValue>, _>>() {
        Ok(documents) => documents,
        Err(error) => {
            let value = lenient(text).or_else(|| lenient(&normalised(text)));
            return value.map(|value| vec![value]).ok_or_else(|| not_json(error));
        }
    };
    let mut values = Vec::new();
    for document in documents {
        let parts = if document.get().len() > MAX_LEVEL_BYTES {
            levels_of_long_array(document)?
        } else {
            vec![document]
        };
        for part in parts {
            values.push(part.get().parse().map_err(not_json)?);
        }
    }
    Ok(values)
}

fn levels_of_long_array(document: &RawValue) -> Result<Vec<&RawValue>, Fault> {
    let start: String = document.get().chars().filter(|letter| !letter.is_whitespace()).take(3).collect();
    let items: Option<Vec<&RawValue>> = (start.starts_with("[{") || start == "[[[")
        .then(|| serde_json::from_str(document.get()).ok())
        .flatten();
    let fits = |items: &Vec<&RawValue>| {
        items.len() <= MAX_LEVELS_IN_AN_ARRAY && items.iter().all(|item| item.get().len() <= MAX_LEVEL_BYTES)
    };
    items.filter(fits).ok_or(TOO_LONG)
}

fn lenient(text: &str) -> Option<Value> {
    let is_small = text.len() <= MAX_LEVEL_BYTES && text.matches(['[', '{']).count() <= MAX_LENIENT_BRACKETS;
    json5::from_str(Some(text).filter(|_| is_small)?).ok()
}
