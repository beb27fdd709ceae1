//! New levels.

use serde::Deserialize;

use super::draft::TubeDraft;
use crate::level::color::ColorName;
use crate::level::{Error, ErrorCode};
use crate::search::{Budget, Difficulty};
use crate::tubes::generator::{self, Size};
use crate::tubes::{Board, Game, Rules, Tube};

/// A level with more colours than these numbers them instead.
const NAMES: [&str; 20] = [
    "red", "blue", "yellow", "green", "purple", "orange", "pink", "cyan", "brown", "lime", "grey", "navy",
    "teal", "magenta", "white", "olive", "maroon", "lavender", "beige", "mint",
];

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TubeRecipe {
    pub colors: Option<usize>,
    pub capacity: Option<usize>,
    pub empty: Option<usize>,
    pub rules: Option<Rules>,
}

impl TubeRecipe {
    fn size(&self) -> Result<Size, Error> {
        let within = |name: &str, value: usize, least: usize, most: usize| {
            let message =
                || format!("Cannot make a level with {name} {value}. Choose from {least} to {most}.");
            (least..=most)
                .contains(&value)
                .then_some(value)
                .ok_or_else(|| ErrorCode::BadRequest.because(message()))
        };
        let colors = within("colors", self.colors.unwrap_or(7), 2, Board::MAX_COLORS)?;
        Ok(Size {
            colors,
            capacity: within("capacity", self.capacity.unwrap_or(4), 2, Board::MAX_CAPACITY)?,
            empty: within("empty", self.empty.unwrap_or(2), 1, Board::MAX_TUBES - colors)?,
        })
    }
}

pub fn generate(
    recipe: &TubeRecipe,
    difficulty: Difficulty,
    seed: u64,
    budget: &Budget,
) -> Result<TubeDraft, Error> {
    let (size, game) = (recipe.size()?, Game { rules: recipe.rules.unwrap_or_default(), ..Game::default() });
    let board = generator::generate(size, game, difficulty, seed, budget).ok_or_else(|| {
        ErrorCode::TooLarge.because(
            "Time ran out before a solvable level was found. Ask for a smaller one, or for more empty tubes.",
        )
    })?;
    let name = |index: usize| {
        if size.colors <= NAMES.len() {
            ColorName::Text(NAMES[index].into())
        } else {
            ColorName::Number(index as i64 + 1)
        }
    };
    let names = |tube: Tube| tube.units.iter().map(|unit| name(unit.index())).collect();
    Ok(TubeDraft {
        rules: Some(game.rules),
        capacity: Some(size.capacity),
        tubes: board.tubes().map(names).collect(),
        ..TubeDraft::default()
    })
}
