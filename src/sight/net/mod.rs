//! The reader's small convolutional networks, which examples/training/networks.py defines and packs.

mod features;
mod layer;
mod products;
mod resample;
mod steps;

use std::sync::LazyLock;

pub use self::features::{Features, add_scaled};
pub use self::layer::Layer;
pub use self::resample::{resample, with_edges};

/// Every layer's outputs come in blocks of this many.
const BLOCK: usize = 16;

// Each is unpacked when first used, so the one-file page can bring in the bytes after the solver.
pub static FINDER: LazyLock<Vec<Layer>> = LazyLock::new(|| layer::unpack(include_bytes!("finder.bin")));
pub static STRIPS: LazyLock<Vec<Layer>> = LazyLock::new(|| layer::unpack(include_bytes!("strips.bin")));
pub static SLOTS: LazyLock<Vec<Layer>> = LazyLock::new(|| layer::unpack(include_bytes!("slots.bin")));
pub static DIGITS: LazyLock<Vec<Layer>> = LazyLock::new(|| layer::unpack(include_bytes!("digits.bin")));

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
