//! Paints games that do not exist, with their true boards, to train and test Decant's reader.

mod canvas;
mod color;
mod dice;
mod marks;
pub mod tiles;
pub mod truth;
pub mod tubes;
