//! The 15-puzzle's 8-7 tables, which are built once and kept on disk.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::pattern::Pattern;
use super::set::{Frame, TableSet};
use super::store::Store;
use crate::search::{Budget, Progress};
use crate::tiles::grid::Grid;

pub const FRAME: Frame = Frame { grid: Grid { width: 4, height: 4 }, blank_home: 15 };

const WAIT_BETWEEN_LOOKS: Duration = Duration::from_millis(50);
const TIME_TO_BUILD: Duration = Duration::from_secs(30);
/// Each round is some six times as long as the last, so the next would outlast a build.
const STATES_WORTH_A_WAIT: u64 = 30_000_000;
/// More than ordinary shuffles need.
const STATES_WORTH_TABLES: u64 = 10_000_000;

static IN_USE: Mutex<Option<Arc<TableSet>>> = Mutex::new(None);

fn in_use() -> MutexGuard<'static, Option<Arc<TableSet>>> {
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn patterns() -> Vec<Pattern> {
    let Frame { grid, blank_home } = FRAME;
    [0..8, 8..15].map(|homes| Pattern::new(grid, blank_home, homes.collect())).into()
}

/// The tables, if they have been built and have shown no damage.
pub fn ready() -> Option<Arc<TableSet>> {
    let mut in_use = in_use();
    if in_use.is_none() {
        *in_use = Store::of_user()?.load(patterns).map(Arc::new);
    }
    in_use.clone().filter(|set| !set.is_damaged())
}

/// Reads every block, unlike a search.
pub fn is_sound(store: &Store) -> bool {
    store.load(patterns).is_some_and(|set| {
        for table in &set.tables {
            (0..table.pattern.blocks.len()).for_each(|block| table.reader().check(block));
        }
        !set.is_damaged()
    })
}

/// Makes sure that the store holds sound tables, unless the budget runs out. Where another process
/// is building them, waits for it. Tables that were built but cannot be saved still serve this process.
pub fn prepare(store: &Store, budget: &Budget) -> io::Result<()> {
    let _lock = loop {
        match store.lock()? {
            Some(lock) => break lock,
            None if budget.is_spent() => return Ok(()),
            None => (budget.report)(Progress { tables: Some(0.0), ..Progress::default() }),
        }
        std::thread::sleep(WAIT_BETWEEN_LOOKS);
    };
    if !is_sound(store) {
        let Some(set) = build_in_memory(budget) else { return Ok(()) };
        store.save(&set)?;
    }
    // The next search maps the files, which every process shares.
    *in_use() = None;
    Ok(())
}

fn build_in_memory(budget: &Budget) -> Option<Arc<TableSet>> {
    let set = Arc::new(TableSet::build(patterns(), budget)?);
    *in_use() = Some(set.clone());
    Some(set)
}

/// For a search that needs the tables, whether or not they can be kept.
fn build_now(budget: &Budget) {
    let is_stored = Store::of_user().is_some_and(|store| prepare(&store, budget).is_ok());
    if !is_stored && ready().is_none() {
        build_in_memory(budget);
    }
}

/// Builds the tables in the middle of a search whose last round took `states`, if going on without
/// them would take longer and the budget leaves room for both.
pub fn build_if_it_pays(states: u64, budget: &Budget) {
    if states >= STATES_WORTH_A_WAIT && budget.time_left() >= TIME_TO_BUILD && ready().is_none() {
        build_now(budget);
    }
}

/// After a search that ended unproved in spite of `states`: builds the tables for later searches,
/// once, on one thread that does not keep the process alive.
pub fn build_for_next_time(states: u64) {
    static IS_STARTED: AtomicBool = AtomicBool::new(false);
    if states >= STATES_WORTH_TABLES && ready().is_none() && !IS_STARTED.swap(true, Ordering::Relaxed) {
        // Without a thread, searches just go on with the small tables.
        let _ = std::thread::Builder::new().spawn(|| build_now(&Budget::new(Duration::MAX)));
    }
}
