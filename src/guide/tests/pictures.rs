//! A player who sends screenshots.

use serde_json::{Value, json};

use super::table::{Table, letters, level};
use crate::guide::view::Proof;
use crate::guide::view::{Advice, WayBack};

/// With each letter as a code, read `drift` away from its usual value.
fn picture(text: &str, drift: u8) -> Value {
    let mut level = level(text);
    for unit in
        level["tubes"].as_array_mut().unwrap().iter_mut().flat_map(|tube| tube.as_array_mut().unwrap())
    {
        let codes = [("r", [220, 40, 40]), ("g", [40, 170, 70]), ("b", [40, 80, 220]), ("y", [240, 210, 30])];
        if let Some((_, rgb)) = codes.iter().find(|(letter, _)| unit == letter) {
            *unit = json!(format!("#{:02x}{:02x}{:02x}", rgb[0] + drift, rgb[1], rgb[2] + drift));
        }
    }
    level
}

fn shown(text: &str) -> Table {
    let mut table = Table::default();
    table.show(picture(text, 0));
    table
}

fn known_units(table: &Table) -> usize {
    table.view().level.unwrap().colors().count()
}

#[test]
fn a_colour_from_the_tray_is_the_one_that_a_later_picture_shows() {
    let mut table = shown("???r ???g ???b ???b - -");
    table.pour(1, 5);
    table.send(json!({"type": "uncovered", "tube": 1, "color": "orange"}));
    table.show(picture("??y ??r ???b ???b r g", 5));
    assert_eq!((table.game().number, table.game().earlier, table.view().colors.len()), (0, 2, 4));
    assert!(table.board().starts_with("??orange "));
}

#[test]
fn a_later_picture_of_the_start_becomes_where_a_restart_leads() {
    let mut table = shown("??b ??r ???b ???y r g");
    table.show(picture("???r ???g ???b ???y - -", 4));
    table.pour(3, 5);
    table.tell("restart");
    assert_eq!((table.game().number, known_units(&table)), (0, 6));
    assert!(table.board().ends_with("- -"));
}

#[test]
fn a_picture_of_another_deal_is_another_level() {
    let mut table = shown("???r ???g ???b ???y - -");
    table.show(picture("??b ???g ???b ???y r -", 0));
    table.show(picture("???g ???r ???b ???y - -", 0));
    assert_eq!((table.game().number, known_units(&table)), (1, 4));
    table.tell("undo");
    assert_eq!((table.game().number, known_units(&table)), (0, 5));
}

#[test]
fn a_picture_with_a_full_tube_fewer_is_another_level() {
    let mut table = Table::open(level("???r ???b ???g - -"));
    table.show(picture("rbrb brbr - -", 0));
    assert_eq!(table.game().number, 1);
}

#[test]
fn a_lost_picture_leads_back_to_an_earlier_one_or_to_a_restart() {
    let (start, lost) = ("bbbg rrgr grbg -", "bbb rrgr grb gg");
    let way_back = |table: &Table| match table.advice() {
        Advice::Lost { back, .. } => back,
        other => panic!("{other:?}"),
    };
    let dead_end = "bbbg rrgg grb r";
    assert!(!super::model::Model::new(dead_end).is_winnable(&super::model::tubes(dead_end)));
    let mut table = Table::default();
    table.show(level(dead_end));
    assert_eq!(way_back(&table), WayBack::Restart);
    table.show(level(start));
    table.show(level(dead_end));
    assert!(matches!(way_back(&table), WayBack::Board { level, wins: true } if letters(&level) == start));
    table.show(level(lost));
    assert_eq!(letters(&table.game().start), start);
}

#[test]
fn nothing_is_claimed_of_a_doubted_picture_and_it_teaches_nothing() {
    let mut table = shown("???r ???g ???b ???y - -");
    table.send(json!({"type": "shown", "level": picture("??g ???g ???b ???y r -", 0), "is_doubted": true}));
    table.show(picture("???r ???g ???b ???y - -", 0));
    assert_eq!((known_units(&table), table.view().is_doubted), (4, false));

    table.send(json!({"type": "shown", "level": level("ab ba -"), "is_doubted": true}));
    assert_eq!(table.game().proof, Some(Proof::Found));
    table.tell("checked");
    assert_eq!(table.game().proof, Some(Proof::Shortest));
    table.send(json!({"type": "shown", "level": level("ab ba"), "is_doubted": true}));
    assert!(matches!(table.advice(), Advice::Check { problem: None, .. }));
}

#[test]
fn a_misread_picture_that_is_corrected_carries_the_game_on() {
    let mut table = shown("??gr ??gr ??gg - -");
    table.show(picture("?g ??gr ??gg r -", 0));
    assert!(matches!(table.advice(), Advice::Check { problem: Some(_), .. }));
    table.send(json!({"type": "correct", "level": picture("?bg ??gr ??gg r -", 0)}));
    assert_eq!(
        (table.advice(), table.game().number, table.game().earlier + table.game().made),
        (Advice::Move, 0, 1)
    );
}
