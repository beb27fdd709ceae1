//! Reading screenshots, through the engine and the command line.

mod command;
mod engine;
mod files;
mod fuzz;
mod generated;
mod generator;
mod plain;
mod reading;
mod verdict;
