//! How many moves of a pattern's tiles each of its states is from the goal, in one bit per state.
//!
//! A move changes that distance by exactly one, and the two distances that it could lead to differ
//! in bit 1. So a search that knows the distance before the move needs only that bit.

use std::ops::Deref;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::pattern::{Pattern, Placement};

pub type Bytes = Box<dyn Deref<Target = [u8]> + Send + Sync>;

pub struct Table {
    pub pattern: Pattern,
    /// The blocks, and then a CRC-32 for each.
    bytes: Bytes,
    is_checked: Vec<AtomicBool>,
    is_damaged: AtomicBool,
}

/// A table in use. Each block is checked when it is first read, so a start reads no more of a file
/// than its search needs, and damage is noticed before it counts.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    table: &'a Table,
    bytes: &'a [u8],
    block_bytes: usize,
}

/// Where an entry is. Finding it and reading it are apart so that reads can overlap in memory.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    byte: &'a u8,
    mask: u8,
}

impl Entry<'_> {
    pub const NONE: Self = Self { byte: &0, mask: 0 };

    /// Starts the entry on its way from memory.
    #[inline]
    pub fn prefetch(self) {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: a prefetch changes nothing, and every x86-64 processor has it.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(self.byte).cast()) };
        }
    }

    #[inline]
    pub fn read(self) -> bool {
        self.byte & self.mask != 0
    }
}

/// The distance after a move, given the one before it and the entry after it.
#[inline]
pub fn next_distance(before: u8, entry: bool) -> u8 {
    let further = before.wrapping_add(1);
    further.wrapping_sub((further & 2) ^ (u8::from(entry) << 1))
}

impl Table {
    pub fn from_entries(pattern: Pattern, mut entries: Vec<u8>) -> Self {
        let checksums: Vec<u8> = entries.chunks(pattern.block_words() * 8).flat_map(checksum).collect();
        entries.reserve_exact(checksums.len());
        entries.extend(checksums);
        Self::from_bytes(pattern, Box::new(entries)).expect("each block has its checksum")
    }

    /// `None` where the length is wrong.
    pub fn from_bytes(pattern: Pattern, bytes: Bytes) -> Option<Self> {
        let is_checked = pattern.blocks.iter().map(|_| AtomicBool::new(false)).collect();
        let is_whole = bytes.len() == pattern.blocks.len() * (pattern.block_words() * 8 + 4);
        is_whole.then(|| Self { pattern, bytes, is_checked, is_damaged: AtomicBool::new(false) })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader { table: self, bytes: self.bytes(), block_bytes: self.pattern.block_words() * 8 }
    }

    /// Whether any block that was read so far failed its check.
    pub fn is_damaged(&self) -> bool {
        self.is_damaged.load(Relaxed)
    }
}

fn checksum(block: &[u8]) -> [u8; 4] {
    crc32fast::hash(block).to_le_bytes()
}

impl<'a> Reader<'a> {
    #[inline]
    pub fn find(&self, placement: Placement, blank: usize) -> Entry<'a> {
        let pattern = &self.table.pattern;
        let (block, rank) = (pattern.block(placement.cells, blank), pattern.rank(placement.order));
        if !self.table.is_checked[block].load(Relaxed) {
            self.check(block);
        }
        Entry { byte: &self.bytes[block * self.block_bytes + rank / 8], mask: 1 << (rank % 8) }
    }

    #[cold]
    pub fn check(&self, block: usize) {
        let (blocks, checksums) = self.bytes.split_at(self.table.is_checked.len() * self.block_bytes);
        if checksum(&blocks[block * self.block_bytes..][..self.block_bytes]) == checksums[block * 4..][..4] {
            self.table.is_checked[block].store(true, Relaxed);
        } else {
            self.table.is_damaged.store(true, Relaxed);
        }
    }

    /// A distance from scratch, by counting the steps downhill to the goal.
    pub fn distance(&self, mut placement: Placement, mut blank: usize) -> u8 {
        let pattern = &self.table.pattern;
        let mut block = pattern.block(placement.cells, blank);
        let mut low_bits =
            u8::from(block >= pattern.even_blocks) + 2 * u8::from(self.find(placement, blank).read());
        for steps in 0..u8::MAX {
            let nearer = low_bits.wrapping_sub(1);
            let mut moves = pattern.moves(block).map(|(from, to)| (placement.moved(from, to), from));
            let downhill =
                moves.find(|&(next, blank)| next_distance(low_bits, self.find(next, blank).read()) == nearer);
            let Some(next) = downhill else { return steps };
            (placement, blank) = next;
            (block, low_bits) = (pattern.block(placement.cells, blank), nearer);
        }
        0
    }
}
