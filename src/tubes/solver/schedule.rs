//! Shares the budget between the prover, which raises the lower bound, and ever wider beams, which
//! lower the best length. The search ends when the two meet. Until there is a solution, the scouts take
//! turns too.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::action::Rank;
use super::beam;
use super::deal::Deal;
use super::lanes::{BLOCK, Blocks, OneBlock, Tops};
use super::line::Line;
use super::prover::{Advance, Prover};
use super::scout::Scout;
use super::shorten::shorten;
use super::state::State;
use crate::search::{Budget, Improved, Outcome, Progress, Status, on_threads, race};
use crate::tubes::limits::{Aim, Effort};
use crate::tubes::{Board, Pour};

/// The prover alone settles nearly all levels of real games within this many strides.
const HEAD_START: usize = 16;
const FIRST_WIDTH: usize = 8;
/// Actions for each of the beam's. The scouts have the most until there is a solution, and then the prover.
const GREATER_SHARE: usize = 8;
const LESSER_SHARE: usize = 3;
const FIRST_SCOUTS_SHARE: usize = 24;
/// A beam that has found nothing shorter in this many rounds gives its thread to the prover.
const PATIENCE: usize = 5;
/// A search with less memory for each thread has none to spare for their rounds.
const MEMORY_FOR_A_THREAD: usize = 32 << 20;
/// The beam's part of the memory is one in this many, and the scouts have half of that.
const BEAM_MEMORY_SHARE: usize = 4;

struct Search<'a, R> {
    deal: &'a Deal,
    aim: Aim,
    start: State<R>,
    start_bound: u32,
    budget: &'a Budget<'a>,
    improved: Improved<'a, Pour>,
    /// `None` once it is out of memory.
    prover: Option<Prover<'a, R>>,
    /// Made when a beam first fails, and dropped with a beam's first solution or when out of memory.
    scouts: Vec<Scout<'a, R>>,
    has_scouted: bool,
    idle_rounds: usize,
    best: Option<Line>,
    /// No solution ranks below this.
    floor: Rank,
    is_settled: bool,
    states: u64,
    effort: usize,
}

/// The board has no hidden units, and they land on their own colour.
pub fn run(
    board: &Board,
    aim: Aim,
    limit: Effort,
    budget: &Budget,
    improved: Improved<Pour>,
) -> Outcome<Pour> {
    let deal = &Deal::new(board);
    let run = match deal.start.len() {
        _ if deal.has_obstacles => run_with::<Blocks<true>>,
        ..=BLOCK => run_with::<OneBlock>,
        _ => run_with::<Blocks<false>>,
    };
    run(deal, aim, limit, budget, improved)
}

fn run_with<R: Tops>(
    deal: &Deal,
    aim: Aim,
    limit: Effort,
    budget: &Budget,
    improved: Improved<Pour>,
) -> Outcome<Pour> {
    let mut search = Search::<R>::new(deal, aim, budget, improved);
    search.prove((HEAD_START * deal.stride()).min(limit.0), 1, &|| false);
    let mut width = Some(FIRST_WIDTH);
    while !(search.is_settled
        || aim == Aim::Any && search.best.is_some()
        || search.effort >= limit.0
        || budget.is_spent())
    {
        match width {
            Some(now) => width = search.round(now).then_some(2 * now),
            None if search.prover.is_some() => {
                search.prove(limit.0 - search.effort, budget.threads, &|| false)
            }
            None => break,
        }
    }
    search.outcome()
}

impl<'a, R: Tops> Search<'a, R> {
    fn new(deal: &'a Deal, aim: Aim, budget: &'a Budget, improved: Improved<'a, Pour>) -> Self {
        let start = State::<R>::start(deal, &mut ());
        let is_won = start.is_won(deal);
        Self {
            deal,
            aim,
            start_bound: deal.start_bound() as u32,
            budget,
            improved,
            prover: (!is_won).then(|| Prover::new(deal, &start)),
            start,
            scouts: Vec::new(),
            has_scouted: false,
            idle_rounds: 0,
            best: is_won.then(|| Line { actions: Vec::new(), rank: Rank::default() }),
            floor: Rank::default(),
            is_settled: is_won || deal.is_hopeless,
            states: 1,
            effort: 0,
        }
    }

    fn ceiling(&self) -> Rank {
        self.best.as_ref().map_or(Rank::WORST, |line| line.rank.to_beat())
    }

    /// One beam, and the prover beside or after it. False if no wider beam could find more.
    fn round(&mut self, width: usize) -> bool {
        let (deal, start, ceiling, budget) = (self.deal, self.start.clone(), self.ceiling(), self.budget);
        let memory = budget.memory_bytes / if self.prover.is_some() { BEAM_MEMORY_SHARE } else { 1 };
        let memory = memory.saturating_sub(self.scouts.iter().map(Scout::bytes).sum());
        let sweep = |is_over: &(dyn Fn() -> bool + Sync)| {
            beam::sweep(deal, &start, width, ceiling, memory, &|| is_over() || budget.is_spent())
        };
        let is_parallel = budget.threads > 1 && self.prover.is_some() && self.idle_rounds < PATIENCE;
        let sweep = if is_parallel {
            race(sweep, |is_over| {
                self.prove(usize::MAX, budget.threads - 1, &|| is_over() || budget.is_spent());
                self.is_settled
            })
        } else {
            sweep(&|| false)
        };
        (self.states, self.effort) = (self.states + sweep.states, self.effort + sweep.effort);
        self.idle_rounds += usize::from(self.best.is_some());
        if let Some(line) = sweep.line {
            self.offer(line);
        }
        let [prover_share, scout_share] = if self.best.is_some() {
            [GREATER_SHARE, LESSER_SHARE]
        } else {
            [LESSER_SHARE, FIRST_SCOUTS_SHARE]
        };
        self.scout(sweep.effort.saturating_mul(scout_share));
        self.is_settled |= self.floor >= self.ceiling();
        self.report();
        if !is_parallel {
            self.prove(sweep.effort.saturating_mul(prover_share), budget.threads, &|| false);
        }
        sweep.could_widen
    }

