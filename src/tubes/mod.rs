//! Water and ball sort.

mod board;
mod bound;
pub mod census;
mod color;
mod general;
pub mod generator;
pub mod hidden;
mod limits;
mod locks;
mod obstacle;
pub mod remedies;
mod rules;
mod solve;
mod solver;
pub mod textbook;

pub use board::{Board, BoardError, Hindrance, Pour, Tube};
pub use color::Color;
pub use limits::Effort;
pub use obstacle::{Effect, Obstacle, ObstacleError, Until};
pub use rules::{Game, Landing, Outlet, Rules, Win};
pub use solve::{is_solvable, shortest_watched};
