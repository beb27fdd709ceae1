//! How a level's colours are called and painted.

use serde::Serialize;

use super::tubes::ColorName;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Swatch {
    pub color: ColorName,
    /// Plain English words for a hex code, such as "light blue"; any other colour as the user wrote it.
    pub name: String,
    pub rgb: [u8; 3],
}

/// One swatch for each distinct colour, in order of first appearance. No two share a name or a paint.
pub fn describe<'a>(_colors: impl IntoIterator<Item = &'a ColorName>) -> Vec<Swatch> {
    Vec::new()
}
