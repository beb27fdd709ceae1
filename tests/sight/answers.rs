//! The reader's questions, the player's answers, and the games that it remembers.

use image::{ImageFormat, RgbImage, imageops};
use serde_json::{Value, json};

use crate::engine::{ask, detect};
use crate::plain::{Game, LEVEL, UNIT, assert_tubes, encode, fill};

/// `LEVEL`, but two of its red units look orange.
const TINTED: [&str; 6] = ["ogby", "gbyo", "byrr", "yggb", "", ""];

fn file(tubes: &[&str]) -> Vec<u8> {
    encode(Game::water(tubes).picture(), ImageFormat::Png)
}

fn tap(tube: usize, level: u32) -> Value {
    let [x, y] = Game::center(tube, level);
    json!([x, y, 0, 0])
}

fn told(file: &[u8], facts: Value) -> Value {
    ask(file, json!({"type": "detect", "facts": facts}))
}

fn reds_are_one() -> Value {
    json!([{"kind": "same", "box": tap(0, 0), "other": tap(2, 2), "is": true}])
}

fn look_of(file: &[u8], board: Value) -> Value {
    let reply = ask(file, json!({"type": "remember", "board": board}));
    assert_eq!(reply["look"]["version"], 1, "{reply}");
    reply["look"].clone()
}

fn with_looks(file: &[u8], looks: Value) -> Value {
    ask(file, json!({"type": "detect", "looks": looks}))
}

#[test]
fn a_sure_board_has_no_questions() {
    assert_eq!(detect(&file(&LEVEL))["questions"], json!([]));
}

#[test]
fn one_answer_mends_every_unit_that_was_wrong_for_the_same_reason() {
    let doubted = detect(&file(&TINTED));
    let choices = &doubted["questions"][0]["choices"];
    assert_eq!((&choices[0]["kind"], &choices[0]["is"]), (&json!("same"), &json!(false)), "{doubted}");
    let mended = told(&file(&TINTED), json!([choices[1]]));
    assert_tubes(&mended, &LEVEL);
    assert_eq!(mended["confident"], true, "{mended}");
}

#[test]
fn an_answer_that_leaves_the_counts_wrong_is_not_asked_again_and_ends_no_doubt() {
    let first = detect(&file(&TINTED))["questions"][0].clone();
    let board = told(&file(&TINTED), json!([first["choices"][0], {"kind": "whole", "is": true}]));
    assert_tubes(&board, &TINTED);
    assert!(board["confident"] == false && !board["questions"].as_array().unwrap().contains(&first));
}

#[test]
fn facts_are_in_the_pixels_of_the_whole_picture_when_a_region_is_read() {
    let request = json!({"type": "detect", "region": [30, 60, 380, 560], "facts": reds_are_one()});
    assert_tubes(&ask(&file(&TINTED), request), &LEVEL);
}

#[test]
fn a_tap_adds_a_tube_that_cannot_be_seen_and_another_takes_one_out() {
    let board = told(&file(&LEVEL), json!([{"kind": "tube", "box": tap(6, 1), "is": true}]));
    assert_tubes(&board, &["rgby", "gbyr", "byrr", "yggb", "", "", ""]);
    assert_tubes(&told(&file(&LEVEL), json!([{"kind": "tube", "box": tap(5, 1), "is": false}])), &LEVEL[..5]);
}

#[test]
fn facts_that_contradict_each_other_leave_the_board_in_doubt() {
    let fill = |count: usize| json!({"kind": "fill", "box": tap(0, 1), "count": count});
    assert_eq!(told(&file(&LEVEL), json!([fill(4), fill(9999)]))["confident"], false);
}

#[test]
fn a_picture_that_is_said_to_be_partial_stays_doubted_and_asks_no_more() {
    let board = told(&file(&LEVEL), json!([{"kind": "whole", "is": false}]));
    assert_eq!((&board["reasons"][0]["code"], &board["questions"]), (&json!("cut-off"), &json!([])));
}

#[test]
fn the_word_that_a_board_is_whole_ends_the_doubt_about_one_more_tube() {
    let tight = file(&["rgyr", "gryg", "byyb", "rgbb", ""]);
    assert_eq!(told(&tight, json!([detect(&tight)["questions"][0]["choices"][0]]))["confident"], true);
}

#[test]
fn a_corrected_board_teaches_the_next_level_of_its_game_and_no_other_game() {
    let look = look_of(&file(&TINTED), told(&file(&TINTED), reds_are_one()));
    let next = ["gory", "ybgr", "bbyo", "ggyb", "", ""];
    let board = with_looks(&file(&next), json!([{"version": 99}, look]));
    assert_tubes(&board, &["grry", "ybgr", "bbyr", "ggyb", "", ""]);
    assert_eq!((&board["look"], &board["confident"]), (&json!(1), &json!(true)));

    let mut other_game = Game::water(&next).picture();
    other_game.pixels_mut().filter(|pixel| pixel.0 == [24, 28, 44]).for_each(|pixel| pixel.0 = [20, 80, 70]);
    let board = with_looks(&encode(other_game, ImageFormat::Png), json!([look]));
    assert_tubes(&board, &next);
    assert_eq!(board["look"], Value::Null);
}

/// The picture ends just after the last tube.
fn pressed_to_the_edge(tubes: &[&str]) -> Vec<u8> {
    let picture = Game::water(tubes).picture();
    let width = Game::center(tubes.len() - 1, 0)[0] + 36;
    let mut shifted = RgbImage::from_pixel(width + 200, picture.height(), picture[(0, 0)]);
    imageops::replace(&mut shifted, &picture, 200, 0);
    encode(shifted, ImageFormat::Png)
}

