//! The tube solver's figures: `cargo bench --bench tubes [-- race|obstacles|hard|huge|tight|landing|hidden [LEVELS.jsonl]]`.
//!
//! Levels are seeded shuffles. `hidden` plays those of a JSON Lines file instead, if one is named.

mod hidden;
#[path = "../../tests/tubes/obstructed.rs"]
mod obstructed;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/tubes/plain.rs"]
mod plain;
#[path = "../../tests/tubes/player.rs"]
mod player;

use std::io::Write;
use std::process::{Command, Stdio};

use fastrand::Rng;
use plain::{Level, moves};
use serde_json::{Value, json};

/// The rules, then colours, capacity and empty tubes, then the number of levels.
type Family = (&'static str, [usize; 3], u64);

const RACE: &[Family] = &[
    ("water", [9, 4, 2], 200),
    ("water", [12, 4, 2], 200),
    ("ball", [9, 4, 2], 100),
    ("ball", [12, 4, 2], 100),
];
const HARD: &[Family] = &[
    ("water", [20, 4, 3], 8),
    ("water", [30, 4, 3], 8),
    ("water", [20, 6, 3], 8),
    ("water", [20, 10, 4], 8),
    ("ball", [20, 4, 3], 8),
    ("ball", [12, 6, 3], 8),
    ("ball", [10, 8, 2], 8),
];
/// Each with two to four obstacles.
const OBSTRUCTED: &[Family] = &[("water", [9, 4, 3], 60), ("water", [11, 4, 3], 40), ("ball", [7, 4, 3], 40)];
const TIGHT: &[Family] = &[("water", [30, 6, 3], 10), ("water", [40, 5, 3], 10), ("ball", [25, 6, 3], 10)];
const LANDING: &[Family] =
    &[("ball", [7, 4, 1], 4), ("ball", [12, 4, 1], 4), ("ball", [12, 4, 2], 4), ("water", [12, 4, 1], 4)];
const HUGE: Family = ("water", [60, 8, 10], 3);

fn levels((rules, size, count): Family) -> Vec<Level> {
    (0..count).map(|seed| Level::deal(rules, size, &mut Rng::with_seed(seed))).collect()
}

fn name((rules, [colors, capacity, empty], count): Family) -> String {
    format!("{count:3} {rules} {colors}×{capacity}+{empty}")
}

/// Full tubes in fortieths, with runs of uneven length.
fn fortieths(seed: u64) -> Level {
    let mut random = Rng::with_seed(seed);
    let mut runs = Vec::new();
    for color in 0..8 {
        let mut cuts = [0, random.usize(1..40), random.usize(1..40), random.usize(1..40), 40];
        cuts.sort_unstable();
        runs.extend(cuts.windows(2).map(|cut| vec![color; cut[1] - cut[0]]));
    }
    random.shuffle(&mut runs);
    let mut level = Level::deal("water", [8, 40, 2], &mut random);
    level.tubes.splice(..8, runs.concat().chunks(40).map(<[u8]>::to_vec));
    level
}

/// Twelve colours that each fill a tube of three to six units, and three spare tubes.
fn mixed(rules: &str, seed: u64) -> Level {
    let mut random = Rng::with_seed(seed);
    let mut level = Level { win: "filled".into(), ..Level::deal(rules, [12, 1, 3], &mut random) };
    level.capacities = (0..12).map(|tube| 3 + tube % 4).chain(4..=6).collect();
    let mut units: Vec<u8> = (0..12).flat_map(|color| vec![color as u8; level.capacities[color]]).collect();
    random.shuffle(&mut units);
    (0..12).for_each(|tube| level.tubes[tube] = units.drain(..level.capacities[tube]).collect());
    level
}

/// Solves on one thread, and checks every solution against the plain rules.
fn solve_all(levels: &[Level], flags: &[&str]) -> Vec<Value> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_decant"));
    command.args(["solve", "-", "--json", "--threads", "1"]).args(flags);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("decant starts");
    child
        .stdin
        .take()
        .expect("it has an input")
        .write_all(json!(levels).to_string().as_bytes())
        .expect("it reads");
    let output = child.wait_with_output().expect("it ends").stdout;
    let answers: Vec<Value> = serde_json::Deserializer::from_slice(&output).into_iter().flatten().collect();
    assert_eq!(answers.len(), levels.len());
    for (level, answer) in levels.iter().zip(&answers) {
        assert!(moves(answer).is_empty() || level.is_won_by(&moves(answer)));
    }
    answers
}

fn values(answers: &[Value], field: &str) -> impl Iterator<Item = f64> {
    answers.iter().filter_map(move |answer| answer[field].as_f64())
}

