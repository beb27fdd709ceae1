//! Follows a game through a series of pictures: of a tab, a canvas, a shared window or a phone.
//!
//! A board is found by reading the whole picture. Tubes are then only sampled, which is quick and keeps
//! like colours apart, and each position that comes to rest is checked against a fresh reading.

mod tiles;
mod tubes;

use image::{RgbImage, imageops};
use serde::{Deserialize, Serialize};

use self::tiles::TileLock;
use self::tubes::TubeLock;
pub use super::board::Placed;
use super::board::{self, Reading};
use super::{Hints, Rect};
use crate::level::{Appearance, Draft, Error, Glimpse, Kind};

/// A picture this small shows whether anything has moved.
const THUMBNAIL_SIDE: u32 = 24;
/// A picture that never keeps still, or never changes, is read again after this many looks with no board.
const LOOKS_BETWEEN_READINGS: u32 = 5;

impl Placed {
    /// The part of the picture to read again: the board, with a margin.
    fn surroundings(&self) -> Rect {
        let margin =
            self.boxes.first().map_or(0.0, |own| own.width * if self.slots.is_empty() { 0.5 } else { 2.0 });
        Rect::enclosing(self.boxes.iter().copied()).grown(margin, margin)
    }

    /// The same with room for one more tube in a row, and one more row.
    fn room_to_grow(&self) -> Rect {
        let tube = self.boxes.first().copied().unwrap_or_default();
        self.surroundings().grown(1.5 * tube.width, tube.height)
    }
}

/// What comes with a picture.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct CameraRequest {
    /// The only part in which to look for a board.
    pub region: Option<Rect>,
    /// Boxes that the overlay covers.
    pub ignore: Option<Vec<Rect>>,
    /// Any point that moves with the board, for a page that scrolls.
    pub origin: Option<[f32; 2]>,
    /// The guide's `arrivals`. A rise means that it has believed the last glimpse.
    pub arrivals: Option<u32>,
    /// Pictures come about two a second, or fewer.
    pub is_seldom: Option<bool>,
    /// The board that the picture shows, where that is known already.
    #[cfg_attr(test, ts(as = "Option<Reading>"))]
    pub board: Option<Placed>,
    /// The player has vouched for `board`, so no fresh reading overrules it while it can be followed.
    pub is_vouched: Option<bool>,
    /// For any fresh reading.
    #[serde(flatten)]
    pub hints: Hints,
}

