//! Obstacles: the likeliest mark on each tube, the colour that it shows, and their rivals.

use image::RgbImage;

use super::color::Lab;
use super::look::{Look, MarkLook};
use super::reading::{ReadObstacle, ReadTube, Rival};
use super::slots::paint;
use super::strips::{Slice, Strip};
use crate::sight::measure::{least, logit, median};
use crate::sight::{Doubt, Fact, Mark, Question, Rect};

/// A sign's colour is taken from this share of the tube's width, and of the sign's height.
const CORE: [f32; 2] = [0.2, 0.7];
/// A base is sampled over this share of the tube's width, and between these depths under it, in widths.
const FOOT_WIDTH: f32 = 0.6;
const FOOT_DEPTH: [f32; 2] = [0.04, 0.16];
/// A sign is a base if it is lower than this many widths above the tube's foot.
const BASE_LINE: f32 = 0.08;

// Colour distances.
/// A flat sign is lighter or darker than a shaded unit, so lightness counts less.
const LIGHTNESS_WEIGHT: f32 = 0.5;
/// A sign may be its colour times one of these, for this much more distance.
const SHADES: [(f32, f32); 3] = [(1.0, 0.0), (0.8, 4.0), (0.6, 8.0)];
/// Each this much of distance costs one.
const STEP: f32 = 2.5;
/// A sign this far from every colour is as likely to be a new one, or no sign.
const OTHER: f32 = 20.0;
/// Feet this near are drawn alike.
const ALIKE: f32 = 7.0;

// Log odds.
/// Tags are rare, and hints, corks and pointers look like them. So one is never sure at first sight.
const TAG: f32 = -2.0;
const SUREST_TAG: f32 = 2.0;
/// For a foot on a board that has a sure base, and for one that is drawn like the plain feet.
const AMONG_BASES: f32 = 3.0;
const PLAIN_FOOT: f32 = -8.0;
/// For a mark that the network has no name for.
const UNKNOWN_MARK: f32 = -3.0;

/// A colour of the board.
pub struct Swatch {
    pub paint: [u8; 3],
    /// One of its units, if any is in view.
    pub unit: Option<Rect>,
}

pub struct Marks<'a> {
    pub picture: &'a RgbImage,
    pub facts: &'a [Fact],
    pub look: Option<&'a Look>,
    /// Gains the colours that only signs show.
    pub swatches: &'a mut Vec<Swatch>,
    pub may_hide_a_color: bool,
    /// Which colour the unit at a place has.
    pub color_at: &'a dyn Fn(Rect) -> Option<usize>,
    pub rivals: &'a mut Vec<Rival>,
}

/// The height along a strip where something is likeliest, and its odds there.
fn peak(strip: &Strip, chance: impl Fn(&Slice) -> f32) -> (Rect, f32) {
    let around = |y: f32| Rect::around(strip.frame.center_x(), y, strip.frame.width, strip.frame.width / 2.0);
    let odds = |place: &Rect| logit(strip.mean(*place, &chance));
    let place =
        least(strip.slices.iter().map(|slice| around(slice.y)), |place| -odds(place)).unwrap_or(strip.frame);
    let whole = strip.stretch(&chance).map(|[top, bottom]| Rect { y: top, height: bottom - top, ..place });
    (whole.unwrap_or(place), odds(&place))
}

fn any_mark(slice: &Slice) -> f32 {
    slice.mark.max(slice.sign)
}

fn sign(strip: &Strip, is_base: bool) -> (Rect, f32) {
    let line = strip.frame.bottom() - BASE_LINE * strip.frame.width;
    peak(strip, |slice| if (slice.y > line) == is_base { slice.sign } else { 0.0 })
}

/// What the strongest mark on a tube looks like, as a game's look keeps it.
pub fn strongest(picture: &RgbImage, strip: &Strip, mark: Mark) -> MarkLook {
    let (place, odds) = peak(strip, any_mark);
    let height = (strip.frame.bottom() - place.center_y()) / strip.frame.width;
    MarkLook { mark, odds, height, paint: paint(picture, place) }
}

/// Offers every mark, these two first.
fn question(place: Rect, likeliest: [Mark; 2]) -> Question {
    let all =
        [Mark::None, Mark::Ice, Mark::Clay, Mark::Key, Mark::Cover, Mark::Tag, Mark::Base, Mark::EmptyBase];
    Question::new(place, likeliest.into_iter().chain(all).map(|mark| Fact::Mark { place, mark }))
}

