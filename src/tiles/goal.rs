//! The usual orders for the tiles to end in.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// 1, 2, … row by row, then the blank.
    #[default]
    BlankLast,
    /// The blank, then 1, 2, … row by row.
    BlankFirst,
    /// 1, 2, … clockwise from the top left corner inwards, then the blank.
    #[serde(alias = "spiral")]
    #[cfg_attr(not(target_arch = "wasm32"), value(alias = "spiral"))]
    Snail,
    /// 1, 2, … with the rows left to right and back by turns, then the blank.
    Snake,
}

impl Goal {
    pub const ALL: [Self; 4] = [Self::BlankLast, Self::BlankFirst, Self::Snail, Self::Snake];

    /// Row by row, with 0 for the blank.
    pub fn numbers(self, width: usize, height: usize) -> Vec<u16> {
        let cells = width * height;
        let place = |cell: usize| match self {
            Self::BlankLast => cell + 1,
            Self::BlankFirst => cell,
            Self::Snail => steps_into_spiral(cell / width, cell % width, width, height) + 1,
            Self::Snake if cell / width % 2 == 1 => cell / width * width + width - cell % width,
            Self::Snake => cell + 1,
        };
        (0..cells).map(|cell| (place(cell) % cells) as u16).collect()
    }

    /// The goal that has these numbers, if it is a usual one.
    pub fn of(numbers: &[u16], width: usize, height: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|goal| goal.numbers(width, height) == numbers)
    }
}

/// Past the top row, the rest is a smaller spiral turned by a quarter.
fn steps_into_spiral(row: usize, column: usize, width: usize, height: usize) -> usize {
    if row == 0 { column } else { width + steps_into_spiral(width - 1 - column, row - 1, height - 1, width) }
}

#[test]
fn the_snake_turns_at_the_end_of_each_row() {
    assert_eq!(Goal::Snake.numbers(3, 3), [1, 2, 3, 6, 5, 4, 7, 8, 0]);
    assert_eq!(Goal::Snake.numbers(3, 2), [1, 2, 3, 0, 5, 4]);
}

#[test]
fn the_snail_winds_clockwise_to_the_blank() {
    assert_eq!(Goal::Snail.numbers(3, 3), [1, 2, 3, 8, 0, 4, 7, 6, 5]);
    assert_eq!(Goal::Snail.numbers(4, 3), [1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6]);
}
