//! Beam search: breadth first, keeping only the most promising boards of each layer.

use fastrand::Rng;

use super::score::Scorer;
use crate::search::Budget;
use crate::tiles::board::Board;
use crate::tiles::grid::Direction;

/// Layers without a better score, for each row and column, before the search gives up.
const PATIENCE: usize = 3;
const NODES_BETWEEN_CHECKS: usize = 1 << 14;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    /// Without the blank's pull, and counted from the start's.
    cost: i32,
    score: i32,
    /// `parent << 2 | direction`.
    origin: u32,
    blank: u8,
    last_blank: u8,
}

pub struct Beam<'a> {
    pub width: usize,
    pub rng: Rng,
    pub budget: &'a Budget<'a>,
    pub states: u64,
}

/// A layer's nodes, and for each its `homes` followed by the cells of the tiles in focus.
#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    boards: Vec<u8>,
}

impl Beam<'_> {
    /// Moves that bring the tiles in `focus` home, or all tiles if it is empty. Where it gets stuck
    /// short of that, the moves to the best board that it saw. `None` where the budget ran out.
    pub fn search(&mut self, board: &Board, focus: &[usize]) -> Option<Vec<Direction>> {
        let (grid, cells) = (board.grid, board.grid.cells());
        let mut expander = Expander::new(board, focus, self.width, &mut self.rng);
        let (mut layer, mut next) = (expander.start(board), Layer::default());
        let stride = cells + focus.len();
        let mut origins: Vec<Vec<u32>> = Vec::new();
        // Score, depth and index.
        let mut best = (i32::MAX, 0, 0);
        while !layer.nodes.is_empty() && origins.len() < best.1 + PATIENCE * (grid.width + grid.height) {
            let ranked =
                || (layer.nodes.iter().enumerate()).map(|(index, node)| (node.score, origins.len(), index));
            let is_done = |&(_, _, index): &(i32, usize, usize)| expander.is_done(&layer, index);
            if let Some(done) = ranked().filter(is_done).min() {
                best = done;
                break;
            }
            best = ranked().fold(best, Ord::min);
            next.nodes.clear();
            for first in (0..layer.nodes.len()).step_by(NODES_BETWEEN_CHECKS) {
                if self.budget.is_spent() {
                    return None;
                }
                let parents = first..layer.nodes.len().min(first + NODES_BETWEEN_CHECKS);
                self.states += parents.len() as u64;
                parents.for_each(|parent| expander.expand(&layer, parent, &mut next.nodes));
            }
            expander.keep_best(&mut next.nodes, self.width);
            next.boards.resize(next.nodes.len() * stride, 0);
            for (node, board) in next.nodes.iter().zip(next.boards.chunks_exact_mut(stride)) {
                board.copy_from_slice(&layer.boards[node.origin as usize / 4 * stride..][..stride]);
                board.swap(node.blank.into(), node.last_blank.into());
                board[cells..]
                    .iter_mut()
                    .filter(|cell| **cell == node.blank)
                    .for_each(|cell| *cell = node.last_blank);
            }
            origins.push(next.nodes.iter().map(|node| node.origin).collect());
            std::mem::swap(&mut layer, &mut next);
        }
        let (_, depth, mut index) = best;
        let back = origins[..depth].iter().rev().map(|layer| {
            let origin = layer[index] as usize;
            index = origin / 4;
            Direction::ALL[origin % 4]
        });
        let mut moves: Vec<_> = back.collect();
        moves.reverse();
        Some(moves)
    }
}

struct Expander {
    scorer: Scorer,
    cells: usize,
    focus: Vec<u8>,
    goal_hash: u64,
    /// By cell: each direction and the cell there.
    neighbours: Vec<Vec<(u8, u8)>>,
    /// Fingerprints of recent boards. One that is overwritten merely lets a repeat through.
    seen: Vec<u32>,
    scores: Vec<i32>,
}

