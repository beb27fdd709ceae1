//! Tables whose patterns share no tile. A move moves one tile, so their distances add up to a bound.

use super::build::build;
use super::pattern::Pattern;
use super::table::Table;
use crate::search::{Budget, Progress};
use crate::tiles::grid::Grid;

pub const MOST_TABLES: usize = 3;

/// What a set of tables is for.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub grid: Grid,
    pub blank_home: usize,
}

impl Frame {
    /// Compact groups of up to six tiles, which build in a moment: 6-6-3 on the 15-puzzle. Up to
    /// eight tiles make one pattern, whose distances are exact.
    pub fn small_patterns(self) -> Vec<Pattern> {
        let Self { grid, blank_home } = self;
        let mut homes: Vec<u8> =
            (0..grid.cells() as u8).filter(|&home| usize::from(home) != blank_home).collect();
        if homes.len() <= 8 {
            return vec![Pattern::new(grid, blank_home, homes)];
        }
        let line = |home: usize| if grid.width > grid.height { grid.column(home) } else { grid.row(home) };
        homes.sort_by_key(|&home| line(home.into()).abs_diff(line(blank_home)));
        let (beside_blank, rest) = homes.split_at_mut(grid.cells().saturating_sub(13));
        rest.sort_by_key(|&home| {
            if grid.width == grid.height { grid.column(home.into()) } else { line(home.into()) }
        });
        let groups =
            rest.chunks(rest.len().div_ceil(2)).chain([&*beside_blank]).filter(|group| !group.is_empty());
        groups.map(|group| Pattern::new(grid, blank_home, group.to_vec())).collect()
    }
}

pub struct TableSet {
    pub tables: Vec<Table>,
}

impl TableSet {
    /// `None` where the budget ran out.
    pub fn build(patterns: Vec<Pattern>, budget: &Budget) -> Option<Self> {
        let total: usize = patterns.iter().map(|pattern| pattern.blocks.len() * pattern.orders.len()).sum();
        let mut done = 0;
        let mut reached = |states| {
            done += states;
            (budget.report)(Progress { tables: Some(done as f32 / total as f32), ..Progress::default() });
        };
        let table = |pattern| {
            build(&pattern, budget, &mut reached).map(|entries| Table::from_entries(pattern, entries))
        };
        Some(Self { tables: patterns.into_iter().map(table).collect::<Option<_>>()? })
    }

    pub fn is_damaged(&self) -> bool {
        self.tables.iter().any(Table::is_damaged)
    }
}
