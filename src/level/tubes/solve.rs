//! Solving and inspecting a tube level.

use super::answer::{ColorCount, TubePosition, TubeSolution, TubeStep};
use super::draft::TubeDraft;
use super::valid::TubeLevel;
use crate::level::error::{Error, ErrorCode};
use crate::level::progress;
use crate::search::{Algorithm, Budget, Outcome, Status, Stopwatch};
use crate::tubes::hidden::Answer;
use crate::tubes::remedies::{self, Remedies};
use crate::tubes::{self, Board, Effort, Pour, census, hidden};

pub fn solve(
    level: &TubeLevel,
    algorithm: Option<Algorithm>,
    budget: &Budget,
) -> Result<TubeSolution, Error> {
    let clock = Stopwatch::start();
    let board = &level.board;
    let Answer { outcome, is_stuck } = search(level, algorithm, budget)?;
    let known = if board.hidden_count() == 0 { Some(board.clone()) } else { hidden::deduce(board) };
    let lost = known
        .as_ref()
        .filter(|_| outcome.status == Status::Unsolvable && board.game.landing == tubes::Landing::Like);
    let Remedies { extra_tube, upside_down, lifts, unlocks } =
        lost.map(|board| remedies::find(board, budget)).unwrap_or_default();
    Ok(TubeSolution {
        id: None,
        confident: None,
        status: outcome.status,
        moves: replay(level.clone(), known, &outcome)?,
        lower_bound: outcome.lower_bound,
        states: outcome.states,
        stuck: is_stuck.then_some(true),
        solvable_with_extra_tube: extra_tube,
        solvable_upside_down: upside_down,
        solvable_without: (!lifts.is_empty())
            .then(|| lifts.into_iter().map(|index| level.obstacle(index)).collect()),
        solvable_unlocking: unlocks.map(|tubes| tubes.into_iter().map(|tube| tube + 1).collect()),
        ms: clock.elapsed().as_micros() as f64 / 1e3,
    })
}

fn search(level: &TubeLevel, algorithm: Option<Algorithm>, budget: &Budget) -> Result<Answer, Error> {
    let board = &level.board;
    let steps = |plan: &[Pour]| {
        let mut end = level.clone();
        let steps: Option<Vec<TubeStep>> = plan.iter().map(|&pour| end.pour(pour)).collect();
        steps.filter(|_| end.board.is_won())
    };
    let bad_request = |cause: &str| ErrorCode::BadRequest.because(cause);
    let outcome = match (algorithm, board.hidden_count()) {
        (None, 0) if board.game.landing == tubes::Landing::Any => {
            return search(level, Some(Algorithm::Astar), budget);
        }
        (None, 0) => progress::with_plans(budget, steps, |budget, improved| {
            tubes::shortest_watched(board, Effort::UNLIMITED, budget, improved)
        }),
        (Some(algorithm), 0) => tubes::textbook::search(board, algorithm, budget)
            .ok_or_else(|| bad_request("That algorithm does not apply to tubes. Use bfs or astar."))?,
        (Some(_), _) => {
            return Err(bad_request(
                "The textbook algorithms need every unit known. Leave the algorithm out.",
            ));
        }
        (None, _) => return search_hidden(board, budget),
    };
    Ok(Answer { outcome, is_stuck: false })
}

fn search_hidden(board: &Board, budget: &Budget) -> Result<Answer, Error> {
    let answer = hidden::solve(board, budget);
    match (0..board.tube_count()).find(|&tube| hidden::is_blocked(board, tube)) {
        Some(tube) if answer.is_stuck => Err(ErrorCode::BadLevel.because(format!(
            "Tube {} has a hidden unit where it pours, and no other move uncovers one. \
             Give that unit's colour, and check that the tubes are listed bottom to top.",
            tube + 1
        ))),
        _ => Ok(answer),
    }
}

/// No move leaves the engine before the plain rules have accepted it.
fn replay(
    mut level: TubeLevel,
    mut known: Option<Board>,
    outcome: &Outcome<Pour>,
) -> Result<Vec<TubeStep>, Error> {
    let failed =
        || ErrorCode::Internal.because("The solution failed its check. Please report this level as a bug.");
    let is_veiled = level.board.hidden_count() > 0;
    let mut steps = Vec::with_capacity(outcome.moves.len());
    for &pour in &outcome.moves {
        if let Some(known) = known.as_mut().filter(|_| is_veiled) {
            hidden::show(&mut level.board, known, pour);
            known.pour(pour);
        }
        steps.push(level.pour(pour).ok_or_else(failed)?);
    }
    let end = known.filter(|_| is_veiled).unwrap_or(level.board);
    if matches!(outcome.status, Status::Shortest | Status::Found) && !end.is_won() {
        Err(failed())
    } else {
        Ok(steps)
    }
}

pub fn inspect(draft: &TubeDraft) -> Result<TubePosition, Error> {
    let level = TubeLevel::uncounted(draft)?;
    let counts = level.names().iter().zip(level.board.counts()).zip(needed(draft, &level.board));
    Ok(TubePosition {
        won: level.board.is_won(),
        moves: level.moves(),
        counts: counts
            .map(|((name, count), needed)| ColorCount { color: name.clone(), count, needed })
            .collect(),
        problem: level.slip().map(|slip| slip.fault.to_string()),
    })
}

/// Where no capacity is stated, a unit too many makes its tube the longest. The count that most colours
/// share is then the better guess.
fn needed(draft: &TubeDraft, board: &Board) -> Vec<usize> {
    let counts = board.counts();
    let usual = census::usual_count(&counts);
    let is_guessed = draft.capacity.is_none() && draft.capacities.is_none() && !census::adds_up(board);
    let is_shared = 2 * counts.iter().filter(|&&count| count == usual).count() > counts.len();
    if is_guessed && is_shared && board.hidden_count() == 0 && (2..board.height()).contains(&usual) {
        return counts.iter().map(|count| ((count + (usual - 1) / 2) / usual).max(1) * usual).collect();
    }
    census::needed(board)
}
