//! The hand that plays. It takes the plan's moves one at a time, makes an [`Attempt`] at each, and
//! learns the game's [`Habits`] from what comes of them.

mod attempt;
mod habits;
mod task;

use serde::{Deserialize, Serialize};

pub use self::attempt::{Act, Halt};
use self::attempt::{Attempt, Moment};
pub use self::habits::Habits;
pub use self::task::Task;
use super::watch::{Visibility, Watch};

/// Games lay something over the board to keep clicks off an animation. What stays longer is a dialog.
const COVERED_MS: f64 = 8000.0;
/// More changes of plan than this mean that the game is not doing what it is told.
const MOST_DETOURS: u32 = 40;

/// What the plan has for the hand.
pub enum Next {
    Move(Task),
    /// It is not known yet.
    Later,
    Won,
    Nothing,
}

impl Next {
    fn allows(&self, task: &Task) -> bool {
        match self {
            Self::Move(next) => (next.from, next.to) == (task.from, task.to),
            Self::Later => true,
            Self::Won | Self::Nothing => false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hand {
    pause_ms: f64,
    goes_on: bool,
    /// It only puts down what it holds.
    is_stopping: bool,
    attempt: Option<Attempt>,
    /// While a gesture is being made: the attempt as it was before, in case something is in the way.
    before_gesture: Option<Attempt>,
    /// `None` where the player, or an attempt that was dropped, may have left a tube selected.
    last_move: Option<(usize, usize)>,
    /// When the last gesture ended.
    since: f64,
    /// Since when something has been in the way of the gestures.
    blocked_at: Option<f64>,
    detours: u32,
    /// It has made a move that it did not mean.
    has_slipped: bool,
}

impl Hand {
    pub fn new(at: f64) -> Self {
        Self { since: at, ..Self::default() }
    }

    pub fn set(&mut self, pause_ms: f64, goes_on: bool) {
        (self.pause_ms, self.goes_on, self.is_stopping) = (pause_ms, goes_on, false);
    }

    pub fn stop(&mut self) {
        self.is_stopping = true;
    }

    pub fn is_playing(&self) -> bool {
        !self.is_stopping
    }

    pub fn goes_on(&self) -> bool {
        self.goes_on && !self.is_stopping
    }

    pub fn is_between_moves(&self) -> bool {
        self.attempt.is_none()
    }

    pub fn end_gesture(&mut self, is_made: bool, at: f64) {
        let Some(before) = self.before_gesture.take() else { return };
        if is_made {
            (self.since, self.blocked_at) = (at, None);
        } else if self.attempt.is_some() {
            self.attempt = Some(before);
            self.blocked_at.get_or_insert(at);
        }
    }

    /// Takes in a new position. Says whether it is the hand's own move, asked for just once, or why the
    /// hand ends.
    pub fn meet(
        &mut self,
        habits: &mut Habits,
        moved: Option<(usize, usize)>,
        is_new_level: bool,
        at: f64,
    ) -> Result<bool, Option<Halt>> {
        let (attempt, last_move) = (self.attempt.take().filter(Attempt::has_begun), self.last_move.take());
        let surprise = Err(Some(Halt::Surprise).filter(|_| !self.is_stopping));
        self.blocked_at = None;
        if is_new_level {
            self.detours = 0;
            let has_won = attempt.is_some_and(|attempt| attempt.task.is_last);
            return if self.goes_on() {
                Ok(false)
            } else if has_won {
                Err(None)
            } else {
                surprise
            };
        }
        // Anything but one move is the player's doing.
        let Some(moved) = moved else { return surprise };
        let Some(attempt) = attempt else {
            // Unless it is the rest of a pour that was believed too early.
            self.last_move = last_move;
            return if last_move == Some(moved) { Ok(false) } else { surprise };
        };
        let task = &attempt.task;
        self.detours += u32::from(moved != (task.from, task.to));
        if self.detours >= MOST_DETOURS {
            return surprise;
        }
        if attempt.asked_for(moved) {
            self.last_move = Some(moved);
            return Ok(attempt.succeed(habits, at - self.since));
        }
        if last_move == Some(moved) || attempt.has_reversed_keys(habits) {
            return Ok(false);
        }
        // A click may have landed late. The hand goes on only if it can see what it selects, and only once.
        let is_slip =
            [task.from, task.to].contains(&moved.1) || last_move.is_some_and(|(_, to)| to == moved.1);
        if !is_slip || self.has_slipped || !habits.shows_selection() {
            return surprise;
        }
        self.has_slipped = true;
        habits.never_hurry();
        Ok(false)
    }

    pub fn act(&mut self, habits: &mut Habits, watch: &mut Watch, next: Next, at: f64) -> Act {
        if self.before_gesture.is_some() {
            return Act::Wait;
        }
        if let Some(act) = self.wait_for_board(watch, &next, at) {
            return act;
        }
        // If the plan has changed under the hand, the next attempt puts down whatever it holds.
        if !self.is_stopping && self.attempt.take_if(|attempt| !next.allows(&attempt.task)).is_some() {
            self.last_move = None;
        }
        let mut attempt = match (self.attempt.take(), next) {
            (Some(attempt), _) => attempt,
            _ if self.is_stopping => return Act::End(None),
            _ if watch.visibility != Visibility::Settled => return Act::Wait,
            (None, Next::Move(task)) => {
                let pause_ms = self.last_move.map_or(0.0, |_| self.pause_ms.max(habits.lock_ms()));
                if at < watch.arrived_at + pause_ms {
                    return Act::Sleep(watch.arrived_at + pause_ms - at);
                }
                Attempt::new(task, self.last_move.is_none())
            }
            (None, Next::Later) => return Act::Wait,
            (None, Next::Won) if self.goes_on => return Act::Wait,
            (None, Next::Won | Next::Nothing) => return Act::End(None),
        };
        let before = attempt.clone();
        let act =
            attempt.step(habits, &mut Moment { watch, since: self.since, is_stopping: self.is_stopping });
        match act {
            Act::Make(_) => (self.attempt, self.before_gesture) = (Some(attempt), Some(before)),
            Act::Refused { .. } if self.detours >= MOST_DETOURS => return Act::End(Some(Halt::Surprise)),
            Act::Refused { .. } => self.detours += 1,
            _ => self.attempt = Some(attempt),
        }
        act
    }

    /// A board that is out of sight is waited for, however long an animation or an advert takes.
    fn wait_for_board(&mut self, watch: &Watch, next: &Next, at: f64) -> Option<Act> {
        if watch.visibility == Visibility::Lost {
            self.blocked_at = None;
            let is_last_made =
                self.attempt.take_if(|attempt| attempt.task.is_last && attempt.is_made()).is_some();
            let is_over = self.is_stopping || matches!(next, Next::Won) && !self.goes_on;
            return Some(if is_last_made {
                Act::Finished
            } else if is_over {
                Act::End(None)
            } else {
                Act::Wait
            });
        }
        if at - self.blocked_at? > COVERED_MS && !self.goes_on() {
            return Some(Act::End(Some(Halt::Covered).filter(|_| !self.is_stopping)));
        }
        // A gesture that was not made is tried again at each glimpse, and not before.
        (!self.is_stopping && watch.seen_at < at).then_some(Act::Wait)
    }
}
