//! What follows a tube's units: `(shut until red)`, `(capacity 1)`, or just `locked`.

use crate::level::fault::{Fault, excerpt};
use crate::level::input::account::Account;
use crate::level::input::table::Row;
use crate::level::input::words::{self, SENTENCES, is_air, is_among};
use crate::level::tubes::{ColorName, EffectName, Obstacle, Until};

/// What games call each effect.
const EFFECTS: [(EffectName, &str); 4] = [
    (
        EffectName::Shut,
        "shut locked lock padlock padlocked curtain covered box plaster bag carpet 🔒 锁 上锁 锁住 帘子",
    ),
    (EffectName::NoPour, "no-pour frozen ice clay rock 冰"),
    (EffectName::Only, "only tag"),
    (EffectName::Ends, "ends base"),
];
/// No colour is called by these, so they need no brackets.
const PLAIN: &str = "shut locked padlock padlocked curtain no-pour frozen only ends 🔒 锁 上锁 锁住";

/// Takes the obstacles and the capacity from the end of a row's text.
pub fn take(row: &mut Row, account: &mut Account) {
    let is_gap = |letter| " \t,;|\"".contains(letter);
    let (mut rest, mut asides) = (row.text.as_str(), Vec::new());
    while let Some((before, inside)) =
        rest.trim_end_matches(is_gap).strip_suffix(')').and_then(|open| open.rsplit_once('('))
        && !is_air(inside)
    {
        asides.push(inside);
        rest = before;
    }
    let mut start = 0;
    for word in rest.split_inclusive(is_gap) {
        // A line that starts with "only", or has such words before the obstacle, is a sentence.
        let bare = word.trim_end_matches(is_gap);
        let is_sentence = || {
            if start == 0 { is_among("only ends", bare) } else { words::mentions(SENTENCES, &rest[..start]) }
        };
        if is_among(PLAIN, bare) && !is_sentence() {
            asides.push(rest[start..].trim_end_matches(is_gap));
            rest = &rest[..start];
            break;
        }
        start += word.len();
    }
    for aside in asides.iter().rev() {
        match (capacity(aside).filter(|_| row.capacity.is_none()), obstacle(aside)) {
            (Some(capacity), _) => row.capacity = Some(capacity),
            (None, Some(obstacle)) => row.obstacles.push(obstacle),
            (None, None) => {
                account.refuse(row.line, Fault::BadObstacle { line: row.line, text: excerpt(aside) })
            }
        }
    }
    if !asides.is_empty() {
        row.text = rest.trim_end_matches(is_gap).into();
    }
}

/// Whether a row starts with something in round brackets that is no list of units.
pub fn starts_with_aside(text: &str) -> bool {
    let inside = text.strip_prefix('(').and_then(|rest| Some(rest.split_once(')')?.0));
    inside.is_some_and(|own| is_among("empty", own) || capacity(own).is_some() || obstacle(own).is_some())
}

fn capacity(text: &str) -> Option<usize> {
    let (name, number) = text.trim().split_once([' ', ':', '='])?;
    number.trim_matches([' ', '=']).parse().ok().filter(|_| is_among("capacity cap size holds 容量", name))
}

fn obstacle(text: &str) -> Option<Obstacle> {
    let text = text.replace("no pour", "no-pour").replace("takes only", "only");
    let words: Vec<&str> = text.split([' ', '\t', ',', ':']).filter(|word| !word.is_empty()).collect();
    let (name, rest) = words.split_first()?;
    let (effect, _) = EFFECTS.into_iter().find(|(_, names)| is_among(names, name))?;
    let (color_words, until) = match rest.iter().position(|word| word.eq_ignore_ascii_case("until")) {
        Some(at) => (&rest[..at], Some(until(&rest[at + 1..])?)),
        None => (rest, None),
    };
    let color = match (effect, color_words) {
        (EffectName::Shut | EffectName::NoPour, []) => None,
        (EffectName::Ends, [word]) if is_air(word) => None,
        (EffectName::Only | EffectName::Ends, _) => Some(color(color_words)?),
        _ => return None,
    };
    Some(Obstacle { tubes: Vec::new(), effect, color, until })
}

fn until(words: &[&str]) -> Option<Until> {
    let said: Vec<&str> = words.iter().copied().filter(|word| !is_among("in is are", word)).collect();
    let numbers: Vec<usize> = said.iter().filter_map(|word| word.parse().ok()).collect();
    let as_pattern =
        |word: &&str| if word.parse::<usize>().is_ok() { "N".into() } else { word.to_lowercase() };
    let pattern = said.iter().map(as_pattern).collect::<Vec<_>>().join(" ").replace("tubes", "tube");
    match pattern.replace(" or tube N", "").replace(" or N", "").as_str() {
        "key tube N unit N" => Some(Until::Key(numbers.try_into().ok()?)),
        "N finished" | "N tube finished" if numbers.len() == 1 => Some(Until::Finished(numbers[0])),
        "tube N" | "tube N finished" => Some(Until::AnyOf(numbers)),
        _ if words::mentions("key tube or and", &pattern) => None,
        _ => color(said.strip_suffix(&["finished"]).unwrap_or(&said)).map(Until::Color),
    }
}

fn color(words: &[&str]) -> Option<ColorName> {
    (1..=3).contains(&words.len()).then(|| color_name(&words.join(" ")))
}

/// Names lose their case, but single letters keep it, since `a` and `A` may differ.
pub fn color_name(typed: &str) -> ColorName {
    ColorName::Text(if typed.chars().nth(1).is_some() { typed.to_lowercase() } else { typed.into() })
}
