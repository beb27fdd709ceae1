//! A player who says what happens, and searches that take their time.

use serde_json::{Value, json};

use super::table::{Table, level};
use crate::guide::record::Change;
use crate::guide::view::Advice;
use crate::guide::view::Proof;

fn uncover(table: &mut Table, tube: usize, color: &str) {
    table.send(json!({"type": "uncovered", "tube": tube, "color": color}));
}

#[test]
fn a_typed_level_keeps_its_capacity() {
    let mut table = Table::open(json!({"tubes": [["a", "b"], ["b", "a"], [], []]}));
    table.pour(1, 3);
    table.pour(2, 4);
    assert_eq!((table.advice(), table.game().capacities), (Advice::Move, vec![2; 4]));
}

#[test]
fn the_plan_starts_from_the_moves_that_were_made() {
    let mut table = Table::open(level("rrgg ggbb bbrr - -"));
    table.pour(3, 5);
    assert_eq!((table.game().cursor, table.board().as_str()), (1, "rrgg ggbb bb - rr"));
    table.send(json!({"type": "seek", "to": 99}));
    assert_eq!((table.advice(), table.game().par), (Advice::Won { lingers: false }, Some(4)));
    assert!(table.try_send(json!({"type": "move", "move": {"from": 9, "to": 1}})).is_err());
}

#[test]
fn a_wrong_answer_is_undone_and_only_possible_colours_are_offered() {
    let mut table = Table::open(level("?rrb ?rrb ??gg - -"));
    for (from, to) in [(1, 4), (1, 5)] {
        table.pour(from, to);
    }
    let question = table.advice();
    let Advice::Reveal { tubes, colors, new_colors, .. } = question.clone() else { panic!("{question:?}") };
    assert_eq!((tubes, json!(colors), new_colors), (vec![1], json!(["b", "g"]), vec![]));
    assert!(table.try_send(json!({"type": "uncovered", "tube": 1, "color": "r"})).is_err());
    uncover(&mut table, 1, "b");
    assert_eq!(table.view().undo, Some(Change::Answer));
    table.tell("undo");
    assert_eq!(table.advice(), question);
}

#[test]
fn the_player_can_say_that_hidden_units_went_along_or_have_changed() {
    let mut table = Table::open(level("???r ???g ???b - -"));
    table.pour(1, 4);
    table.send(json!({"type": "uncovered", "tube": 1, "along": 1, "color": "b"}));
    assert_eq!(table.board(), "?b ???g ???b rr -");
    table.tell("restart");
    assert_eq!(
        (table.board().as_str(), table.game().remembered),
        ("?brr ???g ???b - -", vec![(0, 1), (0, 2)])
    );
    table.tell("forget");
    assert_eq!(table.board(), "???r ???g ???b - -");
}

#[test]
fn colours_keep_their_paints_and_symbols_through_reveals_and_a_reload() {
    let mut table = Table::open(
        json!({"tubes": [["?", "?", "#3060e0"], ["?", "?", "#3060e0"], ["?", "?", "red"], [], []]}),
    );
    let first = table.view().colors;
    table.pour(1, 4);
    uncover(&mut table, 1, "#70a0f8");
    table.reload();
    let colors = table.view().colors;
    assert_eq!((&colors[..2], colors.len()), (&first[..], 3));
    assert_ne!(colors[2].name, colors[0].name);
}

#[test]
fn the_last_hidden_unit_is_counted_out() {
    let mut table = Table::open(level("?ggg rrr r"));
    table.pour(3, 2);
    assert_eq!(table.advice(), Advice::Won { lingers: false });
}

#[test]
fn a_restart_or_an_edit_can_be_undone() {
    let mut table = Table::open(level("rrgg ggbb bbrr - -"));
    table.pour(1, 4);
    let played = table.board();
    for event in [
        json!({"type": "restart"}),
        json!({"type": "restart"}),
        json!({"type": "correct", "level": level("ab ba -")}),
    ] {
        table.send(event);
    }
    table.tell("undo");
    table.tell("undo");
    assert_eq!((table.board(), table.game().made), (played, 1));
}

