//! A board of tubes as it was seen, with what is in doubt.

use super::rows::collide;
use crate::sight::{Doubt, Reason, Rect};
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
}

#[derive(Clone, Copy, Debug)]
pub struct ReadUnit {
    /// An index into the palette, or `None` for a hidden unit.
    pub color: Option<usize>,
    pub doubtful: bool,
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

    /// Whether it has less room than games usually deal, so that an empty tube may be out of sight.
    pub fn is_cramped(&self) -> bool {
        const USUAL_SPARE_TUBES: usize = 2;
        let room: usize = self.tubes.iter().map(|tube| tube.slots.len() - tube.units.len()).sum();
        room < USUAL_SPARE_TUBES * self.capacity()
    }

    /// Doubts the tube that stands there, or else the place itself.
    pub fn doubt_place(&mut self, doubt: Doubt, place: Rect) {
        match self.tubes.iter_mut().find(|tube| collide(tube.frame, place)) {
            Some(tube) => tube.doubts.push(doubt),
            None => self.doubted_places.push((doubt, place)),
        }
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
