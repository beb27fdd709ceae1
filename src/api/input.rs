//! Levels from a file or a paste, in whichever format its content shows.

use serde::Deserialize;
use serde_json::Value;

use super::error::{Error, ErrorCode};
use super::level::{Kind, Level};
use super::tiles;
use super::tubes::{ColorName, TubeLevel};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ReadOptions {
    pub kind: Option<Kind>,
    pub top_first: Option<bool>,
    pub empty: Option<usize>,
    pub capacity: Option<usize>,
}

pub fn read_levels(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Level>, Error> {
    let text = String::from_utf8_lossy(bytes);
    let mut levels = Vec::new();
    if text.trim_start().starts_with(['{', '[']) {
        for value in serde_json::Deserializer::from_str(&text).into_iter() {
            match value.map_err(|error| ErrorCode::BadLevel.because(error))? {
                Value::Array(all) if all.iter().all(Value::is_object) => {
                    levels.extend(all.into_iter().map(Level::from_json));
                }
                one => levels.push(Level::from_json(one)),
            }
        }
    } else if options.kind.map_or_else(|| tiles::resembles(&text), |kind| kind == Kind::Tiles) {
        levels.push(tiles::parse(&text).map(Level::Tiles));
    } else {
        let tubes = crate::tubes::text::parse(&text).into_iter();
        let tubes = tubes.map(|tube| tube.into_iter().map(ColorName::Text).collect()).collect();
        levels.push(Ok(Level::Tubes(TubeLevel { tubes, ..TubeLevel::default() })));
    }
    for level in levels.iter_mut().flatten() {
        if let Level::Tubes(level) = level {
            if options.top_first == Some(true) {
                level.tubes.iter_mut().for_each(|tube| tube.reverse());
            }
            level.capacity = options.capacity.or(level.capacity);
            level.tubes.extend(vec![Vec::new(); options.empty.unwrap_or(0).min(200)]);
        }
    }
    levels.into_iter().collect()
}