/// What one picture gave.
#[derive(Debug, Default)]
pub struct CameraReply {
    pub glimpse: Glimpse,
    /// A fresh reading. If it is confident, the board now lies where it says.
    pub board: Option<Reading>,
    /// The board that was given has other colours than the picture.
    pub is_contradicted: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Lock {
    Tubes(TubeLock),
    Tiles(TileLock),
}

impl Lock {
    fn tubes(&self) -> Option<&TubeLock> {
        match self {
            Self::Tubes(lock) => Some(lock),
            Self::Tiles(_) => None,
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Camera {
    lock: Option<Lock>,
    is_vouched: bool,
    size: (u32, u32),
    origin: [f32; 2],
    arrivals: u32,
    last: Glimpse,
    /// The position that a fresh reading last had its say on.
    checked: Option<Draft>,
    thumbnail: Option<Appearance>,
    read_thumbnail: Option<Appearance>,
    looks_since_reading: u32,
}

impl Camera {
    /// `check` has the last word on each fresh reading.
    ///
    /// # Errors
    ///
    /// Where the request's board has no place for some of its pieces.
    pub fn look(
        &mut self,
        picture: &RgbImage,
        request: &CameraRequest,
        check: fn(Reading, &Hints) -> Reading,
    ) -> Result<CameraReply, Error> {
        let mut reply = CameraReply::default();
        let is_same_picture = self.prepare(picture, request);
        if let Some(given) = &request.board {
            reply.is_contradicted = !self.lock_on(given.clone(), picture, request)?;
            self.is_vouched = request.is_vouched.unwrap_or_default();
        }
        let mut glimpse = match &mut self.lock {
            Some(Lock::Tubes(lock)) => lock.sample(picture, &self.last),
            Some(Lock::Tiles(lock)) => lock.reread(picture, request, &self.last, is_same_picture),
            None => Glimpse { is_still: is_same_picture, ..Glimpse::default() },
        };
        self.looks_since_reading = self.looks_since_reading.saturating_add(1);
        if request.board.is_none() {
            reply.board =
                self.read_again(picture, request, &glimpse).map(|fresh| check(fresh, &request.hints));
        }
        if let Some(fresh) = reply.board.as_ref().filter(|fresh| fresh.is_confident()) {
            self.lock_on(fresh.into(), picture, request)?;
            let is_still = glimpse.is_still || is_same_picture;
            let appearances =
                self.lock.as_ref().and_then(Lock::tubes).map_or(Vec::new(), |lock| lock.appearances(picture));
            glimpse = Glimpse { level: Some(fresh.level()), is_still, appearances, ..Glimpse::default() };
        }
        glimpse.is_seldom = request.is_seldom.unwrap_or_default();
        self.last = glimpse.clone();
        Ok(CameraReply { glimpse, ..reply })
    }

    /// Says whether the picture looks as the last did.
    fn prepare(&mut self, picture: &RgbImage, request: &CameraRequest) -> bool {
        if std::mem::replace(&mut self.size, picture.dimensions()) != self.size {
            (self.lock, self.read_thumbnail) = (None, None);
        }
        let (origin, arrivals) = (request.origin.unwrap_or_default(), request.arrivals.unwrap_or_default());
        let [x, y] = std::mem::replace(&mut self.origin, origin);
        let is_believed = std::mem::replace(&mut self.arrivals, arrivals) != arrivals;
        let placed = match &mut self.lock {
            Some(Lock::Tubes(lock)) => Some(lock.go_on(is_believed)),
            Some(Lock::Tiles(lock)) => Some(&mut lock.placed),
            None => None,
        };
        for own in placed
            .into_iter()
            .flat_map(|placed| placed.boxes.iter_mut().chain(placed.slots.iter_mut().flatten()))
        {
            (own.x, own.y) = (own.x + origin[0] - x, own.y + origin[1] - y);
        }
        let small = imageops::thumbnail(picture, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
        let thumbnail = Appearance::Brightness(imageops::grayscale(&small).into_raw());
        self.thumbnail.replace(thumbnail.clone()).is_some_and(|last| last.is_like(&thumbnail))
    }

    /// Says whether the picture bears the board out.
    fn lock_on(
        &mut self,
        placed: Placed,
        picture: &RgbImage,
        request: &CameraRequest,
    ) -> Result<bool, Error> {
        (self.checked, self.is_vouched) = (Some(placed.level.numbered()), false);
        let (lock, fits) = match placed.level {
            Draft::Tubes(_) => {
                TubeLock::new(placed, picture).map(|(lock, fits)| (Lock::Tubes(lock), fits))?
            }
            Draft::Tiles(_) => (Lock::Tiles(TileLock::new(placed, picture, request)), true),
        };
        self.lock = Some(lock);
        Ok(fits)
    }

    /// A fresh reading, where one is due and says something new.
    fn read_again(
        &mut self,
        picture: &RgbImage,
        request: &CameraRequest,
        glimpse: &Glimpse,
    ) -> Option<Reading> {
        let tubes = self.lock.as_ref().and_then(Lock::tubes);
        let is_new =
            !self.read_thumbnail.as_ref().zip(self.thumbnail.as_ref()).is_some_and(|(a, b)| a.is_like(b));
        if let Some(level) = &glimpse.level {
            // Reading a pour in mid-air takes longest of all, and the next move would wait for it.
            self.looks_since_reading = 0;
            let placed = tubes.filter(|_| glimpse.is_still && !self.is_vouched)?.placed();
            let sampled = level.numbered();
            let has_moved = self.checked.replace(sampled.clone()).is_none_or(|checked| checked != sampled);
            // A tube that is added changes the picture, and none of the tubes that are sampled. One that is
            // picked up changes both.
            let may_have_grown =
                is_new && Appearance::are_alike(&glimpse.appearances, &self.last.appearances);
            (has_moved || may_have_grown).then(|| self.read_thumbnail.clone_from(&self.thumbnail))?;
            let fresh = read(picture, request, Some(placed.room_to_grow()), Some(Kind::Tubes))?;
            // Our own marks are in the picture, so only a sure reading overrules: of the same pieces, or of more tubes.
            let read = fresh.level();
            let is_other = read.has_frame_of(level)
                && read.units() == level.units()
                && read.numbered().tubes() != sampled.tubes();
            return (fresh.is_confident() && (is_other || read.tubes().len() > level.tubes().len()))
                .then_some(fresh);
        }
        let is_urgent = self.read_thumbnail.is_none() && self.lock.is_none()
            || tubes.is_some_and(|lock| lock.is_uncovered);
        let is_at_rest = glimpse.is_still && glimpse.held.is_none();
        if !(is_new && (is_at_rest || is_urgent) || self.looks_since_reading > LOOKS_BETWEEN_READINGS) {
            return None;
        }
        (self.read_thumbnail, self.looks_since_reading) = (self.thumbnail.clone(), 0);
        let fresh = read_closely(picture, request)?;
        // A tube that is held up must not become the way that it looks at rest.
        let is_held = |lock: &TubeLock| {
            let (read, own) = (fresh.level().numbered(), lock.placed().level.numbered());
            glimpse.held.is_some() && (!fresh.is_confident() || read.tubes() == own.tubes())
        };
        (!tubes.is_some_and(is_held)).then_some(fresh)
    }
}

fn read(
    picture: &RgbImage,
    request: &CameraRequest,
    region: Option<Rect>,
    kind: Option<Kind>,
) -> Option<Reading> {
    board::detect_in(
        picture.clone(),
        kind,
        region,
        request.ignore.as_deref().unwrap_or_default(),
        &request.hints,
    )
    .ok()
}

/// A small board in a large picture reads better on its own.
fn read_closely(picture: &RgbImage, request: &CameraRequest) -> Option<Reading> {
    let board = read(picture, request, request.region, None)?;
    if board.is_confident() || request.region.is_some() {
        return Some(board);
    }
    let whole = Placed::from(&board);
    let is_no_smaller =
        |close: &Reading| close.is_confident() && Placed::from(close).boxes.len() >= whole.boxes.len();
    // A crop could leave out the very thing that the doubt is about.
    let is_in_crop = board
        .reasons()
        .iter()
        .all(|reason| !reason.tubes.is_empty() || whole.surroundings().holds(reason.place));
    let close = is_in_crop.then(|| read(picture, request, Some(whole.surroundings()), None)).flatten();
    close.filter(is_no_smaller).or(Some(board))
}
