//! Settles which tubes a board has: they share a width, stand in rows, and pass the strip reader.

use image::RgbImage;

use super::finder::{self, BEST_WIDTH, Find, collide, shared_height};
use super::median;
use super::strips::{self, Strip};
use crate::sight::Rect;

const MOST_TUBES: usize = 80;
/// The most pixels that the finder takes for its close look.
const CLOSE_PIXELS: f32 = 500_000.0;
/// A box whose chance of being a tube is further than this from both 0 and 1 leaves the board in doubt.
const DOUBT: f32 = 0.2;

pub struct Survey {
    pub strips: Vec<Strip>,
    /// No tube is likely to be missing or extra.
    pub sure: bool,
}

/// Splits finds by their width, the likeliest board first.
pub fn families(mut finds: Vec<Find>) -> Vec<Vec<Find>> {
    let mut families = Vec::new();
    let weight = |finds: &[Find], width: f32| -> f32 {
        finds
            .iter()
            .filter(|find| alike(find.frame.width, width, 1.25))
            .map(|find| find.score.powi(2) * find.frame.height)
            .sum()
    };
    while let Some(width) = finds
        .iter()
        .map(|find| find.frame.width)
        .max_by(|&a, &b| weight(&finds, a).total_cmp(&weight(&finds, b)))
    {
        let family: Vec<Find> = finds.extract_if(.., |find| alike(find.frame.width, width, 1.35)).collect();
        if family.iter().map(|find| find.score).sum::<f32>() > 1.0 {
            families.push(family);
        }
    }
    families
}

fn alike(a: f32, b: f32, ratio: f32) -> bool {
    a <= b * ratio && b <= a * ratio
}

pub fn survey(picture: &RgbImage, family: &[Find]) -> Option<Survey> {
    let finds = look_closer(picture, family);
    let frames: Vec<Rect> = finds.iter().map(|find| find.frame).collect();
    let mut frames = real_frames(&strips::read(picture, &frames, false), DOUBT / 2.0);
    frames.extend(vacancies(picture, &frames));
    let tried = strips::read(picture, &frames, true);
    let mut sure = tried.iter().all(|strip| !(DOUBT..0.5).contains(&strip.real));
    let mut strips = strips::read(picture, &real_frames(&tried, 0.5), true);
    sure &= strips.iter().all(|strip| !(DOUBT..1.0 - DOUBT).contains(&strip.real));
    strips.retain(|strip| strip.real > 0.5);
    (strips.len() > 1).then_some(Survey { strips, sure })
}

/// Finds the tubes again at the finder's best scale, with room around them for any that were missed.
fn look_closer(picture: &RgbImage, family: &[Find]) -> Vec<Find> {
    let frames = || family.iter().map(|find| find.frame);
    let (width, height) =
        (median(frames().map(|frame| frame.width)), median(frames().map(|frame| frame.height)));
    let (across, down) = (7.0 * width, 1.3 * height + 3.0 * width);
    let left = (frames().map(|frame| frame.x).fold(f32::MAX, f32::min) - across).max(0.0);
    let top = (frames().map(|frame| frame.y).fold(f32::MAX, f32::min) - down).max(0.0);
    let right = (frames().map(Rect::right).fold(0.0, f32::max) + across).min(picture.width() as f32);
    let bottom = (frames().map(Rect::bottom).fold(0.0, f32::max) + down).min(picture.height() as f32);
    let region = Rect { x: left, y: top, width: (right - left).max(1.0), height: (bottom - top).max(1.0) };
    let zoom = (BEST_WIDTH / width).min((CLOSE_PIXELS / (region.width * region.height)).sqrt());
    let mut finds = finder::find(picture, region, zoom);
    finds.retain(|find| alike(find.frame.width, width, 1.45));
    for find in family {
        if !finds.iter().any(|other| collide(other.frame, find.frame)) {
            finds.push(*find);
        }
    }
    finds.truncate(MOST_TUBES);
    finds
}

fn real_frames(strips: &[Strip], least: f32) -> Vec<Rect> {
    let mut ranked: Vec<&Strip> = strips.iter().filter(|strip| strip.real > least).collect();
    ranked.sort_by(|a, b| b.real.total_cmp(&a.real));
    let mut frames: Vec<Rect> = Vec::new();
    for strip in ranked {
        if !frames.iter().any(|&other| collide(other, strip.frame)) {
            frames.push(strip.frame);
        }
    }
    frames
}

/// The next places along each row, where an empty tube too faint for the finder would stand.
fn vacancies(picture: &RgbImage, frames: &[Rect]) -> Vec<Rect> {
    let mut vacancies: Vec<Rect> = Vec::new();
    for &frame in frames {
        let in_row = frames.iter().filter(|&&other| shared_height(frame, other) > 0.5 * frame.height);
        let steps =
            in_row.map(|other| (other.center_x() - frame.center_x()).abs()).filter(|&step| step > 0.0);
        let Some(step) = steps.min_by(f32::total_cmp) else { continue };
        for place in [-step, step].map(|step| Rect { x: frame.x + step, ..frame }) {
            let in_picture = place.x > 0.0 && place.right() < picture.width() as f32;
            if in_picture
                && !frames.iter().chain(&vacancies).any(|&other| collide(other, place.scaled(1.8, 1.0)))
            {
                vacancies.push(place);
            }
        }
    }
    vacancies.truncate(MOST_TUBES / 4);
    vacancies
}