#[test]
fn a_correction_keeps_the_moves_and_what_was_uncovered() {
    let mut table = Table::open(level("??yr ???g ??pb ???b ???y - -"));
    table.pour(2, 6);
    uncover(&mut table, 2, "r");
    table.send(json!({"type": "correct", "level": level("??pr ??r - ??yb ???b ???y g -")}));
    assert_eq!(table.game().made, 1);
    table.tell("restart");
    assert_eq!(table.board(), "??pr ??rg - ??yb ???b ???y - -");
}

#[test]
fn a_save_of_the_first_release_opens_with_its_start_its_memory_and_its_place_in_the_plan() {
    let mut table = Table { is_solver_slow: true, ..Table::default() };
    table.send(json!({
        "type": "open", "level": level("??b ???g ???b r -"), "start": level("???r ???g ???b - -"),
        "dealt": [["?", "?", "b", "r"]], "moves": [{"from": 3, "to": 5}],
        "solution": {"status": "reveal", "moves": [{"from": 3, "to": 5, "color": "b", "amount": 1}]},
    }));
    assert_eq!((table.board().as_str(), table.searches.len()), ("??b ???g ??? r b", 0));
    table.tell("restart");
    assert_eq!(table.board(), "??br ???g ???b - -");
}

type Pours = [(usize, usize)];

const SHORT: [(usize, usize); 3] = [(1, 3), (2, 1), (3, 2)];
const LONG: [(usize, usize); 4] = [(1, 3), (3, 4), (2, 1), (4, 2)];
const OTHER: [(usize, usize); 3] = [(2, 3), (1, 2), (3, 1)];

/// With the search still running.
fn searching() -> (Table, impl Fn(&mut Table, Value, &Pours)) {
    let mut table = Table { is_solver_slow: true, ..Table::default() };
    table.send(json!({"type": "open", "level": level("ab ba - -")}));
    let token = table.searches.remove(0).0;
    let answer = move |table: &mut Table, status: Value, pours: &[(usize, usize)]| {
        let moves: Vec<Value> = pours.iter().map(|(from, to)| json!({"from": from, "to": to})).collect();
        let answer = json!({"status": status, "moves": moves, "lower_bound": 2});
        table.send(json!({"type": "answered", "token": token, "answer": answer}));
    };
    (table, answer)
}

#[test]
fn a_cancelled_search_leaves_the_plan_and_bound_that_were_shown() {
    let (mut table, answer) = searching();
    answer(&mut table, Value::Null, &LONG);
    table.tell("cancel");
    answer(&mut table, json!("unknown"), &[]);
    table.reload();
    let game = table.game();
    assert_eq!((game.steps.len(), game.lower_bound, game.proof), (4, 2, Some(Proof::Found)));
    assert!(table.searches.is_empty());
}

#[test]
fn a_shorter_plan_is_swapped_in_unless_the_player_has_gone_another_way() {
    let (mut table, answer) = searching();
    answer(&mut table, Value::Null, &LONG);
    table.pour(1, 3);
    let mut diverged = Table { guide: table.guide.clone(), is_solver_slow: true, ..Table::default() };
    answer(&mut table, json!("shortest"), &SHORT);
    assert_eq!((table.game().steps.len(), table.game().proof), (3, Some(Proof::Shortest)));

    answer(&mut diverged, json!("shortest"), &OTHER);
    assert_eq!((diverged.game().steps.len(), diverged.game().proof), (4, Some(Proof::Found)));
    diverged.answer(0);
    assert_eq!((diverged.game().steps.len(), diverged.game().proof), (3, Some(Proof::Shortest)));
}

#[test]
fn a_plan_that_the_rules_refuse_is_never_shown() {
    let (mut table, answer) = searching();
    answer(&mut table, json!("shortest"), &[(1, 2)]);
    assert_eq!((table.advice(), table.game().steps.len()), (Advice::Unknown { is_stuck: false }, 0));
}
