//! `decant generate`.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::exit::Exit;
use super::flags::{random_seed, seconds};
use crate::level::tiles::{self, TileDraft, TileRecipe};
use crate::level::tubes::{self, ColorName, TubeDraft, TubeRecipe};
use crate::level::{Draft, Kind};
use crate::search::{Budget, Difficulty};
use crate::tubes::Rules;

#[derive(clap::Args)]
pub struct Arguments {
    /// Which puzzle [default: tiles if a width or height is given, else tubes]
    #[arg(long)]
    kind: Option<Kind>,
    /// Graded by what the solver measures
    #[arg(long, default_value = "medium")]
    difficulty: Difficulty,
    /// The same seed gives the same level [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// How many levels, from that seed on; several are printed as JSON Lines
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print one JSON line for each level
    #[arg(long)]
    json: bool,
    /// Seconds for each level
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
    /// [default: 7]
    #[arg(long, value_name = "N", help_heading = "Tubes")]
    colors: Option<usize>,
    /// The units that a tube holds [default: 4]
    #[arg(long, value_name = "N", help_heading = "Tubes")]
    capacity: Option<usize>,
    /// Empty tubes [default: 2]
    #[arg(long, value_name = "N", help_heading = "Tubes")]
    empty: Option<usize>,
    /// What a move carries [default: water]
    #[arg(long, help_heading = "Tubes")]
    rules: Option<Rules>,
    /// Columns [default: 4]
    #[arg(long, value_name = "N", help_heading = "Tiles")]
    width: Option<usize>,
    /// Rows [default: the width]
    #[arg(long, value_name = "N", help_heading = "Tiles")]
    height: Option<usize>,
}

pub fn run(arguments: Arguments) -> Result<Exit> {
    let Arguments { colors, capacity, empty, rules, width, height, difficulty, .. } = arguments;
    let has_tube_flags = colors.or(capacity).or(empty).is_some() || rules.is_some();
    let has_tile_flags = width.or(height).is_some();
    let kind = arguments.kind.unwrap_or(if has_tile_flags { Kind::Tiles } else { Kind::Tubes });
    ensure!(
        match kind {
            Kind::Tubes => !has_tile_flags,
            Kind::Tiles => !has_tube_flags,
        },
        "--width and --height are for tiles; --colors, --capacity, --empty and --rules are for tubes. Use one set."
    );
    let first_seed = arguments.seed.unwrap_or_else(random_seed);
    for seed in (0..arguments.count).map(|index| first_seed.wrapping_add(index)) {
        let (budget, title) =
            (Budget::new(arguments.time_limit), format!("{difficulty:?}-{seed}").to_lowercase());
        let id = Some(title.as_str().into());
        let level = match kind {
            Kind::Tubes => {
                let recipe = TubeRecipe { colors, capacity, empty, rules };
                Draft::Tubes(TubeDraft { id, ..tubes::generate(&recipe, difficulty, seed, &budget)? })
            }
            Kind::Tiles => {
                let recipe = TileRecipe { width, height };
                Draft::Tiles(TileDraft { id, ..tiles::generate(&recipe, difficulty, seed, &budget)? })
            }
        };
        let text = match &level {
            _ if arguments.json || arguments.count > 1 => serde_json::to_string(&level)?,
            Draft::Tubes(level) => format!("# {title}\n{}", level.typed(ColorName::to_string)),
            Draft::Tiles(level) => format!("# {title}\n{}", level.typed()),
        };
        writeln!(io::stdout(), "{text}")?;
    }
    Ok(Exit::Done)
}
