//! How one game looks, as a few numbers: kept from a board that the player has checked, and evidence
//! about that game's later boards.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use super::color::Lab;
use super::decoder::Content;
use super::evidence::{Evidence, Slot};
use super::grid::Columns;
use super::reading::{TubeReading, USUAL_SPARE_TUBES};
use super::slots::{self, Embedding};
use crate::sight::measure::{are_alike, least, median};
use crate::sight::{Mark, Rect};
use crate::tubes::Rules;

/// A look holds the slot reader's numbers, so this rises when that network is trained again.
pub const VERSION: u32 = 1;
/// A slot this like an example of its own kind adds nothing to keep.
const WELL_KNOWN: f32 = 7.0;
const MOST_EXAMPLES: usize = 96;
const MOST_MARKS: usize = 12;

// What it takes for a picture to be of this game.
const SAME_GROUND: f32 = 14.0;
const SAME_SHAPE: f32 = 1.12;
const SAME_PAINT: f32 = 6.0;
/// This share of the game's colours is in the picture, or of the picture's units is of the game's colours.
const SAME_COLORS: f32 = 0.6;

/// The most that a look adds to the odds of a slot's content, or of two slots being alike.
const MOST_WEIGHT: f32 = 6.0;
/// Marks are one if they are within this many widths in height, this colour distance and these odds.
const SAME_MARK: [f32; 3] = [0.4, 25.0, 2.0];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameLook"))]
pub struct Look {
    pub version: u32,
    /// The backdrop beside the tubes.
    pub ground: [u8; 3],
    pub colors: Vec<[u8; 3]>,
    /// Of the usual tube.
    pub capacity: usize,
    pub rules: Rules,
    /// The usual tube's height and a unit's, in tube widths.
    pub shape: [f32; 2],
    /// What to add to the odds of every box, so that this game's tubes pass and its locked ones do not.
    pub lean: f32,
    /// The same for the odds that a tube is covered.
    pub cover_lean: f32,
    /// How many of its slots were empty.
    pub room: usize,
    #[cfg_attr(test, ts(type = "object[]"))]
    pub examples: Vec<Example>,
    #[cfg_attr(test, ts(type = "object[]"))]
    pub marks: Vec<MarkLook>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Example {
    content: Content,
    paint: [u8; 3],
    #[serde(flatten)]
    embedding: Embedding,
}

/// Something on a tube, and what the player took it for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct MarkLook {
    pub mark: Mark,
    /// How plain it was to the network.
    pub odds: f32,
    /// Over the tube's foot, in widths.
    pub height: f32,
    pub paint: [u8; 3],
}

/// The backdrop beside a board's tubes.
pub fn ground(picture: &RgbImage, columns: &Columns) -> [u8; 3] {
    let beside =
        |frame: Rect| Rect::around(frame.x - 0.15 * frame.width, frame.center_y(), 1.0, frame.height);
    let paints: Vec<_> =
        columns.each.iter().map(|column| slots::paint(picture, beside(column.strip.frame))).collect();
    median_paint(&paints)
}

pub fn median_paint(paints: &[[u8; 3]]) -> [u8; 3] {
    [0, 1, 2].map(|at| median(paints.iter().map(|paint| f32::from(paint[at]))) as u8)
}

fn apart(one: [u8; 3], other: [u8; 3]) -> f32 {
    Lab::from(one).distance(other.into())
}

impl Look {
    /// Whether the usual tube is as high as this game's, so that it holds as many units.
    pub fn has_height_of(&self, columns: &Columns) -> bool {
        (columns.height / columns.width - self.shape[0]).abs() < self.shape[1] / 2.0
    }

    /// Whether a board whose counts fit has all the room that this game gives, so that no tube can be missing.
    pub fn would_deal(&self, reading: &TubeReading) -> bool {
        !reading.has_hidden()
            && reading.capacity() == self.capacity
            && reading.room() >= self.room.min(USUAL_SPARE_TUBES * self.capacity)
    }

    /// What can be told before the slots are read.
    pub fn may_be(&self, ground: [u8; 3]) -> bool {
        self.version == VERSION
            && self.examples.len() <= MOST_EXAMPLES
            && apart(self.ground, ground) < SAME_GROUND
    }

    /// How much of the picture's colours it has, or the picture of its, if that makes the picture one of this game.
    pub fn fit(&self, evidence: &Evidence, columns: &Columns) -> Option<f32> {
        let units = || {
            evidence
                .slots
                .iter()
                .filter(|slot| slot.costs[1] < slot.costs[2] && slot.costs[1] < slot.costs[0])
        };
        let color_of = |slot: &Slot| {
            let is_twin = |own: &&Example| {
                own.embedding.likeness(&slot.embedding, evidence.noise) > 0.0
                    && apart(own.paint, slot.paint) < SAME_PAINT
            };
            self.examples.iter().filter(is_twin).find_map(|own| match own.content {
                Content::Color(color) => Some(color),
                Content::Empty | Content::Hidden => None,
            })
        };
        let known: Vec<usize> = units().filter_map(color_of).collect();
        let found = (0..self.colors.len()).filter(|color| known.contains(color)).count();
        let share = (known.len() as f32 / units().count().max(1) as f32)
            .max(found as f32 / self.colors.len().max(1) as f32);
        let is_shaped_so = self.has_height_of(columns)
            || are_alike(evidence.grid.pitch / columns.width, self.shape[1], SAME_SHAPE);
        (is_shaped_so && share >= SAME_COLORS).then_some(share)
    }

