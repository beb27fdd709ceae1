//! A picture's true board: whether a reading is that board, and what a player would say of one that is not.

use std::collections::HashSet;

use serde_json::{Value, json};

/// A level with the `boxes` of its tubes and of their `slots`, as `detect --json` gives them.
pub struct Truth(pub Value);

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn area(value: &Value) -> [f64; 4] {
    std::array::from_fn(|at| value[at].as_f64().unwrap_or(f64::NAN))
}

fn holds_middle_of(outer: &Value, inner: &Value) -> bool {
    let (outer, inner) = (area(outer), area(inner));
    (0..2).all(|axis| (0.0..=outer[axis + 2]).contains(&(inner[axis] + inner[axis + 2] / 2.0 - outer[axis])))
}

/// The effect and the colour of the obstacle on a tube, each null where there is none.
fn obstacle(level: &Value, tube: usize) -> (&Value, &Value) {
    let is_on = |obstacle: &&Value| list(&obstacle["tubes"]).contains(&(tube + 1).into());
    let obstacle = list(&level["obstacles"]).iter().find(is_on).unwrap_or(&Value::Null);
    (&obstacle["effect"], obstacle["until"].get("color").unwrap_or(&obstacle["color"]))
}

fn mark(level: &Value, tube: usize) -> &'static str {
    let (effect, color) = obstacle(level, tube);
    match effect.as_str() {
        Some("shut") => "cover",
        Some("no-pour") => "clay",
        Some("only") => "tag",
        Some(_) if color.is_null() => "empty-base",
        Some(_) => "base",
        None => "none",
    }
}

impl Truth {
    fn tubes(&self) -> std::ops::Range<usize> {
        0..list(&self.0["boxes"]).len()
    }

    /// Where a reading has this tube.
    fn index_in(&self, board: &Value, tube: usize) -> Option<usize> {
        list(&board["boxes"]).iter().position(|own| holds_middle_of(own, &self.0["boxes"][tube]))
    }

    fn tube_at(&self, place: &Value) -> Option<usize> {
        let frame = |tube: usize| &self.0["boxes"][tube];
        self.tubes().find(|&tube| holds_middle_of(frame(tube), place) || holds_middle_of(place, frame(tube)))
    }

    /// Each unit's place and colour, a lifted ball's where it hovers.
    fn units(&self) -> impl Iterator<Item = (&Value, &Value)> {
        self.tubes().flat_map(move |tube| {
            let (units, lifted) = (list(&self.0["tubes"][tube]), &self.0["lifted"][tube]);
            let place = move |level: usize| match level + 1 == units.len() && !lifted.is_null() {
                true => lifted,
                false => &self.0["slots"][tube][level],
            };
            units.iter().enumerate().map(move |(level, unit)| (place(level), unit))
        })
    }

    fn unit_at(&self, place: &Value) -> Option<&Value> {
        self.units().find(|(own, _)| holds_middle_of(own, place)).map(|(_, unit)| unit)
    }

    /// Whether the reading has the same tubes in the same places under the same rules, whatever the colours are called.
    pub fn is_read_as(&self, board: &Value) -> bool {
        let (label, hidden) = (&self.0, Value::from("?"));
        let mut pairs = HashSet::from([(&hidden, &hidden), (&Value::Null, &Value::Null)]);
        for tube in self.tubes() {
            let Some(at) = self.index_in(board, tube) else { return false };
            let (wanted, read) = (obstacle(label, tube), obstacle(board, at));
            let differ = |part: &str| list(&label[part][tube]).len() != list(&board[part][at]).len();
            if differ("tubes") || differ("slots") || wanted.0 != read.0 {
                return false;
            }
            pairs.extend(
                list(&label["tubes"][tube]).iter().zip(list(&board["tubes"][at])).chain([(wanted.1, read.1)]),
            );
        }
        let (wanted, read): (HashSet<_>, HashSet<_>) = pairs.iter().copied().unzip();
        list(&board["boxes"]).len() == self.tubes().len()
            && wanted.len() == pairs.len()
            && read.len() == pairs.len()
            && (label["rules"] == "either" || label["rules"] == board["rules"])
            && label["win"].as_str().unwrap_or("full") == board["win"].as_str().unwrap_or("full")
    }

