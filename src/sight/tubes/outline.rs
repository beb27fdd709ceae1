//! A second opinion that needs no training: a game draws all its tubes alike, so a true tube's edges
//! match another's, and the match says where its ends are.

use image::RgbImage;
use wide::f32x8;

use crate::sight::Rect;
use crate::sight::net::resample;

/// An outline has this many pixels to a tube's width, and reaches a little past its walls.
const SCALE: f32 = 16.0;
const COLUMNS: usize = 20;
/// Each pixel has the strength of an upright edge, and of a level one.
const LINE: isize = 2 * COLUMNS as isize;
/// The slope, in shares of black to white, that counts as half an edge.
const HALF_EDGE: f32 = 0.12;
/// Two windows with less variance than this between them show nothing, and do not match.
const BLANK: f32 = 0.5;

// In lines of an outline.
/// Outlines are compared by windows. At an end, part of the window lies outside the tube.
const WINDOW: isize = 12;
const OUTSIDE: isize = 4;
/// How far the network's idea of an end may be off: as a rule, and at worst.
const SLACK: isize = 4;
const MARGIN: isize = 40;
/// How far a window of the body may lie from where the ends put it.
const BODY_SLACK: isize = 2;

/// An end moves to where it matches this well, if that is so much better than where it is.
const PLAIN_MATCH: f32 = 0.87;
const LEAST_GAIN: f32 = 0.1;

pub struct Outline {
    frame: Rect,
    line_height: f32,
    edges: Vec<f32>,
    /// The first lines of the windows on its mouth and its foot.
    ends: [isize; 2],
}

/// How well a window matches another tube's, up to 1, when it starts so many lines lower.
#[derive(Clone, Copy, Default)]
struct Match {
    likeness: f32,
    drop: isize,
}

/// Each up to 1.
pub struct Likeness {
    pub mouth: f32,
    pub foot: f32,
    /// That of the part between them that matches worst.
    pub body: f32,
}

impl Outline {
    /// `width` is that of the board's tubes.
    pub fn of(picture: &RgbImage, frame: Rect, width: f32) -> Self {
        let line_height = width / SCALE;
        let span = ((frame.height / line_height).round() as isize + 2 * OUTSIDE).max(WINDOW);
        let (columns, lines) = (COLUMNS + 2, (span + 2 * MARGIN) as usize + 2);
        let [across, down] = [columns, lines].map(|pixels| pixels as f32 * line_height);
        let region = Rect::around(frame.center_x(), frame.center_y(), across, down);
        let rgb = resample(picture, region, columns, lines);
        let edge = |a: &[f32], b: &[f32]| {
            let slope = a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
            slope / (slope + HALF_EDGE)
        };
        let edges = (1..lines - 1).flat_map(|y| (1..=COLUMNS).map(move |x| (x, y))).flat_map(|(x, y)| {
            [edge(rgb.at(x - 1, y), rgb.at(x + 1, y)), edge(rgb.at(x, y - 1), rgb.at(x, y + 1))]
        });
        Self { frame, line_height, edges: edges.collect(), ends: [MARGIN, MARGIN + span - WINDOW] }
    }

    pub fn likeness(&self, others: &[&Self]) -> Likeness {
        let matches = [0, 1].map(|end| self.match_end(end, SLACK, others));
        // A tube of another length is like the others as far as it goes from either end.
        let of_body = |line: isize| {
            let from_end = |end: usize| {
                let from_own_end = line - self.ends[end] - matches[end].drop;
                self.best(line, BODY_SLACK, others, |other| other.ends[end] + from_own_end).likeness
            };
            from_end(0).max(from_end(1))
        };
        let body = (self.ends[0]..self.ends[1]).step_by(WINDOW as usize / 2).skip(1).map(of_body);
        let [mouth, foot] = matches.map(|own| own.likeness);
        Likeness { mouth, foot, body: body.fold(1.0, f32::min) }
    }

    /// The frame with its ends where they plainly match the others', if it has them elsewhere.
    pub fn mended(&self, others: &[&Self]) -> Option<Rect> {
        let [top, bottom] = [0, 1].map(|end| {
            let least = PLAIN_MATCH.max(self.match_end(end, SLACK, others).likeness + LEAST_GAIN);
            let far = if least < 1.0 { self.match_end(end, MARGIN, others) } else { Match::default() };
            if far.likeness > least { far.drop as f32 * self.line_height } else { 0.0 }
        });
        let frame = Rect { y: self.frame.y + top, height: self.frame.height + bottom - top, ..self.frame };
        (frame != self.frame && frame.height > WINDOW as f32 * self.line_height).then_some(frame)
    }

    fn match_end(&self, end: usize, slack: isize, others: &[&Self]) -> Match {
        self.best(self.ends[end], slack, others, |other| other.ends[end])
    }

    fn best(
        &self,
        line: isize,
        slack: isize,
        others: &[&Self],
        their_line: impl Fn(&Self) -> isize,
    ) -> Match {
        let mut best = Match::default();
        for theirs in others.iter().filter_map(|other| other.window(their_line(other) * LINE)) {
            // A pixel to either side is two values on, and what wraps around is mostly ground.
            for (drop, across) in (-slack..=slack).flat_map(|drop| [-2, 0, 2].map(|across| (drop, across))) {
                let likeness =
                    self.window((line + drop) * LINE + across).map_or(0.0, |own| alike(own, theirs));
                if likeness > best.likeness {
                    best = Match { likeness, drop };
                }
            }
        }
        best
    }

    fn window(&self, start: isize) -> Option<&[f32]> {
        self.edges.get(usize::try_from(start).ok()?..)?.get(..(WINDOW * LINE) as usize)
    }
}

/// Like a correlation, but a faded copy is no match.
fn alike(a: &[f32], b: &[f32]) -> f32 {
    let [mut sum_a, mut sum_b, mut squares, mut products] = [f32x8::ZERO; 4];
    for (&a, &b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        let (a, b) = (f32x8::from(a), f32x8::from(b));
        (sum_a, sum_b, squares, products) = (sum_a + a, sum_b + b, squares + a * a + b * b, products + a * b);
    }
    let [sum_a, sum_b, squares, products] =
        [sum_a, sum_b, squares, products].map(|sums| sums.to_array().iter().sum::<f32>());
    let count = a.len() as f32;
    2.0 * (products - sum_a * sum_b / count) / (squares - (sum_a * sum_a + sum_b * sum_b) / count + BLANK)
}
