//! An automaton over the blank's moves that cuts off repeated work in a search with no memory.
//!
//! Two sequences of moves from the same cell can have the same effect. The one that is longer, or
//! later in the dictionary, is banned wherever it occurs. The dictionary's first shortest solution
//! contains no banned sequence, so it is never lost (Taylor and Korf, 1993).

use hashbrown::HashSet;

use crate::tiles::grid::Grid;

/// The blank's cell, and as much of its latest moves as could begin a banned sequence. It is packed
/// as where its exits are listed, how many they are (3 bits) and the cell (4 bits).
#[derive(Clone, Copy, Default)]
pub struct State(u32);

impl State {
    #[inline]
    pub fn blank(self) -> usize {
        self.0 as usize % 16
    }
}

pub struct Pruner {
    /// By the blank's cell, before any move.
    starts: Vec<State>,
    exits: Vec<State>,
}

type SequenceId = u32;

const BANNED: SequenceId = SequenceId::MAX;

/// A sequence of moves that is not banned.
struct Sequence {
    start: usize,
    blank: usize,
    /// Four bits for each cell: the cell that its tile came from.
    effect: u64,
    without_first: SequenceId,
    without_last: SequenceId,
    next: [SequenceId; 4],
    begins_a_ban: bool,
}

/// Exchanges the four bits of two cells.
#[inline]
pub fn swap_cells(packed: u64, first: usize, second: usize) -> u64 {
    let difference = (packed >> (4 * first) ^ packed >> (4 * second)) & 15;
    packed ^ difference << (4 * first) ^ difference << (4 * second)
}

impl Pruner {
    /// Bans sequences of up to `depth` moves, on a grid of up to 16 cells.
    pub fn new(grid: Grid, depth: usize) -> Self {
        let sequences = explore(grid, depth);
        let allowed = |sequence: &Sequence| sequence.next.into_iter().filter(|&next| next != BANNED);
        let mut listed = 0;
        let state = |sequence: &Sequence| {
            let count = if sequence.begins_a_ban { allowed(sequence).count() as u32 } else { 0 };
            listed += count;
            State((listed - count) << 7 | count << 4 | sequence.blank as u32)
        };
        let states: Vec<State> = sequences.iter().map(state).collect();
        let exits =
            sequences.iter().filter(|sequence| sequence.begins_a_ban).flat_map(allowed).map(|mut next| {
                while !sequences[next as usize].begins_a_ban {
                    next = sequences[next as usize].without_first;
                }
                states[next as usize]
            });
        Self { exits: exits.chain([State::default(); 4]).collect(), starts: states[..grid.cells()].to_vec() }
    }

    pub fn start(&self, blank: usize) -> State {
        self.starts[blank]
    }

    /// The states after each allowed move, and how many of the four count. A fixed four can be
    /// copied without a branch.
    #[inline]
    pub fn exits(&self, State(state): State) -> (&[State], usize) {
        (&self.exits[state as usize >> 7..][..4], state as usize >> 4 & 7)
    }
}

/// Breadth first and in dictionary order, so the sequence to keep is the first with its effect.
fn explore(grid: Grid, depth: usize) -> Vec<Sequence> {
    const NO_EFFECT: u64 = 0xfedc_ba98_7654_3210;
    let empty = |cell| Sequence {
        start: cell,
        blank: cell,
        effect: NO_EFFECT,
        without_first: BANNED,
        without_last: BANNED,
        next: [BANNED; 4],
        begins_a_ban: true,
    };
    let mut sequences: Vec<Sequence> = (0..grid.cells()).map(empty).collect();
    let mut effects: Vec<HashSet<u64>> = vec![[NO_EFFECT].into_iter().collect(); grid.cells()];
    let mut layer = 0..sequences.len();
    for _ in 0..depth {
        for index in layer.clone() {
            let Sequence { start, blank, effect, without_first, .. } = sequences[index];
            for (direction, to) in grid.neighbours(blank) {
                let tail = sequences
                    .get(without_first as usize)
                    .map_or(to as SequenceId, |tail| tail.next[direction as usize]);
                if tail == BANNED {
                    continue;
                }
                let effect = swap_cells(effect, blank, to);
                if effects[start].insert(effect) {
                    sequences[index].next[direction as usize] = sequences.len() as SequenceId;
                    let (without_first, without_last) = (tail, index as SequenceId);
                    sequences.push(Sequence {
                        start,
                        effect,
                        without_first,
                        without_last,
                        begins_a_ban: false,
                        ..empty(to)
                    });
                } else {
                    let mut prefix = index;
                    while !std::mem::replace(&mut sequences[prefix].begins_a_ban, true) {
                        prefix = sequences[prefix].without_last as usize;
                    }
                }
            }
        }
        layer = layer.end..sequences.len();
    }
    sequences
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pruning_saves_work_and_reaches_every_board_as_soon() {
        let grid = Grid { width: 4, height: 3 };
        let reach = |pruner: Pruner| {
            let (mut layer, mut boards) = (vec![(0xba98_7654_3210_u64, pruner.start(5))], HashSet::new());
            for _ in 0..14 {
                let step = |&(board, state): &(u64, State)| {
                    let (exits, count) = pruner.exits(state);
                    exits[..count]
                        .iter()
                        .map(move |&next| (swap_cells(board, state.blank(), next.blank()), next))
                };
                layer = layer.iter().flat_map(step).collect();
                boards.extend(
                    layer.iter().map(|&(board, ..)| board).filter(|&board| board != 0xba98_7654_3210),
                );
            }
            (layer.len(), boards)
        };
        let (plain, pruned) = (reach(Pruner::new(grid, 2)), reach(Pruner::new(grid, 10)));
        assert!(pruned.0 < plain.0 * 9 / 10, "{} of {}", pruned.0, plain.0);
        assert_eq!(pruned.1, plain.1);
    }
}
