//! From the coloured spans that a page paints to tubes of units.
//!
//! A page's colours are exact, but not what they mean: a span may be one unit or a run of them, a
//! placeholder for an empty slot, or the cover of a hidden unit. Each meaning is tried, and the one
//! under which the counts make a puzzle is kept.

mod heights;
mod legend;
mod sighting;
mod unit;

use std::cmp::Reverse;

pub use self::legend::Legend;
pub use self::sighting::Sighting;
use self::unit::{Meaning, Unit};
use super::Doubt;
use super::board::{Reading, TubeBoard, hex};
use super::tubes::color::Lab;
use super::tubes::{ReadObstacle, ReadTube, ReadUnit, TubeReading, settle};
use crate::level::tubes::ColorName;
use crate::tubes::{Rules, Win};

pub struct Interpretation {
    /// Which of the sightings was the board.
    pub sighting: usize,
    pub reading: TubeReading,
    pub legend: Legend,
}

impl Interpretation {
    pub fn board(&self) -> Reading {
        // Pieces that are pictures are numbered, since any colour given to them would be made up.
        let name = |index: usize, rgb| match self.legend.is_painted() {
            true => hex(rgb),
            false => ColorName::Number(index as i64 + 1),
        };
        Reading::Tubes(TubeBoard::new(self.reading.clone(), name))
    }

    fn units(&self) -> usize {
        self.reading.tubes.iter().map(|tube| tube.units.len()).sum()
    }
}

/// A first reading, or with its legend a later one. That has to hold as many units: a piece in the air, or
/// a new level in looks that the legend lacks, must not pass for a smaller board.
pub fn read(sightings: Vec<Sighting>, legend: Option<Legend>) -> Option<Interpretation> {
    match legend {
        Some(legend) => {
            reread(sightings.first()?, legend).filter(|found| found.units() == found.legend.units)
        }
        None => interpret(sightings).map(|mut found| {
            found.legend.units = found.units();
            found
        }),
    }
}

/// The best reading among sightings that each take other elements for the units.
fn interpret(sightings: Vec<Sighting>) -> Option<Interpretation> {
    let mut readings = Vec::new();
    for (index, sighting) in sightings.into_iter().enumerate().filter(|(_, sighting)| sighting.is_sane()) {
        for legend in Legend::candidates(&sighting) {
            readings
                .extend(read_by(&sighting, legend).map(|found| Interpretation { sighting: index, ..found }));
        }
    }
    // The first of equals wins, and the plainer candidates come first.
    readings.into_iter().filter(is_worth_showing).min_by_key(|candidate| Reverse(merit(candidate)))
}

/// A later sighting of a board that `interpret` has read, with its tubes in that reading's order.
fn reread(sighting: &Sighting, mut legend: Legend) -> Option<Interpretation> {
    if !sighting.is_sane() || legend.capacities.len() != sighting.tubes.len() {
        return None;
    }
    legend.learn_revealed(sighting);
    read_by(sighting, legend)
}

