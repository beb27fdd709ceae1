//! Positions as a search keeps them: packed, and whatever the order of their tubes.

use super::{Board, Pour};
use crate::tubes::color::Color;

impl Board {
    /// The tubes' indexes in an order that is the same for every arrangement of the same tubes. Those
    /// that a standing obstacle names keep their places.
    fn canonical_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.tube_count()).filter(|&tube| !self.is_pinned(tube)).collect();
        order.sort_by_key(|&index| self.row(index));
        (0..self.tube_count()).filter(|&tube| self.is_pinned(tube)).for_each(|tube| order.insert(tube, tube));
        order
    }

    pub fn canonical(&self) -> Self {
        let mut cells = Vec::with_capacity(self.cells.len());
        self.canonical_order().into_iter().for_each(|index| cells.extend_from_slice(self.row(index)));
        Self { cells: cells.into(), obstacles: self.obstacles.clone(), ..*self }
    }

    /// Turns moves that each name the tubes of a canonical position into moves on this board.
    pub fn uncanonical(&self, mut moves: Vec<Pour>) -> Vec<Pour> {
        let mut board = self.clone();
        for pour in &mut moves {
            let order = board.canonical_order();
            *pour = Pour { from: order[pour.from], to: order[pour.to] };
            board.pour(*pour);
        }
        moves
    }

    /// A hash of the canonical position that is quicker to make than the position.
    pub fn fingerprint(&self) -> u64 {
        let mix = |hash: u64, value: u64| (hash ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        let of_tube = |(tube, row): (usize, &[Color])| {
            let place = if self.standing != 0 && self.is_pinned(tube) { tube as u64 + 1 } else { 0 };
            mix(row.iter().fold(place << 8, |hash, cell| mix(hash, cell.0.into())), 1)
        };
        let standing = mix(self.standing as u64, (self.standing >> 64) as u64);
        self.cells.chunks_exact(self.height).enumerate().map(of_tube).fold(standing, u64::wrapping_add)
    }

    /// Every legal move, but for those to an empty tube that is just like an earlier one.
    pub fn distinct_pours(&self) -> Vec<Pour> {
        let is_free = |tube: usize| self.row(tube)[0] == Color::AIR && !self.is_pinned(tube);
        let is_twin = |tube: usize| {
            is_free(tube) && (0..tube).any(|own| is_free(own) && self.row(own) == self.row(tube))
        };
        self.pours_to(|tube| !is_twin(tube))
    }

    /// Adds all that a move can change to `bytes`, which is as much for every position of a level.
    pub fn pack(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.cells.iter().map(|cell| cell.0));
        bytes.extend(&self.standing.to_le_bytes()[..self.obstacles().len().div_ceil(8)]);
    }

    /// Becomes the position of this level that was packed.
    pub fn unpack(&mut self, bytes: &[u8]) {
        let (cells, standing) = bytes.split_at(self.cells.len());
        self.cells.iter_mut().zip(cells).for_each(|(cell, &byte)| *cell = Color(byte));
        self.standing = standing.iter().rev().fold(0, |all, &byte| all << 8 | u128::from(byte));
    }
}
