//! Whether the picture shows the whole board, and only one. The counts cannot tell: they still fit without an
//! empty tube, without a tube of hidden units, and often without one layer of a row.

use image::RgbImage;

use super::color::Lab;
use super::counts::Counts;
use super::locate::{Located, score_at};
use super::reading::{ReadTube, Rival, TubeReading};
use super::{rows, slots, strips};
use crate::sight::measure::{mean, median};
use crate::sight::net::resample;
use crate::sight::{Doubt, Question, Rect};

/// Slots that end within this many widths of the picture's edge may go on past it.
const TOUCHING: f32 = 0.03;
/// Above these odds, something hides a tube, a vacant place, and a tube of an odd size.
const OBSCURED: f32 = 0.0;
const OBSCURED_IF_VACANT: f32 = -1.5;
const OBSCURED_IF_SHORT: f32 = -1.7;
/// Titles and toolbars stand where a next row would, so there it takes more.
const OBSCURED_IN_A_NEXT_ROW: f32 = 0.5;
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
/// A wall has ended this many widths past its tube.
const PAST_THE_END: f32 = 0.3;
const WALL_GRID: usize = 12;
/// An upright edge with this share of the faintest wall's contrast is a wall.
const WALL_CONTRAST: f32 = 0.5;
/// A crop seldom leaves a board centred, so there it takes more.
const WALL_CONTRAST_IF_CENTERED: f32 = 0.8;
/// Any less, in shares of black to white, is noise.
const LEAST_CONTRAST: f32 = 0.012;
/// A short tube hangs if its foot is this many units above its neighbour's and its mouth is not below.
const HANGING: f32 = 0.5;
/// A board has this many tubes at least.
const FEWEST_TUBES: usize = 3;
/// A parting between two boards is wide at this many steps between tubes across, or this many tube heights down.
const WIDE_ACROSS: f32 = 0.9;
const WIDE_DOWN: f32 = 1.0;

/// Each is as likely as not: these signs are too rare in training for their odds to be known.
pub fn rivals(picture: &RgbImage, located: &Located, reading: &TubeReading, is_turned: bool) -> Vec<Rival> {
    let (whole, mut places) = (Rect::of(picture), Vec::new());
    for tube in &reading.tubes {
        let units = Rect::enclosing(tube.slots.iter().copied());
        let obscured = located
            .strips
            .iter()
            .find(|strip| strip.frame == tube.frame)
            .map_or(f32::MIN, |own| own.obscured);
        let floor = whole.height + if is_turned { tube.frame.width } else { 0.0 };
        let room = Rect { height: floor, ..whole };
        if !room.holds(units.grown(-units.width / 4.0, TOUCHING * tube.frame.width)) {
            places.push((Doubt::CutOff, tube.frame));
        } else if obscured > if tube.slots.len() < reading.capacity() { OBSCURED_IF_SHORT } else { OBSCURED }
        {
            places.push((Doubt::Covered, tube.frame));
        }
    }
    places.extend(shortened_tubes(reading).into_iter().map(|frame| (Doubt::Capacity, frame)));
    let surroundings = Surroundings::new(picture, located, reading);
    let is_a_second_board = located.strays.len() >= FEWEST_TUBES;
    let others = [
        (Doubt::CutOff, surroundings.cut_off()),
        (Doubt::Covered, surroundings.covered()),
        (Doubt::Gap, surroundings.gap()),
        (Doubt::TwoBoards, second_board(reading)),
        (Doubt::TwoBoards, is_a_second_board.then(|| Rect::enclosing(located.strays.clone()))),
        (Doubt::MaybeTube, located.strays.first().copied().filter(|_| !is_a_second_board)),
    ];
    places.extend(
        others.into_iter().filter_map(|(doubt, place)| Some((doubt, place?.within(whole).or(place)?))),
    );
    let rival = |(doubt, place): (Doubt, Rect)| {
        let question = match doubt {
            Doubt::Gap | Doubt::MaybeTube => Question::of_tube(place, false),
            _ => Question::of_whole(place),
        };
        Rival::new(0.0, doubt, question)
    };
    places.into_iter().map(rival).collect()
}

