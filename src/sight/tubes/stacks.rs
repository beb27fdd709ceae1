//! From the rows of each strip to slots and units: all of a board's units are equally high.

use super::finder::collide;
use super::median;
use super::strips::{Row, Strip, span};
use crate::sight::Rect;

const MOST_CAPACITY: usize = 16;
/// Below this, the network saw no clear unit height.
const LEAST_AGREEMENT: f32 = 0.5;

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
    /// The chance that this is a tube in play.
    pub real: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub place: Rect,
    /// The chance that a unit here is a hidden one.
    pub hidden: f32,
}

pub fn stacks(strips: &[Strip]) -> Option<Vec<Stack>> {
    let columns: Vec<Column> = strips.iter().filter_map(Column::new).collect();
    let unit_width = median(strips.iter().map(|strip| strip.unit_width / strip.frame.width));
    let usual_length = median(columns.iter().map(Column::length));
    let usual_height = median(strips.iter().map(|strip| strip.frame.height));
    let usual: Vec<&Column> =
        columns.iter().filter(|column| (column.length() / usual_length - 1.0).abs() < 0.1).collect();
    let agreement = |count: usize| {
        usual.iter().map(|column| column.agreement(count)).sum::<f32>() / usual.len().max(1) as f32
    };
    let (usual_capacity, agreement) =
        (1..=MOST_CAPACITY).map(|count| (count, agreement(count))).max_by(|a, b| a.1.total_cmp(&b.1))?;
    // The bottom unit may be taller than the rest, so steps between centres are the finer measure.
    let rough = usual_length / usual_capacity as f32;
    let steps = columns.iter().flat_map(|column| column.centers.windows(2).map(|pair| pair[1] - pair[0]));
    let steps: Vec<f32> = steps.filter(|step| (step / rough - 1.0).abs() < 0.25).chain([rough]).collect();
    let pitch = steps.iter().sum::<f32>() / steps.len() as f32;
    let stack = |column: &Column| {
        // Both the slots and the glass say how many units longer than usual a tube is.
        let by_slots = (column.length() - usual_length) / pitch;
        let by_glass = (column.strip.frame.height - usual_height) / pitch;
        let longer = 0.3 * by_slots + 0.7 * by_glass;
        let extra = if longer.abs() < 0.55 || by_slots.abs() < 0.3 { 0.0 } else { longer.round() };
        let capacity = usual_capacity.saturating_add_signed(extra as isize).clamp(1, MOST_CAPACITY);
        let is_sure =
            agreement > LEAST_AGREEMENT && (by_slots - extra).abs() < 0.7 && (by_glass - extra).abs() < 0.6;
        let places = column.slots(capacity, pitch, unit_width * column.strip.frame.width);
        // An odd size is also what a stray box has.
        let is_sure = is_sure && columns.len() == strips.len() && (extra == 0.0 || column.strip.real > 0.95);
        let mut stack = column.fill(&places, is_sure);
        let is_in_a_tube = |ball: &Rect| {
            strips
                .iter()
                .any(|other| other.frame != stack.frame && collide(other.frame, ball.scaled(1.0, 0.3)))
        };
        stack.lifted = stack.lifted.filter(|ball| !is_in_a_tube(ball));
        stack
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

    fn length(&self) -> f32 {
        self.bottom - self.top
    }

    /// How well the phase follows this many equal units: 1 at best.
    fn agreement(&self, count: usize) -> f32 {
        let inside = self.strip.rows.iter().filter(|row| (self.top..self.bottom).contains(&row.y));
        let along = |row: &Row| {
            let (sin, cos) =
                (((row.y - self.top) / self.length() * count as f32 - 0.5) * std::f32::consts::TAU).sin_cos();
            row.phase[0] * cos + row.phase[1] * sin
        };
        inside.map(along).sum::<f32>() * self.strip.row_height / self.length()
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
            real: self.strip.real,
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
