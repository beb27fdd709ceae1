//! A guide with a clock, a solver and, for watched games, a model in front of it.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use serde_json::{Value, json};

use super::model::Model;
use crate::guide::view::GameView;
use crate::guide::{Guide, SideEffect, View, event::Gesture, view::Advice, watch::Visibility};
use crate::level::tubes::ColorName;
use crate::level::{Draft, Error, Level, Move};
use crate::search::Budget;

/// The time between two glimpses.
const FRAME_MS: f64 = 150.0;

#[derive(Default)]
pub struct Table {
    pub guide: Guide,
    pub at: f64,
    /// Those that have not been answered, cancelled ones too.
    pub searches: Vec<(u64, Draft)>,
    /// Searches are left for the test to answer.
    pub is_solver_slow: bool,
    pub gesture: Option<Gesture>,
    pub clicks: usize,
    pub glimpses: usize,
}

/// `?` is a hidden unit, and `-` an empty tube.
pub fn level(text: &str) -> Value {
    let tubes: Vec<Vec<char>> =
        text.split(' ').map(|tube| tube.chars().filter(|&unit| unit != '-').collect()).collect();
    json!({"capacity": tubes.iter().map(Vec::len).max(), "tubes": tubes})
}

pub fn letters(level: &Draft) -> String {
    let tube = |tube: &Vec<_>| {
        if tube.is_empty() { "-".into() } else { tube.iter().map(ToString::to_string).collect() }
    };
    level.tubes().iter().map(tube).collect::<Vec<String>>().join(" ")
}

/// The product's answer, or with units hidden the fewest moves to a reveal, which is much quicker.
pub fn solve(draft: &Draft) -> Value {
    let level = Level::new(draft).unwrap();
    if !letters(draft).contains('?') {
        return json!(level.search(None, &Budget::new(Duration::from_secs(60))).unwrap());
    }
    let (mut open, mut seen) = (VecDeque::from([(level, Vec::<Move>::new())]), HashSet::new());
    while let Some((level, moves)) = open.pop_front() {
        if !level.unknown_tubes().is_empty() {
            return json!({"status": "reveal", "moves": moves});
        }
        // Under obstacles, finishing a tube shows its hidden units too.
        if !draft.obstacles().is_empty() || draft.is_sealed() {
            let may_be_finished = |tube: &&Vec<_>| {
                let known = || tube.iter().filter(|unit: &&ColorName| !unit.is_hidden());
                let is_like_top = known().all(|unit| Some(unit) == tube.last());
                tube.len() == draft.capacities()[0]
                    && is_like_top
                    && (1..tube.len()).contains(&known().count())
            };
            let filled = moves
                .last()
                .and_then(|last| if let Move::Pour { to, .. } = last { Some(to - 1) } else { None });
            if filled.is_some_and(|tube| may_be_finished(&&level.draft().tubes()[tube])) {
                return json!({"status": "reveal", "moves": moves});
            }
        }
        for step in level.moves() {
            let mut next = level.clone();
            next.play((&step).into()).unwrap();
            if seen.insert(letters(&next.draft())) {
                open.push_back((next, [&moves[..], &[(&step).into()]].concat()));
            }
        }
    }
    json!({"status": "unsolvable"})
}

impl Table {
    pub fn open(level: Value) -> Self {
        let mut table = Self::default();
        table.send(json!({"type": "open", "level": level}));
        table
    }

    pub fn watch(model: &Model) -> Self {
        let mut table = Self::default();
        table.send(json!({"type": "watch", "level": model.level()}));
        table.settle(model);
        table
    }

    pub fn try_send(&mut self, event: Value) -> Result<(), Error> {
        let (guide, effects) = self.guide.step(serde_json::from_value(event).unwrap(), self.at)?;
        self.guide = guide;
        for effect in effects {
            match effect {
                SideEffect::Solve { token, level, .. } => self.searches.push((token, level)),
                SideEffect::Gesture { gesture } => assert_eq!(self.gesture.replace(gesture), None),
                SideEffect::Cancel { .. } | SideEffect::Look | SideEffect::Wake { .. } => {}
            }
        }
        while !self.is_solver_slow && !self.searches.is_empty() {
            self.answer(0);
        }
        Ok(())
    }

