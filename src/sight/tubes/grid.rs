//! Where the slots may be. All of a board's units are equally high, so each number of units in the
//! usual tube gives one grid.

use super::rows::are_side_by_side;
use super::strips::{Slice, Strip};
use crate::sight::Rect;
use crate::sight::measure::{are_alike, mean, median};
use crate::tubes::Rules;

pub const MOST_CAPACITY: usize = 16;
/// The phase is too weak to mark a unit's centre where its cosine is below this.
const LEAST_PHASE: f32 = 0.15;
/// A slot moves to a centre that is within this many pitches of where it should be.
const SNAP: f32 = 0.3;
/// Columns within this ratio of the usual length have the usual capacity.
const USUAL_LENGTH: f32 = 1.1;
/// A step between two centres that is within this ratio of a unit's height is one.
const ONE_STEP: f32 = 1.25;
/// A row whose tubes are within this many units of the usual height is only further off, or nearer.
const PERSPECTIVE: f32 = 0.6;
/// How much the glass counts, against the slots, in how much longer than usual a tube is.
const TRUST_IN_GLASS: f32 = 0.7;

// Costs are minus the logarithm of a chance.
/// For a grid that the phase does not follow at all.
const DISAGREEMENT: f32 = 14.0;
/// Liquid whose colours all lie in pairs shows two layers where there are four units.
const IN_PAIRS: f32 = 2.8;
/// For each width by which one of two layers is taller than this.
const TALLEST_OF_TWO: f32 = 1.15;
const TOO_TALL: f32 = 8.0;

/// The part of one strip that has slots.
pub struct Column<'a> {
    pub strip: &'a Strip,
    top: f32,
    bottom: f32,
    /// Where the phase passes zero, top to bottom.
    centers: Vec<f32>,
}

#[derive(Clone, Copy)]
pub struct Grid {
    /// Of the usual tube.
    pub capacity: usize,
    pub cost: f32,
    /// From one unit's centre to the next one's.
    pub pitch: f32,
}

/// A board's columns, and what most of them measure.
pub struct Columns<'a> {
    pub each: Vec<Column<'a>>,
    length: f32,
    pub height: f32,
    pub width: f32,
    /// As a share of the tube's.
    unit_width: f32,
}

impl<'a> Column<'a> {
    /// A strip that shows no slots is taken to be all slots.
    fn new(strip: &'a Strip) -> Self {
        let [top, bottom] = strip.stretch(Slice::in_slot).unwrap_or([strip.frame.y, strip.frame.bottom()]);
        let crossing = |pair: &[Slice]| {
            let ([cos, sin], [next_cos, next_sin]) = (pair[0].phase, pair[1].phase);
            (sin < 0.0 && next_sin >= 0.0 && cos.midpoint(next_cos) > LEAST_PHASE)
                .then(|| pair[0].y + strip.slice_height * sin / (sin - next_sin))
        };
        let centers =
            strip.slices.windows(2).filter_map(crossing).filter(|y| (top..bottom).contains(y)).collect();
        Self { strip, top, bottom, centers }
    }

    fn length(&self) -> f32 {
        self.bottom - self.top
    }

    /// How well the phase follows this many equal units: 1 at best.
    fn agreement(&self, count: usize) -> f32 {
        let inside = self.strip.slices.iter().filter(|slice| (self.top..self.bottom).contains(&slice.y));
        let along = |slice: &Slice| {
            let turns = (slice.y - self.top) / self.length() * count as f32 - 0.5;
            let (sin, cos) = (turns * std::f32::consts::TAU).sin_cos();
            slice.phase[0] * cos + slice.phase[1] * sin
        };
        inside.map(along).sum::<f32>() * self.strip.slice_height / self.length()
    }

    fn is_open(&self) -> bool {
        self.strip.shut < 0.0 && self.strip.in_play > 0.0
    }
}

