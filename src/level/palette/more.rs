//! Colours that join a game under way. Those that it has keep their paints and names.

use super::oklab::Oklab;
use super::{Rgb, Swatch, describe, words};
use crate::level::color::ColorName;

/// What is offered for a new colour, the commonest in games first.
const STOCK: &str =
    "red blue yellow green purple orange pink cyan brown lime grey teal magenta white olive beige mint black";

/// The paint of a colour that is a hex code.
pub fn code(color: &ColorName) -> Option<Rgb> {
    match color {
        ColorName::Text(text) => words::hex(text),
        ColorName::Number(_) => None,
    }
}

/// A swatch for each colour that is not known yet, unlike any that is.
pub fn describe_new<'a>(known: &[Swatch], colors: impl IntoIterator<Item = &'a ColorName>) -> Vec<Swatch> {
    let is_new = |color: &&ColorName| known.iter().all(|swatch| swatch.color != **color);
    let new: Vec<&ColorName> = colors.into_iter().filter(is_new).collect();
    if new.is_empty() {
        return Vec::new();
    }
    // With an alpha, so that none is the same text as a new code.
    let as_code = |&Swatch { rgb: [red, green, blue], .. }| {
        ColorName::Text(format!("#{red:02x}{green:02x}{blue:02x}ff"))
    };
    let taken: Vec<ColorName> = known.iter().map(as_code).collect();
    let mut swatches = describe(taken.iter().chain(new.iter().copied()));
    swatches.retain(|swatch| new.contains(&&swatch.color));
    let mut names: Vec<String> = known.iter().map(|swatch| swatch.name.clone()).collect();
    for swatch in &mut swatches {
        let numbered = (2..).map(|number| format!("{} {number}", swatch.name));
        let lightness = |swatch: &Swatch| Oklab::from(swatch.rgb).lightness;
        let namesake = known.iter().find(|old| old.name == swatch.name && !old.name.contains(' '));
        let shade = namesake.map(|old| if lightness(swatch) < lightness(old) { "dark" } else { "light" });
        let shaded =
            shade.filter(|_| code(&swatch.color).is_some()).map(|shade| format!("{shade} {}", swatch.name));
        let mut offers = [swatch.name.clone()].into_iter().chain(shaded).chain(numbered);
        let free = offers.find(|name| !names.contains(name));
        swatch.name = free.unwrap_or_default();
        names.push(swatch.name.clone());
    }
    swatches
}

/// The stock colours whose names are free.
pub fn spares(known: &[Swatch]) -> Vec<Swatch> {
    let is_free =
        |word: &&str| known.iter().all(|swatch| swatch.name != *word && swatch.color.to_string() != *word);
    let swatch = |word: &str| describe_new(known, [&ColorName::Text(word.into())]);
    STOCK.split(' ').filter(is_free).flat_map(swatch).collect()
}