#[test]
fn a_game_that_gives_one_spare_tube_is_asked_only_once_whether_that_is_all() {
    let [first, next] =
        [["rggg", "gbbb", "brrr", ""], ["rrrg", "gggb", "bbbr", ""]].map(|tubes| pressed_to_the_edge(&tubes));
    assert_eq!(detect(&next)["reasons"][0]["code"], "cut-off");
    let look = look_of(&first, told(&first, json!([{"kind": "whole", "is": true}])));
    assert_eq!(with_looks(&next, json!([look]))["reasons"], json!([]));

    let of_two_spare_tubes = look_of(&file(&LEVEL), detect(&file(&LEVEL)));
    assert_eq!(with_looks(&next, json!([of_two_spare_tubes]))["reasons"][0]["code"], "cut-off");
}

#[test]
fn two_colours_are_asked_about_once_whichever_is_named_first() {
    let question = detect(&file(&TINTED))["questions"][0].clone();
    let turned = json!({"kind": "same", "box": question["other"], "other": question["box"], "is": false});
    assert!(!told(&file(&TINTED), json!([turned]))["questions"].as_array().unwrap().contains(&question));
}

#[test]
fn a_new_lesson_replaces_the_look_of_its_game() {
    let (picture, board) = (file(&LEVEL), detect(&file(&LEVEL)));
    let looks = json!([{}, look_of(&picture, board.clone())]);
    assert_eq!(ask(&picture, json!({"type": "remember", "board": board, "looks": looks}))["replaces"], 1);
}

#[test]
fn a_board_that_is_not_in_the_picture_is_refused() {
    let mut board = detect(&file(&LEVEL));
    board["boxes"][0] = json!([1e9, 0, 1e30, 5]);
    assert_eq!(ask(&file(&LEVEL), json!({"type": "remember", "board": board}))["code"], "bad-request");
}

fn with_clay(mut picture: RgbImage, tube: usize) -> Vec<u8> {
    let [x, y] = Game::center(tube, 0);
    fill(&mut picture, [x - 36, y - 6, 72, UNIT], [255; 3]);
    fill(&mut picture, [x - 33, y - 3, 66, UNIT - 6], [150, 110, 80]);
    encode(picture, ImageFormat::Png)
}

#[test]
fn a_mark_that_is_not_known_is_doubted_and_once_named_is_read() {
    let first = with_clay(Game::water(&LEVEL).picture(), 1);
    let reasons = detect(&first)["reasons"].clone();
    assert!(
        reasons.as_array().unwrap().iter().any(|own| own["code"] == "obstacle" && own["tubes"] == json!([2])),
        "{reasons}"
    );
    let named = told(&first, json!([{"kind": "mark", "box": tap(1, 2), "mark": "clay"}]));
    let later = with_looks(&with_clay(Game::water(&LEVEL).picture(), 3), json!([look_of(&first, named)]));
    assert_eq!(later["obstacles"], json!([{"tubes": [4], "effect": "no-pour"}]));
}

/// A plain box stands over the third tube, and its key hangs on a unit.
fn with_key(tube: usize, level: u32) -> Vec<u8> {
    let mut picture = Game::water(&LEVEL).picture();
    let [x, y] = Game::center(2, 0);
    fill(&mut picture, [x - 32, y - 4 * UNIT, 64, 4 * UNIT + 28], [120, 84, 50]);
    let [x, y] = Game::center(tube, level);
    fill(&mut picture, [x - 36, y - 12, 72, 24], [60, 40, 0]);
    fill(&mut picture, [x - 33, y - 9, 66, 18], [255, 236, 170]);
    encode(picture, ImageFormat::Png)
}

#[test]
fn a_key_that_was_named_once_opens_the_cover_of_a_later_level() {
    let mark = |tube, mark| json!({"kind": "mark", "box": tap(tube, 2), "mark": mark});
    let opened_by = |key: [usize; 2]| json!([{"tubes": [3], "effect": "shut", "until": {"key": key}}]);
    let named = told(&with_key(0, 1), json!([mark(0, "key"), mark(2, "cover")]));
    assert_eq!(named["obstacles"], opened_by([1, 2]), "{named}");
    let looks = [look_of(&with_key(0, 1), named)];
    let later = ask(&with_key(1, 2), json!({"type": "detect", "looks": looks}));
    assert_eq!(later["obstacles"], opened_by([2, 3]), "{later}");
}

/// Looks at one board after another, and carries the memory between them.
fn camera() -> impl FnMut(&[&str]) -> Value {
    let mut memory = Value::Null;
    move |tubes| {
        let reply = ask(&file(tubes), json!({"type": "look", "source": "picture", "memory": memory}));
        memory = reply["memory"].clone();
        reply
    }
}

#[test]
fn a_move_under_way_is_not_read_afresh_however_long_the_board_was_followed() {
    let mut look = camera();
    let mut is_read_afresh = |tubes: &[&str]| look(tubes)["board"].is_object();
    assert_eq!((0..8).filter(|_| is_read_afresh(&LEVEL)).count(), 1);
    assert!(!is_read_afresh(&["rgb", "gby", "byrr", "yggb", "", ""]));
}

#[test]
fn while_following_a_sure_reading_with_more_tubes_takes_over() {
    let mut look = camera();
    let mut tubes_seen = |tubes: &[&str]| look(tubes)["glimpse"]["level"]["tubes"].as_array().map(Vec::len);
    assert_eq!([tubes_seen(&LEVEL), tubes_seen(&LEVEL)], [Some(6); 2]);
    assert_eq!(tubes_seen(&["rgby", "gbyr", "byrr", "yggb", "", "", ""]), Some(7));
}
