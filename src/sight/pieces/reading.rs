//! From one grid's tiles to a reading, and how sure that is.

use super::assembly::{Evidence, Order};
use super::edges;
use super::grid::Grid;
use super::sums::{Rgb, Sums, cells, squared_distance, unlikeness};
use crate::sight::Rect;

/// A bevel or a shadow may reach further into a tile than its seam shows. These are in about a hundredth of it.
const INSETS: [f32; 3] = [0.0, 1.5, 3.5];
const BLANKS_TRIED: usize = 3;
/// Samples along a tile's side, to tell how it looks.
const SIDE: usize = 12;
/// Tiles whose samples all lie this near look the same.
const SAME_LOOK: f32 = 8.0;
/// The mean fit of a seam below which the tiles make no picture, and above which they clearly do.
pub const LEAST_FIT: f32 = 0.25;
pub const CLEAR_FIT: f32 = 0.5;
/// What the tiles of a puzzle gain by being put in order, in a seam's fit.
const LEAST_GAIN: f32 = 2.0;
/// How far ahead of its nearest rival a sure order is, in a seam's fit. On pictures that nothing else
/// was tuned on, no wrong order was this far ahead.
const SURE_MARGIN: f32 = 2.2;

pub struct PieceReading {
    pub width: usize,
    pub height: usize,
    /// Row by row: each tile's place in the finished picture, from 1, and 0 for the blank.
    pub tiles: Vec<u16>,
    /// The same for the finished picture.
    pub goal: Vec<u16>,
    pub cells: Vec<Rect>,
    /// The cells whose tiles a near rival puts elsewhere.
    pub doubts: Vec<usize>,
    /// Pairs of cells whose tiles look the same.
    pub twins: Vec<[usize; 2]>,
    pub uses_goal: bool,
    /// Whether these may be the tiles of a puzzle at all.
    pub(super) is_plausible: bool,
    /// Of a mean seam.
    pub(super) fit: f32,
}

/// The tiles of one grid.
pub struct Pieces {
    pub grid: Grid,
    /// Without their margins.
    pub tiles: Vec<Rect>,
    looks: Vec<Vec<Rgb>>,
    fits: [Vec<Vec<f32>>; 2],
}

impl Pieces {
    pub fn new(sums: &Sums, grid: Grid) -> Self {
        let tiles: Vec<Rect> = cells(grid.frame, grid.size).collect();
        let inset = |more: f32| {
            let [across, down] =
                grid.margins.map(|margin| -margin - more * (1.0 + tiles[0].width / 100.0) / 2.0);
            let tiles: Vec<Rect> = tiles.iter().map(|cell| cell.grown(across, down)).collect();
            let fits = edges::fits(sums, &tiles, grid.visible);
            let best = |(tile, row): (usize, &Vec<f32>)| {
                (0..row.len()).filter(|&own| own != tile).map(|own| row[own]).fold(0.0, f32::max)
            };
            (fits.iter().flat_map(|fits| fits.iter().enumerate().map(best)).sum::<f32>(), tiles, fits)
        };
        let (_, tiles, fits) =
            INSETS.map(inset).into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default();
        let look =
            |tile: &Rect| sums.sample(tile.within(grid.visible).unwrap_or(*tile).scaled(0.94, 0.94), SIDE);
        Self { looks: tiles.iter().map(look).collect(), fits, grid, tiles }
    }

    /// How unlike a blank a tile is, in a seam's fit. A blank is plain, at least round any icon in its middle.
    fn roughness(&self, tile: usize) -> f32 {
        let [rim, whole] = self.spreads(tile);
        rim + whole / 2.0
    }

    /// How far the tile's rim, and all of it, are from the rim's mean colour. Below 0 it is plain.
    fn spreads(&self, tile: usize) -> [f32; 2] {
        let look = &self.looks[tile];
        let is_rim =
            |index: &usize| [index % SIDE, index / SIDE].iter().any(|own| [0, SIDE - 1].contains(own));
        let rim: Vec<Rgb> = (0..look.len()).filter(is_rim).map(|index| look[index]).collect();
        let mean: Rgb =
            std::array::from_fn(|own| rim.iter().map(|color| color[own]).sum::<f32>() / rim.len() as f32);
        let spread = |colors: &[Rgb]| (0.5 + unlikeness(colors, &vec![mean; colors.len()])).ln();
        [spread(&rim), spread(look)]
    }

