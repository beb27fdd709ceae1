//! Time and memory to read a screenshot, from the file's bytes to the reply, at several sizes.

#[path = "../tests/sight/engine.rs"]
mod engine;
#[path = "../tests/sight/generator/mod.rs"]
mod generator;

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Cursor, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use generator::{Purpose, Screenshot};
use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage};

const SIZES: [(u32, u32); 4] = [(540, 1200), (1080, 2400), (2160, 4800), (4320, 9600)];
const BOARDS: usize = 7;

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

fn main() -> io::Result<()> {
    let shots = (7_000_000..).map(|seed| Screenshot::new(seed, Purpose::Testing));
    let is_phone_like = |shot: &Screenshot| {
        shot.picture.height() > shot.picture.width() && shot.label()["tubes"][9].is_array()
    };
    let boards: Vec<RgbImage> = shots.filter(is_phone_like).take(BOARDS).map(|shot| decoded(&shot)).collect();
    writeln!(io::stdout(), "{BOARDS} boards of 10 or more tubes, as JPEG")?;
    writeln!(
        io::stdout(),
        "{:>10} {:>10} {:>9} {:>13} {:>8} {:>10}",
        "pixels",
        "median ms",
        "worst ms",
        "ms/megapixel",
        "peak MB",
        "confident"
    )?;
    for (width, height) in SIZES {
        let (mut times, mut peak, mut confident) = (Vec::new(), 0, 0);
        for board in &boards {
            let file = on_screen(board, width, height);
            let before = HELD.load(Relaxed);
            PEAK.store(before, Relaxed);
            let start = Instant::now();
            confident += usize::from(engine::detect(&file)["confident"] == true);
            times.push(start.elapsed().as_secs_f64() * 1e3);
            peak = peak.max((PEAK.load(Relaxed) - before) / 1_000_000);
        }
        times.sort_by(f64::total_cmp);
        let (size, median, worst) = (format!("{width}x{height}"), times[BOARDS / 2], times[BOARDS - 1]);
        let rate = median * 1e6 / f64::from(width * height);
        writeln!(
            io::stdout(),
            "{size:>10} {median:>10.0} {worst:>9.0} {rate:>13.1} {peak:>8} {confident:>10}"
        )?;
    }
    Ok(())
}

fn decoded(shot: &Screenshot) -> RgbImage {
    image::load_from_memory(&shot.file().0).expect("the generator writes sound files").into_rgb8()
}

/// The board, as large as fits, in the middle of a screen.
fn on_screen(board: &RgbImage, width: u32, height: u32) -> Vec<u8> {
    let zoom = (width as f32 / board.width() as f32).min(height as f32 / board.height() as f32);
    let [across, down] = [board.width(), board.height()].map(|side| (side as f32 * zoom) as u32);
    let mut screen = RgbImage::from_pixel(width, height, board[(0, 0)]);
    let scaled = imageops::resize(board, across, down, FilterType::Triangle);
    imageops::replace(&mut screen, &scaled, 0, (height.saturating_sub(down) / 2).into());
    let mut file = Cursor::new(Vec::new());
    screen.write_to(&mut file, ImageFormat::Jpeg).expect("memory can be written");
    file.into_inner()
}
