//! What the reader asks about a picture, and what the player can tell it.

use serde::{Deserialize, Serialize};

use super::Rect;
use crate::tubes::Rules;

/// Something that is true of a picture. Only the middle of a box counts, so a tap is a box of no size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PictureFact"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fact {
    /// A tube that can be played stands here.
    Tube {
        #[serde(rename = "box")]
        place: Rect,
        is: bool,
    },
    /// So many units fit in this tube.
    Capacity {
        #[serde(rename = "box")]
        place: Rect,
        count: usize,
    },
    /// So many units are in this tube, or lifted over it.
    Fill {
        #[serde(rename = "box")]
        place: Rect,
        count: usize,
    },
    /// These two units are of one colour.
    Same {
        #[serde(rename = "box")]
        place: Rect,
        other: Rect,
        is: bool,
    },
    /// This unit's colour is hidden.
    Hidden {
        #[serde(rename = "box")]
        place: Rect,
        is: bool,
    },
    /// This tube bears that mark.
    Mark {
        #[serde(rename = "box")]
        place: Rect,
        mark: Mark,
    },
    /// This tube's cover, tag or base shows the colour of the unit at `other`.
    Sign {
        #[serde(rename = "box")]
        place: Rect,
        other: Rect,
        is: bool,
    },
    Rules {
        rules: Rules,
    },
    /// The picture shows the whole of one board.
    Whole {
        is: bool,
    },
}

/// What a game puts on a tube to show an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TubeMark"))]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    None,
    Cover,
    /// The tube does not pour until something happens, which the picture does not show.
    Ice,
    /// The tube never pours.
    Clay,
    /// A unit bears the key to a cover.
    Key,
    Tag,
    Base,
    /// The tube must end empty.
    EmptyBase,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PictureQuestion", optional_fields))]
pub struct Question {
    #[serde(rename = "box")]
    pub place: Rect,
    /// What it is compared with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<Rect>,
    /// The possible answers, all of one kind. The first is how the board was read.
    pub choices: Vec<Fact>,
}

impl Fact {
    /// Whether it says the same of the same place, which each reading boxes a little differently.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let places = |fact: &Self| {
            let mut places = Vec::new();
            let unplaced = fact.moved(|place| {
                places.push(place);
                Rect::default()
            });
            (unplaced, places)
        };
        let ((own, own_places), (theirs, their_places)) = (places(self), places(other));
        let is_near = |(own, theirs): (&Rect, &Rect)| theirs.holds(own.scaled(0.0, 0.0));
        let is_turned_round =
            matches!(self, Self::Same { .. }) && own_places.iter().rev().zip(&their_places).all(is_near);
        own == theirs && (is_turned_round || own_places.iter().zip(&their_places).all(is_near))
    }

    /// The same fact of a picture that was cropped or turned.
    pub fn moved(mut self, mut to: impl FnMut(Rect) -> Rect) -> Self {
        match &mut self {
            Self::Same { place, other, .. } | Self::Sign { place, other, .. } => {
                (*place, *other) = (to(*place), to(*other));
            }
            Self::Tube { place, .. }
            | Self::Capacity { place, .. }
            | Self::Fill { place, .. }
            | Self::Hidden { place, .. }
            | Self::Mark { place, .. } => *place = to(*place),
            Self::Rules { .. } | Self::Whole { .. } => {}
        }
        self
    }
}

impl Question {
    pub fn new(place: Rect, choices: impl IntoIterator<Item = Fact>) -> Self {
        let mut distinct: Vec<Fact> = Vec::new();
        for choice in choices {
            if !distinct.contains(&choice) {
                distinct.push(choice);
            }
        }
        let other = match distinct.first() {
            Some(&(Fact::Same { other, .. } | Fact::Sign { other, .. })) => Some(other),
            _ => None,
        };
        Self { place, other, choices: distinct }
    }

    pub fn of_tube(place: Rect, is: bool) -> Self {
        Self::new(place, [is, !is].map(|is| Fact::Tube { place, is }))
    }

    /// Whether the picture shows the whole board, asked at the place where it may not.
    pub fn of_whole(place: Rect) -> Self {
        Self::new(place, [true, false].map(|is| Fact::Whole { is }))
    }

    pub fn moved(&self, to: impl Fn(Rect) -> Rect) -> Self {
        Self::new(to(self.place), self.choices.iter().map(|choice| choice.moved(&to)))
    }
}
