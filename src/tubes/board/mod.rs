//! A position and the plain rules, through which every solution is replayed.

mod hindrance;
mod obstacles;
mod order;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use self::hindrance::Hindrance;
use super::color::Color;
use super::obstacle::{Obstacle, ObstacleError};
use super::rules::{Game, Landing, Outlet, Rules, Win};

impl Color {
    pub fn new(index: usize) -> Result<Self, BoardError> {
        if index < Self::COUNT { Ok(Self(index as u8)) } else { Err(BoardError::TooManyColors) }
    }
}

/// Tubes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pour {
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tube<'a> {
    /// Bottom to top.
    pub units: &'a [Color],
    pub capacity: usize,
}

impl<'a> Tube<'a> {
    pub fn room(self) -> usize {
        self.capacity - self.units.len()
    }

    /// Stretches of one colour, bottom to top. Each hidden unit is a run of its own.
    pub fn runs(self) -> impl DoubleEndedIterator<Item = &'a [Color]> {
        self.units.chunk_by(|lower, upper| lower == upper && *lower != Color::HIDDEN)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BoardError {
    #[error("The level has no tubes. List each tube's colours, bottom to top.")]
    NoTubes,
    #[error("The level has {0} tubes; the limit is {max}.", max = Board::MAX_TUBES)]
    TooManyTubes(usize),
    #[error("The level has more than {max} colours, which is the limit.", max = Board::MAX_COLORS)]
    TooManyColors,
    #[error("Tube {tube} holds more than {max} units, which is the limit.", max = Board::MAX_CAPACITY)]
    TooTall { tube: usize },
    #[error("Tube {tube} has a capacity of 0. Give it room for a unit, or remove it.")]
    NoCapacity { tube: usize },
    #[error("Tube {tube} holds {units} units but has room for {capacity}. Check it, or raise the capacity.")]
    Overfull { tube: usize, units: usize, capacity: usize },
    #[error("The level has {0} obstacles; the limit is {max}.", max = Board::MAX_OBSTACLES)]
    TooManyObstacles(usize),
    /// `number` counts from 1.
    #[error("Obstacle {number} {problem}")]
    Obstacle { number: usize, problem: ObstacleError },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// One row of `height` cells for each tube: its units, then air, then glass.
    cells: Box<[Color]>,
    height: usize,
    pub game: Game,
    obstacles: Option<Arc<[Obstacle]>>,
    /// One bit for each obstacle that has not lifted.
    standing: u128,
}

/// Leaves out what all positions of a level share.
impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.cells, self.standing).hash(hasher);
    }
}

impl Board {
    pub const MAX_TUBES: usize = 128;
    pub const MAX_COLORS: usize = Color::COUNT;
    pub const MAX_OBSTACLES: usize = u128::BITS as usize;
    pub const MAX_CAPACITY: usize = 120;

    /// Refuses tubes of these heights if they are past the limits.
    pub fn check_size(heights: impl ExactSizeIterator<Item = usize>) -> Result<(), BoardError> {
        if heights.len() > Self::MAX_TUBES {
            return Err(BoardError::TooManyTubes(heights.len()));
        }
        let too_tall = (1..).zip(heights).find(|&(_, height)| height > Self::MAX_CAPACITY);
        too_tall.map_or(Ok(()), |(tube, _)| Err(BoardError::TooTall { tube }))
    }

    pub fn new(tubes: &[Tube], game: Game) -> Result<Self, BoardError> {
        Self::check_size(tubes.iter().map(|tube| tube.capacity))?;
        for (tube, &Tube { units, capacity }) in (1..).zip(tubes) {
            match capacity {
                _ if units.len() > capacity => {
                    return Err(BoardError::Overfull { tube, units: units.len(), capacity });
                }
                0 => return Err(BoardError::NoCapacity { tube }),
                _ => {}
            }
        }
        let height = tubes.iter().map(|tube| tube.capacity).max().ok_or(BoardError::NoTubes)?;
        let mut cells: Box<[Color]> = vec![Color::GLASS; tubes.len() * height].into();
        for (row, tube) in cells.chunks_exact_mut(height).zip(tubes) {
            row[..tube.capacity].fill(Color::AIR);
            row[..tube.units.len()].copy_from_slice(tube.units);
        }
        Ok(Self { cells, height, game, obstacles: None, standing: 0 })
    }

