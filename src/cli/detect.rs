//! `decant detect`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use image::RgbImage;

use super::drawing::Destination;
use super::exit::Exit;
use super::files;
use crate::api::detect;
use crate::cli::annotate::{self, Content, Place, Slot};
use crate::level::palette::{self, Swatch};
use crate::level::tubes::Until;
use crate::level::{Error, Kind};
use crate::sight::board::{self, Reading, TubeBoard};

#[derive(clap::Args)]
pub struct Arguments {
    /// A PNG, JPEG, WebP, GIF or BMP screenshot; - reads standard input
    image: PathBuf,
    /// Print the board as a JSON level
    #[arg(long)]
    json: bool,
    /// Look for this puzzle only
    #[arg(long, value_enum)]
    kind: Option<Kind>,
    /// The finished picture of a picture puzzle, or a screenshot of it solved
    #[arg(long, value_name = "IMAGE", conflicts_with = "kind")]
    goal_picture: Option<PathBuf>,
    /// Draw what was seen on a copy of the screenshot
    #[arg(long, value_name = "OUT.png")]
    annotate: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<Exit> {
    let name = || files::name(&arguments.image);
    let file = files::read(&arguments.image)?;
    let mut picture = board::decode(&file).with_context(name)?;
    let goal = goal_picture(arguments.goal_picture.as_deref())?;
    let board = read(&picture, arguments.kind, goal.as_ref()).with_context(name)?;
    if let Some(path) = &arguments.annotate {
        let unread = board.reasons().iter().filter(|reason| reason.tubes.is_empty());
        let unread = unread.map(|reason| Place { frame: reason.place, number: None, doubtful: true });
        let places: Vec<Place> = places(&board).into_iter().chain(unread).collect();
        annotate::draw_reading(&mut picture, &places, &slots(&board));
        Destination::new(path, &file)?.save(&picture)?;
    }
    let text = match &board {
        _ if arguments.json => serde_json::to_string(&board)?,
        Reading::Tubes(board) => tubes_text(board),
        Reading::Tiles(board) => board.level.typed(),
    };
    writeln!(io::stdout(), "{text}")?;
    if !board.is_confident() && !arguments.json {
        let reasons: String =
            board.reasons().iter().map(|reason| format!("\n  {}", reason.message)).collect();
        writeln!(io::stderr(), "Not sure of this board; --annotate OUT.png shows what was seen.{reasons}")?;
    }
    Ok(Exit::Done)
}

pub fn read(picture: &RgbImage, kind: Option<Kind>, goal: Option<&RgbImage>) -> Result<Reading, Error> {
    goal.map_or_else(|| detect::read(picture, kind), |goal| board::detect_with_goal(picture, goal))
}

pub fn goal_picture(path: Option<&Path>) -> Result<Option<RgbImage>> {
    path.map(|path| board::decode(&files::read(path)?).with_context(|| files::name(path))).transpose()
}

/// The tubes or tiles of a board, as they are numbered in a drawing.
pub fn places(board: &Reading) -> Vec<Place> {
    match board {
        Reading::Tubes(board) => {
            let is_doubted =
                |number: usize| board.reasons.iter().any(|reason| reason.tubes.contains(&number));
            let place =
                |(&frame, number)| Place { frame, number: Some(number), doubtful: is_doubted(number) };
            board.boxes.iter().zip(1..).map(place).collect()
        }
        Reading::Tiles(board) => (board.boxes.iter().zip(&board.level.tiles).enumerate())
            .map(|(cell, (&frame, &tile))| Place {
                frame,
                number: (tile != 0).then_some(tile.into()),
                doubtful: board.doubts.contains(&cell),
            })
            .collect(),
    }
}

fn swatches(board: &TubeBoard) -> Vec<Swatch> {
    let of_obstacles = board.level.obstacles.iter().flatten().filter_map(|obstacle| match &obstacle.until {
        Some(Until::Color(color)) => Some(color),
        _ => obstacle.color.as_ref(),
    });
    palette::describe(
        board.level.tubes.iter().flatten().chain(of_obstacles).filter(|color| !color.is_hidden()),
    )
}

fn slots(board: &Reading) -> Vec<Slot> {
    let board = match board {
        Reading::Tubes(board) => board,
        Reading::Tiles(_) => return Vec::new(),
    };
    let swatches = swatches(board);
    let mut slots = Vec::new();
    for (tube, (frames, units)) in board.slots.iter().zip(&board.level.tubes).enumerate() {
        for (unit, &frame) in frames.iter().enumerate() {
            let content = units.get(unit).map_or(Content::Empty, |color| {
                let known = swatches.iter().zip(1..).find(|(swatch, _)| swatch.color == *color);
                known.map_or(Content::Hidden, |(swatch, number)| Content::Color { paint: swatch.rgb, number })
            });
            slots.push(Slot { frame, content, doubtful: board.doubts.contains(&[tube, unit]) });
        }
    }
    slots
}

fn tubes_text(board: &TubeBoard) -> String {
    let swatches = swatches(board);
    board.level.typed(|color| {
        swatches.iter().find(|swatch| swatch.color == *color).map_or("?", |swatch| &swatch.name).into()
    })
}
