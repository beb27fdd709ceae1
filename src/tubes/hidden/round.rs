//! The moves that a player can make before looking at the game again.

use super::fillings::most_hidden;
use crate::tubes::{Board, Color, Outlet, Pour, Rules, Tube};

/// Whether an open tube has a hidden unit where it pours.
pub fn is_blocked(board: &Board, tube: usize) -> bool {
    !board.is_shut(tube) && board.outgoing(board.tube(tube)).is_some_and(|run| run[0] == Color::HIDDEN)
}

pub fn may_be_pure(tube: Tube) -> bool {
    let mut known = tube.units.iter().filter(|&&unit| unit != Color::HIDDEN);
    let first = known.next();
    known.all(|unit| Some(unit) == first)
}

/// Moves that are legal whatever is hidden.
#[derive(Clone)]
pub struct Round {
    pub moves: Vec<Pour>,
    /// For each move, the most hidden units that may go with it.
    pub along: Vec<usize>,
    /// Where the moves lead if none does.
    pub end: Board,
    /// The tubes whose hidden unit has come to show.
    pub uncovered: Vec<usize>,
    /// The tubes that hidden units may have finished. The round pours from none of them.
    pub may_finish: Vec<usize>,
    may_pour_hidden: bool,
}

impl Round {
    /// A tube that has a hidden unit is not finished yet, since a game shows a finished tube whole.
    pub fn new(board: &Board, may_pour_hidden: bool) -> Self {
        let [along, uncovered, may_finish] = Default::default();
        let may_pour_hidden = may_pour_hidden && board.game.rules != Rules::Ball;
        Self { moves: Vec::new(), along, end: board.clone(), uncovered, may_finish, may_pour_hidden }
    }

    /// With one more move, if that is sure to be legal and to carry all that it seems to.
    pub fn then(&self, pour: Pour) -> Option<Self> {
        let (board, Pour { from, to }) = (&self.end, pour);
        let (color, amount) = board.load(pour).map(|load| (load[0], load.len()))?;
        let (target, unseen) = (board.tube(to), self.taken_along(to));
        let room = target.room().checked_sub(amount + unseen.min(self.most_elsewhere(pour, color)))?;
        let along = self.behind_load(pour, color, amount);
        let is_unsure =
            self.taken_along(from) > 0 || self.may_finish.contains(&from) || self.uncovered.contains(&to);
        if is_unsure || board.game.rules == Rules::WholeRun && along > room {
            return None;
        }
        let mut next = self.clone();
        next.end.pour(pour);
        next.moves.push(pour);
        next.along.push(along.min(target.room() - amount));
        let opened =
            next.end.lifted_since(board).into_iter().flat_map(|index| &board.obstacles()[index].tubes);
        let opened: Vec<usize> = opened.copied().filter(|&tube| board.is_shut(tube)).collect();
        for &tube in [from].iter().chain(&opened) {
            if is_blocked(&next.end, tube) && !next.uncovered.contains(&tube) {
                next.uncovered.push(tube);
            }
        }
        for &tube in [to].iter().chain(&opened) {
            if next.may_be_finished(tube) && !next.may_finish.contains(&tube) {
                next.may_finish.push(tube);
            }
        }
        Some(next)
    }

    /// The most hidden units that the moves may have brought to a tube.
    fn taken_along(&self, tube: usize) -> usize {
        self.moves.iter().zip(&self.along).filter(|(pour, _)| pour.to == tube).map(|(_, along)| along).sum()
    }

    /// The most units of a colour that can have reached the target unseen, going by the counts.
    fn most_elsewhere(&self, Pour { from, to }: Pour, color: Color) -> usize {
        if self.taken_along(to) == 0 {
            return 0;
        }
        let givers =
            self.uncovered.iter().filter(|&&tube| tube != from).flat_map(|&tube| self.end.tube(tube).units);
        most_hidden(&self.end, color) + givers.filter(|&&unit| unit == color).count()
    }

    /// The most units that may belong to the run behind its known ones.
    fn behind_load(&self, pour: Pour, color: Color, amount: usize) -> usize {
        let source = self.end.tube(pour.from);
        if !self.may_pour_hidden || !source.units.contains(&Color::HIDDEN) {
            return 0;
        }
        let mut behind = source.units.to_vec();
        if self.end.game.outlet == Outlet::Top {
            behind.reverse();
        }
        if behind.get(amount) != Some(&Color::HIDDEN) {
            return 0;
        }
        let mut spare = most_hidden(&self.end, color);
        let may_belong = |unit: &&Color| {
            **unit == color
                || **unit == Color::HIDDEN && spare.checked_sub(1).map(|left| spare = left).is_some()
        };
        behind[amount..].iter().take_while(may_belong).count()
    }

    fn may_be_finished(&self, index: usize) -> bool {
        let (board, tube) = (&self.end, self.end.tube(index));
        let hidden = tube.units.iter().filter(|&&unit| unit == Color::HIDDEN).count();
        let known = tube.units.iter().find(|&&unit| unit != Color::HIDDEN);
        !board.is_shut(index)
            && hidden > 0
            && tube.units.len() + self.taken_along(index) >= board.finished_length(index)
            && may_be_pure(tube)
            && known.is_none_or(|&color| most_hidden(board, color) >= hidden)
    }

    /// Whether it has come nearer to the end than an earlier part of it. Each round uncovers a unit or
    /// joins two runs, so advice cannot go round in a circle.
    pub fn gains_on(&self, earlier: &Self) -> bool {
        let runs = |board: &Board| board.tubes().map(|tube| tube.runs().count()).sum::<usize>();
        self.uncovered.len() > earlier.uncovered.len() || runs(&self.end) < runs(&earlier.end)
    }

    /// The tubes whose finishing changes what is allowed, as it does on a level with obstacles.
    pub fn may_lift(&self) -> &[usize] {
        if self.end.has_obstacles() { &self.may_finish } else { &[] }
    }

    /// Whether the game now shows something that it did not at the end of an earlier part.
    pub fn tells_more_than(&self, earlier: &Self) -> bool {
        let looks = |round: &Self| round.uncovered.len() + round.may_lift().len();
        looks(self) > looks(earlier) && self.gains_on(earlier)
    }

    /// The same round with each move that finishes a tube as late as it can be. A game celebrates those,
    /// and may ignore taps meanwhile.
    pub fn finishing_last(self, start: &Self) -> Self {
        let replay = |moves: &[Pour]| moves.iter().try_fold(start.clone(), |round, &pour| round.then(pour));
        let mut best = self;
        for index in (0..best.moves.len()).rev() {
            let finishes = replay(&best.moves[..=index])
                .is_some_and(|round| round.end.is_finished(best.moves[index].to));
            let mut moves = best.moves.clone();
            moves[index..].rotate_left(1);
            if let Some(later) = replay(&moves).filter(|later| finishes && later.end == best.end) {
                best = later;
            }
        }
        best
    }

    /// The start of a solution to one of the board's fillings, up to where it tells something.
    pub fn following(&self, solution: &[Pour]) -> Option<Self> {
        let mut round = self.clone();
        for &pour in solution {
            round = round.then(pour)?;
            if round.tells_more_than(self) {
                break;
            }
        }
        round.gains_on(self).then_some(round)
    }
}
