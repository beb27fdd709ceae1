//! Reads tubes from a picture.

use image::RgbImage;

use super::Rect;
use crate::tubes::{Rules, Win};

#[derive(Clone, Debug)]
pub struct TubeReading {
    /// In reading order.
    pub tubes: Vec<ReadTube>,
    /// One distinct value for each colour.
    pub palette: Vec<[u8; 3]>,
    pub rules: Rules,
    pub win: Win,
    pub confident: bool,
}

#[derive(Clone, Debug)]
pub struct ReadTube {
    pub frame: Rect,
    /// Where each unit of a full tube would be, bottom to top: as many as the capacity.
    pub slots: Vec<Rect>,
    pub units: Vec<ReadUnit>,
}

#[derive(Clone, Copy, Debug)]
pub struct ReadUnit {
    /// An index into the palette, or `None` for a hidden unit.
    pub color: Option<usize>,
    pub doubtful: bool,
}

pub fn read(_picture: &RgbImage) -> Option<TubeReading> {
    None
}
