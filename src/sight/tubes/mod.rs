//! Reads tubes from a picture.
//!
//! One small network finds the tubes (`finder`) and another reads along each (`strips`). The puzzle
//! then corrects them: tubes stand in rows (`survey`), units are equally high (`stacks`), and
//! colours fill whole tubes (`grouping`, `counts`).

pub mod color;
mod contents;
mod counts;
mod finder;
mod grouping;
mod look;
mod net;
mod resample;
mod settle;
mod stacks;
mod strips;
mod survey;

use image::RgbImage;

pub use self::settle::settle;
use super::Rect;
use crate::tubes::{Rules, Win};

#[derive(Clone, Debug)]
pub struct TubeReading {
    /// In reading order.
    pub tubes: Vec<ReadTube>,
    /// One distinct value for each colour.
    pub palette: Vec<[u8; 3]>,
    pub rules: Rules,
    pub win: Win,
    pub confident: bool,
}

#[derive(Clone, Debug)]
pub struct ReadTube {
    pub frame: Rect,
    /// Where each unit of a full tube would be, bottom to top: as many as the capacity.
    pub slots: Vec<Rect>,
    pub units: Vec<ReadUnit>,
}

#[derive(Clone, Copy, Debug)]
pub struct ReadUnit {
    /// An index into the palette, or `None` for a hidden unit.
    pub color: Option<usize>,
    pub doubtful: bool,
}

/// How many pixels the finder takes of the whole picture: enough for most boards, then for a small
/// board on a large screen, then for a few tubes that fill the picture.
const GLANCES: [f32; 3] = [150_000.0, 700_000.0, 25_000.0];
/// Fewer pixels across than this show no tube.
const LEAST_SIDE: f32 = 16.0;

/// The first confident reading, or else the fullest doubted one.
pub fn read(picture: &RgbImage) -> Option<TubeReading> {
    let whole = Rect { x: 0.0, y: 0.0, width: picture.width() as f32, height: picture.height() as f32 };
    let mut doubted: Option<TubeReading> = None;
    for pixels in GLANCES {
        let zoom = (pixels / (whole.width * whole.height)).sqrt().min(1.5);
        if whole.width.min(whole.height) * zoom.min(1.0) < LEAST_SIDE {
            continue;
        }
        for family in survey::families(finder::find(picture, whole, zoom)).iter().take(2) {
            match read_family(picture, family) {
                Some(reading) if reading.confident => return Some(reading),
                Some(reading)
                    if doubted.as_ref().is_none_or(|best| sure_units(&reading) > sure_units(best)) =>
                {
                    doubted = Some(reading)
                }
                _ => {}
            }
        }
    }
    doubted
}

fn read_family(picture: &RgbImage, family: &[finder::Find]) -> Option<TubeReading> {
    let survey = survey::survey(picture, family)?;
    let stacks = stacks::stacks(&survey.strips)?;
    let balls = median(survey.strips.iter().map(|strip| strip.balls));
    let mut reading = contents::read(picture, &stacks, if balls > 0.5 { Rules::Ball } else { Rules::Water })?;
    reading.confident &= survey.sure;
    Some(reading)
}

fn sure_units(reading: &TubeReading) -> usize {
    reading.tubes.iter().flat_map(|tube| &tube.units).filter(|unit| !unit.doubtful).count()
}

/// The upper one of an even number, and zero of none.
fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    values.sort_unstable_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
