//! A position in the search, and how an action changes it.

use super::deal::{Colors, Deal};
use super::top::Top;
use crate::tubes::{Outlet, Pour, Rules, Win};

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
pub struct State {
    pub tops: Vec<Top>,
    pub hash: u64,
    /// The colours that have a home.
    pub settled: Colors,
}

/// Told of each transfer before it is made, with the state, the source, the units and the target.
/// No target means the colour's home.
pub trait Watcher: FnMut(&State, usize, usize, Option<usize>) {}

impl<F: FnMut(&State, usize, usize, Option<usize>)> Watcher for F {}

pub fn unwatched(_: &State, _: usize, _: usize, _: Option<usize>) {}

impl State {
    /// The dealt position, after the moves that need no choice.
    pub fn start(deal: &Deal, watcher: &mut impl Watcher) -> Self {
        let tops: Vec<Top> =
            deal.start.iter().enumerate().map(|(tube, &top)| arrived(deal, tube, top)).collect();
        let hash = tops.iter().enumerate().fold(0_u64, |sum, (tube, top)| sum.wrapping_add(top.hash(tube)));
        let mut state = Self { tops, hash, settled: 0 };
        (0..state.tops.len()).for_each(|tube| state.follow_up(deal, tube, watcher));
        state
    }

    fn set(&mut self, tube: usize, top: Top) {
        self.hash = self.hash.wrapping_sub(self.tops[tube].hash(tube)).wrapping_add(top.hash(tube));
        self.tops[tube] = top;
    }

    /// Makes the action and every move that it forces. False if the result is not worth a search.
    pub fn apply(&mut self, deal: &Deal, action: Action, watcher: &mut impl Watcher) -> bool {
        match action {
            Action::Pour { from, to } => return self.pour(deal, from.into(), to.into(), watcher),
            Action::Settle { tube, color } => self.settle(deal, tube.into(), color.into(), watcher),
            Action::Lodge { tube } => self.set(tube.into(), self.tops[usize::from(tube)].unmarked()),
        }
        true
    }

    fn pour(&mut self, deal: &Deal, from: usize, to: usize, watcher: &mut impl Watcher) -> bool {
        let (source, target) = (self.tops[from], self.tops[to]);
        let units = deal.load(source, target);
        watcher(self, from, units, Some(to));
        self.set(to, deal.after_taking(target, source.color(), units));
        let left = deal.after_giving(from, source, units);
        if units < source.length() {
            self.set(from, if deal.moves_balls_by_the_run() { left.draining() } else { left });
            return true;
        }
        self.set(from, arrived(deal, from, left));
        if !target.is_mixed() && !deal.lodging_can_pay(&self.tops, to) {
            return false;
        }
        self.follow_up(deal, from, watcher);
        true
    }

    fn settle(&mut self, deal: &Deal, home: usize, color: usize, watcher: &mut impl Watcher) {
        self.set(home, Top::home(color));
        self.settled |= 1 << color;
        for tube in 0..self.tops.len() {
            if self.tops[tube].color() == color {
                self.follow_up(deal, tube, watcher);
            }
        }
    }

    /// Sends home what a tube shows, and settles the base that this bares if there is no real choice.
    fn follow_up(&mut self, deal: &Deal, tube: usize, watcher: &mut impl Watcher) {
        let mut top = self.tops[tube];
        while top.length() > 0 && self.settled >> top.color() & 1 == 1 {
            watcher(self, tube, top.length(), None);
            top = arrived(deal, tube, deal.after_giving(tube, top, top.length()));
            self.set(tube, top);
        }
        if top.is_undecided()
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
        let rules = if self.moves_balls_by_the_run() { Rules::Water } else { self.game.rules };
        rules.amount(source.length(), target.room())
    }

    /// The moves of the game that a line of actions stands for.
    pub fn spell_out(&self, actions: &[Action]) -> Vec<Pour> {
        let mut pours = Vec::with_capacity(self.height * self.capacities.len());
        let mut record = |state: &State, from: usize, units: usize, to: Option<usize>| {
            let home = Top::home(state.tops[from].color());
            let to = to.or_else(|| state.tops.iter().position(|&top| top == home));
            pours.extend(
                to.into_iter().flat_map(|to| std::iter::repeat_n(Pour { from, to }, self.cost(units))),
            );
        };
        let mut state = State::start(self, &mut record);
        for &action in actions {
            state.apply(self, action, &mut record);
        }
        pours
    }
}
