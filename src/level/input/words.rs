//! The words and marks that mean something in a level, all in lower case.

use std::borrow::Cow;

use crate::level::palette;

/// Free space, an empty tube or a sliding board's blank.
const AIR: &str = "empty none null nil blank free (empty) [empty] [] () n/a leer vide libre vacío vacio vacía vacia \
    vazio vazia vuoto vuota leeg pusty pusta boş kosong пусто пустая 空 空瓶 空管 空白 空格 なし 빈";
pub const HIDDEN: &str = "unknown hidden mystery 未知";
/// They make one colour with the next word.
pub const SHADES: &str = "light dark pale deep bright hot baby neon";
pub const TITLES: &str = "level lvl lv stage puzzle board title niveau nivel nível livello poziom уровень 第 \
    关卡 關卡 レベル ステージ 레벨";
pub const TUBES: &str = "tube bottle vial flask glass jar stack 瓶 瓶子 试管 号管";
/// A line or a field that has one of these speaks of the rules.
pub const RULES: &str = "rule capacity goal target win metric locked lock unlock unlocked padlock curtain \
    frozen shut blocked obstacle extra reverse reversed upside";
/// What a sentence about the game is made of, and no colour's name.
pub const SENTENCES: &str = "may must can cannot only any anywhere anything each every all not never is are \
    has have need allowed than onto into when unless pour move land slide hold stack count wrap";
/// What such a sentence speaks of.
const SUBJECTS: &str = "tube bottle vial flask ball tile row column colour color top bottom empty empties \
    blank hidden unit layer slot gap middle centre center corner edge order spiral snail snake step time \
    max limit free placement mix mixing match matching";
const CHINESE_SENTENCES: &str = "可以 不能 只 必须 任何 任意 每 移动 颜色 规则 容量 锁 管 瓶 球 空 顶 底";

pub fn is_among(list: &str, word: &str) -> bool {
    let word = if word.contains(char::is_uppercase) { Cow::from(word.to_lowercase()) } else { word.into() };
    list.contains(&*word) && list.split(' ').any(|known| known == word)
}

pub fn is_air(cell: &str) -> bool {
    let cell = cell.trim();
    cell.chars().all(|letter| "-_.·".contains(letter)) || is_among(AIR, cell)
}

pub fn is_number(word: &str) -> bool {
    word.strip_suffix(".0").unwrap_or(word).parse::<i64>().is_ok()
}

/// A colour by its looks alone: one that the palette knows, a number, a letter or a symbol.
pub fn is_plainly_color(word: &str) -> bool {
    palette::is_name(word) || is_number(word) || word.chars().filter(|own| own.is_alphabetic()).count() < 2
}

/// The runs of letters and digits.
pub fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// What stands between spaces and separators.
pub fn split(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|letter| " \t,;|>/\"".contains(letter)).filter(|word| !word.is_empty())
}

/// The runs of digits.
pub fn numbers(text: &str) -> impl Iterator<Item = usize> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Plurals count, and a number after the word is passed over.
pub fn mentions(list: &str, text: &str) -> bool {
    let is_listed = |word: &str| is_among(list, word) || is_among(list, word.trim_end_matches(['s', 'S']));
    text.split(|letter: char| !letter.is_alphabetic()).any(is_listed)
}

/// Such as `Level 12`, with or without a board after it.
pub fn names_a_level(line: &str) -> bool {
    let lower = line.trim_start_matches(['"', '*', ',', ';', '\t']).to_lowercase();
    let starts_with = |word: &str| {
        lower
            .strip_prefix(word)
            .is_some_and(|rest| !rest.starts_with(|letter: char| letter.is_ascii_alphabetic()))
    };
    TITLES.split(' ').any(starts_with)
}

pub fn speaks_of_the_game(text: &str) -> bool {
    [RULES, SENTENCES, SUBJECTS].iter().any(|list| mentions(list, text))
        || CHINESE_SENTENCES.split(' ').any(|word| text.contains(word))
}

/// Whether more than half pass the test.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}
