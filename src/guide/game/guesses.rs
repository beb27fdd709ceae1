//! What the guide has inferred. A guess belongs to its level, can be taken back, and never supports
//! "cannot be won".

use serde::Serialize;

use super::memory;
use super::outlooks::Outlook;
use super::{Course, Game};
use crate::guide::record::{Link, Source, Unit};
use crate::guide::site_rules::SiteRules;
use crate::level::tiles::Goal;
use crate::level::tubes::{EffectName, Obstacle};
use crate::level::{Draft, Error, Level, Move, Step};
use crate::search::Status;
use crate::tubes::{Landing, Rules};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Guess {
    Rules {
        rules: Rules,
    },
    /// If it `is_seen`, only its condition is guessed.
    Obstacle {
        obstacle: Obstacle,
        is_seen: bool,
    },
    /// Units can land on any colour, since one went from the first of these tubes onto another colour in the
    /// second. The plan uses that only where no undo could have looked the same.
    Landing {
        from: usize,
        to: usize,
    },
    /// The level is won only once every hidden unit has been uncovered.
    UncoverAll,
}

impl Game {
    /// Obstacles come first, so that their indexes are those of `Obstacles::guesses`.
    pub fn guesses(&self) -> Vec<Guess> {
        let obstacles = self.obstacles.guesses(self.history.positions()).into_iter();
        let others = [
            self.rulebook
                .guessed
                .filter(|_| self.rulebook.chosen.is_none())
                .map(|rules| Guess::Rules { rules }),
            self.notes.odd_move.map(|(from, to)| Guess::Landing { from, to }),
            self.notes.wants_all_uncovered.then_some(Guess::UncoverAll),
        ];
        let obstacles = obstacles.map(|(_, obstacle, is_seen)| Guess::Obstacle { obstacle, is_seen });
        obstacles.chain(others.into_iter().flatten()).collect()
    }

    pub fn drop_guess(&mut self, index: usize) {
        match self.guesses().get(index) {
            Some(Guess::Obstacle { .. }) => {
                self.obstacles.drop_guess(self.obstacles.guesses(self.history.positions())[index].0);
            }
            Some(Guess::Rules { .. }) => self.rulebook.guessed = None,
            Some(Guess::Landing { .. }) => self.choose_landing(Landing::Like),
            Some(Guess::UncoverAll) => self.notes.wants_all_uncovered = false,
            None => {}
        }
    }

    /// Whether a colour that the game has yet to show again is taken on trust.
    pub fn trusts_memory(&self) -> bool {
        let unsure = || self.history.memory.units().filter(|unit| unit.source == Source::Guessed);
        unsure().next().is_some() && {
            let unmoved = self.history.unmoved_hidden();
            unsure().any(|unit| unmoved.contains(&unit.place))
        }
    }

    /// Gives way on what was only supposed, where that left the position unsolvable.
    pub fn rethink(&mut self) {
        if Course::new(self).status() != Some(Status::Unsolvable) {
            return;
        }
        let unmoved = self.history.unmoved_hidden();
        let is_unsure = |known: &Unit| known.source == Source::Guessed && unmoved.contains(&known.place);
        match self.history.changed(|past| past.memory = past.memory.without(is_unsure)) {
            Some(history) if history != self.history => self.history = history,
            _ => drop(self.obstacles.soften_guesses(self.history.positions())),
        }
    }

    /// Guesses why the game did not take the advised move. `is_stuck` where its source would not lift.
    pub fn refuse(&mut self, is_stuck: bool) {
        let course = Course::new(self);
        let Some(&Link::Pour { from, to, .. }) = course.plan().first() else { return };
        let whole_runs = Level::new(&course.now().clone().with_rules(Rules::WholeRun));
        let is_partial = whole_runs.is_ok_and(|mut level| level.play(Move::Pour { from, to }).is_err());
        let is_target_empty = course.now().tubes()[to - 1].is_empty();
        let has_been_used = |tube: usize| {
            self.history
                .links
                .iter()
                .any(|link| matches!(*link, Link::Pour { from, to, .. } if from == tube || to == tube))
        };
        let blames_target = !has_been_used(to) && (is_target_empty || has_been_used(from));
        if is_partial && !is_stuck && self.rulebook.chosen.is_none() && self.rules() == Rules::Water {
            self.rulebook.guessed = Some(Rules::WholeRun);
        } else if self.obstacles.acquit_targets_of(from) || is_stuck || !blames_target {
            self.obstacles.guess(from, EffectName::NoPour, None);
        } else {
            self.obstacles.guess(to, EffectName::Shut, Some(from));
        }
        self.offset = 0;
    }

