//! The next move, with what the hand needs to know of it.

use serde::{Deserialize, Serialize};

use crate::guide::event::{Arrow, Gesture};
use crate::guide::game::{Course, Link};
use crate::level::{Draft, Step};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// Tubes or cells, from 1.
    pub from: usize,
    pub to: usize,
    /// How many units each holds.
    fills: [usize; 2],
    /// The way that a tile slides.
    pub arrow: Option<Arrow>,
    /// How many tubes the source could pour into, and how many of those are empty.
    targets: usize,
    empty_targets: usize,
    pub is_last: bool,
}

impl Task {
    pub fn next(course: &Course) -> Option<Self> {
        let is_last = course.is_last_move();
        match (course.plan().first()?, course.now()) {
            (&Link::Pour { from, to, .. }, Draft::Tubes(level)) => {
                let fill = |tube: usize| level.tubes.get(tube.checked_sub(1)?).map(Vec::len);
                let target_fill = |step: &Step| match step {
                    Step::Tubes(step) if step.from == from => fill(step.to),
                    _ => None,
                };
                let fills: Vec<usize> =
                    course.level.as_ref().ok()?.moves().iter().filter_map(target_fill).collect();
                let (targets, empty_targets) = (fills.len(), fills.iter().filter(|&&fill| fill == 0).count());
                Some(Self {
                    from,
                    to,
                    fills: [fill(from)?, fill(to)?],
                    arrow: None,
                    targets,
                    empty_targets,
                    is_last,
                })
            }
            (&Link::Slide { tile }, Draft::Tiles(level)) => {
                let cell = |tile: u16| level.tiles.iter().position(|&own| own == tile).map(|index| index + 1);
                let (from, to) = (cell(tile)?, cell(0)?);
                let arrow = match (from.abs_diff(to) == 1, from < to) {
                    (true, true) => Arrow::Right,
                    (true, false) => Arrow::Left,
                    (false, true) => Arrow::Down,
                    (false, false) => Arrow::Up,
                };
                Some(Self {
                    from,
                    to,
                    fills: [1, 0],
                    arrow: Some(arrow),
                    targets: 1,
                    empty_targets: 1,
                    is_last,
                })
            }
            _ => None,
        }
    }

    /// Takes the top piece to the first free slot.
    pub fn drag(&self) -> Gesture {
        Gesture::Drag { from: [self.from, self.fills[0].saturating_sub(1)], to: [self.to, self.fills[1]] }
    }

    pub fn holds_units(&self, tube: usize) -> bool {
        tube != self.to || self.fills[1] > 0
    }

    /// Some games make a move on the first click when it is the only one.
    pub fn is_forced(&self) -> bool {
        self.targets == 1
    }

    /// Such a game may count all empty tubes as one.
    pub fn may_be_forced(&self) -> bool {
        self.is_forced() || self.targets == self.empty_targets
    }
}
