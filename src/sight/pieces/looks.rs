//! Follows the pieces of a picture as they move, by how each looked when the board was read.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use super::sums::{Rgb, Sums, squared_distance};
use crate::sight::{Rect, mask};

/// Samples along the side of a tile's middle, and that middle's share of the tile.
const SIDE: usize = 6;
const MIDDLE: f32 = 0.8;
/// A sample further off than this is under a mark or a pointer, and counts no more for it.
const FAR: f32 = 60.0;
/// A cell shows a tile if most of its samples are this near.
const NEAR: f32 = 20.0;
/// Of two tiles that look the same, the one that was in a cell is still there.
const STAYING: f32 = 0.5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Looks(Vec<(u16, Vec<[u8; 3]>)>);

fn sample(picture: &RgbImage, cells: &[Rect]) -> Option<Vec<Vec<Rgb>>> {
    let (part, [left, top]) = mask::crop(picture, Rect::enclosing(cells.iter().copied()));
    let sums = Some(&part).filter(|part| !part.is_empty()).map(Sums::new)?;
    let middle = |cell: &Rect| Rect { x: cell.x - left, y: cell.y - top, ..*cell }.scaled(MIDDLE, MIDDLE);
    Some(cells.iter().map(|cell| sums.sample(middle(cell), SIDE)).collect())
}

impl Looks {
    pub fn new(picture: &RgbImage, cells: &[Rect], tiles: &[u16]) -> Self {
        let bytes =
            |look: Vec<Rgb>| look.into_iter().map(|color| color.map(|own| own.round() as u8)).collect();
        Self(tiles.iter().copied().zip(sample(picture, cells).into_iter().flatten().map(bytes)).collect())
    }

    /// The tile in each cell, or `None` while tiles move or are covered. One cell may look different, as
    /// a tile does under the pointer, and the blank does once the game has filled it in.
    pub fn find(&self, picture: &RgbImage, cells: &[Rect], before: &[u16]) -> Option<Vec<u16>> {
        let mut pairs = Vec::new();
        for (cell, seen) in sample(picture, cells)?.iter().enumerate() {
            for (tile, look) in &self.0 {
                let distances = look
                    .iter()
                    .zip(seen)
                    .map(|(own, &seen)| squared_distance(own.map(f32::from), seen).sqrt());
                let is_like = 2 * distances.clone().filter(|&own| own < NEAR).count() > look.len();
                let cost = distances.map(|own| own.min(FAR)).sum::<f32>() / look.len() as f32;
                pairs.push((
                    cost - if before.get(cell) == Some(tile) { STAYING } else { 0.0 },
                    cell,
                    *tile,
                    is_like,
                ));
            }
        }
        pairs.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (mut tiles, mut unlike) = (vec![None; cells.len()], 0);
        for (_, cell, tile, is_like) in pairs {
            if tiles[cell].is_none() && !tiles.contains(&Some(tile)) {
                (tiles[cell], unlike) = (Some(tile), unlike + usize::from(!is_like));
            }
        }
        tiles.into_iter().collect::<Option<_>>().filter(|_| unlike <= 1)
    }
}
