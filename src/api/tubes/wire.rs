//! Water and ball sort as JSON has it.

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::search::Status;
use crate::tubes::text::Settings;
use crate::tubes::{Outlet, Rules, Win};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum ColorName {
    Number(i64),
    Text(String),
}

impl ColorName {
    pub fn hidden() -> Self {
        Self::Text("?".into())
    }

    pub fn is_hidden(&self) -> bool {
        matches!(self, Self::Text(text) if text == "?")
    }
}

/// Written out, since the derived form buffers each unit and cannot say what it expected.
impl<'de> Deserialize<'de> for ColorName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameVisitor)
    }
}

struct NameVisitor;

impl Visitor<'_> for NameVisitor {
    type Value = ColorName;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a colour's name or a whole number")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<ColorName, E> {
        Ok(ColorName::Number(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<ColorName, E> {
        Ok(i64::try_from(number).map_or_else(|_| ColorName::Text(number.to_string()), ColorName::Number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<ColorName, E> {
        Ok(ColorName::Text(text.into()))
    }
}

impl fmt::Display for ColorName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TubeLevel {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Win>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pour_from: Option<Outlet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capacity: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capacities: Option<Vec<usize>>,
    /// Each tube bottom to top; `"?"` is a hidden unit.
    pub tubes: Vec<Vec<ColorName>>,
}

impl TubeLevel {
    /// The level as one would type it, with its colours called by `name`.
    pub fn typed(&self, name: impl Fn(&ColorName) -> String) -> String {
        let Self { rules, win, pour_from, capacity, capacities, .. } = self.clone();
        let line = |tube: &Vec<ColorName>| {
            let names: Vec<String> = tube.iter().map(|color| name(color).replace(' ', "-")).collect();
            if names.is_empty() { "-".into() } else { names.join(" ") }
        };
        let lines: Vec<String> = self.tubes.iter().map(line).collect();
        format!("{}{}", Settings { rules, win, pour_from, capacity, capacities }, lines.join("\n"))
    }
}

/// Tubes count from 1.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TubeStep {
    pub from: usize,
    pub to: usize,
    pub color: ColorName,
    pub amount: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TubeSolution {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    pub status: Status,
    pub moves: Vec<TubeStep>,
    pub lower_bound: u32,
    pub states: u64,
    pub ms: f64,
    /// For an unsolvable board: whether one more empty tube would do. Absent where the limit came first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable_with_extra_tube: Option<bool>,
    /// For an unsolvable board: whether it is solvable with every tube read the other way up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable_upside_down: Option<bool>,
}

/// What the rules say of a position, for playing and editing. A board whose counts cannot win
/// still has one, with the reason in `problem`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TubePosition {
    pub won: bool,
    /// Every legal move.
    pub moves: Vec<TubeStep>,
    pub counts: Vec<ColorCount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ColorCount {
    pub color: ColorName,
    pub count: usize,
    /// The nearest count with which the level can be won.
    pub needed: usize,
}
