//! Reads a sliding board whose tiles are pieces of a picture, with no numbers.
//!
//! `grid` finds the board, `edges` says how well each tile continues each other, and `assembly` finds the
//! order in which they fit best. Where there is a picture of the goal, `goal` adds where each tile is in
//! it. A reading is sure by its margin over the nearest order that looks different.

mod assembly;
mod edges;
mod goal;
mod grid;
mod looks;
mod reading;
mod sums;

use std::borrow::Cow;

use image::{RgbImage, imageops};

pub use self::looks::Looks;
pub use self::reading::PieceReading;
use self::reading::{CLEAR_FIT, LEAST_FIT, Pieces};
use self::sums::Sums;

/// Larger pictures are reduced first.
const MOST_PIXELS: f32 = 1.2e6;
const GRIDS_TRIED: usize = 3;
/// What a tile gains in the place that the markup suggests, in a seam's fit.
const SUGGESTED: f32 = 8.0;

fn reduced(picture: &RgbImage) -> (Cow<'_, RgbImage>, f32) {
    let (width, height) = picture.dimensions();
    match (width as f32 * height as f32 / MOST_PIXELS).sqrt().ceil() as u32 {
        factor @ 2.. if width.min(height) >= factor => {
            let whole = imageops::crop_imm(picture, 0, 0, width - width % factor, height - height % factor);
            (Cow::Owned(imageops::thumbnail(&*whole, width / factor, height / factor)), factor as f32)
        }
        _ => (Cow::Borrowed(picture), 1.0),
    }
}

/// What a suggested order says for each tile in each place. It is believed only where the edges alone put
/// most tiles in the same places, which files that are numbered in another way do not.
fn suggested_places(order: &[u16], alone: &PieceReading) -> Option<Vec<Vec<f32>>> {
    let count = alone.tiles.len();
    let agreeing = order.iter().zip(&alone.tiles).filter(|&(suggested, read)| suggested == read && *read > 0);
    let row = |&own: &u16| {
        (1..=count).map(|place| if place == usize::from(own) { SUGGESTED } else { 0.0 }).collect()
    };
    (order.len() == count && 3 * agreeing.count() >= 2 * count).then(|| order.iter().map(row).collect())
}

/// `order` is what a page's markup suggests, if anything.
pub fn read(picture: &RgbImage, goal: Option<&RgbImage>, order: &[u16]) -> Option<PieceReading> {
    let (picture, factor) = reduced(picture);
    let grids = Some(grid::find(&picture, GRIDS_TRIED)).filter(|grids| !grids.is_empty())?;
    let sums = Sums::new(&picture);
    let boards = grids.into_iter().map(|grid| Pieces::new(&sums, grid));
    let mut readings = boards.map(|pieces| (pieces.assemble(None), pieces));
    let first = readings.next()?;
    let (alone, pieces) = if first.0.fit > LEAST_FIT {
        first
    } else {
        readings.find(|own| own.0.fit > CLEAR_FIT).unwrap_or(first)
    };
    let places = |goal: &Sums, avoided| goal::places(&sums, &pieces.grid, &pieces.tiles, goal, avoided);
    let places = match goal.filter(|goal| !goal.is_empty()) {
        Some(goal) => places(&Sums::new(&reduced(goal).0), None),
        None if alone.fit > LEAST_FIT && !alone.doubts.is_empty() => {
            suggested_places(order, &alone).or_else(|| places(&sums, Some(pieces.grid.frame)))
        }
        None => None,
    };
    let mut reading = places.map_or(alone, |places| pieces.assemble(Some(places)));
    for cell in &mut reading.cells {
        *cell = <[f32; 4]>::from(*cell).map(|length| length * factor).into();
    }
    reading.is_plausible.then_some(reading)
}
