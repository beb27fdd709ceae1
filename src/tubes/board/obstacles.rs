//! The plain rules of obstacles: which are valid, what they forbid and when they lift.

use super::{Board, BoardError};
use crate::tubes::color::Color;
use crate::tubes::obstacle::{Effect, Obstacle, ObstacleError, Until};
use crate::tubes::rules::Win;

impl Board {
    /// The same tubes under these obstacles, of which those whose condition is met lift at once.
    ///
    /// # Errors
    ///
    /// An obstacle names a tube, unit or colour that the level lacks. One that can never lift just stands.
    pub fn with_obstacles(mut self, obstacles: Vec<Obstacle>) -> Result<Self, BoardError> {
        if obstacles.len() > Self::MAX_OBSTACLES {
            return Err(BoardError::TooManyObstacles(obstacles.len()));
        }
        for (index, obstacle) in obstacles.iter().enumerate() {
            self.check(obstacle, &obstacles[..index])
                .map_err(|problem| BoardError::Obstacle { number: index + 1, problem })?;
        }
        self.standing = (0..obstacles.len()).fold(0, |all, index| all | 1 << index);
        self.obstacles = (!obstacles.is_empty()).then(|| obstacles.into());
        self.lift();
        Ok(self)
    }

    fn check(&self, obstacle: &Obstacle, earlier: &[Obstacle]) -> Result<(), ObstacleError> {
        let Obstacle { tubes, effect, until } = obstacle;
        let count = self.tube_count();
        if tubes.is_empty() {
            return Err(ObstacleError::NoTubes);
        }
        if let Some(tube) = tubes.iter().chain(obstacle.watched()).find(|&&tube| tube >= count) {
            return Err(ObstacleError::NoSuchTube { tube: tube.wrapping_add(1), count });
        }
        if obstacle.colors().any(|color| color == Color::HIDDEN) {
            return Err(ObstacleError::HiddenColor);
        }
        let is_absent = |color: &Color| self.hidden_count() == 0 && !self.cells.contains(color);
        if let Some(color) = obstacle.colors().find(is_absent) {
            return Err(ObstacleError::AbsentColor(color));
        }
        if let Effect::Ends(_) = effect {
            let rivals = earlier.iter().filter(|other| matches!(other.effect, Effect::Ends(_)));
            let mut claimed = rivals.filter(|other| other.effect != *effect).flat_map(|other| &other.tubes);
            return match claimed.find(|tube| tubes.contains(tube)) {
                Some(tube) => Err(ObstacleError::EndsTwice { tube: tube + 1 }),
                None if until.is_some() => Err(ObstacleError::EndsLifted),
                None => Ok(()),
            };
        }
        match *until {
            Some(Until::Key { tube, unit }) if !(1..=self.tube(tube).capacity).contains(&unit) => {
                Err(ObstacleError::NoSuchUnit { tube: tube + 1, unit, capacity: self.tube(tube).capacity })
            }
            _ => Ok(()),
        }
    }

    /// A board whose finished tubes never pour, as on a level whose obstacles have all lifted.
    pub fn sealed(self) -> Self {
        Self { obstacles: Some(self.obstacles.unwrap_or_default()), ..self }
    }

    /// Whether the level began with obstacles. Its finished tubes then never pour, even once all have lifted.
    pub fn has_obstacles(&self) -> bool {
        self.obstacles.is_some()
    }

    /// The obstacles that the level began with, lifted or not.
    pub fn obstacles(&self) -> &[Obstacle] {
        self.obstacles.as_deref().unwrap_or_default()
    }

    /// The obstacles still standing, each with its index in [`Self::obstacles`].
    pub fn standing(&self) -> impl Iterator<Item = (usize, &Obstacle)> + Clone {
        self.obstacles().iter().enumerate().filter(|(index, _)| self.standing >> index & 1 == 1)
    }

    /// The indexes of the obstacles that stood on an earlier position of this level, and no longer do.
    pub fn lifted_since(&self, earlier: &Self) -> Vec<usize> {
        earlier.standing().map(|(index, _)| index).filter(|index| self.standing >> index & 1 == 0).collect()
    }

