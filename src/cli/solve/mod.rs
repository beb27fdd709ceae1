//! `decant solve`.

mod output;
mod sheet;
mod wording;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use image::RgbImage;
use serde::Serialize;
use serde_json::json;

use self::output::Output;
use super::drawing::Destination;
use super::exit::Exit;
use super::flags::seconds;
use super::play::{self, Ending};
use super::{detect, files};
use crate::level::input::{self, Entry, Note, Purpose, ReadOptions};
use crate::level::tiles::Goal;
use crate::level::{Draft, Error, Kind, Solution};
use crate::search::{Algorithm, Budget, Status, all_threads};
use crate::sight::board::{self, Reading};
use crate::sight::picture;
use crate::tubes::{Landing, Outlet, Rules, Win};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file or a screenshot; - reads standard input
    file: PathBuf,
    /// Print one JSON line for each level
    #[arg(long)]
    json: bool,
    /// Which puzzle a text or a screenshot shows [default: told from the content]
    #[arg(long)]
    kind: Option<Kind>,
    /// Seconds for each level
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// [default: all processors]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Use a textbook search instead of the tuned one
    #[arg(long, value_name = "NAME")]
    algorithm: Option<Algorithm>,
    /// Draw the moves on a copy of the screenshot
    #[arg(long, value_name = "OUT.png")]
    annotate: Option<PathBuf>,
    /// Play the moves in the terminal
    #[arg(long, conflicts_with = "json")]
    animate: bool,
    /// What a move carries [default: the level's, or water]
    #[arg(long, help_heading = "Tubes")]
    rules: Option<Rules>,
    /// What a move may land on [default: the level's, or like]
    #[arg(long, help_heading = "Tubes")]
    landing: Option<Landing>,
    /// When the level is won [default: the level's, or full]
    #[arg(long, help_heading = "Tubes")]
    win: Option<Win>,
    /// The end of a tube that pours [default: the level's, or top]
    #[arg(long, value_name = "END", help_heading = "Tubes")]
    pour_from: Option<Outlet>,
    /// The tubes are listed top to bottom
    #[arg(long, help_heading = "Tubes")]
    top_first: bool,
    /// Add empty tubes
    #[arg(long, value_name = "N", help_heading = "Tubes")]
    empty: Option<usize>,
    /// The units that a tube holds [default: the level's, or the longest tube]
    #[arg(long, value_name = "N", help_heading = "Tubes")]
    capacity: Option<usize>,
    /// The order that the tiles must end in [default: the level's, or blank-last]
    #[arg(long, help_heading = "Tiles")]
    goal: Option<Goal>,
    /// The finished picture of a picture puzzle, or a screenshot of it solved
    #[arg(long, value_name = "IMAGE", help_heading = "Tiles", conflicts_with_all = ["goal", "kind"])]
    goal_picture: Option<PathBuf>,
}

/// A screenshot and the board that was seen in it.
struct Screenshot {
    picture: RgbImage,
    board: Reading,
}

/// A line of `--json`.
#[derive(Serialize)]
struct JsonLine<'a> {
    #[serde(flatten)]
    solution: &'a Solution,
    #[serde(skip_serializing_if = "<[Note]>::is_empty")]
    notes: &'a [Note],
    /// The level, where it should be checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    read: Option<&'a Draft>,
    /// How many tubes the picture was seen to have.
    #[serde(skip_serializing_if = "Option::is_none")]
    tubes_counted: Option<usize>,
}

