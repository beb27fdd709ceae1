//! The network's likeliest mistakes, each undone, for the counts to judge.

use image::RgbImage;

use super::appearance::UnitPaint;
use super::color::Reach;
use super::column::{Fill, Slot};
use super::reading::TubeReading;
use super::rows;
use super::stacks::Stack;
use crate::sight::measure::{mean, median};
use crate::sight::{Doubt, Rect};
use crate::tubes::Rules;

/// An empty tube bears a mark if it is this much busier than the plainest.
const MARKED: Reach = Reach { times: 2.0, plus: 9.0 };
/// Above this chance, a marked box stays a tube.
const CERTAINLY_A_TUBE: f32 = 0.97;
/// Empty slots are sampled from tubes whose fill has this chance, and no more than so many.
const SURE_FILL: f32 = 0.9;
const MOST_EMPTY_SAMPLES: usize = 40;
/// Slots this near in colour and in pattern show the same thing.
const TWIN_COLOR: f32 = 2.0;
const TWIN_PATTERN: f32 = 3.0;
/// A slot holds something if its colour is this far from the same slot's in empty tubes, and from the
/// ground on each side, which would show through the glass.
const UNLIKE_EMPTY: f32 = 15.0;
const UNLIKE_GROUND: f32 = 10.0;
/// A blank cell is no more colourful than this, and at least this light.
const BLANK_CHROMA: f32 = 6.0;
const BLANK_LIGHTNESS: f32 = 88.0;
/// Below this mean chance, a colour is not tried as the hidden one.
const PERHAPS_HIDDEN: f32 = 0.01;
/// So many tubes are tried at another fill, if their own has less than this chance.
const MOST_REFILLS: usize = 3;
const BEYOND_REFILLING: f32 = 0.995;

/// Drops empty tubes that bear a mark which the other empty slots lack, unless the network was certain
/// of them. Returns the frames of all that bore one.
pub fn drop_padlocked(picture: &RgbImage, stacks: &mut Vec<Stack>, rules: Rules) -> Vec<Rect> {
    let busiest = |stack: &Stack| {
        let places = stack.slots.iter().map(|slot| slot.place);
        // The ends are left out, where the glass curves.
        places
            .clone()
            .zip(places.skip(1))
            .flat_map(|(low, high)| [0.25, 0.75].map(|up| Rect { y: low.y + (high.y - low.y) * up, ..low }))
            .map(|place| UnitPaint::of(picture, place, rules == Rules::Ball).busyness())
            .fold(0.0, f32::max)
    };
    let is_empty = |stack: &Stack| stack.fill.taken == 0 && stack.slots.len() > 2 && stack.sign.is_none();
    let plainest = stacks.iter().filter(|stack| is_empty(stack)).map(busiest).fold(f32::MAX, f32::min);
    let is_marked = |stack: &&Stack| is_empty(stack) && busiest(stack) > MARKED.from(plainest);
    let marked: Vec<Rect> = stacks.iter().filter(is_marked).map(|stack| stack.frame).collect();
    stacks.retain(|stack| stack.real > CERTAINLY_A_TUBE || !marked.contains(&stack.frame));
    marked
}

/// Few games have a row of very short tubes alone, and many have a row of buttons. Drops such a row if
/// none of it is empty. Returns the frames in all such rows.
pub fn drop_toolbars(stacks: &mut Vec<Stack>) -> Vec<Rect> {
    let capacity = stacks.iter().map(|stack| stack.slots.len()).max().unwrap_or(0);
    let mut rows = rows::split(stacks.clone(), |stack| stack.frame);
    rows.retain(|row| row.iter().all(|stack| 2 * stack.slots.len() < capacity));
    for row in rows.iter().filter(|row| row.len() > 1 && row.iter().all(|stack| stack.fill.taken > 0)) {
        stacks.retain(|stack| row.iter().all(|button| button.frame != stack.frame));
    }
    rows.iter().flatten().map(|stack| stack.frame).collect()
}

