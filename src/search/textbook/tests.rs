use std::time::Duration;

use super::*;
use crate::search::Status;

const ALL: [Algorithm; 6] = [
    Algorithm::Bfs,
    Algorithm::ParallelBfs,
    Algorithm::Bidirectional,
    Algorithm::Iddfs,
    Algorithm::Astar,
    Algorithm::AstarLinear,
];

/// Flip one of `bits` bits at a time, from zero to `goal`: its distance is its number of ones.
struct Cube {
    bits: u32,
    goal: u64,
}

impl Puzzle for Cube {
    type State = u64;
    type Move = u32;

    fn start(&self) -> u64 {
        0
    }

    fn is_goal(&self, state: &u64) -> bool {
        *state == self.goal
    }

    fn successors(&self, state: &u64, mut visit: impl FnMut(u32, u64)) {
        (0..self.bits).for_each(|bit| visit(bit, state ^ 1 << bit));
    }

    fn lower_bound(&self, _state: &u64) -> u32 {
        0
    }

    fn reversible_goal(&self) -> Option<u64> {
        Some(self.goal)
    }
}

fn budget() -> Budget<'static> {
    Budget { threads: 3, ..Budget::new(Duration::MAX) }
}

#[test]
fn every_algorithm_finds_a_shortest_solution() {
    for (algorithm, goal) in
        ALL.into_iter().flat_map(|algorithm| [0, 4, 0b10_1101].map(|goal| (algorithm, goal)))
    {
        let outcome = algorithm.search(&Cube { bits: 6, goal }, &budget()).unwrap();
        assert_eq!(outcome.status, Status::Shortest);
        assert_eq!(outcome.moves.len() as u32, goal.count_ones(), "{algorithm:?}");
        assert_eq!(outcome.moves.iter().fold(0, |state, bit| state ^ 1 << bit), goal);
    }
}

#[test]
fn layers_shared_between_threads_lose_no_state() {
    let outcome = Algorithm::ParallelBfs.search(&Cube { bits: 17, goal: 1 << 20 }, &budget()).unwrap();
    assert_eq!((outcome.status, outcome.states), (Status::Unsolvable, 1 << 17));
}

#[test]
fn a_goal_out_of_reach_is_proved_unsolvable() {
    for algorithm in ALL {
        let outcome = algorithm.search(&Cube { bits: 3, goal: 8 }, &budget()).unwrap();
        assert_eq!(outcome.status, Status::Unsolvable, "{algorithm:?}");
    }
}

#[test]
fn running_out_of_time_or_memory_claims_nothing() {
    let puzzle = Cube { bits: 40, goal: (1 << 40) - 1 };
    for budget in [Budget::new(Duration::ZERO), Budget { memory_bytes: 100, ..budget() }] {
        for algorithm in ALL {
            let outcome = algorithm.search(&puzzle, &budget).unwrap();
            assert_eq!(outcome.status, Status::Unknown, "{algorithm:?}");
            assert!((1..40).contains(&outcome.lower_bound));
        }
    }
}
