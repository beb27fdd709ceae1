//! What a search of tubes is to find, and how much it may try.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Shortest,
    Any,
}

/// A limit on the moves tried. Unlike a limit on time, it gives the same result on any machine.
#[derive(Clone, Copy)]
pub struct Effort(pub usize);

impl Effort {
    pub const UNLIMITED: Self = Self(usize::MAX);
}
