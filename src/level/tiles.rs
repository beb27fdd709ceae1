//! Levels of sliding tiles.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::{Error, ErrorCode};
use super::progress;
use crate::search::{Algorithm, Budget, Difficulty, Status, Stopwatch};
pub use crate::tiles::Goal;
use crate::tiles::{self, Board, Census, Direction, Grid};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields, rename = "TileLevel"))]
pub struct TileDraft {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    /// False for a board that was read from a picture and should be checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(skip))]
    pub confident: Option<bool>,
    pub width: usize,
    pub height: usize,
    /// Row by row, 0 for the blank.
    pub tiles: Vec<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Vec<u16>>,
    /// The tiles are pieces of a picture, and the game does not show their numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_picture: Option<bool>,
}

/// A position of sliding tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct TileLevel {
    pub(crate) board: Board,
    grid: Grid,
    /// The number that belongs in each cell.
    goal: Vec<u16>,
    is_picture: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TileStep {
    pub tile: u16,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TileSolution {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    pub status: Status,
    /// The level's own. Where it is false, the answer is true only of the board as it was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confident: Option<bool>,
    /// The way the blank travels, in the letters U, D, L and R.
    pub path: String,
    pub moves: Vec<TileStep>,
    pub lower_bound: u32,
    pub states: u64,
    pub ms: f64,
    /// For an unsolvable board: two tiles whose exchange makes it solvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swap: Option<[u16; 2]>,
    /// Absent for a goal of the level's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    /// For an unsolvable board: the usual goals that it can reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable_for: Option<Vec<Goal>>,
}

/// What the rules say of a position, for playing and editing. A board that is no permutation still
/// has one, with the reason in `problem`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TilePosition {
    pub won: bool,
    /// Every legal move.
    pub moves: Vec<TileStep>,
    pub missing: Vec<u16>,
    pub repeated: Vec<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TileRecipe {
    pub width: Option<usize>,
    pub height: Option<usize>,
}

fn bad_level(cause: impl ToString) -> Error {
    ErrorCode::BadLevel.because(cause)
}

impl TileDraft {
    fn grid(&self) -> Result<Grid, Error> {
        Grid::new(self.width, self.height).map_err(bad_level)
    }

    pub fn is_solvable(&self) -> bool {
        TileLevel::new(self).is_ok_and(|level| level.board.is_solvable())
    }

    /// How far all tiles are from their places, in steps.
    pub fn distance(&self) -> usize {
        let Ok(grid) = self.grid() else { return 0 };
        let goal = self.goal_or_default();
        let away =
            |(cell, tile): (usize, &u16)| Some(grid.distance(cell, goal.iter().position(|own| own == tile)?));
        self.tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0).filter_map(away).sum()
    }

    pub fn goal_or_default(&self) -> Vec<u16> {
        self.goal.clone().unwrap_or_else(|| self.grid().map_or(Vec::new(), Grid::ordered))
    }
}

impl TileLevel {
    pub(crate) fn new(draft: &TileDraft) -> Result<Self, Error> {
        let (grid, goal) = (draft.grid()?, draft.goal_or_default());
        Ok(Self {
            board: Board::new(grid, &draft.tiles, &goal).map_err(bad_level)?,
            grid,
            goal,
            is_picture: draft.is_picture,
        })
    }

    pub(crate) fn draft(&self) -> TileDraft {
        let goal = (self.goal != self.grid.ordered()).then(|| self.goal.clone());
        let Grid { width, height } = self.grid;
        TileDraft {
            width,
            height,
            tiles: self.tiles(),
            goal,
            is_picture: self.is_picture,
            ..TileDraft::default()
        }
    }

    /// Row by row, 0 for the blank.
    pub(crate) fn tiles(&self) -> Vec<u16> {
        self.board.numbers(&self.goal)
    }

    fn slide(&mut self, direction: Direction) -> Option<TileStep> {
        self.board.slide(direction).map(|home| TileStep { tile: self.goal[home] })
    }

    pub(crate) fn play(&mut self, tile: u16) -> Option<TileStep> {
        let moves_it = |&direction: &Direction| self.clone().slide(direction) == Some(TileStep { tile });
        let direction = Direction::ALL.into_iter().find(moves_it)?;
        self.slide(direction)
    }

    pub(crate) fn moves(&self) -> Vec<TileStep> {
        Direction::ALL.into_iter().filter_map(|direction| self.clone().slide(direction)).collect()
    }
}

pub fn solve(
    level: &TileLevel,
    algorithm: Option<Algorithm>,
    budget: &Budget,
) -> Result<TileSolution, Error> {
    let clock = Stopwatch::start();
    let Grid { width, height } = level.grid;
    let is_in_reach = |goal: &Goal| {
        Board::new(level.grid, &level.tiles(), &goal.numbers(width, height))
            .is_ok_and(|board| board.is_solvable())
    };
    let replay = |plan: &[Direction]| {
        let mut replayed = level.clone();
        let steps: Option<Vec<TileStep>> = plan.iter().map(|&direction| replayed.slide(direction)).collect();
        steps.filter(|_| replayed.board.is_solved())
    };
    let outcome = progress::with_plans(budget, replay, |budget, improved| {
        tiles::solve(&level.board, algorithm, budget, improved)
    });
    let is_solution = matches!(outcome.status, Status::Shortest | Status::Found);
    let moves = if is_solution { replay(&outcome.moves) } else { Some(Vec::new()) }.ok_or_else(|| {
        ErrorCode::Internal.because("The solution failed its check. Please report this board as a bug.")
    })?;
    Ok(TileSolution {
        id: None,
        confident: None,
        status: outcome.status,
        path: outcome.moves.iter().map(|direction| direction.letter()).collect(),
        moves,
        lower_bound: outcome.lower_bound,
        states: outcome.states,
        swap: (outcome.status == Status::Unsolvable)
            .then(|| level.board.best_swap().map(|cell| level.tiles()[cell])),
        goal: Goal::of(&level.goal, width, height),
        solvable_for: (outcome.status == Status::Unsolvable && level.is_picture != Some(true))
            .then(|| Goal::ALL.into_iter().filter(is_in_reach).collect()),
        ms: clock.elapsed().as_micros() as f64 / 1e3,
    })
}

pub fn inspect(level: &TileDraft) -> Result<TilePosition, Error> {
    let cells = level.grid()?.cells();
    let Census { missing, repeated, .. } =
        Census::of(&level.tiles[..cells.min(level.tiles.len())], &level.goal_or_default());
    let (won, moves, problem) = match TileLevel::new(level) {
        Ok(level) => (level.board.is_solved(), level.moves(), None),
        Err(error) => (false, Vec::new(), Some(error.message)),
    };
    Ok(TilePosition { won, moves, missing, repeated, problem })
}

/// With one side given the board is square, and with none it is 4×4.
pub fn generate(
    recipe: &TileRecipe,
    difficulty: Difficulty,
    seed: u64,
    budget: &Budget,
) -> Result<TileDraft, Error> {
    let width = recipe.width.or(recipe.height).unwrap_or(4);
    let height = recipe.height.unwrap_or(width);
    let grid = Grid::new(width, height).map_err(|error| ErrorCode::BadRequest.because(error))?;
    let board = tiles::generate(grid, difficulty, seed, budget).ok_or_else(|| {
        ErrorCode::TooLarge
            .because("Time ran out before a board was graded. Ask for an easier or smaller one.")
    })?;
    Ok(TileDraft { width, height, tiles: board.numbers(&grid.ordered()), ..TileDraft::default() })
}
