//! The states that a search has met: one vector of nodes, linked by index and found by hash.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use crate::search::Puzzle;

pub type NodeId = u32;

pub struct Node<P: Puzzle> {
    pub state: P::State,
    pub depth: u32,
    /// The node before this one and the move from it. The root has none.
    pub origin: Option<(NodeId, P::Move)>,
}

pub struct Arena<'a, P: Puzzle> {
    puzzle: &'a P,
    nodes: Vec<Node<P>>,
    index: HashTable<NodeId>,
    hasher: DefaultHashBuilder,
    heap_bytes: usize,
}

impl<'a, P: Puzzle> Arena<'a, P> {
    pub fn new(puzzle: &'a P, root: P::State) -> Self {
        let hasher = DefaultHashBuilder::default();
        let mut arena = Self { puzzle, nodes: Vec::new(), index: HashTable::new(), hasher, heap_bytes: 0 };
        arena.offer(Node { state: root, depth: 0, origin: None });
        arena
    }

    /// Nodes are numbered in the order of their arrival, so this is the next one's id.
    pub fn end(&self) -> NodeId {
        self.nodes.len() as NodeId
    }

    pub fn node(&self, id: NodeId) -> &Node<P> {
        &self.nodes[id as usize]
    }

    pub fn find(&self, state: &P::State) -> Option<NodeId> {
        self.index.find(self.hasher.hash_one(state), |&id| self.node(id).state == *state).copied()
    }

    /// Appends to `children` a node for each move from `parent`.
    pub fn expand(&self, parent: NodeId, children: &mut Vec<Node<P>>) {
        let Node { state, depth, .. } = self.node(parent);
        self.puzzle.successors(state, |step, state| {
            children.push(Node { state, depth: depth + 1, origin: Some((parent, step)) });
        });
    }

    /// Keeps the node, and returns its id, if its state is new or was only reached by a longer way.
    pub fn offer(&mut self, node: Node<P>) -> Option<NodeId> {
        let Self { nodes, index, hasher, .. } = self;
        let state = |id: &NodeId| &nodes[*id as usize].state;
        let hash = hasher.hash_one(&node.state);
        match index.entry(hash, |id| *state(id) == node.state, |id| hasher.hash_one(state(id))) {
            Entry::Occupied(entry) => {
                let known = &mut nodes[*entry.get() as usize];
                (node.depth < known.depth).then(|| {
                    *known = node;
                    *entry.get()
                })
            }
            Entry::Vacant(entry) => {
                let id = *entry.insert(nodes.len() as NodeId).get();
                self.heap_bytes += self.puzzle.heap_bytes(&node.state);
                nodes.push(node);
                Some(id)
            }
        }
    }

    /// The moves from the root to a node.
    pub fn path_to(&self, id: NodeId) -> Vec<P::Move> {
        let origins = std::iter::successors(self.node(id).origin, |&(parent, _)| self.node(parent).origin);
        let mut moves: Vec<_> = origins.map(|(_, step)| step).collect();
        moves.reverse();
        moves
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.nodes.as_slice()) + self.index.allocation_size() + self.heap_bytes
    }
}
