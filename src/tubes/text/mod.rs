//! Tubes as people type them.
//!
//! A text can often be split in several ways. Each is tried, the likeliest first, and the colours'
//! counts tell which was meant.

mod cells;
mod lines;
mod settings;

use cells::{Rows, Split};
pub use settings::Settings;

use super::{Board, Color, Game, Tube, Win, census};

/// Several times the largest level with long names.
const MAX_BYTES: usize = 512 << 10;
/// The lines above and below the tubes that may be a title, a table's heading or a footer.
const MOST_ABOVE: usize = 3;
const MOST_BELOW: usize = 2;

#[derive(Debug, thiserror::Error)]
pub enum TextError {
    #[error("There is no level. Type one tube a line, bottom to top, with - for an empty tube.")]
    Empty,
    #[error(
        "The text is too long for one level: the limit is {} tubes. Put several levels in JSON Lines.",
        Board::MAX_TUBES
    )]
    TooLong,
    #[error("A bracket is left open or closed twice. Check that the level is complete.")]
    Brackets,
    #[error("\"{value}\" is not a value for {name}. Use {expected}.")]
    Setting { name: &'static str, value: String, expected: &'static str },
}

pub struct Typed {
    pub tubes: Vec<Vec<String>>,
    pub settings: Settings,
}

/// What the caller knows overrides what the text says.
pub fn parse(text: &str, known: Settings) -> Result<Typed, TextError> {
    if text.len() > MAX_BYTES {
        return Err(TextError::TooLong);
    }
    let text = lines::normalised(text);
    let mut settings = Settings::default();
    let mut lines = Vec::new();
    for line in lines::meaningful(&text) {
        if !settings.read(line)? {
            lines.push(line);
        }
    }
    let settings = known.or(settings);
    let mut best: Option<(f32, Rows)> = None;
    for rows in readings(&lines, &settings)? {
        let misfit = misfit(&rows, &settings);
        if best.as_ref().is_none_or(|(least, _)| misfit < *least) {
            best = Some((misfit, rows));
        }
        if misfit == 0.0 {
            break;
        }
    }
    let (_, rows) =
        best.filter(|(_, rows)| rows.tubes.iter().any(|tube| !tube.is_empty())).ok_or(TextError::Empty)?;
    Ok(Typed {
        tubes: rows.tubes,
        settings: Settings { capacity: settings.capacity.or(rows.width), ..settings },
    })
}

/// Lines are dropped on a guess only where the counts can confirm it.
fn readings<'a>(
    lines: &'a [&str],
    settings: &Settings,
) -> Result<impl Iterator<Item = Rows> + use<'a>, TextError> {
    let lines = lines::without_titles(lines);
    if lines.len() > 4 * Board::MAX_TUBES {
        return Err(TextError::TooLong);
    }
    let is_strict = is_strict(settings);
    let most = |limit: usize| if is_strict { limit } else { 0 };
    let mut layouts = Vec::new();
    for above in 0..=most(MOST_ABOVE) {
        for below in 0..=most(MOST_BELOW) {
            if let Some(kept) = lines::between_remarks(lines, above, below) {
                layouts.extend(lines::layouts(kept)?);
            }
        }
    }
    Ok(layouts.into_iter().flat_map(move |layout| {
        let splits: Vec<Rows> = Split::likely(&layout).iter().map(|split| split.apply(&layout)).collect();
        splits.into_iter().flat_map(move |rows| rows.variants(is_strict))
    }))
}

fn is_strict(settings: &Settings) -> bool {
    matches!(settings.win, None | Some(Win::Full | Win::Filled))
}

/// The share of the units that are miscounted; 0 for a reading that makes a level.
fn misfit(rows: &Rows, settings: &Settings) -> f32 {
    let Some(board) = board(rows, settings) else { return f32::INFINITY };
    let units: usize = rows.tubes.iter().map(Vec::len).sum();
    // Anything adds up as one tube, or in tubes of one unit.
    if board.height() == 1 && settings.capacity != Some(1) || board.tube_count() == 1 {
        return 2.0;
    }
    if census::adds_up(&board) {
        return 0.0;
    }
    let counts = board.counts();
    let usual = census::usual_count(&counts);
    let odd: usize =
        counts.iter().map(|&count| if usual == 1 { count } else { count.abs_diff(usual).min(count) }).sum();
    // A slip or two leaves few colours far short of a tube's worth, and a wrong split leaves many.
    let rare = counts.iter().filter(|&&count| 2 * count < board.height()).count();
    (odd + 1) as f32 / units as f32 + rare as f32 / counts.len() as f32
}

fn board(rows: &Rows, settings: &Settings) -> Option<Board> {
    let mut names: Vec<&str> = Vec::new();
    let mut tubes = Vec::new();
    for tube in &rows.tubes {
        let mut units = Vec::new();
        for name in tube {
            if name != "?" && !names.contains(&name.as_str()) {
                names.push(name);
            }
            let index = names.iter().position(|known| known == name);
            units.push(index.map_or(Some(Color::HIDDEN), |index| Color::new(index).ok())?);
        }
        tubes.push(units);
    }
    let common = settings.capacity.or(rows.width).or(tubes.iter().map(Vec::len).max())?;
    let capacity =
        |index| settings.capacities.as_ref().and_then(|own| own.get(index).copied()).unwrap_or(common);
    let tubes: Vec<Tube> =
        tubes.iter().enumerate().map(|(index, units)| Tube { units, capacity: capacity(index) }).collect();
    Board::new(&tubes, Game { win: settings.win.unwrap_or_default(), ..Game::default() }).ok()
}
