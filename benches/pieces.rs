//! Picture puzzles read by size: `cargo bench --bench pieces [-- PICTURE…]`.
//!
//! It cuts up the pictures that are named, or else paintings of its own, half of them flat.

#[path = "../tests/sight/cut_up.rs"]
mod cut_up;

use std::io::Cursor;
use std::time::Instant;

use base64::prelude::{BASE64_STANDARD, Engine};
use fastrand::Rng;
use image::{ImageFormat, RgbImage};
use serde_json::{Value, json};

const BOARDS_A_SIZE: u64 = 30;
/// None of the reader's numbers was chosen on these.
const FIRST_SEED: u64 = 100_000;

/// The reply, and its milliseconds with the decoding.
fn detect(screenshot: &RgbImage) -> (Value, f64) {
    let mut file = Cursor::new(Vec::new());
    screenshot.write_to(&mut file, ImageFormat::Png).expect("a picture can be encoded");
    let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(file.get_ref()));
    let (request, started) = (json!({"id": 1, "type": "detect", "image": image}).to_string(), Instant::now());
    let reply = decant::respond(&request);
    (serde_json::from_str(&reply).expect("replies are JSON"), started.elapsed().as_secs_f64() * 1e3)
}

fn main() {
    let paths = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let pictures: Vec<RgbImage> =
        paths.map(|path| image::open(path).expect("it is a picture").into_rgb8()).collect();
    println!(
        "{:8}{:>8}{:>8}{:>8}{:>16}{:>12}",
        "size", "boards", "exact", "sure", "sure and wrong", "median ms"
    );
    for (row, size) in (0..).zip([[3, 3], [4, 3], [3, 5], [4, 4], [5, 5], [6, 6]]) {
        let (mut counts, mut times) = ([0; 3], Vec::new());
        for seed in (0..BOARDS_A_SIZE).map(|board| FIRST_SEED + row * BOARDS_A_SIZE + board) {
            let mut random = Rng::with_seed(seed);
            let given = pictures.get(seed as usize % pictures.len().max(1)).cloned();
            let picture = given.unwrap_or_else(|| cut_up::painting(seed % 2 == 0, &mut random));
            let puzzle = cut_up::puzzle(&picture, size, &mut random);
            let (board, ms) = detect(&puzzle.screenshot);
            let is_exact = board["width"] == puzzle.size[0]
                && board["tiles"] == json!(puzzle.tiles)
                && board.get("goal").map_or(puzzle.goal.ends_with(&[0]), |goal| *goal == json!(puzzle.goal));
            let is_sure = board["confident"] == true;
            for (count, holds) in counts.iter_mut().zip([is_exact, is_exact && is_sure, !is_exact && is_sure])
            {
                *count += usize::from(holds);
            }
            times.push(ms);
        }
        times.sort_by(f64::total_cmp);
        let ([exact, sure, wrong], name) = (counts, format!("{}×{}", size[0], size[1]));
        println!("{name:8}{BOARDS_A_SIZE:8}{exact:8}{sure:8}{wrong:16}{:12.0}", times[times.len() / 2]);
    }
}
