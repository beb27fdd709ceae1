//! The boxes that may be a board's tubes, each with its odds: tubes share a width and stand in rows.

use std::ops::Range;

use image::RgbImage;

use super::finder::{self, BEST_WIDTH, Find};
use super::models::Models;
use super::rows::{self, collide};
use super::strips::{self, Gauge, Strip};
use crate::sight::Rect;
use crate::sight::measure::{are_alike, least, mean, median};
use crate::sight::net::sigmoid;

const MOST_TUBES: usize = 80;
/// Tubes of one board differ in width by up to this ratio. The finder's first glance and its close
/// look are rougher, and get more.
const SAME_WIDTH: f32 = 1.25;
const SAME_WIDTH_AT_A_GLANCE: f32 = 1.35;
const SAME_WIDTH_LOOKING_CLOSER: f32 = 1.45;
/// The most pixels that the finder takes for its close look.
const CLOSE_PIXELS: f32 = 500_000.0;
/// The close look reaches this many widths to each side, and this many heights and widths up and down.
const CLOSE_ACROSS: f32 = 7.0;
const CLOSE_DOWN: [f32; 2] = [1.3, 3.0];
/// Tubes of one board are at most this many widths apart: in one row, and across two.
const REACH_IN_A_ROW: f32 = 16.0;
const REACH_ACROSS_ROWS: f32 = 8.0;
/// And its rows are at most this many heights and widths apart.
const MOST_ROW_GAP: [f32; 2] = [1.3, 2.5];

/// Only finds with this share of the usual score set the scale, and none of more than this many usual heights.
const TRUSTED_SCORE: f32 = 0.9;
const MOST_TALLNESS: f32 = 1.8;
/// Above this score the finder is sure.
pub const SURE_FIND: f32 = 0.8;

// The rest are log odds of being a tube.
/// Outside this range, no likeness to the other tubes changes what becomes of a box.
const WORTH_COMPARING: Range<f32> = -6.8..7.2;
/// Below this a box is dropped, after the first reading of its strip and after later ones.
const LEAST_AT_FIRST: f32 = -5.0;
const LEAST_LATER: f32 = -3.4;
const SURE: f32 = 3.3;
/// What is added where the finder saw no tube.
const UNFOUND: f32 = -3.8;
/// Games put their locked tubes last, so this is added for a sure find with a tube after it in its row.
const NOT_LAST: f32 = 2.0;

/// The picture's last row is repeated past its edge, where any mark grows into a tube. In widths.
const MOST_OVERHANG: f32 = 0.3;

/// Splits finds by their width, the likeliest board first.
pub fn families(mut finds: Vec<Find>) -> Vec<Vec<Find>> {
    let mut families = Vec::new();
    let weight = |finds: &[Find], width: f32| -> f32 {
        let alike = finds.iter().filter(|find| are_alike(find.frame.width, width, SAME_WIDTH));
        alike.map(|find| find.score.powi(2) * find.frame.height).sum()
    };
    while let Some(width) = finds
        .iter()
        .map(|find| find.frame.width)
        .max_by(|&a, &b| weight(&finds, a).total_cmp(&weight(&finds, b)))
    {
        let family: Vec<Find> =
            finds.extract_if(.., |find| are_alike(find.frame.width, width, SAME_WIDTH_AT_A_GLANCE)).collect();
        if family.iter().map(|find| find.score).sum::<f32>() > 1.0 {
            families.push(family);
        }
    }
    families
}

/// The boxes of one board.
pub struct Located {
    pub strips: Vec<Strip>,
    /// All that the finder saw, locked tubes included.
    pub finds: Vec<Find>,
    /// Sure tubes that stand too far off to belong.
    pub strays: Vec<Rect>,
}

impl Located {
    pub fn gauge(&self) -> Gauge {
        gauge(&self.strips.iter().map(|strip| strip.frame).collect::<Vec<_>>(), &self.finds)
    }

    /// The finder's mean score for these tubes.
    pub fn strength(&self, frames: impl Iterator<Item = Rect>) -> f32 {
        mean(frames.map(|frame| score_at(&self.finds, frame)))
    }
}

