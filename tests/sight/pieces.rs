//! Picture puzzles, which have no numbers.

use base64::prelude::{BASE64_STANDARD, Engine};
use fastrand::Rng;
use image::{ImageFormat, Rgb, RgbImage, imageops};
use serde_json::{Value, json};

use crate::cut_up::{Puzzle, painting, puzzle};
use crate::engine::ask;
use crate::plain::encode;

fn detect(picture: &RgbImage, goal: Option<&RgbImage>) -> Value {
    let url = |goal| {
        format!(
            "data:image/png;base64,{}",
            BASE64_STANDARD.encode(encode(RgbImage::clone(goal), ImageFormat::Png))
        )
    };
    let request = json!({"type": "detect", "kind": "tiles", "goal_picture": goal.map(url)});
    ask(&encode(picture.clone(), ImageFormat::Png), request)
}

fn is_exact(board: &Value, puzzle: &Puzzle) -> bool {
    let goal = if puzzle.goal.ends_with(&[0]) { Value::Null } else { json!(puzzle.goal) };
    board["width"] == puzzle.size[0] && board["tiles"] == json!(puzzle.tiles) && board["goal"] == goal
}

/// Every tile is one plain colour, so only a picture of the goal can place it.
fn patchwork(random: &mut Rng) -> RgbImage {
    let colors: Vec<Rgb<u8>> = (0..9).map(|_| Rgb([(); 3].map(|()| random.u8(30..226)))).collect();
    let shaded = |x: u32, y: u32| {
        colors[(x / 100 + y / 100 * 3) as usize].0.map(|own| own + ((x % 100 + y % 100) / 8) as u8)
    };
    RgbImage::from_fn(300, 300, |x, y| Rgb(shaded(x, y)))
}

#[test]
fn cut_up_pictures_are_put_together_and_never_wrongly_trusted() {
    let mut sure = 0;
    for seed in 0..8 {
        let mut random = Rng::with_seed(seed);
        let size = [[3, 3], [4, 4], [4, 3], [5, 5]][seed as usize % 4];
        let puzzle = puzzle(&painting(false, &mut random), size, &mut random);
        let board = detect(&puzzle.screenshot, None);
        assert!(is_exact(&board, &puzzle) || board["confident"] != true, "seed {seed}: {board}");
        sure += usize::from(board["confident"] == true && board["is_picture"] == true);
    }
    assert!(sure >= 6, "{sure}");
}

#[test]
fn a_picture_of_the_goal_places_tiles_that_their_edges_cannot() {
    let mut random = Rng::with_seed(2);
    let picture = patchwork(&mut random);
    let puzzle = puzzle(&picture, [3, 3], &mut random);
    assert_ne!(detect(&puzzle.screenshot, None)["confident"], true);
    let board = detect(&puzzle.screenshot, Some(&picture));
    assert!(is_exact(&board, &puzzle), "{board}");
    let other = detect(&puzzle.screenshot, Some(&painting(false, &mut random)));
    assert_eq!(other["type"], "error");
}

#[test]
fn an_order_that_the_markup_suggests_settles_a_doubt_only_where_the_edges_bear_it_out() {
    let puzzles = (0..).map(|seed| {
        let mut random = Rng::with_seed(seed);
        puzzle(&painting(true, &mut random), [3, 3], &mut random)
    });
    let is_right_but_doubted = |puzzle: &Puzzle| {
        let board = detect(&puzzle.screenshot, None);
        is_exact(&board, puzzle) && board["confident"] == false
    };
    let puzzle = puzzles.take(40).find(is_right_but_doubted).unwrap();
    let suggested = |order: Vec<u16>| {
        let request = json!({"type": "detect", "kind": "tiles", "order": order});
        ask(&encode(puzzle.screenshot.clone(), ImageFormat::Png), request)
    };
    let board = suggested(puzzle.tiles.clone());
    assert!(is_exact(&board, &puzzle) && board["confident"] == true, "{board}");
    let by_columns = |&tile: &u16| tile.checked_sub(1).map_or(0, |place| place % 3 * 3 + place / 3 + 1);
    let board = suggested(puzzle.tiles.iter().map(by_columns).collect());
    assert!(is_exact(&board, &puzzle) && board["confident"] == false, "{board}");
}

#[test]
fn a_photograph_and_a_gallery_are_no_sure_puzzle() {
    let mut random = Rng::with_seed(0);
    let mut gallery = RgbImage::from_pixel(400, 400, Rgb([255; 3]));
    for cell in 0..8 {
        let thumbnail = imageops::thumbnail(&painting(true, &mut random), 120, 120);
        imageops::replace(&mut gallery, &thumbnail, 10 + cell % 3 * 130, 10 + cell / 3 * 130);
    }
    for picture in [painting(false, &mut random), gallery] {
        assert_ne!(detect(&picture, None)["confident"], true);
    }
}
