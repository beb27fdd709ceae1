//! What became of a level's lines: all that was noted, and the first thing that could not be placed.

use serde_json::Value;

use super::note::Note;
use super::table::Line;
use crate::level::draft::Draft;
use crate::level::error::Error;
use crate::level::fault::{Fault, excerpt};

/// One level of a file, readable or not.
pub struct Entry {
    pub id: Option<Value>,
    pub level: Result<Draft, Error>,
    pub notes: Vec<Note>,
}

/// Reading goes on after a refusal, without the thing refused, to find the nearest level to show.
#[derive(Default)]
pub struct Account {
    pub notes: Vec<Note>,
    pub refusal: Option<Error>,
}

impl Account {
    /// `line` is 0 where the text has no lines to speak of, as in JSON.
    pub fn refuse(&mut self, line: usize, cause: impl Into<Error>) {
        self.refusal.get_or_insert_with(|| cause.into().at(line));
    }

    pub fn unclear(&mut self, line: &Line) {
        self.refuse(line.number, Fault::UnclearLine { line: line.number, text: quoted(line) });
    }

    pub fn skip(&mut self, line: &Line) {
        self.notes.push(Note::Skipped { line: line.number, text: quoted(line) });
    }

    pub fn close(self, id: Option<Value>, level: Result<Draft, Error>) -> Entry {
        Entry { id, level: self.refusal.map_or(level, Err), notes: self.notes }
    }
}

fn quoted(line: &Line) -> String {
    excerpt(line.text.trim_matches([',', ';', '\t', ' ']))
}
