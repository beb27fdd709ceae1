//! Where tubes stand.

use super::canvas::Area;
use super::dice::Dice;

/// Frames for tubes of these heights, in rows whose top left corner is the origin.
pub fn arrange(dice: &mut Dice, heights: &[f32], width: f32, least_row_gap: f32) -> Vec<Area> {
    let rows = match heights.len() {
        0..=4 => dice.weighted(&[(5, 1), (1, 2)]),
        5..=8 => dice.weighted(&[(4, 1), (5, 2), (1, 3)]),
        _ => dice.weighted(&[(2, 1), (10, 2), (4, 3), (1, 4)]),
    };
    let per_row = (heights.len().div_ceil(rows) + if dice.chance(0.2) { dice.count(1, 2) } else { 0 })
        .min(heights.len());
    let step =
        width * (1.0 + if dice.chance(0.85) { dice.spread(0.18, 1.4) } else { dice.spread(0.07, 3.0) });
    let row_gap = width * dice.spread(0.3, 3.0).max(least_row_gap);
    let (centered, justified, hanging) = (dice.chance(0.75), dice.chance(0.25), dice.chance(0.15));
    let stagger = width * dice.maybe(0.06, 0.1, 0.7);
    let tallest = heights.iter().copied().fold(0.0, f32::max);
    let mut frames = Vec::new();
    for (row, heights) in heights.chunks(per_row).enumerate() {
        let own_step =
            if justified { step * (per_row + 1) as f32 / (heights.len() + 1) as f32 } else { step };
        let slack = step * (per_row - 1) as f32 - own_step * (heights.len() - 1) as f32;
        for (column, &height) in heights.iter().enumerate() {
            let x = if centered || justified { slack / 2.0 } else { 0.0 } + own_step * column as f32;
            let drop = if hanging { (tallest - height) / 2.0 } else { tallest - height };
            let y = row as f32 * (tallest + row_gap + stagger) + drop + stagger * (column % 2) as f32;
            frames.push([x.round(), y.round(), width, height]);
        }
    }
    frames
}

pub fn bounds(frames: &[Area]) -> Area {
    let least = |axis: usize| frames.iter().map(|frame| frame[axis]).fold(f32::MAX, f32::min);
    let most =
        |axis: usize| frames.iter().map(|frame| frame[axis] + frame[axis + 2]).fold(f32::MIN, f32::max);
    [least(0), least(1), most(0) - least(0), most(1) - least(1)]
}
