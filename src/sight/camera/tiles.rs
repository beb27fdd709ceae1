//! A sliding board that has been found, and is read again where it lies.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use super::{CameraRequest, Placed, read};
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

fn read_tiles(placed: &Placed, picture: &RgbImage, request: &CameraRequest) -> Option<(TileDraft, bool)> {
    let board = read(picture, request, Some(placed.surroundings()), Some(Kind::Tiles))?;
    let level = Some(board.level()).filter(|level| level.has_frame_of(&placed.level))?;
    Some((tiles_in(&level)?.clone(), board.is_confident()))
}

fn tiles_in(level: &Draft) -> Option<&TileDraft> {
    match level {
        Draft::Tiles(level) => Some(level),
        Draft::Tubes(_) => None,
    }
}

impl TileLock {
    pub fn new(placed: Placed, picture: &RgbImage, request: &CameraRequest) -> Self {
        if let Some(TileDraft { is_picture: Some(true), tiles, .. }) = tiles_in(&placed.level) {
            return Self {
                looks: Some(Looks::new(picture, &placed.boxes, tiles)),
                placed,
                meant: Vec::new(),
            };
        }
        let misread =
            (request.is_vouched == Some(true)).then(|| read_tiles(&placed, picture, request)).flatten();
        let meant = match (misread, tiles_in(&placed.level)) {
            (Some((misread, _)), Some(own)) => misread.tiles.into_iter().zip(own.tiles.clone()).collect(),
            _ => Vec::new(),
        };
        Self { placed, meant, looks: None }
    }

    fn read_numbers(&self, picture: &RgbImage, request: &CameraRequest) -> Option<Draft> {
        read_tiles(&self.placed, picture, request).and_then(|(mut board, is_confident)| {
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
        let (before, own) =
            (tiles_in(last.level.as_ref().unwrap_or(&self.placed.level))?, tiles_in(&self.placed.level)?);
        let tiles = looks.find(picture, &self.placed.boxes, &before.tiles)?;
        Some(Draft::Tiles(TileDraft { tiles, confident: None, ..own.clone() }))
    }

    pub fn reread(
        &self,
        picture: &RgbImage,
        request: &CameraRequest,
        last: &Glimpse,
        is_same_picture: bool,
    ) -> Glimpse {
        let level = match &self.looks {
            Some(looks) => self.find_pieces(looks, picture, last),
            None => self.read_numbers(picture, request),
        };
        let is_still = match [&level, &last.level].map(|level| level.as_ref().and_then(tiles_in)) {
            [Some(now), Some(before)] => now.tiles == before.tiles,
            [None, None] => is_same_picture,
            _ => false,
        };
        Glimpse { level, is_still, ..Glimpse::default() }
    }
}
