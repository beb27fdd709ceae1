//! Gives a reading's colours the names that the game already has for them.

use super::memory;
use super::{Course, Game};
use crate::level::palette;
use crate::level::tubes::ColorName;
use crate::level::{Draft, Level};

/// How far, in a channel, one colour may be read apart in two pictures.
const DRIFT: u8 = 24;

/// Pairs of a reading's colour and the game's.
#[derive(Clone, Default)]
struct Pairs(Vec<(ColorName, ColorName)>);

impl Pairs {
    /// Takes the offers in order, each colour once.
    fn take<'a>(&mut self, offers: impl IntoIterator<Item = (&'a ColorName, &'a ColorName)>) {
        for (read, own) in offers {
            if self.0.iter().all(|pair| pair.0 != *read && pair.1 != *own) {
                self.0.push((read.clone(), own.clone()));
            }
        }
    }

    fn apply(&self, reading: &Draft) -> Draft {
        reading.recolored(|color| match self.0.iter().find(|pair| pair.0 == *color) {
            Some((_, own)) => own.clone(),
            // A new piece whose number another has taken.
            None if self.0.iter().any(|pair| pair.1 == *color) => ColorName::Text(format!("{color}+")),
            None => color.clone(),
        })
    }
}

fn gap(one: [u8; 3], other: [u8; 3]) -> u8 {
    one.into_iter().zip(other).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
}

impl Game {
    /// The reading under each naming that may be right, the likeliest first.
    pub(super) fn namings(&self, reading: &Draft) -> Vec<Draft> {
        let mut read: Vec<&ColorName> = Vec::new();
        reading.colors().for_each(|color| read.extend((!read.contains(&color)).then_some(color)));
        let mut pairs = Pairs::default();
        pairs.take(
            read.iter().filter(|&&color| self.colors.iter().any(|own| own.color == *color)).map(|&c| (c, c)),
        );
        if pairs.0.len() == read.len() {
            return vec![reading.clone()];
        }

        let mut by_paint: Vec<_> = read
            .iter()
            .filter_map(|&color| Some((color, palette::code(color)?)))
            .flat_map(|(color, rgb)| {
                self.colors.iter().map(move |own| (gap(rgb, own.rgb), color, &own.color))
            })
            .collect();
        by_paint.sort_by_key(|offer| offer.0);
        let is_code = |color: &ColorName| palette::code(color).is_some();
        pairs.take(
            by_paint
                .iter()
                .filter(|offer| offer.0 <= DRIFT && is_code(offer.2))
                .map(|offer| (offer.1, offer.2)),
        );

        // A word or a number says little of how a colour looks, so it is known by where it lies.
        let positions = self.past_and_planned();
        let nearest = nearest(&positions, reading);
        pairs.take(by_place(&nearest, reading).into_iter().filter(|(_, own)| !is_code(own)));
        let shows = |own: &ColorName| !is_code(own) && self.history.now().colors().any(|color| color == own);
        let mut by_likeness = pairs.clone();
        by_likeness.take(by_paint.iter().filter(|offer| shows(offer.2)).map(|offer| (offer.1, offer.2)));
        let mut namings = vec![by_likeness.apply(reading), pairs.apply(reading)];
        namings.push(self.undimmed(&namings[1], &positions[self.made()..]));
        namings.dedup();
        namings
    }

    /// Some games dim a finished tube, which then reads as a colour of its own.
    fn undimmed(&self, reading: &Draft, coming: &[Level]) -> Draft {
        let mut undimmed = reading.clone();
        for (tube, (units, capacity)) in reading.tubes().iter().zip(reading.capacities()).enumerate() {
            let is_finished = |units: &&Vec<ColorName>| {
                units.len() == capacity && units.iter().all(|unit| *unit == units[0] && !unit.is_hidden())
            };
            let is_new = is_finished(&units) && self.colors.iter().all(|own| own.color != units[0]);
            let mut later = coming.iter().filter_map(|position| position.draft().tubes().get(tube).cloned());
            if is_new
                && let Some(known) =
                    later.find(|units| is_finished(&units)).or(self.history.now().tubes().get(tube).cloned())
                && let Some(own) = known.last()
            {
                (0..capacity).for_each(|height| undimmed.paint((tube, height), own));
            }
        }
        undimmed
    }

    /// Pieces that are pictures are numbered as they are met, so a reloaded page numbers them anew.
    pub(super) fn renumberings(&self, reading: &Draft) -> Vec<Draft> {
        if !reading.colors().any(|color| matches!(color, ColorName::Number(_))) {
            return Vec::new();
        }
        let mut pairs = Pairs::default();
        pairs.take(by_place(&nearest(&self.past_and_planned(), reading), reading));
        vec![pairs.apply(reading)]
    }

    fn past_and_planned(&self) -> Vec<Level> {
        let course = Course::new(self);
        course.timeline.iter().cloned().chain(course.ahead()).collect()
    }
}

/// The position whose heights are most like the reading's.
fn nearest(positions: &[Level], reading: &Draft) -> Draft {
    let same_heights = |position: &&Level| {
        position.fills().into_iter().zip(reading.tubes()).filter(|(own, read)| *own == read.len()).count()
    };
    positions.iter().max_by_key(same_heights).map_or_else(|| reading.clone(), Level::draft)
}

/// Colours that share places in the two boards, the commonest pair first.
fn by_place<'a>(nearest: &'a Draft, reading: &'a Draft) -> Vec<(&'a ColorName, &'a ColorName)> {
    let shared = memory::places(reading.tubes()).filter_map(|(place, read)| {
        Some((read, memory::unit(nearest.tubes(), place)?))
            .filter(|(read, own)| !read.is_hidden() && !own.is_hidden())
    });
    let shared: Vec<_> = shared.collect();
    let mut ranked = shared.clone();
    ranked.sort_by_cached_key(|pair| std::cmp::Reverse(shared.iter().filter(|other| *other == pair).count()));
    ranked
}