    fn offer(&mut self, line: Line) {
        if line.rank < self.ceiling() {
            let is_rough =
                self.best.is_none() && line.rank.waste() > self.floor.waste() && self.aim == Aim::Shortest;
            let line = if is_rough { shorten(self.deal, &self.start, line, self.budget) } else { line };
            (self.improved)(&self.deal.spell_out::<R>(&line.actions));
            (self.best, self.scouts, self.idle_rounds) = (Some(line), Vec::new(), 0);
        }
    }

    /// Shares the actions between the scouts.
    fn scout(&mut self, actions: usize) {
        if self.best.is_none() && !std::mem::replace(&mut self.has_scouted, true) {
            self.scouts = Scout::pair(self.deal, &self.start);
        }
        let (budget, stride, count) = (self.budget, self.deal.stride(), self.scouts.len());
        if self.is_settled || count == 0 {
            return;
        }
        let most_bytes = budget.memory_bytes / BEAM_MEMORY_SHARE / 2 / count;
        let (strides, is_over) = (actions.div_ceil(stride * count), AtomicBool::new(false));
        let states = |scouts: &[Scout<R>]| scouts.iter().map(Scout::states).sum::<u64>();
        let states_before = states(&self.scouts);
        let scouts: Vec<Mutex<&mut Scout<R>>> = self.scouts.iter_mut().map(Mutex::new).collect();
        let advance = |index: usize| {
            let mut scout = scouts[index].lock().ok()?;
            for _ in 0..strides {
                if scout.bytes() > most_bytes || is_over.load(Ordering::Relaxed) || budget.is_spent() {
                    break;
                }
                let line = scout.advance(stride);
                if line.is_some() || scout.is_exhausted() {
                    is_over.store(true, Ordering::Relaxed);
                    return line.map(|line| (index, line));
                }
            }
            None
        };
        let lines =
            if budget.threads > 1 { on_threads(count, advance) } else { (0..count).map(advance).collect() };
        self.states += states(&self.scouts) - states_before;
        self.effort += strides * stride * count;
        match lines.into_iter().flatten().next() {
            Some((index, line)) => {
                let successor = self.scouts[index].successor(&self.start);
                self.offer(line);
                self.scouts = successor.into_iter().collect();
            }
            None if self.scouts.iter().any(Scout::is_exhausted) => self.is_settled = true,
            None => self.scouts.retain(|scout| scout.bytes() <= most_bytes),
        }
    }

    fn prove(&mut self, mut actions: usize, threads: usize, must_stop: &dyn Fn() -> bool) {
        let (ceiling, memory) = (self.ceiling(), self.budget.memory_bytes);
        let threads = threads.min(memory / MEMORY_FOR_A_THREAD).max(1);
        while let Some(prover) = self.prover.as_mut().filter(|_| actions > 0 && !self.is_settled) {
            let (stride, states_before) = (actions.min(self.deal.stride()), prover.states());
            let advance = prover.advance(stride, ceiling, threads);
            // A round on threads overruns the stride.
            let spent = stride.max((prover.states() - states_before) as usize);
            (actions, self.effort) = (actions.saturating_sub(spent), self.effort + spent);
            (self.floor, self.states) = (prover.floor(), self.states + prover.states() - states_before);
            match advance {
                Advance::Solved(line) => (self.best, self.is_settled) = (Some(line), true),
                Advance::Exhausted => self.is_settled = true,
                Advance::Paused if prover.bytes() > memory - memory / BEAM_MEMORY_SHARE => self.prover = None,
                Advance::Paused if must_stop() || self.budget.is_spent() => return,
                Advance::Paused => self.report(),
            }
        }
    }

    fn length(&self, rank: Rank) -> u32 {
        self.start_bound + rank.waste()
    }

    fn report(&self) {
        (self.budget.report)(Progress {
            states: self.states,
            lower_bound: self.length(self.floor),
            best: self.best.as_ref().map(|line| self.length(line.rank)),
            ..Progress::default()
        });
    }

    fn outcome(&self) -> Outcome<Pour> {
        let (status, floor) = match &self.best {
            Some(line) if self.is_settled || line.rank.waste() <= self.floor.waste() => {
                (Status::Shortest, line.rank)
            }
            Some(_) => (Status::Found, self.floor),
            None if self.is_settled => (Status::Unsolvable, self.floor),
            None => (Status::Unknown, self.floor),
        };
        let moves =
            self.best.as_ref().map(|line| self.deal.spell_out::<R>(&line.actions)).unwrap_or_default();
        Outcome { status, moves, lower_bound: self.length(floor), states: self.states }
    }
}
