//! Water and ball sort.

mod board;
mod bound;
pub mod census;
mod color;
pub mod generator;
pub mod hidden;
mod locks;
mod obstacle;
pub mod remedies;
mod rules;
mod solver;
pub mod textbook;

pub use board::{Board, BoardError, Hindrance, Pour, Tube};
pub use color::Color;
pub use obstacle::{Effect, Obstacle, ObstacleError, Until};
pub use rules::{Game, Landing, Outlet, Rules, Win};
pub use solver::{Effort, is_solvable, shortest_watched};
