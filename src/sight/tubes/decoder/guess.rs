//! One way to read the evidence, and the changes that lead to another.

use serde::{Deserialize, Serialize};

use crate::sight::measure::{least, mean};
use crate::sight::tubes::evidence::Evidence;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Content {
    Empty,
    Hidden,
    Color(usize),
}

impl Content {
    /// Its place in a slot's `costs`.
    pub fn kind(self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Color(_) => 1,
            Self::Hidden => 2,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    /// For each candidate. Zero where it is no tube in play.
    pub capacities: Vec<usize>,
    /// How many more slots all tubes have than they seem to: glass cannot tell headroom from a slot.
    pub shift: isize,
    /// For each slot. Units rest on each other, and within their tube's capacity.
    pub contents: Vec<Content>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Capacity {
        tube: usize,
        count: usize,
    },
    Shift(isize),
    /// Counts the units that rest in the tube.
    Fill {
        tube: usize,
        count: usize,
    },
    /// Gives these slots one content, or with `None` a new colour.
    Paint(Vec<usize>, Option<Content>),
}

impl Guess {
    /// Each tube and slot as it seems by itself, and colours by average linkage.
    pub fn at_first_sight(evidence: &Evidence, is_in_play: impl Fn(usize) -> bool) -> Self {
        let mut guess = Self {
            capacities: vec![0; evidence.tubes.len()],
            shift: 0,
            contents: vec![Content::Empty; evidence.slots.len()],
        };
        let mut units = Vec::new();
        for tube in (0..evidence.tubes.len()).filter(|&tube| is_in_play(tube)) {
            guess.capacities[tube] = guess.likeliest_capacity(evidence, tube);
            let (own, fill) = (&evidence.tubes[tube], guess.likeliest_fill(evidence, tube));
            let ball = own.lifted.filter(|_| fill < guess.capacities[tube]);
            for slot in own.slots.clone().take(fill).chain(ball) {
                let [_, filled, hidden] = evidence.slots[slot].costs;
                if hidden < filled { guess.contents[slot] = Content::Hidden } else { units.push(slot) }
            }
        }
        for (color, group) in link(evidence, &units, |_, likeness| likeness > 0.0).iter().enumerate() {
            group.iter().for_each(|&slot| guess.contents[slot] = Content::Color(color));
        }
        guess
    }

    pub fn likeliest_capacity(&self, evidence: &Evidence, tube: usize) -> usize {
        let own = &evidence.tubes[tube];
        ((own.length + self.shift as f32).round() as usize).clamp(1, own.slots.len())
    }

    fn likeliest_fill(&self, evidence: &Evidence, tube: usize) -> usize {
        let own = &evidence.tubes[tube];
        let gain = |slot: usize| {
            let [empty, filled, hidden] = evidence.slots[slot].costs;
            filled.min(hidden) - empty
        };
        let most = if own.strip.shut > 0.0 { 0 } else { self.capacities[tube] };
        least(0..=most, |&count| own.slots.clone().take(count).map(gain).sum()).unwrap_or(0)
    }

    /// The slots of a tube's units, bottom to top, with a lifted ball last.
    pub fn units(&self, evidence: &Evidence, tube: usize) -> impl Iterator<Item = usize> {
        let own = &evidence.tubes[tube];
        own.slots.clone().chain(own.lifted).filter(|&slot| self.contents[slot] != Content::Empty)
    }

    /// Without a lifted ball.
    pub fn fill(&self, evidence: &Evidence, tube: usize) -> usize {
        evidence.tubes[tube].slots.clone().take_while(|&slot| self.contents[slot] != Content::Empty).count()
    }

    /// The slots of each colour. A colour that is no longer used has none.
    pub fn colors(&self) -> Vec<Vec<usize>> {
        let mut colors: Vec<Vec<usize>> = Vec::new();
        for (slot, &content) in self.contents.iter().enumerate() {
            if let Content::Color(color) = content {
                colors.resize(colors.len().max(color + 1), Vec::new());
                colors[color].push(slot);
            }
        }
        colors
    }

    fn new_color(&self) -> Content {
        (0..).map(Content::Color).find(|color| !self.contents.contains(color)).unwrap_or(Content::Hidden)
    }

    pub fn with(&self, evidence: &Evidence, change: &Change) -> Self {
        let mut next = self.clone();
        match *change {
            Change::Capacity { tube, count } => {
                next.capacities[tube] = count.min(evidence.tubes[tube].slots.len());
                if self.capacities[tube] == 0 {
                    next.fill_up(evidence, tube, next.likeliest_fill(evidence, tube));
                }
            }
            Change::Shift(step) => {
                next.shift += step;
                for (capacity, own) in
                    next.capacities.iter_mut().zip(&evidence.tubes).filter(|own| *own.0 > 0)
                {
                    *capacity = capacity.saturating_add_signed(step).clamp(1, own.slots.len());
                }
                for tube in if step > 0 { self.tubes_that_hide_a_unit(evidence) } else { Vec::new() } {
                    next.fill_up(evidence, tube, next.capacities[tube]);
                }
            }
            Change::Fill { tube, count } => {
                evidence.tubes[tube]
                    .slots
                    .clone()
                    .skip(count)
                    .for_each(|slot| next.contents[slot] = Content::Empty);
                next.fill_up(evidence, tube, count);
            }
            Change::Paint(ref slots, content) => {
                let content = content.unwrap_or_else(|| self.new_color());
                slots.iter().for_each(|&slot| next.contents[slot] = content);
            }
        }
        next.drop_floating_units(evidence);
        next
    }

