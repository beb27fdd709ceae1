//! A game on a watched board: glimpses move it on, and the hand may play it.

use serde::{Deserialize, Serialize};

use super::Guide;
use super::event::SideEffect;
use super::game::{Course, Game, Origin, Relation, Update, may_be_sorted};
use super::hand::{Act, Habits, Halt, Hand, Next, Task};
use super::site_rules::SiteRules;
use super::watch::{Comparison, Likelihood, Visibility, Watch};
use crate::level::{Draft, Error, Glimpse};

/// A sorted board that still hides units after this long is not taken for a win.
const UNCOVER_MS: f64 = 1500.0;
/// A won board that is still in sight after this long may not have ended the level.
const LINGER_MS: f64 = 4000.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Live {
    pub watch: Watch,
    pub hand: Option<Hand>,
    habits: Habits,
    /// Why the hand last gave up. It holds until the board changes.
    pub halt: Option<Halt>,
    /// How many positions have been taken up.
    pub arrivals: u32,
    pub wins: u32,
    pub ending: Ending,
    /// What is stored for the site, until there is a game to apply it to.
    site_rules: Option<SiteRules>,
    has_guessed_uncovering: bool,
}

/// Whether the level has been counted among the wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    #[default]
    Open,
    Won,
    /// The hand made the last move, and the game hid its board before that showed.
    Unseen,
    /// The board went when it looked sorted but still hid units. It is counted, and nothing is claimed.
    Likely,
}

impl Live {
    /// Whether a sorted board is a win: one game wants every unit uncovered too.
    pub fn is_won(&self, course: &Course) -> bool {
        let may_want_more =
            || self.watch.visibility != Visibility::Lost && course.game.uncovering().is_some();
        course.is_sorted() && course.plan().is_empty() && (self.has_guessed_uncovering || !may_want_more())
    }

    pub fn lingers(&self) -> bool {
        self.watch.visibility == Visibility::Settled && self.watch.seen_at - self.watch.arrived_at > LINGER_MS
    }
}

impl Guide {
    pub(super) fn watch(
        &mut self,
        level: Option<Draft>,
        rules: Option<SiteRules>,
        at: f64,
    ) -> Result<(), Error> {
        let Live { habits, site_rules, .. } = self.live.take().unwrap_or_default();
        self.live = Some(Live { habits, site_rules: rules.or(site_rules), ..Live::default() });
        self.drop_doubted_picture()?;
        if let Some(level) = level {
            self.arrive(Game::meet(self.game.as_ref(), &level, Origin::Watched)?, at);
        }
        Ok(())
    }

    pub(super) fn see(&mut self, glimpse: Glimpse, at: f64) {
        let Some(live) = &mut self.live else { return };
        let update = glimpse
            .level
            .as_ref()
            .and_then(|level| Game::meet(self.game.as_ref(), level, Origin::Watched).ok());
        let is_known = live.arrivals > 0;
        let comparison = match (&update, &glimpse.level) {
            (Some(update), _) if is_known && Some(&update.game) == self.game.as_ref() => Comparison::Same,
            (Some(_), Some(level)) => Comparison::Other(level.numbered().into()),
            _ if is_known && glimpse.held.is_some() && live.watch.visibility != Visibility::Lost => {
                Comparison::Same
            }
            _ => Comparison::Nothing,
        };
        let likelihood =
            update.as_ref().map_or(Likelihood::Odd, |update| likelihood(update, self.game.as_ref()));
        if live.watch.consider(glimpse, comparison, likelihood, at) {
            update.into_iter().for_each(|update| self.arrive(update, at));
        }
    }

    fn arrive(&mut self, mut update: Update, at: f64) {
        let Some(live) = &mut self.live else { return };
        if let Some(rules) = live.site_rules.take() {
            update.game.recall_rules(&rules);
        }
        if update.relation != Relation::Same {
            let course = self.game.as_ref().map(Course::new);
            let was_nearly_won =
                course.is_some_and(|course| course.is_last_move() || may_be_sorted(course.now()));
            let is_new = update.relation == Relation::NewLevel;
            // A game may go straight from the last move to the next level.
            match live.ending {
                Ending::Open if is_new && was_nearly_won && live.arrivals > 0 => live.wins += 1,
                Ending::Unseen | Ending::Likely if !is_new => live.wins = live.wins.saturating_sub(1),
                _ => {}
            }
            (live.ending, live.halt) = (Ending::Open, None);
            live.has_guessed_uncovering &= !is_new;
            match live.hand.as_mut().map(|hand| hand.meet(&mut live.habits, update.moved, is_new, at)) {
                Some(Ok(true)) => update.learn_from_hand(),
                Some(Err(halt)) => (live.hand, live.halt) = (None, halt),
                Some(Ok(false)) | None => {}
            }
        }
        live.arrivals = live.arrivals.wrapping_add(1);
        live.watch.arrive(update.moved, at);
        update.game.tidy_outlooks();
        // A board that is believed is a sure new reading.
        (self.game, self.draft, self.doubts) = (Some(update.game), None, Vec::new());
    }

