//! What stays fixed during a search: the runs as they were dealt, and each colour's needs.

use std::ops::Range;

use super::top::Top;
use crate::tubes::{Board, Game, Outlet, Rules, Win, bound};

/// A set of colours, one bit each.
pub type Colors = u128;

#[derive(Clone, Copy)]
pub struct Run {
    pub color: u8,
    pub length: u8,
    /// The units in the runs behind it.
    pub behind: u8,
    /// The colours of this run and of those behind it.
    pub colors: Colors,
}

/// Space that a colour has in a mixed tube for as long as the tube is at least `depth` deep.
#[derive(Clone, Copy)]
pub struct Shelf {
    pub tube: u8,
    pub depth: u8,
    pub units: u8,
    /// The shelf is the tube's base, the run farthest from the outlet.
    pub is_base: bool,
}

pub struct Needs {
    pub count: usize,
    /// The most tubes that it can occupy in the end.
    pub homes: usize,
    /// The least capacity of a tube in which it can end.
    pub home_capacity: usize,
    /// It ends in exactly one tube, which the search picks ahead of time.
    pub settles: bool,
    /// The tubes in which it can end are all of one size.
    pub homes_are_alike: bool,
    /// The capacity of all tubes too short to be its home.
    pub short_space: usize,
    shelves: Range<usize>,
}

pub struct Deal {
    pub game: Game,
    pub height: usize,
    pub capacities: Vec<usize>,
    pub needs: Vec<Needs>,
    pub start: Vec<Top>,
    /// `height` places for each tube, from its base towards its outlet.
    runs: Vec<Run>,
    shelves: Vec<Shelf>,
}

impl Deal {
    /// The board has no hidden units.
    pub fn new(board: &Board) -> Self {
        let (mut game, height) = (board.game, board.height());
        let capacities: Vec<usize> = board.tubes().map(|tube| tube.capacity).collect();
        if game.win == Win::Filled && capacities.iter().all(|&capacity| capacity == height) {
            game.win = Win::Full;
        }
        let runs = vec![Run { color: 0, length: 0, behind: 0, colors: 0 }; capacities.len() * height];
        let mut deal = Self {
            game,
            height,
            capacities,
            runs,
            needs: Vec::new(),
            start: Vec::new(),
            shelves: Vec::new(),
        };
        deal.start = (0..board.tube_count()).map(|tube| deal.lay_out(board, tube)).collect();
        deal.needs = board.counts().into_iter().map(|count| deal.needs_of(count)).collect();
        deal.put_up_shelves();
        deal
    }

    fn lay_out(&mut self, board: &Board, index: usize) -> Top {
        let tube = board.tube(index);
        let (mut runs, mut top) = (tube.runs(), Top::empty(tube.capacity));
        let (mut behind, mut colors) = (0, 0);
        for (depth, place) in self.runs[index * self.height..].iter_mut().enumerate() {
            let next = if self.game.outlet == Outlet::Top { runs.next() } else { runs.next_back() };
            let Some(run) = next else { break };
            colors |= 1 << run[0].index();
            *place = Run { color: run[0].index() as u8, length: run.len() as u8, behind, colors };
            behind += place.length;
            top = Top::new(run[0].index(), run.len(), tube.room(), depth);
        }
        top
    }

    fn needs_of(&self, count: usize) -> Needs {
        let capacities = || self.capacities.iter().copied();
        let homes = bound::most_homes(self.game.win, count, capacities());
        let (home_capacity, has_one_home) = match self.game.win {
            Win::Full => (self.height, homes == 1),
            Win::Gathered => (count, true),
            Win::Filled | Win::Uniform => (0, false),
        };
        Needs {
            count,
            homes,
            home_capacity,
            settles: has_one_home && self.game.outlet == Outlet::Top,
            homes_are_alike: capacities().all(|capacity| capacity < home_capacity || capacity == self.height),
            short_space: capacities().filter(|&capacity| capacity < home_capacity).sum(),
            shelves: 0..0,
        }
    }

    /// A colour's lowest run above a tube's base can grow to the brim, so its higher runs add nothing.
    fn put_up_shelves(&mut self) {
        let mut found = Vec::with_capacity(self.runs.len());
        for (tube, top) in self.start.iter().enumerate().filter(|(_, top)| !top.is_empty()) {
            let mut seen: Colors = 0;
            for depth in 0..=top.depth() {
                let (run, is_base) = (self.run(tube, depth), depth == 0);
                if seen >> run.color & 1 == 0 {
                    let units = if is_base { run.length } else { self.capacities[tube] as u8 - run.behind };
                    found.push((
                        run.color,
                        Shelf { tube: tube as u8, depth: depth.max(1) as u8, units, is_base },
                    ));
                    self.needs[usize::from(run.color)].shelves.end += 1;
                }
                seen |= Colors::from(!is_base) << run.color;
            }
        }
        let mut next = 0;
        for needs in &mut self.needs {
            (needs.shelves, next) = (next..next, next + needs.shelves.end);
        }
        self.shelves = found.iter().map(|&(_, shelf)| shelf).collect();
        for (color, shelf) in found {
            let shelves = &mut self.needs[usize::from(color)].shelves;
            self.shelves[shelves.end] = shelf;
            shelves.end += 1;
        }
    }

    pub fn run(&self, tube: usize, depth: usize) -> Run {
        self.runs[tube * self.height + depth]
    }

    pub fn shelves(&self, color: usize) -> &[Shelf] {
        &self.shelves[self.needs[color].shelves.clone()]
    }

    pub fn can_end_in(&self, color: usize, tube: usize) -> bool {
        self.capacities[tube] >= self.needs[color].home_capacity
    }

    /// The moves that it takes to carry that many units of one run.
    pub fn cost(&self, units: usize) -> usize {
        if self.game.rules == Rules::Ball { units } else { units.min(1) }
    }

    /// The colour that a tube accepts.
    pub fn intake(&self, tube: usize, top: Top) -> usize {
        if self.game.outlet == Outlet::Bottom && top.is_mixed() {
            self.run(tube, 0).color.into()
        } else {
            top.color()
        }
    }

    /// A tube after that many units have left it.
    pub fn after_giving(&self, tube: usize, top: Top, units: usize) -> Top {
        let (room, capacity) = (top.room() + units, self.capacities[tube]);
        match top.depth() {
            depth if units < top.length() => Top::new(top.color(), top.length() - units, room, depth),
            0 => Top::empty(capacity),
            1 => Top::new(self.run(tube, 0).color.into(), capacity - room, room, 0),
            depth => {
                let run = self.run(tube, depth - 1);
                Top::new(run.color.into(), run.length.into(), room, depth - 1)
            }
        }
    }

    pub fn after_taking(&self, top: Top, color: usize, units: usize) -> Top {
        if self.game.outlet == Outlet::Bottom && top.is_mixed() {
            Top::new(top.color(), top.length(), top.room() - units, top.depth())
        } else {
            Top::new(color, top.length() + units, top.room() - units, top.depth())
        }
    }
}
