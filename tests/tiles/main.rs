//! Sliding tiles, through the engine's messages and the command line.

mod commands;
mod painter;
mod pictures;
mod reading;
mod rules;
mod solving;