    /// Whether the advised move may change without tripping anyone up.
    pub(super) fn is_calm(&self) -> bool {
        self.live.as_ref().is_none_or(|live| match &live.hand {
            Some(hand) => hand.is_between_moves(),
            None => live.watch.held().is_none(),
        })
    }

    pub(super) fn start_play(&mut self, pause_ms: f64, goes_on: bool, at: f64) {
        let Some(live) = &mut self.live else { return };
        live.halt = None;
        live.hand.get_or_insert_with(|| Hand::new(at)).set(pause_ms, goes_on);
        self.game.iter_mut().for_each(|game| game.offset = 0);
    }

    pub(super) fn stop_play(&mut self) {
        self.live.iter_mut().flat_map(|live| &mut live.hand).for_each(Hand::stop);
    }

    pub(super) fn take_gesture(&mut self, is_made: bool, at: f64) {
        self.live.iter_mut().flat_map(|live| &mut live.hand).for_each(|hand| hand.end_gesture(is_made, at));
    }

    /// Says whether a guess was made, which calls for a new plan.
    pub(super) fn steer_live(&mut self, at: f64, effects: &mut Vec<SideEffect>) -> bool {
        let Some(live) = &mut self.live else { return false };
        let mut has_guessed = false;
        let mut wants_look = live.watch.visibility == Visibility::Moving || !live.watch.is_resting;
        if let Some(game) = &mut self.game {
            let course = Course::new(game);
            let (is_settled, is_won) = (live.watch.visibility == Visibility::Settled, live.is_won(&course));
            (live.wins, live.ending) = match live.ending {
                Ending::Open if is_won && live.arrivals > 0 => (live.wins + 1, Ending::Won),
                Ending::Open
                    if live.watch.visibility == Visibility::Lost
                        && live.arrivals > 0
                        && may_be_sorted(course.now()) =>
                {
                    (live.wins + 1, Ending::Likely)
                }
                Ending::Unseen | Ending::Likely if is_settled => (live.wins.saturating_sub(1), Ending::Open),
                Ending::Won if !course.is_sorted() => (live.wins.saturating_sub(1), Ending::Open),
                ending => (live.wins, ending),
            };
            wants_look |= course.is_sorted() && is_settled && !live.lingers();
            let is_unfinished = course.is_sorted() && course.plan().is_empty() && !is_won;
            // The first plan may be far longer than the one that is about to come.
            let is_searching =
                self.search.running.as_ref().is_some_and(|running| running.index == game.made());
            let next = match Task::next(&course) {
                _ if is_searching || is_unfinished => Next::Later,
                Some(task) => Next::Move(task),
                None if is_won => Next::Won,
                None => Next::Nothing,
            };
            if is_unfinished && is_settled && live.watch.seen_at - live.watch.arrived_at > UNCOVER_MS {
                game.guess_all_must_be_uncovered();
                (live.has_guessed_uncovering, has_guessed) = (true, true);
            }
            has_guessed |= live.steer_hand(game, next, at, effects);
        }
        if wants_look || live.hand.is_some() {
            effects.push(SideEffect::Look);
        }
        has_guessed
    }
}

impl Live {
    fn steer_hand(&mut self, game: &mut Game, next: Next, at: f64, effects: &mut Vec<SideEffect>) -> bool {
        let Some(hand) = &mut self.hand else { return false };
        match hand.act(&mut self.habits, &mut self.watch, next, at) {
            Act::Wait => {}
            Act::Sleep(after_ms) => effects.push(SideEffect::Wake { after_ms }),
            Act::Make(gesture) => effects.push(SideEffect::Gesture { gesture }),
            Act::Refused { is_stuck } => {
                game.refuse(is_stuck);
                return true;
            }
            Act::Finished => {
                let ending = if Course::new(game).ends_in_win() { Ending::Unseen } else { Ending::Likely };
                (self.wins, self.ending) = (self.wins + 1, ending);
                self.hand.take_if(|hand| !hand.goes_on());
            }
            Act::End(halt) => (self.hand, self.halt) = (None, halt),
        }
        false
    }
}

fn likelihood(update: &Update, before: Option<&Game>) -> Likelihood {
    let shows_more = |game: &Game| game.history.positions()[0] != update.game.history.positions()[0];
    match update.relation {
        _ if !Course::new(&update.game).unknown_tubes().is_empty() => Likelihood::Odd,
        Relation::Planned if !before.is_some_and(shows_more) => Likelihood::Expected,
        Relation::Planned | Relation::Same => Likelihood::Revealing,
        // With no game yet, no move can be half done.
        Relation::NewLevel if before.is_none() => Likelihood::Revealing,
        Relation::Unplanned | Relation::NewLevel => Likelihood::Unexpected,
    }
}
