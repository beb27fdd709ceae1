//! From each tube's piece of text to its units.

use unicode_segmentation::UnicodeSegmentation;

use crate::tubes::Board;

const DELIMITERS: [char; 5] = [',', ';', '\t', '|', '>'];
/// Words for free space or an empty tube, in lower case.
const AIR_WORDS: &[&str] = &[
    "empty",
    "none",
    "null",
    "nil",
    "blank",
    "(empty)",
    "[]",
    "()",
    "n/a",
    "leer",
    "vide",
    "vacío",
    "vacio",
    "vazio",
    "vuoto",
    "pusty",
    "пусто",
    "空",
    "空瓶",
    "空管",
    "なし",
    "빈",
];
/// Marks that are free space in some texts and a colour in others.
const PADDING: &[&str] = &["0", "-1", "x", "e", "o", "*", "⬜", "⬛", "⚪", "⚫", "◻", "□", "○"];
/// Words that make one colour with the next.
const SHADES: &[&str] = &["light", "dark", "pale", "deep", "bright", "hot", "baby", "neon", "sky"];

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |letter| letter == ' ' || letter == '"' || letter == '/' || DELIMITERS.contains(&letter);
    text.split(is_gap).filter(|word| !word.is_empty())
}

pub fn is_air(word: &str) -> bool {
    word.chars().all(|letter| "-_.·".contains(letter)) || AIR_WORDS.contains(&word.to_lowercase().as_str())
}

#[derive(Clone, Copy)]
pub enum Split {
    /// At commas and the like only, so a name may have spaces.
    Delimiters,
    /// At spaces too, except after a word such as "light".
    ShadedWords,
    Words,
    Letters,
}

impl Split {
    pub fn likely(pieces: &[String]) -> &'static [Self] {
        let has_several_words = |piece: &String| words(piece).filter(|word| !is_air(word)).nth(1).is_some();
        if !pieces.iter().any(has_several_words) {
            &[Self::Letters, Self::Words]
        } else if pieces.iter().all(|piece| piece.contains(DELIMITERS) || words(piece).nth(2).is_none())
            && pieces.iter().any(|piece| piece.trim_end_matches(DELIMITERS).contains(DELIMITERS))
        {
            &[Self::Delimiters, Self::ShadedWords, Self::Words]
        } else {
            &[Self::ShadedWords, Self::Words, Self::Letters]
        }
    }

    fn cells(self, piece: &str) -> Vec<String> {
        match self {
            Self::Delimiters => {
                let cells = piece.strip_prefix("- ").unwrap_or(piece).split(DELIMITERS);
                cells
                    .map(|cell| words(cell).collect::<Vec<_>>().join(" "))
                    .filter(|cell| !cell.is_empty())
                    .collect()
            }
            Self::ShadedWords => {
                let mut cells: Vec<String> = Vec::new();
                for word in words(piece) {
                    match cells.last_mut().filter(|last| SHADES.contains(&last.to_lowercase().as_str())) {
                        Some(shade) => *shade += &format!(" {word}"),
                        None => cells.push(word.into()),
                    }
                }
                cells
            }
            Self::Words => words(piece).map(String::from).collect(),
            Self::Letters => {
                let letters = |word: &str| -> Vec<String> {
                    let is_whole =
                        word.starts_with('#') || word.contains(char::is_alphanumeric) && is_air(word);
                    if is_whole {
                        vec![word.into()]
                    } else {
                        word.graphemes(true).map(String::from).collect()
                    }
                };
                words(piece).flat_map(letters).collect()
            }
        }
    }

    pub fn apply(self, pieces: &[String]) -> Rows {
        let cells: Vec<Vec<String>> = pieces.iter().map(|piece| self.cells(piece)).collect();
        let is_even = cells.iter().all(|row| row.len() == cells[0].len());
        let width = cells.first().map(Vec::len).filter(|_| is_even);
        let units =
            |row: Vec<String>| row.iter().filter(|cell| !is_air(cell)).flat_map(|cell| units(cell)).collect();
        Rows { tubes: cells.into_iter().map(units).collect(), width }
    }
}

