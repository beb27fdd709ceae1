//! Asks for searches, and takes in what they find.

use serde::{Deserialize, Serialize};

use super::Guide;
use super::event::{SearchReply, SideEffect};
use super::game::{Course, Game, Outlook};
use super::verdict::{Statement, Verdict};
use crate::level::Draft;
use crate::search::{Budget, Status};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub seconds: f64,
    pub running: Option<Running>,
    count: u16,
    /// A shorter plan came too late to be used, so the position that is reached is searched again.
    wants_better: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Running {
    token: u64,
    pub index: usize,
    /// With what else is known of the game.
    level: Draft,
    seconds: f64,
    pub states: u64,
    pub lower_bound: u32,
}

impl Default for Search {
    fn default() -> Self {
        Self { seconds: Budget::DEFAULT_TIME.as_secs_f64(), running: None, count: 0, wants_better: false }
    }
}

impl Search {
    fn start(&mut self, index: usize, course: &Course, seconds: f64, effects: &mut Vec<SideEffect>) {
        let level = &course.request(index);
        self.end(effects);
        (self.count, self.wants_better) = (self.count.wrapping_add(1), false);
        // The count alone would repeat after an older state has come back from a store.
        let checksum = crc32fast::hash(&serde_json::to_vec(level).unwrap_or_default());
        let token = u64::from(self.count) << 32 | u64::from(checksum);
        self.running =
            Some(Running { token, index, level: level.clone(), seconds, states: 0, lower_bound: 0 });
        self.ask_again(effects);
    }

    pub fn ask_again(&self, effects: &mut Vec<SideEffect>) {
        let solve = |running: &Running| SideEffect::Solve {
            token: running.token,
            level: running.level.clone(),
            time_limit: running.seconds,
        };
        effects.extend(self.running.as_ref().map(solve));
    }

    pub fn end(&mut self, effects: &mut Vec<SideEffect>) -> Option<Running> {
        self.running.take().inspect(|running| effects.push(SideEffect::Cancel { token: running.token }))
    }
}

impl Running {
    fn position(&self) -> Draft {
        self.level
            .clone()
            .changed(|level| (level.pours_hidden, level.undos, level.played) = (None, None, None))
    }

    fn without_plan(&self) -> Outlook {
        Outlook { lower_bound: self.lower_bound, ..Outlook::unknown(self.index, self.position()) }
    }

    fn outlook<'a>(&self, course: &Course<'a>) -> Option<&'a Outlook> {
        course
            .outlooks
            .iter()
            .copied()
            .find(|outlook| outlook.index == self.index && outlook.level == self.position())
    }
}

impl Guide {
    pub(super) fn steer_search(&mut self, effects: &mut Vec<SideEffect>) {
        let is_playable = self.problem().is_none();
        let (is_calm, is_live) = (self.is_calm(), self.live.is_some());
        let Some(game) = self.game.as_mut().filter(|_| is_playable) else {
            return drop(self.search.end(effects));
        };
        game.rethink();
        game.plan_uncovering();
        let course = Course::new(game);
        let seeks_way_back = Verdict::of(Statement::Loss, &course, &self.doubts) == Verdict::Proved;
        let question = course
            .next_to_search(seeks_way_back, is_live)
            .or_else(|| par_question(&course).filter(|_| !is_live));
        let is_needed = |running: &Running| {
            let improves = course.outlook().is_some_and(|outlook| outlook.index == running.index);
            course.timeline.get(running.index).is_some_and(|position| position.draft() == running.position())
                && question.map_or(improves && !course.is_sorted(), |index| index == running.index)
        };
        if self.search.running.as_ref().is_some_and(is_needed) {
            return;
        }
        self.search.end(effects);
        match question {
            Some(index) => self.search.start(index, &course, self.search.seconds, effects),
            None if self.search.wants_better && is_calm => self.search_again(self.search.seconds, effects),
            None => {}
        }
    }

