//! Obstacles: covers, tags and bases, and which of the board's colours each shows.

use image::RgbImage;

use super::appearance::UnitPaint;
use super::feet::{Feet, Foot};
use super::reading::{ReadObstacle, ReadTube, TubeReading};
use super::sign::{OTHER, SAME, Sign, apart, is_black, is_white};
use super::stacks::Stack;
use crate::sight::Doubt;

/// With every colour in view a sign must be one of them, so it may be this far off.
const FURTHEST: f32 = 45.0;
/// The next nearest colour must be this many times as far.
const LEAD: f32 = 1.5;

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
        let feet = Feet::of(self.picture, stacks);
        let suspects: Vec<bool> =
            feet.each.iter().map(|foot| feet.is_suspect(foot, self.is_a_color(foot.paint))).collect();
        let has_bases = feet.show_bases(&suspects);
        let read = |((stack, foot), &is_suspect): ((&Stack, &Foot), &bool)| match stack.sign {
            Some(Sign::OnTube(place)) => {
                let (color, is_sure) = self.name(UnitPaint::paint_of(self.picture, place));
                match color {
                    _ if stack.is_shut => (Some(ReadObstacle::Cover(color)), !is_sure),
                    // Hints and pointers look much like tags.
                    _ => (color.filter(|_| is_sure).map(ReadObstacle::Tag), true),
                }
            }
            _ if stack.is_shut => (Some(ReadObstacle::Cover(None)), true),
            _ if has_bases => self.base(foot, &feet),
            _ => (None, is_suspect),
        };
        stacks.iter().zip(&feet.each).zip(&suspects).map(read).collect()
    }

    fn is_a_color(&self, paint: [u8; 3]) -> bool {
        self.palette.iter().any(|&own| apart(own, paint) < SAME)
    }

    /// On a board with bases, the network may overlook a dull one, so every foot is looked at.
    fn base(&mut self, foot: &Foot, feet: &Feet) -> (Option<ReadObstacle>, bool) {
        let (paint, is_seen, is_a_color) = (foot.paint, foot.is_seen, self.is_a_color(foot.paint));
        // Where white is a colour too, its base looks like a plain one.
        if is_white(paint) && !(is_a_color && feet.usual.is_some_and(|usual| !is_white(usual))) {
            return (None, is_a_color && (is_seen || apart(paint, foot.ground) > SAME));
        }
        if !is_seen && feet.is_usual(foot) {
            return (None, false);
        }
        if is_black(paint) {
            // Either every tube has a base, or it must show against the ground.
            let is_a_base = is_seen || feet.have_white() || apart(paint, foot.ground) > SAME;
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

/// Bases that share a colour need enough of it in view to fill all their tubes. Else one may be misread.
pub fn doubt_shared_bases(reading: &mut TubeReading) {
    for color in 0..reading.palette.len() {
        let units = reading.units().filter(|unit| unit.color == Some(color)).count();
        let has_it = |tube: &&mut ReadTube| tube.obstacle == Some(ReadObstacle::Base(Some(color)));
        let sharing: Vec<&mut ReadTube> = reading.tubes.iter_mut().filter(has_it).collect();
        if sharing.len() > 1 && sharing.iter().map(|tube| tube.slots.len()).sum::<usize>() > units {
            for tube in sharing {
                tube.doubts.push(Doubt::Obstacle);
            }
        }
    }
}
