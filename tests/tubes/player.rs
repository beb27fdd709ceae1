//! A game that hides all but the top units, and a player who follows the engine through it.

use serde_json::{Value, json};

use crate::plain::{Level, moves, solve};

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
        let mut game = Self { hidden: level.tubes.iter().map(Vec::len).collect(), level, pours_hidden };
        game.uncover();
        game
    }

    /// An open tube shows its top, and a finished one all that it holds.
    fn uncover(&mut self) {
        for (tube, hidden) in
            self.hidden.iter_mut().enumerate().filter(|(tube, _)| !self.level.is_shut(*tube))
        {
            let covered =
                if self.level.is_complete(tube) { 0 } else { self.level.tubes[tube].len().saturating_sub(1) };
            *hidden = covered.min(*hidden);
        }
    }

    pub fn reading(&self) -> Value {
        let mut reading =
            json!(Level { obstacles: self.level.standing().cloned().collect(), ..self.level.clone() });
        reading["sealed"] = (!self.level.obstacles.is_empty()).into();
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
        self.uncover();
        amount
    }

    /// Follows the engine with so many undos and no restart. Gives the rounds that a win took.
    pub fn rounds_to_win(&self, mut undos: usize, knows_its_kind: bool) -> Option<usize> {
        let (mut game, mut history) = (self.clone(), Vec::<(Level, Value)>::new());
        for round in 0..500 {
            if game.level.is_won() {
                return Some(round);
            }
            let mut reading = game.reading();
            let undoable = history.iter().filter(|(before, _)| before.lifted == game.level.lifted);
            (reading["undos"], reading["played"]) =
                (undos.into(), undoable.map(|(_, played)| played.clone()).collect());
            if knows_its_kind {
                reading["pours_hidden"] = game.pours_hidden.into();
            }
            let answer = solve(&reading);
            for _ in 0..answer["undo"].as_u64().unwrap_or(0) {
                (game.level, undos) = (history.pop().unwrap().0, undos.checked_sub(1).unwrap());
            }
            if moves(&answer).is_empty() {
                return None;
            }
            for ([from, to, planned], step) in
                moves(&answer).into_iter().zip(answer["moves"].as_array().unwrap())
            {
                let (before, amount) = (game.level.clone(), game.pour(from, to));
                let most = planned + step["may_take_along"].as_u64().unwrap_or(0) as usize;
                assert!((planned..=most).contains(&amount), "{reading}\n{answer}");
                history.push((before, json!({ "from": from + 1, "to": to + 1, "amount": amount })));
            }
        }
        panic!("the advice never ends on {}", json!(self.level));
    }

    /// The try on which the engine's player wins, counting from 1, and the slowest answer in
    /// milliseconds. The player remembers what earlier tries uncovered.
    pub fn tries_to_win(&self, most: usize) -> (Option<usize>, f64) {
        let (mut unseen, mut slowest) = (self.hidden.clone(), 0.0_f64);
        let mut wins = || {
            let mut game = self.clone();
            while !game.level.is_won() {
                unseen
                    .iter_mut()
                    .zip(&game.hidden)
                    .for_each(|(unseen, &hidden)| *unseen = hidden.min(*unseen));
                let answer = solve(Self { hidden: unseen.clone(), ..game.clone() }.reading());
                slowest = slowest.max(answer["ms"].as_f64().unwrap());
                if moves(&answer).is_empty() {
                    return false;
                }
                for [from, to, amount] in moves(&answer) {
                    if game.pour(from, to) != amount || game.level.is_complete(to) && unseen[to] > 0 {
                        break;
                    }
                }
            }
            true
        };
        ((1..=most).find(|_| wins()), slowest)
    }
}
