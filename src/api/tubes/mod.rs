//! Requests about water and ball sort.

mod legend;
mod miscount;
mod wire;

use legend::Legend;
pub use wire::*;

use super::error::{Error, ErrorCode};
use crate::search::{Algorithm, Budget, Difficulty, Status, Stopwatch};
use crate::tubes::{self, Board, Pour, census};

pub fn solve(
    level: &TubeLevel,
    algorithm: Option<Algorithm>,
    budget: &Budget,
) -> Result<TubeSolution, Error> {
    let clock = Stopwatch::start();
    let (board, legend) = Legend::read(level)?;
    if let Some(problem) = miscount::explain(&board, &legend) {
        return Err(ErrorCode::BadLevel.because(problem));
    }
    let outcome = match algorithm {
        None => tubes::solve(&board, budget),
        Some(_) if board.hidden_count() > 0 => {
            return Err(ErrorCode::BadRequest
                .because("The textbook algorithms need every unit known. Leave the algorithm out."));
        }
        Some(algorithm) => tubes::textbook::search(&board, algorithm, budget).ok_or_else(|| {
            ErrorCode::BadRequest.because("That algorithm does not apply to tubes. Use bfs or astar.")
        })?,
    };
    let would_do = |changed: Option<Board>| match tubes::solve(&changed?, budget).status {
        Status::Shortest | Status::Found => Some(true),
        Status::Unsolvable => Some(false),
        Status::Reveal | Status::Unknown => None,
    };
    let stuck = (outcome.status == Status::Unsolvable).then_some(&board);
    Ok(TubeSolution {
        id: level.id.clone(),
        status: outcome.status,
        moves: replay(&board, &legend, &outcome.moves, outcome.status)?,
        lower_bound: outcome.lower_bound,
        states: outcome.states,
        solvable_with_extra_tube: would_do(stuck.and_then(|board| board.with_extra_tube().ok())),
        solvable_upside_down: would_do(stuck.map(Board::upside_down)),
        ms: clock.elapsed().as_micros() as f64 / 1e3,
    })
}

/// No move leaves the engine before the plain rules have accepted it.
fn replay(board: &Board, legend: &Legend, pours: &[Pour], status: Status) -> Result<Vec<TubeStep>, Error> {
    let mut board = board.clone();
    let steps: Option<Vec<TubeStep>> = pours
        .iter()
        .map(|&pour| board.pour(pour).map(|(color, amount)| legend.step(pour, color, amount)))
        .collect();
    steps.filter(|_| !matches!(status, Status::Shortest | Status::Found) || board.is_won()).ok_or_else(|| {
        ErrorCode::Internal.because("The solver's answer failed its check. Please report this level.")
    })
}

pub fn inspect(level: &TubeLevel) -> Result<TubePosition, Error> {
    let (board, legend) = Legend::read(level)?;
    let step = |pour| board.load(pour).map(|load| legend.step(pour, load[0], load.len()));
    let counts = legend.names().iter().zip(board.counts()).zip(census::needed(&board));
    Ok(TubePosition {
        won: board.is_won(),
        moves: board.pours().into_iter().filter_map(step).collect(),
        counts: counts
            .map(|((&name, count), needed)| ColorCount { color: name.clone(), count, needed })
            .collect(),
        problem: miscount::explain(&board, &legend),
    })
}

pub fn recall(level: &TubeLevel, memory: Memory) -> Result<Recollection, Error> {
    Ok(Recollection { level: level.clone(), memory })
}

pub fn generate(
    recipe: &TubeRecipe,
    _difficulty: Difficulty,
    seed: u64,
    budget: &Budget,
) -> Result<TubeLevel, Error> {
    let (colors, capacity) =
        (recipe.colors.unwrap_or(7).clamp(1, 14), recipe.capacity.unwrap_or(4).clamp(1, 6));
    let mut random = fastrand::Rng::with_seed(seed);
    let mut units: Vec<_> =
        (0..colors * capacity).map(|unit| ColorName::Number((unit / capacity + 1) as i64)).collect();
    while !budget.is_spent() {
        random.shuffle(&mut units);
        let mut tubes: Vec<_> = units.chunks(capacity).map(<[_]>::to_vec).collect();
        tubes.resize(colors + recipe.empty.unwrap_or(2).min(8), Vec::new());
        let level =
            TubeLevel { rules: recipe.rules, capacity: Some(capacity), tubes, ..TubeLevel::default() };
        if solve(&level, None, budget)?.status == Status::Shortest {
            return Ok(level);
        }
    }
    Err(ErrorCode::BadRequest.because("No solvable level of that size was found. Add an empty tube."))
}
