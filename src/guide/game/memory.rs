//! What hidden units have turned out to be.
//!
//! A hidden unit stays where it was dealt until it shows, so its tube and height name it, through
//! undos and restarts.

use std::collections::BTreeMap;

use crate::guide::record::{Place, Source, Unit};
use crate::level::Draft;
use crate::level::tubes::ColorName;

pub type Tubes = [Vec<ColorName>];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory(pub BTreeMap<Place, Unit>);

impl Memory {
    pub fn get(&self, place: Place) -> Option<&Unit> {
        self.0.get(&place)
    }

    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        self.0.values()
    }

    pub fn learn(&mut self, place: Place, color: &ColorName, source: Source) {
        if !self.get(place).is_some_and(|old| old.color == *color && old.source == Source::Seen) {
            self.0.insert(place, Unit { place, color: color.clone(), source });
        }
    }

    pub fn without(&self, is_dropped: impl Fn(&Unit) -> bool) -> Self {
        self.mapped(|unit| (!is_dropped(unit)).then(|| unit.clone()))
    }

    /// The same, but that none of it supports a claim until it is seen again.
    pub fn unsure(&self) -> Self {
        self.mapped(|unit| Some(Unit { source: Source::Guessed, ..unit.clone() }))
    }

    /// `renumber` gives each tube's new index, if it stays.
    pub fn renumbered(&self, renumber: impl Fn(usize) -> Option<usize>) -> Self {
        self.mapped(|unit| Some(Unit { place: (renumber(unit.place.0)?, unit.place.1), ..unit.clone() }))
    }

    fn mapped(&self, change: impl Fn(&Unit) -> Option<Unit>) -> Self {
        Self(self.units().filter_map(change).map(|unit| (unit.place, unit)).collect())
    }

    pub fn fill(&self, level: &Draft) -> Draft {
        let mut filled = level.clone();
        for Unit { place, color, .. } in self.units() {
            if unit(level.tubes(), *place).is_some_and(ColorName::is_hidden) {
                filled.paint(*place, color);
            }
        }
        filled
    }
}

pub fn unit(tubes: &Tubes, (tube, height): Place) -> Option<&ColorName> {
    tubes.get(tube)?.get(height)
}

pub fn places(tubes: &Tubes) -> impl Iterator<Item = (Place, &ColorName)> {
    let numbered = tubes.iter().enumerate();
    numbered.flat_map(|(tube, units)| (0..).zip(units).map(move |(height, unit)| ((tube, height), unit)))
}

pub fn hidden_places(tubes: &Tubes) -> impl Iterator<Item = Place> {
    places(tubes).filter(|(_, unit)| unit.is_hidden()).map(|(place, _)| place)
}

/// How many of a tube's units have never moved. A unit lands only on its like or in an empty tube, so
/// that is all up to the last one that lies on another colour or on a hidden unit.
pub fn dealt_height(tube: &[ColorName]) -> usize {
    let is_unlike = |pair: &[ColorName]| pair[0] != pair[1] || pair[0].is_hidden();
    tube.windows(2).rposition(is_unlike).map_or(0, |lower| lower + 2)
}

/// The units that show and are sure to be where they were dealt.
pub fn dealt(tubes: &Tubes) -> impl Iterator<Item = (Place, &ColorName)> {
    places(tubes).filter(|&((tube, height), unit)| !unit.is_hidden() && height < dealt_height(&tubes[tube]))
}
