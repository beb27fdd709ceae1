//! From a text to one piece of it for each tube.

use super::TextError;
use super::cells::{is_air, words};

/// What a title may start with, in lower case.
const TITLE_WORDS: &[&str] = &[
    "level",
    "lvl",
    "lv",
    "stage",
    "puzzle",
    "board",
    "niveau",
    "nivel",
    "nível",
    "livello",
    "poziom",
    "уровень",
    "第",
    "关卡",
    "關卡",
    "レベル",
    "ステージ",
    "레벨",
];
/// What a tube may be called before its number.
const TUBE_WORDS: &[&str] = &["tube", "bottle", "vial", "flask", "glass", "jar", "stack", "column"];

/// Turns the punctuation of other keyboards and of word processors into ASCII.
pub fn normalised(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0),
        '、' | '､' | '،' | '→' => Some(','),
        '؛' => Some(';'),
        '【' | '〔' | '「' => Some('['),
        '】' | '〕' | '」' => Some(']'),
        '\u{2010}'..='\u{2015}' | '−' | '➖' | '•' => Some('-'),
        '❓' | '❔' | '؟' => Some('?'),
        '“' | '”' | '„' | '‘' | '’' | '\'' => Some('"'),
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}' => None,
        '\n' | '\t' => Some(letter),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    text.chars().filter_map(plain).collect()
}

/// The lines without comments, blanks, code fences and a table's rules.
pub fn meaningful(text: &str) -> impl Iterator<Item = &str> {
    let is_rule = |line: &str| {
        line.chars().all(|letter| "-=|:+ ".contains(letter))
            && (line.contains("==") || line.contains("--") && line.contains(['|', '+']))
    };
    let has_columns = text.lines().any(|line| line.trim().contains('\t'));
    // Among columns, a row of tabs is a spreadsheet's blank row, and not a blank line.
    let is_blank_row = move |line: &str| has_columns && line.starts_with('\t') && line.trim().is_empty();
    let lines =
        text.lines().map(move |line| if is_blank_row(line) { "," } else { without_comment(line).trim() });
    lines.filter(move |line| {
        !(line.is_empty() || line.starts_with("```") || line.starts_with("sep=") || is_rule(line))
    })
}

/// A `#` starts a comment, unless it starts a hex code or a tube's number.
fn without_comment(line: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let word = line[at + 1..].split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or("");
        let is_code = !word.is_empty() && word.chars().all(|letter| letter.is_ascii_hexdigit());
        // A code with a slip in it is better reported as a colour than skipped.
        let resembles_code = word.len() == 6 && word.chars().any(|letter| letter.is_ascii_digit());
        !is_code && !resembles_code && !line[..at].ends_with(char::is_alphanumeric)
    };
    let line = line.match_indices('#').find(starts_comment).map_or(line, |(at, _)| &line[..at]);
    if line.trim_start().starts_with("//") { "" } else { line.split(" // ").next().unwrap_or(line) }
}

/// Drops the opening lines that are plainly a title.
pub fn without_titles<'a, 'b>(mut lines: &'a [&'b str]) -> &'a [&'b str] {
    while let [first, rest @ ..] = lines
        && !rest.is_empty()
    {
        let lower = first.trim_start_matches(['"', '*']).to_lowercase();
        let starts_with =
            |word: &&str| lower.strip_prefix(word).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
        let is_heading = first.ends_with(':') && !first.contains(|letter: char| letter.is_ascii_digit());
        if !is_heading && !TITLE_WORDS.iter().any(starts_with) {
            break;
        }
        let is_underlined = rest[0].len() > 4 && rest[0].chars().all(|letter| letter == '-');
        lines = &rest[usize::from(is_underlined)..];
    }
    lines
}

/// The lines without that many at each end, if those read as remarks: mostly words that no tube has.
pub fn between_remarks<'a, 'b>(lines: &'a [&'b str], above: usize, below: usize) -> Option<&'a [&'b str]> {
    let kept = lines.get(above..lines.len().checked_sub(below)?).filter(|kept| !kept.is_empty())?;
    let is_remark = |line: &&str| {
        let own: Vec<String> = words(line).take(40).map(str::to_lowercase).collect();
        let is_foreign = |word: &&String| {
            own.iter().filter(|other| other == word).count() == 1
                && !kept.iter().any(|line| words(line).any(|other| other.eq_ignore_ascii_case(word)))
        };
        !own.iter().any(|word| is_air(word) && word != "-")
            && !own.iter().all(|word| is_air(word))
            && (2 * own.iter().filter(is_foreign).count() >= own.len() || is_column_heading(&own))
    };
    lines[..above].iter().chain(&lines[lines.len() - below..]).all(is_remark).then_some(kept)
}

