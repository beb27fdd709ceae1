//! The request that moves a guide on. The caller keeps the state, so the engine holds nothing.

use serde::{Deserialize, Serialize};

use crate::guide::{Event, Guide, SideEffect, View};
use crate::level::{Draft, Error, Level};

/// Of the largest board, this many positions are far below a reply's limit.
const MOST_PIECES: usize = 20_000;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct StepRequest {
    /// The last reply's; none for a new guide.
    pub state: Option<Guide>,
    pub event: Event,
    /// In milliseconds, on any one clock.
    pub at: Option<f64>,
    /// Asks for the position before each step from this one on, as many as fit in a reply.
    pub positions_from: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stepped {
    pub state: Guide,
    pub view: View,
    pub effects: Vec<SideEffect>,
    pub positions: Vec<Draft>,
}

pub fn answer(StepRequest { state, event, at, positions_from }: StepRequest) -> Result<Stepped, Error> {
    let (state, effects) = state.unwrap_or_default().step(event, at.unwrap_or_default())?;
    let page = |first: usize| {
        let all = state.positions();
        let pieces = all.first().map_or(1, |level| level.draft().pieces());
        all.iter().skip(first).take(MOST_PIECES.div_ceil(pieces)).map(Level::draft).collect()
    };
    Ok(Stepped {
        view: state.view(),
        positions: positions_from.map(page).unwrap_or_default(),
        state,
        effects,
    })
}
