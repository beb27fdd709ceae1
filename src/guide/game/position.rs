//! What the guide asks of a position, in the same words for every puzzle.

use crate::level::tubes::ColorName;
use crate::level::{Draft, Level};

impl Level {
    /// How many units each tube holds. A cell holds one tile, or none.
    pub(in crate::guide) fn fills(&self) -> Vec<usize> {
        match self {
            Self::Tubes(level) => level.board.tubes().map(|tube| tube.units.len()).collect(),
            Self::Tiles(level) => level.tiles().iter().map(|&tile| usize::from(tile != 0)).collect(),
        }
    }

    /// Whether a reading of the same frame is this position, but for what is hidden in either.
    pub(in crate::guide) fn could_be(&self, reading: &Draft) -> bool {
        match (self, reading) {
            (Self::Tiles(own), Draft::Tiles(reading)) => own.tiles() == reading.tiles,
            (Self::Tubes(own), Draft::Tubes(reading)) => {
                let mut pairs = own.board.tubes().zip(&reading.tubes);
                pairs.clone().all(|(own, read)| own.units.len() == read.len())
                    && pairs.all(|(tube, read)| {
                        tube.units.iter().zip(read).all(|(&unit, read)| could_match(&own.name(unit), read))
                    })
            }
            (Self::Tubes(_), Draft::Tiles(_)) | (Self::Tiles(_), Draft::Tubes(_)) => false,
        }
    }

    /// The cell, from 1, that holds a tile. The blank is 0.
    pub(in crate::guide) fn cell_of(&self, tile: u16) -> Option<usize> {
        match self {
            Self::Tiles(level) => level.tiles().iter().position(|&own| own == tile).map(|index| index + 1),
            Self::Tubes(_) => None,
        }
    }

    /// The colour on top of a tube, which counts from 1.
    pub(in crate::guide) fn top_of(&self, tube: usize) -> Option<ColorName> {
        match self {
            Self::Tubes(level) => level.board.tube(tube - 1).units.last().map(|&unit| level.name(unit)),
            Self::Tiles(_) => None,
        }
    }

    /// The tubes, from 1, that were freed of an obstacle since an earlier position.
    pub(in crate::guide) fn opened_since(&self, earlier: &Self) -> Vec<usize> {
        let later = self.standing_obstacles();
        let lifted = earlier
            .standing_obstacles()
            .into_iter()
            .filter(|(_, own)| later.iter().all(|(_, left)| left != own));
        let mut tubes: Vec<usize> = lifted.flat_map(|(_, obstacle)| obstacle.tubes).collect();
        tubes.sort_unstable();
        tubes.dedup();
        tubes
    }
}

fn could_match(one: &ColorName, other: &ColorName) -> bool {
    one == other || one.is_hidden() || other.is_hidden()
}

/// Whether two tubes are the same, but for what is hidden in either.
pub fn are_alike(one: &[ColorName], other: &[ColorName]) -> bool {
    one.len() == other.len() && one.iter().zip(other).all(|(one, other)| could_match(one, other))
}

/// The one tube or cell that lost something and the one that gained it, from 1.
pub fn moved_between(before: &Draft, after: &Draft) -> Option<(usize, usize)> {
    let fills = |level: &Draft| -> Vec<usize> {
        match level {
            Draft::Tubes(level) => level.tubes.iter().map(Vec::len).collect(),
            Draft::Tiles(level) => level.tiles.iter().map(|&tile| usize::from(tile != 0)).collect(),
        }
    };
    let changed = (1..).zip(fills(before).into_iter().zip(fills(after))).filter(|(_, (was, is))| was != is);
    let is_refilled = |(was, is): (&Vec<_>, &Vec<_>)| was.len() == is.len() && !are_alike(was, is);
    match changed.collect::<Vec<_>>()[..] {
        _ if before.tubes().iter().zip(after.tubes()).any(is_refilled) => None,
        [(_, one), (_, other)] if one.0 + other.0 != one.1 + other.1 => None,
        [(first, (was, is)), (second, _)] => Some(if is < was { (first, second) } else { (second, first) }),
        _ => None,
    }
}

/// It is sorted if each hidden unit is like those above it. Only the game knows, and ends the level if so.
pub fn may_be_sorted(level: &Draft) -> bool {
    let mut filled = level.clone();
    for (tube, units) in level.tubes().iter().enumerate() {
        let hidden = (0..units.len()).filter(|&height| units[height].is_hidden());
        hidden.for_each(|height| filled.paint((tube, height), &units[units.len() - 1]));
    }
    filled != *level && Level::new(&filled).is_ok_and(|level| level.is_won())
}
