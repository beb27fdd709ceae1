//! Levels with hidden units: what can be deduced, and what to play before the next look.

mod choice;
mod fillings;
mod plans;
mod playout;
mod round;
mod table;

use self::choice::{Plan, TRIAL_EFFORT};
use self::fillings::Fillings;
pub use self::fillings::deduce;
use self::plans::Nearby;
use self::round::Round;
pub use self::round::is_blocked;
use super::limits::Effort;
use super::{Board, Outlet, Pour, Rules, solve};
use crate::search::{Budget, Outcome, Status};

/// The fillings whose solutions each propose a plan.
const PROPOSERS: usize = 8;

/// What the player knows of the game besides its position.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    /// Whether a pour takes hidden units of its colour along.
    pub pours_hidden: Option<bool>,
    /// The positions that the undos which are left would lead to, the nearest first.
    pub earlier: &'a [Board],
}

pub struct RoundOutcome {
    /// `Unsolvable` means that no filling can be won.
    pub outcome: Outcome<Pour>,
    /// The moves to take back before those of the outcome are made.
    pub undo: usize,
    /// For each move, the most hidden units that may go with it. Empty where none may.
    pub along: Vec<usize>,
    pub uncovers: Vec<usize>,
    pub may_finish: Vec<usize>,
    /// With `Unknown`: no move uncovers anything, however long the search, but some filling may be won
    /// as it stands or allow a move.
    pub is_stuck: bool,
}

impl From<Outcome<Pour>> for RoundOutcome {
    fn from(outcome: Outcome<Pour>) -> Self {
        let [along, uncovers, may_finish] = Default::default();
        Self { outcome, undo: 0, along, uncovers, may_finish, is_stuck: false }
    }
}

/// An ordinary answer if every unit can be deduced, or else the next round.
pub fn solve(board: &Board, known: Known, budget: &Budget) -> RoundOutcome {
    if deduce(board).is_none() {
        return plan_round(board, known, &Budget { report: &|_| {}, threads: 1, ..*budget });
    }
    let now = solve_deduced(board, known.pours_hidden, budget);
    let earlier = (1..).zip(known.earlier).take_while(|_| now.outcome.status == Status::Unsolvable);
    let mut answers = earlier
        .map(|(undo, board)| RoundOutcome { undo, ..solve_deduced(board, known.pours_hidden, budget) });
    answers.find(|answer| !answer.outcome.moves.is_empty()).unwrap_or(now)
}

/// Where it is not known whether a pour takes a hidden unit along, the answer stops at the first that may.
fn solve_deduced(board: &Board, pours_hidden: Option<bool>, budget: &Budget) -> RoundOutcome {
    let (mut veiled, mut filled) = (board.clone(), deduce(board).unwrap_or_else(|| board.clone()));
    let mut answer = RoundOutcome::from(solve::shortest(&filled, Effort::UNLIMITED, budget));
    if pours_hidden == Some(true) {
        return answer;
    }
    let amount = |poured: Option<(_, usize)>| poured.map_or(0, |(_, amount)| amount);
    for pour in std::mem::take(&mut answer.outcome.moves) {
        let mut left = amount(filled.pour(pour));
        while left > 0 {
            show(&mut veiled, pour);
            left -= amount(veiled.pour(pour)).clamp(1, left);
            answer.outcome.moves.push(pour);
            answer.along.push(if pours_hidden.is_none() { left } else { 0 });
            if left > 0 && pours_hidden.is_none() {
                answer.outcome.status = Status::Reveal;
                return answer;
            } else if left > 0 {
                answer.outcome.status = Status::Found;
            }
        }
    }
    answer
}

