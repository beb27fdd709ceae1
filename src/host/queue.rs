//! Which requests run and which wait, so that the whole host keeps to one budget of memory and
//! nothing quick waits behind a search.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::Value;

use crate::api::messages::{LookRequest, Request, TablesAction};
use crate::search::all_threads;

/// What every search gets.
const LEAST_MEMORY: usize = 16 << 20;
/// What the searches share beyond that. Each takes most of what is left, so one that runs alone
/// has nearly all.
const SPARE_MEMORY: usize = 700 << 20;
/// For all the requests that have been read and not answered.
const MAX_WEIGHT: usize = 200 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Lane {
    Search,
    /// A large picture takes hundreds of megabytes.
    Picture,
    Quick,
}

impl Lane {
    fn of(request: &Request) -> Self {
        match request {
            Request::Solve(_) | Request::Generate(_) => Self::Search,
            _ if builds_tables(request) => Self::Search,
            Request::Detect(_) | Request::Remember(_) | Request::Look(LookRequest::Picture { .. }) => {
                Self::Picture
            }
            _ => Self::Quick,
        }
    }

    /// How many run side by side.
    fn width(self) -> usize {
        match self {
            Self::Search => 16,
            Self::Picture => 1,
            Self::Quick => 2,
        }
    }
}

fn builds_tables(request: &Request) -> bool {
    matches!(request, Request::Tables { action: Some(TablesAction::Build) })
}

/// What is known of a request from its arrival to its last reply.
pub struct Ticket {
    pub id: Value,
    pub cancel: AtomicBool,
    /// It ends by itself when cancelled, with its best so far. Any other is answered by whoever
    /// sets `cancel` first.
    pub heeds_cancel: bool,
    weight: usize,
}

/// A request whose turn has come.
pub struct Turn {
    pub ticket: Arc<Ticket>,
    pub request: Request,
    pub memory_bytes: usize,
    pub threads: usize,
}

struct Running {
    ticket: Arc<Ticket>,
    lane: Lane,
    spare_memory: usize,
}

#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<(Arc<Ticket>, Request)>,
    running: Vec<Running>,
}

impl Ticket {
    fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }
}

impl Queue {
    /// False where too much waits already. `weight` is the memory that the request holds.
    pub fn add(&mut self, id: Value, request: Request, weight: usize) -> bool {
        if self.tickets().map(|ticket| ticket.weight).sum::<usize>() + weight > MAX_WEIGHT {
            return false;
        }
        let heeds_cancel = matches!(request, Request::Solve(_)) || builds_tables(&request);
        self.waiting
            .push_back((Arc::new(Ticket { id, cancel: false.into(), heeds_cancel, weight }), request));
        true
    }

    /// Returns the ids of the targets that will not answer for themselves.
    pub fn cancel(&mut self, is_target: impl Fn(&Value) -> bool) -> Vec<Value> {
        let targets = self.tickets().filter(|ticket| is_target(&ticket.id));
        let silenced =
            targets.filter(|ticket| !ticket.cancel.swap(true, Ordering::Relaxed) && !ticket.heeds_cancel);
        let ids = silenced.map(|ticket| ticket.id.clone()).collect();
        self.waiting.retain(|(ticket, _)| ticket.heeds_cancel || !ticket.is_cancelled());
        ids
    }

    /// The oldest request that may start now.
    pub fn next_turn(&mut self) -> Option<Turn> {
        let spare = SPARE_MEMORY - self.running.iter().map(|running| running.spare_memory).sum::<usize>();
        // A new board often follows a cancel at once, and should have the memory that is about to come free.
        let is_freeing = self.running.iter().any(|running| {
            running.spare_memory > 0 && running.ticket.heeds_cancel && running.ticket.is_cancelled()
        });
        let (index, lane) = self.waiting.iter().enumerate().find_map(|(index, (ticket, request))| {
            // A cancelled search has only its first plan to give.
            let lane = if ticket.is_cancelled() { Lane::Quick } else { Lane::of(request) };
            let lacks_memory = is_freeing || builds_tables(request) && spare < SPARE_MEMORY;
            let must_wait = self.count(lane) >= lane.width() || lane == Lane::Search && lacks_memory;
            (!must_wait).then_some((index, lane))
        })?;
        let (ticket, request) = self.waiting.remove(index)?;
        let spare_memory = if lane == Lane::Search { spare - spare / 6 } else { 0 };
        self.running.push(Running { ticket: ticket.clone(), lane, spare_memory });
        let threads = (all_threads() / self.count(lane)).max(1);
        Some(Turn { ticket, request, memory_bytes: LEAST_MEMORY + spare_memory, threads })
    }

    pub fn end(&mut self, ticket: &Arc<Ticket>) {
        self.running.retain(|running| !Arc::ptr_eq(&running.ticket, ticket));
    }

    pub fn is_empty(&self) -> bool {
        self.tickets().next().is_none()
    }

    fn tickets(&self) -> impl Iterator<Item = &Arc<Ticket>> {
        self.waiting
            .iter()
            .map(|(ticket, _)| ticket)
            .chain(self.running.iter().map(|running| &running.ticket))
    }

    fn count(&self, lane: Lane) -> usize {
        self.running.iter().filter(|running| running.lane == lane).count()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn add(queue: &mut Queue, id: usize, request: Value) -> bool {
        queue.add(id.into(), serde_json::from_value(request).unwrap(), 1 << 20)
    }

    fn solve() -> Value {
        json!({"type": "solve", "level": []})
    }

    #[test]
    fn the_searches_that_run_together_get_under_a_gigabyte() {
        let mut queue = Queue::default();
        (0..40).for_each(|id| assert!(add(&mut queue, id, solve())));
        let shares: Vec<usize> =
            std::iter::from_fn(|| queue.next_turn()).map(|turn| turn.memory_bytes).collect();
        assert!(shares.len() == 16 && shares[0] > 500 << 20 && shares.iter().sum::<usize>() < 1 << 30);
    }

    #[test]
    fn a_search_that_follows_a_cancel_gets_the_memory_of_the_one_before() {
        let mut queue = Queue::default();
        add(&mut queue, 1, solve());
        let first = queue.next_turn().unwrap();
        queue.cancel(|_| true);
        add(&mut queue, 2, solve());
        assert!(queue.next_turn().is_none());
        queue.end(&first.ticket);
        assert_eq!(queue.next_turn().unwrap().memory_bytes, first.memory_bytes);
    }

    #[test]
    fn the_tables_wait_for_all_the_memory_and_hold_nothing_up() {
        let mut queue = Queue::default();
        add(&mut queue, 1, solve());
        add(&mut queue, 2, json!({"type": "tables", "action": "build"}));
        add(&mut queue, 3, json!({"type": "tables"}));
        let ids: Vec<Value> =
            std::iter::from_fn(|| queue.next_turn()).map(|turn| turn.ticket.id.clone()).collect();
        assert_eq!(ids, [1, 3]);
    }

    #[test]
    fn a_flood_is_turned_away() {
        let mut queue = Queue::default();
        assert_eq!((0..300).filter(|&id| add(&mut queue, id, solve())).count(), 200);
    }
}
