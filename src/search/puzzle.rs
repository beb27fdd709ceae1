//! What the textbook algorithms need to know about a puzzle.

use std::hash::Hash;

pub trait Puzzle: Sync {
    type State: Clone + Eq + Hash + Send + Sync;
    type Move: Copy + Send + Sync;

    fn start(&self) -> Self::State;

    fn is_goal(&self, state: &Self::State) -> bool;

    /// Calls `visit` with each legal move and the state that it leads to.
    fn successors(&self, state: &Self::State, visit: impl FnMut(Self::Move, Self::State));

    /// Never more than the moves that remain.
    fn lower_bound(&self, state: &Self::State) -> u32;

    /// A bound that is dearer to compute and at least as tight, where the puzzle has one.
    fn tighter_bound(&self, state: &Self::State) -> u32 {
        self.lower_bound(state)
    }

    /// The one goal of a puzzle whose every move can be undone, which allows a search from both ends.
    fn reversible_goal(&self) -> Option<Self::State> {
        None
    }

    /// Memory that a state holds outside itself, for the memory limit.
    fn heap_bytes(&self, _state: &Self::State) -> usize {
        0
    }
}
