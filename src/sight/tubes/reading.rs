//! A board of tubes as it was seen, with what is in doubt.

use super::rows::collide;
use crate::sight::{Doubt, Fact, Question, Reason, Rect};
use crate::tubes::{Rules, Win};

#[derive(Clone, Debug)]
pub struct TubeReading {
    /// In reading order.
    pub tubes: Vec<ReadTube>,
    /// One distinct value for each colour.
    pub palette: Vec<[u8; 3]>,
    pub rules: Rules,
    pub win: Win,
    /// Doubts that belong to no one tube.
    pub doubted_places: Vec<(Doubt, Rect)>,
    /// What would settle the doubts, the most telling first.
    pub questions: Vec<Question>,
    /// Which of the remembered games it was read as.
    pub look: Option<usize>,
}

/// Another way to read the picture. A reading is sure when all of them are much less likely.
#[derive(Clone, Debug)]
pub struct Rival {
    /// The log odds of the reading against this.
    pub margin: f32,
    pub doubt: Doubt,
    pub place: Rect,
    /// `None` where only the editor can settle it.
    pub question: Option<Question>,
    /// The most urgent is asked about first.
    pub urgency: f32,
    /// It would mend part of a miscount, so it is asked about however unlikely it is by itself.
    pub is_a_lead: bool,
}

impl Rival {
    /// The margin at which a reading is sure. docs/screenshots.md says how it was set.
    pub const SURE: f32 = 3.0;
    /// A margin that no evidence makes up. Going against the player's word costs twice this.
    pub const RULED_OUT: f32 = 60.0;

    /// The urgency of a change that mends all the counts, however unlikely it looks, and that of the bare
    /// question whether they are wrong because part of the board is missing. Any sign of that comes before both.
    pub const WHOLE_MEND: f32 = -0.5;
    pub const BARE_MISCOUNT: f32 = -1.0;

    pub fn new(margin: f32, doubt: Doubt, question: Question) -> Self {
        Self { question: Some(question.clone()), ..Self::unasked(margin, doubt, question.place) }
    }

    pub fn unasked(margin: f32, doubt: Doubt, place: Rect) -> Self {
        Self { margin, doubt, place, question: None, urgency: -margin, is_a_lead: false }
    }
}

#[derive(Clone, Debug)]
pub struct ReadTube {
    pub frame: Rect,
    /// Where each unit of a full tube would be, bottom to top: as many as the capacity.
    pub slots: Vec<Rect>,
    pub units: Vec<ReadUnit>,
    pub obstacle: Option<ReadObstacle>,
    pub doubts: Vec<Doubt>,
}

/// Each with the colour that it shows, as an index into the palette.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReadObstacle {
    /// Shuts the tube until that colour is finished.
    Cover(Option<usize>),
    /// The tube takes only that colour.
    Tag(usize),
    /// The tube must end in that colour, or empty.
    Base(Option<usize>),
    /// The tube takes, but does not pour.
    NoPour,
    /// Shuts the tube until the unit that bears the key is on top.
    Locked,
}

#[derive(Clone, Copy, Debug)]
pub struct ReadUnit {
    /// An index into the palette, or `None` for a hidden unit.
    pub color: Option<usize>,
    pub doubtful: bool,
    pub has_key: bool,
}

/// Games usually deal this many empty tubes.
pub const USUAL_SPARE_TUBES: usize = 2;

/// Whether so many empty slots are fewer than games usually deal, so that an empty tube may be out of sight.
pub fn is_cramped(room: usize, capacity: usize) -> bool {
    room < USUAL_SPARE_TUBES * capacity
}

impl ReadUnit {
    pub fn new(color: Option<usize>) -> Self {
        Self { color, doubtful: false, has_key: false }
    }
}

impl ReadTube {
    pub fn new(frame: Rect, slots: Vec<Rect>, units: Vec<ReadUnit>) -> Self {
        Self { frame, slots, units, obstacle: None, doubts: Vec::new() }
    }

    pub fn is_mixed(&self) -> bool {
        self.units.windows(2).any(|pair| pair[0].color != pair[1].color)
    }

    fn all_doubts(&self) -> impl Iterator<Item = Doubt> {
        let of_colors = self.units.iter().any(|unit| unit.doubtful).then_some(Doubt::Color);
        self.doubts.iter().copied().chain(of_colors)
    }
}

impl TubeReading {
    pub fn is_confident(&self) -> bool {
        self.reasons().is_empty()
    }

