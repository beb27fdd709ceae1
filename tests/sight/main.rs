//! Reading screenshots, through the engine and the command line.

mod answers;
mod command;
mod cut_up;
mod doubts;
mod engine;
mod files;
mod following;
mod fuzz;
mod generated;
mod pieces;
mod plain;
mod reading;
mod tiles;