    /// What is left of the plan stands until a better one comes.
    pub(super) fn search_again(&mut self, seconds: f64, effects: &mut Vec<SideEffect>) {
        self.search.wants_better = false;
        let Some(game) = &mut self.game else { return };
        let (course, made) = (Course::new(game), game.made());
        let is_open = |outlook: &&Outlook| matches!(outlook.status, Status::Found | Status::Unknown);
        let Some(old) = course.outlook().filter(is_open).filter(|_| !course.is_sorted()) else { return };
        let rest = Outlook {
            index: made,
            level: course.now().clone(),
            plan: course.plan().to_vec(),
            lower_bound: old.lower_bound.saturating_sub((made - old.index) as u32),
            ..old.clone()
        };
        self.search.start(made, &course, seconds, effects);
        game.add_outlook(rest);
    }

    pub(super) fn cancel_search(&mut self, effects: &mut Vec<SideEffect>) {
        self.search.wants_better = false;
        if let (Some(running), Some(game)) = (self.search.end(effects), &mut self.game)
            && running.outlook(&Course::new(game)).is_none()
        {
            game.add_outlook(running.without_plan());
        }
    }

    pub(super) fn take_answer(&mut self, token: u64, answer: SearchReply) {
        let (is_calm, is_live, is_last) = (self.is_calm(), self.live.is_some(), answer.status.is_some());
        let Some(running) = self.search.running.as_mut().filter(|running| running.token == token) else {
            return;
        };
        let Some(game) = &mut self.game else { return };
        (running.states, running.lower_bound) = (answer.states, running.lower_bound.max(answer.lower_bound));
        let status = answer.status.unwrap_or(Status::Found);
        if let Some(undo) = answer.hints.get("undo").filter(|_| is_last) {
            // The plan starts at an earlier position, and the present one only points to it.
            let back = Outlook {
                hints: [("undo".into(), undo.clone())].into_iter().collect(),
                ..running.without_plan()
            };
            let index = back.undo().and_then(|undo| running.index.checked_sub(undo));
            let earlier = index.and_then(|index| {
                Some(Outlook::unknown(index, Course::new(game).timeline.get(index)?.draft()))
            });
            let found = match earlier.and_then(|earlier| earlier.with_plan(status, &answer.moves)) {
                Some(plan) => vec![plan, back],
                None => vec![running.without_plan()],
            };
            found.into_iter().for_each(|outlook| game.add_outlook(outlook));
            self.search.running = None;
            return;
        }
        let hints = if answer.moves.is_empty() && is_last { answer.hints } else { Default::default() };
        let found = Outlook { hints, ..running.without_plan() }.with_plan(status, &answer.moves);

        let course = Course::new(game);
        let outlook = match (running.outlook(&course).filter(|old| old.wins()), found) {
            (None, found) => found.or_else(|| is_last.then(|| running.without_plan())),
            (Some(old), found) => {
                let shorter = found.clone().filter(|found| found.wins() && found.plan.len() < old.plan.len());
                // On a watched board the marks must not jump from under the player's finger.
                let may_jump = !is_live || is_last && is_calm;
                let swapped = shorter.clone().filter(|shorter| can_swap(game, old, shorter, may_jump));
                self.search.wants_better = is_last && shorter.is_some() && swapped.is_none();
                let proved = found
                    .filter(|found| found.status == Status::Shortest)
                    .map(|found| found.plan.len() as u32);
                let lower_bound = old.lower_bound.max(running.lower_bound).max(proved.unwrap_or(0));
                let kept = swapped.unwrap_or_else(|| old.clone());
                let status =
                    if lower_bound as usize >= kept.plan.len() { Status::Shortest } else { Status::Found };
                Some(Outlook { lower_bound, status, ..kept })
            }
        };
        outlook.into_iter().for_each(|outlook| game.add_outlook(outlook));
        if is_last {
            self.search.running = None;
        }
    }
}

fn can_swap(game: &Game, old: &Outlook, shorter: &Outlook, may_jump: bool) -> bool {
    let made = game.made();
    shorter.reach(&game.history.links) == made
        && (may_jump || shorter.after(made).first() == old.after(made).first())
}

/// A won game is measured against the shortest solution of its start.
fn par_question(course: &Course) -> Option<usize> {
    let is_known = course.outlooks.iter().any(|outlook| outlook.index == 0);
    let is_plain = !course.game.history.start.tubes().iter().flatten().any(|unit| unit.is_hidden());
    (course.is_sorted() && course.game.made() > 0 && is_plain && !is_known).then_some(0)
}
