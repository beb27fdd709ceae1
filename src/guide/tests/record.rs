//! One undo, and doubts that end only when they are answered.

use serde_json::{Value, json};

use super::table::{Table, letters, level, solve};
use crate::guide::Verdict;
use crate::guide::record::Change;
use crate::guide::view::{Advice, Proof, WayBack};
use crate::level::{Draft, Level};

const PAIRS: &str = "rrgg ggbb bbrr - -";

fn doubted(text: &str, code: &str) -> Value {
    json!({"type": "shown", "level": level(text), "doubts": [{"code": code, "tubes": [3]}]})
}

fn correct(table: &mut Table, text: &str) {
    table.send(json!({"type": "correct", "level": level(text)}));
}

#[test]
fn a_doubt_outlasts_edits_undos_and_reloads_and_ends_by_its_own_answer() {
    let mut table = Table::default();
    table.send(doubted(PAIRS, "covered"));
    for event in [
        json!({"type": "add-tube", "tube": 1}),
        json!({"type": "correct", "level": level("- rrgb gggb bbrr - -")}),
        json!({"type": "undo"}),
        json!({"type": "checked", "code": "tube-count"}),
        json!({"type": "seek", "to": 1}),
    ] {
        table.send(event);
        table.reload();
        let view = table.view();
        assert_eq!((view.verdict, &view.doubts[0].tubes[..]), (Verdict::IfReadRight, &[4][..]));
        assert_eq!((table.game().proof, table.game().par), (Some(Proof::Found), None));
    }
    table.send(json!({"type": "seek", "to": 99}));
    assert_eq!(table.advice(), Advice::LastMoveMade);
    table.send(json!({"type": "checked", "code": "covered"}));
    assert_eq!(table.advice(), Advice::Won { lingers: false });
    table.tell("undo");
    assert!(table.view().is_doubted);
}

#[test]
fn a_board_that_does_not_add_up_keeps_its_doubts_and_a_level_that_is_not_confident_gets_one() {
    let mut table = Table::default();
    table.send(doubted("rrgg ggbb -", "covered"));
    assert!(matches!(table.advice(), Advice::Check { problem: Some(_), .. }));
    assert_eq!(table.view().doubts[0].code, "covered");

    let mut unsure = level(PAIRS);
    unsure["confident"] = json!(false);
    assert_eq!(Table::open(unsure).view().verdict, Verdict::IfReadRight);
}

#[test]
fn moves_that_were_undone_together_are_not_made_again_by_the_next_undo() {
    let mut table = Table::open(level(PAIRS));
    table.pour(1, 4);
    let after_one = table.board();
    table.pour(2, 5);
    table.pour(3, 1);
    table.send(json!({"type": "undo", "moves": 1}));
    table.tell("undo");
    assert_eq!(table.board(), after_one);
}

#[test]
fn taking_moves_back_keeps_their_colours_and_an_edit_made_since() {
    let mut table = Table::open(level("???r ???g ???b - -"));
    table.pour(1, 4);
    table.send(json!({"type": "uncovered", "tube": 1, "color": "g"}));
    table.pour(2, 5);
    table.send(json!({"type": "uncovered", "tube": 2, "color": "b"}));
    table.send(json!({"type": "undo", "moves": 1}));
    assert_eq!((table.board().as_str(), table.view().undo), ("??g ??bg ???b r -", Some(Change::Answer)));
    table.tell("undo");
    table.tell("undo");
    assert_eq!((table.board().as_str(), table.view().undo), ("???r ??bg ???b - -", None));

    table.pour(2, 4);
    table.send(json!({"type": "add-tube", "tube": 6}));
    table.send(json!({"type": "undo", "moves": 1}));
    assert_eq!(table.board(), "???r ??bg ???b - - -");
    table.tell("undo");
    assert_eq!(table.game().made, 0);
}

#[test]
fn the_par_is_still_known_after_an_undone_restart_or_edit() {
    let mut table = Table::open(level(PAIRS));
    table.pour(3, 4);
    for event in [json!({"type": "restart"}), json!({"type": "add-tube", "tube": 1})] {
        table.send(event);
        table.tell("undo");
        assert_eq!((table.game().made, table.game().par), (1, Some(4)));
    }
}

#[test]
fn every_edit_can_be_undone_after_a_reload_and_none_costs_the_moves() {
    let mut table = Table::open(level(PAIRS));
    table.pour(1, 4);
    let played = table.board();
    let edits = ["rr ggbb bbrr g -", "rrrr - - - -", "rr ggbb bbrr gg -"];
    edits.iter().for_each(|edit| correct(&mut table, edit));
    assert_eq!((table.board(), table.game().made), (played.clone(), 1));
    for before in [edits[1], edits[0], &played] {
        table.reload();
        table.tell("undo");
        assert_eq!(table.board(), before);
    }
    assert_eq!(table.view().undo, Some(Change::Move));
}

#[test]
fn an_editor_gets_back_what_it_sent_and_its_layout_goes_with_an_undo() {
    let mut table = Table::default();
    table.send(json!({"type": "open", "level": level("rrrr - -"), "layout": "first"}));
    table.send(json!({"type": "correct", "level": level("???r - -"), "layout": "second"}));
    let view = table.view();
    assert_eq!((letters(&view.draft.unwrap()), view.layout), ("???r - -".into(), Some(json!("second"))));
    table.tell("undo");
    assert_eq!(table.view().layout, Some(json!("first")));
}

