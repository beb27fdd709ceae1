//! When to believe what a watched board shows.

use serde::{Deserialize, Serialize};

use crate::level::{Appearance, Draft, Glimpse};

/// A game may stand still between the two halves of a move for this long.
const HALF_MOVE_MS: f64 = 400.0;
/// A board that never stops shimmering is believed after this long.
const RESTLESS_MS: f64 = 1500.0;
/// Something that keeps still this long, and is no board, is not an animation.
const COVERED_MS: f64 = 1200.0;
const LONGEST_ANIMATION_MS: f64 = 5000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Visibility {
    /// The board shows the guide's position.
    Settled,
    #[default]
    Moving,
    Lost,
}

/// How a glimpse compares with the guide's position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Comparison {
    #[default]
    Nothing,
    Same,
    /// Another, with its colours numbered so that noise in a new one does not count as a change.
    Other(Box<Draft>),
}

/// How much it takes to believe another position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Likelihood {
    /// It is the plan's, and shows nothing new.
    Expected,
    /// It is the plan's or the present one, with a colour that may still be fading in.
    Revealing,
    /// It may be a pour that is half done.
    Unexpected,
    /// A tube's top unit is still hidden.
    Odd,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Watch {
    pub visibility: Visibility,
    /// Without its level.
    pub latest: Glimpse,
    pub seen_at: f64,
    pub arrived_at: f64,
    /// When a glimpse last differed from the one before.
    pub moved_at: f64,
    /// The last two glimpses look alike.
    pub is_resting: bool,
    /// Whether the board had already come to rest in the glimpse that brought the position.
    pub was_prompt: Option<bool>,
    comparison: Comparison,
    compared_at: f64,
    tubes: Vec<Watched>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Watched {
    /// How it looks when it is not selected.
    at_rest: Appearance,
    /// It took part in the last move, and has yet to come to rest.
    is_settling: bool,
    changed_at: f64,
}

impl Watch {
    /// Says whether to take up the other position that the glimpse shows.
    pub fn consider(
        &mut self,
        glimpse: Glimpse,
        comparison: Comparison,
        likelihood: Likelihood,
        at: f64,
    ) -> bool {
        self.note(glimpse, at);
        if comparison != self.comparison {
            (self.comparison, self.compared_at) = (comparison, at);
        }
        let (age, Glimpse { is_still, is_seldom, .. }) = (at - self.compared_at, &self.latest);
        let is_believed = age > RESTLESS_MS
            || match likelihood {
                Likelihood::Expected => *is_still || *is_seldom,
                Likelihood::Revealing => *is_still,
                Likelihood::Unexpected => *is_still && age > HALF_MOVE_MS,
                Likelihood::Odd => false,
            };
        self.visibility = match self.comparison {
            Comparison::Other(_) if is_believed => return true,
            Comparison::Same if self.visibility == Visibility::Settled || age > HALF_MOVE_MS => {
                Visibility::Settled
            }
            Comparison::Nothing if self.visibility == Visibility::Lost => Visibility::Lost,
            Comparison::Nothing if age > if *is_still { COVERED_MS } else { LONGEST_ANIMATION_MS } => {
                Visibility::Lost
            }
            _ => Visibility::Moving,
        };
        false
    }

    fn note(&mut self, glimpse: Glimpse, at: f64) {
        let (now, before) = (&glimpse.appearances, &self.latest.appearances);
        let is_alike = Appearance::are_alike(now, before);
        self.is_resting = glimpse.is_still && is_alike;
        if !self.is_resting {
            self.moved_at = at;
        }
        self.was_prompt.get_or_insert(is_alike);
        if self.tubes.len() != now.len() && !now.is_empty() {
            let watched =
                |own: &Appearance| Watched { at_rest: own.clone(), is_settling: true, changed_at: at };
            self.tubes = now.iter().map(watched).collect();
        }
        for ((tube, now), before) in self.tubes.iter_mut().zip(now).zip(before) {
            if !now.is_like(before) {
                tube.changed_at = at;
            }
            if tube.is_settling && glimpse.held.is_none() {
                (tube.at_rest, tube.is_settling) = (now.clone(), !self.is_resting);
            }
        }
        (self.latest, self.seen_at) = (Glimpse { level: None, ..glimpse }, at);
    }

    /// The latest glimpse's position has been taken up. `moved` names the only tubes that changed.
    pub fn arrive(&mut self, moved: Option<(usize, usize)>, at: f64) {
        (self.visibility, self.comparison, self.compared_at) = (Visibility::Settled, Comparison::Same, at);
        (self.arrived_at, self.was_prompt) = (at, None);
        for (number, (tube, now)) in (1..).zip(self.tubes.iter_mut().zip(&self.latest.appearances)) {
            if moved.is_none_or(|(from, to)| number == from || number == to) {
                (tube.at_rest, tube.is_settling) = (now.clone(), !self.is_resting);
            }
        }
    }

    /// Nothing is selected now.
    pub fn take_as_rest(&mut self) {
        for (tube, now) in self.tubes.iter_mut().zip(&self.latest.appearances) {
            (tube.at_rest, tube.is_settling) = (now.clone(), false);
        }
    }

    /// Whether the tube with that number looks selected.
    pub fn stands_out(&self, tube: usize) -> bool {
        let index = tube.wrapping_sub(1);
        let pair = self.tubes.get(index).zip(self.latest.appearances.get(index));
        self.latest.held == Some(tube) || pair.is_some_and(|(tube, now)| !now.is_like(&tube.at_rest))
    }

    /// The tube that the player has picked up. The pointer may have tinted another, but earlier.
    pub fn held(&self) -> Option<usize> {
        let odd: Vec<usize> = (1..=self.tubes.len()).filter(|&tube| self.stands_out(tube)).collect();
        let changed_at = |tube: usize| self.tubes[tube - 1].changed_at;
        let is_latest =
            |&tube: &usize| odd.iter().all(|&other| other == tube || changed_at(other) < changed_at(tube));
        self.latest.held.or_else(|| odd.iter().copied().find(is_latest))
    }
}
