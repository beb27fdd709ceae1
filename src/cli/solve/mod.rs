//! `decant solve`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::exit::Exit;
use super::files;
use super::text::printable;
use crate::api::input::{self, ReadOptions};
use crate::api::level::{Kind, Level};
use crate::api::messages::Solution;
use crate::api::{self, board};
use crate::search::{Algorithm, Budget};
use crate::sight::picture;
use crate::tubes::{Rules, Win};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file or a screenshot; - reads standard input
    file: PathBuf,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    kind: Option<Kind>,
    #[arg(long)]
    rules: Option<Rules>,
    #[arg(long)]
    win: Option<Win>,
    #[arg(long)]
    top_first: bool,
    #[arg(long)]
    empty: Option<usize>,
    #[arg(long)]
    capacity: Option<usize>,
    #[arg(long, default_value_t = 10.0)]
    time_limit: f64,
    #[arg(long)]
    threads: Option<usize>,
    #[arg(long)]
    algorithm: Option<Algorithm>,
}

pub fn run(arguments: Arguments) -> Result<Exit> {
    let Arguments { kind, empty, capacity, .. } = arguments;
    let bytes = files::read(&arguments.file)?;
    let levels = if picture::is_image(&bytes) {
        vec![board::detect(&board::decode(&bytes)?, kind)?.level()]
    } else {
        input::read_levels(
            &bytes,
            &ReadOptions { kind, top_first: Some(arguments.top_first), empty, capacity },
        )?
    };
    let (mut exit, mut out) = (Exit::Done, io::stdout().lock());
    for mut level in levels {
        if let Level::Tubes(level) = &mut level {
            (level.rules, level.win) = (arguments.rules.or(level.rules), arguments.win.or(level.win));
        }
        let threads = arguments.threads.unwrap_or_else(api::all_threads).max(1);
        let budget = Budget { threads, ..Budget::new(Duration::try_from_secs_f64(arguments.time_limit)?) };
        let solution = api::solve(&level, arguments.algorithm, &budget)?;
        exit = exit.max(solution.status().into());
        match solution {
            _ if arguments.json => writeln!(out, "{}", serde_json::to_string(&solution)?)?,
            Solution::Tiles(solution) => writeln!(out, "{:?}: {}", solution.status, solution.path)?,
            Solution::Tubes(solution) => {
                writeln!(out, "{:?}", solution.status)?;
                for (number, step) in (1..).zip(solution.moves) {
                    let color = printable(&step.color.to_string());
                    writeln!(
                        out,
                        "{number}. {color}: tube {} → tube {} ({} units)",
                        step.from, step.to, step.amount
                    )?;
                }
            }
        }
    }
    Ok(exit)
}
