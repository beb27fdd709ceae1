//! Accuracy over painted games that were not trained on. benches/sight measures a thousand.

use painter::tubes::{Purpose, Screenshot};

use crate::engine::detect;

/// Whether the reading is exact, and whether it is confident.
fn verdict(seed: u64) -> (bool, bool) {
    let shot = Screenshot::new(seed, Purpose::Testing);
    let board = detect(&shot.file().0);
    (shot.truth().is_read_as(&board), board["confident"] == true)
}

#[test]
fn eighteen_in_twenty_new_skins_are_read_exactly_and_none_is_wrongly_trusted() {
    let mut missed = Vec::new();
    for seed in 8_000_000..8_000_020 {
        let (is_exact, is_confident) = verdict(seed);
        assert!(is_exact || !is_confident, "seed {seed}");
        missed.extend((!is_exact).then_some(seed));
    }
    assert!(missed.len() <= 2, "{missed:?}");
}

#[test]
fn rare_kinds_of_board_are_read_exactly() {
    for (seed, kind) in [
        (200_171, "a toolbar like a row of short tubes"),
        (200_042, "very tall tubes"),
        (200_184, "feet that could pass for bases"),
        (200_272, "a row in perspective"),
        (200_218, "white liquid in black glass"),
        (200_877, "ends that match those of the next row"),
    ] {
        assert!(verdict(seed).0, "{kind}");
    }
}

#[test]
fn bases_that_are_hard_to_name_are_right_or_doubted() {
    for (seed, kind) in [
        (200_027, "two pinks"),
        (200_201, "a purple as dark as the navy"),
        (200_317, "a white base among plain white ones"),
    ] {
        let (is_exact, is_confident) = verdict(seed);
        assert!(is_exact || !is_confident, "{kind}");
    }
}

#[test]
fn a_seed_gives_one_screenshot() {
    let file = |seed| Screenshot::new(seed, Purpose::Training).file();
    assert!(file(7) == file(7) && file(7) != file(8));
}

#[test]
fn birds_on_branches_are_read_from_their_closed_ends() {
    for seed in [7_000_106, 7_000_114] {
        let shot = Screenshot::of_birds(seed, Purpose::Testing).turned();
        assert!(shot.truth().is_read_as(&detect(&shot.file().0)), "seed {seed}");
    }
}