    pub fn send(&mut self, event: Value) {
        self.try_send(event).unwrap();
    }

    pub fn tell(&mut self, event: &str) {
        self.send(json!({"type": event}));
    }

    pub fn answer(&mut self, index: usize) {
        let (token, level) = self.searches.remove(index);
        self.send(json!({"type": "answered", "token": token, "answer": solve(&level)}));
    }

    pub fn pour(&mut self, from: usize, to: usize) {
        self.send(json!({"type": "move", "move": {"from": from, "to": to}}));
    }

    pub fn show(&mut self, level: Value) {
        self.send(json!({"type": "shown", "level": level}));
    }

    /// Through text, as a store keeps it.
    pub fn reload(&mut self) {
        self.guide = serde_json::from_str(&serde_json::to_string(&self.guide).unwrap()).unwrap();
        self.gesture = None;
        self.tell("resume");
    }

    pub fn see(&mut self, glimpse: Value) {
        (self.at, self.glimpses) = (self.at + FRAME_MS, self.glimpses + 1);
        self.send(json!({"type": "seen", "glimpse": glimpse}));
    }

    pub fn see_nothing(&mut self, ms: f64) {
        for _ in 0..(ms / FRAME_MS) as usize {
            self.see(json!({"is_still": true, "is_seldom": false, "appearances": []}));
        }
    }

    pub fn keep_watching(&mut self, model: &Model, ms: f64) {
        (0..(ms / FRAME_MS) as usize).for_each(|_| self.see(model.glimpse(true)));
    }

    pub fn is_settled(&self) -> bool {
        self.guide.live.as_ref().is_some_and(|live| live.watch.visibility == Visibility::Settled)
    }

    pub fn settle(&mut self, model: &Model) {
        self.see(model.glimpse(false));
        for _ in 0..20 {
            self.see(model.glimpse(true));
            if self.is_settled() {
                return;
            }
        }
        panic!("{:?} was never believed", model.level());
    }

    /// Makes the hand's gesture, or else takes a glimpse. Says whether the hand is still there.
    pub fn work(&mut self, model: &mut Model, drops_click: bool) -> bool {
        match self.gesture.take() {
            Some(gesture) => {
                if let Gesture::Click { place, .. } = gesture {
                    self.clicks += 1;
                    (!drops_click).then(|| model.click(place));
                }
                self.at += 10.0;
                self.send(json!({"type": "gestured", "is_made": true}));
            }
            None => self.see(model.glimpse(true)),
        }
        self.guide.live.as_ref().is_some_and(|live| live.hand.is_some())
    }

    /// Until the hand stops. The clicks with these numbers are lost.
    pub fn play(&mut self, model: &mut Model, dropped: &[usize]) {
        self.send(json!({"type": "play", "pause_ms": 0}));
        let is_over = (0..5000).any(|_| !self.work(model, dropped.contains(&(self.clicks + 1))));
        assert!(is_over, "the hand never stopped");
    }

    pub fn view(&self) -> View {
        self.guide.view()
    }

    pub fn advice(&self) -> Advice {
        self.view().advice
    }

    pub fn game(&self) -> GameView {
        self.view().game.unwrap()
    }

    pub fn board(&self) -> String {
        letters(&self.view().level.unwrap())
    }

    pub fn next_move(&self) -> (usize, usize) {
        let (advice, game) = (self.advice(), self.game());
        assert_eq!(advice, Advice::Move);
        (game.steps[game.cursor].from, game.steps[game.cursor].to)
    }

    /// Makes the advised moves until there is other advice.
    pub fn follow(&mut self, model: &mut Model) {
        for _ in 0..100 {
            if self.advice() != Advice::Move {
                return;
            }
            let (from, to) = self.next_move();
            assert!(model.pour(from, to), "{from} → {to} is illegal in {}", model.level());
            self.settle(model);
        }
        panic!("the advice never ended");
    }
}
