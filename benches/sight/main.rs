//! Measures the reader. Name sections to run only those: `cargo bench --bench sight -- speed tubes looks real tiles`.

mod player;

use std::alloc::{GlobalAlloc, Layout, System};
use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use base64::prelude::{BASE64_STANDARD, Engine};
use fastrand::Rng;
use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage};
use painter::tiles::{fonts, random_scene};
use painter::truth::Truth;
use painter::tubes::{Purpose, Screenshot};
use serde_json::{Value, json};

use self::player::Labelled;

const SIZES: [(u32, u32); 4] = [(540, 1200), (1080, 2400), (2160, 4800), (4320, 9600)];
const TIMED_BOARDS: usize = 7;
/// None of these is among the painter's training fonts.
const UNSEEN_FAMILIES: &str =
    "Caladea,Cantarell,Carlito,ClearSans,Dosis,JetBrains,Karla-,Manrope,Oxygen,PT,Quattrocento,Sora,Tuffy";

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn main() {
    let sections: [(&str, fn()); 5] =
        [("speed", speed), ("tubes", tubes), ("looks", looks), ("real", real), ("tiles", tiles)];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, section) in sections {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("{name}");
            section();
        }
    }
}

fn detect(file: &[u8]) -> Value {
    ask(file, json!({"type": "detect"}))
}

fn ask(file: &[u8], mut request: Value) -> Value {
    request["id"] = json!(1);
    request["image"] = json!(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(file)));
    serde_json::from_str(&decant::respond(&request.to_string())).expect("replies are JSON")
}

fn encode(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).expect("memory can be written");
    file.into_inner()
}

/// From a JPEG's bytes to the reply.
fn speed() {
    let shots = (7_000_000..).map(|seed| Screenshot::new(seed, Purpose::Testing));
    let is_phone_like = |shot: &Screenshot| {
        shot.picture.height() > shot.picture.width() && shot.label()["tubes"][9].is_array()
    };
    let boards: Vec<Screenshot> = shots.filter(is_phone_like).take(TIMED_BOARDS).collect();
    println!("  {TIMED_BOARDS} boards of 10 or more tubes.");
    println!("{:>12} {:>10} {:>9} {:>8} {:>10}", "pixels", "median ms", "worst ms", "peak MB", "confident");
    for (width, height) in SIZES {
        let (mut times, mut peak, mut confident) = (Vec::new(), 0, 0);
        for board in &boards {
            let file = encode(&on_screen(&board.picture, width, height), ImageFormat::Jpeg);
            let before = HELD.load(Relaxed);
            PEAK.store(before, Relaxed);
            let start = Instant::now();
            confident += usize::from(detect(&file)["confident"] == true);
            times.push(start.elapsed().as_secs_f64() * 1e3);
            peak = peak.max((PEAK.load(Relaxed) - before) / 1_000_000);
        }
        times.sort_by(f64::total_cmp);
        let (size, median, worst) =
            (format!("{width}x{height}"), times[TIMED_BOARDS / 2], times[TIMED_BOARDS - 1]);
        println!("{size:>12} {median:>10.0} {worst:>9.0} {peak:>8} {confident:>10}");
    }
}

/// The board, as large as fits, in the middle of a screen.
fn on_screen(board: &RgbImage, width: u32, height: u32) -> RgbImage {
    let zoom = (width as f32 / board.width() as f32).min(height as f32 / board.height() as f32);
    let [across, down] = [board.width(), board.height()].map(|side| (side as f32 * zoom) as u32);
    let mut screen = RgbImage::from_pixel(width, height, board[(0, 0)]);
    let scaled = imageops::resize(board, across, down, FilterType::Triangle);
    imageops::replace(&mut screen, &scaled, 0, (height.saturating_sub(down) / 2).into());
    screen
}

#[derive(Default)]
struct Tally {
    exact: usize,
    doubted: usize,
    missed: usize,
    /// By their seeds or numbers.
    trusted_wrongly: Vec<usize>,
}

impl Tally {
    fn add(&mut self, number: usize, truth: &Truth, board: &Value) {
        self.count(number, truth.is_read_as(board), board);
    }

