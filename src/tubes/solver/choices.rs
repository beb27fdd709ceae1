//! The actions worth trying in a state, each with what it wastes.

use super::deal::{Colors, Deal};
use super::state::{Action, State};
use super::top::Top;
use crate::tubes::{Board, Outlet, Rules, Win};

/// Orders lines of play by their waste, and then puts first those that any game accepts: with no
/// partial pour, and no pour out of a finished tube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub u32);

impl Rank {
    pub const WORST: Self = Self(u32::MAX);

    fn new(waste: usize, is_risky: bool) -> Self {
        Self((waste as u32) << 1 | u32::from(is_risky))
    }

    pub fn waste(self) -> u32 {
        self.0 >> 1
    }

    pub fn then(self, step: Self) -> Self {
        Self((self.0 + (step.0 & !1)) | step.0 & 1)
    }
}

const END: u8 = u8::MAX;

/// The tubes with room, as one linked list for each colour that they accept.
struct Takers {
    first: [u8; Top::NO_COLOR + 1],
    next: [u8; Board::MAX_TUBES],
}

impl Takers {
    fn of(&self, color: usize) -> impl Iterator<Item = usize> {
        let tube = |link: u8| (link != END).then_some(usize::from(link));
        std::iter::successors(tube(self.first[color]), move |&previous| tube(self.next[previous]))
    }
}

impl Deal {
    /// Offers the least promising actions first, for a stack.
    pub fn choices(&self, state: &State, mut offer: impl FnMut(Action, Rank)) {
        let tops = &state.tops[..];
        let mut takers = Takers { first: [END; _], next: [END; _] };
        let mut marked = None;
        for (tube, &top) in tops.iter().enumerate() {
            if top.is_marked() {
                marked = Some(tube);
            }
            // Empty tubes of one size are interchangeable.
            let is_twin = top.is_empty() && takers.of(Top::NO_COLOR).any(|other| tops[other] == top);
            if top.room() > 0 && !is_twin {
                takers.next[tube] = std::mem::replace(&mut takers.first[self.intake(tube, top)], tube as u8);
            }
        }
        if let Some(tube) = marked.filter(|&tube| tops[tube].is_undecided()) {
            return self.decisions(tops, tube, offer);
        }
        let sources = || {
            marked
                .map_or(0..tops.len(), |draining| draining..draining + 1)
                .filter(|&from| tops[from].length() > 0)
        };
        for to in takers.of(Top::NO_COLOR) {
            // Moving a one-colour tube to another of its size changes nothing.
            let worthwhile =
                |&from: &usize| tops[from].is_mixed() || self.capacities[from] != self.capacities[to];
            sources().filter(worthwhile).for_each(|from| self.offer_pour(tops, from, to, &mut offer));
            if marked.is_none() {
                self.new_homes(tops, to, &mut offer);
            }
        }
        for from in sources() {
            let targets = || takers.of(tops[from].color()).filter(|&to| to != from);
            let is_stuck = self.moves_balls_by_the_run()
                && takers.first[Top::NO_COLOR] == END
                && targets().map(|to| tops[to].room()).sum::<usize>() < tops[from].length();
            if !is_stuck {
                targets().for_each(|to| self.offer_pour(tops, from, to, &mut offer));
            }
        }
    }

    fn decisions(&self, tops: &[Top], tube: usize, mut offer: impl FnMut(Action, Rank)) {
        let (color, own) = (tops[tube].color(), self.cost(tops[tube].length()));
        let rival = self.home_saving(tops, color, Some(tube));
        if self.lodging_can_pay(tops, tube) {
            offer(Action::Lodge { tube: tube as u8 }, Rank::new(own.saturating_sub(rival), false));
        }
        if self.may_settle_on_base(tops, tube) {
            offer(
                Action::Settle { tube: tube as u8, color: color as u8 },
                Rank::new(rival.saturating_sub(own), false),
            );
        }
    }

    /// A colour that shows nowhere can wait for its home, and one in a fit lodging gains nothing by it.
    fn new_homes(&self, tops: &[Top], empty: usize, offer: &mut impl FnMut(Action, Rank)) {
        let (mut showing, mut lodged): (Colors, Colors) = (0, 0);
        for (tube, &top) in tops.iter().enumerate().filter(|(_, top)| top.length() > 0) {
            showing |= 1 << top.color();
            if self.is_fit_lodging(tube, top) {
                lodged |= 1 << top.color();
            }
        }
        let mut colors = showing & !lodged;
        while colors != 0 {
            let color = colors.trailing_zeros() as usize;
            colors &= colors - 1;
            if self.needs[color].settles && self.can_end_in(color, empty) {
                let forgone = self.home_saving(tops, color, None);
                offer(Action::Settle { tube: empty as u8, color: color as u8 }, Rank::new(forgone, false));
            }
        }
    }

    fn offer_pour(&self, tops: &[Top], from: usize, to: usize, offer: &mut impl FnMut(Action, Rank)) {
        let (source, target) = (tops[from], tops[to]);
        let (color, units) = (source.color(), self.load(source, target));
        if units == 0 {
            return;
        }
        let is_partial = units < source.length() && self.game.rules == Rules::Water;
        let mut waste = match self.game.rules {
            Rules::Ball => units,
            Rules::Water | Rules::WholeRun => usize::from(is_partial) + usize::from(target.is_empty()),
        };
        let mut is_risky = is_partial;
        let changes_a_base = !source.is_mixed() || !target.is_mixed() || self.game.outlet == Outlet::Bottom;
        if changes_a_base && !self.needs[color].settles {
            let (left, grown) =
                (self.after_giving(from, source, units), self.after_taking(target, color, units));
            let after = |tube| {
                if tube == from {
                    left
                } else if tube == to {
                    grown
                } else {
                    tops[tube]
                }
            };
            waste = waste + self.saving(color, |tube| tops[tube]) - self.saving(color, after);
            let may_stay = source.length() == self.height || self.game.win != Win::Full;
            is_risky |= !source.is_mixed() && source.room() == 0 && may_stay;
        }
        offer(Action::Pour { from: from as u8, to: to as u8 }, Rank::new(waste, is_risky));
    }
}
