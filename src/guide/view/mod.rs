//! What a screen shows of the guide. Tubes and cells count from 1.

mod advice;
mod route;

use serde::Serialize;
use serde_json::Value;

pub use self::advice::{Advice, WayBack};
use self::route::Route;
pub use self::route::RouteStep;
use super::Guide;
use super::game::{Course, Guess, Outlook};
use super::hand::{Halt, Hand};
use super::record::{Change, Doubt, Link, Place, Unit};
use super::site_rules::SiteRules;
use super::verdict::{Statement, Verdict};
use super::watch::Visibility;
use crate::level::palette::{self, Swatch};
use crate::level::tiles::Goal;
use crate::level::tubes::ColorName;
use crate::level::{Draft, Level, Refusal, Step};
use crate::search::Status;
use crate::tubes::Rules;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GuideView", optional_fields))]
pub struct View {
    pub advice: Advice,
    /// The position at the cursor, with what is known filled in and the obstacles that are taken to stand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Draft>,
    /// The board just as it was last corrected, until something else happens. An editor goes on from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<Draft>,
    /// The last one that an event brought.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<Value>,
    /// A colour's index here is its symbol.
    pub colors: Vec<Swatch>,
    /// What the advice, the `proof` and the `par` rest on.
    pub verdict: Verdict,
    /// The board has yet to be checked, for these reasons.
    pub is_doubted: bool,
    pub doubts: Vec<Doubt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub search: Option<SearchView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub live: Option<LiveView>,
    /// What an `undo` with no number would take back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undo: Option<Change>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct GameView {
    /// Changes when a reading is of another level.
    pub number: u32,
    /// Where a restart leads.
    pub start: Draft,
    pub capacities: Vec<usize>,
    /// The moves made since the last board that was given whole, then the plan.
    pub steps: Vec<RouteStep>,
    /// How many moves came before those, at the least.
    pub earlier: usize,
    /// How many of the steps have been made, and how many lie before the position that is shown.
    pub made: usize,
    pub cursor: usize,
    /// The step at which the plan begins, which is what `proof` and `lower_bound` speak of.
    pub planned_from: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
    pub lower_bound: u32,
    /// The length of the shortest solution from the start, where that is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Cost>,
    /// Every legal move at the cursor.
    pub legal: Vec<RouteStep>,
    /// Why each tube that has no legal move cannot pour.
    pub stuck: Vec<Refusal>,
    /// What the player has said of hidden units.
    pub answers: Vec<GivenAnswer>,
    /// Units of `level` that are remembered but that the game still hides, as `[tube, unit]` indexes.
    pub remembered: Vec<(usize, usize)>,
    /// What is open at the present position, though a round may go on before the advice asks it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Advice>,
    /// What will be asked once the plan's moves are made, so that a screen can show both at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_question: Option<Advice>,
    /// How many undos the player has said that the game has left.
    pub undos: usize,
    /// A longer search may find a shorter plan.
    pub may_improve: bool,
    pub guesses: Vec<Guess>,
    /// The rules in play, and what is worth storing of them for the game's site.
    pub rules: Rules,
    pub site_rules: SiteRules,
    /// Absent for tubes, and for tiles with a goal of their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GivenAnswer {
    /// Where the unit was dealt, as `[tube, unit]` indexes.
    pub place: Place,
    pub color: ColorName,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Proof {
    Shortest,
    Found,
    /// The plan ends where something is uncovered.
    Reveal,
}

/// What leaving a shortest plan has just cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cost {
    pub moves: usize,
    /// Undoing this many moves keeps the total at `keep`.
    pub undo: usize,
    pub keep: usize,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SearchView {
    pub states: u64,
    pub lower_bound: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct LiveView {
    pub sight: Visibility,
    /// Rises with each position that is believed.
    pub arrivals: u32,
    pub wins: u32,
    pub is_playing: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub halt: Option<Halt>,
}

impl Guide {
    pub fn view(&self) -> View {
        let course = self.game.as_ref().filter(|_| self.problem().is_none()).map(Course::new);
        let advice = self.advice(course.as_ref());
        let statement = match advice {
            Advice::Won { .. } | Advice::LastMoveMade => Statement::Win,
            Advice::Lost { .. } | Advice::Blocked => Statement::Loss,
            _ => Statement::Length,
        };
        let mut view = View {
            advice,
            level: self.draft.clone(),
            draft: self.draft.clone(),
            layout: Some(self.layout.clone()).filter(|layout| !layout.is_null()),
            colors: self.game.iter().flat_map(|game| game.colors.clone()).collect(),
            verdict: course
                .as_ref()
                .map_or(Verdict::Nothing, |course| Verdict::of(statement, course, &self.doubts)),
            is_doubted: !self.doubts.is_empty(),
            doubts: self.doubts.clone(),
            game: None,
            search: (self.search.running.as_ref())
                .map(|running| SearchView { states: running.states, lower_bound: running.lower_bound }),
            live: self.live.as_ref().map(|live| LiveView {
                sight: live.watch.visibility,
                arrivals: live.arrivals,
                wins: live.wins,
                is_playing: live.hand.as_ref().is_some_and(Hand::is_playing),
                halt: live.halt,
            }),
            undo: self.record.last_change().filter(|_| self.live.is_none()),
        };
        view.colors.extend(palette::describe_new(&view.colors, self.draft.iter().flat_map(Draft::colors)));
        if let Some(course) = &course {
            let route = Route::new(course);
            view.level = Some(route.positions[route.cursor].draft());
            view.game = Some(describe(course, &route, Verdict::of(Statement::Length, course, &self.doubts)));
        }
        if let (Some(game), Some(course), None) = (&mut view.game, &course, &self.live) {
            game.question = course.question(false).map(|question| Advice::asking(question, course));
            game.next_question = question_after_plan(course);
        }
        view
    }

    /// The position before each of the view's steps, and after the last.
    pub fn positions(&self) -> Vec<Level> {
        self.game.as_ref().map_or(Vec::new(), |game| Route::new(&Course::new(game)).positions)
    }
}

fn describe(course: &Course, route: &Route, verdict: Verdict) -> GameView {
    let (game, steps) = (course.game, route.steps());
    let outlook = course.outlook().filter(|outlook| !outlook.plan.is_empty());
    // A pour that has to be repeated is several moves.
    let is_exact = verdict == Verdict::Proved && steps.iter().all(|step| !step.may_repeat);
    let proof = outlook.map(|outlook| match outlook.status {
        Status::Shortest if is_exact => Proof::Shortest,
        Status::Reveal => Proof::Reveal,
        _ => Proof::Found,
    });
    let is_par = |outlook: &&&Outlook| {
        outlook.index == 0 && outlook.status == Status::Shortest && verdict == Verdict::Proved
    };
    let position = &route.positions[route.cursor];
    let shown = &position.draft();
    let answer = |unit: &&Unit| GivenAnswer { place: unit.place, color: unit.color.clone() };
    GameView {
        number: game.notes.number,
        start: course.timeline[0].draft(),
        capacities: shown.capacities(),
        earlier: game.history.links[..route.first].iter().map(Link::count).sum(),
        made: game.made() - route.first,
        cursor: route.cursor,
        planned_from: outlook.map_or(game.made(), |outlook| outlook.index).saturating_sub(route.first),
        proof,
        lower_bound: course.outlook().filter(|_| is_exact).map_or(0, |outlook| outlook.lower_bound),
        par: course.outlooks.iter().find(is_par).map(|outlook| outlook.plan.len()),
        cost: cost(course).filter(|_| proof == Some(Proof::Shortest)),
        legal: position.moves().iter().map(|step: &Step| RouteStep::new(step, position)).collect(),
        stuck: position.stuck(),
        answers: game.answers().iter().map(answer).collect(),
        remembered: route.remembered(),
        question: None,
        next_question: None,
        undos: game.undos_left(),
        may_improve: outlook.is_some_and(|outlook| outlook.status == Status::Found),
        steps,
        guesses: game.guesses(),
        rules: game.rules(),
        site_rules: game.site_rules(),
        goal: match shown {
            Draft::Tiles(board) => Goal::ALL
                .into_iter()
                .find(|goal| goal.numbers(board.width, board.height) == board.goal_or_default()),
            Draft::Tubes(_) => None,
        },
    }
}

fn question_after_plan(course: &Course) -> Option<Advice> {
    course.outlook().filter(|outlook| outlook.status == Status::Reveal && !course.plan().is_empty())?;
    let mut later = course.game.clone();
    later.seek(usize::MAX, false);
    let later = Course::new(&later);
    Some(Advice::asking(later.question(false)?, &later))
}

fn cost(course: &Course) -> Option<Cost> {
    let (links, made) = (&course.game.history.links, course.game.made());
    let now = course.outlook().filter(|outlook| outlook.index == made)?;
    let left =
        course.outlooks.iter().filter(|outlook| outlook.index < made).max_by_key(|outlook| outlook.index)?;
    let (fork, keep) = (left.reach(links), left.index + left.plan.len());
    let is_own_choice = links.get(fork)?.action() != left.after(fork).first()?.action();
    let is_countable = fork >= course.game.history.last_board().0;
    let moves = (made + now.plan.len()).checked_sub(keep).filter(|&moves| moves > 0)?;
    (left.status == Status::Shortest && is_own_choice && is_countable).then_some(Cost {
        moves,
        undo: made - fork,
        keep,
    })
}
