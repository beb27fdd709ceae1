//! From lines to the text of each row.

use crate::level::error::Error;
use crate::level::fault::Fault;
use crate::level::input::account::Account;
use crate::level::input::board::is_flat;
use crate::level::input::table::{Line, Row};
use crate::level::input::words::{self, RULES, TUBES, is_air, is_among, names_a_level};

use super::obstacles;

const BRACKETS: [(char, char); 3] = [('[', ']'), ('{', '}'), ('(', ')')];

pub fn find(lines: &[Line], account: &mut Account) -> Result<Vec<Row>, Error> {
    let rows = labelled(lines, account);
    let first = rows.iter().map(|row| row.text.trim_start()).find(|text| !words::split(text).all(is_air));
    let opens =
        |open| first.is_some_and(|text| text.starts_with(open) && !obstacles::starts_with_aside(text));
    match (BRACKETS.into_iter().find(|&(open, _)| opens(open)), &rows[..]) {
        (Some((open, close)), _) => bracketed(&rows, open, close, account),
        (None, [row]) => Ok(within_line(row)),
        (None, _) => Ok(rows),
    }
}

/// What follows the name in `start = [[1, 2], …` or `Level 12: ab;ba;;`.
fn after_name(text: &str) -> Option<&str> {
    let (name, rest) = text.split_once([':', '='])?;
    let inner = rest.trim_matches([' ', ',', ';', '\t', '"']);
    let list = inner
        .find(['[', '{'])
        .or_else(|| inner.find('('))
        .filter(|&at| at == 0 || text.contains('=') && !inner[..at].contains(','));
    let is_board =
        inner.contains([';', '|', '_']) || inner.matches(|own: char| own.is_ascii_digit()).count() > 8;
    match list {
        _ if words::mentions(RULES, name) || label(text).is_some_and(|(word, ..)| is_tube(&word)) => None,
        Some(at) => Some(&inner[at..]),
        None => (names_a_level(name) && is_board).then_some(rest.trim()),
    }
}

pub fn holds_a_board(line: &Line) -> bool {
    after_name(&line.text).is_some()
}

fn is_tube(word: &str) -> bool {
    word.is_empty() || word == "t" || is_among(TUBES, word)
}

/// The word and number in a label such as `Tube 3:`, `B:`, `3.` or `3)`, and the rest of the line.
pub fn label(line: &str) -> Option<(String, usize, String)> {
    let line = line.trim_start_matches(['"', '|', '*', ' ']);
    let end = line.find([':', '=', '.', ')', '(', ',', ';', '\t', '|', '"']).unwrap_or(line.len());
    let digits_end = line.find(|own: char| own.is_ascii_digit()).map(|start| {
        start + line[start..].find(|own: char| !own.is_ascii_digit()).unwrap_or(line.len() - start)
    });
    let (name, rest) = line.split_at(end);
    let word = |name: &str| name.replace(|own: char| !own.is_alphabetic(), "").to_lowercase();
    let mut letters =
        name.split(' ').filter(|own| !own.is_empty() && !is_among(TUBES, own)).flat_map(str::chars);
    let letter = letters.next().filter(|own| own.is_ascii_alphabetic() && letters.next().is_none());
    let number = words::numbers(name).next().filter(|_| words::numbers(name).count() == 1);
    // An obstacle may stand before the colon.
    let colon = rest.split_once([':', '=']).filter(|(aside, _)| aside.is_empty() || aside.starts_with('('));
    let after = |rest: &str| rest.trim_start_matches([' ', '"', '*']).to_owned();
    match (colon, number, letter) {
        (Some((aside, rest)), Some(number), _) if words::plain_words(name).count() <= 2 => Some((
            word(name),
            number,
            after(&format!("{} {aside}", rest.trim_start_matches([',', ';', '\t']))),
        )),
        (Some(("", rest)), None, Some(letter)) => {
            Some((String::new(), usize::from(letter.to_ascii_lowercase() as u8 - b'a') + 1, after(rest)))
        }
        _ => {
            let (name, rest) = line.split_at(digits_end?);
            let listed = rest.strip_prefix(['.', ')']).filter(|rest| !rest.starts_with(['0', '.']));
            let named = rest.trim_start_matches(['"', ' ']);
            let named =
                named.strip_prefix([',', ';', '|', '\t']).or(named.strip_prefix("- ")).unwrap_or(named);
            let rest = listed.or(Some(named).filter(|_| is_among(TUBES, &word(name))))?;
            is_tube(&word(name)).then_some((word(name), words::numbers(name).next()?, after(rest)))
        }
    }
}