    /// What a slot is most like, and the odds of that against anything else.
    fn recognise(&self, slot: &Slot, noise: f32) -> Option<(Content, f32)> {
        let likeness = |own: &&Example| own.embedding.likeness(&slot.embedding, noise);
        let best = least(self.examples.iter(), |own| -likeness(own))?;
        let next = self
            .examples
            .iter()
            .filter(|own| own.content != best.content)
            .map(|own| likeness(&own))
            .fold(0.0, f32::max);
        Some((best.content, (likeness(&best) - next).min(MOST_WEIGHT))).filter(|known| known.1 > 0.0)
    }

    /// Adds what it knows to the evidence.
    pub fn inform(&self, evidence: &mut Evidence) {
        let known: Vec<_> = evidence.slots.iter().map(|slot| self.recognise(slot, evidence.noise)).collect();
        for (at, own) in known.iter().enumerate() {
            let Some((content, weight)) = *own else { continue };
            let slot = &mut evidence.slots[at];
            if slot.in_tube > 0.0 {
                let costs = std::array::from_fn(|kind| {
                    slot.costs[kind] + if kind == content.kind() { 0.0 } else { 2.0 * weight }
                });
                slot.set_costs(costs);
            }
            for (likeness, other) in evidence.likeness[at].iter_mut().zip(&known) {
                *likeness += other
                    .map_or(0.0, |other| weight.min(other.1) * if other.0 == content { 1.0 } else { -1.0 });
            }
        }
    }

    /// What the player took a mark like this one for.
    pub fn name_of(&self, seen: &MarkLook) -> Option<Mark> {
        let is_like = |own: &&MarkLook| {
            (own.height - seen.height).abs() < SAME_MARK[0]
                && if own.mark == Mark::None {
                    seen.odds < own.odds + SAME_MARK[2]
                } else {
                    seen.odds > own.odds.clamp(SAME_MARK[2] / 2.0, SAME_MARK[2]) - SAME_MARK[2]
                }
        };
        let mut names = self.marks.iter().filter(is_like).map(|own| own.mark);
        // A key may hang on any unit.
        let is_key = |own: &MarkLook| own.mark == Mark::Key && seen.odds > 0.0;
        let Some(first) = names.next() else { return self.marks.iter().any(is_key).then_some(Mark::Key) };
        names.all(|name| name == first).then_some(first)
    }

    /// Whether a mark has the paint that this game's ice or clay had. Other marks have any colour.
    pub fn has_paint_of(&self, mark: Mark, seen: &MarkLook) -> bool {
        let is_like = |own: &MarkLook| own.mark == mark && apart(own.paint, seen.paint) < SAME_MARK[1];
        !matches!(mark, Mark::Ice | Mark::Clay) || self.marks.iter().any(is_like)
    }

    pub fn add_mark(&mut self, seen: MarkLook) {
        if self.marks.len() < MOST_MARKS
            && !(self.name_of(&seen) == Some(seen.mark) && self.has_paint_of(seen.mark, &seen))
        {
            self.marks.push(seen);
        }
    }

    pub fn add_slot(&mut self, content: Content, slot: &Slot, noise: f32) {
        self.add(Example { content, paint: slot.paint, embedding: slot.embedding.rounded() }, noise);
    }

    fn add(&mut self, new: Example, noise: f32) {
        let is_like = |own: &Example| {
            own.content == new.content && own.embedding.likeness(&new.embedding, noise) > WELL_KNOWN
        };
        if self.examples.len() < MOST_EXAMPLES && !self.examples.iter().any(is_like) {
            self.examples.push(new);
        }
    }

    /// Takes over the marks and the colours that an earlier look of the game has, and this board lacks.
    /// Where the two disagree, the newer lesson stands.
    pub fn inherit(&mut self, earlier: &Self, noise: f32) {
        let own = self.examples.clone();
        for (color, &paint) in earlier.colors.iter().enumerate() {
            let examples = || earlier.examples.iter().filter(|old| old.content == Content::Color(color));
            if !examples()
                .any(|old| own.iter().any(|new| new.embedding.likeness(&old.embedding, noise) > 0.0))
            {
                let content = Content::Color(self.colors.len());
                self.colors.extend((self.examples.len() < MOST_EXAMPLES).then_some(paint));
                examples().for_each(|&old| self.add(Example { content, ..old }, noise));
            }
        }
        if self.cover_lean == 0.0 {
            self.cover_lean = earlier.cover_lean.max(0.0);
        }
        for old in &earlier.marks {
            if self.name_of(old).is_none() {
                self.add_mark(*old);
            }
        }
    }
}
