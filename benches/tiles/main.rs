//! Measures the tile solver and reader. Name sections to run only those:
//! `cargo bench --bench tiles -- eight textbook fifteen large reading`.

#[path = "../../examples/digits/fonts.rs"]
mod fonts;
#[path = "../../tests/tiles/painter/mod.rs"]
mod painter;
#[path = "../../tests/tiles/pictures.rs"]
mod pictures;
#[path = "../../tests/tiles/rules.rs"]
mod rules;

use std::path::PathBuf;
use std::time::Instant;

use fastrand::Rng;
use rules::{Level, distances, ordered};
use serde_json::{Value, json};

/// None of these is among the classifier's training fonts in `examples/digits`.
const UNSEEN_FAMILIES: [&str; 13] = [
    "Caladea",
    "Cantarell",
    "Carlito",
    "ClearSans",
    "Dosis",
    "JetBrains",
    "Karla-",
    "Manrope",
    "Oxygen",
    "PT",
    "Quattrocento",
    "Sora",
    "Tuffy",
];

fn main() {
    let sections: [(&str, fn()); 5] = [
        ("eight", eight),
        ("textbook", textbook),
        ("fifteen", fifteen),
        ("large", large),
        ("reading", reading),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in sections {
        // Painting a thousand pictures takes minutes, so that runs only by name.
        if (wanted.is_empty() && name != "reading") || wanted.iter().any(|word| word == name) {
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
    let states = ["bfs", "astar", "astar-linear", "bidirectional", "parallel-bfs"]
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

/// `FONTS` names the folder with the fonts, and `MISREAD` one to save the failures in.
fn reading() {
    let folder = std::env::var_os("FONTS").map_or("/usr/share/fonts".into(), PathBuf::from);
    let families = fonts::families(&folder, &UNSEEN_FAMILIES);
    if families.is_empty() {
        return println!("  none of the fonts that docs/tiles.md lists is in {}", folder.display());
    }
    let seed = std::env::var("SEED").ok().and_then(|seed| seed.parse().ok()).unwrap_or(1);
    let mut rng = Rng::with_seed(seed);
    // By whether the reading is right, and whether it is confident.
    let mut counts = [[0; 2]; 2];
    for index in 0..1000 {
        let family = &families[index % families.len()];
        let font = &family[rng.usize(..family.len())];
        let (scene, skin, tiles) = pictures::random_scene(&mut rng);
        let picture = scene.paint(&skin, &|text| fonts::outline(font, text), &mut rng);
        let board = pictures::detect(&picture);
        let is_right = board["tiles"] == json!(tiles) && board["width"] == scene.columns;
        counts[usize::from(is_right)][usize::from(board["confident"] == true)] += 1;
        if let Some(folder) = std::env::var_os("MISREAD").filter(|_| !is_right || board["confident"] != true)
        {
            picture.save(PathBuf::from(folder).join(format!("{index}.png"))).unwrap();
        }
    }
    let [[missed, wrongly_trusted], [doubted, trusted]] = counts;
    println!(
        "  1000 boards in {} unseen font families: {trusted} right and confident, {doubted} right but doubted,",
        families.len()
    );
    println!("  {missed} not found or doubted and wrong, {wrongly_trusted} wrong but confident");
}