    fn are_twins(&self, one: usize, other: usize) -> bool {
        self.looks[one]
            .iter()
            .zip(&self.looks[other])
            .all(|(&one, &other)| squared_distance(one, other) < SAME_LOOK.powi(2))
    }

    /// `places` is what a picture of the goal says for each tile in each place.
    pub fn assemble(&self, places: Option<Vec<Vec<f32>>>) -> PieceReading {
        let ([width, height], count, uses_goal) = (self.grid.size, self.tiles.len(), places.is_some());
        let places = places.unwrap_or_else(|| vec![vec![0.0; count]; count]);
        let evidence =
            |blank: usize, places: Vec<Vec<f32>>| Evidence::new(width, self.fits.clone(), places, blank);
        let mut blanks: Vec<(f32, usize)> = (0..count).map(|tile| (self.roughness(tile), tile)).collect();
        blanks.sort_by(|one, other| one.0.total_cmp(&other.0));
        let mut orders: Vec<(f32, usize, Order)> = Vec::new();
        for &(roughness, blank) in &blanks[..BLANKS_TRIED] {
            let found = evidence(blank, places.clone()).orders();
            orders.extend(found.into_iter().map(|(score, order)| (score - roughness, blank, order)));
        }
        orders.sort_by(|one, other| other.0.total_cmp(&one.0));
        let (score, blank, order) = &orders[0];

        let moved = |(_, own_blank, own): &(f32, usize, Order)| -> Vec<usize> {
            let pairs = order.iter().zip(own).map(|(&one, &other)| [usize::from(one), usize::from(other)]);
            let differ = pairs.filter(|&[one, other]| {
                (one == *blank) != (other == *own_blank) || !self.are_twins(one, other)
            });
            differ.map(|[one, _]| one).chain((own_blank != blank).then_some(*blank)).collect()
        };
        let rival = orders.iter().map(|own| (score - own.0, moved(own))).find(|(_, moved)| !moved.is_empty());
        let (margin, rival) = rival.unwrap_or((f32::MAX, Vec::new()));
        let seams = evidence(*blank, vec![vec![0.0; count]; count]);
        let fit = seams.score(order) / (2 * count - width - height) as f32;
        // Tiles that fit as well where they lie may be any picture behind a grid.
        let is_shuffled = seams.score(order) - seams.score(&Vec::from_iter(0..count as u8)) > LEAST_GAIN;
        let is_clear = fit > CLEAR_FIT && is_shuffled || uses_goal && !order.is_sorted();
        // Buttons and numbered tiles are plain all round, so no picture runs across their seams.
        let has_picture = 4 * (0..count).filter(|&tile| self.spreads(tile)[0] >= 0.0).count() > count;
        let is_plausible = has_picture
            && (is_clear
                || fit > LEAST_FIT && (is_shuffled || order.is_sorted() && self.roughness(*blank) < 0.0));

        let number = |place: usize| if usize::from(order[place]) == *blank { 0 } else { place as u16 + 1 };
        let mut tiles = vec![0; count];
        (0..count).for_each(|place| tiles[usize::from(order[place])] = number(place));
        let pairs = (0..count).flat_map(|other| (0..other).map(move |one| [one, other]));
        PieceReading {
            width,
            height,
            tiles,
            goal: (0..count).map(number).collect(),
            cells: cells(self.grid.frame, self.grid.size).collect(),
            doubts: if !is_clear {
                (0..count).collect()
            } else if margin < SURE_MARGIN {
                rival
            } else {
                Vec::new()
            },
            twins: pairs.filter(|pair| !pair.contains(blank) && self.are_twins(pair[0], pair[1])).collect(),
            is_plausible,
            uses_goal,
            fit,
        }
    }
}
