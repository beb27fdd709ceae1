//! The names of a level's fields and settings, and what a near miss of one means.

use serde_json::{Map, Value};

use super::note::Note;
use super::words::{self, is_among};
use crate::level::draft::Kind;
use crate::level::fault::{Fault, excerpt};

pub type Fields = Map<String, Value>;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// One of these.
    Word(&'static str),
    Count,
    List,
    Switch,
}

pub struct Field {
    pub name: &'static str,
    pub form: Form,
    /// `None` for both puzzles.
    kind: Option<Kind>,
    /// What other programs call it, in lower case with nothing between the words.
    aliases: &'static str,
}

const fn field(name: &'static str, form: Form, kind: Kind, aliases: &'static str) -> Field {
    Field { name, form, kind: Some(kind), aliases }
}

const FIELDS: [Field; 20] = [
    field("tubes", Form::List, Kind::Tubes, "bottles vials flasks stacks containers glasses jars cups"),
    field("rules", Form::Word("water ball whole-run"), Kind::Tubes, "ruleset"),
    field("landing", Form::Word("like any"), Kind::Tubes, "landon landingrule"),
    field("win", Form::Word("full filled gathered uniform"), Kind::Tubes, "winrule wincondition"),
    field("pour_from", Form::Word("top bottom"), Kind::Tubes, "outlet"),
    field("capacities", Form::List, Kind::Tubes, "caps tubecapacities"),
    field("obstacles", Form::List, Kind::Tubes, ""),
    field("pours_hidden", Form::Switch, Kind::Tubes, ""),
    field("undos", Form::Count, Kind::Tubes, ""),
    field("played", Form::List, Kind::Tubes, ""),
    field("sealed", Form::Switch, Kind::Tubes, ""),
    field(
        "empty",
        Form::Count,
        Kind::Tubes,
        "empties emptytubes emptybottles emptycount numempty extratubes",
    ),
    field("top_first", Form::Switch, Kind::Tubes, "toptobottom"),
    field("tiles", Form::List, Kind::Tiles, ""),
    field("is_picture", Form::Switch, Kind::Tiles, ""),
    field("width", Form::Count, Kind::Tiles, "columns cols"),
    field("height", Form::Count, Kind::Tiles, "rows"),
    field(
        "goal",
        Form::Word("blank-last blank-first snail snake"),
        Kind::Tiles,
        "target goalstate goalboard",
    ),
    field(
        "capacity",
        Form::Count,
        Kind::Tubes,
        "cap height depth volume maxheight maxcapacity tubecapacity tubesize tubeheight bottlecapacity bottlesize",
    ),
    Field { name: "confident", form: Form::Switch, kind: None, aliases: "" },
];
/// Names that say nothing until their value is seen, as in `mode: ball`.
const VAGUE: &str = "mode type game variant style move moves pour gametype gamemode";
/// What Decant itself writes beside a level.
const OWN: &str = "id kind boxes slots doubts reasons save";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// But for case and what stands between the words.
    Same,
    Alias,
    Misspelt,
}

pub fn folded(name: &str) -> String {
    words::plain_words(name).collect::<String>().to_lowercase()
}

/// As the values of `rules`, `win` and `goal` are spelt.
pub fn spelt(word: &str) -> String {
    let word = words::plain_words(word).collect::<Vec<_>>().join("-").to_lowercase();
    match word.as_str() {
        "balls" | "ball-sort" => "ball".into(),
        "spiral" => "snail".into(),
        _ => word,
    }
}

