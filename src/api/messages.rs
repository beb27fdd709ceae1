//! Requests and replies. `extension/shared/messages.d.ts` is generated from these types.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::detect::{DetectRequest, RememberRequest, Remembered};
pub use super::look::LookRequest;
use super::look::Looked;
use super::step::{StepRequest, Stepped};
use crate::level::input::{Note, ReadOptions};
use crate::level::palette::Swatch;
use crate::level::tiles::TileRecipe;
use crate::level::tubes::TubeRecipe;
use crate::level::{Draft, Error, Kind, Position, Solution};
use crate::search::{Algorithm, Difficulty, Progress};
use crate::sight::board::Reading;

/// Raised when an older host would misread a newer request.
pub const PROTOCOL: u32 = 3;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    Hello,
    Solve(SolveRequest),
    Detect(DetectRequest),
    Remember(Box<RememberRequest>),
    /// Ends the request whose id is `target`.
    Cancel {
        target: Value,
    },
    Parse(ParseRequest),
    /// The 15-puzzle's large tables.
    Tables {
        #[cfg_attr(test, ts(optional))]
        action: Option<TablesAction>,
    },
    Inspect {
        #[cfg_attr(test, ts(as = "Draft"))]
        level: Value,
        /// Those that already have their paints and names.
        #[cfg_attr(test, ts(optional))]
        colors: Option<Vec<Swatch>>,
    },
    Step(Box<StepRequest>),
    Look(LookRequest),
    Generate(GenerateRequest),
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SolveRequest {
    #[cfg_attr(test, ts(as = "Draft"))]
    pub level: Value,
    /// In seconds.
    pub time_limit: Option<f64>,
    pub algorithm: Option<Algorithm>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum TablesAction {
    #[default]
    Status,
    Build,
    Remove,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tables {
    /// False where the engine has no disk to keep them on.
    pub available: bool,
    pub ready: bool,
    /// What they take on disk.
    pub bytes: u64,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ParseRequest {
    pub text: Option<String>,
    /// A file in base64, instead of `text`. The engine tells its encoding.
    pub bytes: Option<String>,
    #[serde(flatten)]
    pub options: ReadOptions,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct GenerateRequest {
    pub kind: Kind,
    pub seed: u64,
    pub difficulty: Option<Difficulty>,
    #[serde(flatten)]
    pub tubes: TubeRecipe,
    #[serde(flatten)]
    pub tiles: TileRecipe,
}

/// What an editor needs to know of a level, even if its pieces do not add up.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Inspection {
    #[serde(flatten)]
    pub position: Position,
    pub capacities: Vec<usize>,
    /// The request's, then the level's other colours.
    pub colors: Vec<Swatch>,
    /// What to offer for a new colour.
    pub new_colors: Vec<Swatch>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    Hello {
        version: String,
        protocol: u32,
    },
    Solution(Solution),
    Board(Reading),
    Remembered(Remembered),
    Cancelled,
    Tables(Tables),
    /// `notes` has, for each level, what was assumed or skipped.
    Levels {
        levels: Vec<Draft>,
        notes: Vec<Vec<Note>>,
    },
    Position(Inspection),
    Stepped(Box<Stepped>),
    Looked(Box<Looked>),
    Progress(Progress),
    Error(Error),
}
