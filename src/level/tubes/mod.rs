//! Levels of water and ball sort.

mod answer;
mod draft;
mod generate;
mod miscount;
mod obstacle;
mod refusal;
mod solve;
mod valid;

pub use super::color::ColorName;
pub use answer::*;
pub use draft::*;
pub use generate::{TubeRecipe, generate};
pub use obstacle::*;
pub use solve::{inspect, solve};
pub use valid::TubeLevel;
