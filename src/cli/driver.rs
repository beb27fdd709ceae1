//! Runs a guide: gives it the time, and its searches a thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::guide::{Event, Gesture, Guide, SearchReply, SideEffect, View};
use crate::level::{Draft, Error, Glimpse};
use crate::search::{Budget, Progress, all_threads};

pub struct Driver {
    guide: Guide,
    clock: Instant,
    /// The token of the search that is running, and its switch.
    search: Option<(u64, Arc<AtomicBool>)>,
    sender: Sender<(u64, Result<SearchReply, Error>)>,
    answers: Receiver<(u64, Result<SearchReply, Error>)>,
    gesture: Option<Gesture>,
}

impl Driver {
    pub fn new(search_time: Duration) -> Result<Self, Error> {
        let (guide, clock, (sender, answers)) = (Guide::default(), Instant::now(), mpsc::channel());
        let mut driver = Self { guide, clock, search: None, sender, answers, gesture: None };
        driver.send(Event::Limit { seconds: search_time.as_secs_f64() })?;
        Ok(driver)
    }

    pub fn view(&self) -> View {
        self.guide.view()
    }

    /// The view if the board went on showing this. Nothing changes.
    pub fn foresee(&self, glimpse: &Glimpse) -> Result<View, Error> {
        let seen = || Event::Seen { glimpse: glimpse.clone() };
        let now = 1e3 * self.clock.elapsed().as_secs_f64();
        Ok(self.guide.step(seen(), now)?.0.step(seen(), now + 60e3)?.0.view())
    }

    pub fn send(&mut self, event: Event) -> Result<(), Error> {
        self.send_from(event, Instant::now())
    }

    /// For an event that happened a while ago.
    pub fn send_from(&mut self, event: Event, moment: Instant) -> Result<(), Error> {
        let (guide, effects) = self.guide.step(event, 1e3 * (moment - self.clock).as_secs_f64())?;
        self.guide = guide;
        for effect in effects {
            match effect {
                SideEffect::Solve { token, level, time_limit } => self.start_search(token, level, time_limit),
                SideEffect::Cancel { .. } => self.end_search(),
                SideEffect::Gesture { gesture } => self.gesture = Some(gesture),
                // Whoever watches a board here looks at it without pause.
                SideEffect::Look | SideEffect::Wake { .. } => {}
            }
        }
        Ok(())
    }

    /// The gesture that the guide waits to have made.
    pub fn take_gesture(&mut self) -> Option<Gesture> {
        self.gesture.take()
    }

    pub fn has_hand(&self) -> bool {
        self.guide.has_hand()
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Passes on what the search has found so far.
    pub fn take_answers(&mut self) -> Result<(), Error> {
        while let Ok(answer) = self.answers.try_recv() {
            self.take_answer(answer)?;
        }
        Ok(())
    }

    /// Waits until the guide asks for no further search.
    pub fn finish_searching(&mut self) -> Result<(), Error> {
        while self.is_searching()
            && let Ok(answer) = self.answers.recv()
        {
            self.take_answer(answer)?;
        }
        Ok(())
    }

    fn take_answer(&mut self, (token, answer): (u64, Result<SearchReply, Error>)) -> Result<(), Error> {
        if self.search.as_ref().is_none_or(|(running, _)| *running != token) {
            return Ok(());
        }
        if !answer.as_ref().is_ok_and(|answer| answer.status.is_none()) {
            self.search = None;
        }
        // A level that cannot be searched is one with no known plan.
        self.send(answer.map_or(Event::Cancel, |answer| Event::Answered { token, answer }))
    }

    fn start_search(&mut self, token: u64, level: Draft, seconds: f64) {
        self.end_search();
        let (cancel, sender) = (Arc::<AtomicBool>::default(), self.sender.clone());
        self.search = Some((token, cancel.clone()));
        thread::spawn(move || {
            let best = AtomicU32::new(u32::MAX);
            let report = |progress: Progress| {
                let is_better = |length: u32| length < best.fetch_min(length, Ordering::Relaxed);
                if progress.moves.is_some()
                    && progress.best.is_some_and(is_better)
                    && let Ok(answer) = serde_json::from_value(json!(progress))
                {
                    // Nobody listens once the game has ended.
                    let _ = sender.send((token, Ok(answer)));
                }
            };
            let time = Duration::from_secs_f64(seconds);
            let budget =
                Budget { cancel: &cancel, report: &report, threads: all_threads(), ..Budget::new(time) };
            let _ =
                sender.send((token, level.solve(None, &budget).map(|solution| SearchReply::from(&solution))));
        });
    }

    fn end_search(&mut self) {
        if let Some((_, cancel)) = self.search.take() {
            cancel.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        self.end_search();
    }
}
