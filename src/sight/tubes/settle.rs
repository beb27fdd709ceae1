//! The last stage of reading, for pixels and for a page's elements alike.

use super::counts::Counts;
use super::{ReadTube, TubeReading, rows};
use crate::sight::Doubt;
use crate::tubes::Rules;

/// Where more colours than this are miscounted, it is likelier that part of the board is out of sight.
const MOST_MISREAD: usize = 4;

/// Puts tubes in reading order and takes the win rule from the counts. Where no game would deal
/// those counts, the tubes that hold the miscounted colours are doubted.
pub fn settle(tubes: Vec<ReadTube>, palette: Vec<[u8; 3]>, rules: Rules) -> TubeReading {
    let counts = Counts::of(&tubes, palette.len());
    let win = counts.win().unwrap_or_else(|| counts.likeliest_win());
    let tubes = rows::split(tubes, |tube| tube.frame).concat();
    let mut reading = TubeReading {
        tubes,
        palette,
        rules,
        win,
        doubted_places: Vec::new(),
        questions: Vec::new(),
        look: None,
    };
    if counts.win().is_none() {
        reading.doubt_whole_board(Doubt::Counts);
        let is_miscounted = |color: usize| !counts.colors[color].is_multiple_of(counts.capacity());
        let is_misread =
            (0..counts.colors.len()).filter(|&color| is_miscounted(color)).count() <= MOST_MISREAD;
        for tube in reading.tubes.iter_mut().filter(|_| counts.hidden == 0 && is_misread) {
            if tube.units.iter().filter_map(|unit| unit.color).any(is_miscounted) {
                tube.doubts.push(Doubt::Counts);
            }
        }
    }
    reading
}
