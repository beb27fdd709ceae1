//! What one unit looks like: its colour under any gloss, and the icon or pattern on it.

use image::RgbImage;

use super::color::Lab;
use super::resample::resample;
use crate::sight::Rect;

/// Patterns are compared on every second pixel, so that they can be shifted by half a step.
const SIDE: usize = 26;
const MARGIN: usize = 4;

pub struct Look {
    pub color: Lab,
    pub paint: [u8; 3],
    /// Brightness, row by row.
    pattern: Vec<f32>,
}

impl Look {
    pub fn of(picture: &RgbImage, place: Rect, is_ball: bool) -> Self {
        let height = if is_ball { place.height.min(place.width) * 0.8 } else { place.height * 0.66 };
        let patch = resample(
            picture,
            Rect::around(place.center_x(), place.center_y(), place.width * 0.8, height),
            SIDE,
            SIDE,
        );
        let pixels = patch.values.as_chunks::<3>().0;
        let off_center = |at: usize| (at as f32 + 0.5) / SIDE as f32 - 0.5;
        let round = || {
            (0..SIDE * SIDE).step_by(3).filter(|at| off_center(at % SIDE).hypot(off_center(at / SIDE)) < 0.5)
        };
        // The middle of each channel's values leaves out glare, shadow and whatever intrudes.
        let rgb = [0, 1, 2].map(|channel| {
            let mut values: Vec<f32> = round().map(|at| pixels[at][channel]).collect();
            values.sort_unstable_by(f32::total_cmp);
            let middle = &values[values.len() * 3 / 10..values.len() * 7 / 10];
            middle.iter().sum::<f32>() / middle.len() as f32
        });
        let pattern =
            pixels.iter().map(|[red, green, blue]| 30.0 * red + 59.0 * green + 11.0 * blue).collect();
        Self { color: Lab::from_srgb(rgb), paint: rgb.map(|value| (value * 255.0).round() as u8), pattern }
    }

    /// The spread of the differences in brightness, out of 100, at the best small shift.
    pub fn pattern_distance(&self, other: &Self) -> f32 {
        let reach = MARGIN as isize;
        let shifts =
            (-reach..=reach).flat_map(|down| (-2..=2).map(move |across| down * SIDE as isize + across));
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
