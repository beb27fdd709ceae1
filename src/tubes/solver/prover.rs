//! A* in order of waste, which can pause and go on.
//!
//! An action's waste is known before it is made, so the queue holds actions rather than states, and
//! those that waste too much are never made at all. Waste never falls along a line, so a state is
//! first reached at its least.
//!
//! Threads share a large search in rounds. Each makes its part of the lowest actions, drops the states
//! that are dead or known, and lists the others' actions. One thread then stores what is new.

use super::action::{Action, Rank};
use super::deal::Deal;
use super::lanes::{Awake, Lanes, Tops};
use super::line::Line;
use super::queue::Queue;
use super::sleep::Trace;
use super::state::State;
use super::store::{Edge, Store};
use crate::search::on_threads;
use crate::tubes::color::each_bit;

/// Actions are made this many at a time, so that their waits for memory overlap.
const LARGEST_BATCH: usize = 24;
/// A young search takes smaller batches, since going deep often ends it at once.
const STATES_FOR_EACH_IN_A_BATCH: usize = 48;

/// A thread's strides in one round: enough to pay for starting it.
const STRIDES_A_SHARE: usize = 4;
/// Until it has this many states, a search gains more by going deep than by threads.
const STATES_BEFORE_SHARING: usize = 1 << 18;

#[derive(Clone)]
struct Child<R> {
    state: State<R>,
    edge: Edge,
    is_worthwhile: bool,
    awake: Awake,
    lanes: Lanes,
}

/// What one thread found in a round: new states, and their actions in the same order.
struct Finds {
    store: Store,
    choices: Vec<(Edge, Rank)>,
    dead_ends: usize,
}

pub struct Prover<'a, R> {
    deal: &'a Deal,
    store: Store,
    queue: Queue,
    batch: Vec<Child<R>>,
    /// States with no way on are counted but not stored.
    dead_ends: usize,
}

pub enum Advance {
    /// The best solution there is.
    Solved(Line),
    /// No solution ranks below the ceiling.
    Exhausted,
    Paused,
}

impl<'a, R: Tops> Prover<'a, R> {
    /// The start is not won.
    pub fn new(deal: &'a Deal, start: &State<R>) -> Self {
        let mut queue = Queue::new();
        let mut lanes = Lanes::new();
        deal.all_choices(start, &mut lanes, |action, step| queue.push(Store::START, action, step));
        let child =
            Child { state: start.clone(), edge: Edge::NONE, is_worthwhile: false, awake: Awake::ALL, lanes };
        Self { deal, store: Store::new(deal, start), queue, batch: vec![child; LARGEST_BATCH], dead_ends: 0 }
    }

    /// Tries about that many actions, in search of a solution that ranks below the ceiling.
    pub fn advance(&mut self, actions: usize, ceiling: Rank, threads: usize) -> Advance {
        self.queue.ceiling = ceiling;
        let (mut tried, share) = (0, STRIDES_A_SHARE * self.deal.stride());
        while self.queue.find_floor(&self.store) {
            if tried >= actions {
                return Advance::Paused;
            }
            let (rank, states) = (self.queue.floor, self.store.len() + self.dead_ends);
            let stack = self.queue.lowest();
            let shares = if states < STATES_BEFORE_SHARING { 1 } else { threads.min(stack.len() / share) };
            let size = if shares > 1 {
                shares * share
            } else {
                (1 + states / STATES_FOR_EACH_IN_A_BATCH).min(LARGEST_BATCH).min(share).min(stack.len())
            };
            tried += size;
            let made = if shares > 1 { self.make_on_threads(shares, share) } else { self.make_batch(size) };
            if let Err(edge) = made {
                return Advance::Solved(Line { actions: self.store.line_to(edge), rank });
            }
        }
        Advance::Exhausted
    }

    /// Makes the lowest actions and queues those that follow. The error is an action that wins.
    #[inline(never)]
    fn make_batch(&mut self, size: usize) -> Result<(), Edge> {
        let (deal, children, queue) = (self.deal, &mut self.batch[..size], &mut self.queue);
        let stack = queue.lowest();
        make_all(deal, &self.store, &stack[stack.len() - size..], children)?;
        stack.truncate(stack.len() - size);
        let living = living(deal, children, queue.floor, queue.ceiling);
        self.dead_ends += size - living.count_ones() as usize;
        let living = each_bit(living).map(|index| &children[index]);
        self.store.warm_up(living.clone().map(|child| &child.state));
        for Child { state, edge, awake, lanes, .. } in living {
            if let Some(node) = self.store.insert(state, *edge) {
                deal.choices(
                    state,
                    *awake,
                    lanes,
                    #[inline(always)]
                    |action, step| queue.push(node, action, step),
                );
            }
        }
        Ok(())
    }

