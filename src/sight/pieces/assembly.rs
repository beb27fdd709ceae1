//! Puts the tiles in the order in which they fit best, and finds the orders that come nearest to it.

/// The partial orders that are kept at each place.
const BEAM: usize = 600;
/// The share of its best fits that a tile is expected to get.
const HOPE: f32 = 0.7;
/// Games nearly always leave out the last piece, or else another corner. These are in a seam's fit.
const BLANK_LAST: f32 = 3.0;
const BLANK_IN_A_CORNER: f32 = 0.4;

/// For each place of the finished picture, the cell whose tile belongs there.
pub type Order = Vec<u8>;

/// The evidence for an order, with one cell taken for the blank.
pub struct Evidence {
    width: usize,
    /// `fits[axis][first][second]`.
    fits: [Vec<Vec<f32>>; 2],
    /// `places[tile][place]`.
    places: Vec<Vec<f32>>,
}

impl Evidence {
    /// `places` is what a picture of the goal says, or all zero.
    pub fn new(width: usize, mut fits: [Vec<Vec<f32>>; 2], mut places: Vec<Vec<f32>>, blank: usize) -> Self {
        for fits in &mut fits {
            fits[blank].fill(0.0);
            fits.iter_mut().for_each(|row| row[blank] = 0.0);
        }
        let count = places.len();
        places[blank].fill(0.0);
        [0, width - 1, count - width]
            .into_iter()
            .for_each(|corner| places[blank][corner] = BLANK_IN_A_CORNER);
        places[blank][count - 1] = BLANK_LAST;
        Self { width, fits, places }
    }

    /// What a tile adds after those before it.
    fn gain(&self, before: &[u8], tile: usize) -> f32 {
        let place = before.len();
        let fit = |axis: usize, back: usize| self.fits[axis][usize::from(before[place - back])][tile];
        let left = if place.is_multiple_of(self.width) { 0.0 } else { fit(0, 1) };
        self.places[tile][place] + left + if place < self.width { 0.0 } else { fit(1, self.width) }
    }

    pub fn score(&self, order: &[u8]) -> f32 {
        (0..order.len()).map(|place| self.gain(&order[..place], order[place].into())).sum()
    }

    /// The best orders found, each with its score, the best first.
    pub fn orders(&self) -> Vec<(f32, Order)> {
        let mut orders: Vec<(f32, Order)> =
            self.beam().into_iter().map(|order| (self.score(&order), order)).collect();
        let mut best = f32::MIN;
        loop {
            orders.sort_by(|one, other| other.0.total_cmp(&one.0));
            if orders[0].0 <= best {
                return orders;
            }
            best = orders[0].0;
            orders.truncate(BEAM);
            let near = self.rearranged(&orders[0].1);
            orders.extend(near.into_iter().map(|order| (self.score(&order), order)));
        }
    }

    /// Fills the places row by row. Each tile is measured against the most that it could gain, or else
    /// the beam would spend the telling tiles first.
    fn beam(&self) -> Vec<Order> {
        let count = self.places.len();
        let hope = |tile: usize| {
            let best = |fits: &Vec<Vec<f32>>| {
                (0..count).filter(|&own| own != tile).map(|own| fits[own][tile]).fold(0.0, f32::max)
            };
            let hope = best(&self.fits[0]) + best(&self.fits[1]);
            HOPE * hope + self.places[tile].iter().copied().fold(0.0, f32::max)
        };
        let hopes: Vec<f32> = (0..count).map(hope).collect();
        let mut beam: Vec<(f32, u64, Order)> = vec![(0.0, 0, Vec::new())];
        for _ in 0..count {
            let mut next = Vec::with_capacity(beam.len() * count);
            for (index, (score, used, order)) in beam.iter().enumerate() {
                let free = (0..count).filter(|tile| used >> tile & 1 == 0);
                next.extend(
                    free.map(|tile| (score + self.gain(order, tile) - hopes[tile], index as u16, tile as u8)),
                );
            }
            if next.len() > BEAM {
                next.select_nth_unstable_by(BEAM, |one, other| other.0.total_cmp(&one.0));
            }
            let extended = |&(score, index, tile): &(f32, u16, u8)| {
                let (_, used, order) = &beam[usize::from(index)];
                (score, used | 1 << tile, [order, &[tile][..]].concat())
            };
            beam = next.iter().take(BEAM).map(extended).collect();
        }
        beam.into_iter().map(|(.., order)| order).collect()
    }

    /// With two tiles exchanged, or with a block of any size shifted round within itself.
    fn rearranged(&self, order: &Order) -> Vec<Order> {
        let (width, count) = (self.width, order.len());
        let mut orders = Vec::new();
        for (first, last) in (0..count).flat_map(|last| (0..last).map(move |first| (first, last))) {
            let mut exchanged = order.clone();
            exchanged.swap(first, last);
            orders.push(exchanged);
            let Some(columns) = (last % width + 1).checked_sub(first % width) else { continue };
            let rows = last / width + 1 - first / width;
            let place = |column: usize, row: usize| first + row % rows * width + column % columns;
            let shifted = |shift: usize| {
                let mut shifted = order.clone();
                for (column, row) in (0..columns * rows).map(|cell| (cell % columns, cell / columns)) {
                    shifted[place(column + shift % columns, row + shift / columns)] =
                        order[place(column, row)];
                }
                shifted
            };
            orders.extend((1..columns * rows).map(shifted));
        }
        orders
    }
}
