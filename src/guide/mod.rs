//! A game in progress, behind every screen.
//!
//! [`Guide::step`] takes what was seen or said and returns the next state, with what the caller has to
//! do. It reads no clock and never searches. The state is data that the caller keeps and may store.

mod boards;
mod event;
mod game;
mod hand;
mod live;
mod record;
mod search;
mod site_rules;
mod stored;
#[cfg(test)]
mod tests;
mod verdict;
mod version_1;
mod view;
mod watch;

use serde_json::Value;

pub use self::event::{Event, Gesture, Opening, PastMove, SearchReply, SideEffect};
use self::game::Game;
pub use self::hand::Halt;
use self::live::Live;
use self::record::{Change, Doubt, Facts, Record};
use self::search::Search;
pub use self::verdict::Verdict;
pub use self::view::{Advice, Proof, RouteStep, View, WayBack};
pub use self::watch::Visibility;
use crate::level::{Draft, Error, ErrorCode};

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(rename = "GuideState", type = "{ version: number, revision: number, entries?: unknown[] }")
)]
pub struct Guide {
    /// Rises whenever something worth storing has changed.
    revision: u64,
    record: Record,
    /// This and the next three are what the record adds up to.
    game: Option<Game>,
    doubts: Vec<Doubt>,
    draft: Option<Draft>,
    layout: Value,
    search: Search,
    /// Present while the board is watched. The board then decides the position.
    live: Option<Live>,
}

fn no_game() -> Error {
    ErrorCode::BadRequest.because("There is no game yet. Open a level first.")
}

impl Guide {
    /// The state after an event that happened `at` that many milliseconds, on any one clock.
    ///
    /// # Errors
    ///
    /// Where the event makes no sense now, such as an illegal move.
    pub fn step(&self, event: Event, at: f64) -> Result<(Self, Vec<SideEffect>), Error> {
        let (mut next, mut effects) = (self.clone(), Vec::new());
        next.take(event, at, &mut effects)?;
        next.steer(at, &mut effects);
        let is_changed = next.record != self.record || next.game != self.game;
        next.revision = next.revision.saturating_add(is_changed.into());
        Ok((next, effects))
    }

