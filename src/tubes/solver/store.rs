//! The states that a search has reached, each with the action that led to it.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::deal::{Colors, Deal};
use super::state::{Action, State};
use super::top::{Top, equivalent};

/// An action to make in a stored state.
#[derive(Clone, Copy)]
pub struct Edge {
    pub node: u32,
    pub action: Action,
}

struct Node {
    hash: u64,
    settled: Colors,
    reached_by: Edge,
}

pub struct Store {
    width: usize,
    tops: Vec<Top>,
    nodes: Vec<Node>,
    /// Each node's number and the high half of its hash, so that the table grows without reading nodes.
    index: HashTable<(u32, u32)>,
}

/// Enough for most levels of real games, and cheap to set up.
const FIRST_CAPACITY: usize = 200;

impl Store {
    pub const START: u32 = 0;

    pub fn new(start: &State) -> Self {
        let width = start.tops.len();
        let mut store = Self {
            width,
            tops: Vec::with_capacity(FIRST_CAPACITY * width),
            nodes: Vec::with_capacity(FIRST_CAPACITY),
            index: HashTable::with_capacity(FIRST_CAPACITY),
        };
        store.insert(start, Edge { node: Self::START, action: Action::Lodge { tube: 0 } });
        store
    }

    /// The new node's number, or `None` for a state met before. States are compared in full, so a
    /// collision of hashes loses nothing.
    pub fn insert(&mut self, state: &State, reached_by: Edge) -> Option<u32> {
        let (tag, node) = ((state.hash >> 32) as u32, self.nodes.len() as u32);
        let spread = |tag: u32| u64::from(tag) << 32 | u64::from(tag);
        let is_same = |&(other, other_tag): &(u32, u32)| {
            other_tag == tag
                && equivalent(&state.tops, &self.tops[other as usize * self.width..][..self.width])
        };
        let Entry::Vacant(place) = self.index.entry(spread(tag), is_same, |&(_, tag)| spread(tag)) else {
            return None;
        };
        place.insert((node, tag));
        self.tops.extend_from_slice(&state.tops);
        self.nodes.push(Node { hash: state.hash, settled: state.settled, reached_by });
        Some(node)
    }

    pub fn load(&self, node: u32, state: &mut State) {
        let Node { hash, settled, .. } = self.nodes[node as usize];
        (state.hash, state.settled) = (hash, settled);
        state.tops.copy_from_slice(&self.tops[node as usize * self.width..][..self.width]);
    }

    /// Leaves in `state` where the edge leads. False if that is not worth a search.
    pub fn follow(&self, deal: &Deal, edge: Edge, state: &mut State) -> bool {
        self.load(edge.node, state);
        state.apply(deal, edge.action, &mut super::state::unwatched)
    }

    pub fn line_to(&self, mut node: u32) -> Vec<Action> {
        let mut actions = Vec::with_capacity(2 * self.width);
        while node != Self::START {
            let edge = self.nodes[node as usize].reached_by;
            actions.push(edge.action);
            node = edge.node;
        }
        actions.reverse();
        actions
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Counts the index three times over, which it takes while it doubles.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.tops[..]) + size_of_val(&self.nodes[..]) + 3 * self.index.allocation_size()
    }
}
