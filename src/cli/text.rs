//! Users' text on its way to a terminal.

/// Keeps escape sequences in a user's text from acting on the terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|letter| if letter.is_control() && letter != '\n' { '\u{fffd}' } else { letter })
        .collect()
}
