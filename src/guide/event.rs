//! What the guide is told, and what it asks for. Tubes and cells count from 1.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::{Doubt, Place};
use super::site_rules::SiteRules;
use crate::level::tiles::Goal;
use crate::level::tubes::{ColorName, Obstacle};
use crate::level::{Draft, Glimpse, Move, Solution};
use crate::search::Status;
use crate::tubes::{Landing, Rules};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GuideEvent", optional_fields))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(clippy::large_enum_variant, reason = "events come one at a time")]
pub enum Event {
    /// Starts afresh on a level that was typed, dealt or saved.
    Open(Box<Opening>),
    /// The state has come back from a store: nothing is watched, and no search is running.
    Resume,
    /// A screenshot's board. It carries the game on if it is of the same deal.
    Shown(Reading),
    /// From now on the board is watched. `level` is believed at once.
    Watch {
        level: Option<Draft>,
        rules: Option<SiteRules>,
    },
    Seen {
        glimpse: Glimpse,
    },
    /// Shows the position after that many of the view's steps. Unless the board is watched, the plan's
    /// moves up to there count as made.
    Seek {
        to: usize,
    },
    Move {
        #[serde(rename = "move")]
        action: Move,
    },
    /// Takes back that many moves; with no number, the last entry, which the view's `undo` names.
    Undo {
        moves: Option<usize>,
    },
    Restart,
    Uncovered(Uncovered),
    /// One of the view's `answers` was wrong. With no colour, the unit is unknown again.
    ChangeAnswer {
        place: Place,
        color: Option<ColorName>,
    },
    /// The game has dealt other colours under its covers.
    Forget,
    /// Whether the game pours hidden units along with a run of their colour.
    PoursHidden {
        is: bool,
    },
    /// Whether a tube that still hid units has been finished.
    Finished {
        tube: usize,
        is: bool,
    },
    /// How many undos the game has left, for a hidden level's plan to use.
    Undos {
        left: usize,
    },
    /// The board is really this. It need not add up, and a doubt stands.
    Correct {
        level: Draft,
        layout: Option<Value>,
    },
    /// An empty tube, which gets that number. It is as large as the largest unless a `capacity` is given.
    AddTube {
        tube: usize,
        capacity: Option<usize>,
        layout: Option<Value>,
    },
    RemoveTube {
        tube: usize,
        layout: Option<Value>,
    },
    /// The player has compared the board with the game. It ends the doubts with that `code`, or all.
    Checked {
        code: Option<String>,
    },
    /// With none, the rules are learned.
    ChooseRules {
        rules: Option<Rules>,
    },
    /// It also answers a guess that units can land on any colour.
    ChooseLanding {
        landing: Landing,
    },
    ChooseGoal {
        goal: Goal,
    },
    /// Takes the place of whatever stands on the tube.
    Mark {
        tube: usize,
        obstacle: Option<Obstacle>,
    },
    /// The game did not take the advised move.
    Refused,
    /// `index` is into the view's `guesses`.
    DropGuess {
        index: usize,
    },
    /// What each later search may take.
    Limit {
        seconds: f64,
    },
    /// Looks for a better plan.
    Search {
        seconds: f64,
    },
    /// Ends the search, and keeps its best.
    Cancel,
    /// A reply to the `solve` effect with that token, whether progress or the last.
    Answered {
        token: u64,
        #[cfg_attr(test, ts(type = "Solution | Progress"))]
        answer: SearchReply,
    },
    /// Has the hand make the moves. With `goes_on`, it waits out whatever covers the board and plays
    /// each level that follows.
    Play {
        pause_ms: f64,
        goes_on: Option<bool>,
    },
    Stop,
    /// The gesture is over. It was not made if something covered its place, or after a `stop`.
    Gestured {
        is_made: bool,
    },
    /// The time of a `wake` has come.
    Tick,
}

