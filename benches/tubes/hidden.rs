//! Levels with all but the top units hidden, played by the engine and by a greedy player.

use std::collections::HashSet;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::plain::{Level, solve};
use crate::player::Game;

const MOST_TRIES: usize = 10;
/// A longer file is sampled evenly.
const MOST_LEVELS: usize = 200;

/// Takes the best-looking move to a position that it has not met: one that uncovers a unit, onto a
/// run rather than into an empty tube, and the larger the better.
fn greedy_wins(mut game: Game) -> bool {
    let mut met = HashSet::new();
    while !game.level.is_won() {
        let options = game.level.legal_moves().into_iter().filter_map(|[from, to, _]| {
            let mut next = game.clone();
            let amount = next.pour(from, to);
            let mut key = next.level.tubes.clone();
            key.sort_unstable();
            let (source, target) = (&next.level.tubes[from], &game.level.tubes[to]);
            let clears_run = next.hidden != game.hidden || source.last() != game.level.tubes[from].last();
            let looks = (!target.is_empty() && clears_run, next.hidden != game.hidden, target.len(), amount);
            (!met.contains(&key)).then_some((looks, key, next))
        });
        let Some((_, key, next)) = options.max_by_key(|&(looks, ..)| looks) else { return false };
        met.insert(key);
        game = next;
    }
    true
}

/// The file's colours are numbers, and each level gives its `capacity`.
fn read(path: &str) -> Vec<Level> {
    let text = std::fs::read_to_string(path).expect("the level file can be read");
    let level = |line: &str| {
        let level: Value = serde_json::from_str(line).expect("each line is a level");
        let capacities = vec![&level["capacity"]; level["tubes"].as_array().map_or(0, Vec::len)];
        let rules = level["rules"].as_str().unwrap_or("water");
        let plain = json!({ "rules": rules, "win": "full", "pour_from": "top", "capacities": capacities, "tubes": level["tubes"] });
        serde_json::from_value(plain).expect("the level has numbered colours and a capacity")
    };
    text.lines().step_by(text.lines().count().div_ceil(MOST_LEVELS).max(1)).map(level).collect()
}

pub fn run(file: Option<&String>) {
    let dealt = || {
        (0..40)
            .map(|seed| Level::deal("water", [[9, 12][seed % 2], 4, 2], &mut Rng::with_seed(seed as u64)))
            .collect()
    };
    let levels: Vec<Level> = file.map_or_else(dealt, |path| read(path));
    let solvable = levels.into_iter().filter(|level| solve(level)["status"] == "shortest");
    let games: Vec<Game> = solvable.map(|level| Game::new(level, false)).collect();
    let results: Vec<_> = games.iter().map(|game| game.tries_to_win(MOST_TRIES)).collect();
    println!("{:22}{:>10}", format!("{} hidden levels", games.len()), "won");
    println!(
        "{:22}{:10}",
        "greedy, first try",
        games.iter().filter(|&game| greedy_wins(game.clone())).count()
    );
    for most in [1, 2, 3, 5, MOST_TRIES] {
        let won = results.iter().filter(|(tries, _)| tries.is_some_and(|tries| tries <= most)).count();
        println!("{:22}{won:10}", format!("engine, by try {most}"));
    }
    for undos in [0, 5] {
        let mut rounds: Vec<usize> =
            games.iter().filter_map(|game| game.rounds_to_win(undos, true)).collect();
        rounds.sort_unstable();
        let median = rounds.get(rounds.len() / 2).unwrap_or(&0);
        println!(
            "{:22}{:10}, in a median of {median} rounds",
            format!("no restart, {undos} undos"),
            rounds.len()
        );
    }
    println!("{:22}{:10.0}", "slowest answer, ms", results.iter().map(|&(_, ms)| ms).fold(0.0, f64::max));
}
