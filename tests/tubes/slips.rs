//! Valid levels in every form, with one line or word added, dropped or garbled. Each must read as the
//! level that the text now spells, or be refused.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::forms::{Rows, SIZES, tile_forms, tiles, tube_forms, tubes};
use crate::input::shape;
use crate::plain::ask;
use crate::solver::seeds;

/// Each could change the answer, so none may be passed over.
const RULE_LINES: [&str; 10] = [
    "A ball may land on any colour",
    "Only red counts",
    "tubes hold five",
    "the last one is locked",
    "metric: multi-tile",
    "target: red",
    "speed = 2",
    "Row 2:",
    "Tiles wrap round",
    "球可以放在任何颜色上",
];
const OTHER_LINES: [&str; 5] = ["Sent from my phone", "zork", "thanks in advance", "77", "magenta"];
const WORDS: [&str; 6] = ["zork", "[ice]", "(sticky)", "magenta", "77", "q:"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    RuleLine,
    OtherLine,
    DroppedLine,
    RepeatedLine,
    AddedWord,
    DroppedWord,
    GarbledWord,
}

fn with_slip(text: &str, random: &mut Rng) -> (Slip, String) {
    use Slip::*;
    let slip = random
        .choice([RuleLine, OtherLine, DroppedLine, RepeatedLine, AddedWord, DroppedWord, GarbledWord])
        .unwrap();
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let (line, gap) = (random.usize(..lines.len()), random.usize(..=lines.len()));
    let mut parts: Vec<String> = Vec::new();
    let is_word = |letter: char| letter.is_alphanumeric() || "#-_".contains(letter);
    for letter in lines[line].chars() {
        match parts.last_mut().filter(|last| is_word(letter) && last.ends_with(is_word)) {
            Some(last) => last.push(letter),
            None => parts.push(letter.into()),
        }
    }
    let words: Vec<usize> = (0..parts.len()).filter(|&part| parts[part].starts_with(is_word)).collect();
    let (word, other) = (random.choice(words), random.choice(WORDS).unwrap());
    match (slip, word) {
        (RuleLine, _) => lines.insert(gap, random.choice(RULE_LINES).unwrap().into()),
        (OtherLine, _) => lines.insert(gap, random.choice(OTHER_LINES).unwrap().into()),
        (DroppedLine, _) => drop(lines.remove(line)),
        (RepeatedLine, _) => lines.insert(line, lines[line].clone()),
        (_, None) => {}
        (_, Some(word)) => {
            parts[word] = match slip {
                AddedWord => format!("{} {other}", parts[word]),
                DroppedWord => String::new(),
                _ => other.into(),
            };
            lines[line] = parts.concat();
        }
    }
    (slip, lines.join("\n"))
}

/// `None` where the text is refused, by the reader or by the check of its pieces.
fn read(text: &str) -> Option<Vec<Value>> {
    let levels = ask("parse", json!({ "text": text }))["levels"].as_array()?.clone();
    let is_valid = |level: &Value| {
        let position = ask("inspect", json!({ "level": level }));
        position["type"] == "position" && position["problem"].is_null()
    };
    levels.iter().all(is_valid).then_some(levels)
}

/// The rows, and those with one of them dropped or repeated where the slip can do that.
fn spelt(rows: &Rows, slip: Slip) -> Vec<Rows> {
    let changed = |row: usize| match slip {
        Slip::DroppedLine | Slip::DroppedWord | Slip::GarbledWord => {
            [&rows[..row], &rows[row + 1..]].concat()
        }
        Slip::RepeatedLine => [&rows[..=row], &rows[row..]].concat(),
        _ => rows.clone(),
    };
    let can_change = |&row: &usize| slip != Slip::GarbledWord || row == 0;
    (0..rows.len()).filter(can_change).map(changed).chain([rows.clone()]).collect()
}

