//! Levels from a file or a paste, in whichever format its content shows.

use serde::Deserialize;

use super::error::{Error, ErrorCode};
use super::level::{Kind, Level};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ReadOptions {
    pub kind: Option<Kind>,
    pub top_first: Option<bool>,
    pub empty: Option<usize>,
    pub capacity: Option<usize>,
}

pub fn read_levels(_bytes: &[u8], _options: &ReadOptions) -> Result<Vec<Level>, Error> {
    Err(ErrorCode::BadLevel.because("Level files cannot be read yet."))
}
