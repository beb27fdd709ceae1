//! Obstacles: covers, tags and bases, and which of the board's colours each shows.

use std::ops::Range;

use image::RgbImage;

use super::appearance::UnitPaint;
use super::color::Lab;
use super::reading::ReadObstacle;
use super::sign::Sign;
use super::stacks::Stack;
use crate::sight::Rect;
use crate::sight::measure::median;

/// A base is sampled over this share of the width, and this far under the tube, in widths.
const BASE_WIDTH: f32 = 0.6;
const BASE_DEPTH: Range<f32> = 0.04..0.16;
/// The ground is sampled this many widths beside a tube.
const GROUND_REACH: f32 = 0.1;

// The rest are colour distances. A flat sign is lighter or darker than a shaded unit, so lightness counts less.
const LIGHTNESS_WEIGHT: f32 = 0.5;
/// A sign this near to a colour is that colour, and one further than the second is a new one.
const SAME: f32 = 13.0;
const OTHER: f32 = 24.0;
/// With every colour in view a sign must be one of them, so it may be this far off.
const FURTHEST: f32 = 45.0;
/// The next nearest colour must be this many times as far.
const LEAD: f32 = 1.5;
/// A base this near to black or white has no colour, unless the board has that colour.
const BLACK: f32 = 14.0;
const WHITE: f32 = 14.0;

/// Names the colours of signs.
pub struct Signs<'a> {
    pub picture: &'a RgbImage,
    /// Gains the colours that only signs show.
    pub palette: &'a mut Vec<[u8; 3]>,
    pub has_hidden: bool,
}

impl Signs<'_> {
    /// Each tube's obstacle, and whether the tube is in doubt for it.
    pub fn read(&mut self, stacks: &[Stack]) -> Vec<(Option<ReadObstacle>, bool)> {
        let has_bases = self.has_bases(stacks);
        let read = |stack: &Stack| match stack.sign {
            Some(Sign::OnTube(place)) => {
                let (color, is_sure) = self.name(UnitPaint::paint_of(self.picture, place));
                match color {
                    _ if stack.is_shut => (Some(ReadObstacle::Cover(color)), !is_sure),
                    // Hints and pointers look much like tags.
                    _ => (color.filter(|_| is_sure).map(ReadObstacle::Tag), true),
                }
            }
            _ if stack.is_shut => (Some(ReadObstacle::Cover(None)), true),
            _ if has_bases => self.base(stack, stacks),
            _ => (None, false),
        };
        stacks.iter().map(read).collect()
    }

    fn base_paint(&self, Stack { frame, .. }: &Stack) -> [u8; 3] {
        let [top, bottom] =
            [BASE_DEPTH.start, BASE_DEPTH.end].map(|depth| frame.bottom() + depth * frame.width);
        let place =
            Rect::around(frame.center_x(), top.midpoint(bottom), BASE_WIDTH * frame.width, bottom - top);
        UnitPaint::paint_of(self.picture, place)
    }

    fn is_a_color(&self, paint: [u8; 3]) -> bool {
        self.palette.iter().any(|&own| apart(own, paint) < SAME)
    }

    /// Feet that are all alike are only how the game draws its tubes. Where the network saw no base, a
    /// foot must have a unit's colour, and among plain white ones if that could be the glow of its own.
    fn has_bases(&self, stacks: &[Stack]) -> bool {
        let paints: Vec<[u8; 3]> = stacks.iter().map(|stack| self.base_paint(stack)).collect();
        let are_white = 2 * paints.iter().filter(|&&paint| is_white(paint)).count() > paints.len();
        stacks.iter().zip(&paints).any(|(stack, &paint)| {
            let may_glow = apart(paint, UnitPaint::paint_of(self.picture, stack.slots[0].place)) < OTHER;
            let is_plain =
                (self.is_a_color(paint) || are_white && is_black(paint)) && (are_white || !may_glow);
            (matches!(stack.sign, Some(Sign::Base)) || is_plain && !stack.is_shut)
                && median(paints.iter().map(|&other| apart(paint, other))) > OTHER
        })
    }

    /// On a board with bases, the network may overlook a dull one, so every foot is looked at.
    fn base(&mut self, stack: &Stack, stacks: &[Stack]) -> (Option<ReadObstacle>, bool) {
        let (paint, is_seen) = (self.base_paint(stack), stack.sign.is_some());
        let is_a_color = self.is_a_color(paint);
        if is_white(paint) {
            return (None, is_seen && is_a_color);
        }
        if is_black(paint) {
            // Either every tube has a base, or it must show against the ground.
            let beside = Rect::around(
                stack.frame.x - GROUND_REACH * stack.frame.width,
                stack.frame.center_y(),
                1.0,
                stack.frame.height,
            );
            let is_a_base = is_seen
                || stacks.iter().any(|other| is_white(self.base_paint(other)))
                || apart(paint, UnitPaint::paint_of(self.picture, beside)) > SAME;
            return (is_a_base.then_some(ReadObstacle::Base(None)), is_a_color || !is_seen);
        }
        // It may be no base, or one that is much like the ground.
        if !is_seen && !is_a_color {
            return (None, true);
        }
        let (color, is_sure) = self.name(paint);
        (color.map(|color| ReadObstacle::Base(Some(color))), !is_sure || !is_seen)
    }

    /// The colour, and whether that is sure.
    fn name(&mut self, paint: [u8; 3]) -> (Option<usize>, bool) {
        let mut ranked: Vec<(usize, f32)> =
            self.palette.iter().map(|&own| apart(own, paint)).enumerate().collect();
        ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
        let distance = |rank: usize| ranked.get(rank).map_or(f32::MAX, |&(_, distance)| distance);
        if self.has_hidden && distance(0) > OTHER {
            self.palette.push(paint);
            return (Some(self.palette.len() - 1), true);
        }
        let is_near = distance(0) < if self.has_hidden { SAME } else { FURTHEST };
        (ranked.first().map(|&(color, _)| color), is_near && distance(1) > LEAD * distance(0))
    }
}

fn is_white(paint: [u8; 3]) -> bool {
    apart(paint, [255; 3]) < WHITE
}

fn is_black(paint: [u8; 3]) -> bool {
    apart(paint, [0; 3]) < BLACK
}

fn apart(a: [u8; 3], b: [u8; 3]) -> f32 {
    let dimmed = |paint: [u8; 3]| {
        let Lab([lightness, green_red, blue_yellow]) = Lab::from(paint);
        Lab([lightness * LIGHTNESS_WEIGHT, green_red, blue_yellow])
    };
    dimmed(a).distance(dimmed(b))
}
