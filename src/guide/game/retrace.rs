//! Finds the moves or undos that lead from the present position to a reading.

use super::history::History;
use super::memory;
use super::position::{are_alike, moved_between};
use super::rulebook::Lesson;
use super::{Course, Game};
use crate::guide::record::{Link, Place, Source};
use crate::level::tubes::ColorName;
use crate::level::{Draft, Level, Step};
use crate::tubes::Rules;

/// A quick player makes this many moves between two looks.
const MOST_UNSEEN_MOVES: usize = 3;

/// How a path was found, which says how far it can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    /// The reading is a position that the game has been in.
    Earlier,
    Planned,
    OneMove,
    /// These moves would do, but so might others.
    Inferred,
    /// One move that no rule allows.
    OddMove,
}

/// Back to a position of the history, then on by some links.
pub struct Path {
    pub evidence: Evidence,
    pub from: usize,
    pub links: Vec<Link>,
    /// Units that were hidden and went along with a pour.
    pub along: Vec<(Place, ColorName)>,
    pub lesson: Option<Lesson>,
}

impl Path {
    fn new(evidence: Evidence, from: usize, links: Vec<Link>) -> Self {
        Self { evidence, from, links, along: Vec::new(), lesson: None }
    }

    /// The history that ends in the reading, with the units that it shows learned.
    pub fn walk(&self, history: &History, reading: &Draft, source: Source) -> Option<History> {
        let moved = history.until(self.from).changed(|past| {
            self.along.iter().for_each(|(place, color)| past.memory.learn(*place, color, source));
            past.links.extend_from_slice(&self.links);
        })?;
        let shown =
            |place| Some((place, memory::unit(reading.tubes(), place).filter(|unit| !unit.is_hidden())?));
        moved.changed(|past| {
            let learned = moved.unmoved_hidden().into_iter().filter_map(shown);
            learned.for_each(|(place, color)| past.memory.learn(place, color, source));
        })
    }
}

impl Game {
    /// The reading has the game's frame and its colours' names.
    pub(super) fn retrace(&self, reading: &Draft) -> Option<Path> {
        let (positions, made) = (self.history.positions(), self.made());
        // A restart hides units again, and what is left could pass for a later position.
        let is_start = !reading.tubes().is_empty() && reading.tubes() == self.history.start.tubes();
        let earlier = positions.iter().rposition(|position| position.could_be(reading));
        if let Some(index) = is_start.then_some(0).or(earlier) {
            return Some(Path::new(Evidence::Earlier, index, Vec::new()));
        }
        let course = Course::new(self);
        let single = self.single_pour(self.history.now(), reading, &course.veil());
        let ahead = course.ahead();
        if let Some(last) = ahead.iter().position(|planned| planned.could_be(reading)) {
            let lesson = single.and_then(|path| path.lesson);
            return Some(Path {
                lesson,
                ..Path::new(Evidence::Planned, made, course.plan()[..=last].to_vec())
            });
        }
        let is_as_ruled =
            |path: &Path| path.lesson != Some(Lesson::OneAtATime) || self.rules() == Rules::Ball;
        if single.as_ref().is_some_and(is_as_ruled) {
            return single;
        }
        let few = || {
            let links = self.few_moves(&positions[made], reading, MOST_UNSEEN_MOVES)?;
            Some(Path::new(
                if links.len() == 1 { Evidence::OneMove } else { Evidence::Inferred },
                made,
                links,
            ))
        };
        // An undo and a move can look like one move under other rules, so they are tried first. An undo
        // after a gap leads to a board that was never seen.
        let redone = || {
            let index = made.checked_sub(1)?;
            let most = if self.history.links[index].board().is_some() { MOST_UNSEEN_MOVES } else { 1 };
            Some(Path::new(Evidence::Inferred, index, self.few_moves(&positions[index], reading, most)?))
        };
        // The plan's last pour may have taken hidden units along.
        let planned_and_more = || {
            let (_, before_last) = course.plan().split_last().filter(|(_, before)| !before.is_empty())?;
            let before = ahead.get(before_last.len() - 1)?.draft().without_obstacles();
            let last = self.single_pour(&before, reading, &[])?;
            Some(Path {
                evidence: Evidence::Planned,
                links: [before_last, &last.links].concat(),
                lesson: None,
                ..last
            })
        };
        few().or_else(redone).or(single).or_else(planned_and_more).or_else(|| self.odd_move(reading))
    }

