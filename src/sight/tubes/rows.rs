//! What a box's place among the tubes says about it: games stand them in rows.

use crate::sight::Rect;
use crate::sight::measure::median;

/// Boxes are one tube if their middles are within this share of a width and they share this much height.
const COLLISION: [f32; 2] = [0.7, 0.3];
/// Tubes that share this much of the shorter one's height stand in one row.
const SAME_ROW: f32 = 0.4;
/// How far from level two tubes of a row may be: in widths, and by the slope of a photograph.
const LEVEL_SLACK: f32 = 0.15;
const MOST_SLOPE: f32 = 0.06;
/// Steps along a row that differ by less than this share are even.
const EVEN_STEPS: f32 = 0.2;
/// A vacancy needs room of this many widths.
const ELBOW_ROOM: f32 = 1.8;
/// Bounds the work on a scattered board.
const MOST_VACANCIES: usize = 20;

// What is added to the log odds of being a tube, for a box that is:
const EVENLY_BETWEEN_TWO: f32 = 1.8;
const ALONE_IN_ITS_ROW: f32 = -0.5;
const OUT_OF_LINE: f32 = -3.0;
/// The same, on a board whose tubes are themselves out of line.
const AMONG_SCATTERED: f32 = -0.7;
/// Alone and just over a tube, as a lifted ball is.
const HOVERING: f32 = -4.6;
/// Such a box has less than this share of the tube's height, and reaches within this many widths of its mouth.
const HOVERER: [f32; 2] = [0.6, 1.0];

/// Whether two boxes overlap too much to be two tubes.
pub fn collide(a: Rect, b: Rect) -> bool {
    (a.center_x() - b.center_x()).abs() < COLLISION[0] * (a.width + b.width) / 2.0
        && a.shared_height(b) > COLLISION[1] * a.height.min(b.height)
}

pub fn are_side_by_side(a: Rect, b: Rect) -> bool {
    a.shared_height(b) > SAME_ROW * a.height.min(b.height)
}

pub fn are_level(a: Rect, b: Rect) -> bool {
    let slack = LEVEL_SLACK * a.width + MOST_SLOPE * (a.center_x() - b.center_x()).abs();
    (a.bottom() - b.bottom()).abs().min((a.center_y() - b.center_y()).abs()) < slack
}

/// Top to bottom, each from the left. A row is the highest tube left and all that stand beside it.
pub fn split<T>(mut tubes: Vec<T>, frame: impl Fn(&T) -> Rect) -> Vec<Vec<T>> {
    tubes.sort_by(|a, b| frame(a).center_y().total_cmp(&frame(b).center_y()));
    let mut rows: Vec<Vec<T>> = Vec::new();
    for tube in tubes {
        let is_beside = |other: &T| are_side_by_side(frame(&tube), frame(other));
        let is_over = |other: &T| frame(&tube).shared_width(frame(other)) > frame(other).width / 2.0;
        match rows.last_mut().filter(|row| row.iter().any(is_beside) && !row.iter().any(is_over)) {
            Some(row) => row.push(tube),
            None => rows.push(vec![tube]),
        }
    }
    for row in &mut rows {
        row.sort_by(|a, b| frame(a).center_x().total_cmp(&frame(b).center_x()));
    }
    rows
}

/// What is added to the log odds that `frame` is a tube, given the likely `tubes`.
pub fn odds(frame: Rect, tubes: &[Rect]) -> f32 {
    let others = || tubes.iter().copied().filter(|&other| other != frame);
    let [left, right] = [-1.0, 1.0].map(|side: f32| {
        let level = others().filter(|&other| are_level(frame, other));
        let steps = level.map(|other| (other.center_x() - frame.center_x()) * side);
        steps.filter(|&step| step > 0.0).min_by(f32::total_cmp)
    });
    let is_beside_a_row = others().any(|other| are_side_by_side(frame, other));
    let is_within_the_rows = others().any(|other| other.x < frame.center_x())
        && others().any(|other| other.right() > frame.center_x());
    let is_out_of_line = |&a: &Rect| others().any(|b| are_side_by_side(a, b) && !are_level(a, b));
    let is_scattered = 2 * others().filter(is_out_of_line).count() > tubes.len();
    match (left, right) {
        (Some(left), Some(right)) if (left - right).abs() < EVEN_STEPS * left => EVENLY_BETWEEN_TWO,
        (Some(_), _) | (_, Some(_)) => 0.0,
        _ if others().any(|tube| hovers_over(frame, tube)) => HOVERING,
        _ if is_scattered => AMONG_SCATTERED,
        _ if is_beside_a_row || !is_within_the_rows => OUT_OF_LINE,
        _ => ALONE_IN_ITS_ROW,
    }
}

fn hovers_over(frame: Rect, tube: Rect) -> bool {
    frame.height < HOVERER[0] * tube.height
        && collide(frame, Rect { y: tube.y - HOVERER[1] * tube.width, ..tube })
}

/// From a tube's middle to its nearest neighbour's.
fn step_from(frame: Rect, frames: &[Rect]) -> Option<f32> {
    let in_row = frames.iter().filter(|&&other| other != frame && are_side_by_side(frame, other));
    in_row.map(|other| (other.center_x() - frame.center_x()).abs()).min_by(f32::total_cmp)
}

pub fn usual_step(frames: &[Rect]) -> f32 {
    median(frames.iter().filter_map(|&frame| step_from(frame, frames)))
}

/// The free places next to a tube, where one more would stand. They may be outside the picture.
pub fn vacancies(frames: &[Rect]) -> Vec<Rect> {
    let usual = usual_step(frames);
    let mut vacancies: Vec<Rect> = Vec::new();
    for &frame in frames {
        // A step of twice the usual has a vacancy in it.
        let step = step_from(frame, frames).filter(|&own| own < (2.0 - EVEN_STEPS) * usual).unwrap_or(usual);
        for place in [-step, step].map(|step| Rect { x: frame.x + step, ..frame }) {
            let room = place.scaled((step / frame.width).min(ELBOW_ROOM), 1.0);
            if !frames.iter().chain(&vacancies).any(|&other| collide(other, room)) {
                vacancies.push(place);
            }
        }
    }
    vacancies.truncate(MOST_VACANCIES);
    vacancies
}