fn race() {
    println!(
        "{:22}{:>10}{:>12}{:>12}{:>14}{:>10}",
        "against astar", "ms", "states", "astar ms", "astar states", "speed-up"
    );
    for &family in RACE {
        let runs = [&[][..], &["--algorithm", "astar"]].map(|flags| solve_all(&levels(family), flags));
        assert!(runs[0].iter().zip(&runs[1]).all(|(ours, theirs)| moves(ours).len() == moves(theirs).len()));
        let [[ms, states], [astar_ms, astar_states]] =
            runs.map(|run| ["ms", "states"].map(|field| values(&run, field).sum::<f64>()));
        println!(
            "{:22}{ms:10.1}{states:12}{astar_ms:12.0}{astar_states:14}{:10.0}",
            name(family),
            astar_ms / ms
        );
    }
}

/// The textbook search gets a second for each level, so the speed-up is a lower bound.
fn obstacles() {
    println!(
        "{:22}{:>10}{:>12}{:>12}{:>14}{:>10}",
        "with obstacles", "solvable", "median ms", "most ms", "astar ms", "speed-up"
    );
    for &family in OBSTRUCTED {
        let mut random = Rng::with_seed(0);
        let obstruct = |level| obstructed::obstruct(level, random.usize(2..=4), &mut random);
        let levels: Vec<Level> = levels(family).into_iter().map(obstruct).collect();
        let (ours, theirs) =
            (solve_all(&levels, &[]), solve_all(&levels, &["--algorithm", "astar", "--time-limit", "1"]));
        for (ours, theirs) in ours.iter().zip(&theirs).filter(|(_, theirs)| theirs["status"] != "unknown") {
            assert_eq!((&ours["status"], moves(ours).len()), (&theirs["status"], moves(theirs).len()));
        }
        let mut times: Vec<f64> = values(&ours, "ms").collect();
        times.sort_by(f64::total_cmp);
        let astar_ms: f64 = values(&theirs, "ms").sum();
        println!(
            "{:22}{:10}{:12.2}{:12.1}{astar_ms:14.0}{:10.0}",
            name(family),
            ours.iter().filter(|answer| answer["status"] == "shortest").count(),
            times[times.len() / 2],
            times[times.len() - 1],
            astar_ms / times.iter().sum::<f64>()
        );
    }
}

fn hard() {
    println!("{:22}{:>10}{:>12}{:>12}{:>14}", "hard levels", "proved", "mean ms", "most ms", "mean states");
    let families = HARD.iter().map(|&family| (name(family), levels(family)));
    let mixed = ["water", "ball"]
        .map(|rules| (format!("  8 {rules} 12×mixed"), (0..8).map(|seed| mixed(rules, seed)).collect()));
    for (name, levels) in
        families.chain(mixed).chain([("100 in fortieths".into(), (0..100).map(fortieths).collect())])
    {
        let answers = solve_all(&levels, &[]);
        let proved = answers
            .iter()
            .filter(|answer| answer["status"] == "shortest" || answer["status"] == "unsolvable")
            .count();
        let [ms, states] =
            ["ms", "states"].map(|field| values(&answers, field).sum::<f64>() / levels.len() as f64);
        println!(
            "{name:22}{proved:10}{ms:12.1}{:12.1}{states:14.0}",
            values(&answers, "ms").fold(0.0, f64::max)
        );
    }
}

/// How many levels of each row are solved within its limit, and how far above the proved bound.
fn near(title: &str, rows: impl IntoIterator<Item = (String, Vec<Level>, &'static str)>) {
    println!("{title:22}{:>10}{:>12}{:>12}{:>14}", "solved", "moves", "bound", "excess %");
    for (row, levels, limit) in rows {
        let answers = solve_all(&levels, &["--time-limit", limit]);
        let solved: Vec<Value> = answers.into_iter().filter(|answer| !moves(answer).is_empty()).collect();
        let length = solved.iter().map(|answer| moves(answer).len()).sum::<usize>() as f64;
        let bound: f64 = values(&solved, "lower_bound").sum();
        println!("{row:22}{:10}{length:12}{bound:12}{:14.2}", solved.len(), 100.0 * (length / bound - 1.0));
    }
}

fn huge() {
    near(&name(HUGE), ["1", "10"].map(|limit| (format!("within {limit} s"), levels(HUGE), limit)));
}

fn tight() {
    near("tight, within 1 s", TIGHT.iter().map(|&family| (name(family), levels(family), "1")));
}

fn landing() {
    let freed = |family| levels(family).into_iter().map(Level::landing_anywhere).collect();
    near("any landing, 2 s", LANDING.iter().map(|&family| (name(family), freed(family), "2")));
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let hidden = || hidden::run(arguments.get(1));
    let tables: [(&str, &dyn Fn()); 7] = [
        ("race", &race),
        ("obstacles", &obstacles),
        ("hard", &hard),
        ("huge", &huge),
        ("tight", &tight),
        ("landing", &landing),
        ("hidden", &hidden),
    ];
    for (_, table) in tables.iter().filter(|(name, _)| arguments.first().is_none_or(|wanted| wanted == name))
    {
        table();
        println!();
    }
}
