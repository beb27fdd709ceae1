//! Thousands of games in which anything may happen, checked against the model after each glimpse.

use std::collections::HashSet;

use fastrand::Rng;
use serde_json::json;

use super::model::Model;
use super::table::Table;
use crate::guide::game::Guess;
use crate::guide::view::{Advice, WayBack};

const GAMES: u64 = 2000;
/// These come after the others.
const GAMES_WITH_OBSTACLES: u64 = 400;
const TURNS: usize = 14;

#[derive(Debug, Default)]
struct Tally {
    moves: usize,
    wins: usize,
    losses: usize,
    undo_counts: usize,
    hand_wins: usize,
}

struct Run<'a> {
    random: Rng,
    model: Model,
    table: Table,
    tally: &'a mut Tally,
    /// The guide has seen each move on its own, so it has to know their number.
    has_seen_all: bool,
    /// The heights of the tubes, of each board that it has been shown or has planned.
    seen: HashSet<Vec<usize>>,
}

impl Run<'_> {
    /// The guide has just seen the true board.
    fn check(&mut self) {
        // Moves that it missed can add up to one that no rule allows, and the player then says so.
        let guesses = self.table.view().game.map(|game| game.guesses).unwrap_or_default();
        if let Some(index) = guesses.iter().position(|guess| matches!(guess, Guess::Landing { .. })) {
            assert!(!self.has_seen_all || self.model.has_repeated());
            self.table.send(json!({"type": "drop-guess", "index": index}));
        }
        let (model, view) = (&self.model, self.table.view());
        let guesses = view.game.as_ref().map(|game| game.guesses.clone()).unwrap_or_default();
        self.seen.insert(model.now().iter().map(Vec::len).collect());
        let made = view.game.as_ref().map_or(0, |game| game.made);
        let planned = self.table.guide.positions().into_iter().skip(made);
        self.seen.extend(planned.map(|level| level.fills()));
        match view.advice {
            Advice::Move => {
                let (from, to) = self.table.next_move();
                assert!(model.poured(model.now(), from, to).is_some(), "{from} → {to} is illegal");
                self.tally.moves += 1;
            }
            Advice::Won { .. } => {
                assert!(model.is_won());
                self.tally.wins += 1;
            }
            Advice::Lost { back, .. } => {
                assert!(!model.is_winnable(model.now()));
                self.tally.losses += 1;
                self.has_seen_all &= !model.has_repeated();
                match back {
                    WayBack::Undo { moves, wins } if self.has_seen_all => {
                        let index = model.history.len() - 1 - moves;
                        assert!(!model.is_winnable(&model.history[index + 1]), "fewer undos would do");
                        assert!(
                            !wins || model.is_winnable(&model.history[index]),
                            "that position is lost too"
                        );
                        assert!(wins || model.level_of(&model.history[index]).to_string().contains('?'));
                        self.tally.undo_counts += 1;
                    }
                    WayBack::Board { level, .. } => {
                        let fills: Vec<usize> = level.tubes().iter().map(Vec::len).collect();
                        assert!(
                            self.seen.contains(&fills),
                            "the way back leads to a board that was never seen"
                        );
                    }
                    WayBack::Nothing if self.has_seen_all => assert!(!model.is_winnable(&model.history[0])),
                    _ => {}
                }
            }
            Advice::Wait | Advice::Solving => {}
            // Under obstacles, balls and water do not win the same levels.
            Advice::Blocked if model.has_obstacles() && matches!(guesses[..], [Guess::Rules { .. }]) => {}
            other => panic!("unexpected advice {other:?}, with {guesses:?} on {}", model.level()),
        }
    }

    fn settle(&mut self) {
        self.table.settle(&self.model);
        self.check();
        while !self.table.searches.is_empty() && self.random.u8(..4) > 0 {
            self.table.answer(self.random.usize(..self.table.searches.len()));
            self.check();
        }
    }

    fn any_move(&mut self) -> Option<(usize, usize)> {
        self.random.choice(self.model.legal(self.model.now()))
    }

    fn pour(&mut self, pour: Option<(usize, usize)>) {
        let Some((from, to)) = pour else { return };
        if self.random.u8(..4) == 0 {
            // A frame of the animation, in which one unit has gone over or is in the air.
            let one = Model { moves_one: true, ..self.model.clone() };
            let mut half = one.poured(one.now(), from, to).unwrap();
            if self.random.bool() {
                half[to - 1].pop();
            }
            self.table.see(Model { history: vec![half], ..one }.glimpse(false));
        }
        self.model.pour(from, to);
    }

    fn play_by_hand(&mut self) {
        self.table.is_solver_slow = false;
        self.table.send(json!({"type": "play", "pause_ms": 0}));
        let stop_after = self.random.usize(..150);
        for turn in 0.. {
            assert!(turn < 3000, "the hand never stopped");
            if turn == stop_after {
                self.table.tell("stop");
            }
            let is_gesture = self.table.gesture.is_some();
            let drops_click =
                turn < stop_after && self.table.clicks.is_multiple_of(3) && self.random.u8(..5) == 0;
            if !self.table.work(&mut self.model, drops_click) {
                break;
            } else if !is_gesture && self.table.is_settled() {
                self.check();
            }
        }
        assert_eq!((self.model.refusals, self.model.selected), (0, None));
        self.tally.hand_wins += usize::from(self.model.is_won());
    }

    fn turn(&mut self) {
        self.table.is_solver_slow = self.random.u8(..4) == 0;
        let advised = (self.table.advice() == Advice::Move).then(|| self.table.next_move());
        match self.random.u8(..20) {
            0..=5 => self.pour(advised),
            6..=12 => {
                let pour = self.any_move();
                self.pour(pour);
            }
            13 => self
                .model
                .history
                .truncate(self.model.history.len().saturating_sub(self.random.usize(1..3)).max(1)),
            14 => {
                self.model.history.truncate(1);
                self.has_seen_all = true;
            }
            15 => {
                let was_won = self.model.is_won();
                self.table.see_nothing(2000.0);
                assert!(was_won || self.table.advice() == Advice::Wait);
            }
            16 => {
                self.table.reload();
                self.table.send(json!({"type": "watch", "level": self.model.level()}));
            }
            17 => {
                for _ in 0..self.random.usize(2..6) {
                    self.any_move().map(|(from, to)| self.model.pour(from, to));
                }
                self.has_seen_all = false;
            }
            _ => self.play_by_hand(),
        }
        self.settle();
    }
}

