//! The states that a search has reached, each with the action that led to it.

use super::deal::Deal;
use super::state::{Action, State};
use super::top::{Colors, Top, equivalent};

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
    /// An open-addressed table, at most half full. A slot holds the high half of a node's hash over its
    /// number plus one, so it grows without reading the nodes.
    slots: Vec<u64>,
}

/// Enough for most levels of real games, and cheap to set up.
const FIRST_CAPACITY: usize = 256;
const HASH_BITS: u64 = !(u32::MAX as u64);

impl Store {
    pub const START: u32 = 0;

    pub fn new(deal: &Deal, start: &State) -> Self {
        let width = deal.start.len();
        let mut store = Self {
            width,
            tops: Vec::with_capacity(FIRST_CAPACITY * width),
            nodes: Vec::with_capacity(FIRST_CAPACITY),
            slots: vec![0; 4 * FIRST_CAPACITY],
        };
        store.insert(start, Edge { node: Self::START, action: Action::Lodge { tube: 0 } });
        store
    }

    /// The new node's number, or `None` for a state met before. States are compared in full, so a
    /// collision of hashes loses nothing.
    #[inline(always)]
    pub fn insert(&mut self, state: &State, reached_by: Edge) -> Option<u32> {
        let mut place = first_place(state.hash, &self.slots);
        while self.slots[place] != 0 {
            let slot = self.slots[place];
            if (slot ^ state.hash) & HASH_BITS == 0 && self.holds(slot as u32 - 1, state) {
                return None;
            }
            place = (place + 1) & (self.slots.len() - 1);
        }
        let node = self.nodes.len() as u32;
        self.slots[place] = state.hash & HASH_BITS | u64::from(node + 1);
        self.tops.extend_from_slice(&state.tops[..self.width]);
        self.nodes.push(Node { hash: state.hash, settled: state.settled, reached_by });
        if 2 * self.nodes.len() > self.slots.len() {
            self.grow();
        }
        Some(node)
    }

    fn holds(&self, node: u32, state: &State) -> bool {
        self.nodes[node as usize].settled == state.settled
            && equivalent(&state.tops[..self.width], self.tops_of(node))
    }

    fn tops_of(&self, node: u32) -> &[Top] {
        &self.tops[node as usize * self.width..][..self.width]
    }

    #[cold]
    fn grow(&mut self) {
        let mut slots = vec![0; 4 * self.slots.len()];
        for (number, node) in (1..).zip(&self.nodes) {
            let mut place = first_place(node.hash, &slots);
            while slots[place] != 0 {
                place = (place + 1) & (slots.len() - 1);
            }
            slots[place] = node.hash & HASH_BITS | number;
        }
        self.slots = slots;
    }

    pub fn load(&self, node: u32, state: &mut State) {
        let Node { hash, settled, .. } = self.nodes[node as usize];
        (state.hash, state.settled) = (hash, settled);
        state.tops[..self.width].copy_from_slice(self.tops_of(node));
    }

    /// Starts to fetch the state's slot, so that other work can hide the wait.
    pub fn warm_up(&self, state: &State) {
        std::hint::black_box(self.slots[first_place(state.hash, &self.slots)]);
    }

    pub fn line_to(&self, mut edge: Edge) -> Vec<Action> {
        let mut actions = Vec::with_capacity(2 * self.width);
        actions.push(edge.action);
        while edge.node != Self::START {
            edge = self.nodes[edge.node as usize].reached_by;
            actions.push(edge.action);
        }
        actions.reverse();
        actions
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Counts the index three times over, which it takes while it doubles.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.tops[..]) + size_of_val(&self.nodes[..]) + size_of_val(&self.slots[..])
    }
}

/// By the hash's highest bits, so that a table keeps its order as it grows.
fn first_place(hash: u64, slots: &[u64]) -> usize {
    (hash >> (u64::BITS - slots.len().trailing_zeros())) as usize
}
