//! Finds which rule forbids a pour.

use super::valid::TubeLevel;
use crate::level::refusal::{Refusal, RefusalCode};
use crate::tubes::{Hindrance, Pour};

impl Refusal {
    fn new(level: &TubeLevel, (tube, hindrance): (usize, Hindrance)) -> Self {
        let (code, color) = match hindrance {
            Hindrance::Empty => (RefusalCode::Empty, None),
            Hindrance::Shut => (RefusalCode::Shut, None),
            Hindrance::NoPour => (RefusalCode::NoPour, None),
            Hindrance::Finished => (RefusalCode::Finished, None),
            Hindrance::Hidden => (RefusalCode::Hidden, None),
            Hindrance::Full => (RefusalCode::Full, None),
            Hindrance::TakesOnly(color) => (RefusalCode::TakesOnly, Some(color)),
            Hindrance::TooLittleRoom => (RefusalCode::TooLittleRoom, None),
            Hindrance::OtherColor(color) => (RefusalCode::OtherColor, Some(color)),
        };
        Self { code, tube: tube + 1, color: color.map(|color| level.name(color)) }
    }

    /// Tubes count from 1.
    pub(crate) fn of_pour(level: &TubeLevel, from: usize, to: usize) -> Option<Self> {
        let index = |number: usize| number.checked_sub(1).filter(|&index| index < level.board.tube_count());
        let pour = Pour { from: index(from)?, to: index(to).filter(|_| to != from)? };
        Some(Self::new(level, level.board.hindrance(pour)?))
    }

    /// One for each tube that has no legal move.
    pub(crate) fn of_sources(level: &TubeLevel) -> Vec<Self> {
        let (board, pours) = (&level.board, level.board.pours());
        let refusal = |tube: usize| match board.hindrance_of_source(tube) {
            Some(hindrance) => Self::new(level, (tube, hindrance)),
            None => {
                let color = board.outgoing(board.tube(tube)).map(|run| level.name(run[0]));
                Self { code: RefusalCode::NoTarget, tube: tube + 1, color }
            }
        };
        (0..board.tube_count())
            .filter(|&tube| pours.iter().all(|pour| pour.from != tube))
            .map(refusal)
            .collect()
    }
}
