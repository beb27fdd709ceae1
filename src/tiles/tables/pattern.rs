//! A pattern is a few of the tiles, with the others made alike and free to move.
//!
//! Its states are numbered in two parts. The *block* says which cells the pattern's tiles take up,
//! and in which of the regions that they wall off the blank is. The *rank* says in what order the
//! tiles stand in those cells.

use crate::tiles::grid::Grid;

pub const MOST_CELLS: usize = 16;
const DIGIT_BITS: u32 = 3;
/// A rank is the sum of two lookups, one for each half of an order.
const HALF_BITS: u32 = 4 * DIGIT_BITS;
const HALF: usize = 1 << HALF_BITS;

/// One bit for each cell.
pub type Cells = u16;

/// Where a pattern's tiles are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    pub cells: Cells,
    /// Which tile is in each of those cells: an octal digit each, the first cell's lowest.
    pub order: u32,
}

/// What a move does to an order: the digit at one index is taken out and put back at another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shift {
    pub from: u32,
    pub to: u32,
}

impl Shift {
    #[inline]
    pub fn of(cells: Cells, from: usize, to: usize) -> Self {
        let before = |cell: usize| {
            let [low, high] = (cells & !(1 << from) & ((1 << cell) - 1)).to_le_bytes();
            u32::from(ONES[usize::from(low)] + ONES[usize::from(high)])
        };
        Self { from: before(from), to: before(to) }
    }

    #[inline]
    pub fn apply(self, order: u32) -> u32 {
        let (from, to) = (self.from * DIGIT_BITS, self.to * DIGIT_BITS);
        let (below_from, below_to) = ((1 << from) - 1, (1 << to) - 1);
        let rest = order & below_from | order >> DIGIT_BITS & !below_from;
        rest & below_to | (order >> from & 7) << to | (rest & !below_to) << DIGIT_BITS
    }
}

