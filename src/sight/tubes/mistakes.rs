//! The network's likeliest mistakes, each undone, for the counts to judge.

use image::RgbImage;

use super::look::Look;
use super::stacks::{Slot, Stack};
use crate::sight::Rect;
use crate::tubes::Rules;

/// Drops empty tubes that bear a mark which the other empty slots lack, unless the network was certain
/// of them. Returns whether none bore one.
pub fn drop_padlocked(picture: &RgbImage, stacks: &mut Vec<Stack>, rules: Rules) -> bool {
    let busiest = |stack: &Stack| {
        let places = stack.slots.iter().map(|slot| slot.place);
        // The ends are left out, where the glass curves.
        places
            .clone()
            .zip(places.skip(1))
            .flat_map(|(low, high)| [0.25, 0.75].map(|up| Rect { y: low.y + (high.y - low.y) * up, ..low }))
            .map(|place| Look::of(picture, place, rules == Rules::Ball).busyness())
            .fold(0.0, f32::max)
    };
    let is_empty = |stack: &Stack| stack.taken == 0 && stack.slots.len() > 2;
    let plainest = stacks.iter().filter(|stack| is_empty(stack)).map(busiest).fold(f32::MAX, f32::min);
    let is_marked = |stack: &Stack| is_empty(stack) && busiest(stack) > 2.0 * plainest + 9.0;
    let is_clear = !stacks.iter().any(is_marked);
    stacks.retain(|stack| stack.real > 0.998 || !is_marked(stack));
    is_clear
}

/// The board without the top units that look just like its empty slots, if it has any: opaque glass
/// can pass for liquid.
pub fn drained(picture: &RgbImage, stacks: &[Stack], rules: Rules) -> Option<Vec<Stack>> {
    let look = |slot: &Slot| Look::of(picture, slot.place, rules == Rules::Ball);
    let sure = stacks.iter().filter(|stack| stack.chance > 0.9);
    let empties: Vec<Look> = sure.flat_map(|stack| &stack.slots[stack.taken..]).take(40).map(look).collect();
    let looks_empty = |slot: &&Slot| {
        let own = look(slot);
        let is_twin =
            |empty: &&Look| empty.color.distance(own.color) < 2.0 && empty.pattern_distance(&own) < 3.0;
        empties.iter().filter(is_twin).count() > 1
    };
    let mut drained = stacks.to_vec();
    for stack in &mut drained {
        let glass = stack.slots[..stack.taken].iter().rev().take_while(looks_empty).count();
        if glass > 0 {
            (stack.taken, stack.chance) = (stack.taken - glass, 1.0);
        }
    }
    drained.iter().zip(stacks).any(|(after, before)| after.taken != before.taken).then_some(drained)
}

/// The board with one slot fewer in each tube, and with one more: glass alone cannot tell generous
/// headroom from a slot. Where units are hidden the counts can fit by chance, so most tubes must be full.
pub fn resized(stacks: &[Stack], has_hidden: bool) -> Vec<Vec<Stack>> {
    let resize = |stack: &Stack, change: isize| {
        let (mut slots, top) = (stack.slots.clone(), stack.slots.last()?.place);
        let above = Slot { place: Rect { y: top.y - top.height, ..top }, hidden: 0.0 };
        slots.resize(slots.len().saturating_add_signed(change), above);
        let fits = slots.len() >= stack.taken + usize::from(stack.lifted.is_some());
        (fits && slots.last()?.place.center_y() > stack.frame.y).then(|| Stack { slots, ..stack.clone() })
    };
    let are_mostly_full = |stacks: &[Stack]| {
        2 * stacks.iter().filter(|stack| stack.taken == stack.slots.len()).count() > stacks.len()
    };
    let boards = [-1, 1]
        .into_iter()
        .filter_map(|change| stacks.iter().map(|stack| resize(stack, change)).collect::<Option<Vec<_>>>());
    boards.filter(|stacks| !has_hidden || are_mostly_full(stacks)).collect()
}

/// The board without each tube's bottom slot, if all are taken: a thick foot can pass for a unit.
pub fn without_feet(stacks: &[Stack]) -> Option<Vec<Stack>> {
    let raise = |stack: &Stack| {
        let (taken, slots) = (stack.taken.checked_sub(1)?, stack.slots[1..].to_vec());
        (!slots.is_empty()).then(|| Stack { taken, slots, ..stack.clone() })
    };
    stacks.iter().map(raise).collect()
}

/// The board with each of its least sure tubes at its runner-up level, and marked as a guess.
pub fn refilled(stacks: &[Stack]) -> impl Iterator<Item = Vec<Stack>> {
    let mut unsure: Vec<usize> = (0..stacks.len()).filter(|&tube| stacks[tube].chance < 0.995).collect();
    unsure.sort_by(|&a, &b| stacks[a].chance.total_cmp(&stacks[b].chance));
    unsure.into_iter().take(3).map(|tube| {
        let mut stacks = stacks.to_vec();
        let stack = &mut stacks[tube];
        (stack.taken, stack.chance) = (stack.runner_up, 1.0 - stack.chance);
        stack.lifted = stack.lifted.filter(|_| stack.taken < stack.slots.len());
        stacks
    })
}
