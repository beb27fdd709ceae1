//! Measures the reader. Name sections to run only those: `cargo bench --bench sight -- speed tubes tiles`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Cursor;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use base64::prelude::{BASE64_STANDARD, Engine};
use fastrand::Rng;
use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage};
use painter::tiles::{fonts, random_scene};
use painter::tubes::{Purpose, Screenshot};
use serde_json::{Value, json};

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
    let sections: [(&str, fn()); 3] = [("speed", speed), ("tubes", tubes), ("tiles", tiles)];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, section) in sections {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("{name}");
            section();
        }
    }
}

fn detect(file: &[u8]) -> Value {
    let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(file));
    let request = json!({"id": 1, "type": "detect", "image": image});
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
    println!("  {TIMED_BOARDS} boards of 10 or more tubes. Target at 1080x2400: 100 ms and 150 MB.");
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

/// Takes each seed with whether its reading was exact, and that reading.
fn report(readings: impl Iterator<Item = (u64, bool, Value)>) {
    let (mut exact, mut doubted, mut missed, mut trusted_wrongly) = (0, 0, 0, Vec::new());
    for (seed, is_exact, board) in readings {
        match (is_exact, board["confident"] == true) {
            (true, is_confident) => (exact, doubted) = (exact + 1, doubted + usize::from(!is_confident)),
            (false, false) => missed += 1,
            (false, true) => trusted_wrongly.push(seed),
        }
    }
    println!("  {exact} exact, {doubted} of them doubted; {missed} not found, or wrong and doubted");
    println!("  {} wrong and confident: seeds {trusted_wrongly:?}", trusted_wrongly.len());
}

fn tubes() {
    println!("  1,000 painted games, not trained or tuned on. Target: 990 exact, none wrong and confident.");
    report((9_100_000..9_101_000).map(|seed| {
        let shot = Screenshot::new(seed, Purpose::Testing);
        let board = detect(&shot.file().0);
        (seed, shot.is_read_as(&board), board)
    }));
}

fn tiles() {
    let families =
        fonts::families(Path::new("/usr/share/fonts"), &UNSEEN_FAMILIES.split(',').collect::<Vec<_>>());
    if families.is_empty() {
        return println!("  None of the fonts that docs/training.md lists for measuring is installed.");
    }
    println!("  1,000 painted boards in {} font families that were not trained on.", families.len());
    report((0..1000).map(|seed| {
        let (rng, family) = (&mut Rng::with_seed(seed), &families[seed as usize % families.len()]);
        let font = &family[rng.usize(..family.len())];
        let (scene, skin, tiles) = random_scene(rng);
        let board =
            detect(&encode(&scene.paint(&skin, &|text| fonts::outline(font, text), rng), ImageFormat::Png));
        (seed, board["tiles"] == json!(tiles) && board["width"] == scene.columns, board)
    }));
}
