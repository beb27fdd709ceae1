//! Reads a sliding board from a picture.

use image::RgbImage;

use super::Rect;

#[derive(Clone, Debug)]
pub struct TileReading {
    pub width: usize,
    pub height: usize,
    /// Row by row, 0 for the blank.
    pub tiles: Vec<u16>,
    pub cells: Vec<Rect>,
    /// Indexes of the cells that the user should check.
    pub doubts: Vec<usize>,
    pub confident: bool,
}

pub fn read(_picture: &RgbImage) -> Option<TileReading> {
    None
}
