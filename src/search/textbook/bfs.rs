//! Breadth-first search. The arena is the queue, since it keeps nodes in the order of their arrival.

use std::ops::Range;

use super::arena::{Arena, Node, NodeId};
use super::meter::{End, Meter};
use crate::search::{Puzzle, on_threads};

/// Enough work to pay for starting a thread.
const NODES_PER_THREAD: NodeId = 4096;

pub fn search<P: Puzzle>(puzzle: &P, threads: usize, meter: &mut Meter) -> End<P::Move> {
    let mut arena = Arena::new(puzzle, puzzle.start());
    if puzzle.is_goal(&arena.node(0).state) {
        return Ok(Some(Vec::new()));
    }
    let (mut next, mut children) = (0, Vec::new());
    while next < arena.end() {
        meter.proved(arena.node(next).depth + 1);
        let shares = (threads as NodeId).min((arena.end() - next) / NODES_PER_THREAD);
        let batch = if shares > 1 {
            children.extend(
                on_threads(shares as usize, |share| {
                    let first = next + share as NodeId * NODES_PER_THREAD;
                    unseen_children(&arena, first..first + NODES_PER_THREAD)
                })
                .into_iter()
                .flatten(),
            );
            shares * NODES_PER_THREAD
        } else {
            arena.expand(next, &mut children);
            1
        };
        next += batch;
        meter.expanded(batch as usize, arena.bytes())?;
        for child in children.drain(..) {
            if let Some(id) = arena.offer(child).filter(|&id| puzzle.is_goal(&arena.node(id).state)) {
                return Ok(Some(arena.path_to(id)));
            }
        }
    }
    Ok(None)
}

/// Only reads the arena, so threads need no lock.
fn unseen_children<P: Puzzle>(arena: &Arena<P>, parents: Range<NodeId>) -> Vec<Node<P>> {
    let mut children = Vec::new();
    parents.for_each(|parent| arena.expand(parent, &mut children));
    children.retain(|child| arena.find(&child.state).is_none());
    children
}