/// `given` are the places where the player has said that a tube stands. `lean` is added to every box's odds.
pub fn locate(picture: &RgbImage, family: &[Find], given: &[Rect], lean: f32) -> Option<Located> {
    let (finds, whole) = (look_closer(picture, family), Rect::of(picture));
    let examine = |frames: &[Rect], careful: bool| {
        let gauge = gauge(frames, &finds);
        let mut strips = strips::read(picture, frames, gauge, careful);
        for (strip, &frame) in strips.iter_mut().zip(frames) {
            let overhangs = strip.frame.bottom() > whole.height + MOST_OVERHANG * strip.frame.width;
            strip.in_play += lean
                + (4.0 * score_at(&finds, frame).ln()).max(UNFOUND)
                + if overhangs { UNFOUND } else { 0.0 };
            if strip.in_play < 0.0 && given.iter().any(|&place| frame.is_at(place)) {
                // The network says nothing of worth about the shape of what it takes for no tube.
                strip.frame = frame;
            }
        }
        let likely = board_frames(&strips, 0.0);
        let models =
            Models::among(picture, strips.iter().filter(|strip| likely.contains(&strip.frame)), gauge);
        for strip in &mut strips {
            let is_before = |tube: &Rect| rows::are_level(strip.frame, *tube) && strip.frame.right() < tube.x;
            let is_not_last = score_at(&finds, strip.frame) > SURE_FIND && likely.iter().any(is_before);
            strip.in_play += if likely.len() > 2 { rows::odds(strip.frame, &likely) } else { 0.0 };
            strip.in_play += if is_not_last { NOT_LAST } else { 0.0 };
            strip.in_play += if WORTH_COMPARING.contains(&strip.in_play) { models.odds(strip) } else { 0.0 };
        }
        (strips, models)
    };
    let kept = |strips: &[Strip], floor: f32| {
        let mut frames = board_frames(strips, floor);
        for &place in given {
            if !frames.iter().any(|frame| frame.is_at(place)) {
                frames.extend(frame_at(place, strips, &frames));
            }
        }
        frames
    };
    let (first, models) = examine(&finds.iter().map(|find| find.frame).collect::<Vec<_>>(), false);
    let mut frames = kept(&first, LEAST_AT_FIRST);
    // An empty tube may be too faint for the finder.
    frames.extend(
        rows::vacancies(&frames).into_iter().filter(|place| place.x > 0.0 && place.right() < whole.width),
    );
    frames.extend(first.iter().filter_map(|strip| levelled(strip, &first, &finds)));
    let found = first.iter().filter(|strip| score_at(&finds, strip.frame) > SURE_FIND);
    frames.extend(found.filter_map(|strip| models.mended(strip)));
    let (mut strips, mut models) = examine(&kept(&examine(&frames, false).0, LEAST_LATER), true);
    let frames = kept(&strips, LEAST_LATER);
    if frames.len() < strips.len() {
        (strips, models) = examine(&frames, true);
    }
    for strip in &mut strips {
        strip.frame = models.mended(strip).unwrap_or(strip.frame);
    }
    let is_stray =
        |strip: &&Strip| strip.in_play > SURE && !strips.iter().any(|own| collide(own.frame, strip.frame));
    let strays = first.iter().filter(is_stray).map(|strip| strip.frame).collect();
    (strips.len() > 1).then_some(Located { strips, finds, strays })
}

/// The box of a tube that the player has pointed at: as given, as found, or else like the nearest tube.
fn frame_at(place: Rect, strips: &[Strip], frames: &[Rect]) -> Option<Rect> {
    let is_free = |frame: &Rect| frame.is_at(place) && !frames.iter().any(|&other| collide(other, *frame));
    let found = strips.iter().map(|strip| strip.frame).chain(rows::vacancies(frames)).find(is_free);
    let nearest = least(frames, |frame| frame.distance_to(place))?;
    let y = if (nearest.y..nearest.bottom()).contains(&place.center_y()) {
        nearest.center_y()
    } else {
        place.center_y()
    };
    let like = Rect::around(place.center_x(), y, nearest.width, nearest.height);
    Some(if are_alike(place.width, nearest.width, SAME_WIDTH) { place } else { found.unwrap_or(like) })
}

/// The finder may take a short tube's stem for part of it, or lose a faint one's foot, and the strip is
/// then cut amiss. A sure find that was not believed gets another try, standing as its nearest neighbour does.
fn levelled(strip: &Strip, strips: &[Strip], finds: &[Find]) -> Option<Rect> {
    let frame = strip.frame;
    let neighbours =
        strips.iter().filter(|other| other.in_play > SURE && rows::are_side_by_side(frame, other.frame));
    let floor = least(neighbours, |other| (other.frame.x - frame.x).abs())?.frame.bottom();
    let is_amiss = (frame.bottom() - floor).abs() > MOST_OVERHANG * frame.width;
    (is_amiss && strip.in_play < SURE && score_at(finds, frame) > SURE_FIND)
        .then_some(Rect { height: floor - frame.y, ..frame })
}

