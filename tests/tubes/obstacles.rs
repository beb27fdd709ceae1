use fastrand::Rng;
use serde_json::{Value, json};

use crate::obstructed::obstruct;
use crate::plain::{Level, Obstacle, ask, moves, solve};
use crate::player::Game;
use crate::solver::{any_level, assert_agrees_with_bfs, seeds};

/// Small enough for a search that tells every tube apart.
fn small_level(seed: u64) -> Level {
    let mut random = Rng::with_seed(seed);
    let rules = ["water", "ball", "whole-run"][seed as usize % 3];
    let is_small = |level: &Level| {
        (level.capacities[0]..=12).contains(&level.tubes.concat().len()) && level.tubes.len() <= 5
    };
    let level = std::iter::repeat_with(|| any_level(rules, &mut random)).find(is_small).unwrap();
    obstruct(level, random.usize(1..=3), &mut random)
}

fn with(obstacles: Value) -> Value {
    solve(json!({ "tubes": [["red", "blue"], ["blue", "red"], [], []], "obstacles": obstacles }))
}

#[test]
fn any_obstacles_under_any_rules_get_the_length_that_plain_bfs_finds() {
    seeds()
        .flat_map(|seed| 3 * seed..3 * seed + 3)
        .for_each(|seed| assert_agrees_with_bfs(&small_level(seed)));
}

#[test]
fn the_textbook_search_agrees_with_the_tuned_one_under_obstacles() {
    for seed in 0..seeds().end / 10 {
        let mut random = Rng::with_seed(seed);
        let level = Level::deal(["water", "ball"][seed as usize % 2], [5, 4, 2], &mut random);
        let level = obstruct(level, 2, &mut random);
        let [tuned, textbook] = [json!(null), json!("astar")].map(|algorithm| {
            let solution = ask("solve", json!({ "level": level, "algorithm": algorithm }));
            (solution["status"].clone(), moves(&solution).len())
        });
        assert_eq!(tuned, textbook, "{}", json!(level));
    }
}

#[test]
fn inspect_lists_exactly_the_moves_that_obstacles_allow() {
    for level in (0..200).map(small_level) {
        let position = ask("inspect", json!({ "level": level }));
        assert_eq!((moves(&position), &position["won"]), (level.legal_moves(), &json!(level.is_won())));
    }
}

/// A colour waits in the tube that is tagged for it, and then goes to a base that was buried.
#[test]
fn a_bare_base_may_leave_for_a_tagged_tube() {
    let mut level = Level::deal("ball", [3, 3, 3], &mut Rng::with_seed(0));
    level.tubes.splice(..3, [vec![1, 0, 2], vec![1, 0, 0], vec![1, 2, 2]]);
    level.obstacles = serde_json::from_value(json!([
        { "tubes": [4], "effect": "shut", "until": { "color": 1 } },
        { "tubes": [5], "effect": "no-pour", "until": { "color": 2 } },
        { "tubes": [6], "effect": "only", "color": 1 },
    ]))
    .unwrap();
    assert_agrees_with_bfs(&level);
}

#[test]
fn a_step_names_the_tubes_that_it_opens() {
    let solution = solve(json!({
        "tubes": [["red"], ["red"], ["blue", "green"], ["green", "blue"]],
        "obstacles": [{ "tubes": [3, 4], "effect": "shut", "until": { "color": "Red" } }],
    }));
    assert_eq!((&solution["moves"][0]["opens"], solution["moves"][1].get("opens")), (&json!([3, 4]), None));
}

#[test]
fn a_wrong_obstacle_is_named_with_its_fault() {
    let shut = |until: Value| json!({ "tubes": [1], "effect": "shut", "until": until });
    for (obstacle, fault) in [
        (json!({ "tubes": [5], "effect": "shut" }), "tube 5"),
        (json!({ "tubes": [0], "effect": "shut" }), "tube 0"),
        (json!({ "tubes": [], "effect": "shut" }), "no tube"),
        (json!({ "tubes": [1], "effect": "frozen" }), "frozen"),
        (json!({ "tubes": [3], "effect": "only" }), "names none"),
        (json!({ "tubes": [3], "effect": "only", "color": "?" }), "hidden"),
        (json!({ "tubes": [1], "effect": "shut", "color": "red" }), "no condition"),
        (json!({ "tubes": [1], "effect": "ends", "until": { "finished": 1 } }), "nothing lifts"),
        (shut(json!({ "color": "pink" })), "\"pink\""),
        (shut(json!({ "key": [2, 3] })), "unit 3"),
    ] {
        let reply = with(json!([obstacle]));
        assert!(reply["message"].as_str().is_some_and(|message| message.contains(fault)), "{reply}");
    }
}