fn run(seed: u64, tally: &mut Tally) {
    let mut random = Rng::with_seed(seed);
    let moves_one = random.u8(..3) == 0;
    let (capacity, is_round) = (random.usize(3..5), moves_one && random.bool());
    let mut model =
        Model { capacity, moves_one, is_round, pours_hidden_along: random.bool(), ..Model::default() };
    let (colors, empty, hides) =
        (random.usize(3..5), 1 + usize::from(random.u8(..4) == 0), random.u8(..3) == 0);
    model.history = vec![model.deal(&mut random, colors, empty, hides)];
    if seed >= GAMES {
        model.add_obstacle(&mut random);
    }
    let mut run =
        Run { table: Table::watch(&model), random, model, tally, has_seen_all: true, seen: HashSet::new() };
    run.check();
    (0..TURNS).for_each(|_| run.turn());
}

#[test]
fn whatever_happens_no_advice_is_wrong() {
    let mut tally = Tally::default();
    let goes_wrong = |&seed: &u64| {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| run(seed, &mut tally))).is_err()
    };
    let wrong: Vec<u64> = (0..GAMES + GAMES_WITH_OBSTACLES).filter(goes_wrong).take(8).collect();
    assert!(wrong.is_empty(), "the games with the seeds {wrong:?} went wrong");
    let Tally { moves, wins, losses, undo_counts, hand_wins } = tally;
    assert!([moves, wins, losses, undo_counts, hand_wins].iter().all(|&count| count > 200), "{tally:?}");
}
