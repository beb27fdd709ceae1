//! Decant reads water-sort, ball-sort and sliding-tile puzzles and finds their shortest solutions.
//!
//! [`parse`] and [`read_picture`] give a [`Level`], which can [`play`](Level::play) a move and
//! [`solve`](Level::solve) itself. [`respond`] speaks the host protocol in process.

// What only the command line calls is still checked by the native build.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod api;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod folders;
mod guide;
#[cfg(not(target_arch = "wasm32"))]
mod host;
mod level;
mod search;
mod sight;
mod tiles;
mod tubes;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use api::respond;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::main;
pub use level::{Draft, Error, ErrorCode, Fault, Kind, Level, Move, Solution, Step};
pub use search::Status;
pub use sight::board::Reading;

/// The levels in a text or a file's bytes, in any form that `decant solve` takes.
///
/// ```
/// let levels = decant::parse("red blue\nblue red\n-")?;
/// assert_eq!(levels[0].kind(), decant::Kind::Tubes);
/// # Ok::<(), decant::Error>(())
/// ```
///
/// # Errors
///
/// Where the text is no puzzle, or a level's pieces do not add up.
pub fn parse(text: impl AsRef<[u8]>) -> Result<Vec<Level>, Error> {
    level::input::read_levels(text.as_ref(), &Default::default())?.iter().map(Level::new).collect()
}

/// The board in a screenshot's file.
///
/// ```
/// let reading = decant::read_picture(include_bytes!("../examples/screenshot.png"))?;
/// assert!(reading.is_confident());
/// let level = decant::Level::new(&reading.level())?;
/// assert!(!level.is_won());
/// # Ok::<(), decant::Error>(())
/// ```
///
/// # Errors
///
/// Where the file is no picture, or shows no board.
pub fn read_picture(file: &[u8]) -> Result<Reading, Error> {
    api::detect::read(&sight::board::decode(file)?, None)
}
