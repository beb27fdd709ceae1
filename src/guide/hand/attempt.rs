//! One move, as a state machine. Each state waits for a look that settles it, and then makes at most one
//! gesture. The attempt ends from outside, when the board shows a new position.
//!
//! ```text
//!            click the source            click the target
//!    Ready ───────────────────► Selected ────────────────► Made
//!    │ ▲ ▲ ◄─────────────────── no selection shows          │ ▲
//!    │ │ └───────────────────── nothing came of it ─────────┘ │
//!    │ └── it is down ── PuttingDown                          │
//!    ├──── a tube is held: click it ──► PuttingDown           │
//!    └──── a drag, a key, or a click on a tile ───────────────┘
//! ```

use serde::{Deserialize, Serialize};

use super::habits::{Habits, Input};
use super::task::Task;
use crate::guide::event::{Arrow, Gesture};
use crate::guide::watch::{Visibility, Watch};
use crate::level::Appearance;

/// A board that pulses or ripples never comes to rest, and is not waited for longer than this.
const REST_MS: f64 = 1000.0;
/// A piece that has left its slot may be on its way for this long, rather than waiting.
const FLIGHT_MS: f64 = 900.0;
/// A pour that has begun is waited out. A further click would pick up its target afterwards.
const LONGEST_POUR_MS: f64 = 10_000.0;
/// The same where the source was not seen selected, so that it may only be that.
const POSSIBLE_POUR_MS: f64 = 3000.0;
/// A game may ignore clicks for some seconds after a pour. A tube that ignores more is stuck.
const MOST_SELECTS: u32 = 12;

/// Why the hand gave up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Halt {
    /// The board did something that was not asked for.
    Surprise,
    Covered,
    /// The game has reacted to no gesture.
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// Until the next glimpse.
    Wait,
    Sleep(f64),
    Make(Gesture),
    /// The game will not make the move. `is_stuck` where its source would not even lift.
    Refused {
        is_stuck: bool,
    },
    /// The winning move was made, and the board went out of sight.
    Finished,
    End(Option<Halt>),
}

/// What an attempt goes by.
pub struct Moment<'a> {
    pub watch: &'a mut Watch,
    /// When the last gesture ended.
    pub since: f64,
    pub is_stopping: bool,
}

