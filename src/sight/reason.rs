//! Why a reading should be checked, and where.

use serde::{Deserialize, Serialize};

use super::Rect;

/// The kinds of doubt, gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    TwoBoards,
    CutOff,
    Covered,
    Counts,
    Gap,
    MaybeTube,
    Obstacle,
    Capacity,
    Fill,
    Color,
    Rules,
    TubeCount,
    Number,
    Order,
    Unclear,
}

impl Doubt {
    /// Whether the picture itself falls short, so that no closer reading of it can settle the doubt.
    pub fn is_about_the_picture(self) -> bool {
        matches!(self, Self::TwoBoards | Self::CutOff | Self::Covered)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reason {
    pub code: Doubt,
    /// In English.
    pub message: String,
    /// Counting from 1. Empty where the doubt is about a place with no tube that was read.
    pub tubes: Vec<usize>,
    #[serde(rename = "box")]
    pub place: Rect,
}

impl Reason {
    pub fn new(code: Doubt, tubes: Vec<usize>, place: Rect) -> Self {
        Self { code, message: message(code, &tubes), tubes, place }
    }
}

fn message(code: Doubt, tubes: &[usize]) -> String {
    let numbers: Vec<String> = tubes.iter().map(usize::to_string).collect();
    let named = match numbers.as_slice() {
        [] => "the board".into(),
        [only] => format!("tube {only}"),
        [others @ .., last] => format!("tubes {} and {last}", others.join(", ")),
    };
    match code {
        Doubt::TwoBoards => "There are two boards here. Crop the picture to one.".into(),
        Doubt::CutOff if tubes.is_empty() => "The board may go on past the picture's edge.".into(),
        Doubt::CutOff => format!("The picture's edge cuts off {named}."),
        Doubt::Covered if tubes.is_empty() => "Something covers a place where a tube may stand.".into(),
        Doubt::Covered => format!("Something covers {named}."),
        Doubt::Gap => "A tube may be missing here.".into(),
        Doubt::MaybeTube if tubes.is_empty() => "This may be one more tube.".into(),
        Doubt::MaybeTube => format!("Check that {named} can be played."),
        Doubt::Obstacle => format!("Check {named} for a cover, a tag, a base, ice or another mark."),
        Doubt::Capacity => format!("Check how many units fit in {named}."),
        Doubt::Fill => format!("Check how many units are in {named}."),
        Doubt::Color => format!("Check the colours in {named}."),
        Doubt::Counts if tubes.is_empty() => {
            "The colours do not fill whole tubes. Part of the board may be covered or cut off.".into()
        }
        Doubt::Counts => format!("The colours do not fill whole tubes. Check {named}."),
        Doubt::Rules => "Check whether a move carries one ball or pours a whole run.".into(),
        Doubt::TubeCount => {
            "This board has no solution, but with one more tube it has. Does the game show more tubes?".into()
        }
        Doubt::Order => "The pieces may go together in another way. Check the finished picture.".into(),
        Doubt::Number => "Check the marked tiles.".into(),
        Doubt::Unclear => "This may not be a puzzle. Check the whole board.".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_names_its_tubes() {
        assert_eq!(message(Doubt::Covered, &[7]), "Something covers tube 7.");
        assert_eq!(message(Doubt::CutOff, &[5, 6, 7]), "The picture's edge cuts off tubes 5, 6 and 7.");
    }
}
