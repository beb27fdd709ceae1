//! The actions worth trying in a state, each with what it wastes.

use super::deal::Deal;
use super::lanes::{Row, Survey};
use super::line::Rank;
use super::sleep::Awake;
use super::state::{Action, State};
use super::top::{Colors, Top, each_bit};
use crate::tubes::{Outlet, Rules};

impl Deal {
    /// Every action, in a state that is surveyed for the purpose.
    #[inline(always)]
    pub fn all_choices<R: Row>(
        &self,
        state: &State<R>,
        survey: &mut Survey,
        accept: impl FnMut(Action, Rank),
    ) {
        survey.take(&state.tops);
        if self.may_go_on(&state.tops, Awake::ALL, survey) {
            self.choices(state, Awake::ALL, survey, accept);
        }
    }

    /// Completes a survey of the tops. False if they have no awake action.
    #[inline(always)]
    pub fn may_go_on(&self, tops: &[Top], awake: Awake, survey: &mut Survey) -> bool {
        survey.find_sources(tops, awake, self.game.rules != Rules::Water)
            | survey.has_mark
            | (self.game.outlet == Outlet::Bottom)
    }

    #[inline(always)]
    pub fn choices<R: Row>(
        &self,
        state: &State<R>,
        awake: Awake,
        survey: &Survey,
        mut accept: impl FnMut(Action, Rank),
    ) {
        let tops = &state.tops[..];
        let offer = &mut inlined(
            #[inline(always)]
            |action, rank: Rank| {
                accept(action, rank.less(usize::from(self.knot_of(tops, action) & state.tied != 0)));
            },
        );
        if (survey.has_mark || self.game.outlet == Outlet::Bottom) && self.rarer_choices(tops, awake, offer) {
            return;
        }
        survey.each_parking(
            tops,
            #[inline(always)]
            |from, to| self.offer_pour(tops, from, to, offer),
        );
    }

    /// Whether these were all the choices. If not, the parkings remain.
    #[inline(never)]
    fn rarer_choices(&self, tops: &[Top], awake: Awake, offer: &mut impl FnMut(Action, Rank)) -> bool {
        if let Some(tube) = tops.iter().position(|top| top.is_undecided()) {
            self.decisions(tops, tube, offer);
        } else if let Some(from) = tops.iter().position(|top| top.is_draining()) {
            self.pours_from(tops, from, offer);
        } else if self.game.outlet == Outlet::Bottom {
            (0..tops.len())
                .filter(|&from| tops[from].length() > 0)
                .for_each(|from| self.pours_from(tops, from, offer));
        } else {
            distinct_empties(tops).for_each(|empty| self.openings(tops, empty, awake.openings, offer));
            return false;
        }
        true
    }

    fn pours_from(&self, tops: &[Top], from: usize, offer: &mut impl FnMut(Action, Rank)) {
        let takes = |&to: &usize| to != from && self.intake(to, tops[to]) == tops[from].color();
        let empties = distinct_empties(tops).filter(|&to| self.is_change(tops, from, to));
        empties.chain((0..tops.len()).filter(takes)).for_each(|to| self.offer_pour(tops, from, to, offer));
    }

    /// A colour that shows nowhere can wait for its home, and one in a fit lodging gains nothing by it.
    fn openings(&self, tops: &[Top], empty: usize, awake: Colors, offer: &mut impl FnMut(Action, Rank)) {
        let (mut showing, mut lodged) = (0, 0);
        for (from, &top) in tops.iter().enumerate().filter(|(_, top)| top.shows_any(awake)) {
            showing |= top.showing();
            if self.is_fit_lodging(from, top) {
                lodged |= top.showing();
            }
            if self.is_change(tops, from, empty) {
                self.offer_pour(tops, from, empty, offer);
            }
        }
        for color in
            each_bit(showing & self.settling & !lodged).filter(|&color| self.can_end_in(color, empty))
        {
            let forgone = self.home_saving(tops, color, None);
            offer(Action::Settle { tube: empty as u8, color: color as u8 }, Rank::new(forgone));
        }
    }

    fn decisions(&self, tops: &[Top], tube: usize, offer: &mut impl FnMut(Action, Rank)) {
        let (color, own) = (tops[tube].color(), self.cost(tops[tube].length()));
        let rival = self.home_saving(tops, color, Some(tube));
        if self.lodging_can_pay(tops, tube) {
            let prepaid = if tops[tube].shows_any(self.prepaying) { own } else { 0 };
            offer(
                Action::Lodge { tube: tube as u8 },
                Rank::new(own.saturating_sub(rival) + prepaid).lodging(true),
            );
        }
        if self.may_settle_on_base(tops, tube) {
            offer(
                Action::Settle { tube: tube as u8, color: color as u8 },
                Rank::new(rival.saturating_sub(own)),
            );
        }
    }

    #[inline(always)]
    fn offer_pour(&self, tops: &[Top], from: usize, to: usize, offer: &mut impl FnMut(Action, Rank)) {
        let units = self.load(tops[from], tops[to]);
        if units > 0 {
            offer(Action::Pour { from: from as u8, to: to as u8 }, self.rank(tops, from, to, units));
        }
    }

    /// Moving a lone run to an empty tube of the same size changes nothing.
    fn is_change(&self, tops: &[Top], from: usize, empty: usize) -> bool {
        tops[from].is_mixed() || self.capacities[from] != self.capacities[empty]
    }

    /// The colour that a tube accepts.
    fn intake(&self, tube: usize, top: Top) -> usize {
        if self.game.outlet == Outlet::Bottom && top.is_mixed() {
            self.run(tube, 0).color.into()
        } else {
            top.color()
        }
    }
}

/// Lets a closure carry an attribute, which it may only as an argument.
fn inlined<F: FnMut(Action, Rank)>(closure: F) -> F {
    closure
}

/// Empty tubes of one size are interchangeable.
fn distinct_empties(tops: &[Top]) -> impl Iterator<Item = usize> {
    (0..tops.len()).filter(|&tube| tops[tube].is_empty() && !tops[..tube].contains(&tops[tube]))
}
