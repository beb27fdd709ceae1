//! A line of actions: how it ranks, and the moves of the game that it stands for.

use super::deal::Deal;
use super::lanes::Row;
use super::state::{Action, State, Watcher};
use super::top::Top;
use crate::tubes::{Board, Pour};

/// Orders lines by their waste, and those of equal waste by two flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub u32);

/// The line has a partial pour or a pour out of a finished tube, which some games refuse.
const RISKY: u32 = 2;
/// The line opens a lodging. Few shortest solutions need to, so the others are searched first.
const LODGES: u32 = 1;
const FLAGS: u32 = RISKY | LODGES;

impl Rank {
    pub const WORST: Self = Self(u32::MAX);

    pub fn new(waste: usize) -> Self {
        Self(waste as u32 * (FLAGS + 1))
    }

    pub fn risky(self, is_risky: bool) -> Self {
        Self(self.0 | (u32::from(is_risky) * RISKY))
    }

    pub fn lodging(self, lodges: bool) -> Self {
        Self(self.0 | (u32::from(lodges) * LODGES))
    }

    pub fn less(self, waste: usize) -> Self {
        Self(self.0 - Self::new(waste).0)
    }

    pub fn waste(self) -> u32 {
        self.0 / (FLAGS + 1)
    }

    /// The waste, with the flags as fractions of a move.
    pub fn hundredths(self) -> i32 {
        (self.0 * (100 / (FLAGS + 1))) as i32
    }

    /// The rank that a line must be under to be a better answer than one of this rank.
    pub fn to_beat(self) -> Self {
        Self(self.0 & !LODGES)
    }

    pub fn then(self, step: Self) -> Self {
        Self((self.0 + (step.0 & !FLAGS)) | step.0 & FLAGS)
    }
}

pub struct Line {
    pub actions: Vec<Action>,
    pub rank: Rank,
}

struct Recorder<'a> {
    deal: &'a Deal,
    homes: [u8; Board::MAX_COLORS],
    pours: Vec<Pour>,
}

impl Watcher for Recorder<'_> {
    fn poured(&mut self, from: usize, to: usize, units: usize) {
        self.pours.extend(std::iter::repeat_n(Pour { from, to }, self.deal.cost(units)));
    }

    fn settled(&mut self, color: usize, home: usize) {
        self.homes[color] = home as u8;
    }

    fn sent_home(&mut self, from: usize, run: Top) {
        self.poured(from, self.homes[run.color()].into(), run.length());
    }
}

impl Deal {
    pub fn spell_out<R: Row>(&self, actions: &[Action]) -> Vec<Pour> {
        let pours = Vec::with_capacity(self.height * self.capacities.len());
        let mut recorder = Recorder { deal: self, homes: [0; _], pours };
        let mut state = State::<R>::start(self, &mut recorder);
        for &action in actions {
            state.apply(self, action, &mut recorder);
        }
        recorder.pours
    }
}
