//! Where tubes stand.

use crate::canvas::Area;
use crate::dice::Dice;

/// What a skin asks of a layout. Lengths are in vessel widths.
pub struct Needs {
    pub least_row_gap: f32,
    pub most_row_gap: f32,
    pub least_gap: f32,
    /// Rows further back are drawn smaller.
    pub perspective: bool,
}

/// Frames for tubes of these heights, in rows whose top left corner is near the origin.
pub fn arrange(dice: &mut Dice, heights: &[f32], width: f32, needs: &Needs) -> Vec<Area> {
    let rows = match heights.len() {
        0..=4 => dice.weighted(&[(5, 1), (1, 2)]),
        5..=8 => dice.weighted(&[(4, 1), (5, 2), (1, 3)]),
        _ => dice.weighted(&[(2, 1), (10, 2), (4, 3), (1, 4)]),
    };
    let per_row = (heights.len().div_ceil(rows) + if dice.chance(0.2) { dice.count(1, 2) } else { 0 })
        .min(heights.len());
    let gap = if dice.chance(0.85) { dice.spread(0.18, 1.4) } else { dice.spread(0.04, 3.0) };
    let step = width * (1.0 + gap.max(needs.least_gap));
    let row_gap = width * dice.spread(0.3, needs.most_row_gap).max(needs.least_row_gap);
    let (centered, justified, hanging) = (dice.chance(0.75), dice.chance(0.25), dice.chance(0.15));
    let (stagger, bow) = (width * dice.maybe(0.07, 0.1, 1.3), width * dice.maybe(0.07, -2.0, 2.0));
    let shrink = if needs.perspective { dice.between(0.03, 0.12) } else { 0.0 };
    let tallest = heights.iter().copied().fold(0.0, f32::max);
    let last_row = (heights.len() - 1) / per_row;
    let mut frames = Vec::new();
    for (row, heights) in heights.chunks(per_row).enumerate() {
        let scale = 1.0 - shrink * (last_row - row) as f32 / last_row.max(1) as f32;
        let own_step =
            scale * if justified { step * (per_row + 1) as f32 / (heights.len() + 1) as f32 } else { step };
        let slack = step * (per_row - 1) as f32 - own_step * (heights.len() - 1) as f32;
        for (column, &height) in heights.iter().enumerate() {
            let x = if centered || justified { slack / 2.0 } else { 0.0 } + own_step * column as f32;
            let drop = (tallest - height * scale) / if hanging { 2.0 } else { 1.0 };
            let off_middle = 2.0 * x / (step * (per_row - 1).max(1) as f32) - 1.0;
            let wander = stagger * (column % 2) as f32 + bow * off_middle * off_middle;
            let y = row as f32 * (tallest + row_gap + stagger + 0.3 * bow.abs()) + drop + wander;
            frames.push([x.round(), y.round(), width * scale, height * scale]);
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
