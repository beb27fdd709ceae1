//! What is worked out once for a shape of board and kept for the process's later searches.

use std::sync::{Arc, Mutex, PoisonError};

/// A long-lived host forgets the oldest beyond this many.
const MOST_KEPT: usize = 8;

pub struct Memo<Key, Value>(Mutex<Vec<(Key, Arc<Value>)>>);

impl<Key: PartialEq, Value> Memo<Key, Value> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// Others wait while `make` runs, rather than do the same work.
    pub fn get(&self, key: Key, make: impl FnOnce() -> Option<Value>) -> Option<Arc<Value>> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, value)) = kept.iter().find(|(known, _)| *known == key) {
            return Some(value.clone());
        }
        let value = Arc::new(make()?);
        kept.insert(0, (key, value.clone()));
        kept.truncate(MOST_KEPT);
        Some(value)
    }
}
