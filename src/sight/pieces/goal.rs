//! Finds the finished picture in another: a file of it, a screenshot of the solved game, or a thumbnail
//! beside the board. The tiles' order is not known, so a box is judged by each tile's best cell in it.

use super::grid::Grid;
use super::sums::{Rgb, Sums, cells, squared_distance, unlikeness};
use crate::sight::Rect;

/// Samples along a tile's side: in the sweep, while a box is fitted, and in the end.
const DETAIL: [usize; 3] = [1, 3, 6];
/// Each size in the sweep is this share of the one before, and each step this share of a cell.
const SHRINK: f32 = 0.9;
const STEP: f32 = 0.34;
/// The smallest box, as a share of the largest that fits: beside the board, and in a picture of the goal.
const SMALLEST_THUMBNAIL: f32 = 0.1;
const SMALLEST_PART: f32 = 0.3;
/// In pixels.
const SMALLEST_CELL: f32 = 8.0;
/// A box whose mean colour is further than this from the tiles' is not looked into.
const MOST_OFF: f32 = 30.0;
/// The boxes kept by their mean colour, by that of their cells, and for fitting.
const BOXES: [usize; 3] = [3000, 200, 10];
const MOST_FITTING_STEPS: usize = 40;
/// Tiles must be this many times nearer to their best cell than to their usual one.
const LEAST_CONTRAST: f32 = 3.2;
/// What a tile gains, in a seam's fit, by being `e` times nearer to a cell than usual.
const WEIGHT: f32 = 4.0;
/// A distance that noise accounts for.
const NOISE: f32 = 3.0;

struct Search<'a> {
    goal: &'a Sums,
    size: [usize; 2],
    /// At each level of detail.
    tiles: [Vec<Vec<Rgb>>; 3],
}

impl Search<'_> {
    /// `distances[tile][place]`.
    fn distances(&self, frame: Rect, detail: usize) -> Vec<Vec<f32>> {
        let places: Vec<Vec<Rgb>> =
            cells(frame, self.size).map(|cell| self.goal.sample(cell, DETAIL[detail])).collect();
        self.tiles[detail]
            .iter()
            .map(|tile| places.iter().map(|place| unlikeness(tile, place)).collect())
            .collect()
    }

    /// From each tile to its best cell and from each cell to its best tile, but for the worst of each,
    /// which is the blank.
    fn misfit(&self, frame: Rect, detail: usize) -> f32 {
        let distances = self.distances(frame, detail);
        let least = |own: &mut dyn Iterator<Item = f32>| own.fold(f32::MAX, f32::min);
        let total = |each: Vec<f32>| each.iter().sum::<f32>() - each.iter().copied().fold(0.0, f32::max);
        total(distances.iter().map(|row| least(&mut row.iter().copied())).collect())
            + total(
                (0..distances.len())
                    .map(|place| least(&mut distances.iter().map(|row| row[place])))
                    .collect(),
            )
    }

    /// Moves the box's sides by ever smaller steps for as long as that helps.
    fn fitted(&self, mut frame: Rect) -> (f32, Rect) {
        let (mut best, mut step) = (self.misfit(frame, 1), STEP / 2.0 * frame.width / self.size[0] as f32);
        for _ in 0..MOST_FITTING_STEPS {
            let Rect { x, y, width, height } = frame;
            let moves = [
                [1.0, 0.0, 0.0, 0.0],
                [0.0, 1.0, 0.0, 0.0],
                [0.0, 0.0, 1.0, 0.0],
                [0.0, 0.0, 0.0, 1.0],
                [1.0, 0.0, -1.0, 0.0],
                [0.0, 1.0, 0.0, -1.0],
            ];
            let moved = |by: f32| {
                moves.map(|own| {
                    Rect::from([x + by * own[0], y + by * own[1], width + by * own[2], height + by * own[3]])
                })
            };
            let near = [moved(step), moved(-step)].concat().into_iter().map(|own| (self.misfit(own, 1), own));
            match near.min_by(|one, other| one.0.total_cmp(&other.0)).filter(|own| own.0 < best) {
                Some(better) => (best, frame) = better,
                None if step < 0.005 * width => break,
                None => step /= 2.0,
            }
        }
        (best, frame)
    }

    /// The boxes of the board's shape whose cells have the tiles' mean colours.
    fn sweep(&self, board: Rect, avoided: Option<Rect>) -> Vec<Rect> {
        let (whole, count) = (self.goal.frame, self.tiles[0].len() as f32);
        let mean: Rgb =
            std::array::from_fn(|own| self.tiles[0].iter().map(|tile| tile[0][own]).sum::<f32>() / count);
        let largest = (whole.width / board.width)
            .min(whole.height / board.height)
            .min(if avoided.is_some() { 1.0 } else { f32::MAX });
        let least = if avoided.is_some() { SMALLEST_THUMBNAIL } else { SMALLEST_PART } * largest;
        let scales = std::iter::successors(Some(largest), |scale| Some(scale * SHRINK));
        let mut found = Vec::new();
        for scale in scales
            .take_while(|&scale| scale > least && scale * board.width > SMALLEST_CELL * self.size[0] as f32)
        {
            let (width, height) = (scale * board.width, scale * board.height);
            let starts = |room: f32, extent: f32, cells: usize| {
                let steps = (room / (STEP * extent / cells as f32)).ceil().max(1.0);
                (0..=steps as usize).map(move |step| room * step as f32 / steps)
            };
            for y in starts(whole.height - height, height, self.size[1]) {
                let frames =
                    starts(whole.width - width, width, self.size[0]).map(|x| Rect { x, y, width, height });
                let is_near = |frame: &Rect| {
                    avoided.is_none_or(|own| !own.overlaps(*frame))
                        && squared_distance(self.goal.mean(*frame), mean) < MOST_OFF.powi(2)
                };
                found.extend(
                    frames
                        .filter(is_near)
                        .map(|frame| (squared_distance(self.goal.mean(frame), mean), frame)),
                );
            }
        }
        let mut found: Vec<Rect> = best_of(found, BOXES[0]);
        for (detail, kept) in [(0, BOXES[1]), (1, BOXES[2])] {
            found =
                best_of(found.into_iter().map(|frame| (self.misfit(frame, detail), frame)).collect(), kept);
        }
        found
    }
}

