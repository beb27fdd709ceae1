//! Obstacles: an effect on some tubes, until a condition is met. Tubes count from 0.

use super::color::Color;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Obstacle {
    pub tubes: Vec<usize>,
    pub effect: Effect,
    /// `None` where nothing lifts it.
    pub until: Option<Until>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// The tubes neither pour nor take.
    Shut,
    /// The tubes take, but do not pour.
    NoPour,
    /// The tubes take only this colour.
    Only(Color),
    /// The tubes must end finished in this colour, or empty, and are finished in no other.
    Ends(Option<Color>),
}

/// What lifts an obstacle for good.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Until {
    /// A tube of this colour is finished.
    Color(Color),
    /// This many tubes on the board are finished.
    Finished(usize),
    /// One of these tubes is finished.
    AnyOf(Vec<usize>),
    /// The tube is not shut and holds at most `unit` units, so that this unit, counted from 1, has shown.
    Key { tube: usize, unit: usize },
}

impl Obstacle {
    /// Shut for good, as tubes are that a game opens for an advert.
    pub fn is_padlock(&self) -> bool {
        self.effect == Effect::Shut && self.until.is_none()
    }

    /// The tubes that its condition names.
    pub fn watched(&self) -> &[usize] {
        match &self.until {
            Some(Until::AnyOf(tubes)) => tubes,
            Some(Until::Key { tube, .. }) => std::slice::from_ref(tube),
            _ => &[],
        }
    }

    /// The colour that it waits for or must end in, which the level therefore has.
    pub fn needed_color(&self) -> Option<Color> {
        match (self.effect, &self.until) {
            (Effect::Ends(color), _) => color,
            (_, Some(Until::Color(color))) => Some(*color),
            _ => None,
        }
    }

    /// Every colour that it names.
    pub fn colors(&self) -> impl Iterator<Item = Color> + use<> {
        let taken = if let Effect::Only(color) = self.effect { Some(color) } else { None };
        taken.into_iter().chain(self.needed_color())
    }
}

/// What is wrong with one obstacle. Tubes count from 1 here, as in any message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ObstacleError {
    #[error("is on no tube. List the tubes that it covers, or remove it.")]
    NoTubes,
    #[error("names tube {tube}, but the level has tubes 1 to {count}.")]
    NoSuchTube { tube: usize, count: usize },
    #[error("has its key at unit {unit} of tube {tube}, which has units 1 to {capacity}.")]
    NoSuchUnit { tube: usize, unit: usize, capacity: usize },
    #[error("names a hidden unit in place of a colour. Give the colour.")]
    HiddenColor,
    #[error("says how its tubes must end, which nothing lifts. Remove its condition.")]
    EndsLifted,
    #[error("says how tube {tube} must end, and an earlier obstacle says otherwise. Remove one of them.")]
    EndsTwice { tube: usize },
    #[error("names a colour that is in no tube. Check its spelling.")]
    AbsentColor(Color),
}
