//! Choosing a colour's home ahead of time.
//!
//! Once a tube is known to be where a colour ends, each run of that colour is best sent there as soon
//! as it shows: that takes the fewest moves the colour can, and only frees space for the others. So the
//! search decides, when a tube comes to hold one colour, whether it is that colour's home or a passing
//! *lodging*, and never again branches on the moves of a colour that has a home.

use super::deal::{Deal, Shelf};
use super::lanes::{self, BLOCK};
use super::top::{Colors, Top};
use crate::tubes::Rules;

/// What one unit in place saves. A lodging costs at least as much, so only a longer base, under ball
/// rules, can be worth waiting for in one.
const LEAST_SAVING: usize = 1;

impl Deal {
    /// Whether the tube is a lodging that could as well have been its colour's home.
    pub fn is_fit_lodging(&self, tube: usize, top: Top) -> bool {
        !top.is_mixed() && top.length() > 0 && !top.is_undecided() && self.is_like_home(top.color(), tube)
    }

    fn is_like_home(&self, color: usize, tube: usize) -> bool {
        let needs = &self.needs[color];
        needs.settles && needs.homes_are_alike && self.can_end_in(color, tube)
    }

    /// A colour that goes from a fit lodging straight to a home has held a tube all along. Settling in
    /// the first would have been no longer, and the search tries that too.
    pub fn may_settle_on_base(&self, tops: &[Top], tube: usize) -> bool {
        let color = tops[tube].color();
        let lodges_in =
            |block| lanes::showing(tops, block, color).any(|other| self.is_fit_lodging(other, tops[other]));
        self.cost(tops[tube].length()) > LEAST_SAVING || !(0..tops.len() / BLOCK).any(lodges_in)
    }

    /// By the same argument, a fit lodging pays only if a longer base may follow, or if the colour can
    /// give the tube back by fitting all its units elsewhere.
    pub fn lodging_can_pay(&self, tops: &[Top], tube: usize) -> bool {
        let (top, color) = (tops[tube], tops[tube].color());
        if !self.is_like_home(color, tube) {
            return true;
        }
        let stands = |shelf: &Shelf| usize::from(tops[usize::from(shelf.tube)].depth() >= shelf.depth.into());
        let space: usize =
            self.shelves(color).iter().map(|shelf| stands(shelf) * usize::from(shelf.units)).sum();
        let forgone = if top.is_undecided() { self.cost(top.length()) } else { LEAST_SAVING };
        space + self.needs[color].short_space >= self.needs[color].count
            || self.game.rules == Rules::Ball
                && self.prepaying >> color & 1 == 0
                && self.home_saving(tops, color, Some(tube)) > forgone
    }

    /// A ball in a lodging that must be given back has to move once more before it goes home. Counting
    /// that move at once tightens the bound.
    pub fn find_prepaying(&self) -> Colors {
        let must_give_back = |&color: &usize| {
            let needs = &self.needs[color];
            let is_short = |shelf: &Shelf| usize::from(shelf.units) <= LEAST_SAVING;
            needs.settles
                && needs.homes_are_alike
                && needs.short_space == 0
                && self.bases(color).iter().all(is_short)
        };
        let colors = (0..self.needs.len()).filter(|_| self.game.rules == Rules::Ball).filter(must_give_back);
        colors.fold(0, |all, color| all | 1 << color)
    }
}