fn best_of(mut scored: Vec<(f32, Rect)>, count: usize) -> Vec<Rect> {
    scored.sort_by(|one, other| one.0.total_cmp(&other.0));
    scored.into_iter().take(count).map(|(_, frame)| frame).collect()
}

/// What the goal says for each tile in each place, or `None` if it does not show these tiles. `avoided`
/// is the board itself, where the goal is looked for beside it.
pub fn places(
    board: &Sums,
    grid: &Grid,
    tiles: &[Rect],
    goal: &Sums,
    avoided: Option<Rect>,
) -> Option<Vec<Vec<f32>>> {
    let tiles = DETAIL.map(|side| tiles.iter().map(|&tile| board.sample(tile, side)).collect());
    let search = Search { goal, size: grid.size, tiles };
    let mut frames = search.sweep(grid.frame, avoided);
    // A game may stretch the whole picture over its board.
    frames.extend(avoided.is_none().then_some(goal.frame));
    let (_, frame) = frames
        .into_iter()
        .map(|frame| search.fitted(frame))
        .min_by(|one, other| one.0.total_cmp(&other.0))?;
    let gains = |distances: Vec<f32>| -> Vec<f32> {
        let mut sorted = distances.clone();
        sorted.sort_by(f32::total_cmp);
        distances.iter().map(|own| ((sorted[sorted.len() / 2] + NOISE) / (own + NOISE)).ln()).collect()
    };
    let gains: Vec<Vec<f32>> = search.distances(frame, 2).into_iter().map(gains).collect();
    let contrast =
        gains.iter().map(|own| own.iter().copied().fold(0.0, f32::max)).sum::<f32>() / gains.len() as f32;
    let weighted = |own: &Vec<f32>| own.iter().map(|gain| WEIGHT * gain).collect();
    (contrast.exp() > LEAST_CONTRAST).then(|| gains.iter().map(weighted).collect())
}
