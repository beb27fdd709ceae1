//! A sliding board that has been found, and is read again where it lies.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use super::{Placed, Shot, read};
use crate::level::tiles::TileDraft;
use crate::level::{Draft, Glimpse, Kind, Level};
use crate::sight::pieces::Looks;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TileLock {
    pub placed: Placed,
    /// Where the player has corrected the board: each number as it is read, and what it is.
    meant: Vec<(u16, u16)>,
    /// For the pieces of a picture, which have no numbers to read.
    #[serde(default)]
    looks: Option<Looks>,
}

fn read_tiles(placed: &Placed, picture: &RgbImage, shot: &Shot) -> Option<(TileDraft, bool)> {
    let board = read(picture, shot, Some(placed.surroundings()), Some(Kind::Tiles))?;
    match board.level() {
        level if !level.has_frame_of(&placed.level) => None,
        Draft::Tiles(level) => Some((level, board.is_confident())),
        Draft::Tubes(_) => None,
    }
}

impl TileLock {
    pub fn new(placed: Placed, picture: &RgbImage, shot: &Shot) -> Self {
        if let Draft::Tiles(TileDraft { is_picture: Some(true), tiles, .. }) = &placed.level {
            return Self {
                looks: Some(Looks::new(picture, &placed.boxes, tiles)),
                placed,
                meant: Vec::new(),
            };
        }
        let misread = (shot.is_vouched == Some(true)).then(|| read_tiles(&placed, picture, shot)).flatten();
        let meant = match (misread, &placed.level) {
            (Some((misread, _)), Draft::Tiles(own)) => {
                misread.tiles.into_iter().zip(own.tiles.clone()).collect()
            }
            _ => Vec::new(),
        };
        Self { placed, meant, looks: None }
    }

    fn read_numbers(&self, picture: &RgbImage, shot: &Shot) -> Option<Draft> {
        read_tiles(&self.placed, picture, shot).and_then(|(mut board, is_confident)| {
            for tile in &mut board.tiles {
                *tile = self.meant.iter().find(|pair| pair.0 == *tile).map_or(*tile, |pair| pair.1);
            }
            let level = Draft::Tiles(TileDraft { confident: None, ..board });
            // The reader doubts a board in order, since a list of levels looks the same.
            let is_in_order = Level::new(&level).is_ok_and(|level| level.is_won());
            (is_confident || is_in_order || !self.meant.is_empty()).then_some(level)
        })
    }

    fn find_pieces(&self, looks: &Looks, picture: &RgbImage, last: &Glimpse) -> Option<Draft> {
        let Draft::Tiles(before) = last.level.as_ref().unwrap_or(&self.placed.level) else { return None };
        let Draft::Tiles(own) = &self.placed.level else { return None };
        let tiles = looks.find(picture, &self.placed.boxes, &before.tiles)?;
        Some(Draft::Tiles(TileDraft { tiles, confident: None, ..own.clone() }))
    }

    pub fn reread(&self, picture: &RgbImage, shot: &Shot, last: &Glimpse, is_same_picture: bool) -> Glimpse {
        let level = match &self.looks {
            Some(looks) => self.find_pieces(looks, picture, last),
            None => self.read_numbers(picture, shot),
        };
        let is_still = match (&level, &last.level) {
            (Some(Draft::Tiles(now)), Some(Draft::Tiles(before))) => now.tiles == before.tiles,
            (None, None) => is_same_picture,
            _ => false,
        };
        Glimpse { level, is_still, ..Glimpse::default() }
    }
}
