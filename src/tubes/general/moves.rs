//! The positions that one move leads to, each with its lower bound.

use crate::tubes::bound::{Bound, Stack};
use crate::tubes::{Board, Pour};

pub struct Moves<'a> {
    bound: &'a Bound,
    parent: Board,
    child: Board,
    stacks: Vec<Stack>,
}

pub struct Child<'a> {
    pub pour: Pour,
    pub board: &'a Board,
    pub stacks: &'a [Stack],
    pub bound: u32,
}

impl<'a> Moves<'a> {
    pub fn new(board: &Board, bound: &'a Bound) -> Self {
        Self { bound, parent: board.clone(), child: board.clone(), stacks: Vec::new() }
    }

    /// Visits each move from a packed position, and returns how many there were.
    pub fn each(&mut self, packed: &[u8], mut visit: impl FnMut(Child)) -> usize {
        let Self { bound, parent, child, stacks } = self;
        parent.unpack(packed);
        stacks.clear();
        stacks.extend(parent.tubes().map(|tube| bound.stack(tube)));
        let pours = parent.distinct_pours();
        for &pour in &pours {
            child.unpack(packed);
            child.pour(pour);
            let before = [stacks[pour.from], stacks[pour.to]];
            [stacks[pour.from], stacks[pour.to]] =
                [pour.from, pour.to].map(|tube| bound.stack(child.tube(tube)));
            visit(Child { pour, board: child, stacks, bound: bound.of(stacks.iter().copied()) });
            [stacks[pour.from], stacks[pour.to]] = before;
        }
        pours.len()
    }
}

/// Each position's parent and the move from there. The start is position 0.
#[derive(Default)]
pub struct Trail(Vec<(u32, [u8; 2])>);

impl Trail {
    /// Returns the new position's number.
    pub fn add(&mut self, parent: u32, pour: Pour) -> u32 {
        self.0.push((parent, [pour.from as u8, pour.to as u8]));
        self.0.len() as u32
    }

    pub fn moves_to(&self, mut position: u32) -> Vec<Pour> {
        let mut moves = Vec::new();
        while let Some(index) = position.checked_sub(1) {
            let (parent, [from, to]) = self.0[index as usize];
            moves.push(Pour { from: from.into(), to: to.into() });
            position = parent;
        }
        moves.reverse();
        moves
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}
