//! A* in order of waste, which can pause and go on.
//!
//! An action's waste is known before it is made, so the queue holds actions rather than states, and
//! those that waste too much are never made at all. Waste never falls along a line, so a state is
//! first reached at its least.

use super::deal::Deal;
use super::lanes::Survey;
use super::line::{Line, Rank};
use super::sleep::{Awake, Trace};
use super::state::State;
use super::store::{Edge, Store};

pub struct Prover<'a> {
    deal: &'a Deal,
    store: Store,
    /// One stack for each rank.
    queue: Vec<Vec<Edge>>,
    /// No solution ranks below this.
    floor: Rank,
    state: State,
    survey: Survey,
}

pub enum Advance {
    /// The best solution there is.
    Solved(Line),
    /// No solution ranks below the ceiling.
    Exhausted,
    Paused,
}

impl<'a> Prover<'a> {
    /// The start is not won.
    pub fn new(deal: &'a Deal, start: &State) -> Self {
        let (store, state) = (Store::new(deal, start), start.clone());
        let mut prover =
            Self { deal, store, queue: Vec::new(), floor: Rank::default(), state, survey: Survey::new() };
        deal.survey(&start.tops, Awake::ALL, &mut prover.survey);
        prover.expand(Store::START, Awake::ALL, Rank::WORST);
        prover
    }

    /// Tries up to that many actions, in search of a solution that ranks below the ceiling.
    #[inline(never)]
    pub fn advance(&mut self, mut actions: usize, ceiling: Rank) -> Advance {
        while self.floor < ceiling
            && let Some(stack) = self.queue.get_mut(self.floor.0 as usize)
        {
            if actions == 0 {
                return Advance::Paused;
            }
            let Some(edge) = stack.pop() else {
                *stack = Vec::new();
                self.floor.0 += 1;
                continue;
            };
            actions -= 1;
            self.store.load(edge.node, &mut self.state);
            let mut trace = Trace::before(edge.action, &self.state.tops);
            if !self.state.apply(self.deal, edge.action, &mut trace) {
                continue;
            }
            if trace.cleared_a_tube() && self.state.is_won(self.deal) {
                return Advance::Solved(Line { actions: self.store.line_to(edge), rank: self.floor });
            }
            self.store.warm_up(&self.state);
            if self.deal.survey(&self.state.tops, trace.awake(), &mut self.survey)
                && let Some(node) = self.store.insert(&self.state, edge)
            {
                self.expand(node, trace.awake(), ceiling);
            }
        }
        Advance::Exhausted
    }

    #[inline(always)]
    fn expand(&mut self, node: u32, awake: Awake, ceiling: Rank) {
        self.deal.choices(&self.state.tops, awake, &self.survey, &mut |action, step| {
            let rank = self.floor.then(step);
            if rank < ceiling {
                if self.queue.len() <= rank.0 as usize {
                    self.queue.resize_with(rank.0 as usize + 1, Vec::new);
                }
                self.queue[rank.0 as usize].push(Edge { node, action });
            }
        });
    }

    pub fn floor(&self) -> Rank {
        self.floor
    }

    pub fn states(&self) -> u64 {
        self.store.len() as u64
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes() + self.queue.iter().map(|stack| size_of_val(&stack[..])).sum::<usize>()
    }
}
