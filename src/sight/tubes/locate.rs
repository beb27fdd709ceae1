//! Settles which tubes a board has: they share a width, stand in rows, and pass the strip reader.

use std::ops::Range;

use image::RgbImage;

use super::finder::{self, BEST_WIDTH, Find};
use super::located::{Located, SURE_STRENGTH, UNDECIDED, gauge, score_at};
use super::models::Models;
use super::rows::{self, collide};
use super::strips::{self, Strip};
use crate::sight::Rect;
use crate::sight::measure::{are_alike, mean, median};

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

/// Outside this range, no likeness to the other tubes changes what becomes of a box.
const WORTH_COMPARING: Range<f32> = 0.002..0.9996;
/// The chance below which a box is dropped, after the first reading of its strip and after later ones.
const LEAST_AT_FIRST: f32 = 0.012;
const LEAST_LATER: f32 = UNDECIDED.start;
/// What the odds of being a tube are multiplied by where the finder was sure of one, and where it saw none.
const SURE_FIND_ODDS: f32 = 2.0;
const UNFOUND_ODDS: f32 = 0.04;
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

pub fn locate<'a>(picture: &'a RgbImage, family: &[Find]) -> Option<Located<'a>> {
    let (finds, whole) = (look_closer(picture, family), Rect::of(picture));
    // Each network has its say, so that neither one's odd mistake adds or drops a tube.
    let examine = |frames: &[Rect], careful: bool| {
        let mut strips = strips::read(picture, frames, gauge(frames, &finds), careful);
        for (strip, &frame) in strips.iter_mut().zip(frames) {
            strip.weigh((SURE_FIND_ODDS * score_at(&finds, frame).powi(4)).max(UNFOUND_ODDS));
            if strip.frame.bottom() > whole.height + MOST_OVERHANG * strip.frame.width {
                strip.weigh(UNFOUND_ODDS);
            }
        }
        let likely = board_frames(&strips, 0.5);
        for strip in strips.iter_mut().filter(|_| likely.len() > 2) {
            strip.weigh(rows::odds(strip.frame, &likely));
        }
        let sure = strips.iter().filter(|strip| likely.contains(&strip.frame));
        let models = Models::among(picture, sure, gauge(frames, &finds));
        for strip in strips.iter_mut().filter(|strip| WORTH_COMPARING.contains(&strip.real)) {
            strip.weigh(models.odds(strip));
        }
        (strips, models)
    };
    let (first, models) = examine(&finds.iter().map(|find| find.frame).collect::<Vec<_>>(), false);
    let mut frames = board_frames(&first, LEAST_AT_FIRST);
    let is_stray =
        |strip: &&Strip| strip.real > UNDECIDED.end && !frames.iter().any(|&own| collide(own, strip.frame));
    let strays = first.iter().filter(is_stray).map(|strip| strip.frame).collect();
    // An empty tube may be too faint for the finder.
    frames.extend(
        rows::vacancies(&frames).into_iter().filter(|place| place.x > 0.0 && place.right() < whole.width),
    );
    frames.extend(first.iter().filter_map(|strip| levelled(strip, &first, &finds)));
    let found = first.iter().filter(|strip| score_at(&finds, strip.frame) > SURE_STRENGTH);
    frames.extend(found.filter_map(|strip| models.mended(strip)));
    let (mut strips, mut models) = examine(&board_frames(&examine(&frames, false).0, LEAST_LATER), true);
    let frames = board_frames(&strips, LEAST_LATER);
    if frames.len() < strips.len() {
        (strips, models) = examine(&frames, true);
    }
    for strip in &mut strips {
        strip.frame = models.mended(strip).unwrap_or(strip.frame);
    }
    let is_refused = |strip: &&Strip| !strips.iter().any(|own| collide(own.frame, strip.frame));
    let twins = first.iter().filter(is_refused).filter(|strip| models.begins_as_a_tube(strip));
    let twins = twins.map(|strip| strip.frame).collect();
    let strength = mean(strips.iter().map(|strip| score_at(&finds, strip.frame)));
    (strips.len() > 1).then_some(Located { strips, strength, finds, strays, twins, models })
}

/// The finder may take a short tube's stem for part of it, or lose a faint one's foot, and the strip is
/// then cut amiss. A sure find that was not believed gets another try, standing as its nearest neighbour does.
fn levelled(strip: &Strip, strips: &[Strip], finds: &[Find]) -> Option<Rect> {
    let frame = strip.frame;
    let is_neighbour =
        |other: &&Strip| other.real > UNDECIDED.end && rows::are_side_by_side(frame, other.frame);
    let gap = |other: &&Strip| (other.frame.x - frame.x).abs();
    let floor = strips.iter().filter(is_neighbour).min_by(|a, b| gap(a).total_cmp(&gap(b)))?.frame.bottom();
    let is_amiss = (frame.bottom() - floor).abs() > MOST_OVERHANG * frame.width;
    (is_amiss && strip.real < UNDECIDED.end && score_at(finds, frame) > SURE_STRENGTH)
        .then_some(Rect { height: floor - frame.y, ..frame })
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
    let mut ranked: Vec<&Strip> = strips.iter().filter(|strip| strip.real > least).collect();
    ranked.sort_by(|a, b| b.real.total_cmp(&a.real));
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
        members.map(|strip| strip.real.powi(2) * strip.frame.height).sum()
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
