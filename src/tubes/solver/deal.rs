//! What stays fixed during a search: the runs as they were dealt, and each colour's needs.

use std::ops::Range;

use super::ends::Ends;
use super::kinds;
use super::knots::{self, Buried};
use super::top::Top;
use crate::tubes::color::{Colors, each_bit};
use crate::tubes::locks::Locks;
use crate::tubes::{Board, Game, Outlet, Rules, Win};

/// What one unit in place saves. A lodging costs at least as much, so only a longer base, under ball
/// rules, can be worth waiting for in one.
pub const LEAST_SAVING: usize = 1;
const LONGEST_STRIDE: usize = 2048;
/// A few milliseconds of work, in tubes looked at.
const WORK_A_STRIDE: usize = 1 << 24;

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
    /// The capacity of all tubes where it can lodge but not end.
    pub other_space: usize,
    pub knot: Colors,
    shelves: Range<usize>,
    bases: Range<usize>,
}

/// A home that a colour may prefer to an ordinary tube that it already holds.
pub struct SpecialHome {
    pub tube: usize,
    pub colors: Colors,
    /// Those of them that cannot go there at will, and so may have to wait in a lodging.
    pub waiting: Colors,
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
    /// For each tube, the colours that can end in it.
    pub ends: Vec<Colors>,
    /// For each tube, the colours that settle and to which it is as good a home as any ordinary tube.
    pub fits: Vec<Colors>,
    pub locks: Locks,
    pub has_obstacles: bool,
    /// With obstacles: for each tube, the first that it can change places with.
    pub kinds: Vec<u8>,
    pub special_homes: Vec<SpecialHome>,
    /// Proved without a search to have no solution.
    pub is_hopeless: bool,
    /// Balls of one colour are alike, so a ball need not move until its whole run has to, and then the
    /// tube that keeps its colour longest is best filled first. A run of balls therefore moves like
    /// water that is poured until none is left. This fails for a bottom outlet, where each ball that
    /// leaves makes room for another colour, and where part of a run can find a key or finish a tube.
    pub moves_balls_by_the_run: bool,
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
        let (counts, locks) = (board.counts(), Locks::new(board));
        let ends = Ends::new(board, game.win, &capacities, &counts, &locks);
        let needs =
            |(&count, &homes)| Needs { count, homes, other_space: 0, knot: 0, shelves: 0..0, bases: 0..0 };
        let mut deal = Self {
            game,
            height,
            capacities,
            runs,
            needs: counts.iter().zip(&ends.homes).map(needs).collect(),
            settling: if game.outlet == Outlet::Top { ends.single } else { 0 },
            is_hopeless: board.has_obstacles() && ends.is_hopeless(board, &locks),
            moves_balls_by_the_run: game.rules == Rules::Ball && game.outlet == Outlet::Top,
            fits: ends.colors.clone(),
            ends: ends.colors,
            locks,
            has_obstacles: board.has_obstacles(),
            kinds: Vec::new(),
            special_homes: Vec::new(),
            prepaying: 0,
            tied: 0,
            knot_count: 0,
            start: Vec::new(),
            shelves: Vec::new(),
        };
        deal.start = (0..board.tube_count()).map(|tube| deal.lay_out(board, tube)).collect();
        if deal.has_obstacles {
            deal.allow_for_obstacles(board);
        }
        deal.compare_homes();
        deal.put_up_shelves();
        if deal.moves_balls_by_the_run {
            deal.prepaying = deal.find_prepaying();
            deal.tie_knots();
        }
        deal
    }

    fn lay_out(&mut self, board: &Board, index: usize) -> Top {
        let tube = board.tube(index);
        let (mut runs, mut top) = (tube.runs(), Top::empty(tube.capacity));
        let (mut behind, mut colors) = (0, 0);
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
            behind += place.length;
            top = Top::new(run[0].index(), run.len(), tube.capacity - usize::from(behind), depth);
        }
        top
    }

    fn allow_for_obstacles(&mut self, board: &Board) {
        let (kinds, locks) = (kinds::sort_out(board, &self.locks), &self.locks);
        self.kinds = kinds.iter().map(|kind| kind.first).collect();
        for (tube, kind) in kinds.iter().enumerate() {
            let top = self.start[tube];
            if top.is_empty() && locks.is_shut(tube, locks.lasting) {
                self.start[tube] = Top::HOME;
            }
            // A home has to take its colour from the moment that its base is bare, and never pours again,
            // though a key inside the base may call for that.
            let base = if top.is_empty() { 0 } else { self.run(tube, 0).colors };
            let tags = locks.tubes[tube].only.iter().fold(Colors::MAX, |all, (_, color)| all & 1 << color);
            let hides_key =
                locks.keys().any(|(own, unit)| own == tube && unit < self.run(tube, 0).length.into());
            self.settling &= !base | if hides_key { 0 } else { tags };
            if !kind.is_ordinary {
                let ready = if self.game.win == Win::Full { kind.reserved_for } else { 0 };
                self.special_homes.push(SpecialHome {
                    tube,
                    colors: self.ends[tube],
                    waiting: self.ends[tube] & !ready,
                });
                self.fits[tube] = 0;
            } else if locks.is_shut(tube, locks.start) && !top.is_mixed() {
                self.special_homes.push(SpecialHome { tube, colors: base, waiting: base });
            }
        }
        let is_on_top_of_run = |(tube, unit): (usize, usize)| {
            let units = board.tube(tube).units;
            unit >= units.len() || units[unit - 1] != units[unit]
        };
        let is_even =
            self.game.win == Win::Full || self.capacities.iter().all(|&capacity| capacity == self.height);
        let all_settle =
            self.needs.iter().enumerate().all(|(color, needs)| needs.count == 0 || self.settles(color));
        self.moves_balls_by_the_run &= is_even && all_settle && locks.keys().all(is_on_top_of_run);
    }

    /// A colour has fit homes only if its ordinary homes are all of one size.
    fn compare_homes(&mut self) {
        let (mut alike, tubes) = (self.settling, 0..self.capacities.len());
        let is_uneven = self.capacities.iter().any(|&capacity| capacity != self.height);
        if is_uneven && self.game.win == Win::Gathered {
            let short = tubes.clone().filter(|&tube| self.capacities[tube] < self.height);
            alike &= !short.fold(0, |all, tube| all | self.fits[tube]);
        }
        self.fits.iter_mut().for_each(|colors| *colors &= alike);
        for tube in tubes {
            let lodgers = if !self.has_obstacles || self.start[tube].length() > 0 {
                Colors::MAX
            } else if self.locks.gives(tube, self.locks.lasting) {
                self.locks.intake(tube, self.locks.lasting)
            } else {
                0
            };
            for color in each_bit(self.settling & lodgers & !self.ends[tube]) {
                self.needs[color].other_space += self.capacities[tube];
            }
        }
    }

    /// A colour's lowest run above a tube's base can grow to the brim, so its higher runs add nothing.
    fn put_up_shelves(&mut self) {
        let mut found = Vec::with_capacity(self.runs.len());
        for (tube, top) in self.start.iter().enumerate().filter(|(_, top)| top.length() > 0) {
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

    /// A ball in a lodging that must be given back has to move once more before it goes home. Counting
    /// that move at once tightens the bound. It takes a colour whose every home is a fit one.
    fn find_prepaying(&self) -> Colors {
        let unfit = self.ends.iter().zip(&self.fits).fold(0, |all, (ends, fits)| all | ends & !fits);
        let waiting = self.special_homes.iter().fold(0, |all, home| all | home.waiting);
        let must_give_back = |&color: &usize| {
            let is_short = |shelf: &Shelf| usize::from(shelf.units) <= LEAST_SAVING;
            self.needs[color].other_space == 0 && self.bases(color).iter().all(is_short)
        };
        each_bit(self.settling & !unfit & !waiting)
            .filter(must_give_back)
            .fold(0, |all, color| all | 1 << color)
    }

    /// The deepest ball of a knot over each base is the one that holds it, being the last to leave.
    fn tie_knots(&mut self) {
        let above = |tube: usize| tube * self.height + 1..=tube * self.height + self.start[tube].depth();
        let (mut bases, mut places) =
            (Vec::with_capacity(self.start.len()), Vec::with_capacity(self.start.len()));
        for color in each_bit(self.settling) {
            for runs in self.bases(color).iter().map(|base| above(base.tube.into())) {
                let cover = self.runs[runs.clone()].iter().fold(0, |all, run| all | 1 << run.color);
                bases.push(Buried { color, cover });
                places.push(runs);
            }
        }
        for knot in knots::find(&bases) {
            each_bit(knot).for_each(|color| self.needs[color].knot = knot);
            for (_, runs) in bases.iter().zip(&places).filter(|(base, _)| knot >> base.color & 1 == 1) {
                if let Some(run) = self.runs[runs.clone()].iter_mut().find(|run| knot >> run.color & 1 == 1) {
                    run.knot = knot;
                }
            }
            self.tied |= knot;
            self.knot_count += 1;
        }
    }

    /// The actions between two looks at the clock. A state of many tubes has many more actions to rank,
    /// and ranking one takes a pass over the tubes unless its colour settles.
    pub fn stride(&self) -> usize {
        let tubes = self.capacities.len();
        let work =
            if self.settling.count_ones() as usize == self.needs.len() { tubes.pow(2) } else { tubes.pow(3) };
        (WORK_A_STRIDE / work).clamp(1, LONGEST_STRIDE)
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
        self.ends[tube] >> color & 1 == 1
    }

    /// Whether the colour ends in exactly one tube, which the search picks ahead of time.
    pub fn settles(&self, color: usize) -> bool {
        self.settling >> color & 1 == 1
    }

    /// The units of one colour that finish a tube.
    pub fn finished_length(&self, tube: usize) -> usize {
        if self.game.win == Win::Full { self.height } else { self.capacities[tube] }
    }

    /// On a level with obstacles: whether a tube that is no home is finished, or would be if it were open.
    pub fn is_complete(&self, tube: usize, top: Top) -> bool {
        !top.is_mixed()
            && top.length() == self.finished_length(tube)
            && top.shows_any(self.locks.finishes(tube))
    }

    /// The units that one action carries; 0 where the rules forbid it.
    pub fn load(&self, source: Top, target: Top) -> usize {
        let units = source.length().min(target.room());
        if (self.game.rules == Rules::WholeRun) & (units < source.length()) {
            0
        } else if (self.game.rules == Rules::Ball) & !self.moves_balls_by_the_run {
            units.min(1)
        } else {
            units
        }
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
