//! Why a move is not allowed, with the values that a screen needs to say it in its own language.

use serde::Serialize;

use super::color::ColorName;
use super::palette;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Refusal {
    pub code: RefusalCode,
    /// The tube that is in the way, from 1.
    pub tube: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<ColorName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum RefusalCode {
    Empty,
    Shut,
    NoPour,
    Finished,
    Hidden,
    NoTarget,
    Full,
    TakesOnly,
    TooLittleRoom,
    OtherColor,
}

impl Refusal {
    /// `colors` are all of the level's, so that hex codes get the words that they have elsewhere.
    pub fn message<'a>(&self, colors: impl IntoIterator<Item = &'a ColorName>) -> String {
        let swatch =
            palette::describe(colors).into_iter().find(|swatch| Some(&swatch.color) == self.color.as_ref());
        let (tube, color) = (self.tube, swatch.map_or("a hidden unit".into(), |swatch| swatch.name));
        match self.code {
            RefusalCode::Empty => format!("Tube {tube} is empty."),
            RefusalCode::Shut => format!("Tube {tube} is shut."),
            RefusalCode::NoPour => format!("Tube {tube} cannot pour."),
            RefusalCode::Finished => format!("Tube {tube} is finished, and stays so."),
            RefusalCode::Hidden => format!("The next colour of tube {tube} is not known."),
            RefusalCode::NoTarget => format!("No tube can take the {color} of tube {tube}."),
            RefusalCode::Full => format!("Tube {tube} is full."),
            RefusalCode::TakesOnly => format!("Tube {tube} takes only {color}."),
            RefusalCode::TooLittleRoom => format!("Tube {tube} has no room for all of it."),
            RefusalCode::OtherColor => format!("Tube {tube} has {color} on top."),
        }
    }
}
