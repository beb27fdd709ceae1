//! Smooth lines, discs and digits, with no font file.

use image::RgbImage;

use crate::sight::Rect;

pub const BLACK: [u8; 3] = [20, 20, 24];
pub const WHITE: [u8; 3] = [255; 3];

type Point = [f32; 2];

pub struct Pen<'a>(pub &'a mut RgbImage);

impl Pen<'_> {
    pub fn outline(&mut self, frame: Rect, weight: f32, paint: [u8; 3]) {
        let (left, top, right, bottom) = (frame.x, frame.y, frame.right(), frame.bottom());
        for side in [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]].windows(2) {
            self.line(side[0], side[1], weight / 2.0, paint);
        }
    }

    /// A ringed disc with a label that stands out on it.
    pub fn badge(&mut self, center: Point, radius: f32, paint: [u8; 3], label: &str) {
        let [red, green, blue] = paint.map(f32::from);
        let ink = if 0.3 * red + 0.6 * green + 0.1 * blue > 135.0 { BLACK } else { WHITE };
        self.line(center, center, radius, ink);
        self.line(center, center, radius - (radius / 12.0).max(1.0), paint);
        self.text(center, radius * if label.len() > 2 { 0.65 } else { 0.9 }, ink, label);
    }

    pub fn text(&mut self, center: Point, height: f32, paint: [u8; 3], text: &str) {
        let step = height / 8.0;
        for (index, letter) in text.chars().enumerate() {
            let left = center[0] + (index as f32 - text.len() as f32 / 2.0) * 6.4 * step + 1.2 * step;
            let place = |point: &[u8]| {
                [
                    left + f32::from(point[0] - b'0') * step,
                    center[1] + (f32::from(point[1] - b'0') - 4.0) * step,
                ]
            };
            for stroke in strokes(letter).split(',') {
                let points: Vec<Point> = stroke.as_bytes().chunks(3).map(place).collect();
                for pair in points.windows(2) {
                    self.line(pair[0], pair[1], (step * 0.65).max(0.6), paint);
                }
            }
        }
    }

    /// Paints everything within `radius` of the segment.
    fn line(&mut self, from: Point, to: Point, radius: f32, paint: [u8; 3]) {
        let span = |axis: usize, limit: u32| {
            (from[axis].min(to[axis]) - radius - 1.0) as u32
                ..((from[axis].max(to[axis]) + radius + 2.0) as u32).min(limit)
        };
        let (run, rise) = (to[0] - from[0], to[1] - from[1]);
        for y in span(1, self.0.height()) {
            for x in span(0, self.0.width()) {
                let (across, down) = (x as f32 + 0.5 - from[0], y as f32 + 0.5 - from[1]);
                let along =
                    ((across * run + down * rise) / (run * run + rise * rise).max(1e-6)).clamp(0.0, 1.0);
                let cover =
                    (radius + 0.5 - (across - along * run).hypot(down - along * rise)).clamp(0.0, 1.0);
                for (value, paint) in self.0[(x, y)].0.iter_mut().zip(paint) {
                    *value = (f32::from(*value) * (1.0 - cover) + f32::from(paint) * cover).round() as u8;
                }
            }
        }
    }
}

/// Polylines through points of a grid 4 wide and 8 high, each point written as x then y.
fn strokes(letter: char) -> &'static str {
    match letter {
        '0' => "10 30 41 47 38 18 07 01 10",
        '1' => "02 20 28,08 48",
        '2' => "01 10 30 41 43 07 08 48",
        '3' => "01 10 30 41 43 34 24,34 45 47 38 18 07",
        '4' => "38 30 05 06 46",
        '5' => "40 00 04 13 33 44 47 38 18 07",
        '6' => "30 20 02 07 18 38 47 44 33 13 04",
        '7' => "00 40 18",
        '8' => "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
        '9' => "18 28 46 41 30 10 01 04 15 35 44",
        '?' => "01 10 30 41 42 24 25,28 28",
        '.' => "18 18",
        '>' => "04 44,22 44 26",
        _ => "",
    }
}
