//! A level that has been checked. Every move that Decant makes goes through its `play`.

use std::time::Duration;

use super::answer::{Position, Solution};
use super::draft::{Draft, Kind};
use super::error::{Error, ErrorCode};
use super::moves::{Move, Step};
use super::refusal::Refusal;
use super::tiles::{self, TileLevel};
use super::tubes::{self, Obstacle, TubeDraft, TubeLevel};
use crate::search::{Algorithm, Budget, all_threads};
use crate::tubes::{Board, Rules, hidden};

/// A position of either puzzle whose pieces add up.
#[derive(Clone, Debug, PartialEq)]
pub enum Level {
    Tubes(TubeLevel),
    Tiles(TileLevel),
}

impl Level {
    /// # Errors
    ///
    /// Where the draft is past a limit or its pieces do not add up. The message names the likely slip.
    pub fn new(draft: &Draft) -> Result<Self, Error> {
        match draft {
            Draft::Tubes(draft) => TubeLevel::new(draft).map(Self::Tubes),
            Draft::Tiles(draft) => TileLevel::new(draft).map(Self::Tiles),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Tubes(_) => Kind::Tubes,
            Self::Tiles(_) => Kind::Tiles,
        }
    }

    /// The level as JSON has it, with nothing left to a default that a move could change.
    pub fn draft(&self) -> Draft {
        match self {
            Self::Tubes(level) => Draft::Tubes(level.draft()),
            Self::Tiles(level) => Draft::Tiles(level.draft()),
        }
    }

    /// Makes a move.
    ///
    /// ```
    /// use decant::Move;
    ///
    /// let mut level = decant::parse("1 2 3\n4 5 6\n7 0 8")?.remove(0);
    /// assert!(level.play(Move::Slide { tile: 1 }).is_err());
    /// level.play(Move::Slide { tile: 8 })?;
    /// assert!(level.is_won());
    /// # Ok::<(), decant::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Where the rules forbid it. The level is then as it was.
    pub fn play(&mut self, wanted: Move) -> Result<Step, Error> {
        let step = match (&mut *self, wanted) {
            (Self::Tubes(level), Move::Pour { from, to }) => level.play(from, to).map(Step::Tubes),
            (Self::Tiles(level), Move::Slide { tile }) => level.play(tile).map(Step::Tiles),
            (Self::Tubes(_), Move::Slide { .. }) | (Self::Tiles(_), Move::Pour { .. }) => None,
        };
        step.ok_or_else(|| self.refuse(wanted))
    }

    fn refuse(&self, wanted: Move) -> Error {
        let explained = match (self, wanted) {
            (Self::Tubes(level), Move::Pour { from, to }) => {
                Refusal::of_pour(level, from, to).map(|refusal| {
                    let message = refusal.message(level.names());
                    Error { refusal: Some(refusal.into()), ..ErrorCode::BadRequest.because(message) }
                })
            }
            (Self::Tiles(_), Move::Slide { tile }) => {
                Some(ErrorCode::BadRequest.because(format!("Tile {tile} is not beside the blank.")))
            }
            (Self::Tubes(_), Move::Slide { .. }) | (Self::Tiles(_), Move::Pour { .. }) => None,
        };
        explained.unwrap_or_else(|| ErrorCode::BadRequest.because("The rules do not allow that move here."))
    }

    /// Why each tube that has no legal move cannot pour.
    pub(crate) fn stuck(&self) -> Vec<Refusal> {
        match self {
            Self::Tubes(level) => Refusal::of_sources(level),
            Self::Tiles(_) => Vec::new(),
        }
    }

    pub(crate) fn with_rules(mut self, rules: Rules) -> Self {
        match &mut self {
            Self::Tubes(level) => level.board.game.rules = rules,
            Self::Tiles(_) => {}
        }
        self
    }

    /// This position, which has no obstacles, under these. If it `is_sealed`, finished tubes never pour.
    pub(crate) fn under(&self, obstacles: &[Obstacle], is_sealed: bool) -> Result<Self, Error> {
        match self {
            Self::Tubes(level) => level.under(obstacles, is_sealed).map(Self::Tubes),
            Self::Tiles(_) => Ok(self.clone()),
        }
    }

    /// Each with its index among those that the level began with.
    pub(crate) fn standing_obstacles(&self) -> Vec<(usize, Obstacle)> {
        match self {
            Self::Tubes(level) => {
                level.board.standing().map(|(index, _)| (index, level.obstacle(index))).collect()
            }
            Self::Tiles(_) => Vec::new(),
        }
    }

