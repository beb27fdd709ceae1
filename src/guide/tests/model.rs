//! A tube game with rules of its own, written apart from the product's. A letter is a unit.

use std::collections::HashSet;

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    pub color: char,
    pub is_hidden: bool,
}

pub type Tubes = Vec<Vec<Unit>>;

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub capacity: usize,
    /// The deal, then the position after each move.
    pub history: Vec<Tubes>,
    pub moves_one: bool,
    /// Its pieces look like balls, whatever it moves.
    pub is_round: bool,
    pub pours_hidden_along: bool,
    pub needs_whole_runs: bool,
    /// Tubes from 1 that take nothing, and that give nothing.
    pub locked: Vec<usize>,
    pub stuck: Vec<usize>,
    /// A tube that is shut until one of that colour is finished, and one that takes only that colour.
    pub curtain: Option<(usize, char)>,
    pub tag: Option<(usize, char)>,
    pub selected: Option<usize>,
    pub hides_selection: bool,
    pub moves_by_itself: bool,
    pub refusals: usize,
}

/// Capital letters are hidden, and `-` is an empty tube.
pub fn tubes(text: &str) -> Tubes {
    let unit =
        |letter: char| Unit { color: letter.to_ascii_lowercase(), is_hidden: letter.is_ascii_uppercase() };
    text.split(' ').map(|tube| tube.chars().filter(|&letter| letter != '-').map(unit).collect()).collect()
}

fn colors(tubes: &Tubes) -> Vec<String> {
    tubes.iter().map(|tube| tube.iter().map(|unit| unit.color).collect()).collect()
}

impl Model {
    pub fn new(text: &str) -> Self {
        let deal = tubes(text);
        Self { capacity: deal.iter().map(Vec::len).max().unwrap(), history: vec![deal], ..Self::default() }
    }

    pub fn deal(&self, random: &mut fastrand::Rng, colors: usize, empty: usize, hides: bool) -> Tubes {
        let mut units: Vec<char> =
            "rgby".chars().take(colors).flat_map(|color| vec![color; self.capacity]).collect();
        random.shuffle(&mut units);
        let tube = |units: &[char]| {
            let unit = |(height, &color)| Unit { color, is_hidden: hides && height + 1 < self.capacity };
            units.iter().enumerate().map(unit).collect()
        };
        units.chunks(self.capacity).map(tube).chain(vec![Vec::new(); empty]).collect()
    }

    pub fn now(&self) -> &Tubes {
        self.history.last().unwrap()
    }

    pub fn level_of(&self, tubes: &Tubes) -> Value {
        let shown = |unit: &Unit| if unit.is_hidden { '?' } else { unit.color };
        let curtain = self.curtain.filter(|&(tube, _)| self.is_shut(tubes, tube));
        let curtain = curtain
            .map(|(tube, color)| json!({"tubes": [tube], "effect": "shut", "until": {"color": color}}));
        let tag = self.tag.map(|(tube, color)| json!({"tubes": [tube], "effect": "only", "color": color}));
        let obstacles: Vec<Value> = curtain.into_iter().chain(tag).collect();
        let tubes: Vec<Vec<char>> = tubes.iter().map(|tube| tube.iter().map(shown).collect()).collect();
        let rules = if self.is_round { "ball" } else { "water" };
        json!({"capacity": self.capacity, "rules": rules, "tubes": tubes, "obstacles": obstacles})
    }

    pub fn has_obstacles(&self) -> bool {
        self.curtain.is_some() || self.tag.is_some()
    }

    /// Puts a curtain over the first tube, or a tag on the last.
    pub fn add_obstacle(&mut self, random: &mut fastrand::Rng) {
        let deal = &mut self.history[0];
        let color = deal[1][0].color;
        if deal.iter().any(|tube| !tube.is_empty() && tube.iter().all(|unit| unit.color == tube[0].color)) {
            return;
        }
        if random.bool() {
            deal[0].iter_mut().for_each(|unit| unit.is_hidden = true);
            self.curtain = Some((1, color));
        } else {
            self.tag = Some((deal.len(), color));
        }
    }

    pub fn is_finished(&self, tube: &[Unit]) -> bool {
        tube.len() == self.capacity && tube.iter().all(|unit| unit.color == tube[0].color)
    }

    fn is_shut(&self, tubes: &Tubes, tube: usize) -> bool {
        let lifts = |color| tubes.iter().any(|units| self.is_finished(units) && units[0].color == color);
        self.curtain.is_some_and(|(own, color)| own == tube && !lifts(color))
    }

    pub fn level(&self) -> Value {
        self.level_of(self.now())
    }

