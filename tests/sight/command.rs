//! `decant detect`.

use std::fs;
use std::process::{Command, Output};

use image::{ImageFormat, RgbImage};
use tempfile::TempDir;

use crate::plain::{Game, LEVEL, assert_tubes, encode};

const DECANT: &str = env!("CARGO_BIN_EXE_decant");

fn folder_with(file: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("shot.jpg"), file).unwrap();
    folder
}

fn board_folder() -> TempDir {
    folder_with(&encode(Game::water(&LEVEL).picture(), ImageFormat::Png))
}

fn run(folder: &TempDir, arguments: &[&str]) -> Output {
    Command::new(DECANT).args(arguments).current_dir(folder).output().unwrap()
}

#[test]
fn both_printed_forms_are_levels_that_solve_accepts() {
    let folder = board_folder();
    let json = run(&folder, &["detect", "shot.jpg", "--json"]).stdout;
    assert_tubes(&serde_json::from_slice(&json).unwrap(), &LEVEL);
    for level in [json, run(&folder, &["detect", "shot.jpg"]).stdout] {
        fs::write(folder.path().join("level"), level).unwrap();
        assert_eq!(run(&folder, &["solve", "level"]).status.code(), Some(0));
    }
}

#[test]
fn annotate_marks_each_unit_on_a_copy() {
    let folder = board_folder();
    assert!(run(&folder, &["detect", "shot.jpg", "--annotate", "seen.png"]).status.success());
    let (before, after) =
        (Game::water(&LEVEL).picture(), image::open(folder.path().join("seen.png")).unwrap().into_rgb8());
    for (tube, level) in (0..4).flat_map(|tube| (0..4).map(move |level| (tube, level))) {
        let [x, y] = Game::center(tube, level);
        assert!((x - 10..x + 10).any(|x| before[(x, y)] != after[(x, y)]));
    }
}

#[test]
fn no_board_is_status_1_and_a_bad_file_is_status_2() {
    let status = |file: &[u8]| run(&folder_with(file), &["detect", "shot.jpg"]).status.code();
    assert_eq!(status(&encode(RgbImage::new(40, 40), ImageFormat::Png)), Some(1));
    assert_eq!(status(b"not a picture"), Some(2));
}

#[cfg(target_os = "linux")]
#[test]
fn a_decompression_bomb_is_refused_under_a_memory_cap() {
    // The second is within the limit on pixels, but not within this much memory.
    for side in [30_000, 7_900] {
        let folder = folder_with(&crate::files::bomb(side, side));
        let capped = ["-c", "ulimit -v 150000; exec \"$0\" detect shot.jpg", DECANT];
        let output = Command::new("sh").args(capped).current_dir(&folder).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("too large"));
    }
}

#[test]
fn an_answer_from_a_picture_says_how_many_tubes_it_counted() {
    let answer = run(&board_folder(), &["solve", "shot.jpg"]).stdout;
    assert!(String::from_utf8_lossy(&answer).contains("Counted 6 tubes in the picture."));
}

#[test]
fn a_doubted_picture_is_solved_with_a_warning() {
    let tight = Game::water(&["rgyr", "gryg", "byyb", "rgbb", ""]).picture();
    let warning = run(&folder_with(&encode(tight, ImageFormat::Png)), &["solve", "shot.jpg"]).stderr;
    assert!(String::from_utf8_lossy(&warning).contains("Not sure of the board in shot.jpg"));
}
