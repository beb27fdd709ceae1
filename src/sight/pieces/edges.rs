//! How well one tile's edge continues another's.
//!
//! A fit is the log of how much likelier the one edge's colours are beside the other than anywhere in the
//! puzzle. So two edges of a common backdrop say little, and a line that runs on across them says much.

use super::sums::{Rgb, Sums, cells, squared_distance};
use crate::sight::Rect;

/// Samples along an edge.
const LENGTH: usize = 32;
/// A sample's depth, as a share of its tile.
const DEPTH: f32 = 1.0 / 64.0;
/// How far colours stray across a seam: at least this, and more by these shares of their change
/// towards the edge and along it.
const NOISE: f32 = 3.5;
const STRAY: [f32; 2] = [0.5, 0.15];
/// The share of a colour's change towards the edge that goes on across it.
const SLOPE: f32 = 0.3;
/// A sample weighs this much on a plain stretch, and half a point more where the colour changes by that.
const PLAIN_WEIGHT: f32 = 0.5;
const TELLING_CHANGE: f32 = 20.0;
/// A colour may continue one sample to the side, at these odds.
const SIDEWAYS: f32 = 0.25;
/// The share of samples that nothing continues even on a true seam.
const BREAKS: f32 = 0.08;
/// Every so many samples stand for the colours of the whole puzzle.
const THINNING: usize = 7;

#[derive(Clone, Copy)]
struct Sample {
    color: Rgb,
    /// The colour that should lie across the seam, and the inverse of how far it may stray.
    beyond: Rgb,
    sharpness: f32,
}

impl Sample {
    /// A density with heavy tails.
    fn odds(&self, color: Rgb) -> f32 {
        let spread = 1.0 + squared_distance(self.beyond, color) * self.sharpness.powi(2);
        self.sharpness.powi(3) / spread.powi(2)
    }
}

/// The box, moved as little as it takes.
fn inside(rect: Rect, frame: Rect) -> Rect {
    Rect {
        x: rect.x.min(frame.right() - rect.width).max(frame.x),
        y: rect.y.min(frame.bottom() - rect.height).max(frame.y),
        ..rect
    }
}

struct Edge {
    samples: Vec<Sample>,
    /// The odds of each sample's colour beside any edge.
    usual: Vec<f32>,
    /// Along a plain stretch, one sample says all that the others do.
    weights: Vec<f32>,
}

impl Edge {
    fn new(sums: &Sums, tile: Rect, visible: Rect, axis: usize, is_far: bool) -> Self {
        let shown = tile.within(visible).unwrap_or(tile);
        let [start, extent] = if axis == 0 { [shown.x, shown.width] } else { [shown.y, shown.height] };
        let depth = (extent * DEPTH).round().max(1.0);
        let strip = |layer: f32| -> Vec<Rgb> {
            let at = if is_far { start + extent - depth * (layer + 1.0) } else { start + depth * layer };
            let (strip, size) = match axis {
                0 => (Rect { x: at, width: depth, ..tile }, [1, LENGTH]),
                _ => (Rect { y: at, height: depth, ..tile }, [LENGTH, 1]),
            };
            cells(strip, size).map(|cell| sums.mean(inside(cell, visible))).collect()
        };
        let (outer, inner) = (strip(0.0), strip(1.0));
        let sample = |index: usize| {
            let (color, behind) = (outer[index], inner[index]);
            let along =
                squared_distance(outer[index.saturating_sub(1)], outer[(index + 1).min(LENGTH - 1)]).sqrt();
            let stray = NOISE + STRAY[0] * squared_distance(color, behind).sqrt() + STRAY[1] * along;
            let beyond = std::array::from_fn(|own| color[own] + SLOPE * (color[own] - behind[own]));
            Sample { color, beyond, sharpness: stray.recip() }
        };
        let weight = |index: usize| {
            let change =
                squared_distance(outer[index.saturating_sub(2)], outer[(index + 2).min(LENGTH - 1)]).sqrt();
            PLAIN_WEIGHT + change / (change + TELLING_CHANGE)
        };
        Self {
            weights: (0..LENGTH).map(weight).collect(),
            samples: (0..LENGTH).map(sample).collect(),
            usual: Vec::new(),
        }
    }

    fn fit_beside(&self, other: &Self) -> f32 {
        let of_sample = |index: usize| {
            let odds = |own: usize| other.samples[own.min(LENGTH - 1)].odds(self.samples[index].color);
            let beside = (odds(index) + SIDEWAYS * (odds(index.saturating_sub(1)) + odds(index + 1)))
                / (1.0 + 2.0 * SIDEWAYS);
            (BREAKS + (1.0 - BREAKS) * beside / self.usual[index]).ln() * self.weights[index]
        };
        (0..LENGTH).map(of_sample).sum::<f32>() / LENGTH as f32
    }
}

/// For each axis, the fit of every tile before every other: `fits[axis][first][second]`.
pub fn fits(sums: &Sums, tiles: &[Rect], visible: Rect) -> [Vec<Vec<f32>>; 2] {
    let sides = [(0, true), (0, false), (1, true), (1, false)];
    let mut edges = sides.map(|(axis, is_far)| {
        tiles.iter().map(|&tile| Edge::new(sums, tile, visible, axis, is_far)).collect::<Vec<_>>()
    });
    let all: Vec<Sample> =
        edges.iter().flatten().flat_map(|edge| edge.samples.iter().copied()).step_by(THINNING).collect();
    for edge in edges.iter_mut().flatten() {
        let usual =
            |own: &Sample| all.iter().map(|other| other.odds(own.color)).sum::<f32>() / all.len() as f32;
        edge.usual = edge.samples.iter().map(usual).collect();
    }
    [0, 2].map(|far| {
        let fit = |first: &Edge, second: &Edge| (first.fit_beside(second) + second.fit_beside(first)) / 2.0;
        edges[far]
            .iter()
            .map(|first| edges[far + 1].iter().map(|second| fit(first, second)).collect())
            .collect()
    })
}
