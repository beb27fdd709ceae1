//! Tubes as people type them.

pub fn parse(text: &str) -> Vec<Vec<String>> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("# "));
    let words = |line: &str| {
        line.split([' ', ',', '\t']).filter(|word| !["", "-"].contains(word)).map(String::from).collect()
    };
    lines.map(words).collect()
}