    pub fn tube_count(&self) -> usize {
        self.cells.len() / self.height
    }

    /// The largest capacity.
    pub fn height(&self) -> usize {
        self.height
    }

    pub fn tube(&self, index: usize) -> Tube<'_> {
        let row = self.row(index);
        let length = row.iter().take_while(|&&cell| cell < Color::AIR).count();
        let capacity = row.len() - row.iter().rev().take_while(|&&cell| cell == Color::GLASS).count();
        Tube { units: &row[..length], capacity }
    }

    pub fn tubes(&self) -> impl Iterator<Item = Tube<'_>> + Clone {
        (0..self.tube_count()).map(|index| self.tube(index))
    }

    fn row(&self, index: usize) -> &[Color] {
        &self.cells[index * self.height..][..self.height]
    }

    pub fn hidden_count(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell == Color::HIDDEN).count()
    }

    /// How many units each colour has, by its index. Hidden units are left out, so a colour that only an
    /// obstacle names has none.
    pub fn counts(&self) -> Vec<usize> {
        let known = || self.cells.iter().filter(|&&cell| cell < Color::HIDDEN).map(|color| color.index());
        let named = self.obstacles().iter().flat_map(Obstacle::colors).map(Color::index);
        let mut counts = vec![0; known().chain(named).max().map_or(0, |last| last + 1)];
        known().for_each(|color| counts[color] += 1);
        counts
    }

    /// The run that a tube would pour from.
    pub fn outgoing<'a>(&self, tube: Tube<'a>) -> Option<&'a [Color]> {
        match self.game.outlet {
            Outlet::Top => tube.runs().next_back(),
            Outlet::Bottom => tube.runs().next(),
        }
    }

    fn amount(&self, run: &[Color], target: Tube) -> usize {
        let matches =
            run[0] != Color::HIDDEN && self.game.landing.allows(run[0], target.units.last().copied());
        if matches { self.game.rules.amount(run.len(), target.room()) } else { 0 }
    }

    /// What the move would carry, or `None` where it is illegal.
    pub fn load(&self, Pour { from, to }: Pour) -> Option<&[Color]> {
        let run = self.outgoing(self.tube(from)).filter(|_| from != to && self.may_pour(from))?;
        Some(&run[..self.amount(run, self.tube(to))])
            .filter(|load| !load.is_empty() && self.may_take(to, load[0]))
    }

    /// Every legal move.
    pub fn pours(&self) -> Vec<Pour> {
        self.pours_to(|_| true)
    }

    fn pours_to(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<Pour> {
        let targets: Vec<(usize, Tube)> =
            self.tubes().enumerate().filter(|&(to, tube)| tube.room() > 0 && is_wanted(to)).collect();
        let mut pours = Vec::with_capacity(self.tube_count() * targets.len().min(8));
        for (from, source) in self.tubes().enumerate() {
            let Some(run) = self.outgoing(source).filter(|_| self.may_pour(from)) else { continue };
            let takes = |&&(to, target): &&(usize, Tube)| {
                to != from && self.amount(run, target) > 0 && self.may_take(to, run[0])
            };
            pours.extend(targets.iter().filter(takes).map(|&(to, _)| Pour { from, to }));
        }
        pours
    }

    /// Makes a legal move, lifts the obstacles whose condition it meets, and returns its colour and amount.
    pub fn pour(&mut self, pour: Pour) -> Option<(Color, usize)> {
        let (color, amount) = self.load(pour).map(|load| (load[0], load.len()))?;
        let (source_length, target_length) =
            (self.tube(pour.from).units.len(), self.tube(pour.to).units.len());
        let source = &mut self.cells[pour.from * self.height..][..source_length];
        if self.game.outlet == Outlet::Bottom {
            source.rotate_left(amount);
        }
        source[source_length - amount..].fill(Color::AIR);
        self.cells[pour.to * self.height + target_length..][..amount].fill(color);
        if self.standing != 0 {
            self.lift();
        }
        Some((color, amount))
    }

    /// The position before a move that carried so many units and lifted nothing, if it can have been made.
    pub fn before(&self, Pour { from, to }: Pour, amount: usize) -> Option<Self> {
        let [source, target] =
            [from, to].map(|tube| (tube < self.tube_count() && from != to).then(|| self.tube(tube)));
        let (source, target) = (source.filter(|tube| tube.room() >= amount)?, target?);
        let (kept, load) = target.units.split_at(target.units.len().checked_sub(amount)?);
        let mut before = self.clone();
        before.refill(to, kept.iter().copied());
        let parts = if self.game.outlet == Outlet::Top { [source.units, load] } else { [load, source.units] };
        before.refill(from, parts.concat().into_iter());
        (load.chunk_by(Color::eq).count() == 1 && load[0] != Color::HIDDEN).then_some(before)
    }

    /// Replaces a tube's units by as many as fit, and lifts nothing.
    pub(super) fn refill(&mut self, tube: usize, mut units: impl Iterator<Item = Color>) {
        for cell in
            self.cells[tube * self.height..][..self.height].iter_mut().filter(|cell| **cell != Color::GLASS)
        {
            *cell = units.next().unwrap_or(Color::AIR);
        }
    }

    pub fn is_won(&self) -> bool {
        let mut gathered = 0_u64;
        self.tubes().filter(|tube| !tube.units.is_empty()).all(|tube| {
            let color = tube.units[0];
            color != Color::HIDDEN
                && tube.units.iter().all(|&unit| unit == color)
                && match self.game.win {
                    Win::Full => tube.units.len() == self.height,
                    Win::Filled => tube.room() == 0,
                    Win::Gathered => {
                        let before = gathered;
                        gathered |= 1 << color.index();
                        gathered != before
                    }
                    Win::Uniform => true,
                }
        }) && self.ends_as_it_must()
    }

    pub fn with_extra_tube(&self) -> Result<Self, BoardError> {
        self.with_tube_of(self.height)
    }

    /// With one more empty tube, which is no taller than the others.
    pub fn with_tube_of(&self, slots: usize) -> Result<Self, BoardError> {
        let extra = Tube { units: &[], capacity: slots.min(self.height) };
        let wider = Self::new(&self.tubes().chain([extra]).collect::<Vec<_>>(), self.game)?;
        Ok(Self { cells: wider.cells, ..self.clone() })
    }

    pub fn upside_down(&self) -> Self {
        let mut flipped = self.clone();
        for (row, tube) in flipped.cells.chunks_exact_mut(self.height).zip(self.tubes()) {
            row[..tube.units.len()].reverse();
        }
        flipped
    }

    /// With the hidden units replaced by these, in the order of the tubes.
    pub fn filled(&self, units: &[Color]) -> Self {
        let mut filled = self.clone();
        let hidden = filled.cells.iter_mut().filter(|cell| **cell == Color::HIDDEN);
        hidden.zip(units).for_each(|(cell, &unit)| *cell = unit);
        filled.lift();
        filled
    }

    /// A board that is solvable exactly if this one is, and quicker to search. Balls can copy any pour,
    /// and need only move as water does (Ito et al., "Sorting Balls and Water"). That is not proved of obstacles.
    pub fn simplified(mut self) -> Self {
        let Game { rules, landing, outlet, .. } = self.game;
        if (rules, landing, outlet) == (Rules::Ball, Landing::Like, Outlet::Top) && !self.has_obstacles() {
            self.game.rules = Rules::Water;
        }
        self
    }

    /// Changes the colour of a unit that exists. That may finish its tube, and so lift obstacles.
    pub fn paint(&mut self, tube: usize, unit: usize, color: Color) {
        assert!(unit < self.tube(tube).units.len());
        self.cells[tube * self.height + unit] = color;
        self.lift();
    }
}
