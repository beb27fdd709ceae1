//! Says which colours are miscounted, where, and what the likely slip was.

use crate::level::color::ColorName;
use crate::level::fault::Fault;
use crate::level::palette;
use crate::tubes::{Board, Color, Win, census};

/// More than these are summed up in a message.
const MOST_LISTED: usize = 8;
/// Two names this alike, from 0 to 1, are taken for spellings of one.
const LIKENESS: f64 = 0.55;

/// Why the counts cannot win.
pub struct Slip {
    pub fault: Fault,
    /// The tube to look at first, counting from 1.
    pub tube: Option<usize>,
    /// A name that seems to be misspelt, and the one that was meant.
    pub respelling: Option<[ColorName; 2]>,
}

fn slip(cause: String, tubes: &[usize]) -> Slip {
    Slip { fault: Fault::Miscount { cause }, tube: tubes.first().copied(), respelling: None }
}

struct Miscount {
    color: ColorName,
    name: String,
    count: usize,
    needed: usize,
    /// Counting from 1.
    tubes: Vec<usize>,
}

pub fn explain(board: &Board, names: &[ColorName]) -> Option<Slip> {
    if census::adds_up(board) {
        return None;
    }
    let colors = Color::all().zip(palette::describe(names)).zip(board.counts()).zip(census::needed(board));
    let all: Vec<Miscount> = colors
        .map(|(((color, swatch), count), needed)| Miscount {
            color: swatch.color,
            name: swatch.name.chars().take(40).collect(),
            count,
            needed,
            tubes: tubes_where(board, |units| units.contains(&color)),
        })
        .collect();
    let wrong: Vec<&Miscount> = all.iter().filter(|color| color.count != color.needed).collect();
    Some(if board.hidden_count() > 0 {
        among_hidden(board, &all)
    } else {
        wrong_capacity(board, &wrong).unwrap_or_else(|| likely_slip(board, &wrong))
    })
}

fn tubes_where(board: &Board, test: impl Fn(&[Color]) -> bool) -> Vec<usize> {
    (1..).zip(board.tubes()).filter(|(_, tube)| test(tube.units)).map(|(number, _)| number).collect()
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MOST_LISTED);
    let mut items: Vec<String> =
        items.take(MOST_LISTED).chain((more > 0).then(|| format!("{more} more"))).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

fn tubes(numbers: &[usize]) -> String {
    format!(
        "tube{} {}",
        if numbers.len() == 1 { "" } else { "s" },
        listed(numbers.iter().map(usize::to_string))
    )
}

fn times(count: usize) -> String {
    if count == 1 { "once".into() } else { format!("{count} times") }
}

fn counts(wrong: &[&Miscount]) -> String {
    let is_even = wrong.iter().all(|color| color.needed == wrong[0].needed);
    let parts = wrong.iter().enumerate().map(|(index, Miscount { name, count, needed, .. })| {
        let own_need = if is_even { String::new() } else { format!(" (not {needed})") };
        format!("\"{name}\" {}{}{own_need}", if index == 0 { "appears " } else { "" }, times(*count))
    });
    let need = if is_even { format!("; each colour needs {}", wrong[0].needed) } else { String::new() };
    format!("{}{need}.", listed(parts))
}

/// Where most colours agree on a count, the capacity is what is wrong.
fn wrong_capacity(board: &Board, wrong: &[&Miscount]) -> Option<Slip> {
    let (counts, height) = (board.counts(), board.height());
    let usual = census::usual_count(&counts);
    let agreeing = wrong.iter().filter(|color| color.count == usual).count();
    if usual < 2 || agreeing < 2 || 2 * agreeing <= counts.len() {
        return None;
    }
    let long = tubes_where(board, |units| units.len() > usual);
    let cause = if long.is_empty() || 2 * long.len() > counts.len() {
        format!(
            "Most colours appear {usual} times, but a tube holds {height}.\nSet the capacity to {usual}, \
             or the win rule to \"gathered\" if a colour need not fill its tube."
        )
    } else {
        format!(
            "Most colours appear {usual} times, but there are more than {usual} units in {}.\n\
             Look there for an extra unit, or for two tubes run together.",
            tubes(&long)
        )
    };
    Some(slip(cause, &long))
}

fn likely_slip(board: &Board, wrong: &[&Miscount]) -> Slip {
    let check = |advice: String, tubes: &[usize]| slip(format!("{}\n{advice}", counts(wrong)), tubes);
    let likeness = |(rare, common): &(&Miscount, &Miscount)| {
        strsim::normalized_damerau_levenshtein(&rare.name.to_lowercase(), &common.name.to_lowercase())
    };
    let pairs = wrong.iter().flat_map(|&rare| wrong.iter().map(move |&common| (rare, common)));
    let halves = pairs.filter(|(rare, common)| {
        rare.name != common.name && rare.count <= common.count && rare.count + common.count == common.needed
    });
    let misspelt = halves.max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    if let Some((rare, common)) = misspelt.filter(|pair| likeness(pair) >= LIKENESS || wrong.len() == 2) {
        let advice = format!("Check {}: \"{}\" may be \"{}\".", tubes(&rare.tubes), rare.name, common.name);
        return Slip {
            respelling: Some([rare.color.clone(), common.color.clone()]),
            ..check(advice, &rare.tubes)
        };
    }
    let surplus = wrong.iter().find(|color| color.count > color.needed);
    let stray = wrong.iter().find(|color| color.count == 1 && color.needed > 2);
    let short_tubes = tubes_where(board, |units| (1..board.height()).contains(&units.len()));
    let advice = match (
        surplus.or(stray),
        wrong.iter().rev().max_by_key(|color| (color.count < color.needed, color.count)),
    ) {
        (Some(extra), Some(short)) if short.count < short.needed && short.name != extra.name => {
            format!("Check {}: one {} unit may be {}.", tubes(&extra.tubes), extra.name, short.name)
        }
        (Some(extra), _) if board.game.win == Win::Gathered => {
            format!(
                "A colour must fit in one tube. Check {} for an extra {} unit.",
                tubes(&extra.tubes),
                extra.name
            )
        }
        (Some(extra), _) => format!("Check {} for an extra {} unit.", tubes(&extra.tubes), extra.name),
        (None, _) if short_tubes.is_empty() => {
            "A whole tube may be missing. Check that every tube is listed.".into()
        }
        (None, _) => format!("Check {} for a missing {} unit.", tubes(&short_tubes), wrong[0].name),
    };
    check(advice, surplus.or(stray).map_or(&short_tubes, |extra| &extra.tubes))
}

fn among_hidden(board: &Board, all: &[Miscount]) -> Slip {
    let missing: usize = all.iter().map(|color| color.needed.saturating_sub(color.count)).sum();
    let summary = format!(
        "The known colours lack {missing} units, which does not match the {} hidden.",
        board.hidden_count()
    );
    let surplus =
        all.iter().find(|color| color.count > board.height() && !color.count.is_multiple_of(board.height()));
    let short_tubes = tubes_where(board, |units| (1..board.height()).contains(&units.len()));
    let remedy = match surplus {
        Some(color) => {
            format!("\"{}\" appears {}: check {}.", color.name, times(color.count), tubes(&color.tubes))
        }
        None => "Look for a misspelt colour, and for a tube with a \"?\" too many or too few.".into(),
    };
    slip(format!("{summary}\n{remedy}"), surplus.map_or(&short_tubes, |color| &color.tubes))
}
