//! One level being played: its deal, its moves, and all that has been found out about it.

mod colors;
mod course;
mod edit;
mod gap;
mod guesses;
mod history;
mod meet;
mod memory;
mod obstacles;
mod outlooks;
mod position;
mod retrace;
mod reveal;
mod rounds;
mod rulebook;

pub use self::course::{Course, Retreat};
pub use self::edit::Reshape;
pub use self::guesses::Guess;
use self::history::{History, Past};
pub use self::meet::{Origin, Relation, Update};
use self::memory::Memory;
pub use self::outlooks::{Outlook, Outlooks};
pub use self::position::may_be_sorted;
pub use self::rounds::Question;
use super::event::{Opening, PastMove, Reading};
pub use super::record::Link;
use super::record::{Facts, LevelNotes, Obstacles, Place, Rulebook, Source};
use crate::level::palette::{self, Swatch};
use crate::level::{Draft, Error, ErrorCode, Level, Move};
use crate::tubes::Rules;

/// A record's facts, checked against the rules, with what searches have found.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub history: History,
    /// Each colour's paint and name, fixed when it was first met. Its index is its symbol.
    pub colors: Vec<Swatch>,
    pub rulebook: Rulebook,
    obstacles: Obstacles,
    pub notes: LevelNotes,
    /// The places that the latest reading of the present position hid, where the moves do not tell.
    seen_veil: Option<Vec<Place>>,
    pub outlooks: Outlooks,
    /// How far from the present position the player is looking along the steps.
    pub offset: isize,
}

fn unplayable() -> Error {
    ErrorCode::BadLevel.because("The saved moves do not fit the level. Open the level without them.")
}

impl Game {
    fn new(level: &Draft) -> Result<Self, Error> {
        let start = Some(Level::new(&level.without_obstacles())?.draft());
        Self::from_facts(&Facts { start, ..Facts::default() })?.ok_or_else(unplayable)
    }

    /// `None` where no board has added up yet.
    pub fn from_facts(facts: &Facts) -> Result<Option<Self>, Error> {
        let Some(start) = facts.start.clone() else { return Ok(None) };
        let past = Past { start, links: facts.links.clone(), memory: Memory(facts.units.clone()) };
        Ok(Some(Self {
            history: past.replayed().ok_or_else(unplayable)?,
            colors: facts.colors.clone(),
            rulebook: facts.rules.clone(),
            obstacles: facts.obstacles.clone(),
            notes: facts.level.clone(),
            seen_veil: facts.hidden.clone(),
            outlooks: Outlooks::default(),
            offset: 0,
        }))
    }

    pub fn facts(&self) -> Facts {
        let Past { start, links, memory } = self.history.past();
        Facts {
            start: Some(start),
            links,
            units: memory.0,
            colors: self.colors.clone(),
            obstacles: self.obstacles.clone(),
            rules: self.rulebook.clone(),
            level: self.notes.clone(),
            hidden: self.seen_veil.clone(),
            ..Facts::default()
        }
    }

    pub fn open(opening: Opening) -> Result<Self, Error> {
        let Opening { reading: Reading { level, .. }, moves, solution, start, dealt } = opening;
        let mut game = Self::new(&level)?;
        game.obstacles = Obstacles::told(&Level::new(&level)?.draft());
        let start = start.and_then(|start| Some(Level::new(&start.without_obstacles()).ok()?.draft()));
        let earlier = game.history.changed(|past| {
            if let Some(start) = start.filter(|start| *start != past.start) {
                let level = Box::new(std::mem::replace(&mut past.start, start));
                past.links.push(Link::Gap { level, at_least: 1 });
            }
            let known =
                memory::places(dealt.as_deref().unwrap_or_default()).filter(|(_, unit)| !unit.is_hidden());
            known.for_each(|(place, color)| past.memory.learn(place, color, Source::Told));
        });
        game.adopt(earlier.unwrap_or_else(|| game.history.clone()));

        let unknown = Outlook::unknown(game.made(), Course::new(&game).now().clone());
        let plan = solution.filter(|solution| !solution.moves.is_empty()).and_then(|solution| {
            Outlook { lower_bound: solution.lower_bound, ..unknown }
                .with_plan(solution.status?, &solution.moves)
        });
        game.outlooks = Outlooks(Vec::from_iter(plan));
        game.repeat(&moves.unwrap_or_default())?;
        Ok(game)
    }

