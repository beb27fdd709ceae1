//! Makes a game's look from a board that the player has checked.

use image::RgbImage;

use super::attempt::Known;
use super::decoder::Content;
use super::evidence::Evidence;
use super::finder::Find;
use super::grid::Columns;
use super::locate::locate;
use super::look::{self, Look, median_paint};
use super::marks;
use super::reading::Rival;
use super::sideways::Fold;
use crate::sight::measure::least;
use crate::sight::{Fact, Mark, Rect};
use crate::tubes::Rules;

/// The furthest that a look moves the odds of being a tube, or a covered one.
const MOST_LEAN: f32 = 7.0;
/// Under these odds, a tube bears nothing that could be mistaken for a mark.
const FAINTEST_MARK: f32 = -2.0;

pub struct CheckedTube {
    pub frame: Rect,
    /// Each slot, bottom to top.
    pub slots: Vec<(Rect, Content)>,
    pub mark: Mark,
}

/// The look, and which of the `earlier` ones it replaces. `None` where the picture has no such tubes.
pub fn remember(
    picture: &RgbImage,
    tubes: &[CheckedTube],
    rules: Rules,
    earlier: &[Look],
) -> Option<(Look, Option<usize>)> {
    let ends = tubes.iter().filter_map(|tube| Some([tube.slots.first()?.0, tube.slots.last()?.0]));
    let Some(fold) = Fold::of_rows(picture, ends) else { return of_upright(picture, tubes, rules, earlier) };
    let turned = |tube: &CheckedTube| CheckedTube {
        frame: fold.to_upright(tube.frame),
        slots: tube.slots.iter().map(|&(place, content)| (fold.to_upright(place), content)).collect(),
        mark: tube.mark,
    };
    of_upright(&fold.turn(picture), &tubes.iter().map(turned).collect::<Vec<_>>(), rules, earlier)
}

/// What to add to the network's odds, so that those of what is true lie well above zero, and the others well below.
fn lean_to_part(odds: impl Iterator<Item = (f32, bool)> + Clone) -> f32 {
    let faintest = odds.clone().filter(|own| own.1).map(|own| own.0).fold(f32::MAX, f32::min);
    let boldest = odds.filter(|own| !own.1).map(|own| own.0).fold(f32::MIN, f32::max);
    let (up, down) = ((2.0 * Rival::SURE - faintest).max(0.0), (2.0 * Rival::SURE + boldest).max(0.0));
    (if up > 0.0 && down > 0.0 { (up - down) / 2.0 } else { up - down }).clamp(-MOST_LEAN, MOST_LEAN)
}

fn of_upright(
    picture: &RgbImage,
    tubes: &[CheckedTube],
    rules: Rules,
    earlier: &[Look],
) -> Option<(Look, Option<usize>)> {
    let facts = |&CheckedTube { frame: place, ref slots, mark }: &CheckedTube| {
        [Fact::Capacity { place, count: slots.len() }, Fact::Mark { place, mark }]
    };
    let known = Known {
        facts: &tubes.iter().flat_map(facts).collect::<Vec<_>>(),
        looks: earlier,
        ..Known::default()
    };
    // The slots are cut as a later reading will cut them, and not as the player's editor did.
    let family: Vec<Find> = tubes.iter().map(|tube| Find { frame: tube.frame, score: 0.0 }).collect();
    let mut strips = locate(picture, &family, &known.tubes(), 0.0)?.strips;
    let checked = |frame: Rect| tubes.iter().find(|tube| frame.is_at(tube.frame));
    let lean = lean_to_part(strips.iter().map(|own| (own.in_play, checked(own.frame).is_some())));
    let covers = strips.iter().filter_map(|own| Some((own.shut, checked(own.frame)?.mark == Mark::Cover)));
    let cover_lean = lean_to_part(covers);
    known.correct(&mut strips);

    let columns = Columns::new(&strips)?;
    let misplacement = |evidence: &Evidence| -> f32 {
        let slots = tubes.iter().flat_map(|tube| &tube.slots);
        let off = |place: Rect| {
            evidence
                .slot_at(place)
                .map_or(place.height, |slot| (evidence.slots[slot].place.y - place.y).abs())
        };
        slots.map(|&(place, _)| off(place)).sum()
    };
    let grids = known.grids(&columns, rules, None);
    let evidence = least(
        grids.into_iter().take(2).filter_map(|grid| known.evidence(picture, &columns, grid)),
        misplacement,
    )?;
    let usual = least(tubes, |tube| (tube.frame.height - columns.height).abs())?;
    let mut look = Look {
        version: look::VERSION,
        ground: look::ground(picture, &columns),
        colors: Vec::new(),
        capacity: usual.slots.len(),
        rules,
        shape: [columns.height, evidence.grid.pitch].map(|length| length / columns.width),
        lean,
        cover_lean,
        room: tubes.iter().flat_map(|tube| &tube.slots).filter(|slot| slot.1 == Content::Empty).count(),
        examples: Vec::new(),
        marks: Vec::new(),
    };
    let mut paints: Vec<Vec<[u8; 3]>> = Vec::new();
    for own in &evidence.tubes {
        let Some(tube) = checked(own.strip.frame).filter(|tube| tube.mark != Mark::Cover) else { continue };
        let mark = marks::strongest(picture, own.strip, tube.mark);
        if mark.odds > FAINTEST_MARK {
            look.add_mark(mark);
        }
        // A lifted ball is listed in a slot that it has left, and a mark hides what is under it.
        let is_plain = own.lifted.is_none() && !matches!(tube.mark, Mark::Ice | Mark::Clay | Mark::Key);
        for (slot, &(_, content)) in
            evidence.slots[own.slots.clone()].iter().zip(&tube.slots).filter(|_| is_plain)
        {
            look.add_slot(content, slot, evidence.noise);
            if let Content::Color(color) = content {
                paints.resize(paints.len().max(color + 1), Vec::new());
                paints[color].push(slot.paint);
            }
        }
    }
    look.colors = paints.iter().map(|paints| median_paint(paints)).collect();
    let replaced = known.recognise(picture, &strips);
    replaced.inspect(|&at| look.inherit(&earlier[at], evidence.noise));
    Some((look, replaced))
}