    fn is_true(&self, fact: &Value) -> bool {
        let (tube, unit) = (self.tube_at(&fact["box"]), self.unit_at(&fact["box"]));
        let count = |part: &str| tube.is_some_and(|tube| fact["count"] == list(&self.0[part][tube]).len());
        match fact["kind"].as_str().unwrap_or_default() {
            "tube" => fact["is"] == tube.is_some(),
            "capacity" => count("slots"),
            "fill" => count("tubes"),
            "same" => fact["is"] == (unit.is_some() && unit == self.unit_at(&fact["other"])),
            "hidden" => fact["is"] == unit.is_some_and(|unit| unit == "?"),
            "mark" => fact["mark"] == tube.map_or("none", |tube| mark(&self.0, tube)),
            "sign" => {
                fact["is"] == (tube.map(|tube| obstacle(&self.0, tube).1) == self.unit_at(&fact["other"]))
            }
            "rules" => self.0["rules"] == "either" || fact["rules"] == self.0["rules"],
            _ => fact["is"] == true,
        }
    }

    /// The true answer to a reading's first question, if it has one that can be answered.
    pub fn answer(&self, board: &Value) -> Option<Value> {
        list(&board["questions"][0]["choices"]).iter().find(|choice| self.is_true(choice)).cloned()
    }

    /// What a player who is not asked would point out first.
    pub fn objection(&self, board: &Value) -> Option<Value> {
        if let Some(tube) = self.tubes().find(|&tube| self.index_in(board, tube).is_none()) {
            let [x, y, width, height] = area(&self.0["boxes"][tube]);
            return Some(
                json!({"kind": "tube", "box": [x + width / 2.0, y + height / 2.0, 0, 0], "is": true}),
            );
        }
        if let Some(place) = list(&board["boxes"]).iter().find(|place| self.tube_at(place).is_none()) {
            return Some(json!({"kind": "tube", "box": place, "is": false}));
        }
        let (mut seen, mut signs) = (Vec::new(), Vec::new());
        for tube in self.tubes() {
            let (at, place) = (self.index_in(board, tube)?, &self.0["boxes"][tube]);
            if mark(&self.0, tube) != mark(board, at) {
                return Some(json!({"kind": "mark", "box": place, "mark": mark(&self.0, tube)}));
            }
            for (kind, part) in [("capacity", "slots"), ("fill", "tubes")] {
                let count = list(&self.0[part][tube]).len();
                if count != list(&board[part][at]).len() {
                    return Some(json!({"kind": kind, "box": place, "count": count}));
                }
            }
            seen.extend(list(&board["tubes"][at]));
            signs.push((place, obstacle(&self.0, tube).1, obstacle(board, at).1));
        }
        let units: Vec<_> = self.units().zip(seen).collect();
        let hidden = units.iter().find(|((_, unit), read)| (*unit == "?") != (*read == "?"));
        let pairs = || units.iter().flat_map(|one| units.iter().map(move |other| (one, other)));
        let mixed = || pairs().find(|(one, other)| (one.0.1 == other.0.1) != (one.1 == other.1));
        let sign = || {
            let mut pairs = signs.iter().flat_map(|sign| units.iter().map(move |unit| (sign, unit)));
            pairs.find(|(sign, unit)| (sign.1 == unit.0.1) != (sign.2 == unit.1))
        };
        (hidden.map(|((place, unit), _)| json!({"kind": "hidden", "box": place, "is": *unit == "?"})))
            .or_else(|| mixed().map(|(one, other)| json!({"kind": "same", "box": one.0.0, "other": other.0.0, "is": one.0.1 == other.0.1})))
            .or_else(|| sign().map(|(sign, unit)| json!({"kind": "sign", "box": sign.0, "other": unit.0.0, "is": sign.1 == unit.0.1})))
            .or_else(|| (self.0["rules"] != "either").then(|| json!({"kind": "rules", "rules": self.0["rules"]})))
    }

    /// The board as the player would hand it in, for its game to be remembered.
    pub fn checked_board(&self) -> Value {
        let mut board = self.0.clone();
        board["kind"] = json!("tubes");
        board["rules"] = json!(if self.0["rules"] == "ball" { "ball" } else { "water" });
        board
    }
}
