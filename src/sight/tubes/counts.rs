//! What the number of units of each colour says about a board.

use crate::tubes::Win;

pub struct Counts<'a> {
    /// The visible units of each colour.
    pub colors: Vec<usize>,
    pub hidden: usize,
    pub capacities: &'a [usize],
}

impl Counts<'_> {
    /// The win rule of a game that would deal these counts, if any would.
    pub fn win(&self) -> Option<Win> {
        let capacity = self.capacity();
        let total = self.total();
        if capacity < 2 || self.colors.is_empty() || total >= self.capacities.iter().sum() {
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

    /// For counts that `win` refuses. One short colour is a misreading far more often than a rule.
    pub fn likeliest_win(&self) -> Win {
        let short = self.colors.iter().filter(|&&count| count < self.capacity()).count();
        let gathers = self.colors.iter().all(|&count| count <= self.capacity())
            && self.colors.len() <= self.capacities.len();
        if self.hidden == 0 && short > 1 && gathers { Win::Gathered } else { Win::Full }
    }

    pub fn capacity(&self) -> usize {
        self.capacities.iter().copied().max().unwrap_or(0)
    }

    fn total(&self) -> usize {
        self.colors.iter().sum::<usize>() + self.hidden
    }

    fn each_color_has_its_tube(&self) -> bool {
        let occurrences = |list: &[usize], size: usize| list.iter().filter(|&&own| own == size).count();
        self.colors.iter().all(|&size| occurrences(&self.colors, size) <= occurrences(self.capacities, size))
    }
}
