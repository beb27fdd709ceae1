//! The lines of a typed level that give its rules, such as `capacity: 4`.

use std::fmt;

use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::TextError;
use crate::tubes::{Outlet, Rules, Win};

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub rules: Option<Rules>,
    pub win: Option<Win>,
    pub pour_from: Option<Outlet>,
    pub capacity: Option<usize>,
    pub capacities: Option<Vec<usize>>,
}

impl Settings {
    pub fn or(self, other: Self) -> Self {
        Self {
            rules: self.rules.or(other.rules),
            win: self.win.or(other.win),
            pour_from: self.pour_from.or(other.pour_from),
            capacity: self.capacity.or(other.capacity),
            capacities: self.capacities.or(other.capacities),
        }
    }

    /// False if the line is no setting.
    pub(super) fn read(&mut self, line: &str) -> Result<bool, TextError> {
        let Some((name, value)) = line.split_once([':', '=']) else { return Ok(false) };
        let spelled = |text: &str| {
            text.trim_matches([' ', '\t', '"', ',', ';']).to_lowercase().replace([' ', '_'], "-")
        };
        let bad = |name, expected| TextError::Setting {
            name,
            value: value.trim().chars().take(40).collect(),
            expected,
        };
        match spelled(name).as_str() {
            "rules" => {
                self.rules =
                    Some(word(&spelled(value)).ok_or_else(|| bad("rules", "water, ball or whole-run"))?)
            }
            "win" => {
                self.win = Some(
                    word(&spelled(value)).ok_or_else(|| bad("win", "full, filled, gathered or uniform"))?,
                )
            }
            "pour-from" => {
                self.pour_from = Some(word(&spelled(value)).ok_or_else(|| bad("pour from", "top or bottom"))?)
            }
            "capacity" => {
                self.capacity = Some(spelled(value).parse().map_err(|_| bad("capacity", "a whole number"))?)
            }
            "capacities" => {
                let numbers =
                    value.split([' ', '\t', ',', ';', '[', ']']).filter(|number| !number.is_empty());
                let numbers: Result<_, _> = numbers.map(str::parse).collect();
                self.capacities =
                    Some(numbers.map_err(|_| bad("capacities", "one whole number for each tube"))?);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn word<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(text)).ok()
}

/// One line for each setting that is given.
impl fmt::Display for Settings {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fn line(formatter: &mut fmt::Formatter, name: &str, value: Option<impl Serialize>) -> fmt::Result {
            let Some(value) = value else { return Ok(()) };
            write!(formatter, "{name}: ")?;
            value.serialize(&mut *formatter)?;
            writeln!(formatter)
        }
        line(formatter, "rules", self.rules)?;
        line(formatter, "win", self.win)?;
        line(formatter, "pour from", self.pour_from)?;
        line(formatter, "capacity", self.capacity)?;
        let capacities =
            self.capacities.as_ref().map(|own| own.iter().map(usize::to_string).collect::<Vec<_>>());
        line(formatter, "capacities", capacities.map(|own| own.join(" ")))
    }
}
