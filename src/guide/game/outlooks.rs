//! What searches have found. Each finding keeps the very level that was searched, so that it lapses by
//! itself once a unit is uncovered, a rule changes or a guess is dropped.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::guide::record::Link;
use crate::level::{Draft, Level, Move};
use crate::search::Status;

/// Enough to bisect any history for the last winnable position.
const MOST_OUTLOOKS: usize = 20;
/// Two plans for the largest sliding board, which keeps a state far below a message's limit.
const MOST_MOVES: usize = 6000;
/// Of the levels that they keep, for the same reason.
const MOST_PIECES: usize = 32_000;

/// How the game can go on from one position of its history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub index: usize,
    pub level: Draft,
    pub status: Status,
    pub plan: Vec<Link>,
    pub lower_bound: u32,
    /// What would mend an unsolvable board.
    pub hints: Map<String, Value>,
}

impl Outlook {
    /// With no plan yet.
    pub fn unknown(index: usize, level: Draft) -> Self {
        Self { index, level, status: Status::Unknown, plan: Vec::new(), lower_bound: 0, hints: Map::new() }
    }

    /// `None` unless the rules take every move and the status is true of where they lead.
    pub fn with_plan(self, status: Status, moves: &[Move]) -> Option<Self> {
        let mut level = Level::new(&self.level).ok()?;
        let steps = moves.iter().map(|&action| Some(Link::from(&level.play(action).ok()?)));
        let plan: Vec<Link> = steps.collect::<Option<_>>()?;
        let is_true = match status {
            Status::Shortest | Status::Found => level.is_won(),
            Status::Reveal => !plan.is_empty(),
            Status::Unsolvable | Status::Unknown => plan.is_empty(),
        };
        is_true.then_some(Self { status, plan, ..self })
    }

    /// Whether what it says is true by the rules. One that comes from a store may be damaged.
    pub fn is_sound(&self) -> bool {
        let moves: Vec<Move> = self.plan.iter().filter_map(Link::action).collect();
        self.clone().with_plan(self.status, &moves).is_some_and(|replayed| replayed.plan == self.plan)
    }

    /// How many moves the planner wants taken back first.
    pub fn undo(&self) -> Option<usize> {
        self.hints.get("undo")?.as_u64()?.try_into().ok()
    }

    pub fn wins(&self) -> bool {
        matches!(self.status, Status::Shortest | Status::Found)
    }

    /// The last position of the history that lies on its plan.
    pub fn reach(&self, links: &[Link]) -> usize {
        let made = links.get(self.index..).unwrap_or_default();
        self.index + made.iter().zip(&self.plan).take_while(|(made, planned)| made == planned).count()
    }

    /// The planned moves after that position of the history.
    pub fn after(&self, index: usize) -> &[Link] {
        self.plan.get(index.saturating_sub(self.index)..).unwrap_or_default()
    }

    /// The positions that its moves lead to, one after each.
    pub fn route(&self) -> Vec<Level> {
        let Ok(mut level) = Level::new(&self.level) else { return Vec::new() };
        let next = |link: &Link| level.play(link.action()?).ok().map(|_| level.clone());
        self.plan.iter().map_while(next).collect()
    }
}

/// Oldest first. One that has lapsed stays for a while, since an undo may make it hold again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outlooks(pub Vec<Outlook>);

fn holds(outlook: &Outlook, timeline: &[Level]) -> bool {
    timeline.get(outlook.index).is_some_and(|position| position.draft() == outlook.level)
}

impl Outlooks {
    /// Those that hold, given every position as it is now understood.
    pub fn holding<'a>(&'a self, timeline: &[Level]) -> Vec<&'a Outlook> {
        self.0.iter().filter(|outlook| holds(outlook, timeline)).collect()
    }

    pub fn add(&mut self, outlook: Outlook, timeline: &[Level]) {
        self.0.retain(|old| (old.index, &old.level) != (outlook.index, &outlook.level));
        self.0.push(outlook);
        let is_too_much = |all: &[Outlook]| {
            all.len() > MOST_OUTLOOKS
                || all.iter().map(|outlook| outlook.plan.len()).sum::<usize>() > MOST_MOVES
                || all.iter().map(|outlook| outlook.level.pieces()).sum::<usize>() > MOST_PIECES
        };
        while is_too_much(&self.0) {
            // A start's outlook is the level's par, and goes last.
            let worth = |&index: &usize| (holds(&self.0[index], timeline), self.0[index].index == 0);
            let Some(least) = (0..self.0.len() - 1).min_by_key(worth) else { return };
            self.0.remove(least);
        }
    }

    /// Drops those that have lapsed, where no undo can bring them back.
    pub fn tidy(&mut self, timeline: &[Level]) {
        self.0.retain(|outlook| holds(outlook, timeline));
    }
}
