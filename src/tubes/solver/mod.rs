//! The tuned solver. `docs/tube-solver.md` explains the method and why it loses no shortest solution.

mod action;
mod beam;
mod choices;
mod deal;
mod ends;
mod estimate;
mod homes;
mod kinds;
mod knots;
mod lanes;
mod line;
mod pages;
mod prover;
mod queue;
mod schedule;
mod scout;
mod shorten;
mod sleep;
mod spare;
mod state;
mod store;
mod top;

pub use schedule::run;
