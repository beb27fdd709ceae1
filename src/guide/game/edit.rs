//! Corrections of the board, which keep the deal, the moves and what was uncovered wherever they can.

use super::history::{History, Past};
use super::{Course, Game, memory};
use crate::guide::record::{Link, Place, Source};
use crate::level::tubes::ColorName;
use crate::level::{Draft, Error, Level};

/// A tube that comes or goes, by its index.
#[derive(Clone, Debug)]
pub enum Reshape {
    /// With its units and its capacity.
    Insert(usize, Vec<ColorName>, usize),
    Remove(usize),
}

impl Reshape {
    fn new_index(&self, tube: usize) -> Option<usize> {
        match *self {
            Self::Insert(index, ..) => Some(tube + usize::from(tube >= index)),
            Self::Remove(index) => (tube != index).then(|| tube - usize::from(tube > index)),
        }
    }

    /// The number that a tube has afterwards, if it stays. Both count from 1.
    pub fn new_number(&self, tube: usize) -> Option<usize> {
        self.new_index(tube.checked_sub(1)?)?.checked_add(1)
    }

    pub fn apply(&self, board: &mut Draft) {
        let mut capacities = board.capacities();
        let obstacles =
            board.obstacles().iter().filter_map(|own| own.renumbered(|tube| self.new_number(tube)));
        *board = board.clone().with_obstacles(obstacles.collect()).changed(|board| {
            match self {
                Self::Insert(index, units, capacity) => {
                    board.tubes.insert(*index, units.clone());
                    capacities.insert(*index, *capacity);
                }
                Self::Remove(index) => drop((board.tubes.remove(*index), capacities.remove(*index))),
            }
            *board = std::mem::take(board).with_capacities(capacities);
        });
    }

    /// Each one tube that would give the board the level's count, the likeliest first.
    fn between(board: &Draft, level: &Draft) -> Vec<Self> {
        let (own, wanted) = (board.tubes(), level.tubes());
        let mut all: Vec<Self> = match own.len().cmp(&wanted.len()) {
            _ if own.is_empty() || wanted.is_empty() => Vec::new(),
            std::cmp::Ordering::Less => {
                let tubes = wanted.iter().zip(level.capacities()).enumerate().take(own.len() + 1);
                tubes.map(|(index, (units, capacity))| Self::Insert(index, units.clone(), capacity)).collect()
            }
            std::cmp::Ordering::Greater => (0..own.len()).map(Self::Remove).collect(),
            std::cmp::Ordering::Equal => Vec::new(),
        };
        let unchanged = |reshape: &Self| {
            let pairs =
                (0..own.len()).filter_map(|tube| Some((&own[tube], wanted.get(reshape.new_index(tube)?)?)));
            pairs.map(|(was, is)| usize::from(was.len() == is.len()) + usize::from(was == is)).sum::<usize>()
        };
        // Of equals the last wins, since games add a tube at the end.
        all.sort_by_cached_key(unchanged);
        all.reverse();
        all
    }
}

impl Game {
    /// The game, if it has the reading's tubes, or else as it would be with an empty tube more or fewer.
    pub(super) fn in_frames_of(&self, reading: &Draft) -> Vec<Self> {
        let now = self.history.now();
        if now.has_frame_of(reading) {
            return vec![self.clone()];
        }
        let one_apart = now.tubes().len().abs_diff(reading.tubes().len()) == 1;
        let reshaped =
            Reshape::between(now, reading).into_iter().filter(|_| one_apart).take(2).filter_map(|reshape| {
                let emptied = match reshape {
                    Reshape::Insert(index, _, capacity) => Reshape::Insert(index, Vec::new(), capacity),
                    // Games give and take only empty tubes.
                    Reshape::Remove(index) if !self.history.start.tubes()[index].is_empty() => return None,
                    remove => remove,
                };
                let (mut game, mut past) = (self.clone(), self.history.past());
                game.reshape(&mut past, &emptied);
                game.history = past.replayed()?;
                game.history.now().has_frame_of(reading).then_some(game)
            });
        reshaped.collect()
    }