fn apart(sign: [u8; 3], color: [u8; 3]) -> f32 {
    let dimmed = |paint: [u8; 3], shade: f32| {
        let Lab([lightness, green_red, blue_yellow]) =
            Lab::from(paint.map(|value| (f32::from(value) * shade) as u8));
        Lab([lightness * LIGHTNESS_WEIGHT, green_red, blue_yellow])
    };
    SHADES
        .map(|(shade, extra)| dimmed(sign, 1.0).distance(dimmed(color, shade)) + extra)
        .into_iter()
        .fold(f32::MAX, f32::min)
}

impl Marks<'_> {
    /// Gives each tube the obstacle that its strip shows.
    pub fn read(&mut self, strips: &[&Strip], tubes: &mut [ReadTube]) {
        let foot = |strip: &&Strip| {
            let (frame, [top, bottom]) = (strip.frame, FOOT_DEPTH.map(|depth| depth * strip.frame.width));
            let y = frame.bottom() + top.midpoint(bottom);
            (
                paint(
                    self.picture,
                    Rect::around(frame.center_x(), y, FOOT_WIDTH * frame.width, bottom - top),
                ),
                sign(strip, true).1,
            )
        };
        let feet: Vec<([u8; 3], f32)> = strips.iter().map(foot).collect();
        let base_odds = |&(paint, seen): &([u8; 3], f32)| {
            let twins = feet.iter().filter(|other| Lab::from(other.0).distance(paint.into()) < ALIKE);
            let is_plain = twins.clone().count() > 2 || twins.filter(|other| other.1 < 0.0).count() > 1;
            seen.max(-7.0) + if is_plain { PLAIN_FOOT } else { 0.0 } + self.color_odds(paint, true)
        };
        let bases: Vec<f32> = feet.iter().map(base_odds).collect();
        let is_told_of_bases = self
            .facts
            .iter()
            .any(|fact| matches!(fact, Fact::Mark { mark: Mark::Base | Mark::EmptyBase, .. }));
        // What most tubes bear is how the game draws them.
        let usual_tag =
            median(strips.iter().map(|strip| if strip.shut > 0.0 { f32::MIN } else { sign(strip, false).1 }));
        let mut keys = Vec::new();
        for (at, strip) in strips.iter().enumerate() {
            let has_bases = is_told_of_bases
                || bases.iter().enumerate().any(|(other, &odds)| other != at && odds > Rival::SURE);
            let (place, odds) = sign(strip, false);
            let shown = paint(self.picture, place.scaled(CORE[0], CORE[1]));
            let tag = odds + TAG + self.color_odds(shown, false) - 2.0 * usual_tag.max(0.0);
            let is_black = apart(feet[at].0, [0; 3]) < self.nearest(feet[at].0);
            let options = [
                (Mark::Cover, strip.shut),
                (Mark::Tag, tag.min(SUREST_TAG)),
                (
                    if is_black { Mark::EmptyBase } else { Mark::Base },
                    bases[at] + if has_bases { AMONG_BASES } else { 0.0 },
                ),
            ];
            tubes[at].obstacle = match self.choose(strip, options) {
                Mark::None => None,
                Mark::Base => self.name(strip.frame, feet[at].0).map(|color| ReadObstacle::Base(Some(color))),
                Mark::EmptyBase => Some(ReadObstacle::Base(None)),
                Mark::Tag => self.name(strip.frame, shown).map(ReadObstacle::Tag),
                Mark::Cover if odds > 0.0 => Some(ReadObstacle::Cover(self.name(strip.frame, shown))),
                Mark::Clay => Some(ReadObstacle::NoPour),
                Mark::Key => {
                    keys.push(at);
                    None
                }
                Mark::Cover => Some(ReadObstacle::Cover(None)),
                Mark::Ice => {
                    // Only the player can say what lifts it.
                    self.rivals.push(Rival::unasked(0.0, Doubt::Obstacle, strip.frame));
                    Some(ReadObstacle::NoPour)
                }
            };
        }
        self.match_keys(strips, tubes, &keys);
    }

    /// The one key opens the one cover that shows no colour. Of any more, only the player can say what lifts them.
    fn match_keys(&mut self, strips: &[&Strip], tubes: &mut [ReadTube], keys: &[usize]) {
        let plain: Vec<usize> =
            (0..strips.len()).filter(|&at| tubes[at].obstacle == Some(ReadObstacle::Cover(None))).collect();
        if let (&[cover], &[key]) = (&plain[..], keys)
            && let (place, 0.0..) = peak(strips[key], any_mark)
            && let Some(level) =
                least(0..tubes[key].slots.len(), |&level| tubes[key].slots[level].distance_to(place))
            && tubes[key].slots[level].is_at(place)
            && let Some(unit) = tubes[key].units.get_mut(level)
        {
            unit.has_key = true;
            tubes[cover].obstacle = Some(ReadObstacle::Locked);
            return;
        }
        self.rivals.extend(plain.iter().map(|&at| Rival::unasked(0.0, Doubt::Obstacle, strips[at].frame)));
        // With nothing to open, it may be a mark that this game has not shown before.
        let ask = |&key: &usize| {
            Rival::new(0.0, Doubt::Obstacle, question(tubes[key].frame, [Mark::Key, Mark::None]))
        };
        self.rivals.extend(keys.iter().map(ask));
    }

    /// The likeliest of these marks or none, unless the player has named this one, here or in an earlier level.
    fn choose(&mut self, strip: &Strip, options: [(Mark, f32); 3]) -> Mark {
        let said = self.facts.iter().rev().find_map(|fact| match *fact {
            Fact::Mark { place, mark } if strip.frame.is_at(place) => Some(mark),
            _ => None,
        });
        if let Some(mark) = said {
            return mark;
        }
        if let Some(look) = self.look.filter(|_| strip.shut < 0.0)
            && let seen = strongest(self.picture, strip, Mark::None)
            && let Some(mark) = look.name_of(&seen)
        {
            // It stands where the named one did. If its paint is another, the player confirms it.
            let rival = Rival::new(0.0, Doubt::Obstacle, question(strip.frame, [mark, Mark::None]));
            self.rivals.extend((!look.has_paint_of(mark, &seen)).then_some(rival));
            return mark;
        }
        let mut ranked: Vec<(Mark, f32)> = options.into_iter().chain([(Mark::None, 0.0)]).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        // A cover has shaped the counts already, so no other mark takes its place.
        let (mark, odds) =
            ranked.remove(ranked.iter().position(|own| own.0 == Mark::Cover && own.1 > 0.0).unwrap_or(0));
        let unknown =
            if mark == Mark::None { peak(strip, |slice| slice.mark).1 + UNKNOWN_MARK } else { f32::MIN };
        let question = question(strip.frame, [mark, ranked[0].0]);
        self.rivals.push(Rival::new(odds - ranked[0].1.max(unknown), Doubt::Obstacle, question));
        mark
    }

    fn nearest(&self, paint: [u8; 3]) -> f32 {
        self.swatches.iter().map(|swatch| apart(paint, swatch.paint)).fold(f32::MAX, f32::min)
    }

    /// What a paint adds to the odds that it is a sign: signs show one of the board's colours.
    fn color_odds(&self, paint: [u8; 3], may_be_black: bool) -> f32 {
        let distance = self.nearest(paint).min(if may_be_black { apart(paint, [0; 3]) } else { f32::MAX });
        ((OTHER / 2.0 - distance) / STEP).clamp(if self.may_hide_a_color { -1.0 } else { -5.0 }, 1.5)
    }

    /// The colour that a tube's sign shows.
    fn name(&mut self, frame: Rect, paint: [u8; 3]) -> Option<usize> {
        let denial = |color: Option<usize>| {
            let denies = |fact: &&Fact| match **fact {
                Fact::Sign { place, other, is } => {
                    frame.is_at(place) && ((self.color_at)(other) == color) != is
                }
                _ => false,
            };
            2.0 * Rival::RULED_OUT * self.facts.iter().filter(denies).count() as f32
        };
        let known =
            self.swatches.iter().enumerate().map(|(color, own)| (Some(color), apart(paint, own.paint)));
        let options = known.chain(self.may_hide_a_color.then_some((None, OTHER)));
        let mut ranked: Vec<_> =
            options.map(|(color, distance)| (color, distance / STEP + denial(color))).collect();
        ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
        if let [(best, cost), (second, next), ..] = ranked[..] {
            let unit = |color: Option<usize>| self.swatches[color?].unit;
            let asked = unit(best).map(|other| (other, true)).or(unit(second).map(|other| (other, false)));
            let question = asked.map(|(other, is)| {
                Question::new(frame, [is, !is].map(|is| Fact::Sign { place: frame, other, is }))
            });
            self.rivals.push(Rival { question, ..Rival::unasked(next - cost, Doubt::Obstacle, frame) });
        }
        ranked.first()?.0.or_else(|| {
            self.swatches.push(Swatch { paint, unit: None });
            Some(self.swatches.len() - 1)
        })
    }
}