    pub fn mark(&mut self, tube: usize, obstacle: Option<Obstacle>) -> Result<(), Error> {
        self.obstacles.mark(tube, obstacle);
        self.name_colors();
        Course::new(self).level.map(drop)
    }

    pub fn choose_rules(&mut self, rules: Option<Rules>) {
        (self.rulebook.chosen, self.rulebook.guessed) = (rules, None);
    }

    /// Moves that the new rule does not allow become a gap.
    pub fn choose_landing(&mut self, landing: Landing) {
        let mut past = self.history.past();
        past.boards_mut().for_each(|board| *board = board.clone().with_landing(landing));
        let Some(allowed) = past.replayed_as_far_as_it_goes() else { return };
        let at_least = self.made() - allowed.links.len();
        let gap = Link::Gap { level: self.history.now().clone().with_landing(landing).into(), at_least };
        let history = allowed.changed(|past| past.links.extend((at_least > 0).then_some(gap)));
        history.into_iter().for_each(|history| self.adopt(history));
        self.notes.odd_move = None;
    }

    /// What is worth storing for the game's site.
    pub fn site_rules(&self) -> SiteRules {
        let is_known = self.history.start.lands_anywhere() && self.notes.odd_move.is_none();
        self.rulebook.for_site(is_known.then_some(Landing::Any))
    }

    pub fn recall_rules(&mut self, stored: &SiteRules) {
        stored.landing.into_iter().for_each(|landing| self.choose_landing(landing));
        self.rulebook.recall(stored, self.apparent_rules());
        let tubes = self.history.now().tubes();
        for tube in stored.locked_tubes(tubes.len()).filter(|&tube| tubes[tube].is_empty()) {
            self.obstacles.guess(tube + 1, EffectName::Shut, None);
        }
    }

    pub fn choose_goal(&mut self, goal: Goal) {
        let aimed = self.history.changed(|past| {
            for board in past.boards_mut() {
                match board {
                    Draft::Tiles(board) => board.goal = Some(goal.numbers(board.width, board.height)),
                    Draft::Tubes(_) => {}
                }
            }
        });
        self.history = aimed.unwrap_or_else(|| self.history.clone());
    }

    pub fn guess_all_must_be_uncovered(&mut self) {
        self.notes.wants_all_uncovered = true;
    }

    /// On a board whose colours are all apart, a pour off a tube that still hides a unit.
    pub fn uncovering(&self) -> Option<Outlook> {
        let course = Course::new(self);
        let (tubes, veil) = (course.now().tubes(), course.veil());
        let hides = |tube: usize| veil.iter().any(|place| place.0 + 1 == tube);
        let level = course
            .level
            .as_ref()
            .ok()
            .filter(|_| tubes.iter().all(|tube| memory::dealt_height(tube) == 0))?;
        let uncovers = |step: &Step| match step {
            Step::Tubes(step) => hides(step.from) && !hides(step.to),
            Step::Tiles(_) => false,
        };
        let action = Move::from(&level.moves().into_iter().find(uncovers)?);
        Outlook::unknown(self.made(), course.now().clone()).with_plan(Status::Reveal, &[action])
    }

    /// Under that guess, uncovering goes before winning.
    pub fn plan_uncovering(&mut self) {
        if self.notes.wants_all_uncovered
            && let Some(outlook) = self.uncovering()
            && Course::new(self).outlook() != Some(&outlook)
        {
            self.add_outlook(outlook);
        }
    }
}