/// Where the hidden units can be deduced, shows those that a pour is about to touch, and those that
/// obstacles will see in finished tubes.
pub fn show(veiled: &mut Board, pour: Pour) {
    let Some(filled) = (veiled.hidden_count() > 0).then(|| deduce(veiled)).flatten() else { return };
    let mut after = filled.clone();
    after.pour(pour);
    for tube in 0..filled.tube_count() {
        let units = filled.tube(tube).units;
        let is_finished = filled.has_obstacles() && after.is_finished(tube);
        let is_touched = |unit: usize| {
            [pour.from, pour.to].contains(&tube)
                && (unit + 1 == units.len() || unit == 0 && filled.game.outlet == Outlet::Bottom)
        };
        for unit in (0..units.len()).filter(|&unit| is_finished || is_touched(unit)) {
            veiled.paint(tube, unit, units[unit]);
        }
    }
}

/// Picks the best way to uncover a unit, and then adds to it for as long as that costs no wins.
fn plan_round(board: &Board, known: Known, budget: &Budget) -> RoundOutcome {
    let (mut fillings, has_undos) = (Fillings::new(board), !known.earlier.is_empty());
    let may_pour_hidden = known.pours_hidden != Some(false);
    let Nearby { plans, is_exhausted, has_hope, mut states } =
        openings(board, may_pour_hidden, &mut fillings, budget);
    let mut plans: Vec<Plan> = plans.into_iter().map(|round| Plan { round, undo: 0 }).collect();
    for (undo, board) in (1..).zip(known.earlier) {
        let earlier = plans::nearby(&Round::new(board, may_pour_hidden), budget);
        states += earlier.states;
        for round in earlier.plans {
            if plans.iter().all(|plan| plan.round.end.fingerprint() != round.end.fingerprint()) {
                plans.push(Plan { round, undo });
            }
        }
    }
    let Some(mut best) = choice::best(plans, has_undos, &mut fillings, &mut states, budget) else {
        let status = if is_exhausted && !has_hope { Status::Unsolvable } else { Status::Unknown };
        let outcome = Outcome { status, moves: Vec::new(), lower_bound: 0, states };
        return RoundOutcome { is_stuck: status == Status::Unknown && is_exhausted, ..outcome.into() };
    };
    while !budget.is_spent() {
        let longer =
            plans::nearby(&best.round, budget).plans.into_iter().map(|round| Plan { round, undo: best.undo });
        let plans = [best.clone()].into_iter().chain(longer).collect();
        match choice::best(plans, has_undos, &mut fillings, &mut states, budget) {
            Some(plan) if plan.round.moves.len() > best.round.moves.len() => best = plan,
            _ => break,
        }
    }
    let Plan { round, undo } = best;
    let start = Round::new(undo.checked_sub(1).map_or(board, |index| &known.earlier[index]), may_pour_hidden);
    let round = round.finishing_last(&start);
    let may_finish = round.may_lift().to_vec();
    let Round { moves, along, uncovered: uncovers, .. } = round;
    let outcome = Outcome { status: Status::Reveal, moves, lower_bound: 0, states };
    RoundOutcome { outcome, undo, along, uncovers, may_finish, is_stuck: false }
}

/// The nearest ways to uncover a unit, and those that solutions to a few fillings start with.
fn openings(board: &Board, may_pour_hidden: bool, fillings: &mut Fillings, budget: &Budget) -> Nearby {
    let start = Round::new(board, may_pour_hidden);
    let mut nearby = plans::nearby(&start, budget);
    if nearby.plans.is_empty() && may_pour_hidden && board.game.rules == Rules::WholeRun {
        // No move is sure to fit, so the player can only try one.
        return openings(board, false, fillings, budget);
    }
    let is_lost = nearby.plans.is_empty() && nearby.is_exhausted && !nearby.has_hope;
    for _ in (0..PROPOSERS).take_while(|_| !is_lost && !budget.is_spent()) {
        let solution = solve::shortest(&fillings.next(board), TRIAL_EFFORT, budget);
        nearby.states += solution.states;
        let is_new =
            |plan: &Round| nearby.plans.iter().all(|other| other.end.fingerprint() != plan.end.fingerprint());
        nearby.plans.extend(start.following(&solution.moves).filter(is_new));
    }
    nearby
}