pub fn score_at(finds: &[Find], frame: Rect) -> f32 {
    finds.iter().find(|find| collide(find.frame, frame)).map_or(0.0, |find| find.score)
}

/// Only the best finds set the scale: one tall mistake would squash every strip.
fn gauge(frames: &[Rect], finds: &[Find]) -> Gauge {
    let least = TRUSTED_SCORE * median(frames.iter().map(|&frame| score_at(finds, frame)));
    let trusted = || frames.iter().filter(|&&frame| score_at(finds, frame) >= least);
    let tallest = trusted().map(|frame| frame.height).fold(0.0, f32::max);
    Gauge {
        width: median(trusted().map(|frame| frame.width)),
        tallest: tallest.min(MOST_TALLNESS * median(trusted().map(|frame| frame.height))),
    }
}

/// Finds the tubes again at the finder's best scale, with room around them for any that were missed.
fn look_closer(picture: &RgbImage, family: &[Find]) -> Vec<Find> {
    let frames = || family.iter().map(|find| find.frame);
    let (width, height) =
        (median(frames().map(|frame| frame.width)), median(frames().map(|frame| frame.height)));
    let around =
        Rect::enclosing(frames()).grown(CLOSE_ACROSS * width, CLOSE_DOWN[0] * height + CLOSE_DOWN[1] * width);
    let Some(region) = around.within(Rect::of(picture)) else { return Vec::new() };
    let zoom = (BEST_WIDTH / width).min((CLOSE_PIXELS / region.area()).sqrt());
    let mut finds = finder::find(picture, region, zoom);
    finds.retain(|find| are_alike(find.frame.width, width, SAME_WIDTH_LOOKING_CLOSER));
    for find in family {
        match finds.iter_mut().find(|other| collide(other.frame, find.frame)) {
            Some(other) => other.score = other.score.max(other.score.midpoint(find.score)),
            None => finds.push(*find),
        }
    }
    finds.truncate(MOST_TUBES);
    finds
}

/// The frames that pass, without those that overlap a likelier one or stand apart from the board.
fn board_frames(strips: &[Strip], least: f32) -> Vec<Rect> {
    let mut ranked: Vec<&Strip> = strips.iter().filter(|strip| strip.in_play > least).collect();
    ranked.sort_by(|a, b| b.in_play.total_cmp(&a.in_play));
    let width = median(ranked[..ranked.len().div_ceil(2)].iter().map(|strip| strip.frame.width));
    ranked.retain(|strip| are_alike(strip.frame.width, width, SAME_WIDTH));
    let mut frames: Vec<Rect> = Vec::new();
    for strip in ranked {
        if !frames.iter().any(|&other| collide(other, strip.frame)) {
            frames.push(strip.frame);
        }
    }
    let weight = |group: &[Rect]| -> f32 {
        let members = strips.iter().filter(|strip| group.contains(&strip.frame));
        members.map(|strip| sigmoid(strip.in_play).powi(2) * strip.frame.height).sum()
    };
    neighbourhoods(frames).into_iter().max_by(|a, b| weight(a).total_cmp(&weight(b))).unwrap_or_default()
}

/// Tubes belong together if they stand in one row, or in rows that are not far apart.
fn neighbourhoods(mut frames: Vec<Rect>) -> Vec<Vec<Rect>> {
    let are_near = |a: Rect, b: Rect| {
        let (across, gap) = ((a.center_x() - b.center_x()).abs() / a.width, -a.shared_height(b));
        across < if gap < 0.0 { REACH_IN_A_ROW } else { REACH_ACROSS_ROWS }
            && gap < MOST_ROW_GAP[0] * a.height.max(b.height) + MOST_ROW_GAP[1] * a.width
    };
    let mut groups = Vec::new();
    while let Some(first) = frames.pop() {
        let (mut group, mut visited) = (vec![first], 0);
        while let Some(&frame) = group.get(visited) {
            group.extend(frames.extract_if(.., |other| are_near(frame, *other)));
            visited += 1;
        }
        groups.push(group);
    }
    groups
}