/// The board without the top units that look just like its empty slots, if it has any: opaque glass
/// can pass for liquid. Where the counts fitted as it was, they cannot confirm the change.
pub fn drained(
    picture: &RgbImage,
    stacks: &[Stack],
    rules: Rules,
    counts_fitted: bool,
) -> Option<Vec<Stack>> {
    let appearance = |slot: &Slot| UnitPaint::of(picture, slot.place, rules == Rules::Ball);
    let sure = stacks.iter().filter(|stack| stack.fill.chance > SURE_FILL);
    let empties: Vec<UnitPaint> = sure
        .flat_map(|stack| &stack.slots[stack.fill.taken..])
        .take(MOST_EMPTY_SAMPLES)
        .map(appearance)
        .collect();
    let looks_empty = |slot: &Slot| {
        let own = appearance(slot);
        let is_twin = |empty: &&UnitPaint| {
            empty.color_distance(&own) < TWIN_COLOR && empty.pattern_distance(&own) < TWIN_PATTERN
        };
        empties.iter().filter(is_twin).count() > 1
    };
    without_tops(stacks, looks_empty, counts_fitted)
}

/// The board with a unit in each slot that is plainly unlike the empty ones, if it has any: a white or
/// black unit can pass for glass. Where the counts fitted as it was, they cannot confirm the change.
pub fn topped_up(
    picture: &RgbImage,
    stacks: &[Stack],
    rules: Rules,
    counts_fitted: bool,
) -> Option<Vec<Stack>> {
    let color = |place: Rect| UnitPaint::of(picture, place, rules == Rules::Ball).color;
    let holds_something = |stack: &Stack, level: usize| {
        let place = stack.slots[level].place;
        let own = color(place);
        let is_model = |other: &&Stack| {
            other.frame != stack.frame
                && other.fill.taken < level.max(1)
                && other.slots.len() == stack.slots.len()
        };
        let models = stacks.iter().filter(is_model).map(|other| color(other.slots[level].place));
        let is_unlike_ground = |side: f32| color(stack.ground(place, side)).distance(own) > UNLIKE_GROUND;
        -median(models.map(|empty| -empty.distance(own))) > UNLIKE_EMPTY
            && [-1.0, 1.0].into_iter().all(is_unlike_ground)
    };
    let fuller = |stack: &Stack| {
        let mut levels = (stack.fill.taken..stack.slots.len()).filter(|_| stack.lifted.is_none());
        levels.by_ref().take_while(|&level| holds_something(stack, level)).count() + stack.fill.taken
    };
    with_fills(stacks, fuller, counts_fitted)
}

/// The board with the units of one colour hidden, of those that are never on top. It is the one that
/// the network thought likeliest to be hidden.
pub fn veiled(stacks: &[Stack], reading: &TubeReading) -> Option<Vec<Stack>> {
    let color_at = |slot: &Slot| {
        let mut units = reading.tubes.iter().flat_map(|tube| tube.slots.iter().zip(&tube.units));
        units.find(|(place, _)| **place == slot.place)?.1.color
    };
    let is_buried = |&color: &usize| {
        reading.tubes.iter().filter_map(|tube| tube.units.last()).all(|top| top.color != Some(color))
    };
    let chance = |color: usize| {
        let slots = stacks.iter().flat_map(|stack| &stack.slots).filter(|slot| color_at(slot) == Some(color));
        mean(slots.map(|slot| slot.hidden))
    };
    let color =
        (0..reading.palette.len()).filter(is_buried).max_by(|&a, &b| chance(a).total_cmp(&chance(b)))?;
    let mut veiled = stacks.to_vec();
    for Stack { slots, doubts, .. } in &mut veiled {
        for slot in slots.iter_mut().filter(|slot| color_at(slot) == Some(color)) {
            slot.hidden = 1.0;
            doubts.push(Doubt::Color);
        }
    }
    (chance(color) > PERHAPS_HIDDEN && !reading.has_hidden()).then_some(veiled)
}

/// A board with no room at all, without its white top units: a grid of cells leaves the empty ones blank.
pub fn without_blank_cells(picture: &RgbImage, stacks: &[Stack], rules: Rules) -> Option<Vec<Stack>> {
    let is_blank = |slot: &Slot| {
        let [lightness, green_red, blue_yellow] =
            UnitPaint::of(picture, slot.place, rules == Rules::Ball).color.0;
        lightness > BLANK_LIGHTNESS && (green_red.powi(2) + blue_yellow.powi(2)).sqrt() < BLANK_CHROMA
    };
    let has_room = stacks.iter().any(|stack| stack.fill.taken < stack.slots.len());
    if has_room { None } else { without_tops(stacks, is_blank, true) }
}

