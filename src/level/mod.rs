//! A valid level of either puzzle: read it, play a move on it, solve it.

mod answer;
mod color;
mod draft;
mod error;
mod fault;
mod glimpse;
pub mod input;
mod moves;
pub mod palette;
mod pieces;
mod progress;
mod refusal;
pub mod tiles;
pub mod tubes;
mod valid;

pub use answer::{Position, Solution};
pub use draft::{Draft, Kind};
pub use error::{Error, ErrorCode};
pub use fault::Fault;
pub use glimpse::{Appearance, Glimpse};
pub use moves::{Move, Step};
pub use refusal::Refusal;
pub use valid::Level;
