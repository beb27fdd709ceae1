use fastrand::Rng;
use serde_json::{Value, json};

use crate::plain::{Level, ask, moves, solve};
use crate::player::Game;

/// The guide's reply to a picture of the level, after the reply to an earlier one.
fn show(level: Value, earlier: &Value) -> Value {
    ask("step", json!({ "state": earlier["state"], "event": { "type": "shown", "level": level } }))
}

fn show_tubes(tubes: Value, earlier: &Value) -> Value {
    show(json!({ "capacity": 3, "tubes": tubes }), earlier)
}

fn start() -> Value {
    json!([["?", "?", "a"], ["?", "?", "b"], ["?", "?", "c"], [], []])
}

#[test]
fn solvable_levels_are_won_within_a_few_restarts() {
    for (seed, rules, pours_hidden) in [(1, "water", false), (2, "water", true), (3, "ball", false)] {
        let level = Level::deal(rules, [6, 4, 2], &mut Rng::with_seed(seed));
        assert!(Game::new(level, pours_hidden).tries_to_win(4).0.is_some(), "seed {seed}");
    }
}

#[test]
fn the_last_units_are_deduced_from_the_counts() {
    let answer = solve(json!([["?", "b"], ["a", "b"], []]));
    assert_eq!((&answer["status"], moves(&answer).len()), (&json!("shortest"), 3));
}

#[test]
fn an_answer_stops_at_a_pour_that_may_take_a_hidden_unit_along() {
    let answer = solve(json!([["b", "?", "a"], ["a", "b", "b"], []]));
    assert_eq!(answer["status"], "reveal");
    assert_eq!(moves(&answer).last().map(|&[from, _, amount]| (from, amount)), Some((0, 1)));
}

#[test]
fn a_dead_end_is_unsolvable_only_if_no_filling_could_have_won() {
    assert_eq!(solve(json!([["?", "a", "b"], ["?", "b", "a"]]))["status"], "unsolvable");
    assert_eq!(solve(json!([["?", "a", "a"], ["?", "b", "b"]]))["status"], "unknown");
}

#[test]
fn a_unit_that_was_poured_unseen_is_learnt_from_the_counts() {
    let first = show_tubes(start(), &Value::Null);
    let played = show_tubes(json!([["c"], ["?", "?", "b"], ["?", "?", "c"], ["a", "a"], []]), &first);
    assert_eq!(show_tubes(start(), &played)["view"]["level"]["tubes"][0], json!(["c", "a", "a"]));
}

#[test]
fn a_corrected_unit_is_remembered_as_corrected() {
    let reading = |color| json!([["?", color], ["?", "?", "b"], ["?", "?", "c"], ["a"], []]);
    let corrected = show_tubes(reading("c"), &show_tubes(reading("b"), &show_tubes(start(), &Value::Null)));
    assert_eq!(show_tubes(start(), &corrected)["view"]["level"]["tubes"][0], json!(["?", "c", "a"]));
}

#[test]
fn a_unit_in_plain_sight_that_moves_unseen_is_not_taken_for_another_deal() {
    let show = |tubes: &str, earlier: &Value| {
        let tubes: Vec<Vec<char>> =
            tubes.split(' ').map(|tube| tube.replace('-', "").chars().collect()).collect();
        show(json!({ "capacity": 4, "tubes": tubes }), earlier)
    };
    let start = "???e ???d ???b ???d ???a - - -";
    let pictures = [start, "???e ?a ???b ???d ???a d - c", "???e ee ???b ???d d d aaa c", start];
    let restarted = pictures.iter().fold(Value::Null, |reply, tubes| show(tubes, &reply));
    assert_eq!(restarted["view"]["level"]["tubes"][1], json!(["?", "a", "c", "d"]));
}

#[test]
fn a_finished_tube_that_the_game_dims_keeps_its_colour_and_its_game() {
    let [red, dim, blue] = ["#e23b3b", "#611d1d", "#2e7be2"];
    let before =
        show_tubes(json!([[red, red], [blue, red], [red, blue, blue], [red, red], []]), &Value::Null);
    let after = show_tubes(json!([[dim, dim, dim], [blue], [red, blue, blue], [red, red], []]), &before);
    assert_eq!(after["view"]["game"]["number"], 0);
    assert_eq!(after["view"]["level"]["tubes"][0], json!([red, red, red]));
}

#[test]
fn memory_stays_true_through_skipped_readings_undos_and_restarts() {
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let mut history = vec![Game::new(Level::deal("water", [5, 4, 3], &mut random), seed % 2 == 0)];
        let mut reply = Value::Null;
        for _ in 0..25 {
            let mut game = history.last().unwrap().clone();
            reply = show(game.reading(), &reply);
            assert_eq!(reply["view"]["game"]["number"], 0, "seed {seed}");
            for (tube, units) in game.level.tubes.iter().enumerate() {
                for (height, unit) in units.iter().enumerate() {
                    let filled = &reply["view"]["level"]["tubes"][tube][height];
                    assert!(filled == "?" || filled == unit, "seed {seed}");
                }
            }
            if random.u8(..6) == 0 {
                history.truncate(random.usize(1..=history.len()));
                continue;
            }
            for _ in 0..random.usize(1..=3) {
                if let Some([from, to, _]) = random.choice(game.level.legal_moves()) {
                    game.pour(from, to);
                }
            }
            history.push(game);
        }
    }
}
