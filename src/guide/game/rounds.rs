//! What a round of moves leaves open on a level with hidden units, and what the planner needs to know of it.

use super::{Course, Game, memory};
use crate::guide::record::{Link, Place, Source, Unit};
use crate::level::tubes::{ColorName, Played};
use crate::level::{Draft, Error, ErrorCode, Level};
use crate::tubes::Rules;

/// The planner looks no further back.
const MOST_PLAYED: usize = 8;

/// What has to be known before the next plan. Tubes count from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// A hidden unit of this tube had the colour that was poured. Did it go along?
    WentAlong(usize, ColorName),
    /// These tubes have a hidden unit where they pour.
    Colors(Vec<usize>),
    /// Under obstacles it matters whether this full tube is all of the colour that it shows.
    Finished(usize, ColorName),
}

/// The last pour from a tube that nothing has touched since.
pub struct LastPour {
    /// Among the history's links.
    pub index: usize,
    pub color: ColorName,
    /// What its target had left.
    pub room: usize,
}

impl Game {
    /// `None` also where it could have carried no more.
    pub fn last_pour_from(&self, tube: usize) -> Option<LastPour> {
        let first = self.history.last_board().0;
        let touches =
            |link: &Link| matches!(*link, Link::Pour { from, to, .. } if from == tube + 1 || to == tube + 1);
        let index = first + self.history.links[first..].iter().rposition(touches)?;
        let Link::Pour { to, .. } = self.history.links[index] else { return None };
        let after = &self.history.positions()[index + 1];
        let room = self.history.now().capacities()[to - 1] - after.fills()[to - 1];
        (to != tube + 1 && room > 0).then_some(LastPour { index, color: after.top_of(to)?, room })
    }

    /// That pour, if the game may have taken more along with it.
    pub fn pour_that_may_carry(&self, tube: usize) -> Option<LastPour> {
        let may_carry = self.rules() != Rules::Ball && self.rulebook.pours_hidden != Some(false);
        self.last_pour_from(tube).filter(|_| may_carry && !self.history.now().pours_from_bottom())
    }

    /// A tube whose last pour left units of its own colour on top, because they were hidden. With them
    /// comes how many had room.
    pub(super) fn left_behind(&self) -> Option<(usize, LastPour, usize)> {
        let (tubes, board) = (self.history.now().tubes(), self.history.last_board().1.tubes());
        let was_hidden = |tube: usize| {
            let top = tubes[tube].len().checked_sub(1);
            top.and_then(|top| memory::unit(board, (tube, top))).is_some_and(ColorName::is_hidden)
        };
        (0..tubes.len()).filter(|&tube| was_hidden(tube)).find_map(|tube| {
            let pour = self.pour_that_may_carry(tube)?;
            let count =
                tubes[tube].iter().rev().take_while(|unit| **unit == pour.color).count().min(pour.room);
            (count > 0 && self.with_longer_pour(pour.index, count).is_some()).then_some((tube, pour, count))
        })
    }

    fn with_longer_pour(&self, index: usize, more: usize) -> Option<super::History> {
        self.history.changed(|past| {
            if let Link::Pour { amount, .. } = &mut past.links[index] {
                *amount += more;
            }
        })
    }

    /// In a game that pours hidden units along, they have gone with the pours that uncovered them.
    pub(super) fn carry_along(&mut self) {
        while self.rulebook.pours_hidden == Some(true)
            && let Some((_, pour, count)) = self.left_behind()
            && let Some(history) = self.with_longer_pour(pour.index, count)
        {
            self.adopt(history);
        }
    }

    pub fn say_pours_hidden(&mut self, pours_hidden: bool) {
        self.rulebook.pours_hidden = Some(pours_hidden);
        self.carry_along();
    }

