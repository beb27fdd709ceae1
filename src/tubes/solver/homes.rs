//! Choosing a colour's home ahead of time.
//!
//! Once a tube is known to be where a colour ends, each run of that colour is best sent there as soon
//! as it shows: that takes the fewest moves the colour can, and only frees space for the others. So the
//! search decides, when a tube comes to hold one colour, whether it is that colour's home or a passing
//! *lodging*, and never again branches on the moves of a colour that has a home.

use super::deal::Deal;
use super::top::Top;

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
            |(other, &top): (usize, &Top)| top.color() == color && self.is_fit_lodging(other, top);
        self.cost(tops[tube].length()) > LEAST_SAVING || !tops.iter().enumerate().any(lodges_in)
    }

    /// By the same argument, a fit lodging pays only if a longer base may follow, or if the colour can
    /// give the tube back by fitting all its units elsewhere.
    pub fn lodging_can_pay(&self, tops: &[Top], tube: usize) -> bool {
        let (top, color) = (tops[tube], tops[tube].color());
        if !self.is_like_home(color, tube) {
            return true;
        }
        let standing = self
            .shelves(color)
            .iter()
            .filter(|shelf| tops[usize::from(shelf.tube)].depth() >= shelf.depth.into());
        let space: usize = standing.map(|shelf| usize::from(shelf.units)).sum();
        let forgone = if top.is_undecided() { self.cost(top.length()) } else { LEAST_SAVING };
        space + self.needs[color].short_space >= self.needs[color].count
            || self.home_saving(tops, color, Some(tube)) > forgone
    }
}
