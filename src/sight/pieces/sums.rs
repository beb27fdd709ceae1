//! The mean colour of any box of a picture, in constant time.

use image::RgbImage;

use crate::sight::Rect;

pub type Rgb = [f32; 3];

pub fn squared_distance(one: Rgb, other: Rgb) -> f32 {
    (0..3).map(|channel| (one[channel] - other[channel]).powi(2)).sum()
}

/// The mean distance between two pieces' samples.
pub fn unlikeness(one: &[Rgb], other: &[Rgb]) -> f32 {
    one.iter().zip(other).map(|(&one, &other)| squared_distance(one, other).sqrt()).sum::<f32>()
        / one.len() as f32
}

/// The cells of a box, row by row.
pub fn cells(Rect { x, y, width, height }: Rect, [columns, rows]: [usize; 2]) -> impl Iterator<Item = Rect> {
    let (width, height) = (width / columns as f32, height / rows as f32);
    (0..columns * rows).map(move |cell| Rect {
        x: x + (cell % columns) as f32 * width,
        y: y + (cell / columns) as f32 * height,
        width,
        height,
    })
}

pub struct Sums {
    pub frame: Rect,
    width: usize,
    height: usize,
    /// Of all pixels above and to the left. They wrap round, which differences undo.
    sums: Vec<[u32; 3]>,
}

impl Sums {
    pub fn new(picture: &RgbImage) -> Self {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let mut sums = vec![[0_u32; 3]; (width + 1) * (height + 1)];
        for (y, row) in picture.rows().enumerate() {
            let mut left = [0_u32; 3];
            for (x, pixel) in row.enumerate() {
                let above = sums[y * (width + 1) + x + 1];
                left = std::array::from_fn(|channel| left[channel] + u32::from(pixel[channel]));
                sums[(y + 1) * (width + 1) + x + 1] =
                    std::array::from_fn(|channel| left[channel].wrapping_add(above[channel]));
            }
        }
        Self { frame: Rect::of(picture), width, height, sums }
    }

    /// Of the nearest whole pixels inside the picture, and at least one.
    pub fn mean(&self, rect: Rect) -> Rgb {
        let span = |from: f32, to: f32, size: usize| {
            let from = ((from + 0.5) as usize).min(size - 1);
            (from, ((to + 0.5) as usize).clamp(from + 1, size))
        };
        let ((left, right), (top, bottom)) =
            (span(rect.x, rect.right(), self.width), span(rect.y, rect.bottom(), self.height));
        let [a, b, c, d] = [(right, bottom), (left, top), (left, bottom), (right, top)]
            .map(|(x, y)| self.sums[y * (self.width + 1) + x]);
        let share = 1.0 / ((right - left) * (bottom - top)) as f32;
        std::array::from_fn(|own| {
            a[own].wrapping_add(b[own]).wrapping_sub(c[own]).wrapping_sub(d[own]) as f32 * share
        })
    }

    /// A box as `side` by `side` colours.
    pub fn sample(&self, rect: Rect, side: usize) -> Vec<Rgb> {
        cells(rect, [side; 2]).map(|cell| self.mean(cell)).collect()
    }
}
