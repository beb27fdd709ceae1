//! One tube in one word.
//!
//! Units land only on their own colour, so all but the outgoing run of a tube is as it was dealt. The
//! number of runs behind that one says the rest.

/// From the lowest byte: colour, length and room, then depth. Two spare bits are marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Top(u32);

const FIELD: u32 = 0x7f;
const DRAINING: u32 = 1 << 23;
const UNDECIDED: u32 = 1 << 31;

impl Top {
    /// The colour of an empty tube.
    pub const NO_COLOR: usize = FIELD as usize;

    pub fn new(color: usize, length: usize, room: usize, depth: usize) -> Self {
        Self((color | length << 8 | room << 16 | depth << 24) as u32)
    }

    pub fn empty(capacity: usize) -> Self {
        Self::new(Self::NO_COLOR, 0, capacity, 0)
    }

    /// A home neither gives nor takes by choice, so it shows no units and no room.
    pub fn home(color: usize) -> Self {
        Self::new(color, 0, 0, 0)
    }

    pub fn color(self) -> usize {
        (self.0 & FIELD) as usize
    }

    pub fn length(self) -> usize {
        (self.0 >> 8 & FIELD) as usize
    }

    pub fn room(self) -> usize {
        (self.0 >> 16 & FIELD) as usize
    }

    /// The number of runs behind the outgoing one.
    pub fn depth(self) -> usize {
        (self.0 >> 24 & FIELD) as usize
    }

    pub fn is_empty(self) -> bool {
        self.color() == Self::NO_COLOR
    }

    pub fn is_mixed(self) -> bool {
        self.depth() > 0
    }

    /// Part of the run has left under ball rules, and the rest must follow before any other move.
    pub fn draining(self) -> Self {
        Self(self.0 | DRAINING)
    }

    pub fn is_draining(self) -> bool {
        self.0 & DRAINING != 0
    }

    /// The tube has just come down to one colour, and becomes its home now or never.
    pub fn undecided(self) -> Self {
        Self(self.0 | UNDECIDED)
    }

    pub fn is_undecided(self) -> bool {
        self.0 & UNDECIDED != 0
    }

    pub fn is_marked(self) -> bool {
        self.0 & (DRAINING | UNDECIDED) != 0
    }

    pub fn unmarked(self) -> Self {
        Self(self.0 & !(DRAINING | UNDECIDED))
    }

    /// Summed over the tubes, this is a state's hash. Only a mixed tube's place counts, since the
    /// others can be exchanged.
    pub fn hash(self, tube: usize) -> u64 {
        let place = if self.is_mixed() { tube as u64 } else { 0 };
        let spread = (u64::from(self.0) << 7 | place).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (spread ^ spread >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }
}

/// Whether two states are equal but for the order of their unmixed tubes.
pub fn equivalent(ours: &[Top], theirs: &[Top]) -> bool {
    if ours == theirs {
        return true;
    }
    let count = |tops: &[Top], wanted: Top| tops.iter().map(|&top| u32::from(top == wanted)).sum::<u32>();
    let matched = |(&own, &other): (&Top, &Top)| {
        own == other || !own.is_mixed() && !other.is_mixed() && count(ours, own) == count(theirs, own)
    };
    ours.iter().zip(theirs).all(matched)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_unmixed_tubes_may_change_places() {
        let (red, blue, empty) = (Top::new(0, 2, 2, 0), Top::new(1, 2, 2, 0), Top::empty(4));
        let (shallow, deep) = (Top::new(0, 1, 2, 1), Top::new(0, 1, 0, 3));
        assert!(equivalent(&[red, deep, blue, empty], &[empty, deep, red, blue]));
        assert!(!equivalent(&[red, red, blue], &[blue, blue, red]));
        assert!(!equivalent(&[red, empty], &[Top::empty(2), red]));
        assert!(!equivalent(&[shallow, deep], &[deep, shallow]));
    }
}
