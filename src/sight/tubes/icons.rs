//! Where a skin gives each colour its own icon, two icons on one paint are two colours.

use super::clustering::{Groups, Stage, merge_stages};
use super::color::Reach;
use super::grouping::Units;
use crate::sight::measure::median;

/// A skin has icons if the patterns of two colours are this much further apart than those of one.
const ICONS_APART: Reach = Reach { times: 1.5, plus: 1.0 };
// The step in pattern that parts one paint into two colours: with hidden units, where the paint has
// too many units for one colour of a skin with icons, and otherwise.
const SPLIT_WITH_HIDDEN: Reach = Reach { times: 1.8, plus: 2.5 };
const SPLIT_IF_OVERSIZED: Reach = Reach { times: 1.2, plus: 0.0 };
const SPLIT_PLAIN: Reach = Reach { times: 3.0, plus: 5.0 };

impl Units<'_> {
    /// Marks a unit as `doubtful` where only its own pattern says that it is a colour of its own.
    pub fn split_by_icon(&self, groups: Groups, doubtful: &mut [bool]) -> Groups {
        let apart = |a: usize, b: usize| self.appearances[a].pattern_distance(self.appearances[b]);
        let within =
            median(groups.iter().flat_map(|group| group.windows(2).map(|pair| apart(pair[0], pair[1]))));
        let between = median(groups.windows(2).map(|pair| apart(pair[0][0], pair[1][0])));
        let has_icons = between > ICONS_APART.from(within);
        if self.hidden > 0 && !has_icons {
            return groups;
        }
        let capacity = self.counts(&groups).capacity();
        // The lower median, so that of two groups the smaller is the usual one.
        let usual = -median(groups.iter().map(|group| -(group.len() as f32)));
        let mut split = |group: Vec<usize>| {
            let is_oversized = group.len() as f32 > usual;
            let is_whole = |part: &Vec<usize>| match self.hidden {
                0 => part.len().is_multiple_of(capacity),
                _ => part.iter().any(|&at| Some(group[at]) != self.lifted),
            };
            let fits = |stage: &Stage| {
                let step = match self.hidden {
                    0 if has_icons && is_oversized => SPLIT_IF_OVERSIZED.from(stage.within),
                    0 => SPLIT_PLAIN.from(stage.within),
                    _ => SPLIT_WITH_HIDDEN.from(stage.within.max(within)),
                };
                stage.groups.len() > 1 && stage.groups.iter().all(is_whole) && stage.between > step
            };
            let stages = merge_stages(group.len(), |a, b| apart(group[a], group[b]));
            let Some(stage) = stages.into_iter().rfind(fits) else { return vec![group] };
            for part in stage.groups.iter().filter(|part| part.len() == 1) {
                doubtful[group[part[0]]] = true;
            }
            stage.groups.iter().map(|part| part.iter().map(|&at| group[at]).collect()).collect()
        };
        groups.into_iter().flat_map(&mut split).collect()
    }
}
