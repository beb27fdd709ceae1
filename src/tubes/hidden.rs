//! A* over the plain rules.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashSet;

use super::board::{Board, Color, Pour};
use super::bound::lower_bound;
use crate::search::{Budget, Outcome, Status};

pub fn solve(board: &Board, budget: &Budget) -> Outcome<Pour> {
    let hidden = board.hidden_count() > 0;
    let homes = Vec::new();
    let mut nodes = vec![(board.clone(), 0, Pour { from: 0, to: 0 })];
    let mut open = BinaryHeap::from([(Reverse(0), 0_u32, 0)]);
    let mut closed = HashSet::new();
    while let Some((Reverse(bound), depth, mut at)) = open.pop() {
        let (board, states) = (nodes[at].0.clone(), closed.len() as u64);
        let reveals = depth > 0 && board.tubes().any(|tube| tube.units.last() == Some(&Color::HIDDEN));
        if board.is_won() || reveals {
            let mut moves = Vec::new();
            while at != 0 {
                moves.insert(0, nodes[at].2);
                at = nodes[at].1;
            }
            let status = if reveals { Status::Reveal } else { Status::Shortest };
            return Outcome { status, moves, lower_bound: depth, states };
        }
        if budget.is_spent()
            || nodes.len() * (200 + board.tube_count() * board.height()) > budget.memory_bytes
        {
            return Outcome { status: Status::Unknown, moves: Vec::new(), lower_bound: bound, states };
        }
        if !closed.insert(board.canonical()) {
            continue;
        }
        for pour in board.pours() {
            let mut next = board.clone();
            next.pour(pour);
            let left = if hidden { 0 } else { lower_bound(&next, &homes) };
            open.push((Reverse(depth + 1 + left), depth + 1, nodes.len()));
            nodes.push((next, at, pour));
        }
    }
    Outcome { status: Status::Unsolvable, moves: Vec::new(), lower_bound: 0, states: closed.len() as u64 }
}
