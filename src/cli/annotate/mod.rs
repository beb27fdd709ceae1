//! Draws what was seen, and the moves, on a picture.

mod pen;

use image::RgbImage;

use self::pen::{BLACK, Pen, WHITE, draw_on};
use crate::sight::Rect;

const SEEN: [u8; 3] = [0, 200, 110];
const DOUBTED: [u8; 3] = [255, 40, 40];
const PAPER: [u8; 3] = [248, 248, 246];
const FAINT: [u8; 3] = [110, 110, 116];

/// A tube or a tile, and the number that it goes by.
pub struct Place {
    pub frame: Rect,
    pub number: Option<usize>,
    pub doubtful: bool,
}

/// One position in a tube.
pub struct Slot {
    pub frame: Rect,
    pub content: Content,
    pub doubtful: bool,
}

pub enum Content {
    Empty,
    Hidden,
    /// Units of one colour share a number.
    Color {
        paint: [u8; 3],
        number: usize,
    },
}

pub enum Move {
    /// Tubes count from 1.
    Pour {
        from: usize,
        to: usize,
        paint: [u8; 3],
    },
    Slide {
        tile: usize,
    },
}

/// Outlines and numbers each place, and marks each slot with what was read in it.
pub fn draw_reading(picture: &mut RgbImage, places: &[Place], slots: &[Slot]) {
    draw_on(picture, |pen| {
        mark_places(pen, places);
        mark_slots(pen, slots);
    });
}

fn mark_places(pen: &mut Pen, places: &[Place]) {
    for place in places {
        let weight = (place.frame.width / 30.0).max(1.5);
        pen.outline(place.frame, weight, if place.doubtful { DOUBTED } else { SEEN });
        if let Some(number) = place.number {
            let Rect { x, y, width, height } = place.frame;
            let radius = (width * if height < 1.3 * width { 0.16 } else { 0.22 }).max(7.0);
            // Over a tile is another tile, so its number goes in its own corner.
            let center = if height < 1.3 * width {
                [x + radius, y + radius]
            } else {
                [x + width / 2.0, y - radius * 0.6]
            };
            pen.badge(center, radius, WHITE, &number.to_string());
        }
    }
}

fn mark_slots(pen: &mut Pen, slots: &[Slot]) {
    for slot in slots {
        let center = [slot.frame.center_x(), slot.frame.center_y()];
        let radius = slot.frame.width.min(slot.frame.height) * 0.33;
        match slot.content {
            Content::Empty => pen.badge(center, radius * 0.3, WHITE, ""),
            Content::Hidden => pen.badge(center, radius, FAINT, "?"),
            Content::Color { paint, number } => pen.badge(center, radius, paint, &number.to_string()),
        }
        if slot.doubtful {
            pen.outline(slot.frame, (radius / 4.0).max(1.5), DOUBTED);
        }
    }
}

/// The picture with its places numbered, above a table of the moves in order.
pub fn draw_moves(picture: &RgbImage, places: &[Place], moves: &[Move]) -> RgbImage {
    let width = picture.width().max(320);
    let line = (width.min(picture.height()) as f32 / 15.0).max(28.0);
    let column_lines = match moves.first() {
        Some(Move::Pour { .. }) => 4.6,
        Some(Move::Slide { .. }) | None => 2.8,
    };
    let columns = ((width as f32 / (line * column_lines)) as usize).max(1);
    let rows = moves.len().div_ceil(columns);
    let mut sheet =
        RgbImage::from_pixel(width, picture.height() + ((rows + 1) as f32 * line) as u32, PAPER.into());
    image::imageops::replace(&mut sheet, picture, 0, 0);
    draw_on(&mut sheet, |pen| {
        mark_places(pen, places);
        for (index, step) in moves.iter().enumerate() {
            let left = (index / rows) as f32 * width as f32 / columns as f32;
            let at = |lines: f32| {
                [left + lines * line, picture.height() as f32 + (index % rows + 1) as f32 * line]
            };
            pen.text(at(0.75), line * 0.34, FAINT, &format!("{}.", index + 1));
            match *step {
                Move::Pour { from, to, paint } => {
                    pen.badge(at(1.8), line * 0.42, paint, &from.to_string());
                    pen.text(at(2.6), line * 0.6, BLACK, ">");
                    pen.badge(at(3.4), line * 0.42, WHITE, &to.to_string());
                }
                Move::Slide { tile } => pen.badge(at(1.8), line * 0.42, WHITE, &tile.to_string()),
            }
        }
    });
    sheet
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_doubted_slot_is_outlined() {
        let has_outline = |doubtful| {
            let mut picture = RgbImage::new(60, 60);
            let slot =
                Slot { frame: Rect::around(30.0, 30.0, 40.0, 40.0), content: Content::Hidden, doubtful };
            draw_on(&mut picture, |pen| mark_slots(pen, &[slot]));
            picture.pixels().any(|pixel| pixel.0 == DOUBTED)
        };
        assert_eq!([true, false].map(has_outline), [true, false]);
    }
}
