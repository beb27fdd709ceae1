//! Vectors that outlive a search, to serve the thread's next one.
//!
//! An allocator hands freed memory back to the system, and a batch of small levels then spends an eighth
//! of its time faulting it in again.

use std::cell::RefCell;
use std::thread::LocalKey;

pub type Spares<T> = RefCell<Vec<Vec<T>>>;

/// What is kept of one type of element stays under the product of these.
const MOST_BYTES: usize = 2 << 20;
const MOST_VECTORS: usize = 16;

/// An empty vector.
pub fn take<T>(spares: &'static LocalKey<Spares<T>>) -> Vec<T> {
    spares.with_borrow_mut(Vec::pop).unwrap_or_default()
}

pub fn give_back<T>(spares: &'static LocalKey<Spares<T>>, vector: &mut Vec<T>) {
    let mut vector = std::mem::take(vector);
    vector.clear();
    spares.with_borrow_mut(|spares| {
        if (1..=MOST_BYTES / size_of::<T>()).contains(&vector.capacity()) && spares.len() < MOST_VECTORS {
            spares.push(vector);
        }
    });
}
