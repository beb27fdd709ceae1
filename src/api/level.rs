//! A level of either puzzle, as JSON has it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::error::{Error, ErrorCode};
use super::tiles::TileLevel;
use super::tubes::TubeLevel;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Tubes,
    Tiles,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Level {
    Tubes(TubeLevel),
    Tiles(TileLevel),
}

impl Level {
    pub fn from_json(value: Value) -> Result<Self, Error> {
        let bad = |message: &str| Err(ErrorCode::BadLevel.because(message));
        match value {
            Value::Array(_) => Self::from_json(json!({ "tubes": value })),
            Value::Object(_) if value.get("tubes").is_some() => {
                read(&value, &json!({ "tubes": [] })).map(Self::Tubes)
            }
            Value::Object(_) if value.get("tiles").is_some() => {
                read(&value, &json!({ "width": 0, "height": 0, "tiles": [] })).map(Self::Tiles)
            }
            Value::Object(_) => {
                bad("The level has neither \"tubes\" nor \"tiles\". Give one of them, in lower case.")
            }
            _ => bad("A level is an object with \"tubes\" or \"tiles\", or an array of tubes."),
        }
    }
}

/// An error names the field at fault, which is found by trying each in a level that is otherwise `plain`.
fn read<T: DeserializeOwned>(level: &Value, plain: &Value) -> Result<T, Error> {
    T::deserialize(level).map_err(|error| {
        let fault = level.as_object().into_iter().flatten().find_map(|(name, value)| {
            let mut alone = plain.clone();
            alone[name] = value.clone();
            T::deserialize(&alone).err().map(|error| (name, error))
        });
        let brief = |error: serde_json::Error| error.to_string().chars().take(200).collect::<String>();
        ErrorCode::BadLevel.because(match fault {
            Some((name, error)) if name == "tubes" => {
                format!("\"tubes\" is wrong: {}. Give a list of tubes, each a list of colours.", brief(error))
            }
            Some((name, error)) => format!("\"{name}\" is wrong: {}.", brief(error)),
            None => format!("The level is incomplete: {}. Add it.", brief(error)),
        })
    })
}
