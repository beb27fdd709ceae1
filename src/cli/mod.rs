//! The command line.

mod compare;
mod detect;
mod exit;
mod files;
mod generate;
mod play;
mod solve;
mod tables;
mod text;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Reads water-sort, ball-sort and sliding-tile puzzles and finds their shortest solutions.
#[derive(Parser)]
#[command(name = "decant", version, arg_required_else_help = true)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Solve a level file or a screenshot
    Solve(solve::Arguments),
    /// Print the board in a screenshot
    Detect(detect::Arguments),
    /// Make solvable levels
    Generate(generate::Arguments),
    /// Play a puzzle in the terminal
    Play(play::Arguments),
    /// Run the textbook searches side by side
    Compare(compare::Arguments),
    /// Build the large tables that speed up the 15-puzzle
    Tables(tables::Arguments),
}

pub fn main() -> ExitCode {
    exit::report(match Arguments::parse().command {
        Command::Solve(arguments) => solve::run(arguments),
        Command::Detect(arguments) => detect::run(arguments),
        Command::Generate(arguments) => generate::run(arguments),
        Command::Play(arguments) => play::run(arguments),
        Command::Compare(arguments) => compare::run(arguments),
        Command::Tables(arguments) => tables::run(arguments),
    })
}
