//! A filling being played out, as a player sees it: each tube's top run, and how much lies under it.

use crate::tubes::color::{Colors, each_bit};
use crate::tubes::locks::{Locks, Standing};
use crate::tubes::{Board, Color, Outlet, Pour, Win};

/// A set of tubes, one bit each.
pub type Tubes = u64;

#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub color: u8,
    pub run: u8,
    pub under: u8,
    pub room: u8,
    /// The colour right under the run, where it is known.
    pub next: Option<u8>,
}

pub struct Table<'a> {
    pub board: &'a Board,
    pub tubes: Vec<Seen>,
    /// For each colour, the tubes that show it.
    pub showing: [Tubes; Board::MAX_COLORS],
    /// The colours that show, and those of them that show twice or more.
    pub colors: Colors,
    pub repeated: Colors,
    pub empty: Tubes,
    /// The tubes that hold one colour, have room, and can be finished.
    pub homes: Tubes,
    locks: Locks,
    standing: Standing,
    /// `height` places for each tube: the board's units, and the same with the hidden ones filled in.
    known: Vec<Color>,
    filled: Vec<Color>,
    hidden: Vec<usize>,
    /// Each tube's units and room.
    sizes: Vec<(u8, u8)>,
    /// Where a game that is over is judged.
    end: Board,
}

impl<'a> Table<'a> {
    /// `None` for a board that has too many tubes, or pours from the bottom.
    pub fn new(board: &'a Board) -> Option<Self> {
        let mut known = vec![Color::AIR; board.tube_count() * board.height()];
        for (row, tube) in known.chunks_mut(board.height()).zip(board.tubes()) {
            row[..tube.units.len()].copy_from_slice(tube.units);
        }
        (board.tube_count() <= Tubes::BITS as usize && board.game.outlet == Outlet::Top).then(|| Self {
            board,
            end: board.clone(),
            tubes: vec![Seen::default(); board.tube_count()],
            showing: [0; _],
            colors: 0,
            repeated: 0,
            empty: 0,
            homes: 0,
            locks: Locks::new(board),
            standing: 0,
            hidden: (0..known.len()).filter(|&cell| known[cell] == Color::HIDDEN).collect(),
            filled: known.clone(),
            known,
            sizes: board.tubes().map(|tube| (tube.units.len() as u8, tube.room() as u8)).collect(),
        })
    }

    /// Sets the board up again, with these for its hidden units.
    pub fn deal(&mut self, units: &[Color]) {
        self.hidden.iter().zip(units).for_each(|(&cell, &unit)| self.filled[cell] = unit);
        each_bit(self.colors).for_each(|color| self.showing[color] = 0);
        (self.colors, self.repeated, self.empty, self.homes, self.standing) = (0, 0, 0, 0, self.locks.start);
        for tube in 0..self.tubes.len() {
            self.uncover(tube, self.sizes[tube].0, self.sizes[tube].1);
        }
        self.lift();
    }

    fn uncover(&mut self, tube: usize, length: u8, room: u8) {
        let Some(top) = usize::from(length).checked_sub(1) else {
            return self.set(tube, Seen { room, ..Seen::default() });
        };
        let start = tube * self.board.height();
        let (color, below) = (self.filled[start + top], &self.known[start..][..top]);
        let last = below.iter().rposition(|&unit| unit != color);
        let next = last.map(|last| below[last]).filter(|&unit| unit != Color::HIDDEN).map(|unit| unit.0);
        let under = last.map_or(0, |last| last as u8 + 1);
        self.set(tube, Seen { color: color.0, run: length - under, under, room, next });
    }

    #[inline(always)]
    fn set(&mut self, tube: usize, seen: Seen) {
        let (bit, is_home) = (1 << tube, seen.run > 0 && seen.under == 0 && seen.room > 0);
        self.tubes[tube] = seen;
        self.empty = self.empty & !bit | Tubes::from(seen.run == 0) << tube;
        self.homes = self.homes & !bit | Tubes::from(is_home && self.fills(seen.run + seen.room, 0)) << tube;
        if seen.run > 0 {
            self.show(seen.color.into(), self.showing[usize::from(seen.color)] | bit);
        }
    }

