//! Colours the units of located tubes, and lets the counts correct the capacity.

use image::RgbImage;

use super::grouping::{Grouping, Units};
use super::look::Look;
use super::stacks::Stack;
use super::{ReadTube, ReadUnit, TubeReading, median, settle};
use crate::sight::Rect;
use crate::tubes::Rules;

const MOST_UNITS: usize = 400;

pub fn read(picture: &RgbImage, stacks: &[Stack], rules: Rules) -> Option<TubeReading> {
    let visible: Vec<_> = stacks.iter().flat_map(|stack| &stack.units).filter(|unit| !unit.hidden).collect();
    if !(2..=MOST_UNITS).contains(&visible.len()) {
        return None;
    }
    let looks: Vec<Look> =
        visible.iter().map(|unit| Look::of(picture, unit.place, rules == Rules::Ball)).collect();
    let as_seen = paint(stacks, &looks, rules);
    if as_seen.confident {
        return Some(as_seen);
    }
    // Glass alone cannot tell generous headroom from one more slot.
    let corrected = [-1, 1]
        .into_iter()
        .filter_map(|change| resized(stacks, change))
        .map(|stacks| paint(&stacks, &looks, rules));
    corrected.into_iter().find(|reading| reading.confident).or(Some(as_seen))
}

fn resized(stacks: &[Stack], change: isize) -> Option<Vec<Stack>> {
    let resize = |stack: &Stack| {
        let (mut slots, top) = (stack.slots.clone(), *stack.slots.last()?);
        slots.resize(slots.len().saturating_add_signed(change), Rect { y: top.y - top.height, ..top });
        let fits = slots.len() >= stack.units.len() && slots.last()?.center_y() > stack.frame.y;
        fits.then(|| Stack { slots, ..stack.clone() })
    };
    stacks.iter().map(resize).collect()
}

fn paint(stacks: &[Stack], looks: &[Look], rules: Rules) -> TubeReading {
    let capacities: Vec<usize> = stacks.iter().map(|stack| stack.slots.len()).collect();
    let hidden = stacks.iter().flat_map(|stack| &stack.units).filter(|unit| unit.hidden).count();
    let Grouping { groups, doubtful } = Units { looks, hidden, capacities: &capacities }.group();
    let mut visible = 0..;
    let tube = |stack: &Stack| {
        let units = stack.units.iter().enumerate().map(|(level, unit)| {
            let index = if unit.hidden { None } else { visible.next() };
            let unsure_top = level + 1 == stack.units.len() && (unit.hidden || !stack.sure);
            ReadUnit {
                color: index.and_then(|index| groups.iter().position(|group| group.contains(&index))),
                doubtful: unit.doubtful || unsure_top || index.is_some_and(|index| doubtful[index]),
            }
        });
        ReadTube { frame: stack.frame, slots: stack.slots.clone(), units: units.collect() }
    };
    let tubes = stacks.iter().map(tube).collect();
    let mut palette: Vec<[u8; 3]> = Vec::new();
    for group in &groups {
        let mut paint =
            [0, 1, 2].map(|at| median(group.iter().map(|&unit| f32::from(looks[unit].paint[at]))) as u8);
        // Colours that differ only by an icon still need values of their own.
        for (step, channel) in (1..=u8::MAX).flat_map(|step| [(step, 2), (step, 1)]) {
            if palette.contains(&paint) {
                paint[channel] ^= step;
            }
        }
        palette.push(paint);
    }
    let mut reading = settle(tubes, palette, rules);
    reading.confident &= stacks.iter().all(|stack| stack.sure) && (groups.len() > 1 || hidden > 0);
    reading
}
