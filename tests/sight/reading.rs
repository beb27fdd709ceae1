//! What is read from a board, and when the reader says that it is unsure.

use image::{ImageFormat, RgbImage, imageops};
use serde_json::{Value, json};

use crate::engine::detect;
use crate::plain::{Game, LEVEL, UNIT, assert_tubes, encode, fill};

fn read(picture: RgbImage) -> Value {
    detect(&encode(picture, ImageFormat::Png))
}

#[track_caller]
fn read_surely(game: &Game) -> Value {
    let board = read(game.picture());
    assert_tubes(&board, game.tubes);
    assert_eq!(board["confident"], true);
    board
}

#[test]
fn liquid_is_read_in_reading_order_with_its_own_colours() {
    let board = read_surely(&Game::water(&LEVEL));
    assert_eq!(
        (&board["rules"], &board["capacity"], &board["tubes"][0][0]),
        (&json!("water"), &json!(4), &json!("#dc3232"))
    );
}

#[test]
fn balls_get_the_ball_rules() {
    assert_eq!(read_surely(&Game { balls: true, ..Game::water(&LEVEL) })["rules"], "ball");
}

#[test]
fn every_slot_is_centred_where_its_unit_would_be() {
    let board = read_surely(&Game::water(&LEVEL));
    for (tube, level) in (0..LEVEL.len()).flat_map(|tube| (0..4).map(move |level| (tube, level))) {
        let [x, y, width, height]: [f32; 4] =
            serde_json::from_value(board["slots"][tube][level].clone()).unwrap();
        let [true_x, true_y] = Game::center(tube, level as u32);
        assert!(
            ((x + width / 2.0 - true_x as f32).powi(2) + (y + height / 2.0 - true_y as f32).powi(2)).sqrt()
                < UNIT as f32 / 6.0
        );
        let [x, y, width, height]: [f32; 4] = serde_json::from_value(board["boxes"][tube].clone()).unwrap();
        assert!((x..x + width).contains(&(true_x as f32)) && (y..y + height).contains(&(true_y as f32)));
    }
}

#[test]
fn the_capacity_comes_from_the_glass_when_no_tube_is_full() {
    assert_eq!(read_surely(&Game::water(&["rgb", "gbr", "br", "rg", "gb"]))["capacity"], 4);
}

#[test]
fn a_short_bonus_tube_has_its_own_capacity() {
    let game = Game { capacities: &[4, 4, 4, 4, 4, 2], ..Game::water(&LEVEL) };
    assert_eq!(read_surely(&game)["capacities"], json!(game.capacities));
}

#[test]
fn colours_that_match_tubes_of_several_sizes_win_by_filling_them() {
    let game = Game { capacities: &[3, 4, 5, 4], ..Game::water(&["rgb", "gbrb", "bgrgb", ""]) };
    assert_eq!(read_surely(&game)["win"], "filled");
}

#[test]
fn question_marks_are_hidden_units() {
    read_surely(&Game::water(&["???r", "??gb", "???y", "?ygg", "", ""]));
}

#[test]
fn near_identical_colours_stay_apart() {
    read_surely(&Game::water(&["rsbs", "sbrr", "bsrb", ""]));
}

#[test]
fn an_icon_alone_tells_two_colours_apart() {
    read_surely(&Game::water(&["rRbR", "Rbrr", "bRrb", ""]));
}

#[test]
fn colours_that_all_lie_in_pairs_are_four_units_to_a_tube() {
    read_surely(&Game::water(&["rrgg", "ggbb", "bbrr", "", ""]));
}

#[test]
fn a_curtain_shuts_its_tube_until_the_colour_that_it_shows() {
    let game = Game::water(&["rgrg", "grgr", "????", "", ""]);
    let (mut picture, [x, y]) = (game.picture(), Game::center(2, 0));
    for fold in 0..10 {
        fill(
            &mut picture,
            [x - 35 + 7 * fold, y - 175, 7, 200],
            [[130, 60, 110], [100, 40, 85]][fold as usize % 2],
        );
    }
    fill(&mut picture, [x - 38, y - 178, 76, 6], [230, 190, 70]);
    fill(&mut picture, [x - 16, y - 110, 32, 46], [255; 3]);
    fill(&mut picture, [x - 12, y - 106, 24, 38], [60, 180, 80]);
    let board = read(picture);
    assert_tubes(&board, game.tubes);
    assert_eq!(board["obstacles"], json!([{"tubes": [3], "effect": "shut", "until": {"color": "#3cb450"}}]));
}

