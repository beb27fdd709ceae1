//! Landing on any colour, which the general solver serves.

use fastrand::Rng;
use serde_json::json;

use crate::obstructed::obstruct;
use crate::plain::{Level, ask, moves, solve};
use crate::player::Game;
use crate::solver::{any_level, assert_agrees_with_bfs, seeds};

#[test]
fn any_landing_under_any_rules_gets_the_length_that_plain_bfs_finds() {
    for seed in 0..seeds().end / 2 {
        let mut random = Rng::with_seed(seed);
        let rules = ["water", "ball", "whole-run"][seed as usize % 3];
        let is_small = |level: &Level| {
            (level.capacities[0]..=8).contains(&level.tubes.concat().len()) && level.tubes.len() <= 4
        };
        let level = std::iter::repeat_with(|| any_level(rules, &mut random)).find(is_small).unwrap();
        assert_agrees_with_bfs(&obstruct(level.landing_anywhere(), random.usize(..3), &mut random));
    }
}

/// These are too large for the prover's head start, so the beam and the bound on parking have their say.
#[test]
fn larger_levels_get_the_length_that_the_textbook_search_finds() {
    for seed in 0..seeds().end / 60 {
        let size = [[5, 3, 1], [4, 4, 1], [6, 3, 2], [5, 4, 2]][seed as usize % 4];
        let level = Level::deal("ball", size, &mut Rng::with_seed(seed)).landing_anywhere();
        let (ours, textbook) = (solve(&level), ask("solve", json!({ "level": level, "algorithm": "astar" })));
        assert!(level.is_won_by(&moves(&ours)));
        assert!(ours["lower_bound"].as_u64().unwrap() as usize <= moves(&ours).len());
        if textbook["status"] == "shortest" {
            assert_eq!((&ours["status"], moves(&ours).len()), (&textbook["status"], moves(&textbook).len()));
        }
    }
}

#[test]
fn a_level_with_hidden_units_is_won_by_landing_anywhere() {
    for (seed, rules) in [(1, "ball"), (2, "water")] {
        let level = Level::deal(rules, [4, 3, 1], &mut Rng::with_seed(seed)).landing_anywhere();
        assert!(Game::new(level, true).rounds_to_win(0, false).is_some(), "seed {seed}");
    }
}
