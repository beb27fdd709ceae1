//! The stored form of a game. Every name here is part of the format, which `docs/record.md` describes.
//!
//! An entry holds what was concluded at the time, and not the picture or the tap that led to it. A later
//! release that reads pictures differently therefore still replays the same game.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::level::Draft;
use crate::level::palette::Swatch;
use crate::level::tubes::{ColorName, Obstacle, Until};
use crate::tubes::Rules;

/// A tube and a height in it, both from 0.
pub type Place = (usize, usize);

/// What an entry is, and so what an undo takes back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    #[default]
    Open,
    Picture,
    Move,
    Restart,
    /// What a hidden unit turned out to be.
    Answer,
    Correction,
    /// The player has answered a doubt.
    Check,
}

/// One thing that was shown, done or said. Its fields apply in the order in which they stand, and an
/// absent one changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    #[serde(rename = "type")]
    pub change: Change,
    /// The earliest board known, without obstacles. No move has been made on it, and no unit uncovered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Box<Draft>>,
    /// Only that many of the moves so far stay.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub back: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Link>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forget: Vec<Place>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub units: Vec<Unit>,
    /// Units that later moves uncovered before they were taken back. They outlast this entry.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<Unit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colors: Option<Vec<Swatch>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacles: Option<Obstacles>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rulebook>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<LevelNotes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubts: Option<Vec<Doubt>>,
    /// How the caller draws the board. The guide only keeps it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<Box<Value>>,
    /// The board just as it was given, where that is not the position. It holds for this entry alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<Box<Draft>>,
    /// The places that a picture hid, where the moves do not tell. It holds for this entry alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden: Option<Vec<Place>>,
}

/// What leads from one position to the next. Tubes count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Link {
    Slide {
        tile: u16,
    },
    Pour {
        from: usize,
        to: usize,
        amount: usize,
    },
    /// Moves that were not seen, at least that many, led to this board.
    Gap {
        level: Box<Draft>,
        #[serde(default = "one")]
        at_least: usize,
    },
}

fn one() -> usize {
    1
}

/// What a hidden unit has turned out to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub place: Place,
    pub color: ColorName,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The game showed it.
    Seen,
    /// The player said so, or a doubted picture did. What the game shows overrules it.
    Told,
    /// Good enough to plan by, but never to prove anything.
    Guessed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Obstacles {
    pub noted: Vec<Noted>,
    /// The level came with obstacles, which may all have lifted, so a finished tube never pours.
    pub is_sealed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Noted {
    pub obstacle: Obstacle,
    pub source: Source,
    /// Stands in for a condition that is not known, or that was met with no effect.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guessed_until: Option<Until>,
    /// After how many moves it was seen to be gone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lifted_at: Option<usize>,
    /// The tube whose refused pour led to this guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused_from: Option<usize>,
}

/// Which rules a game plays by: what the player chose, what the game showed, and what is guessed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rulebook {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub learned: Option<Rules>,
    /// Ends with the level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guessed: Option<Rules>,
    /// Whether the latest evidence was for one ball at a time, so that two quick moves do not undo it.
    pub has_seen_one: bool,
    /// Whether a pour takes hidden units of its colour along.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pours_hidden: Option<bool>,
}

/// What has been noticed of this level alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelNotes {
    /// Rises with each new level that the board shows.
    pub number: u32,
    /// The game has shown another colour than was remembered, so it may deal anew at each restart.
    pub redeals: bool,
    /// A guess that the level is won only once every unit has been uncovered.
    pub wants_all_uncovered: bool,
    /// The tubes, from 1, of a move that landed on another colour and that the player has yet to explain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odd_move: Option<(usize, usize)>,
    /// Tubes, from 0, whose hidden units are known not to be all of that colour.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unfinished: Vec<(usize, ColorName)>,
    /// The undos that the game gives for each try, and those used in this one.
    pub undos: usize,
    pub undos_used: usize,
}

/// A reason to check the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "OpenDoubt", optional_fields))]
pub struct Doubt {
    /// That of a reading's reason.
    pub code: String,
    /// From 1.
    #[serde(default)]
    pub tubes: Vec<usize>,
    /// Where it is, in the caller's own units.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub place: Option<[f64; 4]>,
}

impl Doubt {
    /// Of a board that is doubted for no stated reason.
    pub fn unnamed() -> Self {
        Self { code: "unchecked".into(), tubes: Vec::new(), place: None }
    }
}
