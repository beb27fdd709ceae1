//! What a guess costs: how far it strays from the evidence, from the boards that games deal, and from
//! what the player has said. Every cost is minus the logarithm of a chance.

use std::cell::Cell;

use super::guess::{Content, Guess};
use crate::sight::Fact;
use crate::sight::measure::{cost_of_denying, mean};
use crate::sight::tubes::counts::Counts;
use crate::sight::tubes::evidence::Evidence;
use crate::tubes::Win;

/// Counts that no game deals: part of the board is out of sight, or its rules are unknown. The cost does
/// not grow with the miscount, so it never buys a merge of colours that are plainly two.
pub const MISCOUNTED: f32 = 12.0;
const COLOR_IN_SEVERAL_TUBES: f32 = 2.5;
const COLORS_OF_SEVERAL_SIZES: f32 = 4.0;
const HIDDEN_UNITS: f32 = 1.5;
/// A unit shows once it is on top.
const HIDDEN_ON_TOP: f32 = 8.0;
/// A tube of another capacity than the usual one.
const ODD_CAPACITY: f32 = 3.0;
/// For the square of the units by which a tube's length misses its capacity.
const WRONG_LENGTH: f32 = 12.5;
/// The least and the most that one slot more or fewer in every tube costs.
const SHIFT: [f32; 2] = [3.5, 6.0];
/// How much likenesses count between two colours, hidden units and empty slots. Glass shows what is behind it.
const TRUST_IN_LIKENESS: [f32; 3] = [1.3, 0.5, 0.3];
/// Slots that are less alike than this cost nothing to keep apart.
const PLAINLY_UNLIKE: f32 = -4.0;

/// A fact, and what it costs to go against it.
#[derive(Clone, Copy)]
pub struct Belief {
    pub fact: Fact,
    pub weight: f32,
}

/// A fact in the terms of the evidence.
#[derive(Clone, Copy)]
pub enum Constraint {
    Tube(usize, bool),
    Capacity(usize, usize),
    Fill(usize, usize),
    Same(usize, usize, bool),
    Hidden(usize, bool),
}

#[derive(Clone, Copy)]
pub struct Score {
    /// All but the cost of a miscount.
    pub cost: f32,
    /// About how many units are too many or too few.
    pub miscount: usize,
}

impl Score {
    pub fn total(self) -> f32 {
        self.cost + if self.miscount > 0 { MISCOUNTED } else { 0.0 }
    }

    /// With a cost for each miscounted unit instead, which leads a search towards counts that fit.
    pub fn pulled(self, pull: f32) -> f32 {
        self.cost + pull * self.miscount as f32
    }
}

pub struct Scorer<'a> {
    pub evidence: &'a Evidence<'a>,
    pub constraints: Vec<(Constraint, f32)>,
    /// For each two slots, the cost of giving them one content.
    joining: Vec<Vec<f32>>,
    /// The slots that are at all alike, and the cost of giving them two.
    parting: Vec<(usize, usize, f32)>,
    /// The slots and pairs that have been weighed so far.
    pub work: Cell<usize>,
}

impl Constraint {
    fn of(fact: Fact, evidence: &Evidence) -> Option<Self> {
        Some(match fact {
            Fact::Tube { place, is } => Self::Tube(evidence.tube_at(place)?, is),
            Fact::Capacity { place, count } => Self::Capacity(evidence.tube_at(place)?, count),
            Fact::Fill { place, count } => Self::Fill(evidence.tube_at(place)?, count),
            Fact::Same { place, other, is } => {
                Self::Same(evidence.slot_at(place)?, evidence.slot_at(other)?, is)
            }
            Fact::Hidden { place, is } => Self::Hidden(evidence.slot_at(place)?, is),
            Fact::Mark { .. } | Fact::Sign { .. } | Fact::Rules { .. } | Fact::Whole { .. } => return None,
        })
    }

    pub fn holds(self, guess: &Guess, evidence: &Evidence) -> bool {
        let (capacities, contents) = (&guess.capacities, &guess.contents);
        match self {
            Self::Tube(tube, is) => (capacities[tube] > 0) == is,
            Self::Capacity(tube, count) => capacities[tube] == count,
            Self::Fill(tube, count) => {
                evidence.tubes[tube].strip.shut > 0.0 || guess.units(evidence, tube).count() == count
            }
            Self::Same(a, b, is) => (contents[a] == contents[b] && contents[a] != Content::Empty) == is,
            Self::Hidden(slot, is) => (contents[slot] == Content::Hidden) == is,
        }
    }
}

impl<'a> Scorer<'a> {
    pub fn new(evidence: &'a Evidence, beliefs: &[Belief]) -> Self {
        let constraint = |belief: &Belief| Some((Constraint::of(belief.fact, evidence)?, belief.weight));
        let likeness = &evidence.likeness;
        let pairs = (0..likeness.len()).flat_map(|a| (0..a).map(move |b| (a, b, likeness[a][b])));
        Self {
            evidence,
            work: Cell::new(0),
            constraints: beliefs.iter().filter_map(constraint).collect(),
            joining: likeness
                .iter()
                .map(|row| row.iter().map(|&odds| cost_of_denying(-odds)).collect())
                .collect(),
            parting: (pairs.filter(|pair| pair.2 > PLAINLY_UNLIKE))
                .map(|(a, b, odds)| (a, b, cost_of_denying(odds)))
                .collect(),
        }
    }

