//! Request to reply: the one door for the host, the command line and WebAssembly.

pub mod board;
mod dispatch;
pub mod envelope;
pub mod error;
pub mod input;
pub mod level;
pub mod messages;
pub mod palette;
pub mod tiles;
pub mod tubes;
#[cfg(test)]
mod typescript;
mod watch;

#[cfg(target_arch = "wasm32")]
pub use dispatch::respond_with_progress;
pub use dispatch::{all_threads, answer, respond, solve};
