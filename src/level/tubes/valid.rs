//! A board together with its colours' names.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::answer::TubeStep;
use super::draft::TubeDraft;
use super::miscount::{self, Slip};
use super::obstacle::Obstacle;
use crate::level::color::ColorName;
use crate::level::error::{Error, ErrorCode};
use crate::level::fault::Fault;
use crate::tubes::{Board, BoardError, Color, Game, Landing, ObstacleError, Outlet, Pour, Tube, Win, census};

/// A position of water or ball sort.
#[derive(Clone, Debug, PartialEq)]
pub struct TubeLevel {
    pub(crate) board: Board,
    /// Each colour's name, by its index.
    names: Arc<[ColorName]>,
}

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::TooManyTubes(count) => Fault::TooManyTubes { count, limit: Board::MAX_TUBES }.into(),
            BoardError::TooManyColors => Fault::TooManyColors { limit: Board::MAX_COLORS }.into(),
            BoardError::TooTall { tube } => Fault::TooTall { tube, limit: Board::MAX_CAPACITY }.into(),
            BoardError::TooManyObstacles(_) => ErrorCode::TooLarge.because(error),
            _ => ErrorCode::BadLevel.because(error),
        }
    }
}

fn is_alike(one: &ColorName, other: &ColorName) -> bool {
    let folded = |name: &ColorName| name.to_string().trim().to_lowercase().nfd().collect::<String>();
    folded(one) == folded(other)
}

/// An obstacle may name a colour that shows nowhere yet, which is then added to the names.
fn add_obstacles(board: Board, names: &mut Vec<ColorName>, obstacles: &[Obstacle]) -> Result<Board, Error> {
    let mut color_of = |name: &ColorName| {
        if name.is_hidden() {
            return Ok(Color::HIDDEN);
        }
        let exact = names.iter().position(|known| known == name);
        let known = exact.or_else(|| names.iter().position(|known| is_alike(known, name)));
        Ok(Color::new(known.unwrap_or_else(|| {
            names.push(name.clone());
            names.len() - 1
        }))?)
    };
    let read = (1..).zip(obstacles).map(|(number, obstacle)| obstacle.read(number, &mut color_of));
    board.with_obstacles(read.collect::<Result<_, _>>()?).map_err(|error| match error {
        BoardError::Obstacle { number, problem: ObstacleError::AbsentColor(color) } => {
            let name: String = names[color.index()].to_string().chars().take(40).collect();
            let cause =
                format!("Obstacle {number} names \"{name}\", which is in no tube. Check its spelling.");
            ErrorCode::BadLevel.because(cause)
        }
        error => error.into(),
    })
}

impl TubeLevel {
    pub(crate) fn new(draft: &TubeDraft) -> Result<Self, Error> {
        let level = Self::uncounted(draft)?;
        level.slip().map_or(Ok(level), |slip| Err(slip.fault.into()))
    }

    /// What is wrong with the counts, if they cannot win.
    pub(crate) fn slip(&self) -> Option<Slip> {
        miscount::explain(&self.board, &self.names)
    }

    /// The level, whether or not its colours add up. Names that differ only in case or in how an accent
    /// is encoded, or as 1 and "1" do, are one colour if the counts need that.
    pub(crate) fn uncounted(draft: &TubeDraft) -> Result<Self, Error> {
        let adds_up =
            |level: &Result<Self, Error>| level.as_ref().is_ok_and(|level| census::adds_up(&level.board));
        let exact = Self::read(draft, |one, other| one == other);
        if adds_up(&exact) {
            return exact;
        }
        let loose = Self::read(draft, is_alike);
        if adds_up(&loose) { loose } else { exact }
    }

    fn read(draft: &TubeDraft, is_same: impl Fn(&ColorName, &ColorName) -> bool) -> Result<Self, Error> {
        Board::check_size(draft.tubes.iter().map(Vec::len))?;
        let mut names: Vec<ColorName> = Vec::with_capacity(draft.tubes.len().min(Board::MAX_COLORS));
        let mut color_of = |name: &ColorName| {
            if name.is_hidden() {
                return Ok(Color::HIDDEN);
            }
            Color::new(names.iter().position(|known| is_same(known, name)).unwrap_or_else(|| {
                names.push(name.clone());
                names.len() - 1
            }))
        };
        let mut units = Vec::with_capacity(draft.tubes.iter().map(Vec::len).sum());
        for name in draft.tubes.iter().flatten() {
            units.push(color_of(name)?);
        }
        let mut rest = &units[..];
        let tubes = draft.tubes.iter().zip(draft.all_capacities()?).map(|(names, capacity)| {
            let (units, later) = rest.split_at(names.len());
            rest = later;
            Tube { units, capacity }
        });
        let game = Game {
            rules: draft.rules.unwrap_or_default(),
            landing: draft.landing.unwrap_or_default(),
            win: draft.win.unwrap_or_default(),
            outlet: draft.pour_from.unwrap_or_default(),
        };
        let board = Board::new(&tubes.collect::<Vec<_>>(), game)?;
        let board = add_obstacles(board, &mut names, draft.obstacles.as_deref().unwrap_or_default())?;
        let board = if draft.sealed == Some(true) { board.sealed() } else { board };
        Ok(Self { board, names: names.into() })
    }

