//! Water and ball sort.

mod rules;

pub use rules::{Rules, Win};