    fn repeat(&mut self, moves: &[PastMove]) -> Result<(), Error> {
        let mut level = Course::new(self).level?;
        let mut link = |past: &PastMove| match (past.action, past.amount) {
            (Move::Pour { from, to }, Some(amount)) => {
                level.repeat_pour(from, to, amount).map(|()| Link::Pour { from, to, amount })
            }
            (action, _) => level.play(action).ok().as_ref().map(Link::from),
        };
        let links: Vec<Link> = moves.iter().map(&mut link).collect::<Option<_>>().ok_or_else(unplayable)?;
        self.advance(&links).ok_or_else(unplayable)
    }

    pub fn made(&self) -> usize {
        self.history.links.len()
    }

    /// What the level says of its rules, or what its pieces suggest.
    fn apparent_rules(&self) -> Rules {
        self.history.start.rules()
    }

    pub fn rules(&self) -> Rules {
        self.rulebook.playing(self.apparent_rules())
    }

    /// Every position under the rules and obstacles in play, and what is wrong with the last.
    fn timeline(&self) -> (Vec<Level>, Option<Error>) {
        let placed = self.obstacles.place(self.history.positions());
        (
            placed.positions.into_iter().map(|position| position.with_rules(self.rules())).collect(),
            placed.problem,
        )
    }

    /// Takes up a changed history, with what follows from it.
    fn adopt(&mut self, history: History) {
        if history.links != self.history.links {
            (self.offset, self.seen_veil) = (0, None);
        }
        self.history = history;
        self.obstacles.go_back(self.made());
        self.name_colors();
    }

    fn name_colors(&mut self) {
        let start = self.history.positions()[0].draft();
        let met = start.colors().chain(self.obstacles.colors()).chain(self.history.now().colors());
        let new = palette::describe_new(&self.colors, met);
        self.colors.extend(new);
    }

    fn advance(&mut self, links: &[Link]) -> Option<()> {
        self.adopt(self.history.changed(|past| past.links.extend_from_slice(links))?);
        Some(())
    }

    pub fn go_back(&mut self, index: usize) {
        self.offset = 0;
        if index < self.made() {
            self.adopt(self.history.until(index));
        }
    }

    pub fn restart(&mut self) {
        self.go_back(0);
        self.notes.undos_used = 0;
        self.distrust_after_restart();
    }

    fn distrust_after_restart(&mut self) {
        let unsure = |past: &mut Past| past.memory = past.memory.unsure();
        if self.notes.redeals
            && self.made() == 0
            && let Some(history) = self.history.changed(unsure)
        {
            self.history = history;
        }
    }

    /// What the player does applies to the position that is shown.
    pub fn go_to_shown(&mut self) {
        self.go_back(self.made().saturating_add_signed(self.offset.min(0)));
    }

    pub fn play(&mut self, action: Move) -> Result<(), Error> {
        let step = Course::new(self).level?.play(action)?;
        self.advance(&[Link::from(&step)]).ok_or_else(unplayable)
    }

    /// `to` counts the steps since the last whole board.
    pub fn seek(&mut self, to: usize, only_looks: bool) {
        let course = Course::new(self);
        let (made, plan) = (self.made(), course.plan().to_vec());
        let wanted = self.history.last_board().0.saturating_add(to).min(made + plan.len());
        // Moves before the plan began have taught us something, so they are only looked at.
        let planned_from = course.outlook().map_or(made, |outlook| outlook.index);
        let reached = if only_looks { made } else { wanted.max(planned_from) };
        match reached.checked_sub(made) {
            Some(count) => drop(self.advance(&plan[..count])),
            None => self.go_back(reached),
        }
        self.offset = wanted as isize - reached as isize;
    }

    pub fn add_outlook(&mut self, outlook: Outlook) {
        self.outlooks.add(outlook, &self.timeline().0);
    }

    pub fn tidy_outlooks(&mut self) {
        self.outlooks.tidy(&self.timeline().0);
    }
}
