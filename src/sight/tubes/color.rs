//! Colours as the eye tells them apart.

use palette::{FromColor, Srgb};

/// CIELAB under D65: lightness from 0 to 100, then green to red and blue to yellow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lab(pub [f32; 3]);

impl From<[u8; 3]> for Lab {
    fn from(rgb: [u8; 3]) -> Self {
        Self::from_srgb(rgb.map(|value| f32::from(value) / 255.0))
    }
}

impl Lab {
    /// From channels between 0 and 1.
    pub fn from_srgb(rgb: [f32; 3]) -> Self {
        Self(palette::Lab::from_color(Srgb::from(rgb)).into())
    }

    /// The 1976 ΔE: about 2 is just noticeable, and a game's colours are mostly over 15 apart.
    pub fn distance(self, other: Self) -> f32 {
        self.0.iter().zip(other.0).map(|(own, other)| (own - other).powi(2)).sum::<f32>().sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn primaries_have_their_published_coordinates() {
        assert!(Lab::from([255, 0, 0]).distance(Lab([53.24, 80.09, 67.20])) < 0.2);
        assert!(Lab::from([0, 0, 255]).distance(Lab([32.30, 79.19, -107.86])) < 0.2);
        assert!(Lab::from([255, 255, 255]).distance(Lab([100.0, 0.0, 0.0])) < 0.2);
    }
}
