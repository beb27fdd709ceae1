//! Boards as people type them: rows of numbers, or the save line `1,2,3,4,5,6,0,7,8,|`.

#[derive(Debug, PartialEq)]
pub struct Typed {
    pub width: usize,
    pub height: usize,
    pub tiles: Vec<u16>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum TextError {
    #[error("There is no board. Type its rows of numbers, with 0 or _ for the blank.")]
    Empty,
    #[error("Line {line}: \"{word}\" is not a tile. Type numbers, with 0 or _ for the blank.")]
    Word { line: usize, word: String },
    #[error(
        "Line {line} has {count} cells, but the first row has {width}. Give every row the same number, with 0 or _ for the blank."
    )]
    Ragged { line: usize, count: usize, width: usize },
    #[error("{0} numbers on one line make no square board. Put each row on a line of its own.")]
    NotSquare(usize),
}

/// The line number and the words of each row.
fn rows(text: &str) -> Vec<(usize, Vec<&str>)> {
    let is_separator = |letter: char| letter.is_whitespace() || ",;|[]()，、\u{feff}".contains(letter);
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or(line));
    // A save line has one bar, and after it the moves that led to the board.
    let lines = lines.map(|line| match line.split_once('|') {
        Some((board, moves)) if board.contains(',') && !moves.contains('|') => board,
        _ => line,
    });
    let words =
        lines.map(|line| line.split(is_separator).filter(|word| !word.is_empty()).collect::<Vec<_>>());
    (1..).zip(words).filter(|(_, words)| !words.is_empty()).collect()
}

fn number(word: &str) -> Option<u16> {
    let is_blank = word.chars().all(|letter| "_.-*xX".contains(letter));
    if is_blank { Some(0) } else { word.parse().ok() }
}

/// Tubes repeat each colour, so most of a board's words being distinct numbers tells the two apart,
/// even with a slip or two.
pub fn resembles(text: &str) -> bool {
    let rows = rows(text);
    let words: Vec<&str> = rows.iter().flat_map(|(_, words)| words).copied().collect();
    let mut numbers: Vec<u16> = words.iter().filter_map(|word| number(word)).collect();
    numbers.sort_unstable();
    numbers.dedup();
    rows.iter().all(|(_, words)| words.len() > 1) && numbers.len() * 3 > words.len() * 2
}

pub fn parse(text: &str) -> Result<Typed, TextError> {
    let rows = rows(text);
    let width = rows.first().ok_or(TextError::Empty)?.1.len();
    let mut tiles = Vec::new();
    for &(line, ref words) in &rows {
        for &word in words {
            tiles.push(
                number(word)
                    .ok_or_else(|| TextError::Word { line, word: word.chars().take(20).collect() })?,
            );
        }
        if words.len() != width {
            return Err(TextError::Ragged { line, count: words.len(), width });
        }
    }
    // Some write the blank as the number after the last tile.
    let count = tiles.len();
    if !tiles.contains(&0) {
        tiles.iter_mut().filter(|tile| usize::from(**tile) == count).for_each(|tile| *tile = 0);
    }
    match (rows.len(), count.isqrt()) {
        (1, side) if side * side == count => Ok(Typed { width: side, height: side, tiles }),
        (1, _) => Err(TextError::NotSquare(count)),
        (height, _) => Ok(Typed { width, height, tiles }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_typing_a_board_gives_the_same_one() {
        for text in [
            "1 2 3\n4 5 6\n0 7 8",
            "# mine\r\n1,2,3\r\n\r\n4,5,6 # row two\r\n_,7,8\r\n",
            "| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n| . | 7 | 8 |",
            "1 2 3 4 5 6 9 7 8",
            "1,2,3,4,5,6,0,7,8,|",
            "1,2,3,4,5,6,0,7,8,|L,L,",
            "1,2,3,4,5,6,0,7,8|LL",
        ] {
            assert!(resembles(text), "{text}");
            assert_eq!(
                parse(text),
                Ok(Typed { width: 3, height: 3, tiles: vec![1, 2, 3, 4, 5, 6, 0, 7, 8] })
            );
        }
    }

    #[test]
    fn numbered_tubes_do_not_resemble_a_board() {
        for text in ["1 2 1 2\n2 1 2 1\n-", "1 2\n2 1\n3 3", "red blue\nblue red", "1\n2\n-", ""] {
            assert!(!resembles(text), "{text}");
        }
    }

    #[test]
    fn a_slip_is_reported_with_its_line() {
        assert_eq!(parse("1 2 3\n\n4 5\n6 7 8"), Err(TextError::Ragged { line: 3, count: 2, width: 3 }));
        assert_eq!(parse("1 2\n3 o"), Err(TextError::Word { line: 2, word: "o".into() }));
        assert_eq!(parse("1 2 3 4 5 0"), Err(TextError::NotSquare(6)));
    }
}
