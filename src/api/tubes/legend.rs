//! Between a level's colour names and a board's numbered colours.

use unicode_normalization::UnicodeNormalization;

use super::wire::{ColorName, TubeLevel, TubeStep};
use crate::api::error::{Error, ErrorCode};
use crate::tubes::{Board, BoardError, Color, Game, Pour, Tube, census};

/// Each colour's name, by its index.
pub struct Legend<'a>(Vec<&'a ColorName>);

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        use BoardError::{TooManyColors, TooManyTubes, TooTall};
        let too_large = matches!(error, TooManyColors | TooManyTubes(_) | TooTall { .. });
        if too_large { ErrorCode::TooLarge } else { ErrorCode::BadLevel }.because(error)
    }
}

impl<'a> Legend<'a> {
    /// Names that differ only in case or in how an accent is encoded, or as 1 and "1" do, are one colour if the counts need that.
    pub fn read(level: &'a TubeLevel) -> Result<(Board, Self), Error> {
        let exact = Self::read_with(level, |one, other| one == other);
        if exact.as_ref().is_ok_and(|(board, _)| census::adds_up(board)) {
            return exact;
        }
        let folded = |name: &ColorName| name.to_string().trim().to_lowercase().nfd().collect::<String>();
        let loose = Self::read_with(level, |one, other| folded(one) == folded(other));
        if loose.as_ref().is_ok_and(|(board, _)| census::adds_up(board)) { loose } else { exact }
    }

    fn read_with(
        level: &'a TubeLevel,
        is_same: impl Fn(&ColorName, &ColorName) -> bool,
    ) -> Result<(Board, Self), Error> {
        Board::check_size(level.tubes.iter().map(Vec::len))?;
        let mut legend = Self(Vec::with_capacity(level.tubes.len().min(Board::MAX_COLORS)));
        let mut units = Vec::with_capacity(level.tubes.iter().map(Vec::len).sum());
        for name in level.tubes.iter().flatten() {
            units.push(legend.enter(name, &is_same)?);
        }
        let mut rest = &units[..];
        let tubes = level.tubes.iter().zip(capacities(level)?).map(|(names, capacity)| {
            let (units, later) = rest.split_at(names.len());
            rest = later;
            Tube { units, capacity }
        });
        let game = Game {
            rules: level.rules.unwrap_or_default(),
            win: level.win.unwrap_or_default(),
            outlet: level.pour_from.unwrap_or_default(),
        };
        Ok((Board::new(&tubes.collect::<Vec<_>>(), game)?, legend))
    }

    fn enter(
        &mut self,
        name: &'a ColorName,
        is_same: impl Fn(&ColorName, &ColorName) -> bool,
    ) -> Result<Color, BoardError> {
        if name.is_hidden() {
            return Ok(Color::HIDDEN);
        }
        Color::new(self.0.iter().position(|&known| is_same(known, name)).unwrap_or_else(|| {
            self.0.push(name);
            self.0.len() - 1
        }))
    }

    pub fn names(&self) -> &[&'a ColorName] {
        &self.0
    }

    pub fn name(&self, color: Color) -> ColorName {
        self.0.get(color.index()).map_or_else(ColorName::hidden, |&name| name.clone())
    }

    pub fn step(&self, pour: Pour, color: Color, amount: usize) -> TubeStep {
        TubeStep { from: pour.from + 1, to: pour.to + 1, color: self.name(color), amount }
    }
}

fn capacities(level: &TubeLevel) -> Result<Vec<usize>, Error> {
    let count = level.tubes.len();
    match &level.capacities {
        Some(own) if own.len() == count => Ok(own.clone()),
        Some(own) => Err(ErrorCode::BadLevel.because(format!(
            "\"capacities\" has {} entries for {count} tubes. Give one for each tube.",
            own.len()
        ))),
        None => {
            let longest = level.tubes.iter().map(Vec::len).max().unwrap_or(0).max(1);
            Ok(vec![level.capacity.unwrap_or(longest); count])
        }
    }
}
