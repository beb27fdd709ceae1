//! Saved games. A save is also the level as it stands, so `decant solve` takes it too.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::cli::files;
use crate::disk;
use crate::guide::{Event, Guide, Opening, PastMove, RouteStep, View};
use crate::level::{Draft, Level, Move};

const FORMAT: u64 = 1;

#[derive(Deserialize)]
struct History {
    start: Value,
    moves: Vec<PastMove>,
}

/// `None` for a file that is no save.
pub fn read(bytes: &[u8]) -> Result<Option<Opening>> {
    let mut file: Value = serde_json::from_slice(bytes).unwrap_or_default();
    let Some(save) = file.get_mut("save").filter(|save| save["format"].is_u64()).map(Value::take) else {
        return Ok(None);
    };
    ensure!(
        save["format"] == FORMAT,
        "The save has format {}, and this Decant reads format {FORMAT}. Update Decant.",
        save["format"]
    );
    const DAMAGED: &str = "The save is damaged. Delete its \"save\" field to play on without the history";
    let History { start, moves } = serde_json::from_value(save).context(DAMAGED)?;
    let opening = Opening { moves: Some(moves), ..Draft::from_json(start).context(DAMAGED)?.into() };
    Level::new(&opening.reading.level).context(DAMAGED)?;
    Guide::default().step(Event::Open(opening.clone().into()), 0.0).context(DAMAGED)?;
    Ok(Some(opening))
}

/// Replaces an earlier save, but no other file.
pub fn write(view: &View, path: &Path) -> Result<()> {
    let earlier = files::about_to_replace(path)?;
    ensure!(
        earlier.is_empty() || matches!(read(&earlier), Ok(Some(_))),
        "{} is not a saved game, so it was left alone. Name another file with --save.",
        path.display()
    );
    let game = view.game.as_ref().context("There is no game to save")?;
    let action = |&RouteStep { from, to, tile, .. }: &RouteStep| {
        tile.map_or(Move::Pour { from, to }, |tile| Move::Slide { tile })
    };
    let moves: Vec<Move> = game.steps[..game.made].iter().map(action).collect();
    let mut file = json!(view.level);
    file["save"] = json!({"format": FORMAT, "start": game.start, "moves": moves});
    if view.is_doubted {
        (file["confident"], file["save"]["start"]["confident"]) = (false.into(), false.into());
    }
    disk::write(path, |draft| draft.write_all(format!("{file}\n").as_bytes()))
        .with_context(|| format!("Cannot save to {}", path.display()))
}
