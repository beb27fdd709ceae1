//! A box in a picture or a page.

use image::RgbImage;
use serde::{Deserialize, Serialize};

/// In JSON, `[x, y, width, height]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "[f32; 4]"))]
#[serde(from = "[f32; 4]", into = "[f32; 4]")]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn around(center_x: f32, center_y: f32, width: f32, height: f32) -> Self {
        Self { x: center_x - width / 2.0, y: center_y - height / 2.0, width, height }
    }

    pub fn of(picture: &RgbImage) -> Self {
        Self { x: 0.0, y: 0.0, width: picture.width() as f32, height: picture.height() as f32 }
    }

    /// The least box that holds all of these.
    pub fn enclosing(rects: impl IntoIterator<Item = Self>) -> Self {
        let both = |a: Self, b: Self| {
            let (x, y) = (a.x.min(b.x), a.y.min(b.y));
            Self { x, y, width: a.right().max(b.right()) - x, height: a.bottom().max(b.bottom()) - y }
        };
        rects.into_iter().reduce(both).unwrap_or_default()
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn center_x(self) -> f32 {
        self.x + self.width / 2.0
    }

    pub fn center_y(self) -> f32 {
        self.y + self.height / 2.0
    }

    pub fn area(self) -> f32 {
        self.width * self.height
    }

    /// Negative where the boxes are apart.
    pub fn shared_width(self, other: Self) -> f32 {
        self.right().min(other.right()) - self.x.max(other.x)
    }

    /// Negative where the boxes are apart.
    pub fn shared_height(self, other: Self) -> f32 {
        self.bottom().min(other.bottom()) - self.y.max(other.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.within(other).is_some()
    }

    /// The part that is in `other`.
    pub fn within(self, other: Self) -> Option<Self> {
        let (width, height) = (self.shared_width(other), self.shared_height(other));
        (width > 0.0 && height > 0.0).then(|| Self {
            x: self.x.max(other.x),
            y: self.y.max(other.y),
            width,
            height,
        })
    }

    pub fn holds(self, other: Self) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    /// How far outside this box the other's middle is. Of two boxes that hold it, the one centred nearer is a little closer.
    pub fn distance_to(self, other: Self) -> f32 {
        let [across, down] =
            [other.center_x() - self.center_x(), other.center_y() - self.center_y()].map(f32::abs);
        (across - self.width / 2.0).max(down - self.height / 2.0).max(0.0) + 0.01 * (across + down)
    }

    /// Whether a tap on the other's middle is meant for this box.
    pub fn is_at(self, other: Self) -> bool {
        self.distance_to(other) < 0.3 * self.width
    }

    /// With a margin on each side.
    pub fn grown(self, across: f32, down: f32) -> Self {
        Self::around(self.center_x(), self.center_y(), self.width + 2.0 * across, self.height + 2.0 * down)
    }

    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// About the same centre.
    pub fn scaled(self, across: f32, down: f32) -> Self {
        Self::around(self.center_x(), self.center_y(), self.width * across, self.height * down)
    }
}

impl From<[f32; 4]> for Rect {
    fn from([x, y, width, height]: [f32; 4]) -> Self {
        Self { x, y, width, height }
    }
}

impl From<Rect> for [f32; 4] {
    fn from(rect: Rect) -> Self {
        [rect.x, rect.y, rect.width, rect.height]
    }
}
