//! What the hidden units may be, going by the counts.

use std::iter::repeat_n;

use crate::tubes::{Board, Color, Win, census};

/// The units that the known colours lack, and those that obstacles name. Where tubes need not be filled,
/// a colour is taken to fill one all the same.
fn shortfall(board: &Board) -> Vec<Color> {
    let missing = |((color, count), needed): ((Color, usize), usize)| {
        let whole = if board.game.win == Win::Filled {
            needed
        } else {
            needed.max(count).next_multiple_of(board.height())
        };
        repeat_n(color, whole.saturating_sub(count))
    };
    Color::all().zip(board.counts()).zip(census::needed(board)).flat_map(missing).collect()
}

/// The most hidden units that can be of one colour, which may fill more tubes than one.
pub fn most_hidden(board: &Board, color: Color) -> usize {
    let hidden = board.hidden_count();
    if board.game.win != Win::Full {
        return hidden;
    }
    hidden.saturating_sub(shortfall(board).iter().filter(|&&unit| unit != color).count())
}

/// The board with every hidden unit filled in, where the counts leave one way only.
pub fn deduce(board: &Board) -> Option<Board> {
    if board.hidden_count() == 0 {
        return Some(board.clone());
    }
    let is_even = board.tubes().all(|tube| tube.capacity == board.height());
    let fills_tubes = board.game.win == Win::Full || board.game.win == Win::Filled && is_even;
    let units = shortfall(board);
    let is_certain = units.len() == board.hidden_count() && units.iter().all(|&unit| unit == units[0]);
    (fills_tubes && is_certain && census::adds_up(board)).then(|| board.filled(&units))
}

/// Random fillings, the same on every run.
pub struct Fillings {
    units: Vec<Color>,
    random: fastrand::Rng,
}

impl Fillings {
    /// What the known colours do not account for is taken to be unseen colours of a tube each.
    pub fn new(board: &Board) -> Self {
        let mut units = shortfall(board);
        let unseen =
            Color::all().cycle().skip(board.counts().len()).flat_map(|color| repeat_n(color, board.height()));
        units.extend(unseen.take(board.hidden_count().saturating_sub(units.len())));
        Self { units, random: fastrand::Rng::with_seed(0) }
    }

    pub fn shuffle(&mut self) {
        self.random.shuffle(&mut self.units);
    }

    /// Hidden units never move, so every position reached from the board gets the same filling.
    pub fn fill(&self, board: &Board) -> Board {
        board.filled(&self.units)
    }

    pub fn units(&self) -> &[Color] {
        &self.units
    }

    pub fn next(&mut self, board: &Board) -> Board {
        self.shuffle();
        self.fill(board)
    }
}