    /// Every legal move.
    pub fn moves(&self) -> Vec<Step> {
        match self {
            Self::Tubes(level) => level.moves().into_iter().map(Step::Tubes).collect(),
            Self::Tiles(level) => level.moves().into_iter().map(Step::Tiles).collect(),
        }
    }

    pub fn is_won(&self) -> bool {
        match self {
            Self::Tubes(level) => level.board.is_won(),
            Self::Tiles(level) => level.board.is_solved(),
        }
    }

    /// A shortest solution, or the best that `time` allows; its status says which.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// let level = decant::parse("red blue\nblue red\n-")?.remove(0);
    /// let solution = level.solve(Duration::from_secs(10))?;
    /// assert_eq!((solution.status(), solution.steps().len()), (decant::Status::Shortest, 3));
    /// # Ok::<(), decant::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Where a hidden unit lies on top of a tube and nothing else can be uncovered.
    pub fn solve(&self, time: Duration) -> Result<Solution, Error> {
        self.search(None, &Budget { threads: all_threads(), ..Budget::new(time) })
    }

    /// Makes a pour that a game was seen to make, which need not carry what the rules would.
    pub(crate) fn repeat_pour(&mut self, from: usize, to: usize, amount: usize) -> Option<()> {
        let level = match self {
            Self::Tubes(level) => level,
            Self::Tiles(_) => return None,
        };
        let mut balls = level.clone();
        balls.board.game.rules = Rules::Ball;
        let first = balls.play(from, to).filter(|_| amount > 0)?;
        (1..amount)
            .try_for_each(|_| balls.play(from, to).filter(|next| next.color == first.color).map(drop))?;
        balls.board.game.rules = level.board.game.rules;
        *level = balls;
        Some(())
    }

    fn board(&self) -> Option<&Board> {
        match self {
            Self::Tubes(level) => Some(&level.board),
            Self::Tiles(_) => None,
        }
    }

    /// The indexes of the open tubes that have a hidden unit where they pour.
    pub(crate) fn unknown_tubes(&self) -> Vec<usize> {
        let blocked =
            |board: &Board| (0..board.tube_count()).filter(|&tube| hidden::is_blocked(board, tube)).collect();
        self.board().map_or(Vec::new(), blocked)
    }

    pub(crate) fn finished_tubes(&self) -> usize {
        self.board()
            .map_or(0, |board| (0..board.tube_count()).filter(|&tube| board.is_finished(tube)).count())
    }

    /// With its hidden units filled in, where the counts leave one way only.
    pub(crate) fn deduced(mut self) -> Self {
        match &mut self {
            Self::Tubes(level) if level.board.hidden_count() > 0 => {
                level.board = hidden::deduce(&level.board).unwrap_or_else(|| level.board.clone());
            }
            Self::Tubes(_) | Self::Tiles(_) => {}
        }
        self
    }

    pub(crate) fn search(&self, algorithm: Option<Algorithm>, budget: &Budget) -> Result<Solution, Error> {
        let algorithm = algorithm.filter(|&algorithm| algorithm != Algorithm::Default);
        match self {
            Self::Tubes(level) => {
                tubes::solve(level, &TubeDraft::default(), algorithm, budget).map(Solution::Tubes)
            }
            Self::Tiles(level) => tiles::solve(level, algorithm, budget).map(Solution::Tiles),
        }
    }
}

impl Draft {
    /// Checks the level and solves it. The solution repeats its `id` and `confident`.
    pub(crate) fn solve(&self, algorithm: Option<Algorithm>, budget: &Budget) -> Result<Solution, Error> {
        let algorithm = algorithm.filter(|&algorithm| algorithm != Algorithm::Default);
        let mut solution = match self {
            Self::Tubes(draft) => {
                Solution::Tubes(tubes::solve(&TubeLevel::new(draft)?, draft, algorithm, budget)?)
            }
            Self::Tiles(draft) => Solution::Tiles(tiles::solve(&TileLevel::new(draft)?, algorithm, budget)?),
        };
        let (id, confident) = match &mut solution {
            Solution::Tubes(solution) => (&mut solution.id, &mut solution.confident),
            Solution::Tiles(solution) => (&mut solution.id, &mut solution.confident),
        };
        (*id, *confident) = (self.id().cloned(), self.confident());
        Ok(solution)
    }

    /// What the rules say of it, even if its pieces do not add up.
    pub(crate) fn inspect(&self) -> Result<Position, Error> {
        match self {
            Self::Tubes(draft) => tubes::inspect(draft).map(Position::Tubes),
            Self::Tiles(draft) => tiles::inspect(draft).map(Position::Tiles),
        }
    }
}