pub fn run(arguments: Arguments) -> Result<Exit> {
    let name = files::name(&arguments.file);
    let bytes = files::read(&arguments.file)?;
    let goal = detect::goal_picture(arguments.goal_picture.as_deref())?;
    ensure!(
        goal.is_none() || picture::is_image(&bytes),
        "--goal-picture goes with a screenshot, and {name} is a level file. Leave it out."
    );
    let (entries, screenshot) = arguments.read(&bytes, goal.as_ref()).with_context(|| name.clone())?;
    ensure!(
        arguments.annotate.is_none() || screenshot.is_some(),
        "--annotate draws on a screenshot, and {name} is a level file. Leave it out, or use --animate."
    );
    let drawing = arguments.annotate.as_deref().map(|path| Destination::new(path, &bytes)).transpose()?;
    let mut animates = arguments.animate;
    let (output, is_batch) = (Output::new(), entries.len() > 1);
    if screenshot.as_ref().is_some_and(|screenshot| !screenshot.board.is_confident()) {
        output.warn(&format!("Not sure of the board in {name}. Check it with `decant detect`."))?;
    }
    // A crop can lose an empty tube and leave no trace, so only the player can check the count.
    let tubes_counted = screenshot.as_ref().and_then(|screenshot| match &screenshot.board {
        Reading::Tubes(board) => Some(board.boxes.len()),
        Reading::Tiles(_) => None,
    });
    let mut exit = Exit::Done;
    for (number, Entry { id, level, notes }) in (1..).zip(entries) {
        let title = || wording::title(number, id.as_ref());
        match level.and_then(|level| Ok((arguments.solve(&level, &output)?, level))) {
            Ok((solution, level)) => {
                exit = exit.max(solution.status().into());
                if animates {
                    output.flush()?;
                    match play::animate(&level, &solution)? {
                        Ending::Over => {}
                        Ending::Quit => animates = false,
                        Ending::Interrupted => return Ok(Exit::Interrupted),
                    }
                }
                let is_suspect = !notes.is_empty()
                    || level.confident() == Some(false)
                    || solution.status() == Status::Unsolvable
                    || solution.is_already_won();
                if arguments.json {
                    output.json(&JsonLine {
                        solution: &solution,
                        notes: &notes,
                        read: is_suspect.then_some(&level),
                        tubes_counted,
                    })?;
                } else {
                    let mut text = wording::solution(&level, &solution);
                    text.extend(
                        tubes_counted.map(|count| format!("\nCounted {count} tubes in the picture.")),
                    );
                    if is_suspect {
                        text += &wording::as_read(&level, &notes);
                    }
                    output.text(&if is_batch { format!("{}\n{text}\n", title()) } else { text })?;
                }
                if let (Some(drawing), Some(Screenshot { picture, board })) = (&drawing, &screenshot) {
                    drawing.save(&sheet::draw(picture, board, &solution))?;
                }
            }
            Err(error) => {
                exit = Exit::BadInput;
                if arguments.json {
                    let mut line = json!(error);
                    (line["id"], line["status"]) = (json!(id), json!("error"));
                    output.json(&line)?;
                }
                output.warn(&if is_batch {
                    format!("{name}: {}: {error}", title())
                } else {
                    format!("{name}: {error}")
                })?;
            }
        }
    }
    output.flush()?;
    Ok(exit)
}

impl Arguments {
    fn read(
        &self,
        bytes: &[u8],
        goal_picture: Option<&RgbImage>,
    ) -> Result<(Vec<Entry>, Option<Screenshot>), Error> {
        let Self { kind, rules, landing, win, pour_from, empty, capacity, goal, .. } = *self;
        let options = ReadOptions {
            kind,
            top_first: Some(self.top_first),
            empty,
            capacity,
            rules,
            landing,
            win,
            pour_from,
            goal,
            language: None,
        };
        if !picture::is_image(bytes) {
            return Ok((input::read_entries(bytes, &options, Purpose::Solving)?, None));
        }
        let picture = board::decode(bytes)?;
        let board = detect::read(&picture, kind, goal_picture)?;
        let mut level = board.level();
        options.apply(&mut level)?;
        Ok((
            vec![Entry { id: None, level: Ok(level), notes: Vec::new() }],
            Some(Screenshot { picture, board }),
        ))
    }

    fn solve(&self, level: &Draft, output: &Output) -> Result<Solution, Error> {
        let threads = self.threads.map_or_else(all_threads, usize::from);
        let budget = Budget { threads, ..Budget::new(self.time_limit) };
        let report = |progress| {
            let age = budget.clock.elapsed();
            output.progress(age, || wording::progress(progress, age));
        };
        level.solve(self.algorithm, &Budget { report: &report, ..budget })
    }
}
