//! Which rule stands in the way of a pour.

use super::{Board, Pour};
use crate::tubes::color::Color;
use crate::tubes::obstacle::Effect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    Empty,
    Shut,
    NoPour,
    /// On a level with obstacles, a finished tube never pours.
    Finished,
    /// The unit that would pour is hidden.
    Hidden,
    Full,
    TakesOnly(Color),
    /// The whole run has to fit.
    TooLittleRoom,
    OtherColor(Color),
}

impl Board {
    /// Why a tube can pour nowhere, whatever the other tubes hold.
    pub fn hindrance_of_source(&self, tube: usize) -> Option<Hindrance> {
        match self.outgoing(self.tube(tube)) {
            _ if self.is_shut(tube) => Some(Hindrance::Shut),
            None => Some(Hindrance::Empty),
            Some(_) if self.effects(tube).any(|effect| effect == Effect::NoPour) => Some(Hindrance::NoPour),
            Some(_) if !self.may_pour(tube) => Some(Hindrance::Finished),
            Some(run) => (run[0] == Color::HIDDEN).then_some(Hindrance::Hidden),
        }
    }

    /// The tube that keeps a pour between two different tubes from being made, and why.
    pub fn hindrance(&self, pour: Pour) -> Option<(usize, Hindrance)> {
        if let Some(hindrance) = self.hindrance_of_source(pour.from) {
            return Some((pour.from, hindrance));
        }
        let (run, target) = (self.outgoing(self.tube(pour.from))?, self.tube(pour.to));
        let other_only = |effect| match effect {
            Effect::Only(color) if color != run[0] => Some(color),
            _ => None,
        };
        let hindrance = match self.effects(pour.to).find_map(other_only) {
            _ if self.load(pour).is_some() => return None,
            _ if self.is_shut(pour.to) => Hindrance::Shut,
            _ if target.room() == 0 => Hindrance::Full,
            Some(color) => Hindrance::TakesOnly(color),
            None if self.game.rules.amount(run.len(), target.room()) == 0 => Hindrance::TooLittleRoom,
            None => Hindrance::OtherColor(*target.units.last()?),
        };
        Some((pour.to, hindrance))
    }
}
