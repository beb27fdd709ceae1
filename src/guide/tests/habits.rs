//! The hand, at games with every mix of delay, hover, dropped clicks and slow animation.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::model::Model;
use super::table::Table;
use crate::guide::event::Gesture;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Animation {
    None,
    /// The new position shows at once, and clicks are ignored for this long.
    Lock(f64),
    /// The source leaves its place and keeps moving for this long.
    Away(f64),
    /// The source stands still in a tilt for this long, and is taken to be held.
    Tilt(f64),
    /// Something still hides the board for this long.
    Blank(f64),
}

#[derive(Clone, Copy, Debug)]
struct Ways {
    /// Between a click and its effect.
    delay_ms: f64,
    /// A quick click lands on the tube that was hovered before.
    hovers_late: bool,
    /// Each click whose number is a multiple of this is lost.
    drops_every: usize,
    animation: Animation,
    hides_selection: bool,
    /// Looks come twice a second.
    is_seldom: bool,
}

struct Game {
    ways: Ways,
    model: Model,
    /// When each click takes effect, and on which tube.
    clicks: VecDeque<(f64, usize)>,
    count: usize,
    hovered: Option<usize>,
    /// The last pour: when it began, its source, and the glimpse before it.
    pour: Option<(f64, usize, Value)>,
    /// Pours that were not the advised one.
    slips: usize,
    last_glimpse: Value,
}

impl Game {
    fn is_animating(&self, at: f64) -> bool {
        let ms = match self.ways.animation {
            Animation::None => 0.0,
            Animation::Lock(ms) | Animation::Away(ms) | Animation::Tilt(ms) | Animation::Blank(ms) => ms,
        };
        self.pour.as_ref().is_some_and(|pour| at < pour.0 + ms)
    }

    fn click(&mut self, tube: usize, is_slow: bool, at: f64) {
        let before = self.hovered.replace(tube);
        let tube = if self.ways.hovers_late && !is_slow { before } else { Some(tube) };
        self.count += 1;
        let is_dropped = self.count.is_multiple_of(self.ways.drops_every);
        self.clicks.extend(tube.filter(|_| !is_dropped).map(|tube| (at + self.ways.delay_ms, tube)));
    }

    fn run_until(&mut self, now: f64, advised: Option<(usize, usize)>) {
        while let Some(&(at, tube)) = self.clicks.front().filter(|click| click.0 <= now) {
            self.clicks.pop_front();
            let (from, position, glimpse) =
                (self.model.selected, self.model.now().clone(), self.model.glimpse(true));
            if !self.is_animating(at) {
                self.model.click(tube);
            }
            if let Some(from) = from.filter(|_| *self.model.now() != position) {
                self.slips += usize::from(advised != Some((from, tube)));
                self.pour = Some((at, from, glimpse));
            }
        }
    }

    fn glimpse(&mut self, at: f64) -> Value {
        let mut glimpse = match (self.ways.animation, self.pour.clone().filter(|_| self.is_animating(at))) {
            (Animation::Away(_), Some(_)) => json!({"appearances": [], "frame": at}),
            (Animation::Blank(_), Some(_)) => json!({"appearances": []}),
            (Animation::Tilt(_), Some((_, from, mut before))) => {
                before["appearances"][from - 1] = "tilted".into();
                json!({"appearances": before["appearances"], "held": from})
            }
            _ => self.model.glimpse(true),
        };
        let is_still = std::mem::replace(&mut self.last_glimpse, glimpse.clone()) == glimpse;
        (glimpse["is_still"], glimpse["is_seldom"]) = (is_still.into(), self.ways.is_seldom.into());
        glimpse
    }
}

fn play(ways: Ways) -> (Game, Table) {
    let model = Model { hides_selection: ways.hides_selection, ..Model::new("rgbr gbrg brgb - -") };
    let mut table = Table::watch(&model);
    let (clicks, hovered, pour, last_glimpse) = Default::default();
    let mut game = Game { ways, model, clicks, count: 0, hovered, pour, slips: 0, last_glimpse };
    table.send(json!({"type": "play", "pause_ms": 0}));
    while table.guide.has_hand() {
        assert!(table.at < 1e6, "the hand never stopped at {ways:?}");
        let view = table.game();
        let advised = view.steps.get(view.made).map(|step| (step.from, step.to));
        let event = match table.gesture.take() {
            Some(gesture) => {
                if let Gesture::Click { place, is_slow } = gesture {
                    game.click(place, is_slow, table.at);
                }
                table.at += 50.0;
                game.run_until(table.at, advised);
                json!({"type": "gestured", "is_made": true})
            }
            None => {
                table.at += if ways.is_seldom { 500.0 } else { 200.0 };
                game.run_until(table.at, advised);
                json!({"type": "seen", "glimpse": game.glimpse(table.at)})
            }
        };
        table.send(event);
    }
    game.run_until(f64::MAX, None);
    (game, table)
}

fn every_mix() -> impl Iterator<Item = Ways> {
    use Animation::{Away, Blank, Lock, None, Tilt};
    [None, Lock(1500.0), Away(3000.0), Tilt(2500.0), Blank(6000.0)].into_iter().flat_map(|animation| {
        (0..32).map(move |bits: u32| {
            let has = |bit: u32| bits >> bit & 1 == 1;
            Ways {
                delay_ms: if has(0) { 700.0 } else { 0.0 },
                hovers_late: has(1),
                drops_every: if has(2) { 7 } else { usize::MAX },
                animation,
                hides_selection: has(3),
                is_seldom: has(4),
            }
        })
    })
}

#[test]
fn whatever_a_games_ways_the_hand_wins_or_stops_and_never_slips_twice() {
    let mut faults = Vec::new();
    for ways in every_mix() {
        let (game, table) = play(ways);
        // Where no selection shows, nothing tells which click went wrong.
        let may_fail = ways.hides_selection && (ways.drops_every != usize::MAX || ways.hovers_late);
        let is_won = game.model.is_won() && game.slips == 0 && table.game().guesses.is_empty();
        if game.slips > 1 || !is_won && !may_fail {
            faults.push(format!("{ways:?}: {} slips, {:?}", game.slips, table.view().live));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn after_a_click_that_lands_astray_the_hand_slows_down_and_wins() {
    let mut model = Model::new("rgbr gbrg brgb - -");
    let mut table = Table::watch(&model);
    table.send(json!({"type": "play", "pause_ms": 0}));
    let mut has_slipped = false;
    loop {
        if let Some(Gesture::Click { place, is_slow }) = table.gesture {
            assert_eq!(is_slow, has_slipped);
            // Another tube is held instead of the source, when the target is clicked.
            let can_pour = |from: &usize| model.poured(model.now(), *from, place).is_some();
            let other =
                (1..=5).filter(|&from| model.selected.is_some_and(|held| held != from)).find(can_pour);
            if other.is_some() && !has_slipped {
                (model.selected, has_slipped) = (other, true);
            }
        }
        if !table.work(&mut model, false) {
            break;
        }
    }
    assert!(has_slipped && model.is_won());
}
