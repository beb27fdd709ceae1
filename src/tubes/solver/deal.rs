//! What stays fixed during a search: the runs as they were dealt, and each colour's needs.

use std::ops::Range;

use super::top::{Colors, Top};
use crate::tubes::{Board, Game, Outlet, Rules, Win, bound};

#[derive(Clone, Copy)]
pub struct Run {
    pub color: u8,
    pub length: u8,
    /// The units in the runs behind it.
    pub behind: u8,
    /// The colours of this run and of those behind it.
    pub colors: Colors,
    /// The tube once this run has left by the top.
    beneath: Top,
    /// The knot that this run holds tied.
    pub knot: Colors,
}

/// Space that a colour has in a mixed tube for as long as the tube is at least `depth` deep.
#[derive(Clone, Copy)]
pub struct Shelf {
    pub tube: u8,
    pub depth: u8,
    pub units: u8,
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
    pub knot: Colors,
    shelves: Range<usize>,
    bases: Range<usize>,
}

pub struct Deal {
    pub game: Game,
    pub height: usize,
    pub capacities: Vec<usize>,
    pub needs: Vec<Needs>,
    pub start: Vec<Top>,
    /// The colours whose units pay for leaving a lodging as they enter it.
    pub prepaying: Colors,
    /// The colours that end in exactly one tube, which the search picks ahead of time.
    pub settling: Colors,
    /// `height` places for each tube, from its base towards its outlet.
    pub runs: Vec<Run>,
    /// For each tube, the colours above its base.
    pub covers: Vec<Colors>,
    /// The colours that start in a knot.
    pub tied: Colors,
    pub knot_count: usize,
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
        let runs = vec![
            Run { color: 0, length: 0, behind: 0, colors: 0, beneath: Top::HOME, knot: 0 };
            capacities.len() * height
        ];
        let mut deal = Self {
            game,
            height,
            capacities,
            runs,
            prepaying: 0,
            covers: Vec::with_capacity(board.tube_count()),
            tied: 0,
            knot_count: 0,
            settling: 0,
            needs: Vec::new(),
            start: Vec::new(),
            shelves: Vec::new(),
        };
        deal.start = (0..board.tube_count()).map(|tube| deal.lay_out(board, tube)).collect();
        deal.needs = board.counts().into_iter().map(|count| deal.needs_of(count)).collect();
        deal.settling = deal.needs.iter().rev().fold(0, |all, needs| all << 1 | Colors::from(needs.settles));
        deal.put_up_shelves();
        deal.prepaying = deal.find_prepaying();
        deal.find_knots().into_iter().for_each(|knot| deal.tie(knot));
        deal
    }

    fn lay_out(&mut self, board: &Board, index: usize) -> Top {
        let tube = board.tube(index);
        let (mut runs, mut top) = (tube.runs(), Top::empty(tube.capacity));
        let (mut behind, mut colors, mut cover) = (0, 0, 0);
        // A tube that is dealt empty can be filled and emptied too.
        self.runs[index * self.height].beneath = top;
        for (depth, place) in self.runs[index * self.height..].iter_mut().enumerate() {
            let next = if self.game.outlet == Outlet::Top { runs.next() } else { runs.next_back() };
            let Some(run) = next else { break };
            colors |= 1 << run[0].index();
            *place = Run {
                color: run[0].index() as u8,
                length: run.len() as u8,
                behind,
                colors,
                beneath: top,
                knot: 0,
            };
            cover |= Colors::from(depth > 0) << run[0].index();
            behind += place.length;
            top = Top::new(run[0].index(), run.len(), tube.capacity - usize::from(behind), depth);
        }
        self.covers.push(cover);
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
            bases: 0..0,
            knot: 0,
        }
    }

    /// A colour's lowest run above a tube's base can grow to the brim, so its higher runs add nothing.
    fn put_up_shelves(&mut self) {
        let mut found = Vec::with_capacity(self.runs.len());
        for (tube, top) in self.start.iter().enumerate().filter(|(_, top)| !top.is_empty()) {
            let base = self.run(tube, 0);
            let could_stay = self.can_end_in(base.color.into(), tube);
            found.push((base.color, could_stay, Shelf { tube: tube as u8, depth: 1, units: base.length }));
            let mut seen: Colors = 0;
            for (depth, run) in (1..=top.depth()).map(|depth| (depth as u8, self.run(tube, depth))) {
                if seen >> run.color & 1 == 0 {
                    let units = self.capacities[tube] as u8 - run.behind;
                    found.push((run.color, false, Shelf { tube: tube as u8, depth, units }));
                }
                seen |= 1 << run.color;
            }
        }
        // A counting sort by colour, with the bases that could stay first.
        found.iter().for_each(|&(color, ..)| self.needs[usize::from(color)].shelves.end += 1);
        let mut next = 0;
        for needs in &mut self.needs {
            (needs.shelves, needs.bases, next) = (next..next, next..next, next + needs.shelves.end);
        }
        self.shelves = found.iter().map(|&(.., shelf)| shelf).collect();
        for (color, could_stay, shelf) in found {
            let Needs { shelves, bases, .. } = &mut self.needs[usize::from(color)];
            self.shelves[shelves.end] = shelf;
            if could_stay {
                self.shelves.swap(shelves.end, bases.end);
                bases.end += 1;
            }
            shelves.end += 1;
        }
    }

    /// The colour's dealt bases in tubes where it can end.
    pub fn bases(&self, color: usize) -> &[Shelf] {
        &self.shelves[self.needs[color].bases.clone()]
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

    /// A tube after that many units have left it.
    #[inline(always)]
    pub fn after_giving(&self, tube: usize, top: Top, units: usize) -> Top {
        if units == top.length() && self.game.outlet == Outlet::Top {
            return self.run(tube, top.depth()).beneath;
        }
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
            top.taking(color, units)
        }
    }
}
