//! The deal and the moves made since. Positions here know no obstacles, and a pour keeps its amount
//! whatever the rules are later found to be.

use std::sync::Arc;

use super::memory::{self, Memory};
use crate::guide::record::{Link, Place};
use crate::level::{Draft, Level, Move, Step};

impl From<&Step> for Link {
    fn from(step: &Step) -> Self {
        match step {
            Step::Tubes(step) => Self::Pour { from: step.from, to: step.to, amount: step.amount },
            Step::Tiles(step) => Self::Slide { tile: step.tile },
        }
    }
}

impl Link {
    pub fn action(&self) -> Option<Move> {
        match *self {
            Self::Slide { tile } => Some(Move::Slide { tile }),
            Self::Pour { from, to, .. } => Some(Move::Pour { from, to }),
            Self::Gap { .. } => None,
        }
    }

    /// The fewest moves that it stands for.
    pub fn count(&self) -> usize {
        match *self {
            Self::Slide { .. } | Self::Pour { .. } => 1,
            Self::Gap { at_least, .. } => at_least,
        }
    }
}

/// A history that has yet to be checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Past {
    /// The earliest board known, with `"?"` where it hid a unit.
    pub start: Draft,
    pub links: Vec<Link>,
    pub memory: Memory,
}

/// A past whose moves can be made.
#[derive(Clone, Debug)]
pub struct History {
    past: Past,
    /// The start and the position after each link, with what is known or can be counted filled in.
    positions: Arc<[Level]>,
    now: Draft,
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.past == other.past
    }
}

impl std::ops::Deref for History {
    type Target = Past;

    fn deref(&self) -> &Past {
        &self.past
    }
}

impl Past {
    /// `None` where a board does not add up or a move cannot be made.
    pub fn replayed(self) -> Option<History> {
        let count = self.links.len();
        self.replayed_as_far_as_it_goes().filter(|history| history.links.len() == count)
    }

    /// Ends before the first move that cannot be made.
    pub fn replayed_as_far_as_it_goes(mut self) -> Option<History> {
        let known = |board: &Draft| Level::new(&self.memory.fill(board)).ok().map(Level::deduced);
        let mut positions = vec![known(&self.start)?];
        for link in &self.links {
            let mut level = positions.last()?.clone();
            let next = match *link {
                Link::Slide { tile } => level.play(Move::Slide { tile }).ok().map(|_| level),
                Link::Pour { from, to, amount } => level.repeat_pour(from, to, amount).map(|()| level),
                Link::Gap { level: ref board, .. } => {
                    known(board).filter(|_| board.has_frame_of(&self.start))
                }
            };
            let Some(next) = next else { break };
            positions.push(next);
        }
        self.links.truncate(positions.len() - 1);
        Some(History { past: self, now: positions.last()?.draft(), positions: positions.into() })
    }

    /// The start and the board after each gap, as they showed.
    pub fn boards(&self) -> impl Iterator<Item = &Draft> {
        [&self.start].into_iter().chain(self.links.iter().filter_map(Link::board))
    }

    pub fn boards_mut(&mut self) -> impl Iterator<Item = &mut Draft> {
        let later = self.links.iter_mut().filter_map(|link| match link {
            Link::Gap { level, .. } => Some(&mut **level),
            Link::Slide { .. } | Link::Pour { .. } => None,
        });
        [&mut self.start].into_iter().chain(later)
    }

    /// The last board that was given whole, and its index among the positions. Every move since is known.
    pub fn last_board(&self) -> (usize, &Draft) {
        let gap =
            self.links.iter().enumerate().rev().find_map(|(index, link)| Some((index + 1, link.board()?)));
        gap.unwrap_or((0, &self.start))
    }
}

impl History {
    pub fn past(&self) -> Past {
        self.past.clone()
    }

    pub fn positions(&self) -> &[Level] {
        &self.positions
    }

    pub fn now(&self) -> &Draft {
        &self.now
    }

    pub fn level(&self) -> &Level {
        &self.positions[self.links.len()]
    }

    pub fn changed(&self, change: impl FnOnce(&mut Past)) -> Option<Self> {
        let mut past = self.past();
        change(&mut past);
        if past == self.past { Some(self.clone()) } else { past.replayed() }
    }

    /// As it was at that position, with all that has been uncovered since.
    pub fn until(&self, index: usize) -> Self {
        let mut past = self.past();
        past.links.truncate(index);
        let positions = &self.positions[..=past.links.len()];
        Self { now: positions[past.links.len()].draft(), positions: positions.into(), past }
    }

    /// For each unit of the present position, where it lay on the last board.
    pub fn origins(&self) -> Vec<Vec<Place>> {
        let (index, board) = self.last_board();
        let own_places =
            |(tube, units): (usize, &Vec<_>)| (0..units.len()).map(|height| (tube, height)).collect();
        let mut origins: Vec<Vec<Place>> = board.tubes().iter().enumerate().map(own_places).collect();
        for link in &self.links[index..] {
            let &Link::Pour { from, to, amount } = link else { continue };
            let first = if board.pours_from_bottom() { 0 } else { origins[from - 1].len() - amount };
            let load: Vec<Place> = origins[from - 1].drain(first..first + amount).collect();
            origins[to - 1].extend(load);
        }
        origins
    }

    /// How low each tube has been since the last board.
    pub fn lowest_fills(&self) -> Vec<usize> {
        let (index, board) = self.last_board();
        let mut fills: Vec<usize> = board.tubes().iter().map(Vec::len).collect();
        let mut lowest = fills.clone();
        for link in &self.links[index..] {
            let &Link::Pour { from, to, amount } = link else { continue };
            (fills[from - 1], fills[to - 1]) = (fills[from - 1] - amount, fills[to - 1] + amount);
            lowest[from - 1] = lowest[from - 1].min(fills[from - 1]);
        }
        lowest
    }

    /// The places that the last board hid and whose units have not left them.
    pub fn unmoved_hidden(&self) -> Vec<Place> {
        let lowest = self.lowest_fills();
        memory::hidden_places(self.last_board().1.tubes())
            .filter(|&(tube, height)| lowest[tube] > height)
            .collect()
    }
}
