//! Reads tubes from a picture.
//!
//! Three small networks give odds and decide nothing: `finder` and `strips` of where the tubes and
//! their slots are, and `slots` of which slots look alike. The `decoder` weighs that `evidence` with
//! what games deal and what the player has said, and finds the likeliest board and its rivals. A board
//! is sure when no rival comes near it; otherwise each near rival is a question.

mod attempt;
pub mod color;
mod counts;
mod decoder;
mod evidence;
mod finder;
mod grid;
mod locate;
mod look;
mod marks;
mod missing;
mod models;
mod outline;
mod reading;
mod remember;
mod rows;
mod settle;
mod sideways;
mod slots;
mod strips;

use image::RgbImage;

use self::attempt::Attempt;
pub use self::attempt::Known;
pub use self::decoder::Content;
pub use self::look::Look;
use self::reading::Rival;
pub use self::reading::{ReadObstacle, ReadTube, ReadUnit, TubeReading, is_cramped};
pub use self::remember::{CheckedTube, remember};
pub use self::settle::settle;
use self::sideways::Fold;
use super::measure::median;
use super::{Doubt, Fact, Question, Rect};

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
const FEWEST_SIDEWAYS: usize = 4;

/// The best reading of a picture so far.
pub struct Best(Option<Attempt>);

impl Best {
    pub fn upright(picture: &RgbImage, known: Known) -> Self {
        Self(read_upright(picture, &GLANCES, known))
    }

    /// Where upright tubes make no board, tries rows on their sides.
    pub fn or_sideways(mut self, picture: &RgbImage, known: Known) -> Self {
        for fold in if self.counts_fit() { Vec::new() } else { Fold::candidates(picture) } {
            let Some((turned, is_rooted)) = read_turned(picture, fold, known) else { continue };
            // Of equals the last is kept.
            self.0 = [turned].into_iter().chain(self.0).max_by_key(merit);
            // Rows that grow from the picture's edges lie in no other way, whatever the counts.
            if is_rooted || self.counts_fit() {
                break;
            }
        }
        self
    }

    fn counts_fit(&self) -> bool {
        self.0.as_ref().is_some_and(|best| best.counts_fit)
    }

    pub fn is_confident(&self) -> bool {
        self.0.as_ref().is_some_and(|best| best.reading.is_confident())
    }

    pub fn into_reading(self) -> Option<TubeReading> {
        self.0.map(|best| best.reading)
    }
}

/// Also says whether the rows grow from the picture's edges.
fn read_turned(picture: &RgbImage, fold: Fold, known: Known) -> Option<(Attempt, bool)> {
    let facts: Vec<Fact> =
        known.facts.iter().map(|fact| fact.moved(|place| fold.to_upright(place))).collect();
    // The first glance has shown the rows. Grids and tables lie too, and each further one would delay them.
    let mut attempt =
        read_upright(&fold.turn(picture), &GLANCES[..1], Known { facts: &facts, is_turned: true, ..known })?;
    let reading = &mut attempt.reading;
    reading.move_by(|place| fold.to_picture(place));
    reading.tubes = rows::split(std::mem::take(&mut reading.tubes), |tube| tube.frame).concat();
    let is_part_filled = |tube: &ReadTube| (1..tube.slots.len()).contains(&tube.units.len());
    let is_rooted = fold.roots(reading, picture);
    // The lines of a menu and the bars of a chart lie on their sides too.
    if reading.tubes.len() < FEWEST_SIDEWAYS || attempt.is_faint && !is_rooted {
        return None;
    }
    // Full and empty rows do not show which end is closed.
    if !is_rooted && !reading.tubes.iter().any(is_part_filled) {
        reading.weigh(vec![Rival::unasked(0.0, Doubt::Unclear, reading.bounds())], known.facts);
    }
    Some((attempt, is_rooted))
}

/// The first confident reading, or else the best doubted one.
fn read_upright(picture: &RgbImage, glances: &[f32], known: Known) -> Option<Attempt> {
    let whole = Rect::of(picture);
    let mut best: Option<Attempt> = None;
    for pixels in glances {
        let zoom = (pixels / whole.area()).sqrt().min(MOST_ZOOM);
        if whole.width.min(whole.height) * zoom.min(1.0) < LEAST_SIDE {
            continue;
        }
        for family in locate::families(finder::find(picture, whole, zoom)).iter().take(MOST_FAMILIES) {
            let Some(mut attempt) = try_family(picture, family, known) else { continue };
            if let Some(earlier) = &best {
                heed(&mut attempt, earlier, known);
            }
            if attempt.reading.is_confident() {
                return Some(attempt);
            }
            if best.as_ref().is_none_or(|best| merit(&attempt) > merit(best)) {
                best = Some(attempt);
            }
        }
        if best.as_ref().is_some_and(|best| {
            best.counts_fit && !best.is_contradicted && best.reading.tubes.len() >= TUBES_OF_A_FOUND_BOARD
        }) {
            break;
        }
    }
    best
}

fn try_family(picture: &RgbImage, family: &[finder::Find], known: Known) -> Option<Attempt> {
    let locate = |lean: f32| locate::locate(picture, family, &known.tubes(), lean);
    let mut located = locate(0.0)?;
    known.correct(&mut located.strips);
    let remembered = known.recognise(picture, &located.strips);
    if let Some(look) = remembered.map(|at| &known.looks[at]) {
        located = (look.lean != 0.0).then(|| locate(look.lean)).flatten().unwrap_or(located);
        located.strips.iter_mut().for_each(|strip| strip.shut += look.cover_lean);
        known.correct(&mut located.strips);
    }
    attempt::attempt(picture, &located, known, remembered)
}

/// The player's word comes first. Then sure units count, tubes count double, counts that fit treble it
/// all, and a large board is likelier the game than a small one.
fn merit(Attempt { reading, counts_fit, is_contradicted, .. }: &Attempt) -> (bool, usize) {
    let sure_units = reading.units().filter(|unit| !unit.doubtful).count();
    let size = median(reading.tubes.iter().map(|tube| tube.frame.width.min(tube.frame.height))) as usize;
    (!is_contradicted, size * (sure_units + 2 * reading.tubes.len()) * if *counts_fit { 3 } else { 1 })
}

/// A later try may be sure only because it overlooks what an earlier one saw.
fn heed(Attempt { reading, .. }: &mut Attempt, earlier: &Attempt, known: Known) {
    let (bounds, earlier_bounds) = (reading.bounds(), earlier.reading.bounds());
    let of_whole = |doubt: Doubt, place: Rect| Rival::new(0.0, doubt, Question::of_whole(place));
    let mut rivals = Vec::new();
    if bounds.overlaps(earlier_bounds) {
        let is_overlooked = |tube: &&ReadTube| {
            (earlier.counts_fit || !tube.units.is_empty())
                && !reading.tubes.iter().any(|own| rows::collide(own.frame, tube.frame))
        };
        let overlooked = earlier.reading.tubes.iter().filter(is_overlooked);
        rivals.extend(
            overlooked.map(|tube| Rival::new(0.0, Doubt::MaybeTube, Question::of_tube(tube.frame, false))),
        );
        let reasons =
            earlier.reading.reasons().into_iter().filter(|reason| reason.code.is_about_the_picture());
        rivals.extend(reasons.map(|reason| of_whole(reason.code, reason.place)));
    } else if earlier_bounds.area() > bounds.area() {
        rivals.push(of_whole(Doubt::TwoBoards, earlier_bounds));
    }
    reading.weigh(rivals, known.facts);
}