fn without_tops(stacks: &[Stack], is_empty: impl Fn(&Slot) -> bool, is_a_guess: bool) -> Option<Vec<Stack>> {
    let taken = |stack: &Stack| {
        stack.slots[..stack.fill.taken].iter().rposition(|slot| !is_empty(slot)).map_or(0, |top| top + 1)
    };
    with_fills(stacks, taken, is_a_guess)
}

/// `None` where that changes nothing.
fn with_fills(stacks: &[Stack], taken: impl Fn(&Stack) -> usize, is_a_guess: bool) -> Option<Vec<Stack>> {
    let mut changed = stacks.to_vec();
    for stack in changed.iter_mut().filter(|stack| !stack.is_shut) {
        let taken = taken(stack);
        if taken != stack.fill.taken {
            stack.fill = Fill { taken, chance: 1.0, runner_up: stack.fill.taken };
            stack.doubts.extend(is_a_guess.then_some(Doubt::Fill));
        }
    }
    changed.iter().zip(stacks).any(|(after, before)| after.fill.taken != before.fill.taken).then_some(changed)
}

/// The board with one slot fewer in each tube, and with one more: glass alone cannot tell generous
/// headroom from a slot. Where units are hidden the counts can fit by chance, so most tubes must be full.
pub fn resized(stacks: &[Stack], has_hidden: bool) -> Vec<Vec<Stack>> {
    let boards = [-1, 1].into_iter().filter_map(|change| with_slots(stacks, change));
    boards.filter(|stacks| !has_hidden || are_mostly_full(stacks)).collect()
}

pub fn are_mostly_full(stacks: &[Stack]) -> bool {
    2 * stacks.iter().filter(|stack| stack.fill.taken == stack.slots.len()).count() > stacks.len()
}

/// `None` where the units or the glass do not allow so many more.
pub fn with_slots(stacks: &[Stack], change: isize) -> Option<Vec<Stack>> {
    let resize = |stack: &Stack| {
        let (mut slots, top) = (stack.slots.clone(), stack.slots.last()?.place);
        let above = Slot { place: Rect { y: top.y - top.height, ..top }, hidden: 0.0 };
        slots.resize(slots.len().saturating_add_signed(change), above);
        let fits = slots.len() >= stack.fill.taken + usize::from(stack.lifted.is_some());
        (fits && slots.last()?.place.center_y() > stack.frame.y).then(|| Stack { slots, ..stack.clone() })
    };
    stacks.iter().map(resize).collect()
}

/// The board without each tube's bottom slot, if all are taken: a thick foot can pass for a unit.
pub fn without_feet(stacks: &[Stack]) -> Option<Vec<Stack>> {
    let raise = |stack: &Stack| {
        let (taken, slots) = (stack.fill.taken.checked_sub(1)?, stack.slots[1..].to_vec());
        (!slots.is_empty()).then(|| Stack { fill: Fill { taken, ..stack.fill }, slots, ..stack.clone() })
    };
    stacks.iter().map(raise).collect()
}

/// The board with each of its least sure tubes at its runner-up fill.
pub fn refilled(stacks: &[Stack]) -> impl Iterator<Item = Vec<Stack>> {
    let mut unsure: Vec<usize> =
        (0..stacks.len()).filter(|&tube| stacks[tube].fill.chance < BEYOND_REFILLING).collect();
    unsure.sort_by(|&a, &b| stacks[a].fill.chance.total_cmp(&stacks[b].fill.chance));
    unsure.into_iter().take(MOST_REFILLS).map(|tube| {
        let mut stacks = stacks.to_vec();
        let Stack { fill, lifted, slots, .. } = &mut stacks[tube];
        *fill = Fill { taken: fill.runner_up, chance: 1.0 - fill.chance, runner_up: fill.taken };
        *lifted = lifted.filter(|_| fill.taken < slots.len());
        stacks
    })
}
