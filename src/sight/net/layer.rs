//! One convolution, and the format of its weights.
//!
//! The sums are of whole numbers, so every processor gets the same ones, and multiplies twice as many at once.

use wide::bytemuck::cast;
use wide::{f32x4, i32x4};

use super::products::{self, Accumulate, Pairs, Sums};
use super::steps::Steps;
use super::{BLOCK, Features};

const WEIGHTS_VERSION: u8 = 1;

/// A convolution with zero padding. Pairs of lengths are down, then across.
pub struct Layer {
    kernel: [usize; 2],
    stride: [usize; 2],
    gap: usize,
    /// How many inputs lie side by side in memory. With no gaps, a whole row of the kernel does.
    stretch: usize,
    /// Zero for a rectified layer.
    least_output: f32,
    blocks: Vec<Block>,
}

/// What gives `BLOCK` of the outputs.
struct Block {
    scales: [f32x4; 4],
    biases: [f32x4; 4],
    /// By stretch, in the kernel's reading order. An odd stretch ends in a zero.
    weights: Vec<Pairs>,
}

/// # Panics
/// If the embedded weights are not as `networks.py` writes them.
pub fn unpack(packed: &[u8]) -> Vec<Layer> {
    assert_eq!(packed[0], WEIGHTS_VERSION);
    let (mut rest, mut layers) = (&packed[1..], Vec::new());
    while let Some((shape, body)) = rest.split_first_chunk::<8>() {
        let [inputs, outputs, rows, columns, down, across, gap, rectified] = shape.map(usize::from);
        let (floats, body) = body.split_at(outputs * 8);
        let floats: Vec<f32> = floats.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let (steps, next) = body.split_at(rows * columns * inputs * outputs);
        let stretch = if gap == 1 { columns * inputs } else { inputs };
        let block = |first: usize| {
            let floats = |start: usize| cast(floats[start + first..].as_chunks::<BLOCK>().0[0]);
            let pairs = steps.chunks(stretch * outputs).flat_map(|stretch| stretch.chunks(2 * outputs));
            let weight = |pair: &[u8], at: usize| pair.get(first + at).map_or(0, |&step| (step as i8).into());
            let weights = pairs
                .map(|pair| std::array::from_fn(|lane| [weight(pair, lane), weight(pair, outputs + lane)]));
            Block { scales: floats(0), biases: floats(outputs), weights: weights.collect() }
        };
        layers.push(Layer {
            kernel: [rows, columns],
            stride: [down, across],
            gap,
            stretch,
            least_output: if rectified == 1 { 0.0 } else { f32::MIN },
            blocks: (0..outputs).step_by(BLOCK).map(block).collect(),
        });
        rest = next;
    }
    layers
}

impl Layer {
    pub fn run(&self, input: &Features) -> Features {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2, which is all that the function asks.
            return unsafe { self.run_with_avx2(input) };
        }
        self.convolve::<2>(input, products::accumulate)
    }

    /// The input plus this layer's answer to it.
    pub fn refine(&self, input: &Features) -> Features {
        self.run(input).plus(input)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn run_with_avx2(&self, input: &Features) -> Features {
        self.convolve::<4>(input, |sums, pixels, weights| {
            products::accumulate_with_avx2(sums, pixels, weights)
        })
    }

    /// Keeps a block of sums for each of `RUN` neighbouring pixels in registers.
    #[inline(always)]
    fn convolve<const RUN: usize>(&self, input: &Features, accumulate: impl Accumulate<RUN>) -> Features {
        let [down, across] = self.stride;
        let mut output =
            Features::zeros(input.width / across, input.height / down, self.blocks.len() * BLOCK);
        let margins = [0, 1].map(|axis| (self.kernel[axis] + 1 - self.stride[axis]) / 2 * self.gap);
        let (input, least) = (Steps::of(input, margins, RUN * across), f32x4::splat(self.least_output));
        let places = (0..self.kernel[0]).flat_map(|y| (0..self.kernel[1]).map(move |x| (x, y)));
        let stretches: Vec<usize> = places
            .step_by(self.stretch / input.depth)
            .map(|(x, y)| input.index(x * self.gap, y * self.gap))
            .collect();
        let (pairs, apart) = (self.stretch.div_ceil(2), input.index(across, 0));
        for y in 0..output.height {
            for (number, Block { scales, biases, weights }) in self.blocks.iter().enumerate() {
                let scales = scales.map(|scale| scale * input.step);
                for x in (0..output.width).step_by(RUN) {
                    let corner = input.index(x * across, y * down);
                    let mut sums: [Sums; RUN] = [[0; BLOCK]; RUN];
                    for (start, weights) in stretches.iter().zip(weights.chunks_exact(pairs)) {
                        let mut pixels: [&[[i16; 2]]; RUN] = [&[]; RUN];
                        for (step, pixel) in pixels.iter_mut().enumerate() {
                            *pixel = &input.values[corner + start + step * apart..].as_chunks().0[..pairs];
                        }
                        accumulate(&mut sums, pixels, weights);
                    }
                    for (x, sums) in (x..output.width).zip(sums) {
                        let sums: [i32x4; 4] = cast(sums);
                        let four =
                            |at: usize| (sums[at].round_float() * scales[at] + biases[at]).fast_max(least);
                        output.at_mut(x, y).as_chunks_mut::<BLOCK>().0[number] =
                            cast([four(0), four(1), four(2), four(3)]);
                    }
                }
            }
        }
        output
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two inputs in a row of three, to sixteen outputs, of which the first is `0.5 × sum + 1`.
    #[test]
    fn a_layer_gives_the_weighted_sum_of_its_neighbourhood() {
        let floats = [[0.5_f32; BLOCK], [1.0; BLOCK]].concat().into_iter().flat_map(f32::to_le_bytes);
        let weights = [1_i8, 2, 3, -4, 5, 6].into_iter().flat_map(|weight| [weight as u8; BLOCK]);
        let packed: Vec<u8> = [1, 2, 16, 1, 3, 1, 1, 1, 0].into_iter().chain(floats).chain(weights).collect();
        let input = Features { width: 2, height: 1, depth: 2, values: vec![0.3, -1.0, 0.7, 0.1] };
        let output = unpack(&packed)[0].run(&input);
        for (x, sum) in [(0, 0.9 + 4.0 + 3.5 + 0.6), (1, 0.3 - 2.0 + 2.1 - 0.4)] {
            assert!((output.at(x, 0)[0] - (0.5 * sum + 1.0)).abs() < 1e-3, "{:?}", output.at(x, 0));
        }
    }

    #[test]
    fn the_vector_and_the_portable_convolution_agree_to_the_bit() {
        let mut random = fastrand::Rng::with_seed(1);
        for layer in super::super::FINDER.iter().chain(&*super::super::DIGITS) {
            let depth = if layer.gap == 1 { layer.stretch / layer.kernel[1] } else { layer.stretch };
            let mut input = Features::zeros(10, 6, depth);
            input.values.fill_with(|| random.f32());
            assert_eq!(layer.run(&input).values, layer.convolve::<2>(&input, products::accumulate).values);
        }
    }
}