impl Moment<'_> {
    /// How long after the last gesture the board was seen in its old position, if it has been.
    fn waited(&self) -> Option<f64> {
        Some(self.watch.seen_at - self.since)
            .filter(|&ms| ms > 0.0 && self.watch.visibility == Visibility::Settled)
    }

    fn has_rested(&self) -> bool {
        let restless_ms = self.watch.seen_at - self.since.max(self.watch.arrived_at);
        self.waited().is_some() && (self.watch.is_resting || restless_ms > REST_MS)
    }

    /// Whether nothing has moved for that long since the last gesture, or it never will keep still.
    fn has_been_quiet(&self, ms: f64) -> bool {
        let quiet_ms = self.watch.seen_at - self.since.max(self.watch.moved_at);
        self.waited().is_some_and(|waited| quiet_ms >= ms || waited > ms + POSSIBLE_POUR_MS)
    }

    fn appearance_of(&self, tube: usize) -> Option<Appearance> {
        self.watch.latest.appearances.get(tube.wrapping_sub(1)).cloned()
    }

    fn looks_like(&self, tube: usize, appearance: &Option<Appearance>) -> bool {
        self.appearance_of(tube)
            .zip(appearance.as_ref())
            .is_none_or(|(now, appearance)| now.is_like(appearance))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum State {
    Ready,
    /// The source has been clicked. In a hurry, the target is clicked next without a look.
    Selected {
        is_hurried: bool,
    },
    /// The move's last gesture has been made, while the source had this appearance.
    Made {
        appearance: Option<Appearance>,
    },
    /// A tube that seemed to be held, with this appearance, has been clicked that many times.
    PuttingDown {
        tube: usize,
        appearance: Option<Appearance>,
        clicks: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub task: Task,
    state: State,
    input: Input,
    /// The player, or an earlier attempt, may have left any tube selected.
    is_first: bool,
    has_begun: bool,
    has_failed: bool,
    /// The source was seen to rise after its last click.
    has_lifted: bool,
    /// Clicks on the source in this try.
    selects: u32,
    /// Those that went as far as the move's last gesture.
    tries: usize,
}

impl Attempt {
    pub fn new(task: Task, is_first: bool) -> Self {
        let (input, has_begun, has_failed, has_lifted, selects, tries) = Default::default();
        Self { task, state: State::Ready, input, is_first, has_begun, has_failed, has_lifted, selects, tries }
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn is_made(&self) -> bool {
        matches!(self.state, State::Made { .. })
    }

    pub fn step(&mut self, habits: &mut Habits, moment: &mut Moment) -> Act {
        let act = match self.state.clone() {
            State::Ready => self.begin(habits, moment),
            State::Selected { is_hurried: true } if !moment.is_stopping => self.make(habits, moment),
            State::Selected { .. } => self.await_selection(habits, moment),
            State::Made { appearance } => self.await_move(habits, moment, &appearance),
            State::PuttingDown { tube, appearance, clicks } => {
                self.await_put_down(habits, moment, tube, appearance, clicks)
            }
        };
        self.has_begun |= matches!(act, Act::Make(_));
        act
    }

    /// The input of each try. Until one has made a move, they take turns.
    fn inputs(&self, habits: &Habits) -> Vec<Input> {
        use Input::{Click, Drag, GapKey, TileKey};
        match (self.task.arrow, habits.input) {
            (Some(_), Some(input)) => vec![input; 8],
            (Some(_), None) => [Click, TileKey, GapKey, Drag].repeat(2),
            (None, Some(input @ (Click | Drag))) => vec![input; 4],
            (None, _) if habits.shows_selection() => vec![Click, Click, Click, Click, Drag],
            (None, _) => vec![Click, Drag, Click, Drag, Click],
        }
    }

    /// A game that is not known yet is watched click by click, and so is a move that it may make by itself.
    fn is_wary(&self, habits: &Habits) -> bool {
        !habits.is_known() || habits.moves_by_itself.unwrap_or(self.task.may_be_forced())
    }

    fn held(&self, habits: &Habits, watch: &Watch) -> Option<usize> {
        let clicked = [self.task.to, self.task.from]
            .into_iter()
            .find(|&tube| self.has_failed && watch.stands_out(tube));
        let held = clicked.or_else(|| watch.held().filter(|_| self.is_first));
        held.filter(|&tube| {
            !habits.hides_selection() && self.task.arrow.is_none() && self.task.holds_units(tube)
        })
    }

    fn begin(&mut self, habits: &mut Habits, moment: &mut Moment) -> Act {
        if moment.is_stopping && !self.has_begun {
            return Act::End(None);
        }
        // Only a selection that shows lets a failure be mended. The last move's result may never show.
        let is_hurried =
            habits.shows_selection() && !(self.is_wary(habits) || self.is_first || self.task.is_last);
        if self.task.arrow.is_none() && !(is_hurried && habits.rests_at_once) {
            if !moment.has_rested() {
                return Act::Wait;
            }
            habits.rests_at_once = moment.watch.was_prompt == Some(true);
        }
        let input = self.inputs(habits).get(self.tries).copied().filter(|_| !moment.is_stopping);
        self.input = input.unwrap_or(self.input);
        match (self.held(habits, moment.watch), input) {
            // A source that was not seen to rise may only look selected.
            (Some(tube), Some(Input::Click))
                if tube == self.task.from && (self.has_lifted || self.tries < 2) =>
            {
                self.make(habits, moment)
            }
            (Some(tube), _) => self.put_down(habits, tube, moment.appearance_of(tube), 0),
            (None, None) if moment.is_stopping => Act::End(None),
            (None, None)
                if self.task.arrow.is_none() && (habits.input.is_some() || habits.shows_selection()) =>
            {
                Act::Refused { is_stuck: false }
            }
            (None, None) => Act::End(Some(Halt::Ignored)),
            // Unseen, the target may have been picked up by each try so far. This click puts it down.
            (None, Some(Input::Click)) if habits.hides_selection() && self.tries == 2 => {
                self.make(habits, moment)
            }
            (None, Some(Input::Click)) if self.task.arrow.is_none() => {
                if self.selects == MOST_SELECTS {
                    return Act::Refused { is_stuck: true };
                }
                moment.watch.take_as_rest();
                self.has_lifted = false;
                (self.state, self.selects) = (State::Selected { is_hurried }, self.selects + 1);
                click(habits, self.task.from)
            }
            (None, Some(_)) => self.make(habits, moment),
        }
    }

    fn await_selection(&mut self, habits: &mut Habits, moment: &mut Moment) -> Act {
        let Some(waited) = moment.waited() else { return Act::Wait };
        let is_shown = moment.watch.stands_out(self.task.from);
        if is_shown && !std::mem::replace(&mut self.has_lifted, true) {
            habits.shows_selection = Some(true);
            habits.note_response(waited);
        }
        if !is_shown && !habits.hides_selection() && waited < habits.patience_ms() {
            return Act::Wait;
        }
        // Some games ignore clicks while a tube rises, and some go on to make the only possible move.
        let (latest, is_wary) = (&moment.watch.latest, self.is_wary(habits));
        let may_be_rising = if latest.is_seldom { is_wary } else { is_shown };
        if may_be_rising && !moment.has_rested() || is_wary && latest.held.is_some() && waited < FLIGHT_MS {
            return Act::Wait;
        }
        let is_astray = !self.has_failed && self.held(habits, moment.watch).is_some();
        match !is_shown && (habits.shows_selection() || is_astray) {
            true => self.fail(habits, moment),
            false if moment.is_stopping => {
                self.put_down(habits, self.task.from, moment.appearance_of(self.task.from), 0)
            }
            false => self.make(habits, moment),
        }
    }

    /// The move's last gesture.
    fn make(&mut self, habits: &Habits, moment: &Moment) -> Act {
        let Task { from, to, arrow, .. } = self.task;
        self.state = State::Made { appearance: moment.appearance_of(from) };
        (self.tries, self.selects) = (self.tries + 1, 0);
        match (self.input, arrow) {
            (Input::Drag, _) => Act::Make(self.task.drag()),
            (_, None) => click(habits, to),
            (Input::Click, Some(_)) => click(habits, from),
            (Input::TileKey, Some(key)) => Act::Make(Gesture::Key { place: from, key }),
            (Input::GapKey, Some(key)) => Act::Make(Gesture::Key { place: from, key: opposite(key) }),
        }
    }

    fn await_move(
        &mut self,
        habits: &mut Habits,
        moment: &mut Moment,
        appearance: &Option<Appearance>,
    ) -> Act {
        let from = self.task.from;
        let patience_ms = match moment.watch.stands_out(from) && !moment.looks_like(from, appearance) {
            true if self.has_lifted => LONGEST_POUR_MS,
            true => POSSIBLE_POUR_MS,
            // A lock that is not known yet has to be over before the next try.
            false if habits.hides_selection() => habits.patience_ms() + POSSIBLE_POUR_MS,
            false => habits.patience_ms(),
        };
        if moment.has_been_quiet(patience_ms) { self.fail(habits, moment) } else { Act::Wait }
    }

    fn fail(&mut self, habits: &mut Habits, moment: &mut Moment) -> Act {
        if !std::mem::replace(&mut self.has_failed, true) {
            habits.note_trouble();
        }
        self.state = State::Ready;
        self.begin(habits, moment)
    }

    fn put_down(&mut self, habits: &Habits, tube: usize, appearance: Option<Appearance>, clicks: u32) -> Act {
        self.state = State::PuttingDown { tube, appearance, clicks: clicks + 1 };
        click(habits, tube)
    }

    fn await_put_down(
        &mut self,
        habits: &mut Habits,
        moment: &mut Moment,
        tube: usize,
        appearance: Option<Appearance>,
        clicks: u32,
    ) -> Act {
        let is_down = !moment.watch.stands_out(tube);
        if !(is_down && moment.has_rested() || moment.has_been_quiet(habits.patience_ms())) {
            return Act::Wait;
        }
        // A tube that keeps coming back to the same appearance was never held: that is how it looks at rest.
        if !(is_down || clicks >= 4 && moment.looks_like(tube, &appearance) || clicks >= 6) {
            return self.put_down(habits, tube, appearance, clicks);
        }
        moment.watch.take_as_rest();
        self.state = State::Ready;
        self.begin(habits, moment)
    }

    /// Whether the gestures asked for this move. Some games choose the target themselves.
    pub fn asked_for(&self, (from, to): (usize, usize)) -> bool {
        from == self.task.from && (to == self.task.to || self.tries == 0)
    }

    /// Learns from the move, which showed that long after the last gesture. Says whether it took one try.
    pub fn succeed(&self, habits: &mut Habits, after_ms: f64) -> bool {
        habits.input = Some(self.input);
        if self.task.arrow.is_some() || self.input == Input::Drag {
            habits.note_response(after_ms);
        } else if self.tries == 0 {
            habits.moves_by_itself = Some(true);
        } else if !self.has_failed {
            habits.shows_selection.get_or_insert(false);
            habits.moves_by_itself = habits.moves_by_itself.or(self.task.is_forced().then_some(false));
        }
        if !self.has_failed {
            habits.note_clean_move();
        }
        self.tries <= 1
    }

    /// Another tile has moved. If the first key did that, the keys work the other way round.
    pub fn has_reversed_keys(&self, habits: &mut Habits) -> bool {
        let other = match (habits.input, self.input) {
            (None, Input::TileKey) => Input::GapKey,
            (None, Input::GapKey) => Input::TileKey,
            _ => return false,
        };
        habits.input = Some(other);
        true
    }
}

fn click(habits: &Habits, place: usize) -> Act {
    Act::Make(Gesture::Click { place, is_slow: habits.needs_slow_clicks() })
}

fn opposite(key: Arrow) -> Arrow {
    match key {
        Arrow::Left => Arrow::Right,
        Arrow::Up => Arrow::Down,
        Arrow::Right => Arrow::Left,
        Arrow::Down => Arrow::Up,
    }
}