    pub fn glimpse(&self, is_still: bool) -> Value {
        let appearance = |(number, tube): (usize, &String)| {
            format!("{tube} {}", self.selected == Some(number) && !self.hides_selection)
        };
        let appearances: Vec<String> = (1..).zip(&colors(self.now())).map(appearance).collect();
        json!({"level": self.level(), "is_still": is_still, "is_seldom": false, "appearances": appearances})
    }

    pub fn poured(&self, tubes: &Tubes, from: usize, to: usize) -> Option<Tubes> {
        let color = tubes[from - 1].last()?.color;
        let goes = |unit: &&Unit| unit.color == color && (!unit.is_hidden || self.pours_hidden_along);
        let run = tubes[from - 1].iter().rev().take_while(goes).count();
        let room = self.capacity - tubes[to - 1].len();
        let amount = run.min(room).min(if self.moves_one { 1 } else { run });
        let takes = tubes[to - 1].last().is_none_or(|top| top.color == color) && !self.locked.contains(&to);
        if from == to
            || amount == 0
            || !takes
            || self.stuck.contains(&from)
            || self.is_shut(tubes, from)
            || self.is_shut(tubes, to)
            || self.tag.is_some_and(|(tube, only)| tube == to && only != color)
            || self.has_obstacles() && self.is_finished(&tubes[from - 1])
            || self.needs_whole_runs && run > room
        {
            return None;
        }
        let mut next = tubes.clone();
        next[from - 1].truncate(tubes[from - 1].len() - amount);
        next[from - 1].last_mut().into_iter().for_each(|top| top.is_hidden = false);
        next[to - 1].extend(vec![Unit { color, is_hidden: false }; amount]);
        if self.has_obstacles() && self.is_finished(&next[to - 1]) {
            next[to - 1].iter_mut().for_each(|unit| unit.is_hidden = false);
        }
        if let Some((tube, _)) = self.curtain.filter(|&(tube, _)| !self.is_shut(&next, tube)) {
            next[tube - 1].last_mut().into_iter().for_each(|top| top.is_hidden = false);
        }
        Some(next)
    }

    pub fn legal(&self, tubes: &Tubes) -> Vec<(usize, usize)> {
        let pairs = (1..=tubes.len()).flat_map(|from| (1..=tubes.len()).map(move |to| (from, to)));
        pairs.filter(|&(from, to)| self.poured(tubes, from, to).is_some()).collect()
    }

    /// Nobody who watches can tell a move back to an earlier position from an undo, so it counts as one.
    pub fn pour(&mut self, from: usize, to: usize) -> bool {
        self.selected = None;
        let Some(next) = self.poured(self.now(), from, to) else {
            self.refusals += 1;
            return false;
        };
        let earlier = self.history.iter().position(|tubes| colors(tubes) == colors(&next));
        match earlier.filter(|&index| self.history[index] == next) {
            Some(index) => self.history.truncate(index + 1),
            None => self.history.push(next),
        }
        true
    }

    pub fn has_repeated(&self) -> bool {
        self.history.iter().map(colors).collect::<HashSet<_>>().len() < self.history.len()
    }

    pub fn click(&mut self, tube: usize) {
        match self.selected {
            Some(from) if from != tube => drop(self.pour(from, tube)),
            Some(_) => self.selected = None,
            None => {
                self.selected =
                    (!self.now()[tube - 1].is_empty() && !self.stuck.contains(&tube)).then_some(tube);
                let targets: Vec<_> =
                    self.legal(self.now()).into_iter().filter(|pour| pour.0 == tube).collect();
                if let ([(from, to)], true) = (&targets[..], self.moves_by_itself) {
                    self.pour(*from, *to);
                }
            }
        }
    }

    pub fn is_sorted(&self, tubes: &Tubes) -> bool {
        tubes.iter().all(|tube| tube.is_empty() || self.is_finished(tube))
    }

    pub fn is_won(&self) -> bool {
        self.is_sorted(self.now())
    }

    /// By trying every move, with every unit in sight.
    pub fn is_winnable(&self, tubes: &Tubes) -> bool {
        let mut open = vec![tubes.clone()];
        open[0].iter_mut().flatten().for_each(|unit| unit.is_hidden = false);
        let mut seen = HashSet::new();
        while let Some(tubes) = open.pop() {
            let mut key = colors(&tubes);
            if self.locked.is_empty() && self.stuck.is_empty() && !self.has_obstacles() {
                key.sort();
            }
            if self.is_sorted(&tubes) {
                return true;
            } else if seen.insert(key) {
                open.extend(
                    self.legal(&tubes).into_iter().filter_map(|(from, to)| self.poured(&tubes, from, to)),
                );
            }
        }
        false
    }
}
