//! Takes a reading into a game: as moves, an undo, a later picture of the same deal, or a new level.

use super::gap::bridge;
use super::history::{History, Past};
use super::position::moved_between;
use super::retrace::{Evidence, Path};
use super::rulebook::Lesson;
use super::{Course, Game, memory};
use crate::guide::record::{Link, Source, Unit};
use crate::level::tiles::TileDraft;
use crate::level::{Draft, Error, Level};
use crate::tubes::{Landing, Rules};

/// Where a reading comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// A board that is looked at many times a second, so that one move is seen as one.
    Watched,
    /// Anything may have happened since the last.
    Picture,
    /// What it shows counts as only told, so that a later reading overrules it.
    DoubtedPicture,
}

impl Origin {
    fn source(self) -> Source {
        if self == Self::DoubtedPicture { Source::Told } else { Source::Seen }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Same,
    /// Further along the plan.
    Planned,
    /// Reached by other moves, undos or a restart.
    Unplanned,
    NewLevel,
}

/// A game that has taken in a reading.
pub struct Update {
    pub game: Game,
    pub relation: Relation,
    /// The tubes or cells, from 1, where it looks like one move.
    pub moved: Option<(usize, usize)>,
    lesson: Option<Lesson>,
}

impl Update {
    /// For a move that the hand made, which is known to have been just one.
    pub fn learn_from_hand(&mut self) {
        if let Some(lesson) = self.lesson {
            self.game.rulebook.learn(lesson, self.game.apparent_rules(), true);
        }
    }
}

impl Game {
    pub fn meet(game: Option<&Self>, reading: &Draft, origin: Origin) -> Result<Update, Error> {
        let bare = Level::new(&reading.without_obstacles())?.draft();
        let reading = bare.with_obstacles_of(reading);
        if let Some(update) = game.and_then(|game| game.carry_on(&reading, origin)) {
            return Ok(update);
        }
        let mut next =
            Self::new(&game.map_or_else(|| reading.clone(), |game| game.with_own_settings(&reading)))?;
        if let Some(game) = game {
            next.notes.number = game.notes.number.wrapping_add(1);
            next.notes.undos = game.notes.undos;
            next.notes.odd_move = game.notes.odd_move.filter(|_| next.history.start.lands_anywhere());
            (next.rulebook, next.outlooks) = (game.rulebook.for_next_level(), game.outlooks.clone());
        }
        next.arrive(next.history.clone(), 0, &reading);
        Ok(Update { game: next, relation: Relation::NewLevel, moved: None, lesson: None })
    }

    /// A picture shows neither where tiles belong nor where units may land, so both hold for the next level.
    fn with_own_settings(&self, reading: &Draft) -> Draft {
        match reading {
            Draft::Tiles(TileDraft { goal: None, .. }) if self.history.start.has_frame_of(reading) => {
                Some(self.history.start.with_pieces_of(reading)).filter(|aimed| Level::new(aimed).is_ok())
            }
            Draft::Tubes(_) if self.history.start.lands_anywhere() => {
                Some(reading.clone().with_landing(Landing::Any))
            }
            Draft::Tiles(_) | Draft::Tubes(_) => None,
        }
        .unwrap_or_else(|| reading.clone())
    }

    fn carry_on(&self, reading: &Draft, origin: Origin) -> Option<Update> {
        // Every level ends alike, so a picture of a won board says little of which level it was.
        let is_won = || Level::new(&reading.without_obstacles()).is_ok_and(|level| level.is_won());
        let must_be_next = origin != Origin::Watched
            && match reading {
                Draft::Tubes(_) => self.made() == 0,
                Draft::Tiles(_) => true,
            }
            && is_won();
        [Self::namings, Self::renumberings].into_iter().find_map(|name| {
            let mut ways = Vec::new();
            for game in self.in_frames_of(reading) {
                ways.extend(name(&game, reading).into_iter().map(|named| (game.clone(), named)));
            }
            let retraced = ways.iter().find_map(|(game, named)| game.with_moves(named, origin));
            if must_be_next {
                let moves = |game: &Self| game.history.links.iter().map(Link::count).sum::<usize>();
                return retraced.filter(|update| moves(&update.game) <= moves(self) + 1);
            }
            retraced.or_else(|| ways.iter().find_map(|(game, named)| game.with_gap(named, origin)))
        })
    }