impl<'a> Columns<'a> {
    pub fn new(strips: &'a [Strip]) -> Option<Self> {
        let each: Vec<Column> = strips.iter().map(Column::new).collect();
        let usual =
            |measure: fn(&Column) -> f32| median(each.iter().filter(|own| own.is_open()).map(measure));
        Some(Self {
            length: Some(usual(|column| column.length())).filter(|&length| length > 0.0)?,
            height: usual(|column| column.strip.frame.height),
            width: usual(|column| column.strip.frame.width),
            unit_width: usual(|column| column.strip.unit_width / column.strip.frame.width),
            each,
        })
    }

    fn open(&self) -> impl Iterator<Item = &Column<'a>> {
        self.each.iter().filter(|column| column.is_open())
    }

    pub fn is_usual(&self, column: &Column) -> bool {
        column.is_open() && are_alike(column.length(), self.length, USUAL_LENGTH)
    }

    /// The likeliest first, at no cost.
    pub fn grids(&self, rules: Rules) -> Vec<Grid> {
        let disagreement = |count: usize| {
            let usual = self.each.iter().filter(|column| self.is_usual(column));
            -DISAGREEMENT * mean(usual.map(|column| column.agreement(count)))
        };
        let tallness = self.length / 2.0 / (self.unit_width * self.width);
        let grid = |capacity: usize| {
            let cost = match (capacity, rules) {
                (2, Rules::Water) => disagreement(2) + 2.0 + TOO_TALL * (tallness - TALLEST_OF_TWO).max(0.0),
                (4, Rules::Water) => disagreement(4).min(disagreement(2) + IN_PAIRS),
                _ => disagreement(capacity),
            };
            // The bottom unit may be taller than the rest, so steps between centres are the finer measure.
            let rough = self.length / capacity as f32;
            let steps =
                self.open().flat_map(|column| column.centers.windows(2).map(|pair| pair[1] - pair[0]));
            let pitch = mean(steps.filter(|&step| are_alike(step, rough, ONE_STEP)).chain([rough]));
            Grid { capacity, cost, pitch }
        };
        let mut grids: Vec<Grid> = (1..=MOST_CAPACITY).map(grid).collect();
        grids.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        grids.iter().map(|&grid| Grid { cost: grid.cost - grids[0].cost, ..grid }).collect()
    }

    /// How many units a tube seems to hold, by its glass and its slots, and how much its row is scaled.
    pub fn measure(&self, column: &Column, grid: Grid) -> (f32, f32) {
        let frame = column.strip.frame;
        let row =
            || self.open().map(|other| other.strip.frame).filter(|&other| are_side_by_side(frame, other));
        let row_height = median(row().map(|other| other.height));
        let (taller, wider) = (row_height / self.height, median(row().map(|other| other.width)) / self.width);
        let is_as_much_wider = (taller - wider).abs() < (taller - 1.0).abs() / 2.0;
        let is_scaled = row().count() > 2
            && (is_as_much_wider || (row_height - self.height).abs() < PERSPECTIVE * grid.pitch);
        let scale = if is_scaled { taller } else { 1.0 };
        let longer = TRUST_IN_GLASS * (frame.height / scale - self.height)
            + (1.0 - TRUST_IN_GLASS) * (column.length() / scale - self.length);
        (grid.capacity as f32 + if column.strip.shut > 0.0 { 0.0 } else { longer / grid.pitch }, scale)
    }

    /// From the bottom up, without end.
    pub fn slots(&self, column: &Column, pitch: f32) -> impl Iterator<Item = Rect> {
        let (frame, mut y) = (column.strip.frame, column.bottom + pitch / 2.0);
        std::iter::repeat_with(move || {
            y -= pitch;
            y = column.centers.iter().copied().find(|center| (center - y).abs() < SNAP * pitch).unwrap_or(y);
            Rect::around(frame.center_x(), y, self.unit_width * frame.width, pitch)
        })
    }
}
