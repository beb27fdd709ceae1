//! Colours the units of located tubes. Where the counts come out wrong, it tries the likeliest mistakes.

use image::RgbImage;

use super::appearance::UnitPaint;
use super::clustering::Groups;
use super::column::Slot;
use super::grouping::Units;
use super::hidden::{self, Veil};
use super::obstacles::{Signs, doubt_shared_bases};
use super::stacks::Stack;
use super::{Attempt, ReadTube, ReadUnit, mistakes, settle, shading};
use crate::sight::measure::median;
use crate::sight::{Doubt, shades};
use crate::tubes::Rules;

const MOST_UNITS: usize = 400;
const COMMONEST_CAPACITY: usize = 4;
/// Below this chance, how full a tube is needs the counts to confirm it.
const SURE: f32 = 0.8;
/// Below this, not even they do.
const VOUCHED: f32 = 0.15;
/// A box is taken for a tube above the first of these chances, and above the others if the counts then fit.
const LIKELY: [f32; 3] = [0.8, 0.95, 0.99];

pub fn read(picture: &RgbImage, mut stacks: Vec<Stack>, rules: Rules) -> Option<Attempt> {
    let mut suspects = mistakes::drop_padlocked(picture, &mut stacks, rules);
    suspects.extend(mistakes::drop_toolbars(&mut stacks));
    let [likely, likelier, likeliest] =
        LIKELY.map(|least| stacks.iter().filter(|stack| stack.real > least).cloned().collect::<Vec<_>>());
    let mut attempt = best_fit(picture, &likely, rules)?;
    if !attempt.counts_fit {
        // The counts may tell which of the boxes in doubt are tubes.
        let with_units =
            stacks.iter().filter(|stack| stack.real > LIKELY[0] || stack.fill.taken > 0).cloned().collect();
        let others =
            [with_units, likelier, likeliest].into_iter().filter(|other| other.len() != likely.len());
        if let Some(other) =
            others.filter_map(|other| best_fit(picture, &other, rules)).find(|other| other.counts_fit)
        {
            attempt = other;
            for stack in stacks.iter().filter(|stack| stack.real <= LIKELY[2]) {
                attempt.reading.doubt_place(Doubt::MaybeTube, stack.frame);
            }
        }
    }
    for frame in suspects {
        attempt.reading.doubt_place(Doubt::MaybeTube, frame);
    }
    Some(attempt)
}

fn best_fit(picture: &RgbImage, stacks: &[Stack], rules: Rules) -> Option<Attempt> {
    let mut as_seen = paint(picture, stacks, rules)?;
    let fitting = |stacks: Vec<Stack>| paint(picture, &stacks, rules).filter(|own| own.counts_fit);
    let drained = mistakes::drained(picture, stacks, rules, as_seen.counts_fit).and_then(fitting);
    let has_hidden = as_seen.reading.has_hidden();
    let emptier = drained.as_ref().unwrap_or(&as_seen);
    // Counts that fit can only have lacked a whole colour.
    let is_better = |fuller: &Attempt| {
        let (before, after) = (&emptier.reading, &fuller.reading);
        !emptier.counts_fit || after.win == before.win && after.palette.len() == before.palette.len() + 1
    };
    let fuller = mistakes::topped_up(picture, stacks, rules, emptier.counts_fit).and_then(fitting);
    if let Some(refilled) = fuller.filter(is_better).or(drained) {
        return Some(refilled);
    }
    if as_seen.reading.is_confident() {
        // Hidden units let the counts fit by chance, and a bottle's neck can pass for its last slot.
        if has_hidden
            && as_seen.reading.capacity() + 1 == COMMONEST_CAPACITY
            && !mistakes::are_mostly_full(stacks)
            && mistakes::with_slots(stacks, 1).and_then(fitting).is_some()
        {
            as_seen.reading.doubt_whole_board(Doubt::Capacity);
        }
        return Some(as_seen);
    }
    let mut retries = mistakes::resized(stacks, has_hidden);
    if !as_seen.counts_fit {
        retries.extend(mistakes::without_feet(stacks).filter(|_| !has_hidden));
        retries.extend(mistakes::without_blank_cells(picture, stacks, rules));
        retries.extend(mistakes::refilled(stacks));
        retries.extend(mistakes::veiled(stacks, &as_seen.reading));
    }
    let retries = retries.into_iter().filter_map(fitting);
    Some(retries.fold(as_seen, |best, retry| if retry.merit() > best.merit() { retry } else { best }))
}

/// The slots whose units can be seen.
fn held(stack: &Stack) -> Vec<Slot> {
    let lifted = stack.lifted.map(|place| Slot { place, hidden: 0.0 });
    stack.slots[..if stack.is_shut { 0 } else { stack.fill.taken }].iter().copied().chain(lifted).collect()
}

