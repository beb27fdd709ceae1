//! How much a search may spend, and how it is watched and stopped.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::Serialize;

use super::clock::Stopwatch;

/// How far a long job has come.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    pub states: u64,
    pub lower_bound: u32,
    /// The length of the best solution so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub best: Option<u32>,
    /// The finished share of the pattern tables, from 0 to 1, while they are being built.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub tables: Option<f32>,
    /// What a textbook search holds, for `decant compare`.
    #[serde(skip)]
    pub memory_bytes: usize,
}

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub clock: Stopwatch,
    pub time: Duration,
    pub memory_bytes: usize,
    /// Always 1 in WebAssembly, which cannot start threads.
    pub threads: usize,
    pub cancel: &'a AtomicBool,
    /// Cheap to call often: listeners drop reports that come too fast.
    pub report: &'a (dyn Fn(Progress) + Sync),
}

static NEVER: AtomicBool = AtomicBool::new(false);

impl Budget<'static> {
    pub const DEFAULT_TIME: Duration = Duration::from_secs(10);
    /// Less in a browser tab, which may be on a phone and never gives memory back.
    pub const DEFAULT_MEMORY_BYTES: usize = if cfg!(target_arch = "wasm32") { 350 << 20 } else { 900 << 20 };

    /// One thread for `time` from now, unwatched.
    pub fn new(time: Duration) -> Self {
        Self {
            clock: Stopwatch::start(),
            time,
            memory_bytes: Self::DEFAULT_MEMORY_BYTES,
            threads: 1,
            cancel: &NEVER,
            report: &|_| {},
        }
    }
}

impl Budget<'_> {
    /// Reads the clock, so searches ask every few thousand states rather than at each one.
    pub fn is_spent(&self) -> bool {
        self.cancel.load(Ordering::Relaxed) || self.clock.elapsed() >= self.time
    }

    pub fn time_left(&self) -> Duration {
        self.time.saturating_sub(self.clock.elapsed())
    }

    /// The same budget, ending after `time` from now if that is sooner.
    pub fn at_most(&self, time: Duration) -> Self {
        Self { time: self.time.min(self.clock.elapsed().saturating_add(time)), ..*self }
    }
}
