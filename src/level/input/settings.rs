//! All that a level says besides its board, whether in JSON's fields or in lines such as `capacity: 4`.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::fields::{self, Field, Fields, Form};
use super::options::ReadOptions;
use crate::level::error::Error;
use crate::level::fault::{Fault, excerpt};
use crate::level::tiles::TileDraft;
use crate::level::tubes::{ColorName, TubeDraft};
use crate::tiles::{Goal, Grid};

#[derive(Clone, Default, Deserialize)]
pub struct Settings {
    /// A level with no tubes yet.
    #[serde(skip)]
    pub base: TubeDraft,
    pub width: Option<usize>,
    pub height: Option<usize>,
    goal: Option<StatedGoal>,
    is_picture: Option<bool>,
    pub empty: Option<usize>,
    pub top_first: Option<bool>,
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
enum StatedGoal {
    Usual(Goal),
    Numbers(Vec<u16>),
    Rows(Vec<Vec<u16>>),
}

impl Settings {
    /// The fields have their proper names, and the board is not among them.
    pub fn new(mut fields: Fields) -> Result<Self, Fault> {
        for (name, value) in &mut fields {
            match (Field::named(name).map(|field| field.form), value) {
                (Some(Form::Word(_)), Value::String(word)) => *word = fields::spelt(word),
                (Some(_), value) if name != "obstacles" => to_integers(value, true),
                _ => {}
            }
        }
        fields.insert("tubes".into(), json!([]));
        let fields = Value::Object(fields);
        let mut settings = Self { base: read("", &fields)?, ..read("", &fields)? };
        // `height` may be read before the puzzle is known.
        settings.base.capacity = settings.base.capacity.or(settings.height);
        Ok(settings)
    }

    /// `tubes` are as they were listed. What `options` say is left for the caller to apply.
    pub fn tubes(&self, tubes: Vec<Vec<ColorName>>, options: &ReadOptions) -> Result<TubeDraft, Error> {
        let listed = tubes.iter().filter(|tube| tube.is_empty()).count();
        let empty = match self.empty.filter(|_| options.empty.is_none()) {
            Some(stated) if listed > 0 && listed != stated => {
                return Err(Fault::EmptyCount { stated, listed }.into());
            }
            stated => stated.filter(|_| listed == 0),
        };
        let top_first = self.top_first.filter(|_| options.top_first != Some(true));
        let mut draft = TubeDraft { tubes, ..self.base.clone() };
        ReadOptions { empty, top_first, ..ReadOptions::default() }.apply_to_tubes(&mut draft)?;
        Ok(draft)
    }

    pub fn tiles(&self, width: usize, height: usize, tiles: Vec<u16>) -> TileDraft {
        let goal = self.goal.clone().and_then(|goal| match goal {
            StatedGoal::Usual(goal) => Grid::new(width, height).ok().map(|_| goal.numbers(width, height)),
            StatedGoal::Numbers(numbers) => Some(numbers),
            StatedGoal::Rows(rows) => Some(rows.concat()),
        });
        let TubeDraft { id, confident, .. } = self.base.clone();
        TileDraft { id, confident, width, height, tiles, goal, is_picture: self.is_picture }
    }
}

/// Other programs write `4.0` or `"4"` for 4.
pub fn to_integers(value: &mut Value, includes_text: bool) {
    let number =
        value.as_str().filter(|_| includes_text).and_then(|text| text.trim().parse().ok()).or(value.as_f64());
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| to_integers(item, includes_text)),
        _ => {
            if let Some(whole) = number.filter(|&number| f64::from(number as i32) == number) {
                *value = (whole as i32).into();
            }
        }
    }
}

/// `name` is the field that the value stood in, or empty for a whole level.
pub fn read<T: DeserializeOwned>(name: &str, value: &Value) -> Result<T, Fault> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let field = format!("{name}{}", error.path()).trim_end_matches('.').to_owned();
        let told: String = error.inner().to_string().chars().take(200).collect();
        let told = told.replace("usize", "a whole number").replace("u16", "a tile's number");
        let cause = match Field::named(&field).map(|field| field.form) {
            Some(Form::Word(choices)) => {
                let (others, last) = choices.rsplit_once(' ').unwrap_or_default();
                format!(
                    "it is {}. Use {} or {last}",
                    excerpt(&value[&field].to_string()),
                    others.replace(' ', ", ")
                )
            }
            _ if name == "tubes" => {
                format!("{told}. Give a list of tubes, such as [[\"a\", \"b\"], [\"b\", \"a\"], []]")
            }
            _ => told,
        };
        Fault::BadValue { field: excerpt(&field), cause }
    })
}