fn paint(picture: &RgbImage, stacks: &[Stack], rules: Rules) -> Option<Attempt> {
    let held: Vec<Vec<Slot>> = stacks.iter().map(held).collect();
    let slots = held.concat();
    if !(2..=MOST_UNITS).contains(&slots.len()) {
        return None;
    }
    let mut appearances: Vec<UnitPaint> =
        slots.iter().map(|slot| UnitPaint::of(picture, slot.place, rules == Rules::Ball)).collect();
    let capacities: Vec<usize> = stacks.iter().map(|stack| stack.slots.len()).collect();
    let veils = hidden::veils(&held, &appearances, *capacities.iter().max()?);
    even_out_ends(stacks, &mut appearances, &veils);

    let visible: Vec<&UnitPaint> =
        appearances.iter().zip(&veils).filter(|(_, veil)| !veil.hidden).map(|(unit, _)| unit).collect();
    let shut: usize = stacks.iter().filter(|stack| stack.is_shut).map(|stack| stack.slots.len()).sum();
    let is_lifted = |slot: &Slot| stacks.iter().any(|stack| stack.lifted == Some(slot.place));
    let units = Units {
        appearances: &visible,
        lifted: slots
            .iter()
            .zip(&veils)
            .filter(|(_, veil)| !veil.hidden)
            .position(|(slot, _)| is_lifted(slot)),
        hidden: slots.len() - visible.len() + shut,
        capacities: &capacities,
    };
    let (groups, ambiguous) = units.group();
    let counts_fit = units.is_plausible(&groups) && (groups.len() > 1 || units.hidden > 0);
    // Counts that fit vouch for one unsure tube; two mistakes could cancel.
    let vouched = counts_fit && stacks.iter().filter(|stack| stack.fill.chance < SURE).count() < 2;

    let mut indexes = 0..;
    let mut read_units = veils.iter().map(|&Veil { hidden, doubtful }| {
        let index = if hidden { None } else { indexes.next() };
        ReadUnit {
            color: index.and_then(|index| groups.iter().position(|group| group.contains(&index))),
            doubtful: doubtful || index.is_some_and(|index| ambiguous[index]),
        }
    });
    let mut palette = palette(&groups, &visible);
    let obstacles = Signs { picture, palette: &mut palette, has_hidden: units.hidden > 0 }.read(stacks);
    let tubes =
        stacks.iter().zip(&held).zip(obstacles).map(|((stack, held), (obstacle, is_obstacle_unsure))| {
            let units = match stack.is_shut {
                true => vec![ReadUnit { color: None, doubtful: false }; stack.slots.len()],
                false => read_units.by_ref().take(held.len()).collect(),
            };
            let mut doubts = stack.doubts.clone();
            doubts.extend((stack.fill.chance < if vouched { VOUCHED } else { SURE }).then_some(Doubt::Fill));
            doubts.extend(is_obstacle_unsure.then_some(Doubt::Obstacle));
            ReadTube {
                frame: stack.frame,
                slots: stack.slots.iter().map(|slot| slot.place).collect(),
                units,
                obstacle,
                doubts,
            }
        });
    let mut reading = settle(tubes.collect(), palette, rules);
    doubt_shared_bases(&mut reading);
    if !counts_fit && reading.is_confident() {
        reading.doubt_whole_board(Doubt::Unclear);
    }
    Some(Attempt { reading, counts_fit })
}

/// Compares the units at each end of a tube with those between.
fn even_out_ends(stacks: &[Stack], appearances: &mut [UnitPaint], veils: &[Veil]) {
    let levels =
        stacks.iter().flat_map(|stack| (1..=held(stack).len()).map(|level| (level, stack.slots.len())));
    let (mut bottom, mut middle, mut top) = (Vec::new(), Vec::new(), Vec::new());
    for ((unit, (level, capacity)), _) in
        appearances.iter_mut().zip(levels).zip(veils).filter(|(_, veil)| !veil.hidden)
    {
        match level {
            1 => bottom.push(unit),
            _ if level == capacity => top.push(unit),
            _ => middle.push(unit.color),
        }
    }
    shading::lift(&mut top, &middle);
    middle.extend(top.iter().map(|unit| unit.color));
    shading::lift(&mut bottom, &middle);
}

fn palette(groups: &Groups, appearances: &[&UnitPaint]) -> Vec<[u8; 3]> {
    let mut palette: Vec<[u8; 3]> = Vec::new();
    for group in groups {
        let paint = [0, 1, 2]
            .map(|at| median(group.iter().map(|&unit| f32::from(appearances[unit].paint[at]))) as u8);
        // Colours that differ only by an icon still need values of their own.
        palette.push(shades(paint).find(|shade| !palette.contains(shade)).unwrap_or(paint));
    }
    palette
}
