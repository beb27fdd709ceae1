//! Whether a doubted reading is a board at all. Charts, menus and other games have columns of colour too.

use super::Attempt;
use super::located::Located;
use super::reading::ReadTube;
use crate::sight::Doubt;

/// Tubes that the finder scores lower than this, on average, are no board.
const LEAST_STRENGTH: f32 = 0.6;
/// Narrow letters pass for tubes that are fewer pixels high than this.
const LEAST_HEIGHT: f32 = 28.0;
/// The buttons of a menu pass for tubes, but a menu has few. Counts that do not fit ask for one more.
const FEWEST_TUBES: usize = 3;
/// Two colours whose counts do not fit are the players of some other game.
const FEWEST_MISCOUNTED_COLORS: usize = 3;

pub fn is_a_board(Attempt { reading, counts_fit }: &Attempt, located: &Located) -> bool {
    let tubes = &reading.tubes;
    if located.strength < LEAST_STRENGTH || tubes.iter().all(|tube| tube.frame.height < LEAST_HEIGHT) {
        return false;
    }
    if reading.is_confident() {
        return true;
    }
    let most =
        |test: &dyn Fn(&ReadTube) -> bool| 2 * tubes.iter().filter(|tube| test(tube)).count() > tubes.len();
    let is_shapeless = most(&|tube| {
        !tube.doubts.contains(&Doubt::Covered)
            && tube.doubts.iter().any(|doubt| matches!(doubt, Doubt::Capacity | Doubt::Fill))
    });
    let is_sorted = !tubes.iter().any(ReadTube::is_mixed);
    let is_varied = reading.palette.len() >= if *counts_fit { 2 } else { FEWEST_MISCOUNTED_COLORS };
    let flaws = [!counts_fit, is_shapeless, is_sorted, located.is_faint()];
    tubes.len() >= FEWEST_TUBES + usize::from(!counts_fit)
        && is_varied
        && flaws.into_iter().filter(|&flaw| flaw).count() < 2
}
