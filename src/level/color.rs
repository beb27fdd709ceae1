//! A colour as a level names it.

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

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
