//! Accuracy over generated skins. No seed here was trained on, and the thousand were not tuned on.

use std::ops::Range;

use crate::engine::detect;
use crate::generator::{Purpose, Screenshot};
use crate::verdict::is_exact;

#[derive(Debug, Default)]
struct Tally {
    exact: usize,
    exact_but_doubted: usize,
    wrong_and_doubted: Vec<u64>,
    wrong_and_confident: Vec<u64>,
}

fn tally(seeds: Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let shot = Screenshot::new(seed, Purpose::Testing);
        let board = detect(&shot.file().0);
        match (is_exact(&shot.label(), &board), board["confident"] == true) {
            (true, confident) => {
                tally.exact += 1;
                tally.exact_but_doubted += usize::from(!confident);
            }
            (false, true) => tally.wrong_and_confident.push(seed),
            (false, false) => tally.wrong_and_doubted.push(seed),
        }
    }
    tally
}

#[test]
fn new_skins_are_read_exactly() {
    let tally = tally(8_000_000..8_000_020);
    assert!(tally.exact >= 17 && tally.wrong_and_confident.is_empty(), "{tally:?}");
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn ninety_nine_in_a_hundred_new_skins_are_read_exactly() {
    let tally = tally(9_000_000..9_001_000);
    eprintln!("{tally:?}");
    assert!(tally.exact >= 990);
}

#[test]
fn a_seed_gives_one_screenshot() {
    let file = |seed| Screenshot::new(seed, Purpose::Training).file();
    assert!(file(7) == file(7) && file(7) != file(8));
}
