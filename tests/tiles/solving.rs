use fastrand::Rng;
use serde_json::json;

use crate::rules::{Level, ask, distances, ordered, slide};

fn shuffled(cells: usize, rng: &mut Rng) -> Vec<u16> {
    let mut tiles = ordered(cells);
    rng.shuffle(&mut tiles);
    tiles
}

#[test]
fn small_boards_with_any_goal_agree_with_breadth_first_search() {
    let mut rng = Rng::with_seed(1);
    for (width, height) in [(2, 2), (2, 3), (3, 2), (4, 2), (2, 4), (3, 3)] {
        for _ in 0..3 {
            let goal = shuffled(width * height, &mut rng);
            let distances = distances(width, &goal);
            for _ in 0..40 {
                let mut level =
                    Level { width, tiles: shuffled(width * height, &mut rng), goal: goal.clone() };
                let solution = level.solve(json!({}));
                if let Some(&distance) = distances.get(&level.tiles) {
                    assert_eq!(solution["status"], "shortest");
                    assert_eq!(level.replay(&solution), distance);
                } else {
                    assert_eq!(solution["status"], "unsolvable");
                    let cell =
                        |side: usize| level.tiles.iter().position(|&tile| solution["swap"][side] == tile);
                    let (first, second) = (cell(0).unwrap(), cell(1).unwrap());
                    level.tiles.swap(first, second);
                    assert!(distances.contains_key(&level.tiles));
                }
            }
        }
    }
}

#[test]
fn loyds_puzzle_is_unsolvable_until_14_and_15_change_places() {
    let solution = Level::new(4, &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0]).solve(json!({}));
    assert_eq!((&solution["status"], &solution["swap"]), (&json!("unsolvable"), &json!([15, 14])));
}

#[test]
fn every_textbook_algorithm_finds_the_shortest_length() {
    let distances = distances(3, &ordered(9));
    let mut rng = Rng::with_seed(2);
    for algorithm in ["bfs", "parallel-bfs", "bidirectional", "iddfs", "astar", "astar-linear"] {
        for _ in 0..8 {
            let level = Level::scrambled(3, ordered(9), 70, &mut rng);
            let solution = level.solve(json!({"algorithm": algorithm}));
            assert_eq!(level.replay(&solution), distances[&level.tiles], "{algorithm}");
        }
    }
}

#[test]
fn pattern_tables_agree_with_a_star_for_any_shape_and_goal() {
    let mut rng = Rng::with_seed(4);
    for (width, height, blank_home) in
        [(4, 4, 15), (4, 4, 0), (4, 4, 5), (4, 4, 7), (4, 3, 4), (2, 5, 9), (5, 3, 7), (2, 7, 0)]
    {
        let mut goal: Vec<u16> = (1..width * height).collect();
        rng.shuffle(&mut goal);
        goal.insert(blank_home, 0);
        for _ in 0..6 {
            let level = Level::scrambled(width.into(), goal.clone(), 150, &mut rng);
            let [tuned, plain] =
                [json!({"time_limit": 600}), json!({"time_limit": 600, "algorithm": "astar-linear"})]
                    .map(|options| level.solve(options));
            assert_eq!(tuned["status"], "shortest");
            assert_eq!(level.replay(&tuned), level.replay(&plain), "{level:?}");
        }
    }
}

#[test]
fn a_nearly_solved_large_board_is_proved_shortest() {
    let mut level = Level::new(6, &ordered(36));
    for letter in "UULLDRULDLUU".chars() {
        slide(&mut level.tiles, 6, letter);
    }
    let [solution, plain] = [json!({}), json!({"algorithm": "bfs"})].map(|options| level.solve(options));
    assert_eq!((&solution["status"], level.replay(&solution)), (&json!("shortest"), level.replay(&plain)));
}

#[test]
fn any_board_gets_a_solution_even_with_no_time() {
    let mut rng = Rng::with_seed(3);
    let sizes = (2..=6).flat_map(|width| (2..=6).map(move |height| (width, height)));
    for (width, height) in sizes.cycle().take(200).chain([(10, 10), (16, 16), (2, 128), (85, 3)]) {
        let level = Level::scrambled(width, shuffled(width * height, &mut rng), 20_000, &mut rng);
        let solution = level.solve(json!({"time_limit": 0}));
        assert!(solution["lower_bound"].as_u64().unwrap() <= level.replay(&solution) as u64);
    }
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    for (level, cause) in [
        (json!({"width": 2, "height": 2, "tiles": [1, 1, 2, 0]}), "repeats 1 and lacks 3"),
        (json!({"width": 2, "height": 2, "tiles": [1, 2, 3, 9]}), "has a stray 9 and lacks the blank"),
        (json!({"width": 2, "height": 2, "tiles": [1, 2, 0]}), "has 3 numbers"),
        (json!({"width": 2, "height": 2, "tiles": [1, 2, 3, 0], "goal": [0]}), "The goal has 1"),
        (json!({"width": 1, "height": 4, "tiles": [1, 2, 3, 0]}), "at least 2 rows"),
        (json!({"width": u64::MAX, "height": 2, "tiles": []}), "at most 256 cells"),
    ] {
        let reply = ask(json!({"type": "solve", "level": level}));
        assert_eq!(reply["code"], "bad-level");
        assert!(reply["message"].as_str().unwrap().contains(cause), "{reply}");
    }
}

#[test]
fn inspecting_lists_the_tiles_that_can_slide_or_the_slips() {
    let inspect = |tiles: &[u16]| ask(json!({"type": "inspect", "level": Level::new(2, tiles).json()}));
    assert_eq!(inspect(&[1, 2, 3, 0])["won"], true);
    assert_eq!(inspect(&[1, 2, 0, 3])["moves"], json!([{"tile": 1}, {"tile": 3}]));
    let slipped = inspect(&[1, 1, 0, 3]);
    assert_eq!((&slipped["missing"], &slipped["repeated"]), (&json!([2]), &json!([1])));
}

#[test]
fn generated_boards_are_graded_by_true_distance() {
    let distances = distances(3, &ordered(9));
    for (difficulty, lengths) in [("easy", 6..=9), ("medium", 13..=17), ("hard", 22..=31)] {
        for seed in 0..10 {
            let request = json!({"type": "generate", "kind": "tiles", "width": 3, "seed": seed, "difficulty": difficulty});
            let tiles: Vec<u16> = serde_json::from_value(ask(request)["levels"][0]["tiles"].clone()).unwrap();
            assert!(lengths.contains(&distances[&tiles]), "{difficulty} {tiles:?}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_solvable_board_at_any_size() {
    for (width, height, difficulty) in
        [(2, 2, "hard"), (2, 3, "easy"), (4, 4, "medium"), (2, 8, "hard"), (16, 16, "hard")]
    {
        let request = json!({"type": "generate", "kind": "tiles", "width": width, "height": height, "seed": 5, "difficulty": difficulty});
        let reply = ask(request.clone());
        assert_eq!(reply, ask(request));
        let tiles: Vec<u16> = serde_json::from_value(reply["levels"][0]["tiles"].clone()).unwrap();
        let level = Level::new(width, &tiles);
        assert!(level.replay(&level.solve(json!({"time_limit": 0}))) > 0);
    }
}
