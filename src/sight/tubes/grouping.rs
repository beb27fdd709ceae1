//! Which units share a colour.
//!
//! No distance means "the same" in every game, so the nearest groups merge one by one and the cut
//! goes at the widest step, with a preference for counts that a game would deal.

use super::appearance::UnitPaint;
use super::clustering::{Groups, Stage, merge_stages};
use super::color::{Lab, Reach};
use super::counts::Counts;
use crate::sight::measure::median;

// A cut scores the logarithm of the step from `within` to `between`, less a cost for `within`.
/// Colours further apart than this are no more distinct.
const PLAINLY_APART: f32 = 40.0;
/// Units of one flat paint still differ by about this much.
const NOISE: f32 = 0.7;
/// Groups this loose cost one point.
const LOOSE_PER_POINT: f32 = 12.0;
// Points for counts that fit: with a colour in several tubes, with hidden units, and plainly.
const FITS_IN_SEVERAL_TUBES: f32 = 0.8;
const FITS_WITH_HIDDEN: f32 = 1.5;
const FITS_PLAINLY: f32 = 2.5;
/// With hidden units, a cut within this many points of the best leaves their differences in doubt.
const RIVAL: f32 = 0.3;

/// Games keep their colours this far apart. With hidden units the counts cannot confirm two that are
/// nearer, so a cut loses a point for each `NEARER_PER_POINT` below it, and such twins are doubted.
const USUALLY_APART: f32 = 10.0;
const NEARER_PER_POINT: f32 = 3.0;

/// Rounds of swaps that improve groups of equal size.
const SWAP_ROUNDS: usize = 3;

/// A group this much wider than the others, in colour or in pattern, may be two colours.
const LOOSE_COLOR: Reach = Reach { times: 2.5, plus: 4.0 };
const LOOSE_PATTERN: Reach = Reach { times: 2.0, plus: 7.0 };
/// The same for exactly one tube's worth, which two colours make only where part of each is out of sight.
const LOOSE_IN_ONE_TUBE: Reach = Reach { times: 3.0, plus: 14.0 };
/// Another colour rivals a unit's own if it is this near, in colour and in pattern.
const RIVAL_COLOR: Reach = Reach { times: 1.3, plus: NOISE };
const RIVAL_PATTERN: Reach = Reach { times: 1.2, plus: 1.0 };
/// No lighting takes a unit this far from the rest of its colour.
const STRAY: f32 = 25.0;

pub struct Units<'a> {
    pub appearances: &'a [&'a UnitPaint],
    /// The one that hovers over its tube, where it has other light and another ground.
    pub lifted: Option<usize>,
    pub hidden: usize,
    pub capacities: &'a [usize],
}

struct Cut {
    groups: Groups,
    score: f32,
}

