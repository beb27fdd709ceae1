//! The binary as a browser and an installer meet it.

mod connection;
#[cfg(target_os = "linux")]
mod demo;
mod frames;
mod protocol;
#[cfg(target_os = "linux")]
mod setup;
mod watching;

const DECANT: &str = env!("CARGO_BIN_EXE_decant");
