//! Solving and inspecting a tube level.

use super::answer::{ColorCount, TubePosition, TubeSolution, TubeStep};
use super::draft::{Played, TubeDraft};
use super::valid::TubeLevel;
use crate::level::error::{Error, ErrorCode};
use crate::level::progress;
use crate::search::{Algorithm, Budget, Outcome, Status, Stopwatch};
use crate::tubes::hidden::{Known, RoundOutcome};
use crate::tubes::remedies::{self, Remedies};
use crate::tubes::{self, Board, Effort, Pour, census, hidden};

/// Undos beyond these are not looked into.
const MOST_UNDOS: usize = 8;

/// `game` has what is known of the game besides its position.
pub fn solve(
    level: &TubeLevel,
    game: &TubeDraft,
    algorithm: Option<Algorithm>,
    budget: &Budget,
) -> Result<TubeSolution, Error> {
    let clock = Stopwatch::start();
    let earlier = earlier(&level.board, game)?;
    let answer =
        search(level, Known { pours_hidden: game.pours_hidden, earlier: &earlier }, algorithm, budget)?;
    let mut start = level.clone();
    if let Some(board) = answer.undo.checked_sub(1).map(|index| &earlier[index]) {
        start.board = board.clone();
    }
    let Outcome { status, lower_bound, states, .. } = answer.outcome;
    let lost = (status == Status::Unsolvable).then(|| hidden::deduce(&level.board)).flatten();
    let Remedies { extra_tube, extra_slots, any_landing, upside_down, lifts, unlocks } =
        lost.map(|board| remedies::find(&board, budget)).unwrap_or_default();
    let numbers = |tubes: &[usize]| (!tubes.is_empty()).then(|| tubes.iter().map(|tube| tube + 1).collect());
    Ok(TubeSolution {
        id: None,
        confident: None,
        status,
        undo: Some(answer.undo).filter(|&undo| undo > 0),
        moves: replay(start, &answer, game.pours_hidden)?,
        uncovers: numbers(&answer.uncovers),
        may_finish: numbers(&answer.may_finish),
        lower_bound,
        states,
        stuck: answer.is_stuck.then_some(true),
        solvable_with_extra_tube: extra_tube,
        extra_slots,
        solvable_with_any_landing: any_landing,
        solvable_upside_down: upside_down,
        solvable_without: (!lifts.is_empty())
            .then(|| lifts.into_iter().map(|index| level.obstacle(index)).collect()),
        solvable_unlocking: unlocks.and_then(|tubes| numbers(&tubes)),
        ms: clock.elapsed().as_micros() as f64 / 1e3,
    })
}

/// The positions that the undos would lead to, the nearest first.
fn earlier(board: &Board, game: &TubeDraft) -> Result<Vec<Board>, Error> {
    let mut earlier: Vec<Board> = Vec::new();
    for &Played { from, to, amount } in
        game.played.iter().flatten().rev().take(game.undos.unwrap_or(0).min(MOST_UNDOS))
    {
        let pour = Pour { from: from.wrapping_sub(1), to: to.wrapping_sub(1) };
        earlier.push(earlier.last().unwrap_or(board).before(pour, amount).ok_or_else(|| {
            ErrorCode::BadLevel.because(format!(
                "\"played\" has a move from tube {from} to tube {to} that cannot have led to this board. \
                 List the last moves oldest first, each with the units that it carried."
            ))
        })?);
    }
    Ok(earlier)
}

fn search(
    level: &TubeLevel,
    known: Known,
    algorithm: Option<Algorithm>,
    budget: &Budget,
) -> Result<RoundOutcome, Error> {
    let board = &level.board;
    let steps = |plan: &[Pour]| {
        let mut end = level.clone();
        let steps: Option<Vec<TubeStep>> = plan.iter().map(|&pour| end.pour(pour)).collect();
        steps.filter(|_| end.board.is_won())
    };
    let bad_request = |cause: &str| ErrorCode::BadRequest.because(cause);
    let outcome = match (algorithm, board.hidden_count()) {
        (None, 0) if known.earlier.is_empty() => progress::with_plans(budget, steps, |budget, improved| {
            tubes::shortest_watched(board, Effort::UNLIMITED, budget, improved)
        }),
        (Some(algorithm), 0) => tubes::textbook::search(board, algorithm, budget)
            .ok_or_else(|| bad_request("That algorithm does not apply to tubes. Use bfs or astar."))?,
        (Some(_), _) => {
            return Err(bad_request(
                "The textbook algorithms need every unit known. Leave the algorithm out.",
            ));
        }
        (None, _) => return search_hidden(board, known, budget),
    };
    Ok(outcome.into())
}

fn search_hidden(board: &Board, known: Known, budget: &Budget) -> Result<RoundOutcome, Error> {
    let answer = hidden::solve(board, known, budget);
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
    answer: &RoundOutcome,
    pours_hidden: Option<bool>,
) -> Result<Vec<TubeStep>, Error> {
    let failed =
        || ErrorCode::Internal.because("The solution failed its check. Please report this level as a bug.");
    let filled = |board: Board| hidden::deduce(&board).unwrap_or(board);
    if pours_hidden == Some(true) {
        level.board = filled(level.board);
    }
    let is_veiled = level.board.hidden_count() > 0;
    let mut steps = Vec::with_capacity(answer.outcome.moves.len());
    for (index, &pour) in answer.outcome.moves.iter().enumerate() {
        if is_veiled {
            hidden::show(&mut level.board, pour);
        }
        let may_take_along = answer.along.get(index).copied().filter(|&units| units > 0);
        steps.push(TubeStep { may_take_along, ..level.pour(pour).ok_or_else(failed)? });
    }
    let is_solution = matches!(answer.outcome.status, Status::Shortest | Status::Found);
    if is_solution && !filled(level.board).is_won() { Err(failed()) } else { Ok(steps) }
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
