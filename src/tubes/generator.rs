//! Solvable levels, graded by what it takes to solve them.

use fastrand::Rng;

use super::limits::Effort;
use super::solve;
use super::{Board, BoardError, Color, Game, Tube};
use crate::search::{Budget, Difficulty};

/// The deals from which one is picked.
const CANDIDATES: usize = 9;
/// Full shuffles are tried this often before a deal is stirred bit by bit instead.
const SHUFFLES: usize = 6;
const STIRS: usize = 40;
const EFFORT: Effort = Effort(100_000);

#[derive(Clone, Copy)]
pub struct Size {
    pub colors: usize,
    pub capacity: usize,
    pub empty: usize,
}

impl Size {
    /// Full tubes of those units, then the empty ones.
    fn deal(self, units: &[Color], game: Game) -> Result<Board, BoardError> {
        let contents = units.chunks(self.capacity).chain(std::iter::repeat_n(&[][..], self.empty));
        Board::new(&contents.map(|units| Tube { units, capacity: self.capacity }).collect::<Vec<_>>(), game)
    }
}

/// The easiest, the middle or the hardest of several random solvable deals. The same seed gives the
/// same level on any machine, or `None` if the time runs out.
pub fn generate(size: Size, game: Game, difficulty: Difficulty, seed: u64, budget: &Budget) -> Option<Board> {
    let budget = Budget { threads: 1, report: &|_| {}, ..*budget };
    let mut random = Rng::with_seed(seed);
    let mut deals: Vec<_> =
        (0..CANDIDATES).filter_map(|_| solvable_deal(size, game, &mut random, &budget)).collect();
    deals.sort_by_key(|&(hardness, _)| hardness);
    let place = match difficulty {
        Difficulty::Easy => 0,
        Difficulty::Medium => deals.len() / 2,
        Difficulty::Hard => deals.len().saturating_sub(1),
    };
    deals.into_iter().nth(place).map(|(_, board)| board).filter(|_| !budget.is_spent())
}

/// With few spare tubes hardly any shuffle is solvable. Then the solved level is stirred instead, by as
/// many swaps at a time as keep it solvable.
fn solvable_deal(size: Size, game: Game, random: &mut Rng, budget: &Budget) -> Option<(u32, Board)> {
    let sorted = Color::all().take(size.colors).flat_map(|color| std::iter::repeat_n(color, size.capacity));
    let mut units: Vec<Color> = sorted.collect();
    let (mut swaps, mut hardest) = (units.len() / 4 + 1, None);
    for attempt in (0..SHUFFLES + STIRS).take_while(|_| !budget.is_spent()) {
        let mut stirred = units.clone();
        // Indexes are drawn as u32, so that a seed means the same where usize has 32 bits.
        let mut index = |end: usize| random.u32(..end as u32) as usize;
        if attempt < SHUFFLES {
            (1..stirred.len()).for_each(|last| stirred.swap(last, index(last + 1)));
        } else {
            (0..swaps).for_each(|_| stirred.swap(index(units.len()), index(units.len())));
        }
        let board = size.deal(&stirred, game).ok()?;
        match hardness(&board, budget) {
            Some(hardness) if attempt < SHUFFLES => return Some((hardness, board)),
            Some(hardness) => (units, hardest) = (stirred, Some((hardness, board))),
            None if attempt < SHUFFLES => {}
            None => swaps = swaps.div_ceil(2),
        }
    }
    hardest
}

/// The solution's length, plus two for each doubling of the states that it took to find. `None` for a
/// level that is already solved, or for which no solution was found.
fn hardness(board: &Board, budget: &Budget) -> Option<u32> {
    let outcome = solve::shortest(board, EFFORT, budget);
    (!outcome.moves.is_empty()).then(|| outcome.moves.len() as u32 + 2 * outcome.states.ilog2())
}
