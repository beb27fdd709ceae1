//! What every search shares: its limits, its result and the textbook algorithms.

mod budget;
mod clock;
mod difficulty;
mod outcome;
mod puzzle;
mod textbook;
mod threads;

pub use budget::{Budget, Improved, Progress};
pub use clock::Stopwatch;
pub use difficulty::Difficulty;
pub use outcome::{Outcome, Status};
pub use puzzle::Puzzle;
pub use textbook::Algorithm;
pub use threads::{all_threads, on_threads, race};
