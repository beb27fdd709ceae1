//! From a text to the lines that say something.

use crate::level::input::table::Line;

/// Turns the punctuation of other keyboards and of word processors into ASCII.
pub fn normalised(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0),
        '、' | '､' | '،' | '→' => Some(','),
        '؛' => Some(';'),
        '【' | '〔' | '「' => Some('['),
        '】' | '〕' | '」' => Some(']'),
        '\u{2010}'..='\u{2015}' | '−' | '➖' | '•' | '─' | '═' => Some('-'),
        '│' | '║' => Some('|'),
        '\u{2500}'..='\u{257f}' => Some('+'),
        '❓' | '❔' | '؟' => Some('?'),
        '“' | '”' | '„' | '‘' | '’' | '\'' => Some('"'),
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}' => None,
        '\n' | '\t' => Some(letter),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    text.replace("\r\n", "\n").replace("->", ",").chars().filter_map(plain).collect()
}

/// The lines without comments, blanks, code fences and a table's rules.
pub fn meaningful(text: &str) -> Vec<Line> {
    let text = normalised(text);
    let has_columns = text.lines().any(|line| line.trim().contains('\t'));
    let (mut lines, mut follows_break) = (Vec::<Line>::new(), false);
    for (number, whole) in (1..).zip(text.lines()) {
        // Among columns, a tab at either end of a line marks an empty cell.
        let line =
            without_comment(whole).trim_matches(|letter| letter == ' ' || letter == '\t' && !has_columns);
        let is_comment = line.trim().is_empty() && !whole.trim().is_empty();
        let is_rule = line.chars().all(|letter| "-=|:+ ".contains(letter))
            && (line.contains("==")
                || line.contains("--") && line.contains(['|', '+']) && !line.contains(" -- "));
        if is_rule && line.starts_with('|') && lines.iter().all(Line::is_blank_row) {
            // Markdown asks for a heading, so a table without one starts with a blank row.
            lines.clear();
        }
        if line.is_empty()
            || is_comment
            || line.starts_with("```")
            || line.trim_start_matches('"').starts_with("sep=")
        {
            follows_break = true;
        } else if !is_rule {
            let follows_break = std::mem::take(&mut follows_break);
            lines.push(Line { number, text: line.into(), follows_break, is_setting: false });
        }
    }
    lines
}

/// A `#` starts a comment, unless it starts a hex code or a tube's number.
fn without_comment(line: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let word = line[at + 1..].split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or("");
        let is_code = !word.is_empty() && word.chars().all(|letter| letter.is_ascii_hexdigit());
        // A code with a slip in it is better reported as a colour than skipped.
        let resembles_code = word.len() == 6 && word.chars().any(|letter| letter.is_ascii_digit());
        !is_code && !resembles_code && !line[..at].ends_with(char::is_alphabetic)
    };
    let line = line.match_indices('#').find(starts_comment).map_or(line, |(at, _)| &line[..at]);
    let is_all_comment = line.trim_start().starts_with("//") || line.trim() == "\"";
    if is_all_comment { "" } else { line.split(" // ").next().unwrap_or(line) }
}