#[test]
fn obstacles_follow_their_tubes_and_go_with_their_key() {
    let mut boxed = level("ab ba - -");
    boxed["obstacles"] = json!([{"tubes": [4], "effect": "shut", "until": {"key": [2, 1]}}]);
    let mut table = Table::open(boxed);
    table.send(json!({"type": "add-tube", "tube": 1}));
    let moved = json!([{"tubes": [5], "effect": "shut", "until": {"key": [3, 1]}}]);
    assert_eq!(json!(table.view().level.unwrap().obstacles()), moved);
    table.send(json!({"type": "remove-tube", "tube": 3}));
    assert_eq!(table.view().level.unwrap().obstacles(), []);
    assert!(table.try_send(json!({"type": "remove-tube", "tube": 9})).is_err());
}

#[test]
fn an_earlier_answer_can_be_changed_and_a_colour_that_it_used_up_is_named() {
    let mut table = Table::open(level("?rrb ?rgb ??gg - -"));
    table.pour(1, 4);
    table.pour(1, 5);
    table.send(json!({"type": "uncovered", "tube": 1, "color": "r"}));
    for (from, to) in [(2, 4), (1, 5), (3, 1)] {
        table.pour(from, to);
    }
    let Advice::Reveal { used_up, .. } = table.advice() else { panic!("{:?}", table.advice()) };
    assert_eq!(
        (json!(used_up), json!(table.game().answers)),
        (json!(["r"]), json!([{"place": [0, 0], "color": "r"}]))
    );
    table.send(json!({"type": "change-answer", "place": [0, 0], "color": "b"}));
    assert_eq!(table.board(), "b ?rg ??gg bb rr");
    table.tell("undo");
    assert_eq!(table.game().made, 5);
}

#[test]
fn a_clean_picture_after_a_misread_one_carries_on_the_game_from_before() {
    for misread in ["???g ???g ???b r -", "ggggg -"] {
        let mut table = Table::open(level("???r ???g ???b - -"));
        table.pour(1, 4);
        table.send(json!({"type": "uncovered", "tube": 1, "color": "b"}));
        table.tell("restart");
        table.send(doubted(misread, "color"));
        table.show(level("???r ??r ???b - g"));
        assert_eq!((table.game().number, table.view().is_doubted), (0, false));
        assert_eq!(table.board(), "??br ??r ???b - g");
    }
}

#[test]
fn the_way_back_from_moves_that_were_not_seen_is_a_board_that_was() {
    let pictures = ["grrb prbp gggb rp bp", "grrb prbb ggg r bppp", "grrb prb gggb r bppp"];
    let mut table = Table::default();
    pictures.iter().for_each(|picture| table.show(level(picture)));
    let Advice::Lost { back: WayBack::Board { level: board, .. }, .. } = table.advice() else {
        panic!("{:?}", table.advice())
    };
    assert_eq!(letters(&board), pictures[0]);
}

#[test]
fn a_picture_of_a_solved_board_is_not_the_end_of_whatever_game_is_open() {
    let tiles = |tiles: &[u16]| json!({"width": 3, "height": 3, "tiles": tiles});
    let mut table = Table::open(tiles(&[1, 2, 3, 0, 5, 6, 4, 7, 8]));
    table.show(tiles(&[1, 2, 3, 4, 5, 6, 7, 8, 0]));
    assert_eq!(table.game().number, 1);
}

#[test]
fn a_level_with_obstacles_is_searched_as_it_was_read() {
    let sealed = json!({"rules": "ball", "win": "filled", "capacities": [1, 2, 2], "tubes": [["r"], ["b", "r"], []], "sealed": true});
    let mut chained = level("xy yx zz - -");
    chained["obstacles"] = json!([
        {"tubes": [5], "effect": "no-pour", "until": {"finished": 1}},
        {"tubes": [3], "effect": "shut", "until": {"color": "y"}},
        {"tubes": [3], "effect": "shut", "until": {"finished": 1}},
    ]);
    for (read, event) in [(&sealed, "shown"), (&sealed, "watch"), (&chained, "shown"), (&chained, "watch")] {
        let mut table = Table { is_solver_slow: true, ..Table::default() };
        table.send(json!({"type": event, "level": read}));
        let given: Draft = serde_json::from_value(read.clone()).unwrap();
        assert_eq!(table.searches[0].1, Level::new(&given).unwrap().draft());
        assert_eq!(solve(&table.searches[0].1)["moves"], solve(&given)["moves"]);
    }
}

#[test]
fn a_refused_pour_names_its_rule() {
    let mut tagged = level("ab ba - cc");
    tagged["obstacles"] = json!([{"tubes": [3], "effect": "only", "color": "a"}]);
    let mut table = Table::open(tagged);
    let mut refusal = |from: usize, to: usize| {
        table.try_send(json!({"type": "move", "move": {"from": from, "to": to}})).unwrap_err().message
    };
    assert_eq!([refusal(1, 3), refusal(1, 2)], ["Tube 3 takes only a.", "Tube 2 is full."]);
    let stuck = json!([
        {"code": "no-target", "tube": 1, "color": "b"}, {"code": "empty", "tube": 3}, {"code": "finished", "tube": 4},
    ]);
    assert_eq!(json!(table.game().stuck), stuck);
}

#[test]
fn a_record_of_endless_edits_stays_small() {
    let tubes = |gaps: usize| [vec![vec!["r"; 100]; 20], vec![vec![]; gaps]].concat();
    let wide = |gaps: usize| json!({"capacity": 100, "tubes": tubes(gaps)});
    let mut table = Table::open(wide(1));
    (0..40).for_each(|edit| table.send(json!({"type": "correct", "level": wide(2 + edit % 2)})));
    assert!(serde_json::to_string(&table.guide).unwrap().len() < 150_000);
    table.tell("undo");
    assert_eq!(table.view().level.unwrap().tubes().len(), 22);
}
