//! How a level's colours are called and painted.

mod more;
mod naming;
mod oklab;
mod words;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use self::more::{code, describe_new, spares};
use self::oklab::Oklab;
use super::color::ColorName;

type Rgb = [u8; 3];

const HIDDEN: Rgb = [0x56, 0x5c, 0x6e];
/// Two paints nearer than this in Oklab are easily taken for each other.
const TOO_NEAR: f32 = 0.045;
/// The same for the paint of a word that names no colour, which is ours to choose.
const COMFORTABLY_APART: f32 = 0.08;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Swatch {
    pub color: ColorName,
    /// Plain English words for a hex code, such as "light blue"; any other colour as the user wrote it.
    pub name: String,
    pub rgb: [u8; 3],
}

/// Whether a text is a hex code, or a word that is known to name a colour.
pub fn is_name(text: &str) -> bool {
    words::hex(text).or_else(|| words::paint(text)).is_some()
}

/// One swatch for each distinct colour, in order of first appearance. No two share a name or a paint.
pub fn describe<'a>(colors: impl IntoIterator<Item = &'a ColorName>) -> Vec<Swatch> {
    let mut seen = hashbrown::HashSet::new();
    let colors: Vec<&ColorName> = colors.into_iter().filter(|&color| seen.insert(color)).collect();
    let texts: Vec<String> = colors
        .iter()
        .map(|color| match color {
            ColorName::Number(number) => number.to_string(),
            ColorName::Text(text) => text.clone(),
        })
        .collect();
    let described = colors.into_iter().zip(naming::names(&texts)).zip(paints(&texts));
    described.map(|((color, name), rgb)| Swatch { color: color.clone(), name, rgb }).collect()
}

/// Hex codes choose first, then colour words; the rest take what is left.
fn paints(texts: &[String]) -> Vec<Rgb> {
    let mut paints: Vec<Option<Rgb>> = vec![None; texts.len()];
    let mut paint_box = FULL_BOX.clone();
    for (paint, text) in paints.iter_mut().zip(texts) {
        let exact = if text == "?" { Some(HIDDEN) } else { words::hex(text) };
        *paint = exact.filter(|rgb| !paint_box.holds(*rgb)).map(|rgb| paint_box.take(rgb));
    }
    for (paint, text) in paints.iter_mut().zip(texts).filter(|(paint, _)| paint.is_none()) {
        *paint = words::hex(text).or_else(|| words::paint(text)).map(|wish| paint_box.take_near(wish));
    }
    paints.into_iter().map(|paint| paint.unwrap_or_else(|| paint_box.take_any())).collect()
}

/// The paints in use, and spare ones with their distance to the nearest in use.
#[derive(Clone)]
struct PaintBox {
    taken: Vec<(Rgb, Oklab)>,
    spares: Vec<(Rgb, Oklab, f32)>,
}

/// Made once, since the guide describes colours at every step and converting the spares is slow.
static FULL_BOX: LazyLock<PaintBox> = LazyLock::new(|| {
    const LEVELS: [u8; 7] = [24, 62, 100, 138, 176, 214, 250];
    let cube = (0..343).map(|index| [index / 49, index / 7 % 7, index % 7].map(|level| LEVELS[level]));
    let spares = words::stock_paints().chain(cube).map(|rgb| (rgb, Oklab::from(rgb), f32::MAX));
    PaintBox { taken: Vec::new(), spares: spares.collect() }
});

impl PaintBox {
    fn holds(&self, rgb: Rgb) -> bool {
        self.taken.iter().any(|&(taken, _)| taken == rgb)
    }

    fn take(&mut self, rgb: Rgb) -> Rgb {
        let color = Oklab::from(rgb);
        for (_, spare, room) in &mut self.spares {
            *room = room.min(spare.distance(color));
        }
        self.taken.push((rgb, color));
        rgb
    }

    fn take_near(&mut self, wish: Rgb) -> Rgb {
        let color = Oklab::from(wish);
        if self.taken.iter().all(|(_, taken)| taken.distance(color) >= TOO_NEAR) {
            return self.take(wish);
        }
        let free = self.spares.iter().filter(|(.., room)| *room >= COMFORTABLY_APART);
        match free.min_by(|a, b| a.1.distance(color).total_cmp(&b.1.distance(color))) {
            Some(&(rgb, ..)) => self.take(rgb),
            None => self.take_any(),
        }
    }

    fn take_any(&mut self) -> Rgb {
        let comfortable = self.spares.iter().find(|(.., room)| *room >= COMFORTABLY_APART);
        let roomiest = || self.spares.iter().max_by(|a, b| a.2.total_cmp(&b.2));
        let mut rgb = comfortable.or_else(roomiest).map_or(HIDDEN, |&(rgb, ..)| rgb);
        // Past the last spare, an odd stride visits every 24-bit value.
        let mut stride = self.taken.len() as u32;
        while self.holds(rgb) {
            stride += 1;
            let [_, red, green, blue] = stride.wrapping_mul(0x9e_37_79).to_be_bytes();
            rgb = [red, green, blue];
        }
        self.take(rgb)
    }
}

#[cfg(test)]
mod tests;
