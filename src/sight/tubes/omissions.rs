//! Whether the picture shows the whole board. The counts cannot tell: they still fit without an
//! empty tube, without a tube of hidden units, and often without one layer of a row.

use image::RgbImage;

use super::appearance::UnitPaint;
use super::color::Lab;
use super::located::{Located, score_at};
use super::reading::{ReadTube, TubeReading};
use super::{rows, strips};
use crate::sight::measure::{mean, median};
use crate::sight::net::resample;
use crate::sight::{Doubt, Rect};

/// Slots that end within this many widths of the picture's edge may go on past it.
const TOUCHING: f32 = 0.03;
/// Above this chance, something hides a vacant place.
const OBSCURED: f32 = 0.5;
/// Titles and toolbars stand where a next row would, so there it takes more.
const OBSCURED_IN_A_NEXT_ROW: f32 = 0.85;
/// A place this far in colour from the ground between the tubes has something over it.
const OTHER_GROUND: f32 = 25.0;
/// It takes less on a board that seems to lack a tube.
const OTHER_GROUND_IF_CRAMPED: f32 = 7.0;
/// So many tubes go with the vacant places through the network, which judges strips by each other.
const COMPANIONS: usize = 4;
/// Between two rows, in widths, on a board that shows only one.
const USUAL_ROW_GAP: f32 = 1.0;
/// A row is off centre by more than this share of a step. One missing tube makes it a half.
const OFF_CENTER: f32 = 0.3;
/// A row that starts within this share of a step of the others starts with them. A centred row with
/// wider steps can start as little as a quarter off.
const FLUSH: f32 = 0.15;
/// A board whose margins differ by less than this share of a step is centred in the picture.
const CENTERED: f32 = 0.1;
/// Above this score the finder saw a tube in a place, so a rejected one there is a locked one.
const FOUND: f32 = 0.5;
/// A wall is looked for up to this many widths to each side of where it would be, on a grid of this size.
const WALL_REACH: f32 = 0.25;
const WALL_GRID: usize = 12;
/// An upright edge with this share of the faintest wall's contrast is a wall.
const WALL_CONTRAST: f32 = 0.5;
/// A crop seldom leaves a board centred, so there it takes more.
const WALL_CONTRAST_IF_CENTERED: f32 = 0.8;
/// Any less, in shares of black to white, is noise.
const LEAST_CONTRAST: f32 = 0.012;
/// A short tube hangs if its foot is this many units above its neighbour's and its mouth is not below.
const HANGING: f32 = 0.5;

pub fn add_doubts(picture: &RgbImage, located: &Located, reading: &mut TubeReading) {
    let whole = Rect::of(picture);
    for tube in &mut reading.tubes {
        let units = Rect::enclosing(tube.slots.iter().copied());
        let reach = units.grown(-units.width / 4.0, TOUCHING * tube.frame.width);
        if !whole.holds(reach) {
            tube.doubts.retain(|&doubt| doubt != Doubt::Covered);
            tube.doubts.push(Doubt::CutOff);
        }
    }
    doubt_short_tubes(reading);
    let surroundings = Surroundings::new(picture, located, reading);
    let places = [
        (Doubt::CutOff, surroundings.cut_off()),
        (Doubt::Covered, surroundings.covered()),
        (Doubt::Gap, surroundings.gap()),
    ];
    for (doubt, place) in places {
        reading.doubted_places.extend(place.map(|place| (doubt, place.within(whole).unwrap_or(place))));
    }
}

/// Something over one end of neighbouring tubes leaves them all short. Games mix their sizes, and
/// stand short tubes on the same floor.
fn doubt_short_tubes(reading: &mut TubeReading) {
    let capacity = reading.capacity();
    let is_short = |tube: &ReadTube| tube.slots.len() < capacity;
    let hangs_beside = |tube: &ReadTube, other: &ReadTube| {
        let slack = HANGING * tube.slots[0].height;
        rows::are_side_by_side(tube.frame, other.frame)
            && other.frame.bottom() - tube.frame.bottom() > slack
            && (tube.frame.y - other.frame.y).abs() < slack
    };
    let tubes = &reading.tubes;
    let in_use: Vec<usize> =
        (0..tubes.len()).filter(|&at| is_short(&tubes[at]) && !tubes[at].units.is_empty()).collect();
    let is_one_run = in_use.len() > 1
        && in_use.windows(2).all(|pair| {
            let [left, right] = [&tubes[pair[0]], &tubes[pair[1]]];
            tubes[pair[0]..pair[1]].iter().all(is_short) && left.slots.len() == right.slots.len()
        });
    let is_suspect = |at: usize| {
        (is_one_run && in_use.contains(&at))
            || (is_short(&tubes[at]) && tubes.iter().any(|other| hangs_beside(&tubes[at], other)))
    };
    for at in (0..tubes.len()).filter(|&at| is_suspect(at)).collect::<Vec<_>>() {
        reading.tubes[at].doubts.push(Doubt::Capacity);
    }
}

