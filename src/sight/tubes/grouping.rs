//! Which units share a colour.
//!
//! No distance means "the same" in every game, so the nearest groups merge one by one and the cut
//! goes at the widest step, with a preference for counts that a game would deal.

use super::color::Lab;
use super::counts::Counts;
use super::look::Look;
use super::median;

/// The units of each colour, as indexes.
pub type Groups = Vec<Vec<usize>>;

pub struct Units<'a> {
    pub looks: &'a [&'a Look],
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
        let mut groups = self.split_by_pattern(natural.groups);
        let mut doubtful = vec![false; self.looks.len()];
        let capacity = self.counts(&groups).capacity();
        if self.hidden > 0 {
            for rival in cuts.iter().filter(|rival| rival.score > natural.score - 0.3) {
                for &unit in groups.iter().filter(|group| !rival.groups.contains(group)).flatten() {
                    doubtful[unit] = true;
                }
            }
        } else if !self.is_plausible(&groups) && self.looks.len().is_multiple_of(capacity) {
            groups = self.balanced(capacity);
        }
        for &unit in self.loose(&groups).flatten() {
            doubtful[unit] = true;
        }
        for (unit, doubtful) in doubtful.iter_mut().enumerate() {
            *doubtful |= self.is_ambiguous(unit, &groups);
        }
        (groups, doubtful)
    }

    fn counts(&self, groups: &Groups) -> Counts<'_> {
        Counts {
            colors: groups.iter().map(Vec::len).collect(),
            hidden: self.hidden,
            capacities: self.capacities,
        }
    }

    pub fn is_plausible(&self, groups: &Groups) -> bool {
        self.counts(groups).win().is_some()
    }

    fn center(&self, units: impl IntoIterator<Item = usize>) -> Lab {
        Lab::mean(units.into_iter().map(|unit| self.looks[unit].color))
    }

    /// The stages of merging, best first.
    fn cuts(&self) -> Vec<Cut> {
        let stages = merge_stages(self.looks.len(), |a, b| self.looks[a].color.distance(self.looks[b].color));
        let cut = |Stage { groups, within, between }: Stage| {
            let counts = self.counts(&groups);
            let one_tube_each = counts.colors.iter().all(|&count| count <= counts.capacity());
            let bonus = match counts.win() {
                None => 0.0,
                Some(_) if !one_tube_each => 0.8,
                Some(_) if self.hidden > 0 => 1.5,
                Some(_) => 2.5,
            };
            Cut { groups, score: (between.min(40.0) / (within + 0.7)).ln() - within / 12.0 + bonus }
        };
        let mut cuts: Vec<Cut> = stages.into_iter().map(cut).collect();
        cuts.sort_by(|a, b| b.score.total_cmp(&a.score));
        cuts
    }

    /// Where a skin gives each colour its own icon, two icons on one paint are two colours.
    fn split_by_pattern(&self, groups: Groups) -> Groups {
        let apart = |a: usize, b: usize| self.looks[a].pattern_distance(self.looks[b]);
        let within =
            median(groups.iter().flat_map(|group| group.windows(2).map(|pair| apart(pair[0], pair[1]))));
        let between = median(groups.windows(2).map(|pair| apart(pair[0][0], pair[1][0])));
        let has_icons = between > 1.5 * within + 1.0;
        if self.hidden > 0 && !has_icons {
            return groups;
        }
        let capacity = self.counts(&groups).capacity();
        let split = |group: Vec<usize>| {
            let fits = |stage: &Stage| {
                let whole = stage.groups.iter().all(|part| part.len().is_multiple_of(capacity));
                let step = if self.hidden > 0 {
                    1.8 * stage.within.max(within) + 2.5
                } else if has_icons {
                    1.2 * stage.within
                } else {
                    3.0 * stage.within + 5.0
                };
                stage.groups.len() > 1 && (whole || self.hidden > 0) && stage.between > step
            };
            match merge_stages(group.len(), |a, b| apart(group[a], group[b])).into_iter().rfind(fits) {
                Some(stage) => {
                    stage.groups.iter().map(|part| part.iter().map(|&at| group[at]).collect()).collect()
                }
                None => vec![group],
            }
        };
        groups.into_iter().flat_map(split).collect()
    }

    /// Groups of exactly one tube's worth: the tightest first, then improved by swaps.
    fn balanced(&self, size: usize) -> Groups {
        let spread = |group: &[usize]| -> f32 {
            let center = self.center(group.iter().copied());
            group.iter().map(|&unit| self.looks[unit].color.distance(center)).sum()
        };
        let (mut left, mut groups): (Vec<usize>, Groups) = ((0..self.looks.len()).collect(), Vec::new());
        while let Some(tightest) = (left.iter())
            .map(|&seed| {
                let mut nearest = left.clone();
                let distance = |unit: usize| self.looks[unit].color.distance(self.looks[seed].color);
                nearest.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
                nearest[..size].to_vec()
            })
            .min_by(|a, b| spread(a).total_cmp(&spread(b)))
        {
            left.retain(|unit| !tightest.contains(unit));
            groups.push(tightest);
        }
        let mut order = groups.concat();
        for _ in 0..3 {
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

    /// The groups that may hold two colours: the counts would allow it, and they are less uniform than the rest.
    fn loose<'a>(&'a self, groups: &'a Groups) -> impl Iterator<Item = &'a Vec<usize>> {
        let capacity = self.counts(groups).capacity();
        let widths = |group: &[usize]| {
            let first = self.looks[group[0]];
            let widest = |distance: fn(&Look, &Look) -> f32| {
                group.iter().map(|&unit| distance(first, self.looks[unit])).fold(0.0, f32::max)
            };
            [widest(|a, b| a.color.distance(b.color)), widest(Look::pattern_distance)]
        };
        groups.iter().filter(move |&group| {
            if self.hidden == 0 && group.len() <= capacity {
                return false;
            }
            let others: Vec<[f32; 2]> = groups
                .iter()
                .filter(|other| *other != group && other.len() > 1)
                .map(|other| widths(other))
                .collect();
            let usual = |kind: usize| median(others.iter().map(|widths| widths[kind]));
            let [color, pattern] = widths(group);
            color > 2.5 * usual(0) + 4.0 || pattern > 2.0 * usual(1) + 7.0
        })
    }

    /// Whether a unit is far from the rest of its colour, or nearly as like another.
    fn is_ambiguous(&self, unit: usize, groups: &Groups) -> bool {
        let look = self.looks[unit];
        let Some(own) = groups.iter().find(|group| group.contains(&unit) && group.len() > 1) else {
            return false;
        };
        let mates = || own.iter().copied().filter(|&mate| mate != unit);
        let near = look.color.distance(self.center(mates()));
        let pattern = |units: &mut dyn Iterator<Item = usize>| {
            median(units.map(|other| look.pattern_distance(self.looks[other])))
        };
        let rivals = |group: &Vec<usize>| {
            look.color.distance(self.center(group.iter().copied())) < 1.3 * near + 0.7
                && pattern(&mut group.iter().copied()) < 1.2 * pattern(&mut mates()) + 1.0
        };
        near > 25.0 || groups.iter().filter(|&group| group != own).any(rivals)
    }
}

struct Stage {
    groups: Groups,
    /// The distance of the merge that led here, and of the next one.
    within: f32,
    between: f32,
}

/// Average-linkage clustering, from single units to one group.
fn merge_stages(count: usize, distance: impl Fn(usize, usize) -> f32) -> Vec<Stage> {
    let mut groups: Groups = (0..count).map(|unit| vec![unit]).collect();
    let mut apart: Vec<Vec<f32>> =
        (0..count).map(|a| (0..count).map(|b| distance(a.max(b), a.min(b))).collect()).collect();
    let (mut stages, mut within) = (Vec::new(), 0.0);
    loop {
        let pairs = (0..groups.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let nearest = pairs.min_by(|&(a, b), &(c, d)| apart[a][b].total_cmp(&apart[c][d]));
        let between = nearest.map_or(f32::MAX, |(a, b)| apart[a][b]);
        stages.push(Stage { groups: groups.clone(), within, between });
        let Some((gone, kept)) = nearest else { return stages };
        let share = groups[gone].len() as f32 / (groups[gone].len() + groups[kept].len()) as f32;
        let merged: Vec<f32> =
            apart.iter().map(|row| row[gone] * share + row[kept] * (1.0 - share)).collect();
        for (row, &distance) in apart.iter_mut().zip(&merged) {
            row[kept] = distance;
        }
        apart[kept] = merged;
        apart.swap_remove(gone);
        for row in &mut apart {
            row.swap_remove(gone);
        }
        let units = groups.swap_remove(gone);
        groups[kept].extend(units);
        within = between;
    }
}