    /// Whether the hand is at work, if only to put a tube down after a `stop`.
    pub fn has_hand(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.hand.is_some())
    }

    fn take(&mut self, event: Event, at: f64, effects: &mut Vec<SideEffect>) -> Result<(), Error> {
        match event {
            Event::Open(opening) => self.open(*opening)?,
            Event::Resume => {
                self.live = None;
                self.search.ask_again(effects);
            }
            Event::Shown(reading) => self.show(reading)?,
            Event::Watch { level, rules } => {
                self.search.ask_again(effects);
                self.watch(level, rules, at)?;
            }
            Event::Seen { glimpse } => self.see(glimpse, at),
            Event::Seek { to } => {
                let is_live = self.live.is_some();
                self.move_along(|game| game.seek(to, is_live))?;
            }
            // On a watched board, only the game itself moves.
            Event::Move { .. } | Event::Undo { .. } | Event::Restart if self.live.is_some() => {}
            Event::Move { action } => self.act(Change::Move, |game| game.play(action))?,
            Event::Undo { moves: None } => self.undo()?,
            Event::Undo { moves: Some(moves) } => self.move_along(|game| game.undo_moves(moves))?,
            Event::Restart => self.alter(Change::Restart, Game::restart)?,
            Event::Uncovered(answer) => self.act(Change::Answer, |game| game.uncover(&answer))?,
            Event::ChangeAnswer { place, color } => {
                self.try_alter(Change::Answer, |game| game.change_answer(place, color.as_ref()))?;
            }
            Event::Forget => self.act(Change::Answer, |game| {
                game.forget();
                Ok(())
            })?,
            Event::PoursHidden { is } => self.act(Change::Answer, |game| {
                game.say_pours_hidden(is);
                Ok(())
            })?,
            Event::Finished { tube, is } => {
                self.act(Change::Answer, |game| game.say_finished(tube.wrapping_sub(1), is))?
            }
            Event::Undos { left } => {
                self.search.end(effects);
                self.alter(Change::Correction, |game| game.say_undos_left(left))?;
            }
            Event::Correct { level, layout } => self.correct(level, layout)?,
            Event::AddTube { tube, capacity, layout } => self.add_tube(tube, capacity, layout)?,
            Event::RemoveTube { tube, layout } => self.remove_tube(tube, layout)?,
            Event::Checked { code } => self.check(code.as_deref()),
            Event::ChooseRules { rules } => {
                self.alter(Change::Correction, |game| game.choose_rules(rules))?
            }
            Event::ChooseLanding { landing } => {
                self.alter(Change::Correction, |game| game.choose_landing(landing))?
            }
            Event::ChooseGoal { goal } => self.alter(Change::Correction, |game| game.choose_goal(goal))?,
            Event::Mark { tube, obstacle } => {
                self.try_alter(Change::Correction, |game| game.mark(tube, obstacle))?
            }
            Event::Refused => self.alter(Change::Correction, |game| game.refuse(false))?,
            Event::DropGuess { index } => self.alter(Change::Correction, |game| game.drop_guess(index))?,
            Event::Limit { seconds } => self.search.seconds = seconds,
            Event::Search { seconds } => self.search_again(seconds, effects),
            Event::Cancel => self.cancel_search(effects),
            Event::Answered { token, answer } => self.take_answer(token, answer),
            Event::Play { pause_ms, goes_on } => self.start_play(pause_ms, goes_on.unwrap_or_default(), at),
            Event::Stop => self.stop_play(),
            Event::Gestured { is_made } => self.take_gesture(is_made, at),
            Event::Tick => {}
        }
        Ok(())
    }

    /// What follows from the new state, whatever led to it.
    fn steer(&mut self, at: f64, effects: &mut Vec<SideEffect>) {
        self.steer_search(effects);
        if self.steer_live(at, effects) {
            self.steer_search(effects);
        }
        let facts = self.facts();
        match self.live {
            _ if facts == self.record.facts() => {}
            // A watched game has its own undo, so its record holds only the way to the present position.
            Some(_) => self.record = Record::of(&facts),
            None => self.record.amend(&facts),
        }
    }

    fn game(&mut self) -> Result<&mut Game, Error> {
        if let Some(problem) = self.problem() {
            return Err(ErrorCode::BadRequest.because(problem));
        }
        self.game.as_mut().ok_or_else(no_game)
    }

    fn facts(&self) -> Facts {
        let facts = self.game.as_ref().map(Game::facts).unwrap_or_default();
        Facts { doubts: self.doubts.clone(), draft: self.draft.clone(), layout: self.layout.clone(), ..facts }
    }

    fn write(&mut self, change: Change) {
        self.record.add(change, &self.facts());
    }

    /// With the plans that have been found, which hold again where their positions come back.
    fn game_of(&self, facts: &Facts) -> Result<Option<Game>, Error> {
        let mut game = Game::from_facts(facts)?;
        if let (Some(game), Some(own)) = (&mut game, &self.game) {
            game.outlooks = own.outlooks.clone();
        }
        Ok(game)
    }

    /// Works everything out from the record again.
    fn replay(&mut self) -> Result<(), Error> {
        let facts = self.record.facts();
        self.game = self.game_of(&facts)?;
        (self.doubts, self.draft, self.layout) = (facts.doubts, facts.draft, facts.layout);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Error> {
        let whole = self.record.clone();
        self.record.undo(true);
        self.replay().or_else(|_| {
            // What was uncovered does not fit the board as it was before.
            self.record = whole;
            self.record.undo(false);
            self.replay()
        })
    }

    /// Makes planned moves, or takes moves back.
    fn move_along(&mut self, go: impl FnOnce(&mut Game)) -> Result<(), Error> {
        let game = self.game()?;
        let before = game.made();
        go(game);
        let (made, offset) = (game.made(), game.offset);
        if made != before {
            self.draft = None;
        }
        if made > before {
            self.write(Change::Move);
        } else if made < before {
            self.record.take_back_moves(&self.facts());
            self.replay()?;
            self.game()?.offset = offset;
        }
        Ok(())
    }

    /// For what the player does at the position that is shown, which may be an earlier one.
    fn act(&mut self, change: Change, act: impl FnOnce(&mut Game) -> Result<(), Error>) -> Result<(), Error> {
        self.move_along(Game::go_to_shown)?;
        self.try_alter(change, act)
    }

    fn alter(&mut self, change: Change, alter: impl FnOnce(&mut Game)) -> Result<(), Error> {
        self.try_alter(change, |game| {
            alter(game);
            Ok(())
        })
    }

    /// A second tap that changes nothing leaves nothing to take back.
    fn try_alter(
        &mut self,
        change: Change,
        alter: impl FnOnce(&mut Game) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let game = self.game()?;
        let before = game.facts();
        alter(game)?;
        if game.facts() != before {
            self.draft = None;
            self.write(change);
        }
        Ok(())
    }
}
