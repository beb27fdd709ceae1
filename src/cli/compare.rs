//! `decant compare`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde::Serialize;
use serde_json::Value;

use super::exit::Exit;
use super::files;
use super::flags::seconds;
use super::text::{json, printable};
use crate::level::Solution;
use crate::level::input::{self, ReadOptions};
use crate::level::{Draft, Kind};
use crate::level::{Error, ErrorCode};
use crate::search::all_threads;
use crate::search::{Algorithm, Budget, Progress, Status};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file; - reads standard input
    file: PathBuf,
    /// Print one JSON object for each level and algorithm
    #[arg(long)]
    json: bool,
    /// Which puzzle, where the text could be either
    #[arg(long)]
    kind: Option<Kind>,
    /// For each algorithm on each level
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// Run only these, separated by commas [default: all]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    algorithm: Vec<Algorithm>,
}

#[derive(Serialize)]
struct Run {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    algorithm: String,
    status: Status,
    length: Option<usize>,
    lower_bound: u32,
    states: u64,
    ms: f64,
    /// Only the textbook searches count it.
    memory_bytes: Option<usize>,
}

pub fn run(arguments: Arguments) -> Result<Exit> {
    let name = || files::name(&arguments.file);
    let options = ReadOptions { kind: arguments.kind, ..ReadOptions::default() };
    let levels = input::read_levels(&files::read(&arguments.file)?, &options).with_context(name)?;
    let algorithms =
        if arguments.algorithm.is_empty() { Algorithm::value_variants() } else { &arguments.algorithm };
    let (mut exit, mut out) = (Exit::Done, io::stdout());
    for (index, level) in levels.iter().enumerate() {
        let tuned = measure(level, Algorithm::Default, arguments.time_limit).with_context(name)?;
        exit = exit.max(tuned.status.into());
        if !arguments.json {
            if levels.len() > 1 {
                let title = tuned.id.as_ref().map_or((index + 1).to_string(), Value::to_string);
                writeln!(out, "{}Level {}", if index > 0 { "\n" } else { "" }, printable(&title))?;
            }
            writeln!(
                out,
                "{}",
                columns(["algorithm", "moves", "states", "time", "memory"].map(String::from))
            )?;
        }
        let textbook = algorithms
            .iter()
            .filter(|&&algorithm| algorithm != Algorithm::Default)
            .map(|&algorithm| measure(level, algorithm, arguments.time_limit));
        // A bad request here is an algorithm that does not apply to the puzzle.
        let applicable =
            textbook.filter(|row| !matches!(row, Err(Error { code: ErrorCode::BadRequest, .. })));
        for row in applicable.chain([Ok(tuned)]) {
            writeln!(out, "{}", if arguments.json { json(&row?)? } else { row?.line() })?;
        }
    }
    Ok(exit)
}

fn measure(level: &Draft, algorithm: Algorithm, time: Duration) -> Result<Run, Error> {
    let peak = AtomicUsize::new(0);
    let report = |progress: Progress| _ = peak.fetch_max(progress.memory_bytes, Ordering::Relaxed);
    let budget = Budget { threads: all_threads(), report: &report, ..Budget::new(time) };
    let (id, status, length, lower_bound, states, ms) = match level.solve(Some(algorithm), &budget)? {
        Solution::Tubes(it) => (it.id, it.status, it.moves.len(), it.lower_bound, it.states, it.ms),
        Solution::Tiles(it) => (it.id, it.status, it.moves.len(), it.lower_bound, it.states, it.ms),
    };
    let name = algorithm.to_possible_value();
    Ok(Run {
        id,
        algorithm: name.map_or_else(String::new, |name| name.get_name().into()),
        status,
        length: (Exit::from(status) == Exit::Done).then_some(length),
        lower_bound,
        states,
        ms,
        memory_bytes: (algorithm != Algorithm::Default).then(|| peak.into_inner()),
    })
}

impl Run {
    fn line(&self) -> String {
        let moves = match (self.status, self.length) {
            (Status::Found, Some(length)) => format!("{length}, unproved"),
            (_, Some(length)) => length.to_string(),
            (Status::Unsolvable, None) => "unsolvable".into(),
            (_, None) => format!("gave up, ≥ {}", self.lower_bound),
        };
        let time =
            if self.ms < 1e3 { format!("{:.2} ms", self.ms) } else { format!("{:.2} s", self.ms / 1e3) };
        let memory = self.memory_bytes.map_or("-".into(), |bytes| match bytes {
            ..1_000_000 => format!("{:.1} kB", bytes as f64 / 1e3),
            _ => format!("{:.1} MB", bytes as f64 / 1e6),
        });
        columns([self.algorithm.clone(), moves, self.states.to_string(), time, memory])
    }
}

fn columns([algorithm, moves, states, time, memory]: [String; 5]) -> String {
    format!("{algorithm:<14}{moves:>15}{states:>12}{time:>12}{memory:>11}")
}
