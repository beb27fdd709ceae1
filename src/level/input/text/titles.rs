//! The lines above a board: titles, and those that give its size.

use hashbrown::HashSet;

use super::{cells, headings, rows, statements};
use crate::level::input::account::Account;
use crate::level::input::table::Line;
use crate::level::input::words::{
    self, TITLES, is_air, is_among, is_number, is_plainly_color, names_a_level,
};

/// More lines than this above a board are no title.
const MOST_LINES: usize = 5;
/// The most words in a title that has a word such as "Level", and in one that has none.
const MOST_WORDS: [usize; 2] = [10, 5];
const SIZES: &str = "x size side by tubes bottles vials flasks colors colours tiles";
/// What a board may be introduced as.
const NAMES: &str =
    "my the tubes bottles vials flasks tiles start initial state grid listed are is from order";

#[derive(Default)]
pub struct Above {
    /// Lines whose numbers must be true of the board.
    pub sizes: Vec<Line>,
    pub top_first: Option<bool>,
}

/// Takes them from the start of `lines`. `is_counted` says that every colour must repeat, so that a line
/// of words that the board lacks is no tube.
pub fn take(lines: &mut Vec<Line>, is_counted: bool, has_rules: bool, account: &mut Account) -> Above {
    let mut above = Above::default();
    if let [line] = &mut lines[..]
        && let Some((size, board)) = line.text.split_once(':').filter(|(size, _)| size_in(size).is_some())
    {
        above.sizes.push(Line { text: size.into(), ..line.clone() });
        line.text = board.trim().into();
    }
    for _ in 0..MOST_LINES {
        let Some(index) = lines.iter().position(|line| !line.is_blank_row()) else { break };
        let (line, below) = (&lines[index], &lines[index + 1..]);
        if below.is_empty() || rows::holds_a_board(line) {
            break;
        }
        let board: HashSet<String> = below.iter().flat_map(|line| own_words(&line.text)).collect();
        let (title, top_first) = statements::without_direction(&line.text);
        if is_size(line, below, &board, is_counted) {
            above.sizes.push(line.clone());
        } else if headings::is_heading(line, below, is_counted) {
            break;
        } else if is_title(&title, &board, is_counted, has_rules) {
            above.top_first = above.top_first.or(top_first);
            above.sizes.extend(size_in(&title).map(|text| Line { text, ..line.clone() }));
            account.skip(line);
        } else {
            break;
        }
        // Blank rows and an underline belong to the title.
        let is_spacing = |line: &&Line| {
            line.is_blank_row() || line.text.len() > 2 && line.text.chars().all(|letter| letter == '-')
        };
        let spacing = below.iter().take_while(is_spacing).count();
        lines.drain(..=index + spacing);
    }
    above
}

fn own_words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|letter| " \t,;|>/[](){}".contains(letter));
    words.map(|word| word.trim_matches('"').to_lowercase()).filter(|word| !word.is_empty())
}

fn is_numeric(board: &HashSet<String>) -> bool {
    words::most(board, |word| is_number(word) || is_air(word))
}

/// The `8x2` in a text.
fn size_in(text: &str) -> Option<String> {
    let text = text.to_lowercase().replace('×', "x").replace(" x ", "x");
    let is_size =
        |word: &&str| word.split_once('x').is_some_and(|(one, other)| is_number(one) && is_number(other));
    words::plain_words(&text).find(is_size).map(String::from)
}

/// Up to three numbers, with words such as "tubes", or bare and spaced if they can be no row of the board.
fn is_size(line: &Line, below: &[Line], board: &HashSet<String>, is_counted: bool) -> bool {
    let text = line.text.to_lowercase();
    let names: Vec<&str> =
        text.split(|letter: char| !letter.is_alphabetic()).filter(|own| !own.is_empty()).collect();
    let own: Vec<String> = own_words(&text).collect();
    if !(1..=3).contains(&words::numbers(&text).count()) || !names.iter().all(|name| is_among(SIZES, name)) {
        return false;
    } else if !own.iter().all(|word| is_number(word)) {
        return names.iter().any(|name| *name != "x") || own.len() == 1 && size_in(&text).is_some();
    }
    if text.contains(cells::DELIMITERS) {
        return false;
    }
    let next: Vec<String> = own_words(&below[0].text).collect();
    let is_sliding = below.len() > 1 && 2 * board.len() > below.len() * next.len();
    let is_shorter = own.len() < next.len() || text.len() == 1 && below[0].text.len() > 2;
    let is_new = own.iter().any(|word| !board.contains(word)) && own.iter().all(|word| word.len() < 3);
    is_counted && if is_numeric(board) { is_shorter && (is_sliding || is_new) } else { is_new }
}

/// A few words that the board lacks, and that say nothing of the game.
fn is_title(text: &str, board: &HashSet<String>, is_counted: bool, has_rules: bool) -> bool {
    let own: Vec<String> = own_words(text).collect();
    let plain: Vec<&str> = words::plain_words(text).collect();
    if plain.iter().all(|word| is_among(NAMES, word)) {
        return text.contains(char::is_alphabetic) || text.contains('(');
    }
    // A game's name says nothing, but that of a ball game leaves its rules in doubt.
    let is_game = |index: usize| {
        plain.get(index + 1).is_some_and(|next| is_among("sort sorting puzzle", next))
            && (has_rules || !is_among("ball", plain[index]))
    };
    let said: Vec<&str> =
        (0..plain.len()).filter(|&index| !is_game(index)).map(|index| plain[index]).collect();
    let is_named = names_a_level(text) || words::mentions(TITLES, text);
    let is_shared =
        |word: &String| board.contains(word) && !(is_named && (is_number(word) || word.len() < 2));
    let is_units = match &own[..] {
        // One word may be a tube with its letters run together.
        [word] => {
            word.chars().filter(|&letter| !board.iter().any(|own| own.contains(letter))).count() < 2
                && board.iter().any(|own| own.len() == word.len())
        }
        _ => own.iter().collect::<HashSet<_>>().len() < own.len(),
    };
    let may_be_a_row = is_units
        || is_numeric(board) && own.iter().any(|word| is_number(word))
        || own.iter().all(|word| is_plainly_color(word) || is_air(word));
    let is_plain = is_counted && !may_be_a_row && !text.contains([':', '=', '[', '{', '*']);
    (is_named || is_plain)
        && own.len() <= MOST_WORDS[usize::from(!is_named)]
        && own.iter().filter(|word| is_number(word)).count() <= 2
        && !own.iter().any(|word| is_shared(word) && !is_among(TITLES, word) && !is_air(word))
        && !words::speaks_of_the_game(&said.join(" "))
}