impl Units<'_> {
    /// The colours, and for each unit whether its colour is in doubt.
    pub fn group(&self) -> (Groups, Vec<bool>) {
        let mut cuts = self.cuts();
        let natural = cuts.swap_remove(0);
        let mut doubtful = vec![false; self.appearances.len()];
        for &unit in self.twins(&natural.groups).filter(|_| self.hidden > 0).flatten() {
            doubtful[unit] = true;
        }
        let mut groups = self.split_by_icon(natural.groups, &mut doubtful);
        let capacity = self.counts(&groups).capacity();
        if self.hidden > 0 {
            for rival in cuts.iter().filter(|rival| rival.score > natural.score - RIVAL) {
                for &unit in groups.iter().filter(|group| !rival.groups.contains(group)).flatten() {
                    doubtful[unit] = true;
                }
            }
        } else if !self.is_plausible(&groups) && self.appearances.len().is_multiple_of(capacity) {
            // Uneven light can split a colour, but colours that are plainly two are never merged to fit.
            let balanced = self.balanced(capacity);
            if self.loose(&balanced).next().is_none() && !self.has_misplaced(&balanced) {
                groups = balanced;
            }
        }
        for &unit in self.loose(&groups).flatten() {
            doubtful[unit] = true;
        }
        for (unit, doubtful) in doubtful.iter_mut().enumerate() {
            *doubtful |= self.is_ambiguous(unit, &groups);
        }
        (groups, doubtful)
    }

    pub fn counts(&self, groups: &Groups) -> Counts {
        Counts {
            colors: groups.iter().map(Vec::len).collect(),
            hidden: self.hidden,
            capacities: self.capacities.to_vec(),
        }
    }

    pub fn is_plausible(&self, groups: &Groups) -> bool {
        self.counts(groups).win().is_some()
    }

    fn center(&self, units: impl IntoIterator<Item = usize>) -> Lab {
        Lab::mean(units.into_iter().map(|unit| self.appearances[unit].color))
    }

    /// The stages of merging, best first.
    fn cuts(&self) -> Vec<Cut> {
        let stages = merge_stages(self.appearances.len(), |a, b| {
            self.appearances[a].color.distance(self.appearances[b].color)
        });
        let cut = |Stage { groups, within, between }: Stage| {
            let counts = self.counts(&groups);
            let one_tube_each = counts.colors.iter().all(|&count| count <= counts.capacity());
            let bonus = match counts.win() {
                None => 0.0,
                Some(_) if !one_tube_each => FITS_IN_SEVERAL_TUBES,
                Some(_) if self.hidden > 0 => FITS_WITH_HIDDEN,
                Some(_) => FITS_PLAINLY,
            };
            let nearness =
                if self.hidden > 0 { (USUALLY_APART - between).max(0.0) / NEARER_PER_POINT } else { 0.0 };
            Cut {
                groups,
                score: (between.min(PLAINLY_APART) / (within + NOISE)).ln()
                    - within / LOOSE_PER_POINT
                    - nearness
                    + bonus,
            }
        };
        let mut cuts: Vec<Cut> = stages.into_iter().map(cut).collect();
        cuts.sort_by(|a, b| b.score.total_cmp(&a.score));
        cuts
    }

    /// Groups of exactly one tube's worth: the tightest first, then improved by swaps.
    fn balanced(&self, size: usize) -> Groups {
        let spread = |group: &[usize]| -> f32 {
            let center = self.center(group.iter().copied());
            group.iter().map(|&unit| self.appearances[unit].color.distance(center)).sum()
        };
        let (mut left, mut groups): (Vec<usize>, Groups) =
            ((0..self.appearances.len()).collect(), Vec::new());
        while let Some(tightest) = (left.iter())
            .map(|&seed| {
                let mut nearest = left.clone();
                let distance =
                    |unit: usize| self.appearances[unit].color.distance(self.appearances[seed].color);
                nearest.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
                nearest[..size].to_vec()
            })
            .min_by(|a, b| spread(a).total_cmp(&spread(b)))
        {
            left.retain(|unit| !tightest.contains(unit));
            groups.push(tightest);
        }
        let mut order = groups.concat();
        for _ in 0..SWAP_ROUNDS {
            for (a, b) in (0..order.len()).flat_map(|a| (0..a / size * size).map(move |b| (a, b))) {
                let cost = |order: &[usize]| {
                    [a, b].map(|at| spread(&order[at / size * size..][..size])).iter().sum::<f32>()
                };
                let before = cost(&order);
                order.swap(a, b);
                if cost(&order) >= before {
                    order.swap(a, b);
                }
            }
        }
        order.chunks(size).map(<[usize]>::to_vec).collect()
    }

    /// Whether a unit is far from its own group and plainly of another's colour.
    fn has_misplaced(&self, groups: &Groups) -> bool {
        let distance = |unit: usize, group: &[usize]| {
            median(group.iter().map(|&other| self.appearances[unit].color_distance(self.appearances[other])))
        };
        let is_misplaced = |unit: usize, own: &[usize]| {
            distance(unit, own) > STRAY && groups.iter().any(|other| distance(unit, other) < USUALLY_APART)
        };
        groups.iter().any(|own| own.iter().any(|&unit| is_misplaced(unit, own)))
    }

    /// The groups that may be one colour with another.
    fn twins<'a>(&'a self, groups: &'a Groups) -> impl Iterator<Item = &'a Vec<usize>> {
        let center = |group: &[usize]| self.center(group.iter().copied());
        groups.iter().filter(move |&group| {
            groups.iter().any(|other| other != group && center(other).distance(center(group)) < USUALLY_APART)
        })
    }

    /// The groups that may hold two colours: they are less uniform than the rest.
    fn loose<'a>(&'a self, groups: &'a Groups) -> impl Iterator<Item = &'a Vec<usize>> {
        let capacity = self.counts(groups).capacity();
        let widths = |group: &[usize]| {
            let first = self.appearances[group[0]];
            let widest = |distance: fn(&UnitPaint, &UnitPaint) -> f32| {
                group.iter().map(|&unit| distance(first, self.appearances[unit])).fold(0.0, f32::max)
            };
            [widest(UnitPaint::color_distance), widest(UnitPaint::pattern_distance)]
        };
        groups.iter().filter(move |&group| {
            let others: Vec<[f32; 2]> = groups
                .iter()
                .filter(|other| *other != group && other.len() > 1)
                .map(|other| widths(other))
                .collect();
            let usual = |kind: usize| median(others.iter().map(|widths| widths[kind]));
            let [color, pattern] = widths(group);
            if self.hidden == 0 && group.len() <= capacity {
                // One unit under a pointer is no second colour.
                let from_half = |&unit: &usize| {
                    median(
                        group
                            .iter()
                            .map(|&mate| self.appearances[unit].color_distance(self.appearances[mate])),
                    )
                };
                return group.iter().map(from_half).all(|apart| apart > LOOSE_IN_ONE_TUBE.from(usual(0)));
            }
            color > LOOSE_COLOR.from(usual(0)) || pattern > LOOSE_PATTERN.from(usual(1))
        })
    }

    /// Whether a unit is far from the rest of its colour, or nearly as like another.
    fn is_ambiguous(&self, unit: usize, groups: &Groups) -> bool {
        let appearance = self.appearances[unit];
        let Some(own) = groups.iter().find(|group| group.contains(&unit) && group.len() > 1) else {
            return false;
        };
        let mates = || own.iter().copied().filter(|&mate| mate != unit);
        let near = appearance.color.distance(self.center(mates()));
        let pattern = |units: &mut dyn Iterator<Item = usize>| {
            median(units.map(|other| appearance.pattern_distance(self.appearances[other])))
        };
        let rivals = |group: &Vec<usize>| {
            appearance.color.distance(self.center(group.iter().copied())) < RIVAL_COLOR.from(near)
                && pattern(&mut group.iter().copied()) < RIVAL_PATTERN.from(pattern(&mut mates()))
        };
        near > STRAY || groups.iter().filter(|&group| group != own).any(rivals)
    }
}