impl Expander {
    fn new(board: &Board, focus: &[usize], width: usize, rng: &mut Rng) -> Self {
        let (scorer, grid) = (Scorer::new(board, focus, rng), board.grid);
        let beside =
            |cell| grid.neighbours(cell).map(|(direction, to)| (direction as u8, to as u8)).collect();
        Self {
            goal_hash: hash(&scorer, &Board::solved(grid, board.blank_home())),
            scorer,
            cells: grid.cells(),
            focus: focus.iter().map(|&home| home as u8).collect(),
            neighbours: (0..grid.cells()).map(beside).collect(),
            seen: vec![0; (4 * width).max(1 << 13).next_power_of_two()],
            scores: Vec::new(),
        }
    }

    fn start(&self, board: &Board) -> Layer {
        let (hash, blank) = (hash(&self.scorer, board), board.blank as u8);
        let in_focus = self.focus.iter().map(|&home| board.cell_of(home.into()) as u8);
        Layer {
            nodes: vec![Node { hash, cost: 0, score: i32::MAX, origin: 0, blank, last_blank: blank }],
            boards: board.homes.iter().copied().chain(in_focus).collect(),
        }
    }

    fn board<'a>(&self, layer: &'a Layer, index: usize) -> (&'a [u8], &'a [u8]) {
        let stride = self.cells + self.focus.len();
        layer.boards[index * stride..][..stride].split_at(self.cells)
    }

    fn is_done(&self, layer: &Layer, index: usize) -> bool {
        if self.focus.is_empty() {
            layer.nodes[index].hash == self.goal_hash
        } else {
            self.board(layer, index).1.iter().eq(&self.focus)
        }
    }

    #[inline]
    fn expand(&mut self, layer: &Layer, parent: usize, children: &mut Vec<Node>) {
        let (Node { hash, cost, blank: to, last_blank, .. }, (homes, in_focus)) =
            (layer.nodes[parent], self.board(layer, parent));
        for &(direction, from) in
            self.neighbours[usize::from(to)].iter().filter(|&&(_, from)| from != last_blank)
        {
            let tile = homes[usize::from(from)];
            let (before, after) = (self.scorer.term(tile, from), self.scorer.term(tile, to));
            let cost = cost + after.cost - before.cost + self.scorer.conflict_change(homes, tile, from, to);
            let moved = in_focus.iter().map(|&cell| if cell == from { to } else { cell });
            let astray = moved.zip(&self.focus).filter(|(cell, home)| cell != *home).map(|(cell, _)| cell);
            children.push(Node {
                hash: hash ^ before.hash ^ after.hash,
                cost,
                score: cost + self.scorer.pull(from, astray),
                origin: (parent as u32) << 2 | u32::from(direction),
                blank: from,
                last_blank: to,
            });
        }
    }

    /// Drops repeats, and then all but the best. What is left keeps its order, so that the next
    /// layer reads its parents' boards from first to last.
    fn keep_best(&mut self, nodes: &mut Vec<Node>, width: usize) {
        let mask = self.seen.len() - 1;
        retain(nodes, |node| {
            let fingerprint = node.hash as u32;
            std::mem::replace(&mut self.seen[(node.hash >> 32) as usize & mask], fingerprint) != fingerprint
        });
        if nodes.len() > width {
            self.scores.clear();
            self.scores.extend(nodes.iter().map(|node| node.score));
            let (kept, &mut worst, _) = self.scores.select_nth_unstable(width - 1);
            let mut ties = 1 + kept.iter().filter(|&&score| score == worst).count();
            retain(nodes, |node| {
                let is_tie = (node.score == worst) & (ties > 0);
                ties -= usize::from(is_tie);
                (node.score < worst) | is_tie
            });
        }
    }
}

/// `Vec::retain` without a branch, which would be mispredicted half of the time.
fn retain(nodes: &mut Vec<Node>, mut keep: impl FnMut(&Node) -> bool) {
    let mut kept = 0;
    for index in 0..nodes.len() {
        let node = nodes[index];
        nodes[kept] = node;
        kept += usize::from(keep(&node));
    }
    nodes.truncate(kept);
}

fn hash(scorer: &Scorer, board: &Board) -> u64 {
    let tiles = board.homes.iter().enumerate().filter(|&(cell, _)| cell != board.blank);
    tiles.fold(0, |hash, (cell, &tile)| hash ^ scorer.term(tile, cell as u8).hash)
}
