//! Decant reads water-sort, ball-sort and sliding-tile puzzles and finds their shortest solutions.
//!
//! The supported interfaces are the command line, the host protocol and [`respond`], which speaks
//! that protocol in process.

// What only the command line calls is still checked by the native build.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod api;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod host;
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