    #[inline(always)]
    fn show(&mut self, color: usize, tubes: Tubes) {
        self.showing[color] = tubes;
        self.colors = self.colors & !(1 << color) | Colors::from(tubes != 0) << color;
        self.repeated =
            self.repeated & !(1 << color) | Colors::from(tubes & tubes.wrapping_sub(1) != 0) << color;
    }

    /// Pours as much as fits.
    pub fn pour(&mut self, Pour { from, to }: Pour) {
        let (source, target) = (self.tubes[from], self.tubes[to]);
        let units = source.run.min(target.room);
        self.set(
            to,
            Seen { color: source.color, run: target.run + units, room: target.room - units, ..target },
        );
        if units < source.run {
            self.set(from, Seen { run: source.run - units, room: source.room + units, ..source });
        } else {
            self.show(source.color.into(), self.showing[usize::from(source.color)] & !(1 << from));
            self.uncover(from, source.under, source.room + units);
        }
        self.lift();
    }

    fn fills(&self, length: u8, room: u8) -> bool {
        if self.board.game.win == Win::Full { usize::from(length) == self.board.height() } else { room == 0 }
    }

    /// Whether a tube holds one colour, going by what lies hidden too, as the game does.
    fn is_pure(&self, tube: usize) -> bool {
        let Seen { color, under, .. } = self.tubes[tube];
        self.filled[tube * self.board.height()..][..under.into()].iter().all(|unit| unit.0 == color)
    }

    fn is_complete(&self, tube: usize) -> bool {
        let Seen { color, run, under, room, .. } = self.tubes[tube];
        let may_end = || !self.board.has_obstacles() || self.locks.finishes(tube) >> color & 1 == 1;
        self.fills(run + under, room) && self.is_pure(tube) && may_end()
    }

    fn lift(&mut self) {
        if self.standing != self.locks.lasting {
            let complete = |tube| Colors::from(self.is_complete(tube)) << self.tubes[tube].color;
            let length = |tube: usize| usize::from(self.tubes[tube].under + self.tubes[tube].run);
            self.standing = self.locks.lift(self.standing, complete, length);
        }
    }

    /// The tubes that show the colour and may pour.
    pub fn sources(&self, color: usize) -> Tubes {
        self.allowed(self.showing[color], |tube| {
            self.locks.gives(tube, self.standing) && !self.is_complete(tube)
        })
    }

    /// Those of the tubes that may take the colour.
    pub fn targets(&self, tubes: Tubes, color: usize) -> Tubes {
        self.allowed(tubes, |tube| self.locks.takes(tube, color, self.standing))
    }

    #[inline(always)]
    fn allowed(&self, tubes: Tubes, is_allowed: impl Fn(usize) -> bool) -> Tubes {
        if !self.board.has_obstacles() {
            return tubes;
        }
        each_bit(tubes).filter(|&tube| is_allowed(tube)).fold(0, |all, tube| all | 1 << tube)
    }

    /// Asks the plain rules, of the tubes as they really are.
    pub fn is_won(&mut self) -> bool {
        for (tube, &Seen { color, run, under, .. }) in self.tubes.iter().enumerate() {
            let buried = self.filled[tube * self.board.height()..][..under.into()].iter().copied();
            self.end.refill(tube, buried.chain(std::iter::repeat_n(Color(color), run.into())));
        }
        self.end.is_won()
    }

    /// The share of the hidden units that have shown.
    pub fn share_uncovered(&self) -> f64 {
        let height = self.board.height();
        let is_unseen = |&&cell: &&usize| {
            cell % height < self.tubes[cell / height].under.into()
                || self.board.has_obstacles() && self.locks.is_shut(cell / height, self.standing)
        };
        1.0 - self.hidden.iter().filter(is_unseen).count() as f64 / self.hidden.len().max(1) as f64
    }
}
