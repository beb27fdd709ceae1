//! From a board that the player has checked to its game's look.

use image::RgbImage;

use super::board::Placed;
use super::tubes::{self, CheckedTube, Content, Look};
use super::{Mark, Rect};
use crate::level::tubes::{ColorName, EffectName, Obstacle, TubeDraft, Until};
use crate::level::{Draft, Error, ErrorCode};

const MOST_TUBES: usize = 80;

/// The look, and which of the `earlier` ones it replaces.
///
/// # Errors
///
/// Where the board is not one of tubes, or not the picture's.
pub fn look_of(picture: &RgbImage, board: &Placed, earlier: &[Look]) -> Result<(Look, Option<usize>), Error> {
    let level = match &board.level {
        Draft::Tubes(level) => level,
        Draft::Tiles(_) => {
            return Err(ErrorCode::BadRequest.because("Only a game of tubes has a look to remember."));
        }
    };
    let whole = Rect::of(picture);
    let is_seen = |place: &Rect| {
        place.width.min(place.height) >= 1.0
            && whole.grown(place.width, place.width).holds(*place)
            && whole.holds(place.scaled(0.0, 0.0))
    };
    let is_placed = level.tubes.len() == board.boxes.len()
        && level.tubes.len() == board.slots.len()
        && level.tubes.len() <= MOST_TUBES
        && board.boxes.iter().all(is_seen)
        && level.tubes.iter().zip(&board.slots).all(|(units, slots)| units.len().max(1) <= slots.len());
    let look = is_placed.then(|| {
        tubes::remember(picture, &checked_tubes(level, board), level.rules.unwrap_or_default(), earlier)
    });
    look.flatten().ok_or_else(|| {
        ErrorCode::BadRequest.because("The board is not this picture's. Give a box in the picture for each tube, and a slot for each unit.")
    })
}

fn checked_tubes(level: &TubeDraft, Placed { boxes, slots, .. }: &Placed) -> Vec<CheckedTube> {
    let mut colors: Vec<&ColorName> = Vec::new();
    for name in level.tubes.iter().flatten().filter(|name| !name.is_hidden()) {
        colors.extend((!colors.contains(&name)).then_some(name));
    }
    let content = |unit: Option<&ColorName>| {
        unit.map_or(Content::Empty, |name| {
            colors.iter().position(|&own| own == name).map_or(Content::Hidden, Content::Color)
        })
    };
    let tube = |(at, units): (usize, &Vec<ColorName>)| {
        let obstacle = level.obstacles.iter().flatten().find(|obstacle| obstacle.tubes.contains(&(at + 1)));
        let is_key =
            |obstacle: &Obstacle| matches!(obstacle.until, Some(Until::Key([tube, _])) if tube == at + 1);
        let plain = if level.obstacles.iter().flatten().any(is_key) { Mark::Key } else { Mark::None };
        let mark = obstacle.map_or(plain, |obstacle| match obstacle.effect {
            EffectName::Shut => Mark::Cover,
            EffectName::NoPour if obstacle.until.is_some() => Mark::Ice,
            EffectName::NoPour => Mark::Clay,
            EffectName::Only => Mark::Tag,
            EffectName::Ends if obstacle.color.is_some() => Mark::Base,
            EffectName::Ends => Mark::EmptyBase,
        });
        let slots = slots[at].iter().enumerate().map(|(level, &place)| (place, content(units.get(level))));
        CheckedTube { frame: boxes[at], slots: slots.collect(), mark }
    };
    level.tubes.iter().enumerate().map(tube).collect()
}
