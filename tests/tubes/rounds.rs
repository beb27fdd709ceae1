//! Rounds on hidden levels. The player asserts that each move is legal and that advice ends.

use fastrand::Rng;
use serde_json::json;

use crate::obstructed::obstruct;
use crate::plain::{Level, moves, solve};
use crate::player::Game;
use crate::solver::seeds;

#[test]
fn whole_rounds_are_legal_in_both_kinds_of_game_and_advice_ends() {
    for seed in 0..seeds().end / 8 {
        let mut random = Rng::with_seed(seed);
        let rules = random.choice(["water", "water", "ball"]).unwrap();
        let mut level = Level::deal(rules, [random.usize(2..=4), random.usize(3..=4), 2], &mut random);
        // A colour may fill two tubes.
        let least = u8::from(random.u8(..4) == 0);
        level.tubes.iter_mut().flatten().for_each(|unit| *unit = least.max(*unit));
        let game = Game::new(obstruct(level, random.usize(..3), &mut random), random.bool());
        game.rounds_to_win(random.usize(..3), random.bool());
    }
}

#[test]
fn a_round_uncovers_every_unit_that_costs_nothing() {
    let answer = solve(
        json!({ "rules": "ball", "tubes": [["?", "?", "a"], ["?", "?", "a"], ["?", "?", "b"], ["a"], ["b", "b"]] }),
    );
    let mut uncovered: Vec<u64> =
        answer["uncovers"].as_array().unwrap().iter().filter_map(|tube| tube.as_u64()).collect();
    uncovered.sort_unstable();
    assert_eq!(uncovered, [1, 2, 3], "{answer}");
}

#[test]
fn a_pour_that_the_counts_rule_out_as_finishing_is_no_reveal() {
    let answer = solve(json!({
        "capacity": 4,
        "tubes": [["?", "?", "g"], ["?", "g", "g", "g"], ["?", "?", "?", "r"], ["?", "y"], ["?", "?", "r", "r"], [], ["p", "p", "p"]],
        "obstacles": [{ "tubes": [6], "effect": "only", "color": "b" }],
    }));
    assert!(moves(&answer).is_empty() || answer["uncovers"].is_array(), "{answer}");
}

#[test]
fn an_undo_backs_out_of_a_dead_end() {
    let lost = json!({ "tubes": [["b", "c"], ["b", "b", "a"], ["c", "a", "a"], ["c"]], "played": [{ "from": 1, "to": 4, "amount": 1 }] });
    let hidden = json!({ "tubes": [["?", "b"], ["?", "?", "c"], ["?", "?", "c"], ["a"]], "played": [{ "from": 1, "to": 4, "amount": 1 }] });
    assert_eq!(solve(&hidden)["status"], "unsolvable");
    let with_an_undo = |mut level: serde_json::Value| {
        level["undos"] = 1.into();
        solve(level)
    };
    assert_eq!(with_an_undo(hidden)["undo"], 1);
    let mut misreported = lost;
    misreported["played"][0]["amount"] = 2.into();
    assert_eq!(with_an_undo(misreported)["code"], "bad-level");
}

#[test]
fn deduced_units_need_no_stop_once_the_kind_of_game_is_known() {
    let level = Level {
        tubes: vec![vec![1, 0, 0], vec![0, 1, 1], vec![]],
        ..Level::deal("water", [2, 3, 1], &mut Rng::with_seed(0))
    };
    for pours_hidden in [false, true] {
        let mut game = Game { level: level.clone(), hidden: vec![0; 3], pours_hidden };
        let mut reading = game.reading();
        (reading["tubes"][0][1], reading["pours_hidden"], game.hidden[0]) =
            ("?".into(), pours_hidden.into(), 2);
        for [from, to, amount] in moves(&solve(&reading)) {
            assert_eq!(game.pour(from, to), amount);
        }
        assert!(game.level.is_won());
    }
}