    fn count(&mut self, number: usize, is_exact: bool, board: &Value) {
        match (is_exact, board["confident"] == true) {
            (true, is_confident) => {
                (self.exact, self.doubted) = (self.exact + 1, self.doubted + usize::from(!is_confident))
            }
            (false, false) => self.missed += 1,
            (false, true) => self.trusted_wrongly.push(number),
        }
    }

    fn report(&self, title: &str) {
        let Self { exact, doubted, missed, trusted_wrongly } = self;
        println!(
            "  {title}: {exact} exact, {doubted} of them doubted; {missed} not found, or wrong and doubted;"
        );
        println!("    {} wrong and confident: {trusted_wrongly:?}", trusted_wrongly.len());
    }
}

/// Reads each picture, and lets the player mend those that were misread.
fn read_and_mend(title: &str, pictures: impl Iterator<Item = (usize, Labelled)>) {
    let (mut tally, mut mended) = (Tally::default(), Vec::new());
    for (number, picture) in pictures {
        let (file, truth) = &picture;
        let board = detect(file);
        tally.add(number, truth, &board);
        if !truth.is_read_as(&board) {
            mended.push(player::mend(&picture, board));
        }
    }
    tally.report(title);
    player::report_mending(&mended);
}

fn painted(seed: usize, level: u64) -> Labelled {
    let shot = Screenshot::of_level(seed as u64, level, Purpose::Testing);
    (shot.file().0, shot.truth())
}

/// `SEEDS` in the environment stands for the usual number.
fn seeds(first: usize, usual: usize) -> std::ops::Range<usize> {
    let count = std::env::var("SEEDS").ok().and_then(|count| count.parse().ok()).unwrap_or(usual);
    println!("  {count} painted games, on seeds that were not trained or tuned on.");
    first..first + count
}

fn tubes() {
    read_and_mend("Read", seeds(9_200_000, 1000).map(|seed| (seed, painted(seed, 0))));
}

fn looks() {
    let game = |seed: usize| (1..=3).map(|level| painted(seed, level)).collect();
    player::remembering(&seeds(9_300_000, 100).map(game).collect::<Vec<_>>());
}

/// The real screenshots that are set aside from training, from the folder that `SHOTS` names.
fn real() {
    let Some(files) = std::env::var_os("SHOTS").and_then(|folder| std::fs::read_dir(folder).ok()) else {
        return println!(
            "  Set SHOTS to a folder of the pictures that examples/training/labels.jsonl names."
        );
    };
    let paths: Vec<_> = files
        .flatten()
        .map(|file| file.path())
        .filter(|path| path.extension() != Some("json".as_ref()))
        .collect();
    let mut skins: BTreeMap<String, Vec<Labelled>> = BTreeMap::new();
    for line in include_str!("../../examples/training/labels.jsonl").lines() {
        let label: Value = serde_json::from_str(line).expect("the labels are JSON");
        let path = paths
            .iter()
            .find(|path| path.file_stem().and_then(|stem| stem.to_str()) == label["name"].as_str());
        if let Some(file) =
            path.filter(|_| label["set_aside"] == true).and_then(|path| std::fs::read(path).ok())
        {
            skins.entry(label["skin"].to_string()).or_default().push((file, Truth(label)));
        }
    }
    let pictures = skins.values().flatten().map(|(file, truth)| (file.clone(), Truth(truth.0.clone())));
    read_and_mend("Real pictures", pictures.enumerate());
    player::remembering(&skins.into_values().collect::<Vec<_>>());
}

fn tiles() {
    let families =
        fonts::families(Path::new("/usr/share/fonts"), &UNSEEN_FAMILIES.split(',').collect::<Vec<_>>());
    if families.is_empty() {
        return println!("  None of the fonts that docs/training.md lists for measuring is installed.");
    }
    println!("  1,000 painted boards in {} font families that were not trained on.", families.len());
    let mut tally = Tally::default();
    for seed in 0..1000 {
        let (rng, family) = (&mut Rng::with_seed(seed), &families[seed as usize % families.len()]);
        let font = &family[rng.usize(..family.len())];
        let (scene, skin, tiles) = random_scene(rng);
        let board =
            detect(&encode(&scene.paint(&skin, &|text| fonts::outline(font, text), rng), ImageFormat::Png));
        tally.count(seed as usize, board["tiles"] == json!(tiles) && board["width"] == scene.columns, &board);
    }
    tally.report("Read");
}