#[test]
fn an_obstacle_that_can_never_lift_just_stands() {
    for until in [
        json!({ "finished": 3 }),
        json!({ "any_of": [4] }),
        json!({ "any_of": [] }),
        json!({ "key": [4, 1] }),
    ] {
        let on_a_spare = with(json!([{ "tubes": [4], "effect": "shut", "until": until }]));
        assert_eq!((&on_a_spare["status"], moves(&on_a_spare).len()), (&json!("shortest"), 3), "{until}");
    }
    let shuts_itself = json!([{ "tubes": [1], "effect": "shut", "until": { "key": [1, 1] } }]);
    assert_eq!(with(shuts_itself)["status"], "unsolvable");
}

#[test]
fn an_unsolvable_level_names_each_obstacle_that_is_to_blame() {
    let mut blamed = 0;
    for level in (0..400).map(small_level).filter(|level| level.shortest(|_, _| true).is_none()) {
        let is_to_blame = |&(index, obstacle): &(usize, &Obstacle)| {
            let mut freed = Level { lifted: level.lifted | 1 << index, ..level.clone() };
            freed.lift();
            (obstacle.effect != "shut" || obstacle.until.is_some()) && freed.shortest(|_, _| true).is_some()
        };
        let culprits = level.obstacles.iter().enumerate().filter(is_to_blame);
        let expected: Vec<Value> = culprits.map(|(_, obstacle)| json!(obstacle.tubes)).collect();
        let solution = solve(&level);
        let named = solution["solvable_without"].as_array().into_iter().flatten();
        assert_eq!(named.map(|obstacle| obstacle["tubes"].clone()).collect::<Vec<_>>(), expected);
        blamed += expected.len();
    }
    assert!(blamed > 20);
}

#[test]
fn an_unsolvable_level_names_the_fewest_padlocked_tubes_that_would_do() {
    for seed in 0..30 {
        let dealt = |empty| Level::deal("water", [4, 4, empty], &mut Rng::with_seed(seed));
        let fewest = (0..=3).find(|&empty| dealt(empty).shortest(|_, _| true).is_some());
        let mut level = json!(dealt(3));
        level["obstacles"] =
            json!([{ "tubes": [5, 6], "effect": "shut" }, { "tubes": [7], "effect": "shut" }]);
        assert_eq!(solve(level)["solvable_unlocking"].as_array().map(Vec::len), fewest, "seed {seed}");
    }
}

#[test]
fn a_plan_ends_where_a_curtain_lifts_from_colours_that_show_nowhere() {
    let solution = solve(json!({
        "tubes": [["red"], ["red"], ["?", "?"], ["?", "?"]],
        "obstacles": [
            { "tubes": [3], "effect": "shut", "until": { "color": "red" } },
            { "tubes": [4], "effect": "shut", "until": { "color": "blue" } },
        ],
    }));
    assert_eq!((&solution["status"], moves(&solution).len()), (&json!("reveal"), 1));
    assert_eq!(solution["moves"][0]["opens"], json!([3]));
}

#[test]
fn solvable_levels_with_obstacles_and_hidden_units_are_won_within_a_few_restarts() {
    let dealt = |seed| {
        let mut random = Rng::with_seed(seed);
        obstruct(Level::deal("water", [4, 4, 3], &mut random), 2, &mut random)
    };
    for level in (0..).map(dealt).filter(|level| solve(level)["status"] == "shortest").take(12) {
        assert!(Game::new(level.clone(), true).tries_to_win(5).0.is_some(), "{}", json!(level));
    }
}
