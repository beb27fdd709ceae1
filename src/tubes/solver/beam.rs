//! Beam search: a good solution soon, with no proof.
//!
//! Positions compete with those that took as many moves, and the most promising few go on.

use super::deal::Deal;
use super::lanes::Survey;
use super::line::{Line, Rank};
use super::sleep::Awake;
use super::state::{State, Watcher};
use super::store::{Edge, Store};
use super::top::Top;

const NODES_BETWEEN_CHECKS: usize = 256;

struct Candidate {
    penalty: i32,
    rank: Rank,
    edge: Edge,
}

#[derive(Default)]
pub struct Sweep {
    /// The best solution met that ranks below the ceiling.
    pub line: Option<Line>,
    pub states: u64,
    /// The actions tried.
    pub effort: usize,
    /// Some positions were dropped for want of width, and there is memory for more.
    pub could_widen: bool,
}

struct MoveCounter<'a> {
    deal: &'a Deal,
    moves: usize,
}

impl Watcher for MoveCounter<'_> {
    fn poured(&mut self, _from: usize, _to: usize, units: usize) {
        self.moves += self.deal.cost(units);
    }

    fn sent_home(&mut self, _from: usize, run: Top) {
        self.moves += self.deal.cost(run.length());
    }
}

struct Beam<'a> {
    deal: &'a Deal,
    store: Store,
    /// The candidates by their number of moves.
    layers: Vec<Vec<Candidate>>,
    ceiling: Rank,
    survey: Survey,
    child: State,
    sweep: Sweep,
}

/// Keeps `width` positions at each number of moves. The start is not won.
pub fn sweep(
    deal: &Deal,
    start: &State,
    width: usize,
    ceiling: Rank,
    memory: usize,
    must_stop: &dyn Fn() -> bool,
) -> Sweep {
    let mut beam = Beam {
        deal,
        store: Store::new(deal, start),
        layers: Vec::new(),
        ceiling,
        survey: Survey::new(),
        child: start.clone(),
        sweep: Sweep::default(),
    };
    let (mut state, mut moves) = (start.clone(), 0);
    beam.expand(Store::START, &state, Rank::default(), moves);
    let is_out = |beam: &Beam| must_stop() || beam.bytes() > memory;
    while let Some(layer) = beam.layers.get_mut(moves) {
        // An action that moves nothing refills the layer that it came from.
        let mut candidates = std::mem::take(layer);
        if candidates.is_empty() {
            moves += 1;
            continue;
        }
        if is_out(&beam) {
            beam.sweep.could_widen = false;
            break;
        }
        candidates.sort_unstable_by_key(|candidate| candidate.penalty);
        let full = beam.store.len() + width;
        for Candidate { rank, edge, .. } in candidates {
            if beam.store.len() == full {
                beam.sweep.could_widen = true;
                break;
            }
            if beam.store.len().is_multiple_of(NODES_BETWEEN_CHECKS) && is_out(&beam) {
                break;
            }
            beam.store.load(edge.node, &mut state);
            state.apply(deal, edge.action, &mut ());
            if let Some(node) = beam.store.insert(&state, edge) {
                beam.expand(node, &state, rank, moves);
            }
        }
    }
    Sweep { states: beam.store.len() as u64, ..beam.sweep }
}

impl Beam<'_> {
    fn bytes(&self) -> usize {
        self.store.bytes() + self.layers.iter().map(|layer| size_of_val(&layer[..])).sum::<usize>()
    }

    fn expand(&mut self, node: u32, state: &State, rank: Rank, moves: usize) {
        let deal = self.deal;
        deal.survey(&state.tops, Awake::ALL, &mut self.survey);
        deal.choices(&state.tops, Awake::ALL, &self.survey, &mut |action, step| {
            let (rank, edge) = (rank.then(step), Edge { node, action });
            if rank >= self.ceiling {
                return;
            }
            self.sweep.effort += 1;
            self.store.load(node, &mut self.child);
            let mut counter = MoveCounter { deal, moves };
            if !self.child.apply(deal, action, &mut counter) {
                return;
            }
            if self.child.is_won(deal) {
                self.ceiling = rank.to_beat();
                self.sweep.line = Some(Line { actions: self.store.line_to(edge), rank });
                return;
            }
            if self.layers.len() <= counter.moves {
                self.layers.resize_with(counter.moves + 1, Vec::new);
            }
            self.layers[counter.moves].push(Candidate {
                penalty: penalty(deal, &self.child, rank),
                rank,
                edge,
            });
        });
    }
}

fn penalty(deal: &Deal, state: &State, rank: Rank) -> i32 {
    let p = |i: usize| [100, -20, 26, 63, 36, 1, -100][i];
    let tube = |(tube, &top): (usize, &Top)| {
        if top.is_mixed() {
            let k = (deal.run(tube, top.depth()).colors & !state.settled).count_ones() as i32;
            p(1) * k - p(2) / (k + p(5))
        } else if top.is_empty() {
            -p(3)
        } else if top.length() == 0 || top.is_undecided() {
            -p(4)
        } else {
            -p(6)
        }
    };
    p(0) * rank.0 as i32 / 4 + state.tops.iter().enumerate().map(tube).sum::<i32>()
}
