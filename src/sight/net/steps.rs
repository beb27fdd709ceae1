//! A layer's input as whole numbers, with a margin of zeros.

use wide::{f32x8, i16x8};

use super::Features;

/// The largest value is this many steps. A thousand products with 8-bit weights then fit in 32 bits.
const MOST_STEPS: f32 = 16_384.0;

pub struct Steps {
    /// What one step stands for.
    pub step: f32,
    width: usize,
    pub depth: usize,
    pub values: Vec<i16>,
}

impl Steps {
    #[inline(always)]
    pub fn of(input: &Features, [top, left]: [usize; 2], spare_columns: usize) -> Self {
        let (eights, rest) = input.values.as_chunks::<8>();
        let largest = eights.iter().fold(f32x8::ZERO, |most, &own| most.fast_max(f32x8::from(own).abs()));
        let largest =
            largest.to_array().iter().chain(rest).fold(f32::EPSILON, |most, own| own.abs().max(most));
        let (width, depth, gain) =
            (input.width + 2 * left + spare_columns, input.depth, MOST_STEPS / largest);
        let values = vec![0; width * (input.height + 2 * top) * depth];
        let mut steps = Self { step: largest / MOST_STEPS, width, depth, values };
        for (y, row) in input.values.chunks_exact(input.width * depth).enumerate() {
            let start = steps.index(left, y + top);
            let (rounded, rounded_rest) = steps.values[start..][..row.len()].as_chunks_mut::<8>();
            let (eights, rest) = row.as_chunks::<8>();
            for (rounded, &own) in rounded.iter_mut().zip(eights) {
                *rounded = i16x8::from_i32x8_saturate((f32x8::from(own) * gain).fast_round_int()).to_array();
            }
            for (rounded, own) in rounded_rest.iter_mut().zip(rest) {
                *rounded = (own * gain).round_ties_even() as i16;
            }
        }
        steps
    }

    #[inline(always)]
    pub fn index(&self, x: usize, y: usize) -> usize {
        (y * self.width + x) * self.depth
    }
}
