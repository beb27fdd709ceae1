//! Where on a tube an obstacle shows its colour, and how such paints compare.

use std::ops::Range;

use super::color::Lab;
use super::strips::Strip;
use crate::sight::Rect;

/// A chance of a cover in this range is in doubt.
const UNDECIDED: Range<f32> = 0.15..0.85;
/// A sign's colour is taken from this share of the tube's width, and of the sign's height.
const CORE: [f32; 2] = [0.2, 0.7];
/// A sign is a base if its middle is lower than this many widths above the tube's foot.
const BASE_LINE: f32 = 0.08;

// The rest are colour distances. A flat sign is lighter or darker than a shaded unit, so lightness counts less.
const LIGHTNESS_WEIGHT: f32 = 0.5;
/// A sign this near to a colour is that colour, and one further than the second is a new one.
pub const SAME: f32 = 13.0;
pub const OTHER: f32 = 24.0;
/// A base this near to black or white has no colour, unless the board has that colour.
const BLACK: f32 = 14.0;
const WHITE: f32 = 14.0;

/// Where the network saw an obstacle's colour.
#[derive(Clone, Copy, Debug)]
pub enum Sign {
    /// A cover's emblem, or a tag.
    OnTube(Rect),
    Base,
}

impl Sign {
    pub fn on(strip: &Strip) -> Option<Self> {
        let ([top, bottom], frame) = (strip.stretch(|slice| slice.sign)?, strip.frame);
        let place = Rect::around(frame.center_x(), top.midpoint(bottom), frame.width, bottom - top);
        let is_base = place.center_y() > frame.bottom() - BASE_LINE * frame.width;
        Some(if is_base { Self::Base } else { Self::OnTube(place.scaled(CORE[0], CORE[1])) })
    }

    pub fn is_unclear(strip: &Strip) -> bool {
        UNDECIDED.contains(&strip.shut)
    }
}

pub fn is_white(paint: [u8; 3]) -> bool {
    apart(paint, [255; 3]) < WHITE
}

pub fn is_black(paint: [u8; 3]) -> bool {
    apart(paint, [0; 3]) < BLACK
}

pub fn apart(a: [u8; 3], b: [u8; 3]) -> f32 {
    let dimmed = |paint: [u8; 3]| {
        let Lab([lightness, green_red, blue_yellow]) = Lab::from(paint);
        Lab([lightness * LIGHTNESS_WEIGHT, green_red, blue_yellow])
    };
    dimmed(a).distance(dimmed(b))
}