/// A board, and what is uncertain about it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GuideReading", optional_fields))]
pub struct Reading {
    pub level: Draft,
    /// By default, whether there are `doubts` or the level is not `confident`.
    pub is_doubted: Option<bool>,
    pub doubts: Option<Vec<Doubt>>,
    /// How the caller draws the board. The view gives it back, and an undo brings back the one before.
    pub layout: Option<Value>,
}

impl From<Draft> for Reading {
    fn from(level: Draft) -> Self {
        Self { level, is_doubted: None, doubts: None, layout: None }
    }
}

impl Reading {
    /// At least one, if it is doubted at all.
    pub(super) fn all_doubts(&self) -> Vec<Doubt> {
        match self.doubts.clone().filter(|doubts| !doubts.is_empty()) {
            Some(doubts) => doubts,
            None if self.is_doubted.unwrap_or(self.level.confident() == Some(false)) => {
                vec![Doubt::unnamed()]
            }
            None => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Opening {
    #[serde(flatten)]
    pub reading: Reading,
    /// Those made since `level`.
    pub moves: Option<Vec<PastMove>>,
    /// A plan that starts at `level`.
    #[cfg_attr(test, ts(optional, type = "object"))]
    pub solution: Option<SearchReply>,
    /// Where a restart leads, if not to `level`.
    pub start: Option<Draft>,
    /// The tubes as they were dealt, with `"?"` where that is not known.
    pub dealt: Option<Vec<Vec<ColorName>>>,
}

impl From<Draft> for Opening {
    fn from(level: Draft) -> Self {
        Self { reading: level.into(), moves: None, solution: None, start: None, dealt: None }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Move & { amount?: number }"))]
pub struct PastMove {
    #[serde(flatten)]
    pub action: Move,
    /// Where a pour did not carry what the rules would now.
    pub amount: Option<usize>,
}

/// What the player says that a tube shows.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Uncovered {
    pub tube: usize,
    /// Absent where the tube is now empty.
    pub color: Option<ColorName>,
    /// How many units of that colour show, if more than one.
    pub depth: Option<usize>,
    /// How many hidden units went along with the last pour from it. Without this, the guide asks once
    /// whether the game does that.
    pub along: Option<usize>,
}

/// What a search has found so far, or in the end.
#[derive(Clone, Debug, Deserialize)]
pub struct SearchReply {
    /// Absent while the search goes on.
    pub status: Option<Status>,
    #[serde(default)]
    pub moves: Vec<Move>,
    #[serde(default)]
    pub lower_bound: u32,
    #[serde(default)]
    pub states: u64,
    /// The rest, which says what would mend an unsolvable board.
    #[serde(flatten)]
    pub hints: Map<String, Value>,
}

impl From<&Solution> for SearchReply {
    fn from(solution: &Solution) -> Self {
        serde_json::to_value(solution).and_then(serde_json::from_value).expect("a solution has these fields")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GuideEffect"))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SideEffect {
    /// Solve this, and send each reply as `answered`.
    Solve {
        token: u64,
        level: Draft,
        time_limit: f64,
    },
    Cancel {
        token: u64,
    },
    /// Send another glimpse soon, even if nothing changes.
    Look,
    /// Send a `tick` then. It takes the place of any earlier wake.
    Wake {
        after_ms: f64,
    },
    /// Make it, and send `gestured`.
    Gesture {
        gesture: Gesture,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HandGesture"))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Gesture {
    /// On the middle of a tube or cell. A slow one rests there before it presses.
    Click {
        place: usize,
        is_slow: bool,
    },
    /// Each end is a place and a slot in it, from 0 at the bottom. A cell has one slot.
    Drag {
        from: [usize; 2],
        to: [usize; 2],
    },
    Key {
        place: usize,
        key: Arrow,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Arrow {
    #[serde(rename = "ArrowLeft")]
    Left,
    #[serde(rename = "ArrowUp")]
    Up,
    #[serde(rename = "ArrowRight")]
    Right,
    #[serde(rename = "ArrowDown")]
    Down,
}
