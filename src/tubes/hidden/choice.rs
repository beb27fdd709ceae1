//! Picks the plan that is likeliest to lead to a win.
//!
//! Every plan is tried on the same random fillings, the worse half is dropped, and so on. A filling is
//! tried in two ways. *Playouts* by a blind player say how the game goes where little is known. *Trials*
//! by the solver, which sees the filling, find the lines through known units and obstacles that such a
//! player misses.

use super::fillings::Fillings;
use super::playout;
use super::round::Round;
use super::table::Table;
use crate::search::{Budget, Status};
use crate::tubes::limits::Effort;
use crate::tubes::{Color, Landing, Tube, solve};

/// What the playouts for one choice may take, in places on the board: 7,000 games of 14 tubes.
const PLAYOUT_PLACES: usize = 400_000;
/// With few hidden units, more playouts than this for each of them only repeat fillings.
const MOST_PLAYOUTS_A_UNIT: usize = 16;
/// What the trials for one choice may take, in states.
const TRIAL_STATES: u64 = 100_000;
/// What setting a trial up costs, in states.
const TRIAL_OVERHEAD: u64 = 60;
pub const TRIAL_EFFORT: Effort = Effort(8000);
/// More fillings than this hardly change a choice.
const MOST_TRIALS_A_HALVING: usize = 48;

/// These are shares of a win in a playout. A lost game is worth more for each unit that it uncovers,
/// since the next try starts from that.
const UNCOVERING_ALL: f64 = 0.3;
/// With undos left it is worth more still, since they can often save a game that is lost late.
const UNCOVERING_ALL_WITH_UNDOS: f64 = 0.6;
const SOLVED_TRIAL: f64 = 0.5;
const MOVE: f64 = -0.002;
/// For each unit that a round uncovers, which saves a round. It is about what the playouts can tell apart.
/// While undos are left a unit earns nothing, since each move past a bad one would cost an undo more.
const UNCOVERED: f64 = 0.02;
/// A plan keeps this share of its worth for each undo that it uses up.
const AFTER_AN_UNDO: f64 = 0.9;

/// A round, after some moves are taken back.
#[derive(Clone)]
pub struct Plan {
    pub undo: usize,
    pub round: Round,
}

#[derive(Default)]
struct Mean {
    sum: f64,
    count: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        (self.sum, self.count) = (self.sum + value, self.count + 1.0);
    }

    fn get(&self) -> f64 {
        self.sum / self.count.max(1.0)
    }
}

struct Candidate<'a> {
    plan: &'a Plan,
    table: Option<Table<'a>>,
    played: Mean,
    solved: Mean,
    length: Mean,
}

impl<'a> Candidate<'a> {
    fn new(plan: &'a Plan) -> Self {
        let [played, solved, length] = Default::default();
        Self { plan, table: Table::new(&plan.round.end), played, solved, length }
    }

    fn play(&mut self, fillings: &Fillings, has_undos: bool) {
        let Some(table) = &mut self.table else { return };
        table.deal(fillings.units());
        playout::play(table);
        let uncovering = if has_undos { UNCOVERING_ALL_WITH_UNDOS } else { UNCOVERING_ALL };
        self.played.add(if table.is_won() { 1.0 } else { uncovering * table.share_uncovered() });
    }

    /// Returns the states that it took.
    fn solve(&mut self, fillings: &Fillings, budget: &Budget) -> u64 {
        let trial = solve::shortest(&fillings.fill(&self.plan.round.end).simplified(), TRIAL_EFFORT, budget);
        match trial.status {
            Status::Shortest | Status::Found => {
                self.solved.add(1.0);
                self.length.add(trial.moves.len() as f64);
            }
            Status::Unsolvable => self.solved.add(0.0),
            Status::Reveal | Status::Unknown => self.solved.add(0.5),
        }
        trial.states + TRIAL_OVERHEAD
    }

    fn score(&self, has_undos: bool) -> f64 {
        (self.played.get() + SOLVED_TRIAL * self.solved.get()) * AFTER_AN_UNDO.powi(self.plan.undo as i32)
            + if has_undos { 0.0 } else { UNCOVERED * self.plan.round.uncovered.len() as f64 }
            + MOVE * (self.plan.round.moves.len() as f64 + self.length.get())
    }

    fn always_wins(&self) -> bool {
        self.played.get() == 1.0
    }
}

pub fn best(
    plans: Vec<Plan>,
    has_undos: bool,
    fillings: &mut Fillings,
    states: &mut u64,
    budget: &Budget,
) -> Option<Plan> {
    let mut candidates: Vec<Candidate> = plans.iter().map(Candidate::new).collect();
    let halvings = plans.len().next_power_of_two().ilog2() as usize;
    let (board, can_play) = candidates.first().map(|first| (&first.plan.round.end, first.table.is_some()))?;
    let (places, hidden) = (board.tube_count() * board.height(), board.hidden_count());
    // Where nothing buried is known, trials add only noise.
    let knows_depths = |tube: Tube| tube.runs().rev().skip(1).any(|run| run[0] != Color::HIDDEN);
    let is_tuned = board.game.landing == Landing::Like;
    let needs_trials = is_tuned && (!can_play || board.has_obstacles() || board.tubes().any(knows_depths));
    for _ in 0..halvings {
        let playouts = (PLAYOUT_PLACES / halvings / places)
            .div_ceil(candidates.len())
            .min(MOST_PLAYOUTS_A_UNIT * hidden);
        for _ in (0..playouts).take_while(|_| !budget.is_spent()) {
            fillings.shuffle();
            candidates.iter_mut().for_each(|candidate| candidate.play(fillings, has_undos));
        }
        // Where the game is as good as won, the trials have only its length to tell.
        let is_won = candidates.iter().any(Candidate::always_wins);
        let last_state = *states + TRIAL_STATES / halvings as u64;
        for _ in 0..if is_won { MOST_TRIALS_A_HALVING / 8 } else { MOST_TRIALS_A_HALVING } {
            if !needs_trials || *states >= last_state || budget.is_spent() {
                break;
            }
            fillings.shuffle();
            *states += candidates.iter_mut().map(|candidate| candidate.solve(fillings, budget)).sum::<u64>();
        }
        candidates.sort_by(|one, other| other.score(has_undos).total_cmp(&one.score(has_undos)));
        candidates.truncate(candidates.len().div_ceil(2));
        if is_won && candidates[0].always_wins() {
            break;
        }
    }
    candidates.first().map(|candidate| candidate.plan.clone())
}