    /// The full tubes where what lies just above the last slot is like one of the colours.
    fn tubes_that_hide_a_unit(&self, evidence: &Evidence) -> Vec<usize> {
        let colors = self.colors();
        let is_a_unit = |slot: usize| colors.iter().any(|color| likeness(evidence, &[slot], color) > 0.0);
        let hides_a_unit = |&tube: &usize| {
            let capacity = self.capacities[tube];
            capacity > 0
                && self.fill(evidence, tube) == capacity
                && evidence.tubes[tube].slots.clone().nth(capacity).is_some_and(is_a_unit)
        };
        (0..evidence.tubes.len()).filter(hides_a_unit).collect()
    }

    /// Each new unit takes the colour that it is most like, or one of its own.
    fn fill_up(&mut self, evidence: &Evidence, tube: usize, count: usize) {
        for slot in evidence.tubes[tube].slots.clone().take(count).skip(self.fill(evidence, tube)) {
            let (colors, [_, filled, hidden]) = (self.colors(), evidence.slots[slot].costs);
            let unlikeness = |&color: &usize| -likeness(evidence, &[slot], &colors[color]);
            self.contents[slot] = match least(0..colors.len(), unlikeness) {
                _ if hidden < filled => Content::Hidden,
                Some(color) if unlikeness(&color) < 0.0 => Content::Color(color),
                _ => self.new_color(),
            };
        }
    }

    fn drop_floating_units(&mut self, evidence: &Evidence) {
        for (tube, own) in evidence.tubes.iter().enumerate() {
            let capacity = if own.strip.shut > 0.0 { 0 } else { self.capacities[tube] };
            let fill = self.fill(evidence, tube).min(capacity);
            for slot in own.slots.clone().skip(fill).chain(own.lifted.filter(|_| fill == capacity)) {
                self.contents[slot] = Content::Empty;
            }
        }
    }
}

/// The mean odds that a slot of one group holds the same as a slot of the other.
pub fn likeness(evidence: &Evidence, one: &[usize], other: &[usize]) -> f32 {
    match one.is_empty() || other.is_empty() {
        true => f32::MIN,
        false => mean(one.iter().flat_map(|&a| other.iter().map(move |&b| evidence.likeness[a][b]))),
    }
}

/// Joins the two most alike groups for as long as `goes_on`, which is told how many there are and that likeness.
pub fn link(evidence: &Evidence, slots: &[usize], goes_on: impl Fn(usize, f32) -> bool) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = slots.iter().map(|&slot| vec![slot]).collect();
    let mut alike: Vec<Vec<f32>> =
        slots.iter().map(|&a| slots.iter().map(|&b| evidence.likeness[a][b]).collect()).collect();
    loop {
        let pairs = (0..groups.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let nearest =
            least(pairs, |&(a, b)| -alike[a][b]).filter(|&(a, b)| goes_on(groups.len(), alike[a][b]));
        let Some((gone, kept)) = nearest else { return groups };
        let share = groups[gone].len() as f32 / (groups[gone].len() + groups[kept].len()) as f32;
        let joined: Vec<f32> =
            alike.iter().map(|row| row[gone] * share + row[kept] * (1.0 - share)).collect();
        alike.iter_mut().zip(&joined).for_each(|(row, &likeness)| row[kept] = likeness);
        alike[kept] = joined;
        alike.swap_remove(gone);
        for row in &mut alike {
            row.swap_remove(gone);
        }
        let slots = groups.swap_remove(gone);
        groups[kept].extend(slots);
    }
}

#[cfg(test)]
mod tests {
    use image::RgbImage;

    use super::*;
    use crate::sight::Rect;
    use crate::sight::tubes::evidence::{Candidate, Slot};
    use crate::sight::tubes::grid::Grid;
    use crate::sight::tubes::slots;
    use crate::sight::tubes::strips::Strip;

    #[test]
    fn one_more_slot_takes_in_what_is_like_a_unit_above_a_full_tube() {
        // Three tubes of three slots, of which two seem to hold units. Equal letters look alike.
        let letters = b"aba".iter().chain(b"ba.").chain(b"a.b").collect::<Vec<_>>();
        let place = Rect::around(20.0, 20.0, 20.0, 20.0);
        let strip = Strip {
            frame: place,
            unit_width: 20.0,
            in_play: 9.0,
            balls: -9.0,
            obscured: -9.0,
            shut: -9.0,
            slices: Vec::new(),
            slice_height: 1.0,
        };
        let embedding = slots::read(&RgbImage::new(40, 40), place).embedding;
        let slot = |at: usize| {
            let costs = if *letters[at] == b'.' { [0.0, 9.0, 9.0] } else { [5.0, 0.0, 9.0] };
            Slot { place, tube: at / 3, embedding, paint: [0; 3], costs, in_tube: 0.0 }
        };
        let tube =
            |at: usize| Candidate { strip: &strip, length: 2.0, slots: 3 * at..3 * at + 3, lifted: None };
        let odds = |one| letters.iter().map(|other| if one == other { 9.0 } else { -9.0 }).collect();
        let evidence = Evidence {
            grid: Grid { capacity: 2, cost: 0.0, pitch: 20.0 },
            tubes: (0..3).map(tube).collect(),
            slots: (0..letters.len()).map(slot).collect(),
            noise: 0.0,
            likeness: letters.iter().map(odds).collect(),
        };
        let guess = Guess::at_first_sight(&evidence, |_| true).with(&evidence, &Change::Shift(1));
        assert_eq!([0, 1, 2].map(|tube| guess.fill(&evidence, tube)), [3, 2, 1]);
        assert_eq!(guess.contents[2], guess.contents[0]);
    }
}
