//! Greedy best-first search: some solution soon, on a board so tight that beams die out.
//!
//! Such a board is hardest while few colours have homes, and opens up after that. So the scout always
//! goes on from the position with the most tubes cleared, less what that wasted, and backs up from dead ends.
//! Parked runs can be shuffled almost without end, so it tires of a set of homes that leads to no more.

use std::collections::BinaryHeap;

use hashbrown::HashMap;

use super::action::Rank;
use super::deal::Deal;
use super::lanes::{Lanes, Tops};
use super::line::Line;
use super::state::State;
use super::store::{Edge, Store};
use super::top::Top;
use crate::tubes::Rules;
use crate::tubes::color::Colors;

/// What a scout takes for progress. Tuned on shuffled levels.
#[derive(Clone, Copy)]
struct Worth {
    empty: i32,
    home: i32,
    lodging: i32,
    /// For a mixed tube: this, halved for each of its colours that has no home, and `room` for each free place.
    nearly_clear: i32,
    room: i32,
    /// What a wasted move costs.
    thrift: i32,
    /// What a position loses each time that the positions with the same homes double in number.
    staleness: i32,
}

const WATER: Worth =
    Worth { empty: 130, home: 100, lodging: 50, nearly_clear: 80, room: 27, thrift: 30, staleness: 20 };
const WATER_BY_ROOM: Worth =
    Worth { empty: 430, home: 200, lodging: 50, nearly_clear: 280, room: 82, thrift: 60, staleness: 50 };
/// A ball wastes a move each time it is parked, which a first scout must not shun.
const BALLS: Worth = Worth { room: 12, thrift: 5, staleness: 0, ..WATER };
const BALLS_BY_ROOM: Worth = Worth { thrift: 15, ..WATER_BY_ROOM };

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
    worth: Worth,
    /// How many positions there have been with homes for just these colours.
    alike: HashMap<Colors, u32>,
}

impl<'a, R: Tops> Scout<'a, R> {
    /// Two that go different ways, since a board that defeats one is often easy for the other. The start
    /// is not won.
    pub fn pair(deal: &'a Deal, start: &State<R>) -> Vec<Self> {
        let worths =
            if deal.game.rules == Rules::Ball { [BALLS, BALLS_BY_ROOM] } else { [WATER, WATER_BY_ROOM] };
        worths.map(|worth| Self::new(deal, start, worth)).into()
    }

    /// One that may find a shorter solution than this one did, though later.
    pub fn successor(&self, start: &State<R>) -> Option<Self> {
        let thrift = THRIFTIER * self.worth.thrift;
        (thrift <= MOST_THRIFT).then(|| Self::new(self.deal, start, Worth { thrift, ..BALLS }))
    }

    fn new(deal: &'a Deal, start: &State<R>, worth: Worth) -> Self {
        let open = BinaryHeap::from([Open { promise: 0, node: Store::START, rank: Rank::default() }]);
        Self {
            deal,
            store: Store::new(deal, start),
            open,
            state: start.clone(),
            worth,
            alike: HashMap::new(),
        }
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
                    let alike = self.alike.entry(child.settled).and_modify(|count| *count += 1).or_insert(1);
                    let staleness = (self.worth.staleness as f32 * (*alike as f32).log2()) as i32;
                    self.open.push(Open { promise: self.promise(&child, rank) - staleness, node, rank });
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
        self.store.bytes() + self.alike.allocation_size() + self.open.len() * size_of::<Open>()
    }

    fn promise(&self, state: &State<R>, rank: Rank) -> i32 {
        let worth = |(tube, top): (usize, &Top)| match top.length() {
            _ if top.is_mixed() => {
                let homeless = (self.deal.run(tube, top.depth()).colors & !state.settled).count_ones();
                self.worth.nearly_clear.checked_shr(homeless).unwrap_or(0)
                    + self.worth.room * top.room() as i32
            }
            1.. if !top.is_undecided() => self.worth.lodging,
            _ if top.is_empty() => self.worth.empty,
            _ => self.worth.home,
        };
        state.tops.iter().enumerate().map(worth).sum::<i32>() - self.worth.thrift * rank.waste() as i32
    }
}
