//! The state that 0.2.0 stored, as a record.

use serde::Deserialize;
use serde_json::Value;

use super::game::{Outlook, Outlooks};
use super::record::{Change, Doubt, Facts, LevelNotes, Link, Obstacles, Place, Record, Rulebook, Unit};
use crate::level::Draft;
use crate::level::palette::Swatch;

#[derive(Deserialize)]
struct State {
    revision: u64,
    #[serde(flatten)]
    now: Snapshot,
    /// The game before each change that could still be taken back, oldest first.
    kept: Vec<Kept>,
    /// These two were stored beside the state, and whoever has them may add them.
    #[serde(default)]
    layout: Value,
    #[serde(default)]
    doubts: Vec<Doubt>,
}

#[derive(Deserialize)]
struct Kept {
    change: Change,
    #[serde(flatten)]
    before: Snapshot,
}

#[derive(Deserialize)]
struct Snapshot {
    game: Option<Game>,
    doubt: Option<Unchecked>,
}

#[derive(Deserialize)]
struct Unchecked {
    level: Draft,
    problem: Option<String>,
    is_picture: bool,
}

#[derive(Deserialize)]
struct Game {
    history: History,
    colors: Vec<Swatch>,
    rulebook: Rulebook,
    obstacles: Obstacles,
    outlooks: Outlooks,
    seen_veil: Option<Vec<Place>>,
    #[serde(flatten)]
    notes: LevelNotes,
}

#[derive(Deserialize)]
struct History {
    start: Draft,
    links: Vec<Link>,
    memory: Vec<Value>,
}

/// The revision, the record and the plans.
pub fn read(state: Value) -> Result<(u64, Record, Outlooks), String> {
    let State { revision, now, kept, layout, doubts } =
        serde_json::from_value(state).map_err(|error| error.to_string())?;
    let snapshots: Vec<&Snapshot> = kept.iter().map(|kept| &kept.before).chain([&now]).collect();
    let doubts = if doubts.is_empty() { vec![Doubt::unnamed()] } else { doubts };
    let facts = |snapshot: &Snapshot| Facts { layout: layout.clone(), ..snapshot.facts(&doubts) };
    let mut record = Record::of(&facts(snapshots[0]));
    for (kept, after) in kept.iter().zip(&snapshots[1..]) {
        match kept.change {
            Change::Move => record.take_back_moves(&facts(after)),
            change => record.add(change, &facts(after)),
        }
    }
    let outlooks = now.game.map(|game| game.outlooks).unwrap_or_default();
    if !outlooks.0.iter().all(Outlook::is_sound) {
        return Err("its plan breaks the rules".into());
    }
    Ok((revision, record, outlooks))
}

impl Snapshot {
    fn facts(&self, doubts: &[Doubt]) -> Facts {
        // An edit that did not add up was kept as a doubt too, but has nothing to check.
        let is_doubted = self.doubt.as_ref().is_some_and(|doubt| doubt.is_picture || doubt.problem.is_none());
        let draft =
            self.doubt.as_ref().filter(|doubt| doubt.problem.is_some()).map(|doubt| doubt.level.clone());
        let facts = Facts {
            doubts: if is_doubted { doubts.to_vec() } else { Vec::new() },
            draft,
            ..Facts::default()
        };
        let Some(game) = &self.game else { return facts };
        // Units with the source "counted" are left out, and counted again.
        let units = game.history.memory.iter().filter_map(|unit| Unit::deserialize(unit).ok());
        Facts {
            start: Some(game.history.start.clone()),
            links: game.history.links.clone(),
            units: units.map(|unit| (unit.place, unit)).collect(),
            colors: game.colors.clone(),
            obstacles: game.obstacles.clone(),
            rules: game.rulebook.clone(),
            level: game.notes.clone(),
            hidden: game.seen_veil.clone(),
            ..facts
        }
    }
}
