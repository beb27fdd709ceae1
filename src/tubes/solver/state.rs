//! A position in the search, and how an action changes it.

use super::deal::Deal;
use super::lanes::{self, BLOCK, Row};
use super::top::{Colors, Top};
use crate::tubes::{Outlet, Rules, Win};

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// As much of a run as fits, to a tube that is no home.
    Pour { from: u8, to: u8 },
    /// An empty or undecided tube becomes the colour's home.
    Settle { tube: u8, color: u8 },
    /// An undecided tube becomes a lodging.
    Lodge { tube: u8 },
}

#[derive(Clone)]
pub struct State<R> {
    pub tops: R,
    pub hash: u64,
    /// The colours that have a home.
    pub settled: Colors,
    /// The colours in knots that are still tied. Like `settled`, this follows from the tops.
    pub tied: Colors,
}

/// Follows what an action does.
pub trait Watcher {
    fn poured(&mut self, _from: usize, _to: usize, _units: usize) {}
    fn settled(&mut self, _color: usize, _home: usize) {}
    fn sent_home(&mut self, _from: usize, _run: Top) {}
    /// A tube has lost its outgoing run, and all that could follow it home.
    fn uncovered(&mut self, _top: Top) {}
}

impl Watcher for () {}

impl<R: Row> State<R> {
    /// The dealt position, after the moves that need no choice.
    pub fn start(deal: &Deal, watcher: &mut impl Watcher) -> Self {
        let mut tops = R::padded(&deal.start);
        (0..deal.start.len()).for_each(|tube| tops[tube] = arrived(deal, tube, tops[tube]));
        let hash = tops.iter().enumerate().fold(0_u64, |sum, (tube, top)| sum.wrapping_add(top.hash(tube)));
        let mut state = Self { tops, hash, settled: 0, tied: deal.tied };
        for tube in 0..state.tops.len() {
            if state.tops[tube].length() > 0 {
                state.follow_up(deal, tube, state.tops[tube], watcher);
            }
        }
        state
    }

    fn set(&mut self, tube: usize, top: Top) {
        self.hash = self.hash.wrapping_sub(self.tops[tube].hash(tube)).wrapping_add(top.hash(tube));
        self.tops[tube] = top;
    }

    /// Makes the action and every move that it forces. False if the result is not worth a search.
    #[inline(always)]
    pub fn apply(&mut self, deal: &Deal, action: Action, watcher: &mut impl Watcher) -> bool {
        self.tied &= !deal.knot_of(&self.tops, action);
        match action {
            Action::Pour { from, to } => return self.pour(deal, from.into(), to.into(), watcher),
            Action::Settle { tube, color } => self.settle(deal, tube.into(), color.into(), watcher),
            Action::Lodge { tube } => self.set(tube.into(), self.tops[usize::from(tube)].unmarked()),
        }
        true
    }

    #[inline(always)]
    fn pour(&mut self, deal: &Deal, from: usize, to: usize, watcher: &mut impl Watcher) -> bool {
        let (source, target) = (self.tops[from], self.tops[to]);
        let units = deal.load(source, target);
        watcher.poured(from, to, units);
        self.set(to, deal.after_taking(target, source.color(), units));
        let left = deal.after_giving(from, source, units);
        if units < source.length() {
            self.set(from, if deal.moves_balls_by_the_run() { left.draining() } else { left });
            return true;
        }
        self.follow_up(deal, from, left, watcher);
        target.is_mixed() || self.tops[to].length() == 0 || deal.lodging_can_pay(&self.tops, to)
    }

    fn settle(&mut self, deal: &Deal, home: usize, color: usize, watcher: &mut impl Watcher) {
        watcher.settled(color, home);
        self.set(home, Top::HOME);
        self.settled |= 1 << color;
        for block in 0..self.tops.len() / BLOCK {
            for tube in lanes::showing(&self.tops, block, color) {
                self.follow_up(deal, tube, self.tops[tube], watcher);
            }
        }
    }

    /// Gives a tube its new top, sends home what that shows, and settles the base that this bares if
    /// there is no real choice.
    #[inline(always)]
    fn follow_up(&mut self, deal: &Deal, tube: usize, mut top: Top, watcher: &mut impl Watcher) {
        while top.shows_any(self.settled) {
            watcher.sent_home(tube, top);
            top = deal.after_giving(tube, top, top.length());
        }
        watcher.uncovered(top);
        if top.is_mixed() {
            return self.set(tube, top);
        }
        self.set(tube, arrived(deal, tube, top));
        if self.tops[tube].is_undecided()
            && !deal.lodging_can_pay(&self.tops, tube)
            && deal.may_settle_on_base(&self.tops, tube)
        {
            self.settle(deal, tube, top.color(), watcher);
        }
    }

    pub fn is_won(&self, deal: &Deal) -> bool {
        let is_final = |(tube, &top): (usize, &Top)| {
            top.length() == 0
                || !top.is_mixed()
                    && !deal.needs[top.color()].settles
                    && match deal.game.win {
                        Win::Full => top.length() == deal.height,
                        Win::Filled => top.length() == deal.capacities[tube],
                        Win::Gathered => top.length() == deal.needs[top.color()].count,
                        Win::Uniform => true,
                    }
        };
        self.tops.iter().enumerate().all(is_final)
    }
}

/// Marks a newly bared base that could be its colour's home.
fn arrived(deal: &Deal, tube: usize, top: Top) -> Top {
    let is_base = !top.is_mixed() && !top.is_empty();
    if is_base && deal.needs[top.color()].settles && deal.can_end_in(top.color(), tube) {
        top.undecided()
    } else {
        top
    }
}

impl Deal {
    /// Balls of one colour are alike, so a ball need not move until its whole run has to, and then the
    /// tube that keeps its colour longest is best filled first. A run of balls therefore moves like
    /// water that is poured until none is left. This fails for a bottom outlet, where each ball that
    /// leaves makes room for another colour.
    pub fn moves_balls_by_the_run(&self) -> bool {
        self.game.rules == Rules::Ball && self.game.outlet == Outlet::Top
    }

    /// The units that one action carries; 0 where the rules forbid it.
    pub fn load(&self, source: Top, target: Top) -> usize {
        let units = source.length().min(target.room());
        if (self.game.rules == Rules::WholeRun) & (units < source.length()) {
            0
        } else if (self.game.rules == Rules::Ball) & (self.game.outlet == Outlet::Bottom) {
            units.min(1)
        } else {
            units
        }
    }
}
