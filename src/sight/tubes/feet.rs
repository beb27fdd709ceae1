//! What lies just under each tube. Feet that are all alike are only how the game draws its tubes.

use std::ops::Range;

use image::RgbImage;

use super::appearance::UnitPaint;
use super::sign::{OTHER, SAME, Sign, apart, is_black, is_white};
use super::stacks::Stack;
use crate::sight::Rect;
use crate::sight::measure::median;

/// A foot is sampled over this share of the width, and this far under the tube, in widths.
const WIDTH: f32 = 0.6;
const DEPTH: Range<f32> = 0.04..0.16;
/// Feet within this colour distance are drawn alike.
const ALIKE: f32 = 7.0;

pub struct Foot {
    pub paint: [u8; 3],
    pub ground: [u8; 3],
    /// Whether the network saw a base here.
    pub is_seen: bool,
    /// Whether the paint could be the glow of the tube's bottom unit, or the hem of its cover.
    may_spill: bool,
}

pub struct Feet {
    pub each: Vec<Foot>,
    /// The commonest paint where the network saw no base, if two tubes share one.
    pub usual: Option<[u8; 3]>,
    /// Whether most tubes have a plain white base.
    stand_on_white: bool,
}

impl Foot {
    fn of(picture: &RgbImage, stack: &Stack) -> Self {
        let (frame, paint_of) = (stack.frame, |place: Rect| UnitPaint::paint_of(picture, place));
        let [top, bottom] = [DEPTH.start, DEPTH.end].map(|depth| frame.bottom() + depth * frame.width);
        let paint =
            paint_of(Rect::around(frame.center_x(), top.midpoint(bottom), WIDTH * frame.width, bottom - top));
        Self {
            paint,
            ground: paint_of(stack.ground(frame, -1.0)),
            is_seen: matches!(stack.sign, Some(Sign::Base)),
            may_spill: stack.is_shut || apart(paint, paint_of(stack.slots[0].place)) < OTHER,
        }
    }
}

impl Feet {
    pub fn of(picture: &RgbImage, stacks: &[Stack]) -> Self {
        let each: Vec<Foot> = stacks.iter().map(|stack| Foot::of(picture, stack)).collect();
        let unseen = || each.iter().filter(|foot| !foot.is_seen).map(|foot| foot.paint);
        let likes = |paint: &[u8; 3]| unseen().filter(|&other| apart(*paint, other) < ALIKE).count();
        let usual = unseen().max_by_key(likes).filter(|paint| likes(paint) > 1);
        let is_plain = |foot: &&Foot| is_white(foot.paint) && apart(foot.paint, foot.ground) > ALIKE;
        let stand_on_white = 2 * each.iter().filter(is_plain).count() > each.len();
        Self { each, usual, stand_on_white }
    }

    pub fn is_usual(&self, foot: &Foot) -> bool {
        self.usual.is_some_and(|usual| apart(usual, foot.paint) < ALIKE)
    }

    pub fn have_white(&self) -> bool {
        self.each.iter().any(|foot| is_white(foot.paint))
    }

    /// Whether it looks like a base, whatever the network saw.
    pub fn is_suspect(&self, foot: &Foot, is_a_color: bool) -> bool {
        match self.stand_on_white {
            true => (is_a_color || is_black(foot.paint)) && self.oddness(foot) > SAME,
            false => is_a_color && !foot.may_spill && self.oddness(foot) > OTHER,
        }
    }

    /// One suspect on bare ground is more often a highlight or a badge than a base.
    pub fn show_bases(&self, suspects: &[bool]) -> bool {
        let needed = if self.stand_on_white { 1 } else { self.each.len().div_ceil(2) };
        self.each.iter().any(|foot| foot.is_seen && self.oddness(foot) > OTHER)
            || suspects.iter().filter(|&&is_suspect| is_suspect).count() >= needed
    }

    fn oddness(&self, foot: &Foot) -> f32 {
        median(self.each.iter().map(|other| apart(foot.paint, other.paint)))
    }
}
