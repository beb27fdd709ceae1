use fastrand::Rng;
use serde_json::json;

use crate::plain::{Level, ask, moves, solve};

/// `DECANT_CASES` raises the number of levels, for a longer check.
pub fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("DECANT_CASES").map_or(500, |cases| cases.parse().unwrap())
}

/// A small mid-game position whose counts allow a win, under any of the rules.
pub fn any_level(rules: &str, random: &mut Rng) -> Level {
    let height = random.usize(2..=5);
    let full_tubes = random.usize(2..=14 / height);
    let mut level = Level::deal(rules, [full_tubes, height, random.usize(1..=2)], random);
    level.win = random.choice(["full", "full", "filled", "gathered", "uniform"]).unwrap().into();
    level.pour_from = if random.u8(..6) == 0 { "bottom" } else { "top" }.into();
    let mut units: Vec<u8> = level.tubes.concat();
    if random.u8(..3) == 0 {
        level.capacities[full_tubes..].fill_with(|| random.usize(1..=height));
    }
    if level.win != "gathered" && random.u8(..4) == 0 {
        units.iter_mut().for_each(|unit| *unit = (*unit).max(1));
    }
    if ["gathered", "uniform"].contains(&level.win.as_str()) {
        units.truncate(units.len() - random.usize(..3));
    }
    if random.bool() {
        let start = random.usize(..units.len());
        units[start..].sort_unstable();
    }
    level.tubes.iter_mut().for_each(Vec::clear);
    let is_scattered = random.bool();
    for unit in units {
        let mut open =
            (0..level.tubes.len()).filter(|&tube| level.tubes[tube].len() < level.capacities[tube]);
        let tube = if is_scattered { random.choice(open.collect::<Vec<_>>()) } else { open.next() };
        level.tubes[tube.unwrap()].push(unit);
    }
    level
}

pub fn assert_agrees_with_bfs(level: &Level) {
    let (solution, context) = (solve(level), json!(level));
    match level.shortest(|_, _| true) {
        None => assert_eq!(solution["status"], "unsolvable", "{context}"),
        Some(length) => {
            assert_eq!(
                (&solution["status"], moves(&solution).len()),
                (&json!("shortest"), length),
                "{context}"
            );
            assert_eq!(solution["lower_bound"], length, "{context}");
            assert!(level.is_won_by(&moves(&solution)), "{context}");
        }
    }
}

#[test]
fn every_rule_gets_the_length_that_plain_bfs_finds() {
    for seed in seeds() {
        for rules in ["water", "ball", "whole-run"] {
            assert_agrees_with_bfs(&any_level(rules, &mut Rng::with_seed(seed)));
        }
    }
}

/// Tight boards are where lodgings and split runs matter.
#[test]
fn tight_boards_get_the_length_that_plain_bfs_finds() {
    for seed in seeds() {
        let mut random = Rng::with_seed(seed);
        let size = random.choice([[4, 6, 1], [5, 5, 1], [7, 4, 1], [3, 8, 1]]).unwrap();
        let mut level = Level::deal(["water", "ball"][seed as usize % 2], size, &mut random);
        for tube in &mut level.tubes {
            let start = random.usize(..=tube.len());
            tube[start..].sort_unstable();
        }
        for _ in 0..random.usize(..4) {
            let (from, to) = (random.usize(..size[0]), size[0]);
            level.carry(
                from,
                to,
                usize::from(level.tubes[from].len() > 1 && level.tubes[to].len() < size[1]),
            );
        }
        assert_agrees_with_bfs(&level);
    }
}

/// Each colour fills a tube of its own size, and the spare tubes may let it split over several.
#[test]
fn mixed_capacities_get_the_length_that_plain_bfs_finds() {
    for seed in seeds() {
        let mut random = Rng::with_seed(seed);
        let (colors, spare) = (random.usize(2..=4), random.usize(1..=2));
        let mut level =
            Level::deal(["water", "ball", "whole-run"][seed as usize % 3], [colors, 1, spare], &mut random);
        level.win = "filled".into();
        level.capacities.fill_with(|| random.usize(1..=4));
        let mut units: Vec<u8> =
            (0..colors).flat_map(|color| vec![color as u8; level.capacities[color]]).collect();
        random.shuffle(&mut units);
        for tube in 0..colors {
            level.tubes[tube] = units.drain(..level.capacities[tube]).collect();
        }
        assert_agrees_with_bfs(&level);
    }
}