    /// The box around all the tubes.
    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.tubes.iter().map(|tube| tube.frame))
    }

    pub fn units(&self) -> impl Iterator<Item = &ReadUnit> {
        self.tubes.iter().flat_map(|tube| &tube.units)
    }

    pub fn has_hidden(&self) -> bool {
        self.units().any(|unit| unit.color.is_none())
    }

    /// Of the largest tube.
    pub fn capacity(&self) -> usize {
        self.tubes.iter().map(|tube| tube.slots.len()).max().unwrap_or(0)
    }

    /// How many slots are empty.
    pub fn room(&self) -> usize {
        self.tubes.iter().map(|tube| tube.slots.len() - tube.units.len()).sum()
    }

    pub fn is_cramped(&self) -> bool {
        is_cramped(self.room(), self.capacity())
    }

    /// Doubts the tube that stands there, or else the place itself.
    pub fn doubt_place(&mut self, doubt: Doubt, place: Rect) {
        match self.tubes.iter_mut().find(|tube| collide(tube.frame, place)) {
            Some(tube) => tube.doubts.push(doubt),
            None => self.doubted_places.push((doubt, place)),
        }
    }

    /// Doubts the reading for each rival that is near enough, and asks about it. Nothing is asked twice,
    /// and only an answer that bears the reading out ends a doubt.
    pub fn weigh(&mut self, mut rivals: Vec<Rival>, facts: &[Fact]) {
        const MOST_QUESTIONS: usize = 8;
        let is_said = |choice: &Fact| facts.iter().any(|fact| fact.agrees_with(choice));
        rivals.retain(|rival| !rival.question.as_ref().is_some_and(|question| is_said(&question.choices[0])));
        let width = self.tubes.first().map_or(0.0, |tube| tube.frame.width);
        rivals.sort_by(|a, b| b.urgency.total_cmp(&a.urgency));
        for Rival { margin, doubt, place, question, is_a_lead, .. } in rivals {
            let mut units = self.tubes.iter_mut().flat_map(|tube| tube.slots.iter().zip(&mut tube.units));
            match units.find(|(slot, _)| doubt == Doubt::Color && **slot == place) {
                _ if margin >= Rival::SURE && !is_a_lead => continue,
                _ if margin >= Rival::SURE => {}
                Some((_, unit)) => unit.doubtful = true,
                None if place.width > 2.0 * width => self.doubted_places.push((doubt, place)),
                None => self.doubt_place(doubt, place),
            }
            let is_new = |new: &Question| {
                !new.choices.iter().any(is_said)
                    && self
                        .questions
                        .iter()
                        .all(|old| !old.choices.iter().any(|own| own.agrees_with(&new.choices[0])))
            };
            self.questions.extend(question.filter(is_new));
        }
        self.questions.truncate(if is_said(&Fact::Whole { is: false }) { 0 } else { MOST_QUESTIONS });
    }

    /// Puts the reading back in a picture that was turned to be read.
    pub fn move_by(&mut self, to: impl Fn(Rect) -> Rect) {
        let of_tubes = self.tubes.iter_mut().flat_map(|tube| tube.slots.iter_mut().chain([&mut tube.frame]));
        for place in of_tubes.chain(self.doubted_places.iter_mut().map(|(_, place)| place)) {
            *place = to(*place);
        }
        self.questions = self.questions.iter().map(|question| question.moved(&to)).collect();
    }

    pub fn doubt_whole_board(&mut self, doubt: Doubt) {
        self.doubted_places.push((doubt, self.bounds()));
    }

    /// One for each kind of doubt, gravest first. It points at the tubes in that doubt, if any are.
    pub fn reasons(&self) -> Vec<Reason> {
        let of_places = self.doubted_places.iter().map(|&(doubt, _)| doubt);
        let mut doubts: Vec<Doubt> =
            self.tubes.iter().flat_map(ReadTube::all_doubts).chain(of_places).collect();
        doubts.sort_unstable();
        doubts.dedup();
        let reason = |doubt: Doubt| {
            let doubted =
                (1..).zip(&self.tubes).filter(|(_, tube)| tube.all_doubts().any(|own| own == doubt));
            let (numbers, mut places): (Vec<usize>, Vec<Rect>) =
                doubted.map(|(number, tube)| (number, tube.frame)).unzip();
            if places.is_empty() {
                places.extend(
                    self.doubted_places.iter().find(|(own, _)| *own == doubt).map(|&(_, place)| place),
                );
            }
            Reason::new(doubt, numbers, Rect::enclosing(places))
        };
        doubts.into_iter().map(reason).collect()
    }
}
