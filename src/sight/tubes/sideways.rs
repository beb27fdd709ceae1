//! Rows that lie on their sides, such as branches that grow from the left and the right edge. The
//! picture is turned so that every closed end is at the bottom, and read like any other.

use image::{RgbImage, imageops};

use super::finder::{self, BEST_WIDTH};
use super::locate::SURE_FIND;
use super::reading::TubeReading;
use crate::sight::Rect;

/// The picture is shrunk to this many pixels to see whether anything lies in it.
const GLANCE: f32 = 150_000.0;
const FEWEST_ROWS: usize = 3;
/// A row that lies is at least this many times as long as it is thick.
const LEAST_LENGTH: f32 = 2.0;
/// A row grows from the picture's edge if it starts within this many thicknesses of it.
const AT_THE_EDGE: f32 = 1.5;

/// Rows to the left of this `x` are closed on the left, and the others on the right.
#[derive(Clone, Copy)]
pub struct Fold(u32);

impl Fold {
    /// The ways in which the picture's rows may lie, the likeliest first. Most pictures have none.
    pub fn candidates(picture: &RgbImage) -> Vec<Self> {
        let (whole, width) = (Rect::of(picture), picture.width());
        let zoom = (GLANCE / whole.area()).sqrt().min(1.0);
        if whole.width.min(whole.height) * zoom < FEWEST_ROWS as f32 * BEST_WIDTH {
            return Vec::new();
        }
        let small = Self(0).turn(&imageops::thumbnail(
            picture,
            (whole.width * zoom) as u32,
            (whole.height * zoom) as u32,
        ));
        let finds = finder::find(&small, Rect::of(&small), 1.0)
            .into_iter()
            .filter(|find| find.score > SURE_FIND / 1.5);
        let rows: Vec<Rect> =
            finds.map(|find| find.frame).filter(|row| row.height > LEAST_LENGTH * row.width).collect();
        if rows.len() < FEWEST_ROWS {
            return Vec::new();
        }
        let middle = small.height() as f32 / 2.0;
        let (left, right): (Vec<Rect>, Vec<Rect>) = rows.iter().partition(|row| row.center_y() < middle);
        let mut folds = if left.len() >= right.len() { vec![width, 0] } else { vec![0, width] };
        let astride = rows.iter().filter(|row| (middle - row.y).min(row.bottom() - middle) > row.width);
        if 2 * astride.count() < rows.len() {
            folds.insert(0, width / 2);
        }
        folds.into_iter().map(Self).collect()
    }

    /// For rows whose slots are known, from the closed end. `None` where they stand upright.
    pub fn of_rows(picture: &RgbImage, rows: impl Iterator<Item = [Rect; 2]> + Clone) -> Option<Self> {
        let any = |way: f32| {
            rows.clone().any(|[first, last]| (last.x - first.x) * way > (last.y - first.y).abs().max(1.0))
        };
        match (any(1.0), any(-1.0)) {
            (true, true) => Some(Self(picture.width() / 2)),
            (true, false) => Some(Self(picture.width())),
            (false, true) => Some(Self(0)),
            (false, false) => None,
        }
    }

    pub fn turn(self, picture: &RgbImage) -> RgbImage {
        let source = |y: u32| if y < self.0 { self.0 - 1 - y } else { y };
        RgbImage::from_fn(picture.height(), picture.width(), |x, y| picture[(source(y), x)])
    }

    pub fn to_upright(self, place: Rect) -> Rect {
        transposed(self.mirrored(place))
    }

    pub fn to_picture(self, place: Rect) -> Rect {
        let (place, fold) = (transposed(place), self.0 as f32);
        // A box around rows of both sides is around the whole picture.
        let is_on_both_sides = (fold - place.x).min(place.right() - fold) > place.width / 4.0;
        if is_on_both_sides { Rect { x: 0.0, width: 2.0 * fold, ..place } } else { self.mirrored(place) }
    }

    fn mirrored(self, place: Rect) -> Rect {
        let fold = self.0 as f32;
        if place.center_x() < fold { Rect { x: fold - place.right(), ..place } } else { place }
    }

    /// Whether every row starts at the picture's edge that this fold takes for its closed end.
    pub fn roots(self, reading: &TubeReading, picture: &RgbImage) -> bool {
        reading.tubes.iter().map(|tube| tube.frame).all(|row| {
            let margin =
                if row.center_x() < self.0 as f32 { row.x } else { picture.width() as f32 - row.right() };
            margin < AT_THE_EDGE * row.height
        })
    }
}

fn transposed(Rect { x, y, width, height }: Rect) -> Rect {
    Rect { x: y, y: x, width: height, height: width }
}
