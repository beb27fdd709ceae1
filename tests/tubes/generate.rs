use serde_json::{Value, json};

use crate::plain::{ask, moves, solve};

fn generate(mut recipe: Value, seed: u64) -> Value {
    recipe["kind"] = "tubes".into();
    recipe["seed"] = seed.into();
    let reply = ask("generate", recipe);
    reply["levels"].get(0).unwrap_or(&reply).clone()
}

#[test]
fn a_seed_names_one_level() {
    assert_eq!(generate(json!({}), 5), generate(json!({}), 5));
    assert_ne!(generate(json!({}), 5), generate(json!({}), 6));
}

#[test]
fn levels_are_solvable_even_where_shuffles_are_not() {
    for (colors, capacity, empty, rules) in [(2, 2, 1, "water"), (14, 4, 1, "ball"), (9, 5, 2, "whole-run")] {
        let level =
            generate(json!({ "colors": colors, "capacity": capacity, "empty": empty, "rules": rules }), 1);
        assert_eq!(level["tubes"].as_array().unwrap().len(), colors + empty);
        assert!(!moves(&solve(level)).is_empty());
    }
}

#[test]
fn harder_levels_take_more_moves() {
    let total = |difficulty: &str| -> usize {
        (0..6).map(|seed| moves(&solve(generate(json!({ "difficulty": difficulty }), seed))).len()).sum()
    };
    assert!(total("easy") < total("medium") && total("medium") < total("hard"));
}

#[test]
fn an_impossible_size_is_refused_with_its_range() {
    assert_eq!(
        generate(json!({ "colors": 65 }), 1)["message"],
        "Cannot make a level with colors 65. Choose from 2 to 64."
    );
}