/// The places around a board where one more tube could stand.
struct Surroundings<'a> {
    picture: &'a RgbImage,
    located: &'a Located<'a>,
    frames: Vec<Rect>,
    bounds: Rect,
    step: f32,
    vacancies: Vec<Rect>,
    is_cramped: bool,
    has_hidden: bool,
}

impl<'a> Surroundings<'a> {
    fn new(picture: &'a RgbImage, located: &'a Located, reading: &TubeReading) -> Self {
        let frames: Vec<Rect> = reading.tubes.iter().map(|tube| tube.frame).collect();
        Self {
            picture,
            located,
            bounds: reading.bounds(),
            step: rows::usual_step(&frames),
            vacancies: rows::vacancies(&frames),
            frames,
            is_cramped: reading.is_cramped(),
            has_hidden: reading.has_hidden(),
        }
    }

    /// Part of a tube at the picture's side, or a board with little room that is pressed against the
    /// side where its empty tubes would be.
    fn cut_off(&self) -> Option<Rect> {
        let is_centered = self.lean().abs() < CENTERED * self.step;
        let share = if is_centered { WALL_CONTRAST_IF_CENTERED } else { WALL_CONTRAST };
        let whole = Rect::of(self.picture);
        let faintest = |side: fn(Rect) -> f32| {
            self.frames.iter().map(|&frame| self.contrast(side(frame), frame)).fold(f32::MAX, f32::min)
        };
        let shows_a_wall = |&place: &Rect| {
            let side: fn(Rect) -> f32 = if place.x < 0.0 { Rect::right } else { |frame| frame.x };
            (0.0..whole.width).contains(&side(place))
                && self.contrast(side(place), place) > (share * faintest(side)).max(LEAST_CONTRAST)
        };
        let mut outside =
            self.vacancies.iter().copied().filter(|place| place.x < 0.0 || place.right() > whole.width);
        let is_pressed = self.is_cramped && self.lean() > self.step / 2.0;
        let walls: Vec<Rect> = outside.clone().filter(shows_a_wall).collect();
        let is_a_tray =
            is_centered && walls.iter().any(|wall| wall.x < 0.0) && walls.iter().any(|wall| wall.x > 0.0);
        walls
            .first()
            .copied()
            .filter(|_| !is_a_tray)
            .or_else(|| outside.rfind(|place| is_pressed && place.x > 0.0))
    }

    /// How much wider the picture's margin is on the left of the board than on the right.
    fn lean(&self) -> f32 {
        self.bounds.x - (self.picture.width() as f32 - self.bounds.right())
    }

    /// The strongest upright edge near `x`, down the middle of the frame.
    fn contrast(&self, x: f32, frame: Rect) -> f32 {
        let reach = (WALL_REACH * frame.width).min((self.step - frame.width) / 2.0).max(1.0);
        let place = Rect::around(x, frame.center_y(), 2.0 * reach, frame.height / 2.0);
        let grid = resample(self.picture, place, WALL_GRID, WALL_GRID);
        let change = |x: usize, y: usize| {
            mean(grid.at(x, y).iter().zip(grid.at(x + 2, y)).map(|(a, b)| (a - b).abs()))
        };
        (0..WALL_GRID - 2).map(|x| median((0..WALL_GRID).map(|y| change(x, y)))).fold(0.0, f32::max)
    }

    /// A place under a dialog or an advert. Beyond the board's own extent, where a game has panels of
    /// its own, it takes more unless the counts call for another tube.
    fn covered(&self) -> Option<Rect> {
        let is_off_center = self.lean().abs() > CENTERED * self.step;
        let beside = self.vacancies.iter().copied().filter(|&place| is_off_center || self.is_within(place));
        let places = beside.chain(self.next_rows());
        let whole = Rect::of(self.picture);
        let is_free = |core: Rect| whole.holds(core) && !self.frames.iter().any(|frame| frame.overlaps(core));
        let mut places: Vec<Rect> = places.filter(|place| is_free(place.scaled(0.5, 0.5))).collect();
        let count = Some(places.len()).filter(|&count| count > 0)?;
        places.extend(self.frames.iter().take(COMPANIONS));
        let strips = strips::read(self.picture, &places, self.located.gauge(), false);
        let is_hidden = |&at: &usize| {
            let (place, obscured) = (places[at], strips[at].obscured);
            let is_after = place.x > self.bounds.x;
            if !self.vacancies.contains(&place) {
                obscured > OBSCURED_IN_A_NEXT_ROW
            } else if self.is_within(place) || self.is_cramped && is_after {
                obscured > OBSCURED || self.is_blanked(place)
            } else {
                obscured > OBSCURED
                    && (self.is_cramped || self.has_hidden || is_after && self.is_blanked(place))
            }
        };
        (0..count).find(is_hidden).map(|at| places[at])
    }

