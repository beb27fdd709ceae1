//! What a list of entries adds up to, and the entry that leads from one sum to another.

use std::collections::BTreeMap;

use serde_json::Value;

use super::entry::{Change, Doubt, Entry, LevelNotes, Link, Obstacles, Place, Rulebook, Unit};
use crate::level::Draft;
use crate::level::palette::Swatch;

/// Nothing here has been checked against the rules: [`crate::guide::game::Game`] does that.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts {
    /// Absent until some board has added up.
    pub start: Option<Draft>,
    pub links: Vec<Link>,
    pub units: BTreeMap<Place, Unit>,
    pub colors: Vec<Swatch>,
    pub obstacles: Obstacles,
    pub rules: Rulebook,
    pub level: LevelNotes,
    pub doubts: Vec<Doubt>,
    pub layout: Value,
    pub draft: Option<Draft>,
    pub hidden: Option<Vec<Place>>,
}

impl Facts {
    pub fn of(entries: &[Entry]) -> Self {
        let mut facts = Self::default();
        entries.iter().for_each(|entry| facts.apply(entry));
        facts
    }

    pub fn apply(&mut self, entry: &Entry) {
        fn replace<T: Clone>(own: &mut T, new: Option<&T>) {
            new.into_iter().for_each(|new| own.clone_from(new));
        }
        if let Some(board) = &entry.board {
            (self.start, self.links, self.units) = (Some((**board).clone()), Vec::new(), BTreeMap::new());
        }
        self.links.truncate(entry.back.unwrap_or(usize::MAX));
        self.links.extend_from_slice(&entry.moves);
        entry.forget.iter().for_each(|place| drop(self.units.remove(place)));
        self.units.extend(entry.units.iter().chain(&entry.kept).map(|unit| (unit.place, unit.clone())));
        replace(&mut self.colors, entry.colors.as_ref());
        replace(&mut self.obstacles, entry.obstacles.as_ref());
        replace(&mut self.rules, entry.rules.as_ref());
        replace(&mut self.level, entry.level.as_ref());
        replace(&mut self.doubts, entry.doubts.as_ref());
        replace(&mut self.layout, entry.layout.as_deref());
        (self.draft, self.hidden) = (entry.draft.as_deref().cloned(), entry.hidden.clone());
    }

    /// The entry that makes these facts into the later ones.
    pub fn entry_to(&self, later: &Self, change: Change) -> Entry {
        fn if_changed<T: Clone + PartialEq>(was: &T, is: &T) -> Option<T> {
            (was != is).then(|| is.clone())
        }
        let board = if_changed(&self.start, &later.start).flatten();
        let none = BTreeMap::new();
        let (links, units) = if board.is_some() { (&[][..], &none) } else { (&self.links[..], &self.units) };
        let shared = links.iter().zip(&later.links).take_while(|(was, is)| was == is).count();
        let is_new = |unit: &&Unit| units.get(&unit.place) != Some(unit);
        Entry {
            change,
            board: board.map(Box::new),
            back: (shared < links.len()).then_some(shared),
            moves: later.links[shared..].to_vec(),
            forget: units.keys().filter(|place| !later.units.contains_key(place)).copied().collect(),
            units: later.units.values().filter(is_new).cloned().collect(),
            kept: Vec::new(),
            colors: if_changed(&self.colors, &later.colors),
            obstacles: if_changed(&self.obstacles, &later.obstacles),
            rules: if_changed(&self.rules, &later.rules),
            level: if_changed(&self.level, &later.level),
            doubts: if_changed(&self.doubts, &later.doubts),
            layout: if_changed(&self.layout, &later.layout).map(Box::new),
            draft: later.draft.clone().map(Box::new),
            hidden: later.hidden.clone(),
        }
    }
}
