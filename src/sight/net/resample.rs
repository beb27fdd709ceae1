//! Part of a picture at another size, and as a network's input.

use image::RgbImage;
use wide::f32x4;

use super::Features;
use crate::sight::Rect;

/// As in training: the slope, in shares of black to white, that counts as half an edge.
const HALF_EDGE: f32 = 0.06;

/// Red, green and blue from 0 to 1, by a triangle filter. Past the picture's edge its last pixels repeat.
pub fn resample(picture: &RgbImage, region: Rect, width: usize, height: usize) -> Features {
    let columns = taps(region.x, region.width, width, picture.width());
    let left = columns[0].0;
    let right = columns.iter().map(|(first, weights)| first + weights.len()).max().unwrap_or(left);
    // A pixel is summed as four lanes, the last of which is the next pixel's red.
    let mut line = vec![0.0; (right - left) * 3 + 1];
    let mut output = Features::zeros(width, height, 3);
    let rows = taps(region.y, region.height, height, picture.height());
    for ((top, weights), output) in rows.into_iter().zip(output.values.chunks_exact_mut(3 * width)) {
        line.fill(0.0);
        for (row, weight) in (top..).zip(weights) {
            let (source, weight) =
                (&picture.as_raw()[(row * picture.width() as usize + left) * 3..], weight / 255.0);
            for (sum, &value) in line.iter_mut().zip(source) {
                *sum += f32::from(value) * weight;
            }
        }
        for ((first, weights), output) in columns.iter().zip(output.as_chunks_mut().0) {
            let pixel = |at: usize| f32x4::from(line[(at - left) * 3..].as_chunks::<4>().0[0]);
            let sum = (*first..).zip(weights).fold(f32x4::ZERO, |sum, (at, &own)| sum + pixel(at) * own);
            let [red, green, blue, _] = sum.to_array();
            *output = [red, green, blue];
        }
    }
    output
}

/// For each output position, the first source pixel that counts and the weights from there on.
fn taps(start: f32, length: f32, outputs: usize, limit: u32) -> Vec<(usize, Vec<f32>)> {
    let step = length / outputs as f32;
    let reach = step.max(1.0);
    let tap = |output: usize| {
        let center = (start + (output as f32 + 0.5) * step - 0.5).max(0.0).min(limit as f32 - 1.0);
        let last = ((center + reach) as usize).min(limit as usize - 1);
        let first = ((center - reach).ceil() as usize).min(last);
        let weights: Vec<f32> =
            (first..=last).map(|at| (1.0 - (at as f32 - center).abs() / reach).max(f32::EPSILON)).collect();
        let total: f32 = weights.iter().sum();
        (first, weights.into_iter().map(|weight| weight / total).collect())
    };
    (0..outputs).map(tap).collect()
}

/// Centres the colours on zero, and adds a channel in which faint glass is nearly as plain as a bold outline.
pub fn with_edges(rgb: &Features) -> Features {
    let mut output = Features::zeros(rgb.width, rgb.height, 4);
    let row = |y: usize| &rgb.values.as_chunks::<3>().0[y.min(rgb.height - 1) * rgb.width..][..rgb.width];
    for (y, output) in output.values.as_chunks_mut().0.chunks_exact_mut(rgb.width).enumerate() {
        let (above, own, below) = (row(y.saturating_sub(1)), row(y), row(y + 1));
        for (x, output) in output.iter_mut().enumerate() {
            let (left, right) = (own[x.saturating_sub(1)], own[(x + 1).min(rgb.width - 1)]);
            let slope = |at: usize| (right[at] - left[at]).abs() + (below[x][at] - above[x][at]).abs();
            let (slope, [red, green, blue]) = (slope(0).max(slope(1)).max(slope(2)), own[x]);
            *output =
                [red * 2.0 - 1.0, green * 2.0 - 1.0, blue * 2.0 - 1.0, 2.0 * slope / (slope + HALF_EDGE)];
        }
    }
    output
}