#[test]
fn a_coloured_base_says_how_its_tube_must_end() {
    let mut picture = Game { balls: true, ..Game::water(&LEVEL) }.picture();
    for (tube, paint) in
        [[245; 3], [220, 50, 50], [245; 3], [60, 110, 230], [245; 3], [245; 3]].into_iter().enumerate()
    {
        let [x, y] = Game::center(tube, 0);
        fill(&mut picture, [x - 36, y + UNIT / 2 + 3, 72, 18], paint);
    }
    let ends = |tube: usize, color: &str| json!({"tubes": [tube], "effect": "ends", "color": color});
    assert_eq!(read(picture)["obstacles"], json!([ends(2, "#dc3232"), ends(4, "#3c6ee6")]));
}

#[test]
fn a_bar_chart_is_no_board() {
    let mut chart = RgbImage::from_pixel(500, 300, [255; 3].into());
    for (bar, height) in (0..).zip([120, 200, 90, 170, 230, 60, 140, 190]) {
        let paint = [[220, 50, 50], [60, 180, 80], [60, 110, 230], [240, 210, 60]][bar as usize % 4];
        fill(&mut chart, [30 + bar * 56, 270 - height, 40, height], paint);
    }
    assert_eq!(read(chart)["code"], "no-board");
}

#[test]
fn a_colour_may_fill_two_tubes() {
    read_surely(&Game::water(&["rbrb", "brrb", "bbrr", "rbbr", "", ""]));
}

#[test]
fn a_small_board_is_found_on_a_large_screen() {
    let mut screen = RgbImage::from_pixel(2560, 1440, [240; 3].into());
    imageops::replace(&mut screen, &imageops::thumbnail(&Game::water(&LEVEL).picture(), 172, 256), 1900, 300);
    assert_tubes(&read(screen), &LEVEL);
}

#[test]
fn a_colour_that_does_not_fit_the_counts_is_never_bent_to_fit_in_silence() {
    let board = read(Game::water(&["rgby", "gbyr", "byrr", "yggr", "", ""]).picture());
    assert_eq!(board["confident"], false);
    assert_tubes(&board, &["rgby", "gbyr", "byrr", "yggr", "", ""]);
}

#[test]
fn a_board_with_a_tube_covered_is_doubted() {
    let mut picture = Game::water(&LEVEL).picture();
    fill(&mut picture, [305, 0, 125, 330], [250; 3]);
    assert_ne!(read(picture)["confident"], true);
}

#[test]
fn a_picture_with_no_tubes_has_no_board() {
    let mut menu = RgbImage::from_pixel(400, 700, [30; 3].into());
    for (row, paint) in (0..).zip([[220, 50, 50], [60, 180, 80], [60, 110, 230]]) {
        fill(&mut menu, [60, 200 + row * 100, 280, 70], paint);
    }
    assert_eq!(read(menu)["code"], "no-board");
}

#[test]
fn rows_that_grow_from_both_edges_are_listed_from_their_closed_ends() {
    let side = |tubes: &[&str]| {
        let upright = Game { balls: true, ..Game::water(tubes) }.picture();
        imageops::rotate90(&upright)
    };
    let (left, right) =
        (side(&["rgby", "gbyr", "by"]), imageops::flip_horizontal(&side(&["yggb", "rr", ""])));
    let mut both = RgbImage::new(2 * left.width(), left.height());
    imageops::replace(&mut both, &left, 0, 0);
    imageops::replace(&mut both, &right, left.width().into(), 0);
    let board = read(both);
    assert_tubes(&board, &["rgby", "yggb", "gbyr", "rr", "by", ""]);
    let x = |tube: usize, level: usize| board["slots"][tube][level][0].as_f64().unwrap();
    assert!(x(0, 0) < x(0, 3) && x(1, 0) > x(1, 3));
}
