//! JSON in and out, for the host and WebAssembly.

pub mod detect;
mod dispatch;
pub mod envelope;
mod image;
mod look;
pub mod messages;
mod step;
mod tables;
#[cfg(test)]
mod typescript;

#[cfg(target_arch = "wasm32")]
pub use dispatch::respond_with_progress;
pub use dispatch::{answer, hello, respond};