/// One cell is several units if it is a row of emoji or question marks, or has a count, as `red*3` has.
/// Names lose their case, but single letters keep it for now, since `a` and `A` may differ.
fn units(cell: &str) -> Vec<String> {
    let cell = cell.trim_end_matches(['.', '。']);
    let counted = cell
        .rsplit_once(['*', '×'])
        .and_then(|(name, count)| Some((name.trim(), count.trim().parse::<usize>().ok()?)));
    let (name, count) = counted.filter(|(name, _)| !name.is_empty()).unwrap_or((cell, 1));
    let names = if name
        .chars()
        .all(|letter| letter == '?' || !letter.is_ascii() && !letter.is_alphanumeric() || letter == ' ')
    {
        name.graphemes(true).filter(|&letter| letter != " ").map(String::from).collect()
    } else {
        vec![if name.chars().nth(1).is_some() { name.to_lowercase() } else { name.into() }]
    };
    let total = names.len().saturating_mul(count).min(Board::MAX_CAPACITY + 1);
    names.into_iter().cycle().take(total).collect()
}

#[derive(Clone)]
pub struct Rows {
    pub tubes: Vec<Vec<String>>,
    /// The capacity, where every tube is padded to it.
    pub width: Option<usize>,
}

impl Rows {
    /// These rows and the other things that they may mean, the likeliest first.
    pub fn variants(self, is_strict: bool) -> Vec<Self> {
        let mut variants = Vec::new();
        for rows in self.without_numbers().into_iter().chain([self.clone()]) {
            let rows = rows.without_padding();
            let unpadded = Self { width: None, ..rows.clone() };
            let guessed = unpadded.without_lone_word().filter(|_| is_strict);
            let folded = unpadded.in_one_case();
            variants.extend([unpadded, rows].into_iter().chain(guessed));
            variants.insert(if is_strict { variants.len() } else { 0 }, folded);
        }
        variants
    }

    fn without(&self, is_dropped: impl Fn(&str) -> bool) -> Self {
        let kept = |tube: &Vec<String>| tube.iter().filter(|unit| !is_dropped(unit)).cloned().collect();
        Self { tubes: self.tubes.iter().map(kept).collect(), width: self.width }
    }

    /// Drops a first column that counts the tubes.
    fn without_numbers(&self) -> Option<Self> {
        let counts_from = |first: usize| {
            let number = |tube: &Vec<String>| {
                tube.first().and_then(|cell| cell.trim_start_matches(['#', 't']).parse().ok())
            };
            self.tubes.iter().zip(first..).all(|(tube, own)| number(tube) == Some(own))
        };
        let tubes = || self.tubes.iter().map(|tube| tube[1..].to_vec()).collect();
        let has_names =
            self.tubes.iter().flatten().any(|cell| cell.len() > 3 || cell.parse::<i32>().is_err());
        let has_empty = self.tubes.iter().any(|tube| tube.len() == 1);
        (self.tubes.len() > 2 && (has_names || has_empty) && (counts_from(0) || counts_from(1)))
            .then(|| Self { tubes: tubes(), width: self.width.map(|width| width - 1) })
    }

    /// On a board with no free space, a mark that only ever pads one end of the tubes is that space.
    fn without_padding(self) -> Self {
        let pads = |mark: &&&str| {
            let is_mark = |unit: &String| unit.eq_ignore_ascii_case(mark);
            let pads_top = |tube: &Vec<String>| tube.iter().skip_while(|unit| !is_mark(unit)).all(is_mark);
            let pads_bottom = |tube: &Vec<String>| !tube.iter().skip_while(|unit| is_mark(unit)).any(is_mark);
            self.tubes.iter().flatten().any(is_mark)
                && (self.tubes.iter().all(pads_top) || self.tubes.iter().all(pads_bottom))
        };
        let is_full = self.tubes.iter().all(|tube| Some(tube.len()) == self.width);
        match PADDING.iter().find(pads).filter(|_| is_full) {
            Some(mark) => self.without(|unit| unit.eq_ignore_ascii_case(mark)),
            None => self,
        }
    }

    /// A word that only ever stands alone on its line says "empty" in some language.
    fn without_lone_word(&self) -> Option<Self> {
        let is_lone = |word: &&String| self.tubes.iter().all(|tube| tube.len() == 1 || !tube.contains(word));
        let word =
            self.tubes.iter().rev().filter(|tube| tube.len() == 1).map(|tube| &tube[0]).find(is_lone)?;
        (word != "?" && self.tubes.iter().all(|tube| !tube.is_empty()))
            .then(|| self.without(|unit| unit == word))
    }

    /// Spells each letter as it first appears.
    fn in_one_case(&self) -> Self {
        let mut spellings = hashbrown::HashMap::new();
        let mut spell =
            |unit: &String| spellings.entry(unit.to_lowercase()).or_insert_with(|| unit.clone()).clone();
        Self {
            tubes: self.tubes.iter().map(|tube| tube.iter().map(&mut spell).collect()).collect(),
            width: self.width,
        }
    }
}