    /// The moves end where one used a tube that is gone.
    fn reshape(&mut self, past: &mut Past, reshape: &Reshape) {
        let number = |tube: usize| reshape.new_number(tube);
        let renumbered = |link: &Link| match *link {
            Link::Pour { from, to, amount } => {
                Some(Link::Pour { from: number(from)?, to: number(to)?, amount })
            }
            _ => Some(link.clone()),
        };
        past.links = past.links.iter().map_while(renumbered).collect();
        past.boards_mut().for_each(|board| reshape.apply(board));
        past.memory = past.memory.renumbered(|tube| reshape.new_index(tube));
        self.obstacles.renumber(number);
        self.notes.unfinished.clear();
        self.seen_veil = None;
    }

    /// The present position is really this level.
    pub fn correct(&mut self, level: &Draft) -> Result<(), Error> {
        if Level::new(level)?.draft() == *Course::new(self).now() {
            return Ok(());
        }
        let apparent = self.apparent_rules();
        let board = Level::new(&level.without_obstacles())?.draft().with_rules(apparent);
        let (mut past, mut now) = (self.history.past(), self.history.now().clone());
        let mut origins = self.history.origins();
        while let Some(reshape) = Reshape::between(&now, &board).into_iter().next() {
            self.reshape(&mut past, &reshape);
            reshape.apply(&mut now);
            origins = past.clone().replayed().map_or(Vec::new(), |history| history.origins());
        }
        past.boards_mut().for_each(|earlier| *earlier = board.with_pieces_of(earlier));
        // A "?" that the player paints takes back whatever was known there.
        let erased: Vec<_> = memory::hidden_places(board.tubes()).collect();
        past.memory = past.memory.without(|known| erased.contains(&known.place));

        let counted = Level::new(&board)?.deduced().draft();
        let ends_right = |history: &History| *history.now() == counted;
        let gap = || {
            let links = [&past.links[..], &[Link::Gap { level: board.clone().into(), at_least: 1 }]].concat();
            let has_same_units = |history: &History| history.start.units() == board.units();
            Past { links, ..past.clone() }
                .replayed()
                .filter(|_| !past.links.is_empty())
                .filter(has_same_units)
        };
        let afresh =
            || Past { start: board.clone(), links: Vec::new(), memory: past.memory.clone() }.replayed();
        let history = repainted(past.clone(), &origins, &now, &board).replayed().filter(ends_right);
        let history = history.or_else(|| gap().filter(|_| !board.tubes().is_empty())).or_else(afresh);
        self.adopt(history.ok_or_else(super::unplayable)?);
        self.seen_veil = None;
        self.adopt_settings(level);
        Ok(())
    }

    /// Takes the rules, the win and the obstacles of a level that the player has checked.
    pub fn adopt_settings(&mut self, level: &Draft) {
        let Ok(level) = Level::new(level).map(|level| level.draft()) else { return };
        if level.rules() != self.rules() {
            self.choose_rules(Some(level.rules()));
        }
        let frame = level.without_obstacles().with_rules(self.apparent_rules());
        let reframed =
            |past: &mut Past| past.boards_mut().for_each(|board| *board = frame.with_pieces_of(board));
        self.history = self.history.changed(reframed).unwrap_or_else(|| self.history.clone());
        self.obstacles.is_sealed |= level.is_sealed();
        self.obstacles.replace_standing(self.history.positions(), level.obstacles());
        self.name_colors();
    }
}

/// The past with each corrected unit changed where it came from.
fn repainted(mut past: Past, origins: &[Vec<Place>], now: &Draft, wanted: &Draft) -> Past {
    for ((tube, height), color) in memory::places(wanted.tubes()) {
        let is_changed = memory::unit(now.tubes(), (tube, height)).is_some_and(|old| old != color);
        let Some(&origin) = origins.get(tube).and_then(|own| own.get(height)).filter(|_| is_changed) else {
            continue;
        };
        let was_hidden = memory::unit(past.last_board().1.tubes(), origin).is_none_or(ColorName::is_hidden);
        if !color.is_hidden() && (was_hidden || past.memory.get(origin).is_some()) {
            past.memory = past.memory.without(|known| known.place == origin);
            past.memory.learn(origin, color, Source::Told);
        }
        if let Some(board) = past.boards_mut().last().filter(|_| !was_hidden) {
            board.paint(origin, color);
        }
    }
    past
}
