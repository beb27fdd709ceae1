//! Boards to paint.

use super::Purpose;
use crate::dice::Dice;

#[derive(Clone)]
pub struct Tube {
    pub capacity: usize,
    /// Bottom to top; `None` is hidden.
    pub units: Vec<Option<usize>>,
    pub obstacle: Option<Obstacle>,
}

impl Tube {
    pub fn empty(capacity: usize) -> Self {
        Self { capacity, units: Vec::new(), obstacle: None }
    }
}

/// Each with the colour that it shows.
#[derive(Clone, Copy)]
pub enum Obstacle {
    Cover(Option<usize>),
    Tag(usize),
    /// Black where the tube must end empty.
    Base(Option<usize>),
}

pub struct Level {
    pub tubes: Vec<Tube>,
    pub win: &'static str,
}

impl Level {
    /// Of the largest tube.
    pub fn capacity(&self) -> usize {
        self.tubes.iter().map(|tube| tube.capacity).max().unwrap_or(1)
    }
}

/// Without `marks_hidden`, a hidden unit looks like one more colour, so all but the tops are hidden.
pub fn deal(dice: &mut Dice, marks_hidden: bool, purpose: Purpose) -> Level {
    let capacity =
        dice.weighted(&[(1, 2), (6, 3), (60, 4), (14, 5), (8, 6), (2, 7), (5, 8), (1, 9), (2, 10), (1, 12)]);
    let filled = dice.weighted(&[(5, [2, 4]), (8, [5, 8]), (5, [9, 12]), (1, [13, 16])]);
    let filled = dice.count(filled[0], filled[1]);
    let mixed = (3..7).contains(&capacity) && filled > 3 && dice.chance(0.06);
    let colors = if !mixed && filled > 3 && dice.chance(0.07) { filled.div_ceil(2) } else { filled };
    let sizes: Vec<usize> = (0..filled)
        .map(|tube| {
            if mixed && tube > 0 {
                capacity
                    - usize::from(tube == 1 || dice.chance(0.4))
                    - dice.count(0, usize::from(capacity > 3))
            } else {
                capacity
            }
        })
        .collect();
    let mut units: Vec<_> = (0..filled).flat_map(|tube| vec![Some(tube % colors); sizes[tube]]).collect();
    if capacity == 4 && !mixed && dice.chance(0.03) {
        // Colours that all lie in pairs look like units twice as high.
        dice.shuffle(units.as_chunks_mut::<2>().0);
    } else {
        dice.shuffle(&mut units);
    }
    let mut tubes: Vec<Tube> = sizes
        .iter()
        .map(|&capacity| Tube { capacity, units: units.split_off(units.len() - capacity), obstacle: None })
        .collect();
    dice.shuffle(&mut tubes);
    for _ in 0..dice.weighted(&[(5, 1), (14, 2), (2, 3), (1, 4)]) {
        tubes.push(Tube::empty(capacity));
    }
    if capacity > 2 && !mixed && dice.chance(0.16) {
        for _ in 0..dice.weighted(&[(4, 1), (1, 2), (1, 3)]) {
            tubes.push(Tube::empty(if dice.chance(0.4) { 1 } else { dice.count(1, capacity - 1) }));
        }
    }
    let has_hidden = !mixed && filled > 2 && capacity > 2 && dice.chance(0.18);
    if dice.chance(0.45) && (marks_hidden || !has_hidden) {
        play(dice, &mut tubes);
    }
    if dice.chance(0.1) {
        dice.shuffle(&mut tubes);
    }
    if has_hidden {
        hide(dice, &mut tubes, marks_hidden);
    }
    let share = if purpose == Purpose::Training { 0.2 } else { 0.08 };
    if !mixed && filled > 2 && (3..7).contains(&capacity) && dice.chance(share) {
        obstruct(dice, &mut tubes, colors, purpose);
    }
    Level { tubes, win: if mixed { "filled" } else { "full" } }
}

/// Mostly legal moves, which build runs, with some free ones, which leave no tube full.
fn play(dice: &mut Dice, tubes: &mut [Tube]) {
    let freedom = dice.pick(&[0.0, 0.0, 0.03, 0.3]);
    for _ in 0..dice.spread(5.0, 2000.0) as usize {
        let [from, to] = [(); 2].map(|()| dice.count(0, tubes.len() - 1));
        let Some(&unit) = tubes[from].units.last() else { continue };
        let fits = tubes[to].units.last().is_none_or(|&top| top == unit) || dice.chance(freedom);
        if from != to && fits && tubes[to].units.len() < tubes[to].capacity {
            tubes[from].units.pop();
            tubes[to].units.push(unit);
        }
    }
}

fn obstruct(dice: &mut Dice, tubes: &mut [Tube], colors: usize, purpose: Purpose) {
    let capacity = tubes.iter().map(|tube| tube.capacity).max().unwrap_or(0);
    let (kind, is_colorless) = (dice.count(0, 9), purpose == Purpose::Training && dice.chance(0.15));
    let mut order: Vec<usize> = (0..tubes.len()).filter(|&tube| tubes[tube].capacity == capacity).collect();
    dice.shuffle(&mut order);
    for (index, &tube) in
        order.iter().take(dice.count(1, if kind < 7 { colors.div_ceil(2) } else { colors })).enumerate()
    {
        let (tube, color) = (&mut tubes[tube], (index + kind) % colors);
        match kind {
            0..=4 if tube.units.len() == capacity => {
                tube.units.fill(None);
                tube.obstacle = Some(Obstacle::Cover((!is_colorless).then_some(color)));
            }
            5 | 6 if tube.units.is_empty() || kind == 5 => tube.obstacle = Some(Obstacle::Tag(color)),
            7.. => tube.obstacle = Some(Obstacle::Base((index != 1).then_some(color))),
            _ => {}
        }
    }
}

fn hide(dice: &mut Dice, tubes: &mut [Tube], marked: bool) {
    let (share, scattered) =
        if marked { (dice.pick(&[1.0, 1.0, 0.7, 0.4]), dice.chance(0.2)) } else { (1.0, false) };
    for tube in tubes.iter_mut().filter(|tube| tube.units.len() > 1) {
        let below_top = tube.units.len() - 1;
        let depth = if dice.chance(share) { below_top } else { dice.count(0, below_top) };
        for unit in &mut tube.units[..depth] {
            if !scattered || dice.chance(0.6) {
                *unit = None;
            }
        }
    }
}
