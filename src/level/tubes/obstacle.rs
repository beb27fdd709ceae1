//! Obstacles as JSON has them. Tubes and units count from 1.

use serde::{Deserialize, Serialize};

use crate::level::color::ColorName;
use crate::level::error::{Error, ErrorCode};
use crate::tubes::{self, Color};

/// An effect on some tubes, until a condition is met.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Obstacle {
    pub tubes: Vec<usize>,
    pub effect: EffectName,
    /// For `only` and `ends`.
    #[serde(alias = "colour", skip_serializing_if = "Option::is_none")]
    pub color: Option<ColorName>,
    /// Absent where nothing lifts it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Until>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ObstacleEffect"))]
#[serde(rename_all = "kebab-case")]
pub enum EffectName {
    /// The tubes neither pour nor take.
    Shut,
    /// The tubes take, but do not pour.
    NoPour,
    /// The tubes take only the obstacle's colour.
    Only,
    /// The tubes must end finished in the obstacle's colour, or empty where it has none.
    Ends,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Until {
    /// A tube of this colour is finished.
    #[serde(alias = "colour")]
    Color(ColorName),
    /// This many tubes are finished.
    Finished(usize),
    /// One of these tubes is finished.
    AnyOf(Vec<usize>),
    /// A tube and its unit, which has to show.
    Key([usize; 2]),
}

impl Obstacle {
    /// Shut for good.
    pub fn is_padlock(&self) -> bool {
        self.effect == EffectName::Shut && self.until.is_none()
    }

    /// The colour that it takes or ends in, and the one that it waits for.
    pub(crate) fn colors(&self) -> impl Iterator<Item = &ColorName> {
        let awaited = if let Some(Until::Color(color)) = &self.until { Some(color) } else { None };
        self.color.iter().chain(awaited)
    }

    /// `renumber` gives each tube's new number, if it stays. `None` where the obstacle is left on no tube, or
    /// with nothing to wait for: standing for good, it would be another obstacle.
    pub(crate) fn renumbered(&self, renumber: impl Fn(usize) -> Option<usize>) -> Option<Self> {
        let staying = |tubes: &[usize]| {
            Some(tubes.iter().filter_map(|&tube| renumber(tube)).collect::<Vec<_>>())
                .filter(|left| !left.is_empty())
        };
        let until = match &self.until {
            Some(Until::AnyOf(tubes)) => Some(Until::AnyOf(staying(tubes)?)),
            Some(Until::Key([tube, unit])) => Some(Until::Key([renumber(*tube)?, *unit])),
            other => other.clone(),
        };
        Some(Self { tubes: staying(&self.tubes)?, until, ..self.clone() })
    }

    /// The obstacle of that number, for a board.
    pub(super) fn read(
        &self,
        number: usize,
        mut color_of: impl FnMut(&ColorName) -> Result<Color, Error>,
    ) -> Result<tubes::Obstacle, Error> {
        let bad = |problem: &str| Err(ErrorCode::BadLevel.because(format!("Obstacle {number} {problem}")));
        // Tube 0 wraps round, and the board refuses it by its number.
        let indexes = |numbers: &[usize]| numbers.iter().map(|number| number.wrapping_sub(1)).collect();
        let effect = match (self.effect, &self.color) {
            (EffectName::Shut | EffectName::NoPour, Some(_)) if self.until.is_none() => {
                return bad(
                    "has a colour but no condition. If finishing it lifts the obstacle, put it in \"until\".",
                );
            }
            (EffectName::Shut, _) => tubes::Effect::Shut,
            (EffectName::NoPour, _) => tubes::Effect::NoPour,
            (EffectName::Only, Some(name)) => tubes::Effect::Only(color_of(name)?),
            (EffectName::Only, None) => {
                return bad("takes only one colour, but names none. Give its \"color\".");
            }
            (EffectName::Ends, name) => tubes::Effect::Ends(name.as_ref().map(&mut color_of).transpose()?),
        };
        let until = match &self.until {
            None => None,
            Some(Until::Color(name)) => Some(tubes::Until::Color(color_of(name)?)),
            Some(Until::Finished(count)) => Some(tubes::Until::Finished(*count)),
            Some(Until::AnyOf(numbers)) => Some(tubes::Until::AnyOf(indexes(numbers))),
            Some(Until::Key([tube, unit])) => {
                Some(tubes::Until::Key { tube: tube.wrapping_sub(1), unit: *unit })
            }
        };
        Ok(tubes::Obstacle { tubes: indexes(&self.tubes), effect, until })
    }

    pub(super) fn written(obstacle: &tubes::Obstacle, name: impl Fn(Color) -> ColorName) -> Self {
        let numbers = |indexes: &[usize]| indexes.iter().map(|index| index + 1).collect();
        let (effect, color) = match obstacle.effect {
            tubes::Effect::Shut => (EffectName::Shut, None),
            tubes::Effect::NoPour => (EffectName::NoPour, None),
            tubes::Effect::Only(color) => (EffectName::Only, Some(color)),
            tubes::Effect::Ends(color) => (EffectName::Ends, color),
        };
        let until = obstacle.until.as_ref().map(|until| match *until {
            tubes::Until::Color(color) => Until::Color(name(color)),
            tubes::Until::Finished(count) => Until::Finished(count),
            tubes::Until::AnyOf(ref tubes) => Until::AnyOf(numbers(tubes)),
            tubes::Until::Key { tube, unit } => Until::Key([tube + 1, unit]),
        });
        Self { tubes: numbers(&obstacle.tubes), effect, color: color.map(name), until }
    }
}