#[test]
fn tubes_with_a_slip_are_read_as_spelt_or_refused() {
    for seed in 0..seeds().end / 25 {
        let mut random = Rng::with_seed(seed);
        let rows = tubes(&mut random);
        if rows.iter().any(|row| row.len() > 1 && row.iter().all(|unit| *unit == row[0])) {
            continue;
        }
        for form in tube_forms(&rows) {
            let (slip, text) = with_slip(&form, &mut random);
            let Some(levels) = read(&text) else { continue };
            let mut spelt = spelt(&rows, slip);
            if form.starts_with("Top") && !text.starts_with("Top") {
                spelt.push(rows.iter().map(|row| row.iter().rev().cloned().collect()).collect());
            }
            // Without the title above it, a row of empty cells is how a table writes an empty tube.
            if form.starts_with("Level 12,") && text.starts_with(',') {
                spelt.push([&[Vec::new()], &rows[..]].concat());
            }
            let is_spelt = |level: &Value| {
                level["capacity"].as_u64().is_none_or(|capacity| capacity == rows[0].len() as u64)
                    && spelt.iter().any(|rows| shape(&json!({ "tubes": rows })) == shape(level))
            };
            let count = if slip == Slip::RepeatedLine && form.lines().count() == 1 { 2 } else { 1 };
            assert!(
                slip != Slip::RuleLine && levels.len() == count && levels.iter().all(is_spelt),
                "seed {seed}, {slip:?}:\n{text}\n{levels:?}"
            );
        }
    }
}

/// Here any counts add up, so they catch no slip.
#[test]
fn under_a_loose_win_a_slip_is_a_unit_as_spelt_or_refused() {
    for seed in 0..seeds().end {
        let mut random = Rng::with_seed(seed);
        let rows = std::iter::repeat_with(|| tubes(&mut random))
            .find(|rows| !rows.concat().concat().contains(' '))
            .unwrap();
        let plain: Vec<String> =
            rows.iter().map(|row| if row.is_empty() { "-".into() } else { row.join(" ") }).collect();
        let (slip, text) = with_slip(&plain.join("\n"), &mut random);
        let Some(levels) = read(&format!("win: uniform\n{text}")) else { continue };
        let units =
            |line: &str| line.split(' ').filter(|word| !["", "-"].contains(word)).map(String::from).collect();
        let spelt: Rows = text.lines().filter(|line| !line.is_empty()).map(units).collect();
        let is_prose = slip == Slip::RuleLine || text.contains(['[', '(', ':']) || text.contains("Sent");
        assert!(
            !is_prose && levels.iter().map(|level| &level["tubes"]).eq([&json!(spelt)]),
            "seed {seed}, {slip:?}:\n{text}\n{levels:?}"
        );
    }
}

#[test]
fn sliding_boards_with_a_slip_are_read_as_spelt_or_refused() {
    for seed in 0..seeds().end / 25 {
        let mut random = Rng::with_seed(seed);
        let size = random.choice(SIZES).unwrap();
        let (_, rows) = tiles(&mut random, size);
        for form in tile_forms(&rows) {
            let (slip, text) = with_slip(&form, &mut random);
            let Some(levels) = read(&text) else { continue };
            let is_spelt = |level: &Value| {
                let tiles = level["tiles"].as_array().into_iter().flatten().map(Value::to_string);
                let is_board = |rows: &Rows| {
                    // A blank may be the number after the last tile.
                    let last = rows.concat().len().to_string();
                    let has_blank = rows.concat().contains(&"0".into());
                    let number = |cell: String| if cell == last && !has_blank { "0".into() } else { cell };
                    // JSON whose width is lost is a flat list, which spells a square.
                    (level["width"] == size[0] || form.contains("Width") && !text.contains("\"Width\""))
                        && rows.concat().into_iter().map(number).eq(tiles.clone())
                };
                spelt(&rows("0"), slip).iter().any(is_board)
            };
            assert!(
                slip != Slip::RuleLine && levels.iter().all(is_spelt),
                "seed {seed}, {slip:?}:\n{text}\n{levels:?}"
            );
        }
    }
}