/// One row for each line, without its bullet or label. A label that does not name a tube, or that stands
/// alone, counts only where every line has one like it.
fn labelled(lines: &[Line], account: &mut Account) -> Vec<Row> {
    let filled = || lines.iter().filter(|line| !line.is_blank_row());
    let is_list = |bullet: &&str| {
        filled().all(|line| line.text.starts_with(*bullet) || line.text == bullet.trim())
            && filled().any(|line| line.text.len() > 2 && !line.text[2..].starts_with(*bullet))
    };
    let bullet = ["- ", "* "].into_iter().find(is_list).unwrap_or_default();
    let text = |line: &Line| line.text.strip_prefix(bullet).unwrap_or(&line.text).to_owned();
    let label_words: Vec<Option<String>> =
        filled().map(|line| label(&text(line)).map(|(word, ..)| word)).collect();
    let is_uniform = label_words.len() > 1 && label_words.iter().all(|word| *word == label_words[0]);
    let mut rows = Vec::new();
    for line in lines {
        let row =
            Row { line: line.number, is_blank: lines.len() > 1 && line.is_blank_row(), ..Row::default() };
        let text = text(line);
        let named =
            after_name(&text).filter(|_| rows.is_empty() && !(is_uniform && label_words[0].is_some()));
        match (named, label(&text)) {
            (Some(board), _) => rows.push(Row { text: board.into(), ..row }),
            (_, Some((word, number, text))) if is_uniform || is_tube(&word) && !text.trim().is_empty() => {
                rows.push(Row { text: text.trim_end_matches(' ').into(), number: Some(number), ..row });
            }
            (_, Some(_)) => account.unclear(line),
            _ if lines.len() > 1 && text.contains([':', '=']) && !text.contains('(') => account.unclear(line),
            _ => rows.push(Row { text, ..row }),
        }
    }
    rows
}

/// The rows of a level on one line are parted by the strongest separator that it has.
fn within_line(line: &Row) -> Vec<Row> {
    let row = |text: &str| Row { text: text.into(), line: line.line, ..Row::default() };
    // Quotes round the whole line, but not those of a last, empty tube.
    let unquoted = line.text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let text = unquoted.filter(|rest| !rest.contains('"')).unwrap_or(&line.text);
    // A sliding board's save line has one bar, and after it the moves that led to the board.
    let is_saved = |(board, moves): &(&str, &str)| {
        !moves.contains('|')
            && (board.ends_with(',') || words::numbers(moves).count() == 0)
            && is_flat(board.split(','))
    };
    let text = text.split_once('|').filter(is_saved).map_or(text, |(board, _)| board);
    let Some(separator) = [';', '|', '/', '\t', ',', ' ', '-'].into_iter().find(|&own| text.contains(own))
    else {
        return vec![row(text)];
    };
    let mut parts: Vec<&str> =
        text.split(separator).filter(|part| separator != ' ' || !part.is_empty()).collect();
    // Where empty tubes are written out, a last separator only ends the line.
    if let [.., before, ""] = parts[..]
        && is_written_empty(before)
    {
        parts.pop();
    }
    // Any words have spaces between them, so those alone do not make tubes.
    let is_prose = separator == ' '
        && !parts.iter().any(|part| is_air(part.trim_matches('"')) || is_written_empty(part))
        && parts.iter().any(|part| part.chars().count() != parts[0].chars().count());
    if is_flat(parts.iter().copied()) || is_prose {
        vec![row(text)]
    } else {
        parts.into_iter().map(row).collect()
    }
}

fn is_written_empty(row: &str) -> bool {
    let is_marks = |mark: char| {
        row.matches(mark).count() > 1 && row.chars().all(|own| own == mark || ", ".contains(own))
    };
    !row.is_empty() && (words::split(row).all(is_air) || "0xXeE".chars().any(is_marks))
}

/// What each innermost pair of brackets holds, with any words after it.
fn bracketed(lines: &[Row], open: char, close: char, account: &mut Account) -> Result<Vec<Row>, Error> {
    let mut rows: Vec<Row> = Vec::new();
    let (mut opened, mut inside, mut outer_lists) = (Vec::new(), None::<String>, 0);
    for line in lines {
        if opened.is_empty() && !line.text.contains([open, close]) {
            // Among lists, only an empty tube needs no brackets. The code round them may leave one behind.
            if words::split(&line.text).all(is_air) || obstacles::starts_with_aside(&line.text) {
                rows.push(line.clone());
            } else if !matches!(line.text.as_str(), ")" | ");") {
                account.unclear(&Line { number: line.line, text: line.text.clone(), ..Line::default() });
            }
            continue;
        }
        let before = rows.len();
        let mut outside = String::new();
        let set_aside = |rows: &mut Vec<Row>, outside: &mut String| {
            let text = std::mem::take(outside);
            let text = text.trim_matches([' ', '\t', ',', ';', '.', '|']);
            match rows[before..].last_mut() {
                _ if text.is_empty() || text == ")" => {}
                Some(row) if !is_air(text) => row.text += &format!(" {text}"),
                _ => rows.push(Row { text: text.into(), line: line.line, ..Row::default() }),
            }
        };
        for letter in line.text.chars().chain([' ']) {
            if letter == open {
                outside += &inside.replace(String::new()).unwrap_or_default();
                set_aside(&mut rows, &mut outside);
                opened.push(line.line);
            } else if letter == close {
                opened.pop().ok_or_else(|| Error::from(Fault::Brackets).at(line.line))?;
                match inside.take() {
                    Some(text) => rows.push(Row { text: text.trim().into(), ..line.clone() }),
                    None => outer_lists += 1,
                }
            } else {
                inside.as_mut().unwrap_or(&mut outside).push(letter);
            }
        }
        set_aside(&mut rows, &mut outside);
        if rows.len() > before + 1 {
            rows[before..].iter_mut().for_each(|row| row.number = None);
        }
    }
    match (opened.first(), outer_lists) {
        (Some(&line), _) => Err(Error::from(Fault::Brackets).at(line)),
        (None, 0 | 1) => Ok(rows),
        (None, _) => Err(Fault::Several.into()),
    }
}
