//! Pictures that do not show the whole of one board, and what the reader says of each.

use image::{ImageFormat, RgbImage, imageops};
use serde_json::{Value, json};

use crate::engine::detect;
use crate::plain::{Game, LEVEL, UNIT, assert_tubes, encode, fill};

const TWO_ROWS: [&str; 8] = ["rgby", "gbyr", "byrr", "yggb", "popo", "opop", "", ""];
const PAPER: [u8; 3] = [248; 3];

fn two_rows() -> RgbImage {
    Game::water(&TWO_ROWS).picture()
}

/// The reason with this code, which the reading must give.
#[track_caller]
fn reason(picture: RgbImage, code: &str) -> Value {
    let board = detect(&encode(picture, ImageFormat::Png));
    assert_eq!(board["confident"], false, "{board}");
    let found = board["reasons"].as_array().unwrap().iter().find(|reason| reason["code"] == code);
    found.unwrap_or_else(|| panic!("{}", board["reasons"])).clone()
}

fn cropped(picture: &RgbImage, width: u32, height: u32) -> RgbImage {
    imageops::crop_imm(picture, 0, 0, width, height).to_image()
}

#[test]
fn the_whole_board_has_no_reasons() {
    let board = detect(&encode(two_rows(), ImageFormat::Png));
    assert_eq!((&board["reasons"], &board["confident"]), (&json!([]), &json!(true)));
}

#[test]
fn an_advert_over_the_bottom_units_covers_that_row() {
    let mut picture = two_rows();
    fill(&mut picture, [0, Game::center(4, 0)[1] - UNIT / 2, 430, 80], PAPER);
    let tubes = reason(picture, "covered")["tubes"].clone();
    assert!(tubes.as_array().unwrap().iter().all(|tube| tube.as_u64().unwrap() > 4) && tubes != json!([]));
}

#[test]
fn a_crop_through_a_row_cuts_off_its_tubes() {
    let picture = cropped(&two_rows(), 430, Game::center(4, 0)[1] - UNIT / 2);
    assert_eq!(reason(picture, "cut-off")["tubes"][0], 5);
}

#[test]
fn part_of_an_empty_tube_at_the_edge_is_pointed_at() {
    let whole = Game::water(&["rbrb", "brbr", "", ""]).picture();
    let middle = Game::center(3, 0)[0];
    let place = reason(cropped(&whole, middle - 15, whole.height()), "cut-off")["box"].clone();
    assert!(place[0].as_f64().unwrap() > f64::from(middle - 45), "{place}");
}

#[test]
fn a_message_over_an_empty_tube_covers_its_place() {
    let (mut picture, [x, y]) = (two_rows(), Game::center(7, 0));
    fill(&mut picture, [x - 40, y - 190, 120, 230], PAPER);
    assert!(reason(picture, "covered")["box"][0].as_f64().unwrap() > f64::from(x - 45));
}

#[test]
fn a_panel_much_like_the_ground_covers_the_end_of_a_board_that_lacks_a_tube() {
    let (mut picture, [x, y]) = (Game::water(&["rbrb", "brbr", "", ""]).picture(), Game::center(3, 0));
    fill(&mut picture, [x - 40, y - 190, 120, 230], [44, 44, 48]);
    reason(picture, "covered");
}

#[test]
fn two_screenshots_side_by_side_are_two_boards() {
    let (one, mut two) = (Game::water(&LEVEL).picture(), RgbImage::new(860, 640));
    for left in [0, 430] {
        imageops::replace(&mut two, &one, left, 0);
    }
    reason(two, "two-boards");
}

#[test]
fn a_level_that_needs_one_more_tube_asks_whether_the_game_has_it() {
    // Each top can only move to the empty tube, and what it uncovers is on no other top.
    reason(Game::water(&["rgyr", "gryg", "byyb", "rgbb", ""]).picture(), "tube-count");
}

#[test]
fn a_miscount_points_at_the_tubes_with_those_colours() {
    let picture = Game::water(&["rgrg", "grgr", "byby", "ybyy", "", ""]).picture();
    assert_eq!(reason(picture, "counts")["tubes"], json!([3, 4]));
}

#[test]
fn a_row_that_is_out_of_sight_is_not_blamed_on_the_colours() {
    let shown = ["rgbp", "osyr", "gpbo", "", ""];
    let board = detect(&encode(Game::water(&shown).picture(), ImageFormat::Png));
    assert_tubes(&board, &shown);
    assert_eq!((&board["reasons"][0]["code"], &board["reasons"][0]["tubes"]), (&json!("counts"), &json!([])));
}