/// Faster than `count_ones` where the build cannot assume an instruction for it.
const ONES: [u8; 256] = {
    let (mut ones, mut byte) = ([0; 256], 0);
    while byte < 256 {
        ones[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    ones
};

impl Placement {
    #[inline]
    pub fn moved(self, from: usize, to: usize) -> Self {
        Self {
            cells: self.cells ^ 1 << from ^ 1 << to,
            order: Shift::of(self.cells, from, to).apply(self.order),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Block {
    pub cells: Cells,
    /// Where the blank can go without moving a tile of the pattern.
    region: Cells,
}

pub struct Pattern {
    grid: Grid,
    /// Its tiles, in rising order.
    pub homes: Vec<u8>,
    pub blank_home: usize,
    /// Those an even number of moves from the goal come first.
    pub blocks: Vec<Block>,
    pub even_blocks: usize,
    /// By rank.
    pub orders: Vec<u32>,
    /// For each set of cells, in rising order: its first block's number in the top 16 bits, and for
    /// each cell an octal digit that tells its region. This is small enough to stay in the cache.
    regions: Vec<u64>,
    /// A set's place in that order is the sum of a lookup for each of its bytes.
    set_ranks: [[u16; 256]; 2],
    half_ranks: Box<[[u16; HALF]; 2]>,
}

impl Pattern {
    /// At most 8 tiles on at most [`MOST_CELLS`] cells.
    pub fn new(grid: Grid, blank_home: usize, mut homes: Vec<u8>) -> Self {
        homes.sort_unstable();
        let mask = |is_in: &dyn Fn(usize) -> bool| {
            (0..grid.cells()).filter(|&cell| is_in(cell)).map(|cell| 1 << cell).sum::<Cells>()
        };
        let (all, dark) = (mask(&|_| true), mask(&|cell| grid.distance(0, cell) % 2 == 1));
        let inner = mask(&|cell| grid.column(cell) > 0);
        let spread = |cells: Cells| {
            cells | cells << 1 & inner | (cells & inner) >> 1 | cells << grid.width | cells >> grid.width
        };
        let mut blocks = Vec::new();
        for cells in (0..=all).filter(|cells| cells.count_ones() as usize == homes.len()) {
            let mut free = all & !cells;
            while free != 0 {
                let mut region = 1 << free.trailing_zeros();
                while spread(region) & free != region {
                    region = spread(region) & free;
                }
                blocks.push(Block { cells, region });
                free &= !region;
            }
        }
        // Each move takes one tile to the other colour of a chessboard.
        let goal = mask(&|cell| homes.contains(&(cell as u8)));
        let (mut blocks, odd): (Vec<_>, Vec<_>) =
            blocks.iter().partition(|block| ((block.cells ^ goal) & dark).count_ones() % 2 == 0);
        let even_blocks = blocks.len();
        blocks.extend(odd);
        let (regions, set_ranks) = index_blocks(&blocks);
        let (orders, half_ranks) = rank_orders(homes.len());
        Self { grid, homes, blank_home, blocks, even_blocks, orders, regions, set_ranks, half_ranks }
    }

    /// `homes` gives the home of the tile in each cell.
    pub fn place(&self, homes: impl Iterator<Item = u8>) -> Placement {
        let mut placement = Placement::default();
        for (cell, home) in homes.enumerate() {
            if let Ok(digit) = self.homes.binary_search(&home) {
                placement.order |= (digit as u32) << (placement.cells.count_ones() * DIGIT_BITS);
                placement.cells |= 1 << cell;
            }
        }
        placement
    }

    pub fn goal(&self) -> Placement {
        self.place(0..self.grid.cells() as u8)
    }

    #[inline]
    pub fn block(&self, cells: Cells, blank: usize) -> usize {
        let [low, high] = cells.to_le_bytes().map(usize::from);
        let regions = self.regions[usize::from(self.set_ranks[0][low] + self.set_ranks[1][high])];
        ((regions >> 48) + (regions >> (3 * blank) & 7)) as usize
    }

    #[inline]
    pub fn rank(&self, order: u32) -> usize {
        let [front, back] = &*self.half_ranks;
        usize::from(front[order as usize % HALF] + back[(order >> HALF_BITS) as usize % HALF])
    }

    /// A block's entries take a bit each, rounded up to whole words.
    pub fn block_words(&self) -> usize {
        self.orders.len().div_ceil(64)
    }

    /// From and to, for each move of one of the pattern's tiles.
    pub fn moves(&self, block: usize) -> impl Iterator<Item = (usize, usize)> {
        let (Block { cells, region }, grid) = (self.blocks[block], self.grid);
        let beside = members(region).flat_map(move |to| grid.neighbours(to).map(move |(_, from)| (from, to)));
        beside.filter(move |(from, _)| cells >> from & 1 == 1)
    }
}

fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// The blocks with the same cells must be next to each other.
fn index_blocks(blocks: &[Block]) -> (Vec<u64>, [[u16; 256]; 2]) {
    let (mut sets, mut first) = (Vec::new(), 0);
    for set in blocks.chunk_by(|a, b| a.cells == b.cells) {
        let digits = (0..)
            .zip(set)
            .flat_map(|(index, block)| members(block.region).map(move |cell| index << (3 * cell)));
        sets.push((set[0].cells, first << 48 | digits.sum::<u64>()));
        first += set.len() as u64;
    }
    sets.sort_by_key(|&(cells, _)| cells);
    let (mut set_ranks, mut rank) = ([[0; 256]; 2], 0);
    for same_high in sets.chunk_by(|a, b| a.0 >> 8 == b.0 >> 8) {
        set_ranks[1][usize::from(same_high[0].0 >> 8)] = rank;
        (0..).zip(same_high).for_each(|(index, (cells, _))| set_ranks[0][usize::from(cells % 256)] = index);
        rank += same_high.len() as u16;
    }
    (sets.into_iter().map(|(_, regions)| regions).collect(), set_ranks)
}

/// Every order of `tiles` digits, as a dictionary lists them. There the first four digits pick a
/// stretch of ranks, and the others the place within it.
fn rank_orders(tiles: usize) -> (Vec<u32>, Box<[[u16; HALF]; 2]>) {
    let mut partial: Vec<(u32, Cells)> = vec![(0, (1 << tiles) - 1)];
    for index in 0..tiles as u32 {
        let extend = |&(order, unused): &(u32, Cells)| {
            members(unused)
                .map(move |digit| (order | (digit as u32) << (index * DIGIT_BITS), unused ^ 1 << digit))
        };
        partial = partial.iter().flat_map(extend).collect();
    }
    let orders: Vec<u32> = partial.into_iter().map(|(order, _)| order).collect();
    let stretch: u16 = (1..=tiles.saturating_sub(4) as u16).product();
    let mut half_ranks = Box::new([[0; HALF]; 2]);
    for (rank, &order) in (0..).zip(&orders) {
        half_ranks[0][order as usize % HALF] = rank - rank % stretch;
        half_ranks[1][order as usize / HALF] = rank % stretch;
    }
    (orders, half_ranks)
}
