//! A level of either puzzle, as JSON has it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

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
        let level = if value.get("tiles").is_some() {
            serde_json::from_value(value).map(Self::Tiles)
        } else if value.is_array() {
            serde_json::from_value(value)
                .map(|tubes| Self::Tubes(TubeLevel { tubes, ..TubeLevel::default() }))
        } else {
            serde_json::from_value(value).map(Self::Tubes)
        };
        level.map_err(|error| ErrorCode::BadLevel.because(error))
    }
}
