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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub landing: Option<String>,
    pub win: String,
    pub pour_from: String,
    pub capacities: Vec<usize>,
    pub tubes: Vec<Vec<u8>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub obstacles: Vec<Obstacle>,
    /// One bit for each obstacle.
    #[serde(skip)]
    pub lifted: u32,
}

/// Tubes count from 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Obstacle {
    pub tubes: Vec<usize>,
    pub effect: String,
    pub color: Option<u8>,
    pub until: Option<Until>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    Color(u8),
    Finished(usize),
    AnyOf(Vec<usize>),
    Key([usize; 2]),
}

impl Level {
    /// Shuffled full tubes, then empty ones.
    pub fn deal(rules: &str, [colors, capacity, empty]: [usize; 3], random: &mut Rng) -> Self {
        let mut units: Vec<u8> = (0..colors * capacity).map(|unit| (unit / capacity) as u8).collect();
        random.shuffle(&mut units);
        let mut tubes: Vec<Vec<u8>> = units.chunks(capacity).map(<[u8]>::to_vec).collect();
        tubes.resize(colors + empty, Vec::new());
        let capacities = vec![capacity; colors + empty];
        Self {
            rules: rules.into(),
            landing: None,
            win: "full".into(),
            pour_from: "top".into(),
            capacities,
            tubes,
            obstacles: Vec::new(),
            lifted: 0,
        }
    }

    pub fn landing_anywhere(self) -> Self {
        Self { landing: Some("any".into()), ..self }
    }

    pub fn standing(&self) -> impl Iterator<Item = &Obstacle> {
        (0..)
            .zip(&self.obstacles)
            .filter(|(index, _)| self.lifted >> index & 1 == 0)
            .map(|(_, obstacle)| obstacle)
    }

    fn under(&self, tube: usize, effect: &str) -> impl Iterator<Item = &Obstacle> {
        self.standing()
            .filter(move |obstacle| obstacle.effect == effect && obstacle.tubes.contains(&(tube + 1)))
    }

    pub fn is_shut(&self, tube: usize) -> bool {
        self.under(tube, "shut").next().is_some()
    }

    /// Finished, but for being shut.
    pub fn is_complete(&self, tube: usize) -> bool {
        let units = &self.tubes[tube];
        let full = if self.win == "full" { self.capacities.iter().max() } else { self.capacities.get(tube) };
        Some(&units.len()) == full
            && units.iter().all(|&unit| unit == units[0])
            && self.under(tube, "ends").all(|obstacle| obstacle.color == Some(units[0]))
    }

    pub fn lift(&mut self) {
        for index in (0..self.obstacles.len()).cycle().take(self.obstacles.len().pow(2)) {
            let mut finished =
                (0..self.tubes.len()).filter(|&tube| self.is_complete(tube) && !self.is_shut(tube));
            let is_met = match &self.obstacles[index].until {
                _ if self.lifted >> index & 1 == 1 => true,
                None => false,
                Some(Until::Color(color)) => finished.any(|tube| self.tubes[tube][0] == *color),
                Some(Until::Finished(count)) => finished.count() >= *count,
                Some(Until::AnyOf(numbers)) => finished.any(|tube| numbers.contains(&(tube + 1))),
                Some(Until::Key([number, unit])) => {
                    !self.is_shut(number - 1) && self.tubes[number - 1].len() <= *unit
                }
            };
            self.lifted |= u32::from(is_met) << index;
        }
    }

    fn is_obstructed(&self, from: usize, to: usize, color: u8) -> bool {
        !self.obstacles.is_empty()
            && (self.is_shut(from)
                || self.is_shut(to)
                || self.is_complete(from)
                || self.under(from, "no-pour").next().is_some()
                || self.under(to, "only").any(|obstacle| obstacle.color != Some(color)))
    }

    pub fn run(&self, tube: usize) -> &[u8] {
        let mut runs = self.tubes[tube].chunk_by(|one, other| one == other);
        if self.pour_from == "top" { runs.next_back() } else { runs.next() }.unwrap_or(&[])
    }

    /// 0 for an illegal move.
    pub fn amount(&self, from: usize, to: usize) -> usize {
        let (run, room) = (self.run(from), self.capacities[to] - self.tubes[to].len());
        match self.rules.as_str() {
            _ if from == to || run.is_empty() => 0,
            _ if self.landing.is_none() && self.tubes[to].last().is_some_and(|&top| top != run[0]) => 0,
            _ if self.is_obstructed(from, to, run[0]) => 0,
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
        self.lift();
    }

    pub fn is_won(&self) -> bool {
        let mut gathered = HashSet::new();
        let ends_well = |tube: usize| {
            self.under(tube, "ends").all(|end| {
                if end.color.is_some() { self.is_complete(tube) } else { self.tubes[tube].is_empty() }
            })
        };
        (0..self.tubes.len()).all(ends_well)
            && self.tubes.iter().zip(&self.capacities).filter(|(tube, _)| !tube.is_empty()).all(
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
        let (mut seen, mut layer, mut level) =
            (HashSet::new(), vec![(self.tubes.clone(), self.lifted)], self.clone());
        for length in 0.. {
            if layer.is_empty() {
                break;
            }
            for (tubes, lifted) in std::mem::take(&mut layer) {
                level.lifted = lifted;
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
                    if self.obstacles.is_empty() {
                        key.sort_unstable();
                    }
                    let mut bytes = level.lifted.to_le_bytes().to_vec();
                    key.into_iter().for_each(|(_, tube)| bytes.extend(tube.iter().chain(&[u8::MAX])));
                    if seen.insert(bytes) {
                        layer.push((level.tubes.clone(), level.lifted));
                    }
                    level.lifted = lifted;
                    level.tubes.clone_from(&tubes);
                }
            }
        }
        None
    }
}
