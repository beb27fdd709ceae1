//! The first network: boxes that may be tubes.
//!
//! Each cell on a tube's spine says where that tube's sides and ends are, and cells that agree make a box.

use image::RgbImage;

use super::rows::collide;
use crate::sight::Rect;
use crate::sight::net::{FINDER, Features, resample, sigmoid, with_edges};

/// The width of a tube, in the network's pixels, at which it sees best.
pub const BEST_WIDTH: f32 = 16.0;
const CELL: f32 = 4.0;
/// The network halves its input four times.
const GRAIN: usize = 16;
// As in training: the spine's logit is raised by this, and a reach is ln(pixels / scale + floor).
const SPINE_BIAS: f32 = 2.0;
const REACH_SCALE: f32 = 32.0;
const REACH_FLOOR: f32 = 0.25;
/// No output was trained beyond this.
const MOST_LOGARITHM: f32 = 3.0;

const LEAST_SCORE: f32 = 0.2;
/// Bounds the work on a picture full of stripes.
const MOST_FINDS: usize = 150;
/// A tube for one unit is still this many widths high.
const LEAST_TALLNESS: f32 = 0.5;
/// Votes are for one tube if their middles are within this many widths, and they share this much height.
const SAME_SPINE: f32 = 0.4;
const SAME_HEIGHT: f32 = 0.5;
/// A tube of more than this many widths may be found as two, each of at least so many.
const OUT_OF_SIGHT: f32 = 10.0;
const LEAST_HALF: f32 = 4.0;
/// Cells within about this many pixels of an end know it equally well.
const NEAR_AN_END: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Find {
    pub frame: Rect,
    /// From 0 to 1.
    pub score: f32,
}

struct Vote {
    find: Find,
    y: f32,
}

/// Looks at `region` scaled by about `zoom`. The best finds come first.
pub fn find(picture: &RgbImage, region: Rect, zoom: f32) -> Vec<Find> {
    let [width, height] =
        [region.width, region.height].map(|side| ((side * zoom) as usize).max(1).next_multiple_of(GRAIN));
    let region =
        Rect::around(region.center_x(), region.center_y(), width as f32 / zoom, height as f32 / zoom);
    let cells = run_network(&with_edges(&resample(picture, region, width, height)));
    let mut finds = gather(votes(&cells));
    for Find { frame, .. } in &mut finds {
        *frame =
            [region.x + frame.x / zoom, region.y + frame.y / zoom, frame.width / zoom, frame.height / zoom]
                .into();
    }
    finds
}

fn run_network(input: &Features) -> Features {
    let layers = &*FINDER;
    let fine = layers[1].run(&layers[0].run(input));
    let middle = layers[3].refine(&layers[2].run(&fine));
    let coarse = layers[5..8].iter().fold(layers[4].run(&middle), |coarse, layer| layer.refine(&coarse));
    let middle = layers[9].run(&middle.plus(&layers[8].run(&coarse)));
    layers[12].run(&layers[11].run(&fine.plus(&layers[10].run(&middle))))
}

fn votes(cells: &Features) -> Vec<Vote> {
    let vote = |index: usize| {
        let (column, row) = (index % cells.width, index / cells.width);
        let &[spine, offset, width, up, down, ..] = cells.at(column, row) else { return None };
        let score = Some(sigmoid(spine - SPINE_BIAS)).filter(|&score| score > LEAST_SCORE)?;
        let (x, y) = ((column as f32 + 0.5) * CELL, (row as f32 + 0.5) * CELL);
        let width = BEST_WIDTH * width.clamp(-MOST_LOGARITHM, MOST_LOGARITHM).exp();
        let [up, down] =
            [up, down].map(|reach| (REACH_SCALE * (reach.min(MOST_LOGARITHM).exp() - REACH_FLOOR)).max(1.0));
        let frame = Rect { x: x + (offset - 1.0) * width / 2.0, y: y - up, width, height: up + down };
        Some(Vote { find: Find { frame, score }, y })
    };
    (0..cells.width * cells.height).filter_map(vote).collect()
}

fn gather(mut votes: Vec<Vote>) -> Vec<Find> {
    votes.sort_by(|a, b| b.find.score.total_cmp(&a.find.score));
    let mut finds: Vec<Find> = Vec::new();
    while !votes.is_empty() && finds.len() < MOST_FINDS {
        let leader = votes[0].find.frame;
        let (agreeing, others): (Vec<_>, _) = votes.into_iter().partition(|vote| {
            let frame = vote.find.frame;
            (frame.center_x() - leader.center_x()).abs() < SAME_SPINE * leader.width
                && frame.shared_height(leader) > SAME_HEIGHT * frame.height.min(leader.height)
        });
        votes = others;
        finds.push(average(&agreeing));
    }
    finds.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut kept: Vec<Find> = Vec::new();
    for find in finds
        .into_iter()
        .filter(|find| find.score > LEAST_SCORE && find.frame.height > LEAST_TALLNESS * find.frame.width)
    {
        if let Some(other) = kept.iter_mut().find(|other| are_halves(other.frame, find.frame)) {
            let whole = Rect::enclosing([other.frame, find.frame]);
            other.frame = Rect { y: whole.y, height: whole.height, ..other.frame };
        } else if !kept.iter().any(|other| collide(other.frame, find.frame)) {
            kept.push(find);
        }
    }
    kept
}

/// The network sees only so far, and finds each end of a very tall tube on its own. Two tubes never overlap.
fn are_halves(a: Rect, b: Rect) -> bool {
    (a.center_x() - b.center_x()).abs() < SAME_SPINE * a.width
        && a.shared_height(b) > 0.0
        && a.height.min(b.height) > LEAST_HALF * a.width
        && Rect::enclosing([a, b]).height > OUT_OF_SIGHT * a.width
}

/// A cell knows the end that is near it best.
fn average(votes: &[Vote]) -> Find {
    let mean = |term: fn(Rect, f32) -> (f32, f32)| {
        let (sum, total) = votes.iter().fold((0.0, 0.0), |(sum, total), vote| {
            let (value, distance) = term(vote.find.frame, vote.y);
            let weight = vote.find.score / (distance + NEAR_AN_END).powi(2);
            (sum + value * weight, total + weight)
        });
        sum / total
    };
    let (x, width) = (mean(|frame, _| (frame.x, 0.0)), mean(|frame, _| (frame.width, 0.0)));
    let top = mean(|frame, y| (frame.y, y - frame.y));
    let height = (mean(|frame, y| (frame.bottom(), frame.bottom() - y)) - top).max(1.0);
    let spine_cells = (width / 2.0).max(CELL) * height / (CELL * CELL);
    let support = votes.iter().map(|vote| vote.find.score).sum::<f32>() / spine_cells;
    Find { frame: Rect { x, y: top, width, height }, score: support.min(votes[0].find.score) }
}
