//! What the hand has found out about a game, and how much care that calls for.

use serde::{Deserialize, Serialize};

/// After this many clean moves running, a game is known. Each trouble doubles it.
const CLEAN_MOVES: u32 = 2;
/// With this many troubles, no level is long enough for the game to become known.
const MOST_TROUBLES: u32 = 10;
/// How long a reaction is waited for beyond the slowest so far, and before any has been seen.
const MARGIN_MS: f64 = 400.0;
const FIRST_PATIENCE_MS: f64 = 1200.0;
const SLOWEST_RESPONSE_MS: f64 = 2000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Input {
    #[default]
    Click,
    Drag,
    /// An arrow key moves the tile in some games, and the gap in others.
    TileKey,
    GapKey,
}

/// Each `None` is not known yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Habits {
    /// What has made a move.
    pub(super) input: Option<Input>,
    pub(super) shows_selection: Option<bool>,
    /// It makes a move on the first click, where that is the only one.
    pub(super) moves_by_itself: Option<bool>,
    /// The first look that showed the last move showed the board at rest.
    pub(super) rests_at_once: bool,
    /// The longest that it has taken to react.
    response_ms: Option<f64>,
    /// Moves running that worked at the first try.
    clean_moves: u32,
    /// Moves that did not.
    troubles: u32,
}

impl Habits {
    pub(super) fn shows_selection(&self) -> bool {
        self.shows_selection == Some(true)
    }

    pub(super) fn hides_selection(&self) -> bool {
        self.shows_selection == Some(false)
    }

    pub(super) fn is_known(&self) -> bool {
        self.clean_moves >= CLEAN_MOVES << self.troubles.min(MOST_TROUBLES)
    }

    /// The cause of a trouble may be a game that is late to notice the pointer.
    pub(super) fn needs_slow_clicks(&self) -> bool {
        self.troubles > 0
    }

    /// After this long with no reaction, a gesture counts as dropped.
    pub(super) fn patience_ms(&self) -> f64 {
        self.response_ms.map_or(FIRST_PATIENCE_MS, |response| response + MARGIN_MS)
    }

    /// A game may ignore clicks for a while after a pour. Where no selection shows, a dropped click cannot be
    /// seen, so that time is waited out.
    pub(super) fn lock_ms(&self) -> f64 {
        if self.hides_selection() { 1500.0 * f64::from(self.troubles.min(3)) } else { 0.0 }
    }

    pub(super) fn note_response(&mut self, ms: f64) {
        self.response_ms = Some(ms.max(self.response_ms.unwrap_or_default()).min(SLOWEST_RESPONSE_MS));
    }

    pub(super) fn note_clean_move(&mut self) {
        self.clean_moves = self.clean_moves.saturating_add(1);
    }

    pub(super) fn note_trouble(&mut self) {
        (self.clean_moves, self.troubles) = (0, self.troubles.saturating_add(1));
    }

    pub(super) fn never_hurry(&mut self) {
        (self.clean_moves, self.troubles) = (0, MOST_TROUBLES);
    }
}
