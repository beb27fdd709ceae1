//! The third network: for each slot, a point that lies near those of like slots whatever the gloss,
//! the shade or the camera.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use crate::sight::Rect;
use crate::sight::net::{Features, SLOTS, resample, with_edges};

// As in training: a patch has this side, and shows so many slots across and down.
const SIDE: usize = 24;
const SPAN: [f32; 2] = [1.4, 1.6];
const AXES: usize = 10;
/// Added to a squared distance, so that equal slots are not infinitely alike.
const GRAIN: f32 = 0.01;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Embedding {
    point: [f32; AXES],
    /// How far like slots may lie, and how sharp that limit is, as logarithms.
    reach: f32,
    sharpness: f32,
    /// How much further they may lie in a noisy picture.
    slack: f32,
}

pub struct SlotView {
    pub embedding: Embedding,
    pub paint: [u8; 3],
    /// The log chances that it is empty, filled and hidden, but for a constant.
    pub contents: [f32; 3],
}

impl Embedding {
    /// The logarithm of the squared distance.
    pub fn distance(&self, other: &Self) -> f32 {
        (self.point.iter().zip(other.point).map(|(own, other)| (own - other).powi(2)).sum::<f32>() + GRAIN)
            .ln()
    }

    /// The log odds that two slots hold the same. `noise` is the picture's usual distance between like slots.
    pub fn likeness(&self, other: &Self, noise: f32) -> f32 {
        let reach = self.reach + other.reach + (self.slack + other.slack) * noise;
        (self.sharpness + other.sharpness) * (reach - self.distance(other))
    }

    /// With no more digits than matter, for storing.
    pub fn rounded(self) -> Self {
        let round = |value: f32| (value * 100.0).round() / 100.0;
        let [reach, sharpness, slack] = [self.reach, self.sharpness, self.slack].map(round);
        Self { point: self.point.map(round), reach, sharpness, slack }
    }
}

pub fn read(picture: &RgbImage, slot: Rect) -> SlotView {
    // A slot that is longer than it is wide may be mostly air, as between birds on a branch.
    let shown = Rect::around(slot.center_x(), slot.center_y(), slot.width, slot.height.min(slot.width));
    let (layers, patch) = (&*SLOTS, resample(picture, shown.scaled(SPAN[0], SPAN[1]), SIDE, SIDE));
    let paint = middle_paint(&patch);
    let centered = paint.map(|value| value * 2.0 - 1.0);
    let features = layers[2].refine(&layers[1].run(&layers[0].run(&with_edges(&patch))));
    let mut features = layers[4].run(&layers[3].run(&features));
    features.values.extend(centered);
    features.depth += centered.len();
    let output = layers[6].run(&layers[5].run(&features)).values;
    // As in training: the network corrects the paint, and the other outputs are scaled so.
    let embedding = Embedding {
        point: std::array::from_fn(|axis| output[axis] + 3.0 * centered.get(axis).unwrap_or(&0.0)),
        reach: output[AXES],
        sharpness: (0.3 + output[AXES + 1]).clamp(-2.0, 2.0).exp(),
        slack: 0.15 + 0.1 * output[AXES + 2],
    };
    SlotView { embedding, paint: paint.map(to_byte), contents: [3, 4, 5].map(|at| 2.0 * output[AXES + at]) }
}

/// The colour of a place, without its glints and icons.
pub fn paint(picture: &RgbImage, place: Rect) -> [u8; 3] {
    middle_paint(&resample(picture, place.scaled(2.0, 2.5), SIDE, SIDE)).map(to_byte)
}

fn middle_paint(patch: &Features) -> [f32; 3] {
    [0, 1, 2].map(|channel| {
        let mut values: Vec<f32> =
            (8..16).flat_map(|y| (7..17).map(move |x| patch.at(x, y)[channel])).collect();
        let middle = (values.len() - 1) / 2;
        *values.select_nth_unstable_by(middle, f32::total_cmp).1
    })
}

fn to_byte(share: f32) -> u8 {
    (share * 255.0).round() as u8
}