    pub fn score(&self, guess: &Guess) -> Score {
        let evidence = self.evidence;
        self.work.update(|work| work + evidence.slots.len() + self.parting.len());
        let mut counts = Counts { colors: Vec::new(), hidden: 0, capacities: Vec::new() };
        // The empty slots, the hidden units, and then each colour's units.
        let mut groups: Vec<Vec<usize>> = vec![Vec::new(); 2];
        let mut cost = evidence.grid.cost + self.cost_of_shift(guess);
        for (tube, (own, &capacity)) in evidence.tubes.iter().zip(&guess.capacities).enumerate() {
            cost += cost_of_denying(if capacity > 0 { -own.strip.in_play } else { own.strip.in_play });
            if capacity == 0 {
                continue;
            }
            cost += self.cost_of_capacity(guess, tube);
            counts.capacities.push(capacity);
            if own.strip.shut > 0.0 {
                counts.hidden += capacity;
                continue;
            }
            for slot in own.slots.clone().chain(own.lifted) {
                let group = match guess.contents[slot] {
                    Content::Empty => 0,
                    Content::Hidden => 1,
                    Content::Color(color) => 2 + color,
                };
                cost += evidence.slots[slot].costs[guess.contents[slot].kind()];
                groups.resize(groups.len().max(group + 1), Vec::new());
                groups[group].extend((group > 0 || slot < own.slots.start + capacity).then_some(slot));
            }
            if guess.units(evidence, tube).last().is_some_and(|top| guess.contents[top] == Content::Hidden) {
                cost += HIDDEN_ON_TOP;
            }
        }
        counts.hidden += groups[1].len();
        counts.colors = groups[2..].iter().map(Vec::len).collect();
        let denied = self.constraints.iter().filter(|(constraint, _)| !constraint.holds(guess, evidence));
        cost += self.cost_of_groups(&groups)
            + cost_of_deal(&counts)
            + denied.map(|constraint| constraint.1).sum::<f32>();
        Score { cost, miscount: counts.miscount() }
    }

    fn cost_of_capacity(&self, guess: &Guess, tube: usize) -> f32 {
        let (length, usual) = (self.evidence.tubes[tube].length, self.evidence.grid.capacity as f32);
        let cost = |count: f32| {
            WRONG_LENGTH * (length - count).powi(2) + if count == usual { 0.0 } else { ODD_CAPACITY }
        };
        let least = cost(usual).min(cost(length.round().max(1.0)));
        (cost(guess.capacities[tube] as f32 - guess.shift as f32) - least).clamp(0.0, 2.0 * MISCOUNTED)
    }

    fn cost_of_shift(&self, guess: &Guess) -> f32 {
        let Evidence { tubes, slots, .. } = self.evidence;
        if guess.shift == 0 {
            return 0.0;
        }
        let tops = tubes.iter().zip(&guess.capacities).filter(|(_, capacity)| **capacity > 0);
        let changed = tops
            .filter_map(|(own, &capacity)| own.slots.clone().nth(capacity - usize::from(guess.shift > 0)));
        let against = mean(changed.map(|slot| slots[slot].in_tube)) * -guess.shift.signum() as f32;
        against.clamp(SHIFT[0], SHIFT[1]) * guess.shift.pow(2) as f32
    }

    /// A group of n slots has n(n-1)/2 likenesses but only n-1 independent ones, so each counts 2/n.
    /// The network errs alike on like units, so a colour that fills several tubes counts no more than one.
    fn cost_of_groups(&self, groups: &[Vec<usize>]) -> f32 {
        let trust = |group: usize| TRUST_IN_LIKENESS[2 - group.min(2)];
        let tubeful = self.evidence.grid.capacity as f32;
        let share = |size: usize, group: usize| {
            2.0 / size as f32 * if group > 1 { (tubeful / size as f32).min(1.0) } else { 1.0 }
        };
        let (mut cost, mut group_of) = (0.0, vec![None; self.joining.len()]);
        for (group, slots) in groups.iter().enumerate() {
            for (at, &slot) in slots.iter().enumerate() {
                let joining: f32 = slots[..at].iter().map(|&other| self.joining[slot][other]).sum();
                cost += trust(group) * joining * share(slots.len(), group);
                group_of[slot] = Some(group);
            }
        }
        for &(a, b, parting) in &self.parting {
            if let (Some(a), Some(b)) = (group_of[a], group_of[b])
                && a != b
            {
                cost += trust(a).midpoint(trust(b))
                    * parting
                    * share(groups[a].len() + groups[b].len(), a.min(b));
            }
        }
        cost
    }
}

fn cost_of_deal(counts: &Counts) -> f32 {
    let oddities = [
        (counts.colors.iter().any(|&count| count > counts.capacity()), COLOR_IN_SEVERAL_TUBES),
        (counts.win() == Some(Win::Filled), COLORS_OF_SEVERAL_SIZES),
        (counts.hidden > 0, HIDDEN_UNITS),
    ];
    oddities.iter().filter(|oddity| oddity.0).map(|oddity| oddity.1).sum()
}
