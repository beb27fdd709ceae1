//! Work on several threads.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

/// Runs `work(0)` to `work(count - 1)` side by side and returns their results in order. A count of
/// one starts no thread, and a share for which the system refuses a thread runs on this one.
pub fn on_threads<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    if count <= 1 {
        return vec![work(0)];
    }
    let work = &work;
    std::thread::scope(|scope| {
        let spawn = |share| std::thread::Builder::new().spawn_scoped(scope, move || work(share));
        let others: Vec<_> = (1..count).map(|share| (share, spawn(share))).collect();
        let mut results = vec![work(0)];
        results.extend(others.into_iter().map(|(share, thread)| match thread {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => work(share),
        }));
        results
    })
}

/// Runs `find` and `prove` side by side. Each is given a test that tells it to stop: `prove` when `find`
/// has ended, and `find` when `prove` has returned true.
pub fn race<T: Send + Default>(
    find: impl Fn(&(dyn Fn() -> bool + Sync)) -> T + Sync,
    prove: impl FnMut(&(dyn Fn() -> bool + Sync)) -> bool + Send,
) -> T {
    let (is_over, prove) = (AtomicBool::new(false), Mutex::new(prove));
    let must_stop = || is_over.load(Ordering::Relaxed);
    let shares = on_threads(2, |share| {
        let found = (share == 0).then(|| find(&must_stop));
        if found.is_some() || prove.lock().unwrap_or_else(PoisonError::into_inner)(&must_stop) {
            is_over.store(true, Ordering::Relaxed);
        }
        found
    });
    shares.into_iter().flatten().next().unwrap_or_default()
}

pub fn all_threads() -> usize {
    static THREADS: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    *THREADS.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from))
}
