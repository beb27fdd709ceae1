//! Reading screenshots, through the engine and the command line.

mod answers;
mod command;
mod doubts;
mod engine;
mod files;
mod fuzz;
mod generated;
mod plain;
mod reading;
mod tiles;
