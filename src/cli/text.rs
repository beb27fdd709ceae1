//! Text on its way to a terminal.

use serde::Serialize;

/// A terminal obeys these instead of showing them. The last ones reorder the rest of their line.
fn is_obeyed(letter: char) -> bool {
    letter.is_control() && letter != '\n'
        || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Keeps a user's text from acting on the terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|letter| if is_obeyed(letter) { '\u{fffd}' } else { letter }).collect()
}

/// One line of JSON that cannot act on the terminal either, and parses to the same value.
pub fn json(value: &impl Serialize) -> serde_json::Result<String> {
    let text = serde_json::to_string(value)?;
    // serde_json escapes the controls below the space, and no others.
    if text.is_ascii() && !text.contains('\x7f') {
        return Ok(text);
    }
    let escaped =
        |letter| if is_obeyed(letter) { format!("\\u{:04x}", letter as u32) } else { letter.into() };
    Ok(text.chars().map(escaped).collect())
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn tubes(numbers: &[usize]) -> String {
    let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
    match numbers.split_last() {
        Some((last, others @ [_, ..])) => format!("tubes {} and {last}", others.join(", ")),
        _ => format!("tube {}", numbers.concat()),
    }
}
