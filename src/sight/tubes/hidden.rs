//! Which units are hidden. The network judges each alone; but a game hides them all alike, and never a top one.

use super::look::Look;
use super::median;
use super::stacks::Slot;

#[derive(Clone, Copy)]
pub struct Veil {
    pub hidden: bool,
    pub doubtful: bool,
}

/// One for each unit, tube by tube.
pub fn veils(tubes: &[Vec<Slot>], looks: &[Look], capacity: usize) -> Vec<Veil> {
    let units: Vec<(f32, bool)> = (tubes.iter())
        .flat_map(|tube| tube.iter().enumerate().map(|(level, slot)| (slot.hidden, level + 1 == tube.len())))
        .collect();
    let all = 0..units.len();
    let likely: Vec<usize> = all.clone().filter(|&unit| units[unit].0 > 0.5).collect();
    let samples = || likely.iter().step_by(likely.len() / 8 + 1).map(|&unit| &looks[unit]);
    let from_samples = |unit: usize, distance: fn(&Look, &Look) -> f32| {
        median(samples().map(|sample| distance(&looks[unit], sample)))
    };
    let by_color = |unit: usize| from_samples(unit, |a, b| a.color.distance(b.color));
    let by_pattern = |unit: usize| from_samples(unit, Look::pattern_distance);
    let color_reach = 2.0 * median(likely.iter().map(|&unit| by_color(unit))) + 3.0;
    let pattern_reach = 1.3 * median(likely.iter().map(|&unit| by_pattern(unit))) + 1.0;
    let alike: Vec<bool> = all
        .clone()
        .map(|unit| !likely.is_empty() && by_color(unit) < color_reach && by_pattern(unit) < pattern_reach)
        .collect();
    let lookalikes = || all.clone().filter(|&unit| alike[unit]);
    let mut chance = median(lookalikes().map(|unit| units[unit].0));
    // On top, or exactly a tube's worth, they are more likely one dull colour.
    if (lookalikes().any(|unit| units[unit].1) && chance < 0.99)
        || (lookalikes().count() == capacity && chance < 0.9)
    {
        chance = 0.0;
    }
    let veil = |unit: usize| {
        let (own, is_top) = units[unit];
        let chance = match alike[unit] {
            _ if is_top => return Veil { hidden: false, doubtful: own > 0.5 && chance > 0.0 },
            true => chance,
            false if likely.is_empty() => own * 0.7,
            false if by_color(unit) > color_reach + 12.0 => own * 0.45,
            false => own,
        };
        Veil { hidden: chance > 0.5, doubtful: (0.25..0.75).contains(&chance) }
    };
    all.clone().map(veil).collect()
}
