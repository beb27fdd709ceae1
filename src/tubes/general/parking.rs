//! A lower bound for balls, from an easier puzzle in which any number of them can be parked on a table,
//! as in the blocks world.
//!
//! A ball gets home in one move only if its colour's tube was cleared before its own. So all that
//! matters is the order in which the tubes are cleared, and which colour each one gets. Dijkstra's
//! search over those choices finds the fewest moves beyond the plain bound.

use hashbrown::HashSet;

use crate::tubes::bound::Bound;
use crate::tubes::color::{Colors, each_bit};
use crate::tubes::{Board, Outlet, Rules};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stage {
    /// One bit for each tube that has not been cleared.
    tubes: u64,
    homeless: Colors,
}

struct Pile {
    base: usize,
    base_units: usize,
    /// Of the balls above the base: the colours that have at least one, at least two, and so on.
    layers: Vec<Colors>,
}

pub struct Parking {
    piles: Vec<Pile>,
    /// For each colour, the piles that it is the base of.
    bases: Vec<u64>,
    /// The tubes that stay empty when the level is won.
    spare: usize,
    seen: HashSet<Stage>,
    /// By the extra moves that it took to reach them.
    open: Vec<Vec<Stage>>,
    extra: usize,
    plain_bound: u32,
}

impl Parking {
    /// `None` unless single balls leave by the top, and each colour ends in one tube.
    pub fn new(board: &Board, bound: &Bound) -> Option<Self> {
        let is_fit = (board.game.rules, board.game.outlet) == (Rules::Ball, Outlet::Top);
        let (mut piles, mut bases, mut homeless) = (Vec::new(), vec![0; Board::MAX_COLORS], 0);
        for tube in board.tubes() {
            let Some(base) = tube.runs().next() else { continue };
            let mut layers = vec![0; tube.units.len()];
            for bit in tube.units[base.len()..].iter().map(|unit| 1 << unit.index()) {
                *layers.iter_mut().find(|layer| **layer & bit == 0)? |= bit;
            }
            homeless |= layers[0] | 1 << base[0].index();
            layers.retain(|&layer| layer != 0);
            bases[base[0].index()] |= 1_u64.checked_shl(piles.len() as u32)?;
            piles.push(Pile { base: base[0].index(), base_units: base.len(), layers });
        }
        let start = Stage { tubes: bases.iter().fold(0, |all, own| all | own), homeless };
        let spare = board.tube_count().checked_sub(homeless.count_ones() as usize)?;
        let (seen, open, plain_bound) = (HashSet::new(), vec![vec![start]], bound.of_board(board));
        (is_fit && bound.has_one_home_each()).then_some(Self {
            piles,
            bases,
            spare,
            seen,
            open,
            extra: 0,
            plain_bound,
        })
    }

    /// Tries about that many choices. True once the bound is final.
    pub fn advance(&mut self, effort: usize) -> bool {
        let (mut tried, mut choices) = (0, Vec::new());
        while tried < effort {
            let Some(stage) = self.open[self.extra].pop() else {
                if self.extra + 1 == self.open.len() {
                    return true;
                }
                self.extra += 1;
                continue;
            };
            tried += 1;
            if stage.homeless == 0 {
                return true;
            } else if self.seen.insert(stage) {
                self.list_choices(stage, &mut choices);
                tried += choices.len();
                for (cost, next) in choices.drain(..) {
                    self.open.resize_with(self.open.len().max(self.extra + cost + 1), Vec::new);
                    self.open[self.extra + cost].push(next);
                }
            }
        }
        false
    }

    /// The moves that a colour saves if its longest base among those tubes stays.
    fn saving(&self, color: usize, tubes: u64) -> usize {
        each_bit(self.bases[color] & tubes).map(|pile| self.piles[pile].base_units).max().unwrap_or(0)
    }

    fn list_choices(&self, Stage { tubes, homeless }: Stage, choices: &mut Vec<(usize, Stage)>) {
        if self.spare + homeless.count_ones() as usize > tubes.count_ones() as usize {
            let without = |color: usize| Stage { tubes, homeless: homeless & !(1 << color) };
            choices.extend(each_bit(homeless).map(|color| (self.saving(color, tubes), without(color))));
            // An empty tube is best given away at once, if any colour is to get one.
            if each_bit(homeless).any(|color| self.bases[color] & tubes == 0) {
                return;
            }
        }
        for index in each_bit(tubes) {
            let (Pile { base, base_units, layers }, rest) = (&self.piles[index], tubes & !(1 << index));
            let parked: usize = layers.iter().map(|layer| (layer & homeless).count_ones() as usize).sum();
            let mut cost = parked;
            if homeless >> base & 1 == 1 {
                let saving = self.saving(*base, tubes);
                choices.push((
                    parked + base_units + saving - self.saving(*base, rest),
                    Stage { tubes: rest, homeless },
                ));
                cost += saving - base_units;
            }
            let choice = (cost, Stage { tubes: rest, homeless: homeless & !(1 << base) });
            // A tube that costs nothing is best cleared at once.
            if cost == 0 {
                return *choices = vec![choice];
            }
            choices.push(choice);
        }
    }

    /// No solution is shorter.
    pub fn bound(&self) -> u32 {
        self.plain_bound + self.extra as u32
    }

    pub fn bytes(&self) -> usize {
        self.seen.allocation_size()
            + self.open.iter().map(|stages| stages.capacity() * size_of::<Stage>()).sum::<usize>()
    }
}
