//! What one unit looks like: its colour under any gloss, and the icon or pattern on it.

use image::RgbImage;

use super::color::Lab;
use crate::sight::Rect;
use crate::sight::measure::mean;
use crate::sight::net::resample;

/// Patterns are compared on every second pixel, so that they can be shifted by half a step.
const SIDE: usize = 26;
/// How many pixels a pattern may be shifted, down and across.
const MARGIN: usize = 4;
const MOST_SHIFT_ACROSS: isize = 2;
/// The share of a slot that is looked at, which keeps clear of the glass and of the next unit.
const CORE_WIDTH: f32 = 0.8;
const CORE_HEIGHT: f32 = 0.66;
/// This share of each channel's values is left out at both ends: glare, shadow and whatever intrudes.
const TRIM: f32 = 0.3;
/// The channels' shares of brightness, out of 100.
const LUMA: [f32; 3] = [30.0, 59.0, 11.0];

#[derive(Clone)]
pub struct UnitPaint {
    pub color: Lab,
    pub paint: [u8; 3],
    /// Brightness, line by line.
    pattern: Vec<f32>,
}

impl UnitPaint {
    pub fn of(picture: &RgbImage, slot: Rect, is_ball: bool) -> Self {
        let height =
            if is_ball { slot.height.min(slot.width) * CORE_WIDTH } else { slot.height * CORE_HEIGHT };
        Self::of_patch(
            picture,
            Rect::around(slot.center_x(), slot.center_y(), slot.width * CORE_WIDTH, height),
        )
    }

    pub fn paint_of(picture: &RgbImage, place: Rect) -> [u8; 3] {
        Self::of_patch(picture, place).paint
    }

    fn of_patch(picture: &RgbImage, place: Rect) -> Self {
        let patch = resample(picture, place, SIDE, SIDE);
        let pixels = patch.values.as_chunks::<3>().0;
        let off_center = |at: usize| (at as f32 + 0.5) / SIDE as f32 - 0.5;
        let round = || {
            (0..SIDE * SIDE)
                .step_by(3)
                .filter(|at| off_center(at % SIDE).powi(2) + off_center(at / SIDE).powi(2) < 0.25)
        };
        let rgb = [0, 1, 2].map(|channel| {
            let mut values: Vec<f32> = round().map(|at| pixels[at][channel]).collect();
            values.sort_unstable_by(f32::total_cmp);
            let trimmed = (values.len() as f32 * TRIM) as usize;
            mean(values[trimmed..values.len() - trimmed].iter().copied())
        });
        let pattern = pixels
            .iter()
            .map(|[red, green, blue]| LUMA[0] * red + LUMA[1] * green + LUMA[2] * blue)
            .collect();
        Self { color: Lab::from_srgb(rgb), paint: rgb.map(|value| (value * 255.0).round() as u8), pattern }
    }

    pub fn color_distance(&self, other: &Self) -> f32 {
        self.color.distance(other.color)
    }

    /// The spread of the differences in brightness, out of 100, at the best small shift.
    pub fn pattern_distance(&self, other: &Self) -> f32 {
        let reach = MARGIN as isize;
        let shifts = (-reach..=reach).flat_map(|down| {
            (-MOST_SHIFT_ACROSS..=MOST_SHIFT_ACROSS).map(move |across| down * SIDE as isize + across)
        });
        shifts
            .map(|shift| spread(|at| self.pattern[at] - other.pattern[at.wrapping_add_signed(shift)]))
            .fold(f32::MAX, f32::min)
    }

    /// How much the brightness changes from top to bottom, which gloss on glass hardly does.
    pub fn busyness(&self) -> f32 {
        spread(|at| self.pattern[at - MARGIN * SIDE] - self.pattern[at + MARGIN * SIDE])
    }
}

/// The standard deviation over the inner pixels.
fn spread(value: impl Fn(usize) -> f32) -> f32 {
    const STEPS: usize = (SIDE - 2 * MARGIN) / 2;
    let (mut sum, mut squares) = (0.0, 0.0);
    for row in 0..STEPS {
        for column in 0..STEPS {
            let own = value((MARGIN + 2 * row) * SIDE + MARGIN + 2 * column);
            sum += own;
            squares += own * own;
        }
    }
    let count = (STEPS * STEPS) as f32;
    (squares / count - (sum / count).powi(2)).max(0.0).sqrt()
}