    /// What is seen corrects the memory: first an answer that was wrong, then a deal that has changed.
    fn with_moves(&self, reading: &Draft, origin: Origin) -> Option<Update> {
        let follow = |game: &Self| {
            let path = game.retrace(reading)?;
            game.follow(&path, reading, origin)
        };
        let unmoved = self.history.unmoved_hidden();
        let without = |is_dropped: &dyn Fn(&Unit) -> bool| {
            let is_dropped = |unit: &Unit| unmoved.contains(&unit.place) && is_dropped(unit);
            let history = self.history.changed(|past| past.memory = past.memory.without(is_dropped))?;
            (history != self.history).then(|| Self { history, ..self.clone() })
        };
        let is_overruled = |known: &Unit| {
            known.source == Source::Told
                && !memory::unit(reading.tubes(), known.place).is_some_and(|unit| unit.is_hidden())
        };
        // A unit that was in plain sight has not been dealt anew: it has moved unseen.
        let redealt = || {
            let veil = Course::new(self).veil();
            let mut game = without(&|unit| veil.contains(&unit.place))?;
            game.notes.redeals = true;
            Some(game)
        };
        follow(self).or_else(|| follow(&without(&is_overruled)?)).or_else(|| follow(&redealt()?))
    }

    fn follow(&self, path: &Path, reading: &Draft, origin: Origin) -> Option<Update> {
        // Between two pictures it is as likely to be several moves, and a dealt board is a restart.
        if path.evidence == Evidence::OddMove && (origin != Origin::Watched || reading.looks_dealt()) {
            return None;
        }
        let (mut game, moved) = (self.clone(), moved_between(self.history.now(), reading));
        match path.lesson {
            Some(lesson) if path.evidence == Evidence::Planned => game.rulebook.confirm(lesson),
            Some(lesson) => {
                // Before any known move, an undo can pass for a single ball.
                let is_certain =
                    lesson == Lesson::OneAtATime && (self.made() > 0 || self.history.start.looks_dealt());
                game.rulebook.learn(lesson, self.apparent_rules(), is_certain);
            }
            None => {}
        }
        let mut history = path.walk(&self.history, reading, origin.source())?;
        if game.rules() == Rules::Ball {
            history = history.changed(|past| split_into_balls(past, path.from))?;
        }
        let (relation, is_history) = match path.evidence {
            Evidence::Earlier if path.from == self.made() => (Relation::Same, true),
            Evidence::Planned => (Relation::Planned, true),
            Evidence::Earlier => (Relation::Unplanned, true),
            Evidence::OneMove => (Relation::Unplanned, origin == Origin::Watched),
            Evidence::Inferred | Evidence::OddMove => (Relation::Unplanned, false),
        };
        if !is_history {
            let level = self.history.start.with_pieces_of(reading).into();
            let gap = Link::Gap { level, at_least: history.links.len() - path.from };
            history = history.until(path.from).changed(|past| past.links.push(gap))?;
        }
        game.arrive(history, path.from, reading);
        if path.evidence == Evidence::OddMove {
            // With every move since the deal seen, it was no undo.
            if self.history.start.looks_dealt() && self.history.last_board().0 == 0 {
                game.choose_landing(Landing::Any);
            }
            game.notes.odd_move = moved;
        }
        // A reading shows what a hidden unit did, so the player need not be asked.
        if !path.along.is_empty() || game.rulebook.pours_hidden.is_none() && game.left_behind().is_some() {
            game.rulebook.pours_hidden = Some(!path.along.is_empty());
        }
        if relation != Relation::Same {
            game.distrust_after_restart();
        }
        Some(Update { game, relation, moved, lesson: path.lesson })
    }

    fn with_gap(&self, reading: &Draft, origin: Origin) -> Option<Update> {
        let bridged = bridge(&self.history, reading, origin.source(), origin == Origin::Watched);
        let (history, kept) = bridged.filter(|_| !self.history.level().is_won())?;
        let mut game = self.clone();
        game.arrive(history, kept, reading);
        let moved = moved_between(self.history.now(), reading);
        Some(Update { game, relation: Relation::Unplanned, moved, lesson: None })
    }

    /// The history keeps that many of the old links, and ends in the reading.
    fn arrive(&mut self, history: History, kept: usize, reading: &Draft) {
        let before = if history.start == self.history.start {
            self.history.positions()[kept].draft()
        } else {
            reading.clone()
        };
        self.obstacles.go_back(kept);
        self.adopt(history);
        self.obstacles.meet(self.history.positions(), &before, reading);
        self.name_colors();
        let veil: Vec<_> = memory::hidden_places(reading.tubes()).collect();
        self.seen_veil = (veil != self.veil_by_moves()).then_some(veil);
    }
}

/// In a ball game, a pour of several units was that many moves.
fn split_into_balls(past: &mut Past, first: usize) {
    let balls = |link: Link| match link {
        Link::Pour { from, to, amount } => vec![Link::Pour { from, to, amount: 1 }; amount],
        other => vec![other],
    };
    let new = past.links.split_off(first);
    past.links.extend(new.into_iter().flat_map(balls));
}
