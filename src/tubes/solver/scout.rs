//! Greedy best-first search: some solution soon, on a board so tight that beams die out.
//!
//! Such a board is hardest while few colours have homes, and opens up after that. So the scout always
//! goes on from the position with the most tubes cleared, less what that wasted, and backs up from dead ends.

use std::collections::BinaryHeap;

use super::action::Rank;
use super::deal::Deal;
use super::lanes::{Lanes, Tops};
use super::line::Line;
use super::state::State;
use super::store::{Edge, Store};
use super::top::Top;
use crate::tubes::Rules;

// What each kind of tube is worth. Tuned on shuffled levels.
const EMPTY: i32 = 130;
const HOME: i32 = 100;
const LODGING: i32 = 50;
/// A mixed tube is worth this, halved for each of its colours that has no home, and `ROOM` for each free place.
const NEARLY_CLEAR: i32 = 80;
const ROOM: i32 = 12;

/// What a wasted move costs. A ball wastes one each time it is parked, which a first scout must not shun.
const WATER_THRIFT: i32 = 30;
const FIRST_BALL_THRIFT: i32 = 5;
/// A successor minds waste this many times as much, up to the limit.
const THRIFTIER: i32 = 3;
const MOST_THRIFT: i32 = 45;

/// The greatest is expanded first, and of equals the newest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    promise: i32,
    node: u32,
    rank: Rank,
}

pub struct Scout<'a, R> {
    deal: &'a Deal,
    store: Store,
    open: BinaryHeap<Open>,
    state: State<R>,
    thrift: i32,
}

impl<'a, R: Tops> Scout<'a, R> {
    /// The start is not won.
    pub fn new(deal: &'a Deal, start: &State<R>) -> Self {
        Self::minding(
            deal,
            start,
            if deal.game.rules == Rules::Ball { FIRST_BALL_THRIFT } else { WATER_THRIFT },
        )
    }

    /// One that may find a shorter solution than this one did, though later.
    pub fn successor(&self, start: &State<R>) -> Option<Self> {
        let thrift = THRIFTIER * self.thrift;
        (thrift <= MOST_THRIFT).then(|| Self::minding(self.deal, start, thrift))
    }

    fn minding(deal: &'a Deal, start: &State<R>, thrift: i32) -> Self {
        let open = BinaryHeap::from([Open { promise: 0, node: Store::START, rank: Rank::default() }]);
        Self { deal, store: Store::new(deal, start), open, state: start.clone(), thrift }
    }

    /// Tries about that many actions.
    pub fn advance(&mut self, actions: usize) -> Option<Line> {
        let (deal, mut tried) = (self.deal, 0);
        let (mut lanes, mut child, mut choices) = (Lanes::new(), self.state.clone(), Vec::new());
        while tried < actions {
            let Open { node, rank, .. } = self.open.pop()?;
            self.store.load(node, &mut self.state);
            deal.all_choices(&self.state, &mut lanes, |action, step| {
                choices.push((Edge { node, action }, rank.then(step)))
            });
            tried += choices.len() + 1;
            for (edge, rank) in choices.drain(..) {
                self.store.load(node, &mut child);
                if !child.apply(deal, edge.action, &mut ()) {
                    continue;
                }
                if child.is_won(deal) {
                    return Some(Line { actions: self.store.line_to(edge), rank });
                }
                if let Some(node) = self.store.insert(&child, edge) {
                    self.open.push(Open { promise: self.promise(&child, rank), node, rank });
                }
            }
        }
        None
    }

    /// It has tried every position, which proves that there is no solution.
    pub fn is_exhausted(&self) -> bool {
        self.open.is_empty()
    }

    pub fn states(&self) -> u64 {
        self.store.len() as u64
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes() + self.open.len() * size_of::<Open>()
    }

    fn promise(&self, state: &State<R>, rank: Rank) -> i32 {
        let worth = |(tube, top): (usize, &Top)| match top.length() {
            _ if top.is_mixed() => {
                let homeless = (self.deal.run(tube, top.depth()).colors & !state.settled).count_ones();
                NEARLY_CLEAR.checked_shr(homeless).unwrap_or(0) + ROOM * top.room() as i32
            }
            1.. if !top.is_undecided() => LODGING,
            _ if top.is_empty() => EMPTY,
            _ => HOME,
        };
        state.tops.iter().enumerate().map(worth).sum::<i32>() - self.thrift * rank.waste() as i32
    }
}
