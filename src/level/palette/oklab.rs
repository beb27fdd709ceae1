//! Oklab, a colour space in which distance follows what the eye sees.

use palette::{FromColor, Srgb};

#[derive(Clone, Copy, Debug)]
pub struct Oklab {
    pub lightness: f32,
    green_red: f32,
    blue_yellow: f32,
}

impl From<[u8; 3]> for Oklab {
    fn from(rgb: [u8; 3]) -> Self {
        let color = palette::Oklab::from_color(Srgb::from(rgb).into_linear::<f32>());
        Self { lightness: color.l, green_red: color.a, blue_yellow: color.b }
    }
}

impl Oklab {
    pub fn distance(self, other: Self) -> f32 {
        (self.tint_distance(other).powi(2) + (self.lightness - other.lightness).powi(2)).sqrt()
    }

    /// The distance with lightness left out.
    pub fn tint_distance(self, other: Self) -> f32 {
        ((self.green_red - other.green_red).powi(2) + (self.blue_yellow - other.blue_yellow).powi(2)).sqrt()
    }
}