fn read_by(sighting: &Sighting, mut legend: Legend) -> Option<Interpretation> {
    let stacks = legend.stacks(sighting)?;
    let mut colors = vec![0_usize; legend.palette().len()];
    let mut hidden = 0;
    for unit in stacks.iter().flatten() {
        match unit.meaning {
            Meaning::Color(index) => *colors.get_mut(index)? += 1,
            _ => hidden += 1,
        }
    }
    let is_first = legend.capacities.is_empty();
    if is_first {
        legend.capacities =
            heights::capacities(sighting, &stacks, &colors, hidden, legend.slot_counts(sighting));
        legend.measure(sighting);
    }
    if stacks
        .iter()
        .zip(&legend.capacities)
        .any(|(stack, &capacity)| stack.len() > capacity || capacity > heights::MAX_UNITS)
    {
        return None;
    }
    let tubes =
        heights::slots(sighting, &stacks, &legend.capacities).into_iter().zip(&sighting.tubes).zip(&stacks);
    let mut palette = legend.palette();
    let tubes = tubes.map(|((slots, tube), stack)| {
        let color = |unit: &Unit| if let Meaning::Color(index) = unit.meaning { Some(index) } else { None };
        // A covered tube is taken to be full.
        let covered = tube.cover.iter().flat_map(|_| slots.iter().map(|_| None));
        let units = stack.iter().map(color).chain(covered).map(ReadUnit::new).collect();
        let obstacle = tube.cover.as_ref().map(|cover| {
            let sign = cover.rgb.filter(|_| legend.is_painted());
            ReadObstacle::Cover(sign.map(|rgb| color_of_sign(rgb, &mut palette)))
        });
        ReadTube { obstacle, ..ReadTube::new(tube.frame, slots, units) }
    });
    let rules = if sighting.round { Rules::Ball } else { Rules::Water };
    let mut reading = settle(tubes.collect(), palette, rules);
    legend.capacities = reading.tubes.iter().map(|tube| tube.slots.len()).collect();
    let capacity = legend.capacities.iter().copied().max()?;
    hidden += capacity * sighting.tubes.iter().filter(|tube| tube.cover.is_some()).count();
    let counts_fit = reading.is_confident();
    for unit in reading.tubes.iter_mut().flat_map(|tube| &mut tube.units) {
        unit.doubtful =
            !counts_fit && unit.color.is_some_and(|index| !colors[index].is_multiple_of(capacity));
    }
    // Counts can fit by accident: a few bars of a chart, or many columns in one colour.
    let filled = (colors.iter().sum::<usize>() + hidden).div_ceil(capacity);
    let is_varied = hidden > 0 || 3 * colors.len() >= filled;
    let are_bars = is_first && sighting.tubes.iter().all(|tube| tube.spans.len() < 2);
    // A hidden unit shows once it is on top, so the top layers are other elements, which were missed.
    let lacks_tops =
        is_first && stacks.iter().any(|stack| stack.last().is_some_and(|top| top.meaning == Meaning::Hidden));
    // No game starts with all its mixed tubes covered, so those covers are the units themselves.
    let lacks_a_start = is_first && sighting.has_covers() && !reading.tubes.iter().any(ReadTube::is_mixed);
    if capacity < 3
        || lacks_tops
        || lacks_a_start
        || !is_varied
        || are_bars
        || 3 * filled < reading.tubes.len()
    {
        reading.doubt_whole_board(Doubt::Unclear);
    }
    Some(Interpretation { sighting: 0, reading, legend })
}

/// A sign may be shaded otherwise than its colour's units. One whose colour is still hidden joins the palette.
fn color_of_sign(sign: [u8; 3], palette: &mut Vec<[u8; 3]>) -> usize {
    const SAME_COLOR: f32 = 12.0;
    let gaps = palette.iter().map(|&paint| Lab::from(paint).distance(Lab::from(sign))).enumerate();
    let nearest = gaps.filter(|&(_, gap)| gap < SAME_COLOR).min_by(|a, b| a.1.total_cmp(&b.1));
    nearest.map(|(index, _)| index).unwrap_or_else(|| {
        palette.push(sign);
        palette.len() - 1
    })
}

/// A doubtful reading has to be nearly a puzzle, or every table on the web would be offered as one.
fn is_worth_showing(candidate: &Interpretation) -> bool {
    let reading = &candidate.reading;
    let units = || reading.tubes.iter().flat_map(|tube| &tube.units);
    let has_room = reading.tubes.iter().any(|tube| tube.units.len() < tube.slots.len());
    let is_mixed =
        reading.tubes.iter().any(|tube| tube.units.windows(2).any(|pair| pair[0].color != pair[1].color));
    // One wrong unit puts two whole colours in doubt.
    let tolerated = (units().count() / 2).max(2 * candidate.legend.capacities.iter().max().unwrap_or(&0));
    let is_near = reading.win == Win::Gathered || units().filter(|unit| unit.doubtful).count() <= tolerated;
    reading.is_confident()
        || (has_room
            && is_mixed
            && is_near
            && reading.palette.len() >= 3
            && units().count() >= 2 * reading.palette.len())
}

/// Sure before doubtful; then whatever accounts for the most and assumes the least.
fn merit(candidate: &Interpretation) -> impl Ord + use<> {
    let Interpretation { reading, legend, .. } = candidate;
    let painted: f32 = reading
        .tubes
        .iter()
        .map(|tube| tube.slots.iter().take(tube.units.len()).map(|slot| slot.height).sum::<f32>())
        .sum();
    let glass: f32 = reading.tubes.iter().map(|tube| tube.frame.width * tube.frame.height).sum();
    let is_substantial = painted > reading.tubes[0].frame.height;
    let colors = reading.palette.len() + usize::from(legend.has_hidden());
    (
        reading.is_confident(),
        is_substantial,
        !legend.is_guessed,
        reading.tubes.len(),
        colors,
        legend.unit.is_some(),
        Reverse(glass as u64),
    )
}
