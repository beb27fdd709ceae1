//! The little grey picture of a number that the classifier looks at. Its training cuts them the same way.

use image::RgbImage;

pub const WIDTH: usize = 32;
pub const HEIGHT: usize = 24;
const TEXT_HEIGHT: f32 = 13.0;
/// Added to a patch's own spread, so that the noise on a plain cell is not blown up into a digit.
const LEAST_SPREAD: f32 = 8.0;

pub type Patch = [f32; WIDTH * HEIGHT];

/// Grey along the direction in which the colours at the patch's middle differ most, which is from
/// ground to ink whatever the two are.
pub fn cut(picture: &RgbImage, centre: [f32; 2], text_height: f32) -> Patch {
    let colors = sample(picture, centre, text_height / TEXT_HEIGHT);
    let middle = || middle(&colors);
    let count = middle().count() as f32;
    let mean = [0, 1, 2].map(|channel| middle().map(|color| color[channel]).sum::<f32>() / count);
    let centred = |color: &[f32; 3]| [0, 1, 2].map(|channel| color[channel] - mean[channel]);
    let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    // Power iteration for the principal axis, from the grey one.
    let mut axis = [0.45, 0.85, 0.27];
    for _ in 0..4 {
        let pulled = middle().map(centred).fold(axis, |sum, color| {
            let along = dot(color, axis);
            [0, 1, 2].map(|channel| sum[channel] + along * color[channel])
        });
        axis = pulled.map(|part| part / dot(pulled, pulled).sqrt());
    }
    let grey = |color: &[f32; 3]| dot(centred(color), axis);
    let spread = (middle().map(|color| grey(color).powi(2)).sum::<f32>() / count).sqrt() + LEAST_SPREAD;
    std::array::from_fn(|index| (grey(&colors[index]) / spread).clamp(-3.0, 3.0))
}

/// The part of a patch that a number fills.
pub fn middle<T>(pixels: &[T]) -> impl Iterator<Item = &T> {
    pixels.chunks(WIDTH).take(HEIGHT - 5).skip(5).flat_map(|row| &row[8..WIDTH - 8])
}

/// Each of the patch's pixels is the mean of the square that it covers, `scale` wide.
fn sample(picture: &RgbImage, centre: [f32; 2], scale: f32) -> Vec<[f32; 3]> {
    let columns = spans(centre[0], WIDTH, scale, picture.width());
    let rows = spans(centre[1], HEIGHT, scale, picture.height());
    let mean = |row: &[(u32, f32)], column: &[(u32, f32)]| {
        let mut sum = [0.0; 3];
        for &(y, down) in row {
            for &(x, across) in column {
                let pixel = picture.get_pixel(x, y).0;
                (0..3).for_each(|channel| sum[channel] += f32::from(pixel[channel]) * down * across);
            }
        }
        sum
    };
    rows.iter().flat_map(|row| columns.iter().map(move |column| mean(row, column))).collect()
}

/// Along one axis: for each of the patch's pixels, the picture's pixels under it and their shares.
fn spans(centre: f32, count: usize, scale: f32, limit: u32) -> Vec<Vec<(u32, f32)>> {
    let reach = scale.max(1.0) / 2.0;
    let span = |index: usize| {
        let middle = centre + (index as f32 + 0.5 - count as f32 / 2.0) * scale;
        let (from, to) = (middle - reach, middle + reach);
        let share = |pixel: i32| (to.min(pixel as f32 + 1.0) - from.max(pixel as f32)) / (2.0 * reach);
        (from.floor() as i32..to.ceil() as i32)
            .map(|pixel| (pixel.clamp(0, limit as i32 - 1) as u32, share(pixel)))
            .collect()
    };
    (0..count).map(span).collect()
}