    /// As if the obstacle of that index had lifted, with all that follows from it.
    pub fn without_obstacle(&self, index: usize) -> Self {
        let mut freed = self.clone();
        freed.standing &= !(1 << index);
        freed.lift();
        freed
    }

    /// With these tubes freed of their padlocks.
    pub fn unlocked(&self, tubes: &[usize]) -> Self {
        let mut obstacles = self.obstacles().to_vec();
        for padlock in obstacles.iter_mut().filter(|obstacle| obstacle.is_padlock()) {
            padlock.tubes.retain(|tube| !tubes.contains(tube));
        }
        let mut freed = Self { obstacles: self.has_obstacles().then(|| obstacles.into()), ..self.clone() };
        freed.lift();
        freed
    }

    /// What the standing obstacles do to a tube.
    pub fn effects(&self, tube: usize) -> impl Iterator<Item = Effect> {
        let covering = self.standing().filter(move |(_, obstacle)| obstacle.tubes.contains(&tube));
        covering.map(|(_, obstacle)| obstacle.effect)
    }

    pub fn is_shut(&self, tube: usize) -> bool {
        self.effects(tube).any(|effect| effect == Effect::Shut)
    }

    /// The units of one colour that finish a tube.
    pub fn finished_length(&self, tube: usize) -> usize {
        if self.game.win == Win::Full { self.height } else { self.tube(tube).capacity }
    }

    /// Whether the tube is open and known to be full of a colour in which it may end.
    pub fn is_finished(&self, tube: usize) -> bool {
        self.is_complete(tube) && !self.is_shut(tube)
    }

    /// Finished, or it would be if it were open.
    fn is_complete(&self, tube: usize) -> bool {
        let units = &self.row(tube)[..self.finished_length(tube)];
        let color = units[0];
        let forbids = |effect| matches!(effect, Effect::Ends(end) if end != Some(color));
        color < Color::HIDDEN && units.iter().all(|&unit| unit == color) && !self.effects(tube).any(forbids)
    }

    /// Whether the obstacles let a tube pour.
    pub fn may_pour(&self, tube: usize) -> bool {
        let stops = |effect| matches!(effect, Effect::Shut | Effect::NoPour);
        !self.has_obstacles() || !self.effects(tube).any(stops) && !self.is_complete(tube)
    }

    /// Whether the obstacles let a tube take the colour.
    pub fn may_take(&self, tube: usize, color: Color) -> bool {
        self.effects(tube).all(|effect| match effect {
            Effect::Shut => false,
            Effect::Only(only) => only == color,
            Effect::NoPour | Effect::Ends(_) => true,
        })
    }

    pub(super) fn ends_as_it_must(&self) -> bool {
        self.standing().all(|(_, obstacle)| match obstacle.effect {
            Effect::Ends(Some(_)) => obstacle.tubes.iter().all(|&tube| self.is_complete(tube)),
            Effect::Ends(None) => obstacle.tubes.iter().all(|&tube| self.row(tube)[0] == Color::AIR),
            _ => true,
        })
    }

    /// Whether a standing obstacle names the tube, which then cannot change places with another.
    pub fn is_pinned(&self, tube: usize) -> bool {
        self.standing()
            .any(|(_, obstacle)| obstacle.tubes.contains(&tube) || obstacle.watched().contains(&tube))
    }

    /// One lift may cause another, by opening a finished tube or one with a key.
    pub(super) fn lift(&mut self) {
        let is_due = |board: &Self, obstacle: &Obstacle| {
            obstacle.until.as_ref().is_some_and(|until| board.meets(until))
        };
        loop {
            let Some((index, _)) = self.standing().find(|(_, obstacle)| is_due(self, obstacle)) else {
                return;
            };
            self.standing &= !(1 << index);
        }
    }

    fn meets(&self, until: &Until) -> bool {
        let mut finished = (0..self.tube_count()).filter(|&tube| self.is_finished(tube));
        match *until {
            Until::Color(color) => finished.any(|tube| self.row(tube)[0] == color),
            Until::Finished(count) => finished.count() >= count,
            Until::AnyOf(ref tubes) => tubes.iter().any(|&tube| self.is_finished(tube)),
            Until::Key { tube, unit } => self.tube(tube).units.len() <= unit && !self.is_shut(tube),
        }
    }
}
