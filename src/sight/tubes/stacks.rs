//! From strips to slots and units: all of a board's units are equally high.

use super::column::{Column, Fill, Slot};
use super::rows::{are_side_by_side, collide};
use super::sign::Sign;
use super::strips::Strip;
use crate::sight::measure::{are_alike, mean, median};
use crate::sight::{Doubt, Rect};
use crate::tubes::Rules;

const MOST_CAPACITY: usize = 16;
/// Below this, the network saw no clear unit height.
const LEAST_AGREEMENT: f32 = 0.5;
/// Columns within this ratio of the usual length have the usual capacity.
const USUAL_LENGTH: f32 = 1.1;
/// A step between two centres that is within this ratio of a unit's height is one.
const ONE_STEP: f32 = 1.25;
/// Two layers of liquid to a tube, each more than this many widths high, are pairs of units.
const TALLEST_UNIT_OF_TWO: f32 = 1.25;
/// Below this many, they could be either.
const SURELY_PAIRS: f32 = 1.6;

// The rest are in unit heights.
/// A row whose tubes are this near the usual height is only further off, or nearer. So is one
/// whose width differs as its height does.
const PERSPECTIVE: f32 = 0.6;
/// How much the glass counts, against the slots, in how much longer than usual a tube is.
const TRUST_IN_GLASS: f32 = 0.7;
/// An odd capacity needs this much evidence in all, and this much from the slots.
const LEAST_ODDNESS: f32 = 0.62;
const LEAST_ODDNESS_OF_SLOTS: f32 = 0.3;
/// A capacity is sure if the length is this near to it: the usual capacity, and an odd one.
const SLACK_IF_USUAL: f32 = 0.55;
const SLACK_IF_ODD: f32 = 0.4;

/// An odd size is also what a stray box has, so such a tube needs this chance of being one.
const SURELY_A_TUBE: f32 = 0.95;
/// An empty one that is far taller than the tubes in use needs more.
const SURELY_A_TALL_TUBE: f32 = 0.998;
/// Above this chance that something hides part of a tube, it is doubted. An odd capacity needs less.
const OBSCURED: f32 = 0.5;
const OBSCURED_IF_ODD: f32 = 0.15;
/// A ball is in another tube if this much of its middle is.
const BALL_CORE: f32 = 0.3;
/// The ground is sampled this many widths from a tube's middle.
const GROUND_REACH: f32 = 0.6;

/// A tube as the network saw it, before the counts have their say.
#[derive(Clone, Debug)]
pub struct Stack {
    pub frame: Rect,
    /// Bottom to top.
    pub slots: Vec<Slot>,
    pub fill: Fill,
    /// A ball that hovers over the tube.
    pub lifted: Option<Rect>,
    /// The chance that this is a tube in play.
    pub real: f32,
    /// Behind a cover, and taken to be full of hidden units.
    pub is_shut: bool,
    pub sign: Option<Sign>,
    pub doubts: Vec<Doubt>,
}

impl Stack {
    /// A line of the ground, level with `place`: on the tube's left for -1, and on its right for 1.
    pub fn ground(&self, place: Rect, side: f32) -> Rect {
        let x = place.center_x() + side * GROUND_REACH * self.frame.width;
        Rect::around(x, place.center_y(), 1.0, place.height)
    }
}

/// What most of a board's tubes measure.
struct Usual {
    capacity: usize,
    is_clear: bool,
    /// From one unit's centre to the next one's.
    pitch: f32,
    length: f32,
    height: f32,
    width: f32,
    /// As a share of the frame's.
    unit_width: f32,
}

