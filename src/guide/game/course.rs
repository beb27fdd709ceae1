//! Where a game stands: its positions as they are now understood, and what the searches say of them.

use super::Game;
use super::memory;
use super::outlooks::Outlook;
use super::position::may_be_sorted;
use crate::guide::record::{Link, Place};
use crate::level::{Draft, Error, Level};
use crate::search::Status;

pub struct Course<'a> {
    pub game: &'a Game,
    /// Every position, with the rules in play and the obstacles that stand in it.
    pub timeline: Vec<Level>,
    pub outlooks: Vec<&'a Outlook>,
    /// The present position, unless its obstacles make no sense.
    pub level: Result<Level, Error>,
    now: Draft,
}

/// Where to go from a lost position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Retreat {
    /// This position has to be searched first.
    Probe(usize),
    /// The latest position that is not lost. It `wins` if a whole plan from it is known.
    To { index: usize, wins: bool },
    /// Every known position is lost.
    Nowhere,
}

impl<'a> Course<'a> {
    pub fn new(game: &'a Game) -> Self {
        let (timeline, problem) = game.timeline();
        let (outlooks, present) = (game.outlooks.holding(&timeline), &timeline[game.made()]);
        let (now, level) = (present.draft(), problem.map_or_else(|| Ok(present.clone()), Err));
        Self { game, timeline, outlooks, level, now }
    }

    pub fn now(&self) -> &Draft {
        &self.now
    }

    pub fn is_sorted(&self) -> bool {
        self.level.as_ref().is_ok_and(Level::is_won)
    }

    /// The outlook that the history has followed up to now.
    pub fn outlook(&self) -> Option<&'a Outlook> {
        let links = &self.game.history.links;
        let followed = self.outlooks.iter().filter(|outlook| outlook.reach(links) == links.len());
        followed.max_by_key(|outlook| outlook.index).copied()
    }

    /// The moves that are still to make.
    pub fn plan(&self) -> &'a [Link] {
        self.outlook().map_or(&[], |outlook| outlook.after(self.game.made()))
    }

    /// The position after each of those moves.
    pub fn ahead(&self) -> Vec<Level> {
        let Some(outlook) = self.outlook() else { return Vec::new() };
        outlook.route().into_iter().skip(self.game.made() - outlook.index).collect()
    }

    pub fn ends_in_win(&self) -> bool {
        self.outlook().is_some_and(Outlook::wins)
    }

    /// The one move that is left wins, or may.
    pub fn is_last_move(&self) -> bool {
        let may_win = || self.ahead().last().is_some_and(|end| may_be_sorted(&end.draft()));
        self.plan().len() == 1 && (self.ends_in_win() || may_win())
    }

    /// What a search of the present position itself ended with.
    pub fn status(&self) -> Option<Status> {
        self.outlook().filter(|outlook| outlook.index == self.game.made()).map(|outlook| outlook.status)
    }

    /// The indexes of the tubes whose next unit has to be named before the plan can go on.
    pub fn unknown_tubes(&self) -> Vec<usize> {
        self.level.as_ref().map(Level::unknown_tubes).unwrap_or_default()
    }

    /// No move makes a lost position winnable, so the history is bisected.
    pub fn retreat(&self) -> Retreat {
        let (links, now) = (&self.game.history.links, self.game.made());
        match self.now() {
            Draft::Tubes(_) => {}
            // Every slide can be taken back, so none has lost the game.
            Draft::Tiles(_) => return Retreat::Nowhere,
        }
        let (lost, open): (Vec<&Outlook>, Vec<&Outlook>) =
            self.outlooks.iter().partition(|outlook| outlook.status == Status::Unsolvable);
        let is_lost = |index: usize| lost.iter().any(|outlook| outlook.index == index);
        let last_open = |outlook: &&Outlook| {
            let reached = (outlook.index..=outlook.reach(links)).take_while(|&index| !is_lost(index));
            Some((reached.last()?, outlook.wins()))
        };
        let safe = open.iter().filter_map(last_open).max();
        let first_unsure = safe.map_or(0, |(index, _)| index + 1);
        let first_lost = (first_unsure..now).find(|&index| is_lost(index)).unwrap_or(now);
        match safe {
            // Most often it is the last move that lost.
            _ if first_unsure < first_lost && first_lost == now => Retreat::Probe(now - 1),
            _ if first_unsure < first_lost => Retreat::Probe((first_unsure + first_lost) / 2),
            Some((index, wins)) => Retreat::To { index, wins },
            None => Retreat::Nowhere,
        }
    }

    /// The position that has to be searched next, if any. `seeks_way_back` from a lost one.
    pub fn next_to_search(&self, seeks_way_back: bool, is_watched: bool) -> Option<usize> {
        match self.status() {
            _ if self.level.is_err() || self.is_sorted() || !self.plan().is_empty() => None,
            _ if self.question(is_watched).is_some() => None,
            None => Some(self.game.made()),
            Some(Status::Unsolvable) => match self.retreat() {
                Retreat::Probe(index) if seeks_way_back => Some(index),
                _ => None,
            },
            Some(_) => None,
        }
    }

    /// The places that the game hides now, whether or not their colours are known.
    pub fn veil(&self) -> Vec<Place> {
        self.game.seen_veil.clone().unwrap_or_else(|| self.game.veil_by_moves())
    }
}

impl Game {
    /// The places that the last board hid and that have not been on top since. Units that sink keep no place.
    pub(super) fn veil_by_moves(&self) -> Vec<Place> {
        let (lowest, board) = (self.history.lowest_fills(), self.history.last_board().1);
        let is_covered = |&(tube, height): &Place| lowest[tube] > height + 1 && !board.pours_from_bottom();
        memory::hidden_places(board.tubes()).filter(is_covered).collect()
    }
}