impl Field {
    pub fn named(name: &str) -> Option<&'static Self> {
        FIELDS.iter().find(|field| field.name == name)
    }

    /// The field that a name stands for.
    pub fn meant(name: &str, value: &Value, kind: Option<Kind>) -> Option<(&'static Self, Likeness)> {
        let name = folded(name);
        let likeness = |field: &Self| {
            let own = field.name.replace('_', "");
            let is_told_by_value = is_among(VAGUE, &name) && value.is_string() && field.is_valid(value);
            if own == name {
                Some(Likeness::Same)
            } else if is_told_by_value || !name.is_empty() && is_among(field.aliases, &name) {
                Some(Likeness::Alias)
            } else {
                let most = 1 + own.len() / 8;
                let is_near = name.len().abs_diff(own.len()) <= most
                    && strsim::damerau_levenshtein(&name, &own) <= most;
                is_near.then_some(Likeness::Misspelt)
            }
        };
        let fields =
            FIELDS.iter().filter(|field| kind.is_none() || field.kind.is_none() || field.kind == kind);
        fields.filter_map(|field| Some((field, likeness(field)?))).min_by_key(|&(_, likeness)| likeness)
    }

    /// Whether the value is of the right type.
    fn fits(&self, value: &Value) -> bool {
        match self.form {
            Form::Word(_) => value.is_string() || self.name == "goal" && value.is_array(),
            Form::Count => {
                value.is_number() || value.as_str().is_some_and(|text| text.parse::<u64>().is_ok())
            }
            Form::List => value.is_array(),
            Form::Switch => value.is_boolean(),
        }
    }

    pub fn is_valid(&self, value: &Value) -> bool {
        match (self.form, value) {
            (Form::Word(choices), Value::String(word)) => is_among(choices, &spelt(word)),
            _ => self.fits(value),
        }
    }
}

/// Gives each field its proper name, and leaves out those that no level of this kind has.
pub fn mend(fields: Fields, kind: Option<Kind>, notes: &mut Vec<Note>) -> Result<Fields, Fault> {
    let mut mended = Fields::new();
    for (name, mut value) in fields {
        let meant = Field::meant(&name, &value, kind).filter(|(field, likeness)| {
            // A field with one of these names may mean something else in another program's file.
            *likeness == Likeness::Same && !matches!(field.name, "empty" | "top_first" | "played" | "undos")
                || field.fits(&value)
        });
        match meant {
            _ if name == "id" => drop(mended.insert(name, value)),
            Some((field, _)) => {
                if field.name != name {
                    notes.push(Note::Renamed { from: excerpt(&name), to: field.name.into() });
                }
                if field.name == "obstacles" {
                    value.as_array_mut().into_iter().flatten().try_for_each(mend_obstacle)?;
                }
                add(&mut mended, field.name, value)?;
            }
            None if is_among(OWN, &name) => {}
            None if Kind::may_be_tubes(kind) && bears_on_rules(&name, &value) => {
                return Err(Fault::UnknownField { field: excerpt(&name) });
            }
            None => notes.push(Note::Ignored { field: excerpt(&name) }),
        }
    }
    Ok(mended)
}

pub fn add(fields: &mut Fields, name: &str, value: Value) -> Result<(), Fault> {
    match fields.insert(name.into(), value) {
        Some(earlier) if earlier != fields[name] => Err(Fault::GivenTwice { field: name.into() }),
        _ => Ok(()),
    }
}

/// Such as `"locked": [3]` or `"frozenTubes": [1]`.
fn bears_on_rules(name: &str, value: &Value) -> bool {
    let is_set = *value == true
        || value.as_u64().is_some_and(|number| number > 0)
        || value.as_array().is_some_and(|items| !items.is_empty());
    let name = folded(name);
    let subject =
        ["tubes", "bottles", "tube"].iter().find_map(|noun| name.strip_suffix(noun)).unwrap_or(&name);
    is_set
        && !is_among("goal target extra win wins unlock unlocked", subject)
        && words::mentions(words::RULES, subject)
}

/// Any field that went unseen could leave its obstacle standing for ever.
fn mend_obstacle(obstacle: &mut Value) -> Result<(), Fault> {
    let Value::Object(fields) = obstacle else { return Ok(()) };
    for (name, mut value) in std::mem::take(fields) {
        let is_meant =
            |known: &&str| name.len() < 20 && strsim::damerau_levenshtein(&folded(&name), known) <= 1;
        let known = ["tubes", "effect", "color", "until"].into_iter().find(is_meant);
        let name = known.ok_or_else(|| Fault::UnknownObstacleField { field: excerpt(&name) })?;
        match (name, &value) {
            ("tubes", Value::Number(_)) => value = vec![value].into(),
            ("effect", Value::String(word)) => value = spelt(word).into(),
            _ => {}
        }
        add(fields, name, value)?;
    }
    Ok(())
}
