//! A text on its way to a level: lines, and then rows of cells, which are tubes or a sliding board's rows.

use std::borrow::Cow;

use crate::level::tubes::{ColorName, Obstacle};

/// Longer than any colour's name.
pub const MAX_CELL_BYTES: usize = 200;

#[derive(Clone, Default)]
pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// A blank line or a comment comes before it.
    pub follows_break: bool,
    /// It gives a setting, or a row of the goal.
    pub is_setting: bool,
}

impl Line {
    /// A spreadsheet's row with nothing in it.
    pub fn is_blank_row(&self) -> bool {
        self.text.chars().all(|letter| ",;\t| \"".contains(letter))
    }
}

#[derive(Clone, Default)]
pub struct Row {
    /// All that is written for it, until that is cut into `cells`.
    pub text: String,
    pub cells: Vec<ColorName>,
    /// 0 in JSON.
    pub line: usize,
    /// From a label such as `Tube 3:`.
    pub number: Option<usize>,
    pub capacity: Option<usize>,
    /// Their `tubes` are still to be filled in.
    pub obstacles: Vec<Obstacle>,
    /// A spreadsheet's blank row.
    pub is_blank: bool,
}

impl Row {
    pub fn words(&self) -> impl DoubleEndedIterator<Item = Cow<'_, str>> + Clone {
        self.cells.iter().map(text)
    }
}

pub fn text(cell: &ColorName) -> Cow<'_, str> {
    match cell {
        ColorName::Text(text) => text.into(),
        ColorName::Number(number) => number.to_string().into(),
    }
}
