//! Measures the tile solver. Name sections to run only those:
//! `cargo bench --bench tiles -- eight textbook fifteen large`.

#[path = "../../tests/tiles/rules.rs"]
mod rules;

use std::time::Instant;

use fastrand::Rng;
use rules::{Level, distances, ordered};
use serde_json::{Value, json};

fn main() {
    let sections: [(&str, fn()); 4] =
        [("eight", eight), ("textbook", textbook), ("fifteen", fifteen), ("large", large)];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in sections {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
}

fn shuffles(side: usize, count: usize) -> Vec<Level> {
    let mut rng = Rng::with_seed(1);
    (0..count).map(|_| Level::scrambled(side, ordered(side * side), 2000 * side * side, &mut rng)).collect()
}

/// Prints the means over some boards, and returns that of the states.
fn row(name: &str, levels: &[Level], options: &Value) -> f64 {
    let solutions: Vec<Value> = levels.iter().map(|level| level.solve(options.clone())).collect();
    let count = levels.len() as f64;
    let mean =
        |field: &str| solutions.iter().filter_map(|solution| solution[field].as_f64()).sum::<f64>() / count;
    let moves: usize = levels.iter().zip(&solutions).map(|(level, solution)| level.replay(solution)).sum();
    let proved = solutions.iter().filter(|solution| solution["status"] == "shortest").count();
    println!(
        "  {name:<14} {proved:>3} of {count:<3} proved {:>7.1} moves, at least {:>6.1} {:>10.0} states {:>8.2} ms",
        moves as f64 / count,
        mean("lower_bound"),
        mean("states"),
        mean("ms"),
    );
    mean("states")
}

fn eight() {
    let (distances, clock) = (distances(3, &ordered(9)), Instant::now());
    let mut histogram = [0; 32];
    for (tiles, &distance) in &distances {
        let level = Level::new(3, tiles);
        let length = level.replay(&level.solve(json!({})));
        assert_eq!(length, distance, "{tiles:?}");
        histogram[length] += 1;
    }
    println!("  all {} boards shortest in {:.1?}; by length {histogram:?}", distances.len(), clock.elapsed());
}

fn textbook() {
    let levels = shuffles(3, 100);
    let states = ["bfs", "astar", "astar-linear", "bidirectional", "parallel-bfs", "iddfs"]
        .map(|algorithm| row(algorithm, &levels, &json!({"algorithm": algorithm})));
    println!("  astar expands {:.1}% fewer states than bfs", 100.0 * (1.0 - states[1] / states[0]));
}

fn fifteen() {
    row("4×4", &shuffles(4, 100), &json!({}));
}

fn large() {
    for (side, count) in [(5, 10), (6, 3), (8, 3), (10, 3), (16, 1)] {
        row(&format!("{side}×{side} in 1 s"), &shuffles(side, count), &json!({"time_limit": 1}));
    }
}
