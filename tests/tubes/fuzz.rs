//! Mutates typed levels at random. `FUZZ_SECONDS` makes it run for that long, and
//! `FUZZ_SEED` sets the first seed.

use std::time::{Duration, Instant};

use fastrand::Rng;
use serde_json::json;

use crate::input::SPELLINGS;
use crate::plain::ask;

const QUICK_CASES: u64 = 1500;
const FRAGMENTS: &[&str] = &[
    "\n",
    " ",
    ",",
    ";",
    "-",
    "?",
    "#",
    ":",
    "[",
    "]",
    "(",
    "{",
    "}",
    "\"",
    "*",
    "*99999999999",
    "0",
    "1",
    "1.",
    "é",
    "İ",
    "👩‍🔬",
    "\u{301}",
    "\0",
    "light",
    "empty",
    "tube 1",
    "level",
    "\ncapacity: 0\n",
    "\ncapacity: 18446744073709551615\n",
    "\ncapacities: 3 3 3 1 2\n",
    "\nwin: uniform\n",
    "\nwin: filled\n",
    "\nwin: gathered\n",
    "\npour from: bottom\n",
    "\nrules: ball\n",
];

fn mutant(random: &mut Rng) -> String {
    let mut letters: Vec<char> = random.choice(SPELLINGS).unwrap().chars().collect();
    for _ in 0..random.usize(1..=5) {
        let start = random.usize(..=letters.len());
        let end = letters.len().min(start + random.usize(..6));
        let insert: Vec<char> = match random.u8(..4) {
            0 => Vec::new(),
            1 => letters[start..end].repeat(if random.u8(..20) == 0 { 200 } else { 2 }),
            2 => random
                .choice(SPELLINGS)
                .unwrap()
                .chars()
                .skip(random.usize(..40))
                .take(random.usize(..20))
                .collect(),
            _ => random.choice(FRAGMENTS).unwrap().chars().collect(),
        };
        letters.splice(start..if random.bool() { start } else { end }, insert);
    }
    letters.into_iter().collect()
}

#[test]
fn a_mutated_level_is_solved_or_refused_with_a_cause() {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let (first, duration) = (setting("FUZZ_SEED").unwrap_or(0), setting("FUZZ_SECONDS"));
    let started = Instant::now();
    let goes_on = |seed: &u64| {
        duration
            .map_or(seed - first < QUICK_CASES, |seconds| started.elapsed() < Duration::from_secs(seconds))
    };
    for seed in (first..).take_while(goes_on) {
        let text = mutant(&mut Rng::with_seed(seed));
        let replies = std::panic::catch_unwind(|| {
            let parsed = ask("parse", json!({ "text": text, "kind": "tubes" }));
            let solved = parsed["levels"]
                .get(0)
                .map(|level| ask("solve", json!({ "level": level, "time_limit": 0.01 })));
            [Some(parsed), solved]
        });
        for reply in replies.unwrap_or_else(|_| panic!("seed {seed}: {text:?}")).into_iter().flatten() {
            let has_cause = ["bad-level", "too-large"].map(|code| json!(code)).contains(&reply["code"]);
            assert!(reply["type"] != "error" || has_cause, "seed {seed}: {text:?} gave {reply}");
        }
    }
}
