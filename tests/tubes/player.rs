//! A game that hides all but the top units, and a player who follows the engine through it.

use serde_json::{Value, json};

use crate::plain::{Level, ask, moves, solve};

#[derive(Clone)]
pub struct Game {
    pub level: Level,
    /// How many units of each tube are hidden, from the bottom.
    pub hidden: Vec<usize>,
    /// A pour also takes hidden units of its colour.
    pub pours_hidden: bool,
}

impl Game {
    pub fn new(level: Level, pours_hidden: bool) -> Self {
        Self {
            hidden: level.tubes.iter().map(|tube| tube.len().saturating_sub(1)).collect(),
            level,
            pours_hidden,
        }
    }

    pub fn reading(&self) -> Value {
        let mut reading = json!(self.level);
        for (tube, &hidden) in self.hidden.iter().enumerate() {
            (0..hidden).for_each(|unit| reading["tubes"][tube][unit] = "?".into());
        }
        reading
    }

    /// Returns the amount poured.
    pub fn pour(&mut self, from: usize, to: usize) -> usize {
        let shown = self.level.tubes[from].len() - if self.pours_hidden { 0 } else { self.hidden[from] };
        let amount = self.level.amount(from, to).min(shown);
        assert!(amount > 0, "an illegal move was shown");
        self.level.carry(from, to, amount);
        self.hidden[from] = self.hidden[from].min(self.level.tubes[from].len().saturating_sub(1));
        amount
    }

    /// The try on which the engine's player wins, counting from 1, and the slowest answer in
    /// milliseconds.
    pub fn tries_to_win(&self, most: usize) -> (Option<usize>, f64) {
        let (mut memory, mut slowest) = (Value::Null, 0.0_f64);
        let mut wins = || {
            let mut game = self.clone();
            while !game.level.is_won() {
                let recalled = ask("recall", json!({ "level": game.reading(), "memory": memory }));
                memory = recalled["memory"].clone();
                let answer = solve(&recalled["level"]);
                slowest = slowest.max(answer["ms"].as_f64().unwrap());
                if moves(&answer).is_empty() {
                    return false;
                }
                for [from, to, amount] in moves(&answer) {
                    if game.pour(from, to) != amount {
                        break;
                    }
                }
            }
            true
        };
        ((1..=most).find(|_| wins()), slowest)
    }
}
