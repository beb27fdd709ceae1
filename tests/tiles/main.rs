//! Sliding tiles, through the engine's messages and the command line.

mod rules;
mod solving;
