//! Reads tubes from a picture.
//!
//! One small network finds the tubes (`finder`) and another reads along each (`strips`). The puzzle
//! then corrects them: tubes stand in rows (`locate`), units are equally high (`stacks`), and
//! colours fill whole tubes (`grouping`, `counts`). Last, `omissions` and `two_boards` ask whether
//! what was read is the whole of one board.

mod appearance;
mod clustering;
pub mod color;
mod column;
mod contents;
mod counts;
mod feet;
mod finder;
mod grouping;
mod hidden;
mod icons;
mod likeness;
mod locate;
mod located;
mod mistakes;
mod models;
mod obstacles;
mod omissions;
mod outline;
mod reading;
mod rows;
mod settle;
mod shading;
mod sign;
mod stacks;
mod strips;
mod two_boards;

use image::RgbImage;

pub use self::reading::{ReadObstacle, ReadTube, ReadUnit, TubeReading};
pub use self::settle::settle;
use super::{Doubt, Rect};

/// How many pixels the finder takes of the whole picture: enough for most boards, then for a small
/// board on a large screen, then for a few tubes that fill the picture.
const GLANCES: [f32; 3] = [150_000.0, 700_000.0, 25_000.0];
/// Enlarging a picture more than this shows nothing new.
const MOST_ZOOM: f32 = 1.5;
/// Fewer pixels across than this show no tube.
const LEAST_SIDE: f32 = 16.0;
/// The board, and one rival such as an advert's.
const MOST_FAMILIES: usize = 2;
/// So many tubes whose counts fit are no accident, and other scales need not be tried.
const TUBES_OF_A_FOUND_BOARD: usize = 5;

/// The first confident reading, or else the best doubted one.
pub fn read(picture: &RgbImage) -> Option<TubeReading> {
    let whole = Rect::of(picture);
    let mut best: Option<Attempt> = None;
    for pixels in GLANCES {
        let zoom = (pixels / whole.area()).sqrt().min(MOST_ZOOM);
        if whole.width.min(whole.height) * zoom.min(1.0) < LEAST_SIDE {
            continue;
        }
        for family in locate::families(finder::find(picture, whole, zoom)).iter().take(MOST_FAMILIES) {
            let Some(mut attempt) = attempt(picture, family) else { continue };
            if let Some(earlier) = &best {
                attempt.heed(earlier);
            }
            if attempt.reading.is_confident() {
                return Some(attempt.reading);
            }
            if best.as_ref().is_none_or(|best| attempt.merit() > best.merit()) {
                best = Some(attempt);
            }
        }
        if best
            .as_ref()
            .is_some_and(|best| best.counts_fit && best.reading.tubes.len() >= TUBES_OF_A_FOUND_BOARD)
        {
            break;
        }
    }
    best.map(|best| best.reading)
}

struct Attempt {
    reading: TubeReading,
    counts_fit: bool,
}

impl Attempt {
    /// Sure units count, tubes count double, and counts that fit treble it all.
    fn merit(&self) -> usize {
        let sure_units = self.reading.units().filter(|unit| !unit.doubtful).count();
        (sure_units + 2 * self.reading.tubes.len()) * if self.counts_fit { 3 } else { 1 }
    }

    /// A later try may be sure only because it overlooks what an earlier one doubted.
    fn heed(&mut self, earlier: &Self) {
        let (bounds, earlier_bounds) = (self.reading.bounds(), earlier.reading.bounds());
        if !bounds.overlaps(earlier_bounds) {
            if earlier_bounds.area() > bounds.area() {
                self.reading.doubted_places.push((Doubt::TwoBoards, earlier_bounds));
            }
            return;
        }
        let is_overlooked = |tube: &&ReadTube| {
            (earlier.counts_fit || !tube.units.is_empty())
                && !self.reading.tubes.iter().any(|own| rows::collide(own.frame, tube.frame))
        };
        let overlooked =
            earlier.reading.tubes.iter().find(is_overlooked).map(|tube| (Doubt::MaybeTube, tube.frame));
        let reasons =
            earlier.reading.reasons().into_iter().filter(|reason| reason.code.is_about_the_picture());
        self.reading
            .doubted_places
            .extend(reasons.map(|reason| (reason.code, reason.place)).chain(overlooked));
    }
}

fn attempt(picture: &RgbImage, family: &[finder::Find]) -> Option<Attempt> {
    let located = locate::locate(picture, family)?;
    let rules = located.rules();
    let mut attempt = contents::read(picture, stacks::stacks(&located.strips, rules)?, rules)?;
    located.add_doubts(&mut attempt.reading);
    if !likeness::is_a_board(&attempt, &located) {
        return None;
    }
    omissions::add_doubts(picture, &located, &mut attempt.reading);
    two_boards::add_doubts(&mut attempt.reading);
    Some(attempt)
}
