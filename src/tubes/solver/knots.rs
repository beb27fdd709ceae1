//! A tighter bound for ball rules, from colours that block each other.
//!
//! A *knot* is a set of colours whose every base lies under a ball of the set. The first of them to get
//! a home must give up its base for an empty tube, or have such a ball parked, and either wastes a
//! move. The bound counts one for each of several knots that share no colour, and the action that
//! unties a knot gets that move back.

use super::deal::Deal;
use super::state::Action;
use super::top::{Colors, Top, each_bit};

impl Deal {
    /// The smallest first, since those leave most colours for the others.
    pub fn find_knots(&self) -> Vec<Colors> {
        let mut knots = Vec::new();
        if !self.moves_balls_by_the_run() {
            return knots;
        }
        let based = each_bit(self.settling).filter(|&color| !self.bases(color).is_empty());
        let mut loose = based.fold(0, |all: Colors, color| all | 1 << color);
        let singles = each_bit(loose).map(|color| 1 << color);
        let pairs = each_bit(loose)
            .flat_map(move |one| each_bit(loose & ((1 << one) - 1)).map(move |other| 1 << one | 1 << other));
        for colors in singles.chain(pairs) {
            if colors & !loose == 0 && self.blocked_among(colors) == colors {
                knots.push(colors);
                loose &= !colors;
            }
        }
        while let mut knot @ 1.. = self.largest_knot_in(loose) {
            for color in each_bit(knot) {
                knot = Some(self.largest_knot_in(knot & !(1 << color)))
                    .filter(|&rest| rest != 0)
                    .unwrap_or(knot);
            }
            knots.push(knot);
            loose &= !knot;
        }
        knots
    }

    fn largest_knot_in(&self, mut colors: Colors) -> Colors {
        loop {
            let blocked = self.blocked_among(colors);
            if blocked == colors {
                return colors;
            }
            colors = blocked;
        }
    }

    fn blocked_among(&self, colors: Colors) -> Colors {
        let is_blocked = |&color: &usize| {
            self.bases(color).iter().all(|base| self.covers[usize::from(base.tube)] & colors != 0)
        };
        each_bit(colors).filter(is_blocked).fold(0, |all, color| all | 1 << color)
    }

    /// The deepest ball of the knot over each base is the one that holds it, being the last to leave.
    pub fn tie(&mut self, knot: Colors) {
        for color in each_bit(knot) {
            self.needs[color].knot = knot;
            for index in 0..self.bases(color).len() {
                let tube = usize::from(self.bases(color)[index].tube);
                let runs = &mut self.runs[tube * self.height..][1..=self.start[tube].depth()];
                if let Some(run) = runs.iter_mut().find(|run| knot >> run.color & 1 == 1) {
                    run.knot = knot;
                }
            }
        }
        self.tied |= knot;
        self.knot_count += 1;
    }

    /// The knot that an action unties, unless another has already.
    #[inline(always)]
    pub fn knot_of(&self, tops: &[Top], action: Action) -> Colors {
        match action {
            Action::Pour { from, .. } => self.run(from.into(), tops[usize::from(from)].depth()).knot,
            Action::Settle { color, .. } => self.needs[usize::from(color)].knot,
            Action::Lodge { .. } => 0,
        }
    }
}
