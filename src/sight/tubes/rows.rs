//! What a box's place among the tubes says about it: games stand them in level rows.

use super::finder::{collide, shared_height};
use crate::sight::Rect;

const MOST_VACANCIES: usize = 20;

/// What the odds that `frame` is a tube are multiplied by, given the likely `tubes`.
pub fn odds(frame: Rect, tubes: &[Rect]) -> f32 {
    let others = || tubes.iter().filter(|&&other| other != frame);
    let is_level = |other: &&Rect| {
        // A photographed row slopes.
        let slack = 0.15 * frame.width + 0.06 * (other.center_x() - frame.center_x()).abs();
        (other.bottom() - frame.bottom()).abs().min((other.center_y() - frame.center_y()).abs()) < slack
    };
    let [left, right] = [-1.0, 1.0].map(|side: f32| {
        let steps = others().filter(is_level).map(|other| (other.center_x() - frame.center_x()) * side);
        steps.filter(|&step| step > 0.0).min_by(f32::total_cmp)
    });
    let is_beside_a_row = others().any(|&other| shared_height(frame, other) > 0.3 * frame.height);
    let is_within_the_rows = others().any(|other| other.x < frame.center_x())
        && others().any(|other| other.right() > frame.center_x());
    match (left, right) {
        (Some(left), Some(right)) if (left - right).abs() < 0.2 * left => 6.0,
        (Some(_), _) | (_, Some(_)) => 1.0,
        _ if is_beside_a_row || !is_within_the_rows => 0.05,
        _ => 0.6,
    }
}

/// The next places along each row, where an empty tube too faint for the finder would stand.
pub fn vacancies(picture_width: f32, frames: &[Rect]) -> Vec<Rect> {
    let mut vacancies: Vec<Rect> = Vec::new();
    for &frame in frames {
        let in_row = frames.iter().filter(|&&other| shared_height(frame, other) > 0.5 * frame.height);
        let steps =
            in_row.map(|other| (other.center_x() - frame.center_x()).abs()).filter(|&step| step > 0.0);
        let Some(step) = steps.min_by(f32::total_cmp) else { continue };
        for place in [-step, step].map(|step| Rect { x: frame.x + step, ..frame }) {
            let in_picture = place.x > 0.0 && place.right() < picture_width;
            if in_picture
                && !frames.iter().chain(&vacancies).any(|&other| collide(other, place.scaled(1.8, 1.0)))
            {
                vacancies.push(place);
            }
        }
    }
    vacancies.truncate(MOST_VACANCIES);
    vacancies
}
