//! The requests that read one picture, and that remember a game's look from it.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use super::image::decode_url;
use crate::level::tubes::{TubeDraft, TubeLevel};
use crate::level::{Error, Kind};
use crate::search::Budget;
use crate::sight::board::{self, Placed, Reading};
use crate::sight::tubes::Look;
use crate::sight::{Fact, Hints, Rect, remember};
use crate::tubes::{self, Effort};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct DetectRequest {
    /// A `data:` URL.
    pub image: String,
    pub kind: Option<Kind>,
    /// The only part of the image to read.
    pub region: Option<Rect>,
    /// Boxes that the overlay covers.
    pub ignore: Option<Vec<Rect>>,
    /// For a picture puzzle, its finished picture, as a `data:` URL. The whole image is then read.
    pub goal_picture: Option<String>,
    #[serde(flatten)]
    pub hints: Hints,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct RememberRequest {
    /// A `data:` URL.
    pub image: String,
    /// What the image shows, as the player has accepted or corrected it.
    #[cfg_attr(test, ts(as = "Reading"))]
    pub board: Placed,
    /// Of these, only `looks` count.
    #[serde(flatten)]
    pub hints: Hints,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Remembered {
    pub look: Look,
    /// Which of the request's looks is of the same game, and gives way to this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaces: Option<usize>,
}

pub fn answer(
    DetectRequest { image, kind, region, ignore, goal_picture, hints }: DetectRequest,
) -> Result<Reading, Error> {
    if let Some(goal) = goal_picture {
        return board::detect_with_goal(&decode_url(&image)?, &decode_url(&goal)?);
    }
    let board = board::detect_in(decode_url(&image)?, kind, region, &ignore.unwrap_or_default(), &hints)?;
    Ok(checked(board, &hints))
}

pub fn remember(RememberRequest { image, board, hints }: RememberRequest) -> Result<Remembered, Error> {
    let (look, replaces) = remember::look_of(&decode_url(&image)?, &board, &hints.looks)?;
    Ok(Remembered { look, replaces })
}

/// The board in a picture of which nothing else is known.
pub fn read(picture: &RgbImage, kind: Option<Kind>) -> Result<Reading, Error> {
    let hints = Hints::default();
    Ok(checked(board::detect(picture, kind, &hints)?, &hints))
}

/// A clean crop can lose an empty tube and leave no trace, except that the level then has no solution.
pub fn checked(mut board: Reading, hints: &Hints) -> Reading {
    let is_whole = hints.facts.contains(&Fact::Whole { is: true });
    match &mut board {
        Reading::Tubes(tubes)
            if tubes.confident && !is_whole && tubes.is_cramped() && lacks_a_tube(&tubes.level) =>
        {
            tubes.doubt_tube_count();
        }
        Reading::Tubes(_) | Reading::Tiles(_) => {}
    }
    board
}

fn lacks_a_tube(draft: &TubeDraft) -> bool {
    /// A board with so little room has few positions.
    const EFFORT: Effort = Effort(1_000_000);
    let is_solvable =
        |board: &tubes::Board| tubes::is_solvable(board, EFFORT, &Budget::new(Budget::DEFAULT_TIME));
    TubeLevel::new(draft).is_ok_and(|TubeLevel { board, .. }| {
        board.hidden_count() == 0
            && !board.has_obstacles()
            && is_solvable(&board) == Some(false)
            && board.with_extra_tube().is_ok_and(|roomier| is_solvable(&roomier) != Some(false))
    })
}
