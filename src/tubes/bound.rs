//! The plain lower bound. It assumes only that a move carries one run or one ball, wherever that lands.

use super::board::{Board, Tube};
use super::color::Colors;
use super::rules::{Game, Outlet, Rules, Win};

/// The most tubes that a colour of `count` units can occupy when the level is won.
pub fn most_homes(win: Win, count: usize, capacities: impl Iterator<Item = usize>) -> usize {
    match win {
        Win::Full => count / capacities.max().unwrap_or(1),
        Win::Filled => count / capacities.min().unwrap_or(1),
        Win::Gathered => 1,
        Win::Uniform => count,
    }
}

/// A tube as the bound sees it. Its *base* is the run farthest from its outlet.
#[derive(Clone, Copy, Default)]
pub struct Stack {
    pub base: u8,
    /// The moves that it takes to carry the base away: 0 for an empty tube.
    pub base_moves: u8,
    /// The same for all the other runs.
    pub moves: u8,
    /// The colours for which those take a move, and those for which they take two or more.
    pub colors: [Colors; 2],
}

pub struct Bound {
    game: Game,
    /// By colour.
    homes: [u8; Board::MAX_COLORS],
}

impl Bound {
    pub fn new(board: &Board) -> Self {
        let mut homes = [0; _];
        for (homes, count) in homes.iter_mut().zip(board.counts()) {
            let most = most_homes(board.game.win, count, board.tubes().map(|tube| tube.capacity));
            *homes = most.min(Board::MAX_TUBES) as u8;
        }
        Self { game: board.game, homes }
    }

    pub fn has_one_home_each(&self) -> bool {
        self.homes.iter().all(|&homes| homes <= 1)
    }

    #[inline]
    pub fn stack(&self, tube: Tube) -> Stack {
        let (mut runs, by_unit) = (tube.runs(), self.game.rules == Rules::Ball);
        let base = if self.game.outlet == Outlet::Top { runs.next() } else { runs.next_back() };
        let Some(base) = base else { return Stack::default() };
        let color = base[0].index();
        let base_moves = if by_unit && self.homes[color] == 1 { base.len() as u8 } else { 1 };
        let mut stack = Stack { base: color as u8, base_moves, ..Stack::default() };
        for run in runs {
            let (bit, moves) = (1 << run[0].index(), if by_unit { run.len() as u8 } else { 1 });
            stack.colors[1] |= if moves > 1 { bit } else { bit & stack.colors[0] };
            stack.colors[0] |= bit;
            stack.moves += moves;
        }
        stack
    }

    /// Never overestimates: every run but a base must move, and so must a colour's bases beyond the
    /// number of its homes. No move lowers it by more than one.
    #[inline]
    pub fn of(&self, stacks: impl Iterator<Item = Stack>) -> u32 {
        // What each colour's bases save so far by staying.
        let mut saved = [0_u8; Board::MAX_COLORS];
        let mut moves = 0;
        for stack in stacks {
            let color = usize::from(stack.base) % Board::MAX_COLORS;
            let (before, homes) = (saved[color], self.homes[color]);
            saved[color] =
                if homes == 1 { before.max(stack.base_moves) } else { homes.min(before + stack.base_moves) };
            moves += u32::from(stack.moves + stack.base_moves - (saved[color] - before));
        }
        moves
    }

    pub fn of_board(&self, board: &Board) -> u32 {
        self.of(board.tubes().map(|tube| self.stack(tube)))
    }
}