    /// This position, which has no obstacles, under these.
    pub(crate) fn under(&self, obstacles: &[Obstacle], is_sealed: bool) -> Result<Self, Error> {
        let mut level = self.clone();
        if !obstacles.is_empty() {
            let mut names = self.names.to_vec();
            level.board = add_obstacles(level.board, &mut names, obstacles)?;
            if names.len() > self.names.len() {
                level.names = names.into();
                // A colour that only an obstacle names needs room among the hidden units.
                Self::new(&level.draft())?;
            }
        }
        Ok(if is_sealed { Self { board: level.board.sealed(), ..level } } else { level })
    }

    pub(crate) fn draft(&self) -> TubeDraft {
        let Game { rules, landing, win, outlet } = self.board.game;
        let names = |tube: Tube| tube.units.iter().map(|&unit| self.name(unit)).collect();
        let standing: Vec<Obstacle> = self.board.standing().map(|(index, _)| self.obstacle(index)).collect();
        let draft = TubeDraft {
            rules: Some(rules),
            landing: (landing != Landing::default()).then_some(landing),
            win: (win != Win::default()).then_some(win),
            pour_from: (outlet != Outlet::default()).then_some(outlet),
            tubes: self.board.tubes().map(names).collect(),
            sealed: (standing.is_empty() && self.board.has_obstacles()).then_some(true),
            obstacles: (!standing.is_empty()).then_some(standing),
            ..TubeDraft::default()
        };
        draft.with_capacities(self.board.tubes().map(|tube| tube.capacity).collect())
    }

    /// One of the obstacles that the level began with.
    pub(crate) fn obstacle(&self, index: usize) -> Obstacle {
        Obstacle::written(&self.board.obstacles()[index], |color| self.name(color))
    }

    pub(crate) fn names(&self) -> &[ColorName] {
        &self.names
    }

    pub(crate) fn name(&self, color: Color) -> ColorName {
        self.names.get(color.index()).map_or_else(ColorName::hidden, ColorName::clone)
    }

    /// Tubes count from 1.
    pub(crate) fn play(&mut self, from: usize, to: usize) -> Option<TubeStep> {
        let index = |number: usize| number.checked_sub(1).filter(|&index| index < self.board.tube_count());
        self.pour(Pour { from: index(from)?, to: index(to)? })
    }

    pub(crate) fn pour(&mut self, pour: Pour) -> Option<TubeStep> {
        let before = self.board.standing().next().is_some().then(|| self.board.clone());
        let (color, amount) = self.board.pour(pour)?;
        let lifted = before.iter().flat_map(|before| self.board.lifted_since(before));
        let freed = lifted.flat_map(|index| &self.board.obstacles()[index].tubes);
        let mut opens: Vec<usize> = freed.map(|tube| tube + 1).collect();
        opens.sort_unstable();
        opens.dedup();
        Some(TubeStep {
            from: pour.from + 1,
            to: pour.to + 1,
            color: self.name(color),
            amount,
            opens,
            may_take_along: None,
        })
    }

    pub(crate) fn moves(&self) -> Vec<TubeStep> {
        self.board.pours().into_iter().filter_map(|pour| self.clone().pour(pour)).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::TubeLevel;

    #[test]
    fn a_colour_that_only_an_obstacle_names_must_fit_among_the_hidden_units() {
        let on_a_base = |tubes| {
            let level = TubeLevel::new(&from_value(json!({"tubes": tubes})).unwrap()).unwrap();
            let base = from_value(json!({"tubes": [3], "effect": "ends", "color": "c"})).unwrap();
            level.under(&[base], false).map(|level| level.names().len()).ok()
        };
        assert_eq!(on_a_base(json!([["?", "a"], ["?", "a"], [], []])), Some(2));
        assert_eq!(on_a_base(json!([["?", "a"], ["?", "b"], [], []])), None);
    }
}
