//! The puzzle's rules, written apart from the engine's so that they can judge it.

use std::collections::{HashMap, VecDeque};

use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct Level {
    pub width: usize,
    pub tiles: Vec<u16>,
    pub goal: Vec<u16>,
}

pub fn ordered(cells: usize) -> Vec<u16> {
    (1..cells as u16).chain([0]).collect()
}

pub fn ask(request: Value) -> Value {
    serde_json::from_str(&decant::respond(&request.to_string())).unwrap()
}

/// Moves the blank and returns the tile that slid.
pub fn slide(tiles: &mut [u16], width: usize, letter: char) -> Option<u16> {
    let blank = tiles.iter().position(|&tile| tile == 0)?;
    let from = match letter {
        'U' if blank >= width => blank - width,
        'D' if blank + width < tiles.len() => blank + width,
        'L' if blank % width > 0 => blank - 1,
        'R' if blank % width + 1 < width => blank + 1,
        _ => return None,
    };
    tiles.swap(blank, from);
    Some(tiles[blank])
}

/// The distance of every board that can reach the goal, by breadth-first search.
pub fn distances(width: usize, goal: &[u16]) -> HashMap<Vec<u16>, usize> {
    let mut distances = HashMap::from([(goal.to_vec(), 0)]);
    let mut queue = VecDeque::from([goal.to_vec()]);
    while let Some(tiles) = queue.pop_front() {
        for letter in "UDLR".chars() {
            let mut next = tiles.clone();
            if slide(&mut next, width, letter).is_some() && !distances.contains_key(&next) {
                distances.insert(next.clone(), distances[&tiles] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

impl Level {
    pub fn new(width: usize, tiles: &[u16]) -> Self {
        Self { width, tiles: tiles.to_vec(), goal: ordered(tiles.len()) }
    }

    pub fn scrambled(width: usize, goal: Vec<u16>, steps: usize, rng: &mut fastrand::Rng) -> Self {
        let mut tiles = goal.clone();
        for _ in 0..steps {
            slide(&mut tiles, width, ['U', 'D', 'L', 'R'][rng.usize(..4)]);
        }
        Self { width, tiles, goal }
    }

    pub fn json(&self) -> Value {
        let height = self.tiles.len() / self.width;
        json!({"width": self.width, "height": height, "tiles": self.tiles, "goal": self.goal})
    }

    pub fn solve(&self, mut options: Value) -> Value {
        options["type"] = "solve".into();
        options["level"] = self.json();
        ask(options)
    }

    /// The length of a solution, which must win.
    pub fn replay(&self, solution: &Value) -> usize {
        let mut tiles = self.tiles.clone();
        let path = solution["path"].as_str().unwrap_or_else(|| panic!("{solution}"));
        let moves: Vec<_> = path
            .chars()
            .map(|letter| json!({"tile": slide(&mut tiles, self.width, letter).unwrap()}))
            .collect();
        assert_eq!(tiles, self.goal, "{self:?}");
        assert_eq!(solution["moves"], json!(moves));
        moves.len()
    }
}
