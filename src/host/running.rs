//! The requests under way, so that they can be cancelled and waited for.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::Value;

/// Past this, the host stops reading until a request ends, which bounds its threads and memory.
const MAX_RUNNING: usize = 16;

type Requests = Vec<(Value, Arc<AtomicBool>)>;

#[derive(Default)]
pub struct Running {
    requests: Mutex<Requests>,
    one_ended: Condvar,
}

/// A request runs for as long as its ticket lives.
pub struct Ticket {
    running: Arc<Running>,
    pub cancel: Arc<AtomicBool>,
}

impl Running {
    pub fn admit(self: &Arc<Self>, id: Value) -> Ticket {
        let waited = self.one_ended.wait_while(self.lock(), |requests| requests.len() >= MAX_RUNNING);
        let cancel = Arc::<AtomicBool>::default();
        waited.unwrap_or_else(PoisonError::into_inner).push((id, cancel.clone()));
        Ticket { running: self.clone(), cancel }
    }

    pub fn cancel(&self, is_target: impl Fn(&Value) -> bool) {
        for (_, cancel) in self.lock().iter().filter(|(id, _)| is_target(id)) {
            cancel.store(true, Ordering::Relaxed);
        }
    }

    pub fn wait_for_all(&self, at_most: Duration) {
        drop(self.one_ended.wait_timeout_while(self.lock(), at_most, |requests| !requests.is_empty()));
    }

    fn lock(&self) -> MutexGuard<'_, Requests> {
        self.requests.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.running.lock().retain(|(_, cancel)| !Arc::ptr_eq(cancel, &self.cancel));
        self.running.one_ended.notify_all();
    }
}
