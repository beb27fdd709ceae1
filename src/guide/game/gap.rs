//! Whether a reading that no few moves explain is still of the same deal.

use super::history::{History, Past};
use super::memory::{self, Memory};
use crate::guide::record::{Link, Place, Source};
use crate::level::tiles::TileDraft;
use crate::level::tubes::ColorName;
use crate::level::{Draft, Level};

/// Two deals agree on this many pieces by chance too seldom to matter.
const SURE_AGREEMENTS: usize = 4;

/// The history that ends in the reading after a gap, and how many of the old links it keeps.
pub fn bridge(
    history: &History,
    reading: &Draft,
    source: Source,
    is_watched: bool,
) -> Option<(History, usize)> {
    let board = history.start.with_pieces_of(reading);
    match (history.now(), &board) {
        (Draft::Tiles(now), Draft::Tiles(read)) => {
            gap_after(history, history.links.len(), &board).filter(|_| is_same_shuffle(now, read, is_watched))
        }
        // Where anything can land anywhere, no unit is sure to lie where it was dealt.
        (now @ Draft::Tubes(_), Draft::Tubes(_)) if now.lands_anywhere() => {
            let (mut known, filled) = (history.memory.clone(), history.memory.fill(&board));
            trace(&mut known, now, &filled, source).filter(|()| has_the_same_bottoms(now, &filled))?;
            gap_after(&history.changed(|past| past.memory = known)?, history.links.len(), &board)
        }
        (Draft::Tubes(_), Draft::Tubes(_)) => bridge_tubes(history, reading, source),
        (Draft::Tubes(_), Draft::Tiles(_)) | (Draft::Tiles(_), Draft::Tubes(_)) => None,
    }
}

fn gap_after(history: &History, index: usize, board: &Draft) -> Option<(History, usize)> {
    let gap = Link::Gap { level: board.clone().into(), at_least: 1 };
    Some((history.until(index).changed(|past| past.links.push(gap))?, index))
}

/// Tiles that are home are so in every game, so in two pictures only the others tell.
fn is_same_shuffle(now: &TileDraft, read: &TileDraft, is_watched: bool) -> bool {
    let goal = now.goal_or_default();
    let stayed = (0..goal.len()).filter(|&cell| now.tiles[cell] == read.tiles[cell]);
    let astray = stayed.clone().filter(|&cell| now.tiles[cell] != goal[cell]).count();
    goal.len() - stayed.count() <= 4.max(goal.len() * 3 / 5) && (is_watched || astray >= SURE_AGREEMENTS)
}

/// Whether half the units still lie where they lay, on units that do too.
fn has_the_same_bottoms(before: &Draft, after: &Draft) -> bool {
    let shared = |(was, is): (&Vec<ColorName>, &Vec<ColorName>)| {
        was.iter().zip(is).take_while(|(was, is)| was == is).count()
    };
    2 * before.tubes().iter().zip(after.tubes()).map(shared).sum::<usize>() >= before.units()
}

fn bridge_tubes(history: &History, reading: &Draft, source: Source) -> Option<(History, usize)> {
    let board = history.start.with_pieces_of(reading);
    if history.start.pours_from_bottom() {
        return None;
    }

    let mut known = history.memory.clone();
    for earlier in history.boards() {
        memory::dealt(earlier.tubes()).for_each(|(place, color)| known.learn(place, color, Source::Seen));
    }
    let (mut agreements, mut mistaken) = (0, Vec::new());
    for (place, color) in memory::dealt(reading.tubes()) {
        match known.get(place) {
            Some(old) if old.color == *color => agreements += 1,
            Some(old) if old.source == Source::Seen => return None,
            Some(_) => mistaken.push(place),
            None => {}
        }
    }
    let mut known = known.without(|old| mistaken.contains(&old.place));
    memory::dealt(reading.tubes()).for_each(|(place, color)| known.learn(place, color, source));
    // A move that rested on a mistaken answer was never made like that.
    let corrected = |history: &History| history.changed(|past| past.memory = known.clone());
    let history = corrected(history).or_else(|| corrected(&history.until(0)))?;
    let filled = Level::new(&known.fill(&board)).ok()?.deduced().draft();
    trace(&mut known, history.now(), &filled, source)?;

    if let Some(index) =
        history.positions().iter().rposition(|position| could_lead(&position.draft(), &filled))
    {
        return gap_after(&history.changed(|past| past.memory = known)?, index, &board);
    }
    // It is the level's start, or another way from a start that we have not seen.
    let is_earlier = could_lead(&filled, &history.positions()[0].draft());
    let memory = if agreements >= SURE_AGREEMENTS { known } else { known.unsure() };
    let restarted = Past { start: board.clone(), links: Vec::new(), memory }.replayed()?;
    (is_earlier || agreements >= SURE_AGREEMENTS).then_some((restarted, 0))
}

/// Whether all that cannot have moved in the later board lies the same in the earlier.
fn could_lead(earlier: &Draft, later: &Draft) -> bool {
    earlier.tubes().iter().zip(later.tubes()).all(|(earlier, later)| {
        let unmoved =
            &later[..memory::dealt_height(later).max(later.iter().filter(|unit| unit.is_hidden()).count())];
        unmoved.len() <= earlier.len()
            && unmoved.iter().zip(earlier).all(|(is, was)| is == was || was.is_hidden())
    })
}

/// Names the units that showed and moved on unseen, where one colour has gained them all. `None` if the
/// two boards cannot hold the same units.
fn trace(known: &mut Memory, before: &Draft, after: &Draft, source: Source) -> Option<()> {
    let only_in = |one: &Draft, other: &Draft| -> Vec<Place> {
        let is_hidden_there =
            |&place: &Place| memory::unit(other.tubes(), place).is_some_and(ColorName::is_hidden);
        memory::hidden_places(one.tubes()).filter(|place| !is_hidden_there(place)).collect()
    };
    let (shown, covered) = (only_in(before, after), only_in(after, before));
    let units =
        |level| memory::places(Draft::tubes(level)).map(|(_, unit)| unit).filter(|unit| !unit.is_hidden());
    let mut gained: Vec<&ColorName> = units(after).collect();
    let mut lost = 0;
    for color in units(before) {
        match gained.iter().position(|&own| own == color) {
            Some(index) => drop(gained.swap_remove(index)),
            None => lost += 1,
        }
    }
    if covered.is_empty() && gained.iter().all(|color| *color == gained[0]) {
        shown.iter().zip(&gained).for_each(|(&place, color)| known.learn(place, color, source));
    }
    (lost <= covered.len() && gained.len() + covered.len() == shown.len() + lost).then_some(())
}
