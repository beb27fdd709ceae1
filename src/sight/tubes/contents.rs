//! Colours the units of located tubes. Where the counts come out wrong, it tries the likeliest mistakes.

use image::RgbImage;

use super::grouping::{Groups, Units};
use super::hidden::{self, Veil};
use super::look::Look;
use super::stacks::{Slot, Stack};
use super::{Attempt, ReadTube, ReadUnit, median, settle};
use crate::sight::Rect;
use crate::tubes::Rules;

const MOST_UNITS: usize = 400;
/// Below this chance, how full a tube is needs the counts to confirm it.
const SURE: f32 = 0.8;

pub fn read(picture: &RgbImage, stacks: Vec<Stack>, rules: Rules) -> Option<Attempt> {
    let as_seen = paint(picture, &stacks, rules)?;
    if as_seen.reading.confident {
        return Some(as_seen);
    }
    let mut retries: Vec<Vec<Stack>> = refilled(&stacks).filter(|_| !as_seen.counts_fit).collect();
    // Glass alone cannot tell generous headroom from one more slot. Where units are hidden, counts
    // can fit by chance, and only many full tubes show the capacity.
    let has_hidden =
        as_seen.reading.tubes.iter().flat_map(|tube| &tube.units).any(|unit| unit.color.is_none());
    let are_mostly_full = |stacks: &Vec<Stack>| {
        2 * stacks.iter().filter(|stack| stack.taken == stack.slots.len()).count() > stacks.len()
    };
    retries.extend(
        [-1, 1]
            .into_iter()
            .filter_map(|change| resized(&stacks, change))
            .filter(|stacks| !has_hidden || are_mostly_full(stacks)),
    );
    let fitting =
        retries.iter().filter_map(|stacks| paint(picture, stacks, rules)).filter(|retry| retry.counts_fit);
    Some(fitting.fold(as_seen, |best, retry| if retry.merit() > best.merit() { retry } else { best }))
}

fn resized(stacks: &[Stack], change: isize) -> Option<Vec<Stack>> {
    let resize = |stack: &Stack| {
        let (mut slots, top) = (stack.slots.clone(), stack.slots.last()?.place);
        let above = Slot { place: Rect { y: top.y - top.height, ..top }, hidden: 0.0 };
        slots.resize(slots.len().saturating_add_signed(change), above);
        let fits = slots.len() >= stack.taken + usize::from(stack.lifted.is_some());
        (fits && slots.last()?.place.center_y() > stack.frame.y).then(|| Stack { slots, ..stack.clone() })
    };
    stacks.iter().map(resize).collect()
}

/// The board with each of its least sure tubes at its runner-up level, and marked as a guess.
fn refilled(stacks: &[Stack]) -> impl Iterator<Item = Vec<Stack>> {
    let mut unsure: Vec<usize> = (0..stacks.len()).filter(|&tube| stacks[tube].chance < 0.97).collect();
    unsure.sort_by(|&a, &b| stacks[a].chance.total_cmp(&stacks[b].chance));
    unsure.into_iter().take(3).map(|tube| {
        let mut stacks = stacks.to_vec();
        let stack = &mut stacks[tube];
        (stack.taken, stack.chance) = (stack.runner_up, 1.0 - stack.chance);
        stack.lifted = stack.lifted.filter(|_| stack.taken < stack.slots.len());
        stacks
    })
}

fn paint(picture: &RgbImage, stacks: &[Stack], rules: Rules) -> Option<Attempt> {
    let held = |stack: &Stack| -> Vec<Slot> {
        let lifted = stack.lifted.map(|place| Slot { place, hidden: 0.0 });
        stack.slots[..stack.taken].iter().copied().chain(lifted).collect()
    };
    let held: Vec<Vec<Slot>> = stacks.iter().map(held).collect();
    let slots = held.concat();
    if !(2..=MOST_UNITS).contains(&slots.len()) {
        return None;
    }
    let looks: Vec<Look> =
        slots.iter().map(|slot| Look::of(picture, slot.place, rules == Rules::Ball)).collect();
    let veils = hidden::veils(&held, &looks);
    let visible: Vec<&Look> =
        looks.iter().zip(&veils).filter(|(_, veil)| !veil.hidden).map(|(look, _)| look).collect();
    let capacities: Vec<usize> = stacks.iter().map(|stack| stack.slots.len()).collect();
    let units = Units { looks: &visible, hidden: looks.len() - visible.len(), capacities: &capacities };
    let (groups, ambiguous) = units.group();
    let counts_fit = units.is_plausible(&groups) && (groups.len() > 1 || units.hidden > 0);
    // Counts that fit vouch for one unsure tube; two mistakes could cancel.
    let vouched = counts_fit && stacks.iter().filter(|stack| stack.chance < SURE).count() < 2;
    let is_unsure = |stack: &Stack| stack.chance < if vouched { 0.45 } else { SURE };

    let mut indexes = 0..;
    let mut read_units = veils.iter().map(|&Veil { hidden, doubtful }| {
        let index = if hidden { None } else { indexes.next() };
        ReadUnit {
            color: index.and_then(|index| groups.iter().position(|group| group.contains(&index))),
            doubtful: doubtful || index.is_some_and(|index| ambiguous[index]),
        }
    });
    let tube = |(stack, held): (&Stack, &Vec<Slot>)| {
        let mut units: Vec<ReadUnit> = read_units.by_ref().take(held.len()).collect();
        if let Some(top) = units.last_mut() {
            top.doubtful |= is_unsure(stack);
        }
        ReadTube { frame: stack.frame, slots: stack.slots.iter().map(|slot| slot.place).collect(), units }
    };
    let mut reading = settle(stacks.iter().zip(&held).map(tube).collect(), palette(&groups, &visible), rules);
    reading.confident &= counts_fit && stacks.iter().all(|stack| stack.is_capacity_sure && !is_unsure(stack));
    Some(Attempt { reading, counts_fit })
}

fn palette(groups: &Groups, looks: &[&Look]) -> Vec<[u8; 3]> {
    let mut palette: Vec<[u8; 3]> = Vec::new();
    for group in groups {
        let [red, green, blue] =
            [0, 1, 2].map(|at| median(group.iter().map(|&unit| f32::from(looks[unit].paint[at]))) as u8);
        // Colours that differ only by an icon still need values of their own.
        let mut nearby =
            (0..=u8::MAX).flat_map(|large| (0..8).map(move |small| [red, green ^ large, blue ^ small]));
        palette.extend(nearby.find(|paint| !palette.contains(paint)));
    }
    palette
}