/// Such as `slot 1, slot 2, slot 3`.
fn is_column_heading(words: &[String]) -> bool {
    words.ends_with(&[words[0].clone(), (words.len() / 2).to_string()])
        && words[1] == "1"
        && words[0].parse::<u32>().is_err()
}

/// The ways to find the tubes, each as one piece of text for each tube.
pub fn layouts(lines: &[&str]) -> Result<Vec<Vec<String>>, TextError> {
    let unlabelled: Vec<&str> = lines.iter().map(|line| without_label(line)).collect();
    let whole = unlabelled.join("\n");
    for (open, close) in [('[', ']'), ('(', ')')] {
        if unlabelled.iter().any(|line| line.starts_with(open)) {
            return Ok(vec![bracketed(&whole, open, close)?]);
        }
    }
    let owned = |pieces: &mut dyn Iterator<Item = &str>| pieces.map(String::from).collect::<Vec<_>>();
    let mut layouts = Vec::new();
    if let [line] = unlabelled[..] {
        let separators =
            [';', '|', '/', ',', '-', ' '].into_iter().filter(|&separator| line.contains(separator));
        let line = line.trim_matches('"');
        let gaps_count = |separator: char, piece: &str| separator != ' ' || !piece.is_empty();
        layouts.extend(
            separators.map(|separator| {
                owned(&mut line.split(separator).filter(|piece| gaps_count(separator, piece)))
            }),
        );
    }
    // A spreadsheet's blank row is an empty tube only if nothing else marks one.
    let is_blank_row = |line: &str| !line.is_empty() && line.chars().all(|letter| ",;\t \"".contains(letter));
    let marks_empties = unlabelled.iter().any(|line| !is_blank_row(line) && words(line).all(is_air));
    let rows = lines
        .iter()
        .zip(unlabelled.iter().copied())
        .filter(|(line, _)| !(marks_empties && is_blank_row(line)));
    layouts.push(owned(&mut rows.map(|(_, row)| row)));
    Ok(layouts)
}

/// Drops `Tube 3:`, `3.` or `3)` from the start of a line.
fn without_label(line: &str) -> &str {
    if let Some((_, rest)) = line.split_once([':', '=']).filter(|(label, _)| !label.contains([',', ';', '[']))
    {
        return rest.trim();
    }
    let start = line.trim_start_matches(['"', '|', '-', '*', ' ']);
    let names_a_tube =
        |word: &&&str| start.get(..word.len()).is_some_and(|own| own.eq_ignore_ascii_case(word));
    let named =
        TUBE_WORDS.iter().find(names_a_tube).map(|word| start[word.len()..].trim_start_matches([' ', '#']));
    let numbered = named.unwrap_or(start);
    let rest = numbered.trim_start_matches(|letter: char| letter.is_ascii_digit());
    match rest.strip_prefix(['.', ')']) {
        _ if rest.len() == numbered.len() => line.strip_prefix("* ").unwrap_or(line),
        Some(rest)
            if rest.is_empty()
                || rest.starts_with(|letter: char| !letter.is_ascii_digit() && letter != '.') =>
        {
            rest.trim()
        }
        _ if named.is_some() => rest.trim_start_matches(['"', ',', ';', '|', '\t', ' ']),
        _ => line,
    }
}

/// What each innermost pair of brackets holds, and each line that has words outside all brackets.
fn bracketed(text: &str, open: char, close: char) -> Result<Vec<String>, TextError> {
    let (mut pieces, mut piece) = (Vec::new(), String::new());
    let (mut depth, mut is_innermost, mut line_has_brackets) = (0_usize, false, false);
    for letter in text.chars().chain(['\n']) {
        if letter == open || letter == close {
            if letter == close && is_innermost {
                pieces.push(piece.clone());
            }
            depth =
                if letter == open { depth + 1 } else { depth.checked_sub(1).ok_or(TextError::Brackets)? };
            (is_innermost, line_has_brackets) = (letter == open, true);
            piece.clear();
        } else if letter == '\n' && depth == 0 {
            if !line_has_brackets {
                pieces.push(piece.clone());
            }
            line_has_brackets = false;
            piece.clear();
        } else {
            piece.push(if letter == '\n' { ' ' } else { letter });
        }
    }
    if depth == 0 { Ok(pieces) } else { Err(TextError::Brackets) }
}