pub fn stacks(strips: &[Strip], rules: Rules) -> Option<Vec<Stack>> {
    let columns: Vec<Column> = strips.iter().map(Column::new).collect();
    let open: Vec<&Column> = columns.iter().filter(|column| !column.strip.is_shut()).collect();
    let usual = Usual::of(&open, rules)?;
    let stack = |column: &Column| {
        let (strip, is_shut) = (column.strip, column.strip.is_shut());
        let (capacity, is_sure) =
            if is_shut { (usual.capacity, true) } else { usual.capacity_of(column, &open) };
        let slots = column.slots(capacity, usual.pitch, usual.unit_width * strip.frame.width);
        let fill = if is_shut {
            Fill { taken: capacity, chance: 1.0, runner_up: capacity }
        } else {
            column.fill(&slots)
        };
        let is_in_a_tube = |ball: &Rect| {
            strips
                .iter()
                .any(|other| other.frame != strip.frame && collide(other.frame, ball.scaled(1.0, BALL_CORE)))
        };
        let is_obscured =
            strip.obscured > if capacity == usual.capacity { OBSCURED } else { OBSCURED_IF_ODD };
        let doubts = [
            (!is_sure, Doubt::Capacity),
            (is_obscured, Doubt::Covered),
            (Sign::is_unclear(strip), Doubt::Obstacle),
        ];
        Stack {
            frame: strip.frame,
            lifted: column.lifted(slots[0].place).filter(|ball| fill.taken < capacity && !is_in_a_tube(ball)),
            slots,
            fill,
            real: strip.real,
            is_shut,
            sign: Sign::on(strip),
            doubts: doubts.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt)).collect(),
        }
    };
    let mut stacks: Vec<Stack> = columns.iter().map(stack).collect();
    // An empty box far taller than the tubes in use is part of the backdrop.
    let tallest_in_use =
        stacks.iter().filter(|stack| stack.fill.taken > 0).map(|stack| stack.slots.len()).max()?;
    stacks.retain(|stack| stack.slots.len() <= tallest_in_use + 1 || stack.real > SURELY_A_TALL_TUBE);
    Some(stacks)
}

impl Usual {
    fn of(columns: &[&Column], rules: Rules) -> Option<Self> {
        let length =
            Some(median(columns.iter().map(|column| column.length()))).filter(|&length| length > 0.0)?;
        let usual = || columns.iter().filter(|column| are_alike(column.length(), length, USUAL_LENGTH));
        let agreements =
            (1..=MOST_CAPACITY).map(|count| (count, mean(usual().map(|column| column.agreement(count)))));
        let (mut capacity, agreement) = agreements.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let width = median(columns.iter().map(|column| column.strip.unit_width));
        let may_be_pairs = capacity == 2 && rules == Rules::Water;
        if may_be_pairs && length / 2.0 > TALLEST_UNIT_OF_TWO * width {
            capacity = 4;
        }
        // The bottom unit may be taller than the rest, so steps between centres are the finer measure.
        let rough = length / capacity as f32;
        let steps = columns.iter().flat_map(|column| column.centers.windows(2).map(|pair| pair[1] - pair[0]));
        Some(Self {
            capacity,
            is_clear: agreement > LEAST_AGREEMENT && (!may_be_pairs || length / 2.0 > SURELY_PAIRS * width),
            pitch: mean(steps.filter(|&step| are_alike(step, rough, ONE_STEP)).chain([rough])),
            length,
            height: median(columns.iter().map(|column| column.strip.frame.height)),
            width: median(columns.iter().map(|column| column.strip.frame.width)),
            unit_width: median(
                columns.iter().map(|column| column.strip.unit_width / column.strip.frame.width),
            ),
        })
    }

    /// And whether that is sure. Both the slots and the glass say how many units longer than usual a tube is.
    fn capacity_of(&self, column: &Column, columns: &[&Column]) -> (usize, bool) {
        let frame = column.strip.frame;
        let row = || columns.iter().filter(|other| are_side_by_side(frame, other.strip.frame));
        let row_height = median(row().map(|other| other.strip.frame.height));
        let (taller, wider) =
            (row_height / self.height, median(row().map(|other| other.strip.frame.width)) / self.width);
        let is_as_much_wider = (taller - wider).abs() < (taller - 1.0).abs() / 2.0;
        let is_scaled = row().count() > 2
            && (is_as_much_wider || (row_height - self.height).abs() < PERSPECTIVE * self.pitch);
        let scale = if is_scaled { taller } else { 1.0 };
        let by_slots = (column.length() / scale - self.length) / self.pitch;
        let by_glass = (frame.height / scale - self.height) / self.pitch;
        let longer = TRUST_IN_GLASS * by_glass + (1.0 - TRUST_IN_GLASS) * by_slots;
        let is_odd = longer.abs() > LEAST_ODDNESS && by_slots.abs() > LEAST_ODDNESS_OF_SLOTS;
        let extra = if is_odd { longer.round() } else { 0.0 };
        let is_sure = match is_odd {
            true => (longer - extra).abs() < SLACK_IF_ODD && column.strip.real > SURELY_A_TUBE,
            false => longer.abs() < SLACK_IF_USUAL,
        };
        (
            self.capacity.saturating_add_signed(extra as isize).clamp(1, MOST_CAPACITY),
            is_sure && self.is_clear,
        )
    }
}
