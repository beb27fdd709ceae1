//! From the rows of each strip to slots and units: all of a board's units are equally high.

use super::median;
use super::strips::{Row, Strip, span};
use crate::sight::Rect;

const MOST_CAPACITY: f32 = 24.0;

/// A tube as the network saw it, before the counts have their say.
#[derive(Clone, Debug)]
pub struct Stack {
    pub frame: Rect,
    /// Bottom to top.
    pub slots: Vec<Slot>,
    /// How many slots are taken, and the chance of that.
    pub taken: usize,
    pub chance: f32,
    /// The next likeliest number of slots taken.
    pub runner_up: usize,
    /// A ball that hovers over the tube.
    pub lifted: Option<Rect>,
    pub is_capacity_sure: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub place: Rect,
    /// The chance that a unit here is a hidden one.
    pub hidden: f32,
}

pub fn stacks(strips: &[Strip]) -> Option<Vec<Stack>> {
    let columns: Vec<Column> = strips.iter().filter_map(Column::new).collect();
    let steps = columns.iter().flat_map(|column| column.centers.windows(2).map(|pair| pair[1] - pair[0]));
    let pitch = Some(median(steps)).filter(|&pitch| pitch > 0.0)?;
    let unit_width = median(strips.iter().map(|strip| strip.unit_width / strip.frame.width));
    let usual_length = median(columns.iter().map(|column| column.bottom - column.top));
    let usual_height = median(strips.iter().map(|strip| strip.frame.height));
    let usual_capacity = (usual_length / pitch - 0.07).round();
    let stack = |column: &Column| {
        // Both the slots and the glass say how many units longer than usual a tube is.
        let by_slots = (column.bottom - column.top - usual_length) / pitch;
        let longer = (by_slots + (column.strip.frame.height - usual_height) / pitch) / 2.0;
        let extra = if longer.abs() < 0.6 { 0.0 } else { longer.round() };
        let capacity = (usual_capacity + extra).clamp(1.0, MOST_CAPACITY) as usize;
        let places = column.slots(capacity, pitch, unit_width * column.strip.frame.width);
        column.fill(&places, (longer - extra).abs() < 0.42 && columns.len() == strips.len())
    };
    Some(columns.iter().map(stack).collect())
}

/// The part of a strip that has slots.
struct Column<'a> {
    strip: &'a Strip,
    top: f32,
    bottom: f32,
    /// Where the phase passes zero, top to bottom.
    centers: Vec<f32>,
}

impl<'a> Column<'a> {
    fn new(strip: &'a Strip) -> Option<Self> {
        let chances: Vec<f32> = strip.rows.iter().map(Row::in_slot).collect();
        let [top, bottom] = span(&chances)?.map(|row| strip.rows[0].y + (row - 0.5) * strip.row_height);
        let crossing = |pair: &[Row]| {
            let ([cos, sin], [next_cos, next_sin]) = (pair[0].phase, pair[1].phase);
            (sin < 0.0 && next_sin >= 0.0 && cos + next_cos > 0.3)
                .then(|| pair[0].y + strip.row_height * sin / (sin - next_sin))
        };
        let centers =
            strip.rows.windows(2).filter_map(crossing).filter(|y| (top..bottom).contains(y)).collect();
        Some(Self { strip, top, bottom, centers })
    }

    fn slots(&self, capacity: usize, pitch: f32, width: f32) -> Vec<Rect> {
        let mut y = self.bottom + pitch / 2.0;
        let slot = |_| {
            y -= pitch;
            y = self.centers.iter().copied().find(|center| (center - y).abs() < 0.3 * pitch).unwrap_or(y);
            Rect::around(self.strip.frame.center_x(), y, width, pitch)
        };
        (0..capacity).map(slot).collect()
    }

    /// Units rest on each other, so one number says which slots are taken.
    fn fill(&self, slots: &[Rect], is_capacity_sure: bool) -> Stack {
        let taken: Vec<f32> = slots
            .iter()
            .map(|&slot| self.mean(slot, |row| row.filled + row.hidden).clamp(0.001, 0.999))
            .collect();
        let likelihood = |count: usize| -> f32 {
            taken
                .iter()
                .enumerate()
                .map(|(level, &chance)| if level < count { chance } else { 1.0 - chance })
                .product()
        };
        let mut counts: Vec<usize> = (0..=slots.len()).collect();
        counts.sort_by(|&a, &b| likelihood(b).total_cmp(&likelihood(a)));
        let slot = |(&place, taken): (&Rect, &f32)| Slot {
            place,
            hidden: self.mean(place, |row| row.hidden) / taken,
        };
        Stack {
            frame: self.strip.frame,
            slots: slots.iter().zip(&taken).map(slot).collect(),
            taken: counts[0],
            chance: likelihood(counts[0]) / (0..=slots.len()).map(likelihood).sum::<f32>(),
            runner_up: counts[1],
            lifted: self.lifted(slots[0]).filter(|_| counts[0] < slots.len()),
            is_capacity_sure,
        }
    }

    fn lifted(&self, slot: Rect) -> Option<Rect> {
        let chances: Vec<f32> = self.strip.rows.iter().map(|row| row.lifted).collect();
        let [top, bottom] =
            span(&chances)?.map(|row| self.strip.rows[0].y + (row - 0.5) * self.strip.row_height);
        // The strip may end below the ball's top.
        let y = if top < self.strip.rows[1].y {
            bottom - slot.height
        } else {
            (top + bottom - slot.height) / 2.0
        };
        (bottom - top > 0.4 * slot.height).then_some(Rect { y, ..slot })
    }

    fn mean(&self, slot: Rect, chance: fn(&Row) -> f32) -> f32 {
        let weight = |row: &Row| {
            (1.0 - (row.y - slot.center_y()).abs() / (0.4 * slot.height).max(self.strip.row_height)).max(0.0)
        };
        let rows = self.strip.rows.iter();
        rows.clone().map(|row| weight(row) * chance(row)).sum::<f32>()
            / rows.map(weight).sum::<f32>().max(1e-6)
    }
}