#[test]
fn a_shortest_solution_avoids_partial_pours_and_finished_tubes_where_one_can() {
    let is_safe = |level: &Level, [from, _, amount]: [usize; 3]| {
        amount == level.run(from).len() && Some(&amount) != level.capacities.iter().max()
    };
    let mut needed_risks = 0;
    for seed in seeds() {
        let level = Level { win: "full".into(), ..any_level("water", &mut Rng::with_seed(seed)) };
        let solution = solve(&level);
        if solution["status"] != "shortest" {
            continue;
        }
        let mut position = level.clone();
        let stays_safe = moves(&solution).into_iter().all(|step| {
            let was_safe = is_safe(&position, step);
            position.carry(step[0], step[1], step[2]);
            was_safe
        });
        assert_eq!(stays_safe, level.shortest(is_safe) == Some(moves(&solution).len()), "{}", json!(level));
        needed_risks += usize::from(!stays_safe);
    }
    assert!(needed_risks > 0, "no level put the preference to the test");
}

#[test]
fn the_textbook_searches_agree_with_the_tuned_one_on_game_sized_levels() {
    for (seed, rules, algorithm, colors) in
        [(1, "water", "astar", 12), (2, "ball", "astar", 10), (3, "water", "bfs", 6)]
    {
        for case in 0..6 {
            let level = Level::deal(rules, [colors, 4, 2], &mut Rng::with_seed(100 * seed + case));
            let (tuned, textbook) =
                (solve(&level), ask("solve", json!({ "level": level, "algorithm": algorithm })));
            assert_eq!(
                (&tuned["status"], moves(&tuned).len()),
                (&textbook["status"], moves(&textbook).len())
            );
        }
    }
}

#[test]
fn a_limit_is_never_reported_as_unsolvable() {
    let level = Level::deal("ball", [40, 8, 5], &mut Rng::with_seed(1));
    let solution = ask("solve", json!({ "level": level, "time_limit": 0 }));
    assert_eq!(solution["status"], "unknown");
}

/// One state here has 4,096 successors, so the clock must be read before a second is expanded.
#[test]
fn every_algorithm_stops_at_its_limit_on_the_most_tubes() {
    let level = Level::deal("water", [64, 4, 64], &mut Rng::with_seed(1));
    for algorithm in ["bfs", "parallel-bfs", "iddfs", "astar", "astar-linear"] {
        let solution = ask("solve", json!({ "level": level, "algorithm": algorithm, "time_limit": 0 }));
        assert_eq!(solution["status"], "unknown", "{algorithm}");
        assert!(solution["states"].as_u64() <= Some(2), "{algorithm}: {solution}");
    }
}

/// One state here takes as long as thousands do on a small board.
#[test]
fn the_tuned_search_looks_at_the_clock_after_a_few_states_of_the_largest_board() {
    let level =
        Level { pour_from: "bottom".into(), ..Level::deal("water", [64, 120, 64], &mut Rng::with_seed(1)) };
    let solution = ask("solve", json!({ "level": level, "time_limit": 0 }));
    assert!(solution["states"].as_u64().unwrap() < 20, "{solution}");
}

#[test]
fn the_largest_boards_are_solved() {
    for size in [[64, 2, 64], [2, 120, 2], [64, 64, 64]] {
        let level = Level::deal("water", size, &mut Rng::with_seed(1));
        assert!(
            level.is_won_by(&moves(&ask("solve", json!({ "level": level, "time_limit": 60 })))),
            "{size:?}"
        );
    }
}

#[test]
fn a_board_past_a_limit_is_refused() {
    for size in [[65, 2, 2], [2, 121, 2], [2, 2, 127]] {
        assert_eq!(
            solve(Level::deal("water", size, &mut Rng::with_seed(1)))["code"],
            "too-large",
            "{size:?}"
        );
    }
}

#[test]
fn an_unsolvable_board_says_what_would_help() {
    let mut checked = 0;
    for seed in 0..40 {
        let level = Level::deal("water", [4, 4, 1], &mut Rng::with_seed(seed));
        let solution = solve(&level);
        if solution["status"] == "unsolvable" {
            let (mut wider, mut flipped) = (level.clone(), level);
            wider.tubes.push(Vec::new());
            wider.capacities.push(4);
            flipped.tubes.iter_mut().for_each(|tube| tube.reverse());
            assert_eq!(solution["solvable_with_extra_tube"], wider.shortest(|_, _| true).is_some());
            assert_eq!(solution["solvable_upside_down"], flipped.shortest(|_, _| true).is_some());
            let with_slots = |&slots: &usize| {
                wider.capacities[5] = slots;
                wider.shortest(|_, _| true).is_some()
            };
            assert_eq!(solution["extra_slots"], json!((1..=4).find(with_slots)));
            assert_eq!(solution["solvable_with_any_landing"], true);
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn inspect_lists_exactly_the_legal_moves() {
    for seed in 0..100 {
        let level = any_level(["water", "ball", "whole-run"][seed % 3], &mut Rng::with_seed(seed as u64));
        let position = ask("inspect", json!({ "level": level }));
        assert_eq!((moves(&position), &position["won"]), (level.legal_moves(), &json!(level.is_won())));
    }
}