    /// The hidden places of a full tube that a pour may have finished, and the colour that they would have.
    fn finishing(&self, tube: usize) -> Option<(Vec<Place>, ColorName)> {
        let (now, (first, _)) = (self.history.now(), self.history.last_board());
        let units = now.tubes().get(tube)?;
        let color = units.last().filter(|top| !top.is_hidden())?;
        let hidden: Vec<Place> = (0..units.len())
            .filter(|&height| units[height].is_hidden())
            .map(|height| (tube, height))
            .collect();
        let is_candidate = !hidden.is_empty()
            && units.len() == now.capacities()[tube]
            && units.iter().all(|unit| unit == color || unit.is_hidden())
            && self.history.links[first..]
                .iter()
                .any(|link| matches!(*link, Link::Pour { to, .. } if to == tube + 1))
            && !self.notes.unfinished.contains(&(tube, color.clone()));
        let mut filled = is_candidate.then(|| now.clone())?;
        hidden.iter().for_each(|&place| filled.paint(place, color));
        Level::new(&filled).is_ok().then(|| (hidden, color.clone()))
    }

    pub fn say_finished(&mut self, tube: usize, is_finished: bool) -> Result<(), Error> {
        let (hidden, color) = self.finishing(tube).ok_or_else(|| {
            ErrorCode::BadRequest.because("That tube cannot have been finished by its hidden units.")
        })?;
        if is_finished {
            let told = hidden
                .into_iter()
                .map(|place| (place, Unit { place, color: color.clone(), source: Source::Told }));
            self.history
                .changed(|past| past.memory.0.extend(told))
                .into_iter()
                .for_each(|history| self.adopt(history));
            self.carry_along();
        } else {
            self.notes.unfinished.push((tube, color));
        }
        Ok(())
    }

    pub fn undos_left(&self) -> usize {
        self.notes.undos.saturating_sub(self.notes.undos_used)
    }

    pub fn say_undos_left(&mut self, left: usize) {
        self.notes.undos = left.saturating_add(self.notes.undos_used);
        self.outlooks.0.retain(|outlook| outlook.wins() && outlook.undo().is_none());
    }

    /// Takes moves back. Where that was the advice, it has cost the game's own undos.
    pub fn undo_moves(&mut self, moves: usize) {
        if Course::new(self).undo() == Some(moves) {
            self.notes.undos_used += moves;
            self.outlooks.0.retain(|outlook| outlook.undo().is_none());
        }
        self.go_back(self.made().saturating_sub(moves));
    }
}

impl Course<'_> {
    /// A watched board answers all but the colours by itself, so `is_watched` leaves the rest out.
    pub fn question(&self, is_watched: bool) -> Option<Question> {
        let game = self.game;
        let colors = || Some(self.unknown_tubes()).filter(|tubes| !tubes.is_empty()).map(Question::Colors);
        if is_watched || self.is_sorted() {
            return colors();
        }
        let along = game.left_behind().filter(|_| game.rulebook.pours_hidden.is_none());
        let finished = || {
            let tubes = (0..self.now().tubes().len())
                .filter(|_| self.now().is_sealed() || !self.now().obstacles().is_empty());
            tubes.into_iter().find_map(|tube| Some(Question::Finished(tube, game.finishing(tube)?.1)))
        };
        along.map(|(tube, pour, _)| Question::WentAlong(tube, pour.color)).or_else(colors).or_else(finished)
    }

    /// How many moves the planner wants taken back, if it does.
    pub fn undo(&self) -> Option<usize> {
        self.outlook().filter(|outlook| outlook.index == self.game.made())?.undo()
    }

    /// A position as it is sent to be solved, with what else is known of the game.
    pub fn request(&self, index: usize) -> Draft {
        let (game, level) = (self.game, self.timeline[index].draft());
        let (first, board) = game.history.last_board();
        if memory::hidden_places(board.tubes()).next().is_none() {
            return level;
        }
        // An undo may not bring a lifted obstacle back.
        let played = (first..index).rev().map_while(|index| match game.history.links[index] {
            Link::Pour { from, to, amount }
                if self.timeline[index + 1].opened_since(&self.timeline[index]).is_empty() =>
            {
                Some(Played { from, to, amount })
            }
            _ => None,
        });
        let undos = Some(game.undos_left()).filter(|&left| left > 0 && index == game.made());
        level.changed(|level| {
            let mut played: Vec<Played> = played.take(MOST_PLAYED).collect();
            played.reverse();
            (level.pours_hidden, level.undos, level.played) =
                (game.rulebook.pours_hidden, undos, undos.map(|_| played));
        })
    }
}
