//! Fills a table by breadth-first search from the goal, with a bit for each state.
//!
//! A move takes all the states of a block to one other block, with their ranks shuffled in one of a
//! few ways, and half of all moves leave the ranks alone. So the search works on whole blocks.

use std::sync::Mutex;

use hashbrown::HashMap;

use super::pattern::{Pattern, Shift};
use crate::search::{Budget, on_threads};

const BLOCKS_PER_TURN: usize = 32;
/// Smaller tables are done before threads would pay.
const WORDS_FOR_THREADS: usize = 1 << 16;

/// A move into a block.
struct Inlet {
    /// Counted within its half of the blocks.
    source: usize,
    /// Which shuffle of ranks, if any.
    shuffle: Option<usize>,
}

/// The search's state in one block.
struct Front<'a> {
    inlets: Vec<Inlet>,
    /// The states reached in the block's latest turn.
    latest: &'a mut [u64],
    latest_count: usize,
    seen: &'a mut [u64],
    unseen_count: usize,
    entries: &'a mut [u8],
}

/// Bit 1 of each state's distance, or `None` where the budget ran out. `reached` hears of the
/// states reached in each step.
pub fn build(pattern: &Pattern, budget: &Budget, reached: &mut dyn FnMut(usize)) -> Option<Vec<u8>> {
    let (words, count) = (pattern.block_words(), pattern.blocks.len());
    let (mut latest, mut seen, mut entries) =
        (vec![0; words * count], vec![0; words * count], vec![0; words * count * 8]);
    let mut shuffles = Shuffles::default();
    let storage = latest.chunks_mut(words).zip(seen.chunks_mut(words)).zip(entries.chunks_mut(words * 8));
    let fronts = storage.enumerate().map(|(block, ((latest, seen), entries))| {
        let inlets = shuffles.inlets(pattern, block);
        Front { inlets, latest, latest_count: 0, seen, unseen_count: pattern.orders.len(), entries }
    });
    let mut fronts: Vec<Front> = fronts.collect();

    let goal = pattern.goal();
    let (start, rank) =
        (&mut fronts[pattern.block(goal.cells, pattern.blank_home)], pattern.rank(goal.order));
    start.latest[rank / 64] = 1 << (rank % 64);
    start.settle(0);

    // Moves lead only from one half of the blocks to the other, so one is read and one written.
    let (mut sources, mut targets) = fronts.split_at_mut(pattern.even_blocks);
    let threads = if words * count < WORDS_FOR_THREADS { 1 } else { budget.threads };
    for distance in 1.. {
        let turns = Mutex::new(targets.chunks_mut(BLOCKS_PER_TURN));
        let counts = on_threads(threads, |_| {
            let mut count = 0;
            while let Some(turn) =
                turns.lock().ok().and_then(|mut turns| turns.next()).filter(|_| !budget.is_spent())
            {
                count += turn
                    .iter_mut()
                    .map(|front| front.advance(sources, &shuffles.ranks, distance))
                    .sum::<usize>();
            }
            count
        });
        match counts.into_iter().sum() {
            _ if budget.is_spent() => return None,
            0 => break,
            count => reached(count),
        }
        std::mem::swap(&mut sources, &mut targets);
    }
    Some(entries)
}

impl Front<'_> {
    /// Returns how many states are new.
    fn advance(&mut self, sources: &[Front], shuffles: &[Vec<[u16; 64]>], distance: u32) -> usize {
        if std::mem::take(&mut self.latest_count) > 0 {
            self.latest.fill(0);
        }
        let mut is_fed = false;
        for inlet in
            self.inlets.iter().filter(|inlet| self.unseen_count > 0 && sources[inlet.source].latest_count > 0)
        {
            is_fed = true;
            let source = &*sources[inlet.source].latest;
            match inlet.shuffle {
                None => self.latest.iter_mut().zip(source).for_each(|(word, more)| *word |= more),
                Some(shuffle) => scatter(source, &shuffles[shuffle], self.latest),
            }
        }
        if is_fed { self.settle(distance) } else { 0 }
    }

    /// Keeps the latest states that are new, and enters them at `distance`.
    fn settle(&mut self, distance: u32) -> usize {
        for (word, seen) in self.latest.iter_mut().zip(&mut *self.seen) {
            *word &= !*seen;
            *seen |= *word;
            self.latest_count += word.count_ones() as usize;
        }
        if distance & 2 != 0 {
            for (entries, word) in self.entries.as_chunks_mut().0.iter_mut().zip(&*self.latest) {
                *entries = (u64::from_le_bytes(*entries) | word).to_le_bytes();
            }
        }
        self.unseen_count -= self.latest_count;
        self.latest_count
    }
}

fn scatter(source: &[u64], ranks: &[[u16; 64]], target: &mut [u64]) {
    for (mut word, ranks) in source.iter().copied().zip(ranks) {
        while word != 0 {
            let rank = usize::from(ranks[word.trailing_zeros() as usize]);
            target[rank / 64] |= 1 << (rank % 64);
            word &= word - 1;
        }
    }
}

/// For each shift that occurs, the rank that it turns each rank into.
#[derive(Default)]
struct Shuffles {
    numbers: HashMap<Shift, usize>,
    ranks: Vec<Vec<[u16; 64]>>,
}

impl Shuffles {
    /// Moves can be undone, so those into a block are the reverses of those out of it.
    fn inlets(&mut self, pattern: &Pattern, block: usize) -> Vec<Inlet> {
        let inlet = |(from, to): (usize, usize)| {
            let cells = pattern.blocks[block].cells ^ 1 << from ^ 1 << to;
            let (source, shift) = (pattern.block(cells, from), Shift::of(cells, to, from));
            Inlet {
                source: source.checked_sub(pattern.even_blocks).unwrap_or(source),
                shuffle: (shift.from != shift.to).then(|| self.number(pattern, shift)),
            }
        };
        pattern.moves(block).map(inlet).collect()
    }

    fn number(&mut self, pattern: &Pattern, shift: Shift) -> usize {
        *self.numbers.entry(shift).or_insert_with(|| {
            let shifted = |orders: &[u32]| {
                std::array::from_fn(|bit| {
                    orders.get(bit).map_or(0, |&order| pattern.rank(shift.apply(order)) as u16)
                })
            };
            self.ranks.push(pattern.orders.chunks(64).map(shifted).collect());
            self.ranks.len() - 1
        })
    }
}