/// Two screenshots side by side, or one over the other, pass for one board with each colour twice.
fn second_board(reading: &TubeReading) -> Option<Rect> {
    let frames: Vec<Rect> = reading.tubes.iter().map(|tube| tube.frame).collect();
    let tallest = frames.iter().map(|frame| frame.height).fold(0.0, f32::max);
    let wide = [WIDE_ACROSS * rows::usual_step(&frames), WIDE_DOWN * tallest];
    let is_a_board = |tubes: &[&ReadTube]| {
        tubes.len() >= FEWEST_TUBES
            && tubes.iter().any(|tube| tube.is_mixed())
            && Counts::of(tubes.iter().copied(), reading.palette.len()).win().is_some()
    };
    let colors = |tubes: &[&ReadTube]| {
        tubes.iter().flat_map(|tube| &tube.units).map(|unit| unit.color).collect::<Vec<_>>()
    };
    let beyond = |(axis, start): (usize, f32)| {
        let (second, first): (Vec<&ReadTube>, Vec<&ReadTube>) =
            reading.tubes.iter().partition(|tube| <[f32; 4]>::from(tube.frame)[axis] >= start);
        let [near, far] = [&first, &second].map(|tubes| Rect::enclosing(tubes.iter().map(|tube| tube.frame)));
        let parting = -[near.shared_width(far), near.shared_height(far)][axis];
        // Hidden units let almost any half fit, and so do finished tubes. Colours that fit twice over are rare.
        let is_doubled =
            !reading.has_hidden() && colors(&first).iter().all(|color| colors(&second).contains(color));
        let is_telling = parting > wide[axis] || is_doubled || colors(&first) == colors(&second);
        (parting > 0.0 && is_telling && is_a_board(&first) && is_a_board(&second)).then_some(far)
    };
    frames.iter().flat_map(|frame| [(0, frame.x), (1, frame.y)]).find_map(beyond)
}

/// Something over one end of neighbouring tubes leaves them all short. Games mix their sizes, and
/// stand short tubes on the same floor.
fn shortened_tubes(reading: &TubeReading) -> Vec<Rect> {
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
    (0..tubes.len()).filter(|&at| is_suspect(at)).map(|at| tubes[at].frame).collect()
}

/// The places around a board where one more tube could stand.
struct Surroundings<'a> {
    picture: &'a RgbImage,
    located: &'a Located,
    frames: Vec<Rect>,
    bounds: Rect,
    step: f32,
    vacancies: Vec<Rect>,
    is_cramped: bool,
    has_hidden: bool,
    ends_empty: bool,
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
            ends_empty: reading.tubes.last().is_some_and(|tube| tube.units.is_empty()),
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
            let contrast = self.contrast(side(place), place);
            // The edge of a tray or a window goes on past both ends of a tube.
            let beyond = |y: f32| {
                self.contrast(side(place), Rect::around(place.center_x(), y, place.width, place.width / 3.0))
            };
            let goes_on = [place.y - PAST_THE_END * place.width, place.bottom() + PAST_THE_END * place.width]
                .map(beyond);
            // A missing tube that leaves the counts right is empty or hidden, and empty ones come last.
            (place.x > 0.0 || self.has_hidden || !self.ends_empty)
                && (0.0..whole.width).contains(&side(place))
                && contrast > (share * faintest(side)).max(LEAST_CONTRAST)
                && goes_on[0].min(goes_on[1]) < WALL_CONTRAST_IF_CENTERED * contrast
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
                obscured > OBSCURED_IF_VACANT || self.is_blanked(place)
            } else {
                obscured > OBSCURED_IF_VACANT
                    && (self.is_cramped || self.has_hidden || is_after && self.is_blanked(place))
            }
        };
        (0..count).find(is_hidden).map(|at| places[at])
    }

    /// A second opinion, for a plain panel: it hides the ground beside a place too, and a locked tube does not.
    fn is_blanked(&self, place: Rect) -> bool {
        let gap = (self.step - place.width).max(1.0);
        let ground = |x: f32| {
            Lab::from(slots::paint(self.picture, Rect::around(x, place.center_y(), gap / 4.0, place.height)))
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
