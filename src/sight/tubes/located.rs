//! The tubes that were found, and what is in doubt about them.

use std::ops::Range;

use super::finder::Find;
use super::models::Models;
use super::reading::{ReadTube, TubeReading};
use super::rows::{self, collide};
use super::strips::{Gauge, Strip};
use crate::sight::measure::median;
use crate::sight::{Doubt, Rect};
use crate::tubes::Rules;

/// A box whose chance of being a tube is in this range leaves the board in doubt. True tubes score
/// so near to 1 that the range leans that way.
pub const UNDECIDED: Range<f32> = 0.06..0.98;
/// Only finds with this share of the usual score set the scale, and none of more than this many usual heights.
const TRUSTED_SCORE: f32 = 0.9;
const MOST_TALLNESS: f32 = 1.8;
/// Below this mean score from the finder, the board is in doubt.
pub const SURE_STRENGTH: f32 = 0.8;
/// A chance in this range that the units are balls leaves the rules in doubt.
const UNDECIDED_RULES: Range<f32> = 0.25..0.75;
/// So many tubes apart from the board are a board of their own.
const TUBES_OF_A_SECOND_BOARD: usize = 3;

/// The tubes of one board.
pub struct Located<'a> {
    /// The tubes, and any box that may be one.
    pub strips: Vec<Strip>,
    /// The finder's mean score for them.
    pub strength: f32,
    /// All that the finder saw, locked tubes included.
    pub finds: Vec<Find>,
    /// Sure tubes that stand too far off to belong.
    pub strays: Vec<Rect>,
    /// Boxes that were refused, though they look just like the tubes as far as they can be seen.
    pub twins: Vec<Rect>,
    pub models: Models<'a>,
}

impl Located<'_> {
    pub fn gauge(&self) -> Gauge {
        gauge(&self.strips.iter().map(|strip| strip.frame).collect::<Vec<_>>(), &self.finds)
    }

    fn chance_of_balls(&self) -> f32 {
        median(self.strips.iter().filter(|strip| !strip.is_shut()).map(|strip| strip.balls))
    }

    pub fn rules(&self) -> Rules {
        if self.chance_of_balls() > 0.5 { Rules::Ball } else { Rules::Water }
    }

    pub fn is_faint(&self) -> bool {
        self.strength < SURE_STRENGTH
    }

    pub fn add_doubts(&self, reading: &mut TubeReading) {
        for strip in self.strips.iter().filter(|strip| UNDECIDED.contains(&strip.real)) {
            reading.doubt_place(Doubt::MaybeTube, strip.frame);
        }
        // Games put their locked tubes last, so a plain find that was refused earlier in its row may be a mistake.
        let frames = || self.strips.iter().map(|strip| strip.frame);
        for find in self.finds.iter().filter(|find| find.score > SURE_STRENGTH) {
            let is_before = |tube: Rect| rows::are_level(find.frame, tube) && find.frame.x < tube.x;
            if !frames().any(|tube| collide(tube, find.frame)) && frames().any(is_before) {
                reading.doubt_place(Doubt::MaybeTube, find.frame);
            }
        }
        for &twin in &self.twins {
            reading.doubt_place(Doubt::MaybeTube, twin);
        }
        self.doubt_marked_tubes(reading);
        if UNDECIDED_RULES.contains(&self.chance_of_balls()) {
            reading.doubt_whole_board(Doubt::Rules);
        }
        if self.is_faint() {
            reading.doubt_whole_board(Doubt::Unclear);
        }
        match self.strays.len() {
            0 => {}
            TUBES_OF_A_SECOND_BOARD.. => {
                reading.doubt_place(Doubt::TwoBoards, Rect::enclosing(self.strays.clone()))
            }
            _ => reading.doubt_place(Doubt::MaybeTube, self.strays[0]),
        }
    }

    /// A sign on an empty tube may be an obstacle that the network does not know. Only another empty
    /// tube shows what one looks like without it.
    fn doubt_marked_tubes(&self, reading: &mut TubeReading) {
        let is_bare = |tube: &ReadTube| tube.units.is_empty() && tube.obstacle.is_none();
        if reading.tubes.iter().filter(|tube| is_bare(tube)).count() > 1 {
            for tube in reading.tubes.iter_mut().filter(|tube| is_bare(tube)) {
                tube.doubts.extend(self.models.show_a_mark_on(tube.frame).then_some(Doubt::Obstacle));
            }
        }
    }
}

pub fn score_at(finds: &[Find], frame: Rect) -> f32 {
    finds.iter().find(|find| collide(find.frame, frame)).map_or(0.0, |find| find.score)
}

/// Only the best finds set the scale: one tall mistake would squash every strip.
pub fn gauge(frames: &[Rect], finds: &[Find]) -> Gauge {
    let least = TRUSTED_SCORE * median(frames.iter().map(|&frame| score_at(finds, frame)));
    let trusted = || frames.iter().filter(|&&frame| score_at(finds, frame) >= least);
    let tallest = trusted().map(|frame| frame.height).fold(0.0, f32::max);
    Gauge {
        width: median(trusted().map(|frame| frame.width)),
        tallest: tallest.min(MOST_TALLNESS * median(trusted().map(|frame| frame.height))),
    }
}
