//! Beam search: a good solution soon, with no proof.
//!
//! Positions compete with those that took as many moves, and the most promising few go on.

use super::action::Rank;
use super::deal::Deal;
use super::lanes::{Lanes, Tops};
use super::line::Line;
use super::state::{Follower, State};
use super::store::{Edge, Store};
use super::top::Top;
use crate::tubes::Rules;

/// What a position takes to expand, in the prover's actions.
const ACTIONS_A_NODE: usize = 8;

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

impl Follower for MoveCounter<'_> {
    fn poured(&mut self, _from: usize, _to: usize, units: usize) {
        self.moves += self.deal.cost(units);
    }

    fn sent_home(&mut self, _from: usize, run: Top) {
        self.moves += self.deal.cost(run.length());
    }
}

struct Beam<'a, R> {
    deal: &'a Deal,
    store: Store,
    /// The candidates by their number of moves.
    layers: Vec<Vec<Candidate>>,
    ceiling: Rank,
    lanes: Lanes,
    child: State<R>,
    sweep: Sweep,
}

/// Keeps `width` positions at each number of moves. The start is not won.
pub fn sweep<R: Tops>(
    deal: &Deal,
    start: &State<R>,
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
        lanes: Lanes::new(),
        child: start.clone(),
        sweep: Sweep::default(),
    };
    let (mut state, mut moves) = (start.clone(), 0);
    beam.expand(Store::START, &state, Rank::default(), moves);
    let nodes_between_checks = deal.stride().div_ceil(ACTIONS_A_NODE);
    let is_out = |beam: &Beam<R>| must_stop() || beam.bytes() > memory;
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
            if beam.store.len().is_multiple_of(nodes_between_checks) && is_out(&beam) {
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

impl<R: Tops> Beam<'_, R> {
    fn bytes(&self) -> usize {
        self.store.bytes() + self.layers.iter().map(|layer| size_of_val(&layer[..])).sum::<usize>()
    }

    fn expand(&mut self, node: u32, state: &State<R>, rank: Rank, moves: usize) {
        let deal = self.deal;
        deal.all_choices(state, &mut self.lanes, |action, step| {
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

/// What each kind of tube is worth, in hundredths of a wasted move. Tuned on shuffled levels.
struct Worth {
    empty: i32,
    home: i32,
    lodging: i32,
    /// For each colour in a mixed tube that has no home.
    homeless_color: i32,
    /// For a mixed tube, divided by one more than the number of those colours.
    nearly_clear: i32,
}

/// Water parks for free, so of two equally advanced positions, the one with more homes still to give
/// has more ways on. Every ball without a home may have to be parked.
const WATER: Worth = Worth { empty: 63, home: 36, lodging: -100, homeless_color: 20, nearly_clear: 26 };
const BALLS: Worth = Worth { empty: 60, home: 10, lodging: 30, homeless_color: -5, nearly_clear: 0 };

fn penalty<R: Tops>(deal: &Deal, state: &State<R>, rank: Rank) -> i32 {
    let worth = if deal.game.rules == Rules::Ball { &BALLS } else { &WATER };
    let worth_of = |(tube, &top): (usize, &Top)| {
        if top.is_mixed() {
            let homeless = (deal.run(tube, top.depth()).colors & !state.settled).count_ones() as i32;
            worth.homeless_color * homeless + worth.nearly_clear / (homeless + 1)
        } else if top.is_empty() {
            worth.empty
        } else if top.is_home() || top.is_undecided() || !top.shows_any(deal.settling) {
            worth.home
        } else {
            worth.lodging
        }
    };
    rank.hundredths() - state.tops.iter().enumerate().map(worth_of).sum::<i32>()
}
