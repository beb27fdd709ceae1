//! Additive pattern tables, for boards of up to 16 cells.

mod build;
#[cfg(not(target_arch = "wasm32"))]
pub mod large;
mod pattern;
mod set;
#[cfg(not(target_arch = "wasm32"))]
pub mod store;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::memo::Memo;
use crate::search::Budget;
pub use pattern::{MOST_CELLS, Placement};
pub use set::{Frame, MOST_TABLES, TableSet};
pub use table::{Entry, Reader, next_distance};

/// The best tables at hand, or `None` where the budget ran out while small ones were being built.
pub fn for_frame(frame: Frame, budget: &Budget) -> Option<Arc<TableSet>> {
    static SMALL: Memo<Frame, TableSet> = Memo::new();
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(large) = (frame == large::FRAME).then(large::ready).flatten() {
        return Some(large);
    }
    // They are too quick to be worth a progress report.
    let quietly = Budget { report: &|_| {}, ..*budget };
    SMALL.get(frame, || (!budget.is_spent()).then(|| TableSet::build(frame.small_patterns(), &quietly))?)
}