    /// One pour of whatever amount the heights show.
    fn single_pour(&self, before: &Draft, reading: &Draft, veil: &[Place]) -> Option<Path> {
        let (from, to) = moved_between(before, reading).filter(|_| !before.pours_from_bottom())?;
        let (source, left) = (before.tubes().get(from - 1)?, reading.tubes()[from - 1].len());
        let (amount, color) = (source.len() - left, source.last().filter(|top| !top.is_hidden())?);
        let unknown = (left..source.len()).filter(|&height| source[height].is_hidden());
        let along: Vec<(Place, ColorName)> =
            unknown.map(|height| ((from - 1, height), color.clone())).collect();
        let mut known = before.clone();
        along.iter().for_each(|(place, color)| known.paint(*place, color));
        let mut level = Level::new(&known).ok()?;
        level.repeat_pour(from, to, amount).filter(|()| level.could_be(reading))?;

        let shows_color = |&height: &usize| source[height] == *color && !veil.contains(&(from - 1, height));
        let run = (0..source.len()).rev().take_while(shows_color).count();
        let room = before.capacities()[to - 1] - before.tubes()[to - 1].len();
        let lesson = match amount {
            _ if amount < run.min(room) => Some(Lesson::OneAtATime),
            _ if run > room && self.rules() != Rules::Ball => Some(Lesson::PartOfRun),
            2.. => Some(Lesson::Several),
            _ => None,
        };
        let links = vec![Link::Pour { from, to, amount }];
        Some(Path { along, lesson, ..Path::new(Evidence::OneMove, self.made(), links) })
    }

    /// Units of one colour that went from the top of a tube onto another colour. The game may allow that,
    /// or it may be the undo of a move that was not seen.
    fn odd_move(&self, reading: &Draft) -> Option<Path> {
        let now = self.history.now();
        let (from, to) = moved_between(now, reading).filter(|_| !now.pours_from_bottom())?;
        let (source, target) = (now.tubes().get(from - 1)?, &now.tubes()[to - 1]);
        let (left, load) = source.split_at(reading.tubes()[from - 1].len());
        let is_carried = load.iter().all(|unit| *unit == load[0] && !unit.is_hidden())
            && are_alike(left, &reading.tubes()[from - 1])
            && are_alike(&[target, load].concat(), &reading.tubes()[to - 1]);
        let gap = Link::Gap { level: self.history.start.with_pieces_of(reading).into(), at_least: 1 };
        is_carried.then(|| Path::new(Evidence::OddMove, self.made(), vec![gap]))
    }

    /// The fewest moves under the rules in play, if there are at most that many.
    fn few_moves(&self, before: &Level, reading: &Draft, most: usize) -> Option<Vec<Link>> {
        let (level, before) = (before.clone().with_rules(self.rules()), before.draft());
        let tubes = before.tubes().iter().zip(reading.tubes());
        let changed: Vec<usize> =
            (1..).zip(tubes).filter(|(_, (a, b))| !are_alike(a, b)).map(|(tube, _)| tube).collect();
        (changed.len().div_ceil(2).max(1)..=most).find_map(|depth| search(&level, reading, &changed, depth))
    }
}

fn search(level: &Level, reading: &Draft, changed: &[usize], depth: usize) -> Option<Vec<Link>> {
    if depth == 0 {
        return level.could_be(reading).then(Vec::new);
    }
    let is_among_changed = |step: &Step| match step {
        Step::Tubes(step) => changed.contains(&step.from) && changed.contains(&step.to),
        Step::Tiles(_) => true,
    };
    level.moves().into_iter().filter(is_among_changed).find_map(|step| {
        let mut next = level.clone();
        next.play((&step).into()).ok()?;
        Some([vec![Link::from(&step)], search(&next, reading, changed, depth - 1)?].concat())
    })
}
