//! What the networks say of a board on one grid, as odds and costs. Nothing is decided here.
//!
//! Odds are logarithms, and a cost is minus the logarithm of a chance, so that both add up.

use std::ops::Range;

use image::RgbImage;

use super::grid::{Column, Columns, Grid, MOST_CAPACITY};
use super::rows::collide;
use super::slots::{self, Embedding};
use super::strips::{Slice, Strip};
use crate::sight::Rect;
use crate::sight::measure::{least, logit, median};

/// How much each network counts in what a slot holds. Both see the same pixels, so neither counts in full.
const TRUST_IN_STRIPS: f32 = 0.7;
const TRUST_IN_SLOTS: f32 = 0.4;
/// No one slot's content, and no one likeness, is believed beyond this.
const MOST_COST: f32 = 12.0;
const MOST_LIKENESS: f32 = 14.0;
/// Less of a ball than this share is a cork or a badge.
const LEAST_LIFTED: f32 = 0.4;
/// A ball is in another tube if this much of its middle is.
const BALL_CORE: f32 = 0.3;

/// A box that may be a tube.
pub struct Candidate<'a> {
    pub strip: &'a Strip,
    /// How many units it seems to hold.
    pub length: f32,
    /// Its slots in `Evidence::slots`, from the bottom to one past the likeliest top.
    pub slots: Range<usize>,
    /// The slot of a ball that may hover over it.
    pub lifted: Option<usize>,
}

pub struct Slot {
    pub place: Rect,
    pub tube: usize,
    pub embedding: Embedding,
    pub paint: [u8; 3],
    /// Of calling it empty, filled and hidden. The least is zero.
    pub costs: [f32; 3],
    /// The odds that the tube reaches this high.
    pub in_tube: f32,
}

pub struct Evidence<'a> {
    pub grid: Grid,
    pub tubes: Vec<Candidate<'a>>,
    pub slots: Vec<Slot>,
    /// The usual distance between like slots.
    pub noise: f32,
    /// For each two slots, the odds that they hold the same.
    pub likeness: Vec<Vec<f32>>,
}

impl Slot {
    fn read(picture: &RgbImage, strip: &Strip, tube: usize, place: Rect, is_lifted: bool) -> Self {
        let view = slots::read(picture, place);
        let filled = strip.mean(place, |slice| if is_lifted { slice.lifted } else { slice.filled });
        let hidden = if is_lifted { 0.0 } else { strip.mean(place, |slice| slice.hidden) };
        let in_tube = logit(strip.mean(place, Slice::in_slot));
        // The slot reader knows only slots, and takes a lip or a cork for a unit.
        let trust = if in_tube > 0.0 { TRUST_IN_SLOTS } else { 0.0 };
        let chances = [1.0 - filled - hidden, filled, hidden];
        let costs =
            [0, 1, 2].map(|at| -TRUST_IN_STRIPS * chances[at].max(1e-6).ln() - trust * view.contents[at]);
        let mut slot = Self { place, tube, embedding: view.embedding, paint: view.paint, costs, in_tube };
        slot.set_costs(costs);
        slot
    }

    pub fn set_costs(&mut self, costs: [f32; 3]) {
        let lowest = costs.into_iter().fold(f32::MAX, f32::min);
        self.costs = costs.map(|cost| (cost - lowest).min(MOST_COST));
    }
}

impl<'a> Evidence<'a> {
    /// `said` gives the capacity that the player has given a tube, if any.
    pub fn gather(
        picture: &RgbImage,
        columns: &Columns<'a>,
        grid: Grid,
        said: impl Fn(Rect) -> Option<usize>,
    ) -> Self {
        let (mut tubes, mut slots) = (Vec::new(), Vec::new());
        for (tube, column @ &Column { strip, .. }) in columns.each.iter().enumerate() {
            let (length, scale) = columns.measure(column, grid);
            let count =
                (length.round() as usize + 1).max(said(strip.frame).unwrap_or(0)).min(MOST_CAPACITY + 1);
            let (first, places) = (slots.len(), columns.slots(column, grid.pitch * scale).take(count));
            slots.extend(places.map(|place| Slot::read(picture, strip, tube, place, false)));
            let own = first..slots.len();
            let is_free = |ball: &Rect| {
                let mut others = columns.each.iter().map(|other| other.strip.frame);
                !others.any(|other| other != strip.frame && collide(other, ball.scaled(1.0, BALL_CORE)))
            };
            let ball = lifted_ball(strip, slots[first].place).filter(is_free);
            slots.extend(ball.map(|place| Slot::read(picture, strip, tube, place, true)));
            tubes.push(Candidate { strip, length, lifted: ball.map(|_| own.end), slots: own });
        }
        let noise = noise(&tubes, &slots);
        let row = |own: &Slot| {
            let likeness = |other: &Slot| own.embedding.likeness(&other.embedding, noise);
            slots.iter().map(|other| likeness(other).clamp(-MOST_LIKENESS, MOST_LIKENESS)).collect()
        };
        Self { grid, likeness: slots.iter().map(row).collect(), tubes, slots, noise }
    }

    /// The tube that a point is on, or just beside.
    pub fn tube_at(&self, place: Rect) -> Option<usize> {
        let frame = |&tube: &usize| self.tubes[tube].strip.frame;
        least(0..self.tubes.len(), |tube| frame(tube).distance_to(place))
            .filter(|tube| frame(tube).is_at(place))
    }

    pub fn slot_at(&self, place: Rect) -> Option<usize> {
        let own = |&slot: &usize| self.slots[slot].place;
        // A lifted ball comes last, and is meant rather than the air over its tube.
        let balls = self.tubes.iter().filter_map(|tube| tube.lifted);
        let nearest = least(balls.chain(0..self.slots.len()), |slot| own(slot).distance_to(place));
        nearest.filter(|slot| own(slot).is_at(place))
    }
}

fn lifted_ball(strip: &Strip, slot: Rect) -> Option<Rect> {
    let [top, bottom] = strip.stretch(|slice| slice.lifted)?;
    // The strip may end below the ball's top.
    let y = if top < strip.slices[1].y { bottom - slot.height } else { (top + bottom - slot.height) / 2.0 };
    (bottom - top > LEAST_LIFTED * slot.height).then_some(Rect { y, ..slot })
}

/// As in training: how far the usual slot is from the nearest one in another tube and at another height.
fn noise(tubes: &[Candidate], slots: &[Slot]) -> f32 {
    const IF_ALONE: f32 = 3.0;
    let levels = tubes.iter().flat_map(|tube| slots[tube.slots.clone()].iter().enumerate());
    let inside: Vec<(usize, &Slot)> = levels.filter(|(_, slot)| slot.in_tube > 0.0).collect();
    median(inside.iter().map(|&(level, own)| {
        let others = inside.iter().filter(|other| other.0 != level && other.1.tube != own.tube);
        others.map(|other| own.embedding.distance(&other.1.embedding)).fold(IF_ALONE, f32::min)
    }))
}
