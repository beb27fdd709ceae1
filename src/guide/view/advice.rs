//! What the player should do now.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::guide::Guide;
use crate::guide::game::{Course, Question, Retreat};
use crate::guide::live::Ending;
use crate::guide::verdict::{Statement, Verdict};
use crate::guide::watch::Visibility;
use crate::level::Draft;
use crate::level::palette::Swatch;
use crate::level::tubes::ColorName;
use crate::search::Status;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Advice {
    /// There is no board yet, or the watched one is moving or out of sight.
    Wait,
    Solving,
    /// Make the step at the cursor.
    Move,
    /// Say what the first of these tubes shows, or send a picture.
    Reveal {
        tubes: Vec<usize>,
        /// Those that the counts allow: colours met before, and new ones.
        colors: Vec<ColorName>,
        new_colors: Vec<Swatch>,
        /// Those that it cannot be unless one of the `answers` with that colour was wrong.
        used_up: Vec<ColorName>,
        /// How many hidden units the last pour may have taken along.
        along: usize,
        /// The colour of that pour, where a unit of that colour may have gone with it.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        poured: Option<ColorName>,
    },
    /// Say with `pours-hidden` whether the hidden unit of that colour went along. It is asked once.
    WentAlong {
        tube: usize,
        color: ColorName,
    },
    /// Say with `finished` whether the tube is now all of that colour.
    Finished {
        tube: usize,
        color: ColorName,
    },
    /// Undo that many moves in the game, and send `undo`. A plan is waiting there.
    Back {
        moves: usize,
    },
    /// If it `lingers`, the game has not ended, and some rule may be unknown.
    Won {
        lingers: bool,
    },
    /// No move is left, but the win is not proved: the board is in doubt, or the game hid it too soon.
    LastMoveMade,
    /// Proved, from facts and choices alone.
    Lost {
        back: WayBack,
        #[cfg_attr(test, ts(type = "Partial<TubeSolution & TileSolution>"))]
        hints: Map<String, Value>,
    },
    /// There is no way on if the guesses are right.
    Blocked,
    /// The search ended with no plan. If it `is_stuck`, no move uncovers a unit, and a longer one would not help.
    Unknown {
        is_stuck: bool,
    },
    /// The board is no level, or is doubted and has no move to make as it was read.
    Check {
        problem: Option<String>,
        #[cfg_attr(test, ts(type = "Partial<TubeSolution & TileSolution>"))]
        hints: Map<String, Value>,
    },
}

/// Unless it `wins`, the position that it leads to is only not known to be lost.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum WayBack {
    Undo {
        moves: usize,
        wins: bool,
    },
    /// Undo until the board is this earlier one again. The moves since were not all seen.
    Board {
        level: Box<Draft>,
        wins: bool,
    },
    /// To the level's start, which has not been seen.
    Restart,
    /// The deal itself is lost.
    Nothing,
}

impl Advice {
    pub(super) fn asking(question: Question, Course { game, .. }: &Course) -> Self {
        match question {
            Question::WentAlong(tube, color) => Self::WentAlong { tube: tube + 1, color },
            Question::Finished(tube, color) => Self::Finished { tube: tube + 1, color },
            Question::Colors(tubes) => {
                let first = tubes[0];
                let (colors, new_colors) = game.possible_colors(first);
                Self::Reveal {
                    tubes: tubes.iter().map(|tube| tube + 1).collect(),
                    poured: game
                        .pour_that_may_carry(first)
                        .map(|pour| pour.color)
                        .filter(|color| colors.contains(color)),
                    colors,
                    new_colors,
                    used_up: game.colors_used_up(first),
                    along: game.room_along(first),
                }
            }
        }
    }
}

impl Guide {
    pub(super) fn advice(&self, course: Option<&Course>) -> Advice {
        let check = |problem: &str| Advice::Check { problem: Some(problem.into()), hints: Map::new() };
        if let Some(problem) = self.problem() {
            return check(&problem);
        }
        let Some(course) = course else { return Advice::Wait };
        if let Err(error) = &course.level {
            return check(&error.message);
        }
        match self.live.as_ref().filter(|_| self.doubts.is_empty()) {
            Some(live) if live.arrivals == 0 => return Advice::Wait,
            Some(live) if live.ending == Ending::Unseen => return Advice::LastMoveMade,
            Some(live)
                if live.is_won(course) && live.watch.visibility != Visibility::Moving
                    || live.ending == Ending::Won =>
            {
                return Advice::Won { lingers: live.lingers() };
            }
            Some(live) if live.watch.visibility != Visibility::Settled => return Advice::Wait,
            Some(_) if course.is_sorted() && course.plan().is_empty() => return Advice::Wait,
            _ => {}
        }
        let game = course.game;
        match (course.status(), course.question(self.live.is_some())) {
            _ if !course.plan().is_empty() || game.offset < 0 => Advice::Move,
            _ if course.is_sorted() => match Verdict::of(Statement::Win, course, &self.doubts) {
                Verdict::Proved => Advice::Won { lingers: false },
                _ if game.made() > game.history.last_board().0 => Advice::LastMoveMade,
                _ => Advice::Check { problem: None, hints: Map::new() },
            },
            (_, Some(question)) => Advice::asking(question, course),
            _ if course.undo().is_some() => Advice::Back { moves: course.undo().unwrap_or_default() },
            (Some(Status::Unsolvable), _) => self.advice_when_lost(course),
            (Some(Status::Unknown), _) if self.search.running.is_none() => Advice::Unknown {
                is_stuck: course.outlook().is_some_and(|outlook| outlook.hints.contains_key("stuck")),
            },
            _ => Advice::Solving,
        }
    }

    fn advice_when_lost(&self, course: &Course) -> Advice {
        let (history, made) = (&course.game.history, course.game.made());
        let hints = course.outlook().map(|outlook| outlook.hints.clone()).unwrap_or_default();
        match Verdict::of(Statement::Loss, course, &self.doubts) {
            Verdict::Proved => {}
            Verdict::IfGuessRight => return Advice::Blocked,
            Verdict::IfReadRight | Verdict::Nothing => return Advice::Check { problem: None, hints },
        }
        let back = match course.retreat() {
            Retreat::Probe(_) => return Advice::Solving,
            Retreat::To { index, wins } if index >= history.last_board().0 => {
                WayBack::Undo { moves: made - index, wins }
            }
            Retreat::To { index, wins } => {
                WayBack::Board { level: course.timeline[index].draft().into(), wins }
            }
            Retreat::Nowhere if history.start.looks_dealt() => WayBack::Nothing,
            Retreat::Nowhere => WayBack::Restart,
        };
        Advice::Lost { back, hints }
    }
}
