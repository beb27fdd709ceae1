//! The rules written again, apart from the engine's, and a plain breadth-first search over them.

use std::collections::HashSet;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub fn ask(kind: &str, mut request: Value) -> Value {
    request["id"] = 1.into();
    request["type"] = kind.into();
    serde_json::from_str(&decant::respond(&request.to_string())).unwrap()
}

pub fn solve(level: impl Serialize) -> Value {
    ask("solve", json!({ "level": level }))
}

/// Each move's source, target and amount, with tubes counted from 0.
pub fn moves(solution: &Value) -> Vec<[usize; 3]> {
    let number = |step: &Value, field: &str| step[field].as_u64().unwrap() as usize;
    let steps = solution["moves"].as_array().unwrap_or_else(|| panic!("{solution}")).iter();
    steps.map(|step| [number(step, "from") - 1, number(step, "to") - 1, number(step, "amount")]).collect()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    pub rules: String,
    pub win: String,
    pub pour_from: String,
    pub capacities: Vec<usize>,
    pub tubes: Vec<Vec<u8>>,
}

impl Level {
    /// Shuffled full tubes, then empty ones.
    pub fn deal(rules: &str, [colors, capacity, empty]: [usize; 3], random: &mut Rng) -> Self {
        let mut units: Vec<u8> = (0..colors * capacity).map(|unit| (unit / capacity) as u8).collect();
        random.shuffle(&mut units);
        let mut tubes: Vec<Vec<u8>> = units.chunks(capacity).map(<[u8]>::to_vec).collect();
        tubes.resize(colors + empty, Vec::new());
        let capacities = vec![capacity; colors + empty];
        Self { rules: rules.into(), win: "full".into(), pour_from: "top".into(), capacities, tubes }
    }

    pub fn run(&self, tube: usize) -> &[u8] {
        let mut runs = self.tubes[tube].chunk_by(|one, other| one == other);
        if self.pour_from == "top" { runs.next_back() } else { runs.next() }.unwrap_or(&[])
    }

    /// 0 for an illegal move.
    pub fn amount(&self, from: usize, to: usize) -> usize {
        let (run, room) = (self.run(from), self.capacities[to] - self.tubes[to].len());
        match self.rules.as_str() {
            _ if from == to || run.is_empty() || self.tubes[to].last().is_some_and(|&top| top != run[0]) => 0,
            "ball" => room.min(1),
            "whole-run" if run.len() > room => 0,
            _ => room.min(run.len()),
        }
    }

    pub fn carry(&mut self, from: usize, to: usize, amount: usize) {
        for _ in 0..amount {
            let end = if self.pour_from == "top" { self.tubes[from].len() - 1 } else { 0 };
            let unit = self.tubes[from].remove(end);
            self.tubes[to].push(unit);
        }
    }

    pub fn is_won(&self) -> bool {
        let mut gathered = HashSet::new();
        self.tubes.iter().zip(&self.capacities).filter(|(tube, _)| !tube.is_empty()).all(
            |(tube, &capacity)| {
                tube.iter().all(|&unit| unit == tube[0])
                    && match self.win.as_str() {
                        "full" => Some(&tube.len()) == self.capacities.iter().max(),
                        "filled" => tube.len() == capacity,
                        "gathered" => gathered.insert(tube[0]),
                        _ => true,
                    }
            },
        )
    }

    pub fn is_won_by(&self, moves: &[[usize; 3]]) -> bool {
        let mut level = self.clone();
        moves.iter().all(|&[from, to, amount]| {
            let is_legal = amount > 0 && level.amount(from, to) == amount;
            level.carry(from, to, if is_legal { amount } else { 0 });
            is_legal
        }) && level.is_won()
    }

    pub fn legal_moves(&self) -> Vec<[usize; 3]> {
        let tubes = 0..self.tubes.len();
        let pairs = tubes.clone().flat_map(|from| tubes.clone().map(move |to| (from, to)));
        pairs.map(|(from, to)| [from, to, self.amount(from, to)]).filter(|&[.., amount]| amount > 0).collect()
    }

    /// The length of a shortest solution among those whose every move is allowed.
    pub fn shortest(&self, is_allowed: impl Fn(&Self, [usize; 3]) -> bool) -> Option<usize> {
        let (mut seen, mut layer, mut level) = (HashSet::new(), vec![self.tubes.clone()], self.clone());
        for length in 0.. {
            if layer.is_empty() {
                break;
            }
            for tubes in std::mem::take(&mut layer) {
                level.tubes.clone_from(&tubes);
                if level.is_won() {
                    return Some(length);
                }
                let mut steps = level.legal_moves();
                steps.retain(|&step| is_allowed(&level, step));
                for [from, to, amount] in steps {
                    level.carry(from, to, amount);
                    let mut key: Vec<(usize, &[u8])> = self
                        .capacities
                        .iter()
                        .copied()
                        .zip(level.tubes.iter().map(|tube| &tube[..]))
                        .collect();
                    key.sort_unstable();
                    let mut bytes: Vec<u8> = Vec::new();
                    key.into_iter().for_each(|(_, tube)| bytes.extend(tube.iter().chain(&[u8::MAX])));
                    if seen.insert(bytes) {
                        layer.push(level.tubes.clone());
                    }
                    level.tubes.clone_from(&tubes);
                }
            }
        }
        None
    }
}
