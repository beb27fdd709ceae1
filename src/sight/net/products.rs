//! A convolution's inner loop. It is spelled out in vectors, since neither the page's engine, which is
//! compiled for size, nor the test profile makes any by itself.

use wide::bytemuck::cast;
use wide::{i16x8, i32x4};

use super::BLOCK;

/// For each output of a block, the weights of two neighbouring inputs.
pub type Pairs = [[i16; 2]; BLOCK];
pub type Sums = [i32; BLOCK];

/// Adds to each pixel's block of sums its inputs times their weights.
pub trait Accumulate<const RUN: usize>: Fn(&mut [Sums; RUN], [&[[i16; 2]]; RUN], &[Pairs]) {}

impl<const RUN: usize, F: Fn(&mut [Sums; RUN], [&[[i16; 2]]; RUN], &[Pairs])> Accumulate<RUN> for F {}

pub fn accumulate(sums: &mut [Sums; 2], [left, right]: [&[[i16; 2]]; 2], weights: &[Pairs]) {
    #[inline(always)]
    fn add([a, b, c, d]: [i32x4; 4], pair: i32, [e, f, g, h]: [i16x8; 4]) -> [i32x4; 4] {
        // `splat` would fill an array in a loop.
        let pair: i16x8 = cast(i32x4::from_array([pair, pair, pair, pair]));
        [a + pair.dot(e), b + pair.dot(f), c + pair.dot(g), d + pair.dot(h)]
    }
    let [mut first, mut second]: [[i32x4; 4]; 2] = cast(*sums);
    for ((&left, &right), &weights) in left.iter().zip(right).zip(weights) {
        (first, second) = (add(first, cast(left), cast(weights)), add(second, cast(right), cast(weights)));
    }
    *sums = cast([first, second]);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
pub fn accumulate_with_avx2(sums: &mut [Sums; 4], pixels: [&[[i16; 2]]; 4], weights: &[Pairs]) {
    use std::arch::x86_64::{__m256i, _mm256_add_epi32, _mm256_madd_epi16, _mm256_set1_epi32};

    let mut vectors: [[__m256i; 2]; 4] = cast(*sums);
    let mut tap = 0;
    while tap < weights.len() {
        let [low, high]: [__m256i; 2] = cast(weights[tap]);
        let add = |[first, second]: [__m256i; 2], pair: [i16; 2]| {
            let pair = _mm256_set1_epi32(cast(pair));
            [
                _mm256_add_epi32(first, _mm256_madd_epi16(pair, low)),
                _mm256_add_epi32(second, _mm256_madd_epi16(pair, high)),
            ]
        };
        let [a, b, c, d] = vectors;
        vectors =
            [add(a, pixels[0][tap]), add(b, pixels[1][tap]), add(c, pixels[2][tap]), add(d, pixels[3][tap])];
        tap += 1;
    }
    *sums = cast(vectors);
}
