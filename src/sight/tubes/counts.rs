//! What the number of units of each colour says about a board.

use super::reading::ReadTube;
use crate::tubes::Win;

pub struct Counts {
    /// The visible units of each colour. A colour that only an obstacle shows has none.
    pub colors: Vec<usize>,
    pub hidden: usize,
    pub capacities: Vec<usize>,
}

impl Counts {
    pub fn of<'a>(tubes: impl IntoIterator<Item = &'a ReadTube>, colors: usize) -> Self {
        let mut counts = Self { colors: vec![0; colors], hidden: 0, capacities: Vec::new() };
        for tube in tubes {
            counts.capacities.push(tube.slots.len());
            for unit in &tube.units {
                *unit.color.map_or(&mut counts.hidden, |color| &mut counts.colors[color]) += 1;
            }
        }
        counts
    }

    /// The win rule of a game that would deal these counts, if any would.
    pub fn win(&self) -> Option<Win> {
        let capacity = self.capacity();
        let total = self.total();
        if capacity < 2 || self.seen().next().is_none() || total >= self.capacities.iter().sum() {
            return None;
        }
        let tubes_needed: usize = self.colors.iter().map(|count| count.div_ceil(capacity)).sum();
        let largest = self.capacities.iter().filter(|&&own| own == capacity).count();
        if total.is_multiple_of(capacity) && (tubes_needed..=largest).contains(&(total / capacity)) {
            Some(Win::Full)
        } else {
            (self.hidden == 0 && self.each_color_has_its_tube()).then_some(Win::Filled)
        }
    }

    /// About how many units are too many or too few for any game. Zero where one would deal these counts.
    pub fn miscount(&self) -> usize {
        if self.win().is_some() && (self.hidden > 0 || self.seen().count() > 1) {
            return 0;
        }
        let capacity = self.capacity().max(1);
        let off = |count: usize| (count % capacity).min(capacity - count % capacity);
        let tubes_needed: usize = self.colors.iter().map(|count| count.div_ceil(capacity)).sum();
        let miscount = match self.hidden {
            0 => self.seen().map(off).sum(),
            _ => off(self.total()) + tubes_needed.saturating_sub((self.total() + capacity / 2) / capacity),
        };
        miscount.max(1)
    }

    /// Whether hidden units leave room for a colour that is not in view.
    pub fn may_hide_a_color(&self) -> bool {
        let capacity = self.capacity().max(1);
        self.seen().map(|count| count.div_ceil(capacity)).sum::<usize>() < self.total() / capacity
    }

    /// For counts that `win` refuses. One short colour is a misreading far more often than a rule.
    pub fn likeliest_win(&self) -> Win {
        let short = self.seen().filter(|&count| count < self.capacity()).count();
        let gathers = self.colors.iter().all(|&count| count <= self.capacity())
            && self.seen().count() <= self.capacities.len();
        if self.hidden == 0 && short > 1 && gathers { Win::Gathered } else { Win::Full }
    }

    pub fn capacity(&self) -> usize {
        self.capacities.iter().copied().max().unwrap_or(0)
    }

    fn seen(&self) -> impl Iterator<Item = usize> {
        self.colors.iter().copied().filter(|&count| count > 0)
    }

    fn total(&self) -> usize {
        self.colors.iter().sum::<usize>() + self.hidden
    }

    /// No game deals a colour of one unit, and a toolbar's buttons would pass for such.
    fn each_color_has_its_tube(&self) -> bool {
        let occurrences = |list: &[usize], size: usize| list.iter().filter(|&&own| own == size).count();
        self.seen()
            .all(|size| size > 1 && occurrences(&self.colors, size) <= occurrences(&self.capacities, size))
    }
}
