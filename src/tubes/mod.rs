//! Water and ball sort.

mod board;
mod bound;
pub mod census;
pub mod generator;
pub mod hidden;
mod rules;
mod solver;
pub mod text;
pub mod textbook;

pub use board::{Board, BoardError, Color, Pour, Tube};
pub use rules::{Game, Outlet, Rules, Win};
pub use solver::{Effort, is_solvable, shortest};
