//! Tells which number a patch shows: a small convolutional network, trained by `examples/digits`.

use std::sync::LazyLock;

use super::patch::{self, Patch};

pub const HIGHEST: usize = 99;

/// The natural logarithm of the chance of each number. Entry 0 is for a blank: a 0, or no number.
pub type Odds = [f32; HIGHEST + 1];

/// Channels out, kernel down and across, stride and padding.
const SHAPES: [(usize, [usize; 2], usize, usize); 6] = [
    (16, [5, 5], 2, 2),
    (16, [3, 3], 1, 1),
    (40, [3, 3], 2, 1),
    (48, [3, 3], 2, 1),
    (96, [3, 4], 1, 0),
    (21, [1, 1], 1, 0),
];

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let (mut file, mut channels): (&[u8], _) = (include_bytes!("weights.bin"), 1);
    let layer = |(outputs, kernel, stride, padding): (usize, [usize; 2], usize, usize)| {
        let inputs = kernel[0] * kernel[1] * std::mem::replace(&mut channels, outputs);
        let (mut weights, mut biases) = (vec![0.0; inputs * outputs], Vec::new());
        for output in 0..outputs {
            let (floats, bytes) =
                file.split_off(..8 + inputs).expect("the weights fit the shapes").split_at(8);
            let [scale, bias] = [0, 1].map(|index| f32::from_le_bytes(floats.as_chunks().0[index]));
            biases.push(bias);
            for (input, &byte) in bytes.iter().enumerate() {
                weights[input * outputs + output] = f32::from(byte as i8) * scale;
            }
        }
        Layer { kernel, stride, padding, weights, biases }
    };
    SHAPES.into_iter().map(layer).collect()
});

struct Layer {
    kernel: [usize; 2],
    stride: usize,
    padding: usize,
    /// By kernel row, kernel column, input channel and output channel.
    weights: Vec<f32>,
    biases: Vec<f32>,
}

impl Layer {
    /// Both pictures are by row, column and channel.
    fn apply(&self, input: &[f32], size: [usize; 2]) -> (Vec<f32>, [usize; 2]) {
        let (channels, outputs) = (input.len() / (size[0] * size[1]), self.biases.len());
        let reduced =
            [0, 1].map(|axis| (size[axis] + 2 * self.padding - self.kernel[axis]) / self.stride + 1);
        let mut output = self.biases.repeat(reduced[0] * reduced[1]);
        for (index, sums) in output.chunks_exact_mut(outputs).enumerate() {
            for (tap, weights) in self.weights.chunks_exact(channels * outputs).enumerate() {
                let y = (index / reduced[1] * self.stride + tap / self.kernel[1]).wrapping_sub(self.padding);
                let x = (index % reduced[1] * self.stride + tap % self.kernel[1]).wrapping_sub(self.padding);
                if y >= size[0] || x >= size[1] {
                    continue;
                }
                let values = &input[(y * size[1] + x) * channels..][..channels];
                for (value, weights) in
                    values.iter().zip(weights.chunks_exact(outputs)).filter(|(value, _)| **value != 0.0)
                {
                    sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
                }
            }
        }
        (output, reduced)
    }
}

pub fn classify(patch: &Patch) -> Odds {
    let (mut values, mut size) = LAYERS[0].apply(patch, [patch::HEIGHT, patch::WIDTH]);
    for layer in &LAYERS[1..] {
        values.iter_mut().for_each(|value| *value = value.max(0.0));
        (values, size) = layer.apply(&values, size);
    }
    // Ten scores for the tens, ten for the units, and one for "no number".
    let mut scores: Odds = std::array::from_fn(|number| values[number / 10] + values[10 + number % 10]);
    scores[0] = scores[0].max(values[20]);
    let best = scores.into_iter().fold(f32::MIN, f32::max);
    let total = best + scores.iter().map(|score| (score - best).exp()).sum::<f32>().ln();
    scores.map(|score| score - total)
}
