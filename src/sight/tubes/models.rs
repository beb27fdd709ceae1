//! The sure tubes of a board, as models for the boxes that the networks are less sure of.

use image::RgbImage;

use super::outline::{Likeness, Outline};
use super::rows::collide;
use super::strips::{Gauge, Strip};
use crate::sight::Rect;
use crate::sight::measure::are_alike;

/// A model has these odds of being a tube, and this share of the tallest's height: a toolbar's
/// buttons are like each other too.
const SURE: f32 = 3.9;
const LEAST_HEIGHT: f32 = 0.6;
/// Bounds the work on a large board. The emptiest are kept, since they show most of the glass.
const MOST_MODELS: usize = 10;
/// Above these odds that something hides part of a tube, its outline says nothing.
const OBSCURED: f32 = -1.7;

/// Ends can match those in the next row. So a mended tube stays where it stood, at most this share of
/// the tallest's height, and within this ratio of its own.
const MOST_HEIGHT: f32 = 1.06;
const MOST_MENDING: f32 = 1.4;

/// Two drawings of one glass are at least this alike.
const TWIN: f32 = 0.87;
/// What is added to the log odds of being a tube where every part is at least so like a model's.
const ODDS_IF_ALIKE: [(f32, f32); 2] = [(TWIN, 2.7), (0.75, 1.4)];
/// The same where the ends are less alike than this.
const ODDS_IF_UNLIKE: [(f32, f32); 2] = [(0.45, -3.9), (0.65, -1.4)];

pub struct Models<'a> {
    picture: &'a RgbImage,
    gauge: Gauge,
    outlines: Vec<(Rect, Outline)>,
}

impl<'a> Models<'a> {
    pub fn among<'s>(picture: &'a RgbImage, strips: impl Iterator<Item = &'s Strip>, gauge: Gauge) -> Self {
        let is_fit = |strip: &&Strip| {
            strip.in_play > SURE && strip.frame.height > LEAST_HEIGHT * gauge.tallest && is_in_view(strip)
        };
        let mut fit: Vec<&Strip> = strips.filter(is_fit).collect();
        let emptiness = |strip: &Strip| strip.slices.iter().map(|slice| slice.empty).sum::<f32>();
        fit.sort_by(|a, b| emptiness(b).total_cmp(&emptiness(a)));
        let outline = |strip: &&Strip| (strip.frame, Outline::of(picture, strip.frame, gauge.width));
        Self { picture, gauge, outlines: fit.iter().take(MOST_MODELS).map(outline).collect() }
    }

    /// What is added to the log odds that this is a tube.
    pub fn odds(&self, strip: &Strip) -> f32 {
        let likeness = self.compare(strip.frame, Outline::likeness).filter(|_| is_in_view(strip));
        let Some(Likeness { mouth, foot, body }) = likeness else { return 0.0 };
        let alike = ODDS_IF_ALIKE.iter().find(|(least, _)| mouth.min(foot).min(body) > *least);
        let unlike = ODDS_IF_UNLIKE.iter().find(|(most, _)| mouth.midpoint(foot) < *most);
        alike.or(unlike).map_or(0.0, |(_, odds)| *odds)
    }

    /// Its frame with the ends where the models' are, if the network put one elsewhere.
    pub fn mended(&self, strip: &Strip) -> Option<Rect> {
        let is_sound = |frame: &Rect| {
            collide(*frame, strip.frame)
                && frame.height < MOST_HEIGHT * self.gauge.tallest
                && are_alike(frame.height, strip.frame.height, MOST_MENDING)
        };
        self.compare(strip.frame, Outline::mended)?.filter(|frame| is_in_view(strip) && is_sound(frame))
    }

    fn compare<T>(&self, frame: Rect, judge: fn(&Outline, &[&Outline]) -> T) -> Option<T> {
        let others = self.outlines.iter().filter(|(other, _)| !collide(*other, frame));
        let others: Vec<&Outline> = others.map(|(_, outline)| outline).collect();
        (others.len() > 1).then(|| judge(&Outline::of(self.picture, frame, self.gauge.width), &others))
    }
}

fn is_in_view(strip: &Strip) -> bool {
    strip.shut < 0.0 && strip.obscured < OBSCURED
}