    /// A second opinion, for a plain panel: it hides the ground beside a place too, and a locked tube does not.
    fn is_blanked(&self, place: Rect) -> bool {
        let gap = (self.step - place.width).max(1.0);
        let ground = |x: f32| {
            Lab::from(UnitPaint::paint_of(
                self.picture,
                Rect::around(x, place.center_y(), gap / 4.0, place.height),
            ))
        };
        let flanks = |frame: Rect| [frame.x - gap / 4.0, frame.right() + gap / 4.0].map(ground);
        let row = || self.frames.iter().filter(|&&frame| rows::are_side_by_side(place, frame));
        let least = if self.is_cramped { OTHER_GROUND_IF_CRAMPED } else { OTHER_GROUND };
        let is_foreign = |own: Lab| {
            median(row().flat_map(|&frame| flanks(frame)).map(|usual| usual.distance(own))) > least
        };
        is_foreign(ground(place.center_x())) && flanks(place).into_iter().all(is_foreign)
    }

    /// Where a row above or below would have a tube: at its start, and in its middle. Empty tubes
    /// come last, and only hidden units let the counts fit without a first row.
    fn next_rows(&self) -> Vec<Rect> {
        let rows: Vec<Rect> =
            rows::split(self.frames.clone(), |&frame| frame).into_iter().map(Rect::enclosing).collect();
        let strips::Gauge { width, tallest: height } = self.located.gauge();
        let gap = rows.get(1).map_or(USUAL_ROW_GAP * width, |second| (second.y - rows[0].bottom()).max(0.0));
        let below = self.is_cramped.then_some(self.bounds.bottom() + gap);
        let levels = below.into_iter().chain(self.has_hidden.then_some(self.bounds.y - gap - height));
        let starts = [self.bounds.x, self.bounds.center_x() - width / 2.0];
        levels.flat_map(|y| starts.map(|x| Rect { x, y, width, height })).collect()
    }

    fn is_within(&self, place: Rect) -> bool {
        (self.bounds.x..self.bounds.right()).contains(&place.center_x())
    }

    /// A place with nothing to be seen, which the layout has no reason to leave free.
    fn gap(&self) -> Option<Rect> {
        let slack = OFF_CENTER * self.step;
        let is_missed = |&place: &Rect| {
            let row: Vec<Rect> =
                self.frames.iter().copied().filter(|&frame| rows::are_level(place, frame)).collect();
            let span = Rect::enclosing(row.iter().copied());
            let has_tube_at = |x: f32| row.iter().any(|frame| (frame.center_x() - x).abs() < slack);
            if has_tube_at(place.center_x() - self.step) && has_tube_at(place.center_x() + self.step) {
                let is_staggered = self
                    .frames
                    .iter()
                    .any(|&frame| rows::are_side_by_side(place, frame) && !row.contains(&frame));
                return !is_staggered
                    && (self.is_cramped || has_tube_at(2.0 * span.center_x() - place.center_x()));
            }
            // One more tube at its end would put a board that seems to lack one in the picture's middle.
            if self.is_cramped && place.x > self.bounds.right() && (self.lean() + self.step).abs() < slack {
                return true;
            }
            let is_centered = |span: Rect| (span.center_x() - self.bounds.center_x()).abs() < slack;
            // Rows are centred, or else filled from the left with only the last one short.
            let is_last = self.frames.iter().all(|frame| frame.y < span.bottom());
            let is_flush = (span.x - self.bounds.x).abs() < FLUSH * self.step;
            let is_in_line = is_centered(span) || (is_last && is_flush);
            (self.is_cramped || self.has_hidden) && !is_in_line && is_centered(Rect::enclosing([span, place]))
        };
        self.vacancies
            .iter()
            .copied()
            .filter(|&place| score_at(&self.located.finds, place) < FOUND)
            .find(is_missed)
    }
}
