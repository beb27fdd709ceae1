//! A* that stores only the positions within its bound. When it has tried them all, it raises the bound
//! and goes over those that had a move beyond it. No move lowers the estimate by more than one, so a
//! position is first reached by its shortest way.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::moves::{Moves, Trail};
use crate::tubes::bound::Bound;
use crate::tubes::{Board, Pour};

pub enum Proof {
    Shortest(Vec<Pour>),
    Unsolvable,
}

pub struct Prover<'a> {
    start: &'a Board,
    moves: Moves<'a>,
    /// Each position in canonical order, `size` bytes each.
    packed: Vec<u8>,
    size: usize,
    known: HashTable<u32>,
    hasher: DefaultHashBuilder,
    trail: Trail,
    /// Positions with their numbers of moves: those to try at this bound, and at the next.
    open: Vec<(u32, u32)>,
    later: Vec<(u32, u32)>,
    bound: u32,
}

impl<'a> Prover<'a> {
    pub fn new(start: &'a Board, bound: &'a Bound) -> Self {
        let (mut packed, hasher, mut known) = (Vec::new(), DefaultHashBuilder::default(), HashTable::new());
        start.canonical().pack(&mut packed);
        known.insert_unique(hasher.hash_one(&packed[..]), 0, |_| 0);
        Self {
            start,
            moves: Moves::new(start, bound),
            size: packed.len(),
            packed,
            known,
            hasher,
            trail: Trail::default(),
            open: vec![(0, 0)],
            later: Vec::new(),
            bound: bound.of_board(start),
        }
    }

    /// Tries about that many moves.
    pub fn advance(&mut self, effort: usize) -> Option<Proof> {
        if self.start.is_won() {
            return Some(Proof::Shortest(Vec::new()));
        }
        let Self { moves, packed, size, known, hasher, trail, open, later, bound, .. } = self;
        let (mut tried, mut parent, mut key) = (0, Vec::new(), Vec::new());
        while tried < effort {
            let Some((position, length)) = open.pop() else {
                if later.is_empty() {
                    return Some(Proof::Unsolvable);
                }
                (*open, *bound) = (std::mem::take(later), *bound + 1);
                continue;
            };
            parent.clear();
            parent.extend_from_slice(&packed[position as usize * *size..][..*size]);
            let (mut has_more, mut won) = (false, None);
            tried += 1 + moves.each(&parent, |child| {
                let least = length + 1 + child.bound;
                has_more |= least > *bound;
                // One within an earlier bound was stored then.
                if least != *bound {
                    return;
                }
                key.clear();
                child.board.canonical().pack(&mut key);
                let stored = |own: &u32| &packed[*own as usize * *size..][..*size];
                let hash = hasher.hash_one(&key[..]);
                if known.find(hash, |own| stored(own) == key).is_none() {
                    let new = trail.add(position, child.pour);
                    known.insert_unique(hash, new, |own| hasher.hash_one(stored(own)));
                    packed.extend_from_slice(&key);
                    open.push((new, length + 1));
                    won = won.or((child.bound == 0 && child.board.is_won()).then_some(new));
                }
            });
            if let Some(won) = won {
                return Some(Proof::Shortest(self.start.uncanonical(trail.moves_to(won))));
            }
            later.extend(has_more.then_some((position, length)));
        }
        None
    }

    /// No solution is shorter.
    pub fn bound(&self) -> u32 {
        self.bound
    }

    pub fn states(&self) -> u64 {
        self.known.len() as u64
    }

    pub fn bytes(&self) -> usize {
        let lists = size_of_val(&self.open[..]) + size_of_val(&self.later[..]);
        self.packed.capacity() + self.known.allocation_size() + self.trail.bytes() + lists
    }
}