    #[cold]
    fn make_on_threads(&mut self, shares: usize, share: usize) -> Result<(), Edge> {
        let stack = self.queue.lowest();
        let edges = stack.split_off(stack.len() - shares * share);
        for finds in on_threads(shares, |index| self.find(&edges[index * share..][..share])) {
            let Finds { store, choices, dead_ends } = finds?;
            self.dead_ends += dead_ends;
            let groups: Vec<_> = choices.chunk_by(|one, other| one.0.node == other.0.node).collect();
            for groups in groups.chunks(LARGEST_BATCH) {
                let batch = &mut self.batch[..groups.len()];
                groups
                    .iter()
                    .zip(&mut *batch)
                    .for_each(|(group, child)| store.load(group[0].0.node, &mut child.state));
                self.store.warm_up(batch.iter().map(|child| &child.state));
                for (group, child) in groups.iter().zip(batch) {
                    if let Some(node) = self.store.insert(&child.state, store.reached_by(group[0].0.node)) {
                        group.iter().for_each(|&(edge, step)| self.queue.push(node, edge.action, step));
                    }
                }
            }
        }
        Ok(())
    }

    /// Only reads the search, so threads need no lock.
    fn find(&self, edges: &[Edge]) -> Result<Finds, Edge> {
        let mut batch = self.batch.clone();
        self.store.load(Store::START, &mut batch[0].state);
        let mut finds =
            Finds { store: Store::new(self.deal, &batch[0].state), choices: Vec::new(), dead_ends: 0 };
        for edges in edges.chunks(LARGEST_BATCH) {
            let children = &mut batch[..edges.len()];
            make_all(self.deal, &self.store, edges, children)?;
            let living = living(self.deal, children, self.queue.floor, self.queue.ceiling);
            finds.dead_ends += edges.len() - living.count_ones() as usize;
            let living = each_bit(living).map(|index| &children[index]);
            self.store.warm_up(living.clone().map(|child| &child.state));
            for Child { state, edge, awake, lanes, .. } in
                living.filter(|child| !self.store.contains(&child.state))
            {
                if let Some(node) = finds.store.insert(state, *edge) {
                    let list = |action: Action, step| finds.choices.push((Edge { node, action }, step));
                    self.deal.choices(state, *awake, lanes, list);
                }
            }
        }
        Ok(finds)
    }

    pub fn floor(&self) -> Rank {
        self.queue.floor
    }

    pub fn states(&self) -> u64 {
        (self.store.len() + self.dead_ends) as u64
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes() + self.queue.bytes()
    }
}

/// Fills the batch with where the edges lead, unless it meets one that wins.
#[inline(never)]
fn make_all<R: Tops>(deal: &Deal, store: &Store, edges: &[Edge], batch: &mut [Child<R>]) -> Result<(), Edge> {
    edges.iter().zip(batch.iter_mut()).for_each(|(edge, child)| store.load(edge.node, &mut child.state));
    for (&edge, child) in edges.iter().zip(batch) {
        let mut trace = Trace::before(edge.action, &child.state.tops);
        let is_worthwhile = child.state.apply(deal, edge.action, &mut trace);
        if trace.cleared_a_tube() && child.state.is_won(deal) {
            return Err(edge);
        }
        (child.edge, child.is_worthwhile, child.awake) = (edge, is_worthwhile, trace.awake());
    }
    Ok(())
}

/// One bit for each child that has an action worth making.
#[inline(always)]
fn living<R: Tops>(deal: &Deal, children: &mut [Child<R>], floor: Rank, ceiling: Rank) -> u64 {
    // Each pass ends before the next reads what it wrote, which a processor cannot forward in pieces.
    children.iter_mut().for_each(|child| child.lanes.take(&child.state.tops));
    let mut living = 0;
    for (index, Child { state, is_worthwhile, awake, lanes, .. }) in children.iter_mut().enumerate() {
        living |= u64::from(*is_worthwhile & deal.may_go_on(&state.tops, *awake, lanes)) << index;
    }
    // Most states of a proof lie just under its ceiling, where most moves of a ball waste too much.
    if deal.moves_balls_by_the_run && floor.then(Rank::new(1)) >= ceiling {
        living = each_bit(living)
            .filter(|&index| has_choice(deal, &children[index], floor, ceiling))
            .fold(0, |all, index| all | 1 << index);
    }
    living
}

#[inline(never)]
fn has_choice<R: Tops>(deal: &Deal, child: &Child<R>, floor: Rank, ceiling: Rank) -> bool {
    let mut has_choice = false;
    deal.choices(&child.state, child.awake, &child.lanes, |_, step| has_choice |= floor.then(step) < ceiling);
    has_choice
}
