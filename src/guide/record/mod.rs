//! A game as a list of entries: what was shown, what the player did, and what the player said.
//!
//! The list is the only truth of a game. Everything else is worked out from it, and an undo takes back its
//! last entry.

mod entry;
mod facts;

use serde::{Deserialize, Serialize};

pub use self::entry::{
    Change, Doubt, Entry, LevelNotes, Link, Noted, Obstacles, Place, Rulebook, Source, Unit,
};
pub use self::facts::Facts;
use crate::level::Draft;
use crate::level::palette::Swatch;

/// The pieces in all of a record's boards. Past this the oldest entries are merged, and can no longer be
/// undone one by one, so that a state stays far below a message's limit.
const MOST_PIECES: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Record {
    entries: Vec<Entry>,
}

impl Record {
    /// A record in which only the moves can be taken back.
    pub fn of(facts: &Facts) -> Self {
        let mut record = Self::default();
        record.push(Facts::default().entry_to(facts, Change::Open));
        record
    }

    pub fn facts(&self) -> Facts {
        Facts::of(&self.entries)
    }

    /// What an undo would take back. The first entry stays.
    pub fn last_change(&self) -> Option<Change> {
        self.entries.get(1..)?.last().map(|entry| entry.change)
    }

    /// Writes down what has changed, if anything has.
    pub fn add(&mut self, change: Change, facts: &Facts) {
        let before = self.facts();
        if before == *facts {
            return;
        }
        self.push(before.entry_to(facts, change));
        if change == Change::Move && facts.doubts.is_empty() {
            self.drop_earlier_levels();
        }
        self.shorten();
    }

    /// Each move gets an entry of its own, so that an undo takes back one.
    fn push(&mut self, mut entry: Entry) {
        let later = match entry.change {
            Change::Open => entry.moves.split_off(0),
            Change::Move if entry.moves.len() > 1 => entry.moves.split_off(1),
            _ => Vec::new(),
        };
        let (draft, hidden) = (entry.draft.take(), entry.hidden.take());
        self.entries.push(entry);
        self.entries.extend(later.into_iter().map(Entry::of_link));
        if let Some(last) = self.entries.last_mut() {
            (last.draft, last.hidden) = (draft, hidden);
        }
    }

    /// Takes back the last entry. If it `keeps_units`, what moves have uncovered stays known.
    pub fn undo(&mut self, keeps_units: bool) {
        let Some(last) = self.last_change().and_then(|_| self.entries.pop()) else { return };
        let uncovered = if last.change == Change::Move { last.units } else { Vec::new() };
        if keeps_units && last.board.is_none() {
            self.keep([uncovered, last.kept].concat(), last.colors);
        }
    }

    /// Strikes out the moves that the facts no longer have, so that no undo makes them again. Whatever else
    /// has happened since the first of them stays, as one entry.
    pub fn take_back_moves(&mut self, facts: &Facts) {
        let mut count = 0;
        let is_early = |entry: &Entry| {
            count = if entry.board.is_some() { 0 } else { count.min(entry.back.unwrap_or(count)) };
            count += entry.moves.len();
            count <= facts.links.len()
        };
        let early: Vec<bool> = self.entries.iter().map(is_early).collect();
        let struck =
            self.entries.split_off(early.iter().rposition(|&is_early| is_early).map_or(0, |last| last + 1));
        let rest = self.facts().entry_to(facts, Change::Move);
        if (Entry { units: Vec::new(), colors: None, ..rest.clone() }) == Entry::of_moves(Vec::new()) {
            return self.keep(rest.units, rest.colors);
        }
        let other = struck.iter().rev().map(|entry| entry.change).find(|&change| change != Change::Move);
        self.add(other.unwrap_or(Change::Correction), facts);
    }

    fn keep(&mut self, units: Vec<Unit>, colors: Option<Vec<Swatch>>) {
        if let Some(last) = self.entries.last_mut().filter(|_| !units.is_empty()) {
            last.kept.extend(units);
            last.colors = colors.or(last.colors.take());
        }
    }

    /// Changes the last entry to hold what follows from it.
    pub fn amend(&mut self, facts: &Facts) {
        let Some(last) = self.entries.pop() else { return };
        let mut entry = self.facts().entry_to(facts, last.change);
        (entry.kept, entry.units) = entry.units.into_iter().partition(|unit| last.kept.contains(unit));
        self.entries.push(entry);
    }

    /// As it was before the edits of the board with which it ends.
    pub fn before_edits(&self) -> Self {
        let is_edit = |entry: &&Entry| {
            matches!(entry.change, Change::Correction | Change::Check) && entry.draft.is_some()
        };
        let count = self.entries.len() - self.entries.iter().rev().take_while(is_edit).count();
        Self { entries: self.entries[..count].to_vec() }
    }

    /// The facts before a picture that has left the board in doubt ever since, if there is one.
    pub fn before_doubted_picture(&self, is_sure: impl Fn(&Facts) -> bool) -> Option<Facts> {
        let (mut facts, mut picture) = (Facts::default(), None);
        for (index, entry) in self.entries.iter().enumerate() {
            facts.apply(entry);
            picture =
                picture.or((entry.change == Change::Picture).then_some(index)).filter(|_| !is_sure(&facts));
        }
        Some(Facts::of(&self.entries[..picture?]))
    }

    /// Once a new level is being played, the one before it can no longer be brought back.
    fn drop_earlier_levels(&mut self) {
        let mut number = None;
        let is_new = |entry: &Entry| {
            let own = entry.level.as_ref().map(|level| level.number).or(number).unwrap_or_default();
            number.replace(own).is_some_and(|earlier| earlier != own)
        };
        let new: Vec<bool> = self.entries.iter().map(is_new).collect();
        new.iter().rposition(|&is_new| is_new).into_iter().for_each(|index| self.merge_through(index));
    }

    fn shorten(&mut self) {
        let mut pieces = 0;
        let is_too_old = |entry: &Entry| {
            pieces += entry.pieces();
            pieces > MOST_PIECES && entry.pieces() > 0
        };
        let Some(age) = self.entries.iter().rev().position(is_too_old) else { return };
        // The last entry can always be undone.
        let index = self.entries.len() - 1 - age.max(1).min(self.entries.len() - 1);
        if index > 0 {
            self.merge_through(index);
        }
    }

    fn merge_through(&mut self, index: usize) {
        let later = self.entries.split_off(index + 1);
        *self = Self::of(&self.facts());
        self.entries.extend(later);
    }
}

impl Entry {
    fn of_moves(moves: Vec<Link>) -> Self {
        Self { change: Change::Move, moves, ..Self::default() }
    }

    fn of_link(link: Link) -> Self {
        let change = if link.board().is_some() { Change::Picture } else { Change::Move };
        Self { change, ..Self::of_moves(vec![link]) }
    }

    fn pieces(&self) -> usize {
        let boards = self.board.as_deref().into_iter().chain(self.draft.as_deref());
        let pieces: usize = boards.chain(self.moves.iter().filter_map(Link::board)).map(Draft::pieces).sum();
        // A layout has a box for each piece.
        if self.layout.is_some() { 4 * pieces } else { pieces }
    }
}

impl Link {
    /// The board after a gap.
    pub fn board(&self) -> Option<&Draft> {
        match self {
            Self::Gap { level, .. } => Some(level),
            Self::Slide { .. } | Self::Pour { .. } => None,
        }
    }
}
