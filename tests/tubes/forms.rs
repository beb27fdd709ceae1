//! Random levels of both puzzles, written in every accepted form and read back.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::input::shape;
use crate::plain::{ask, solve};

const CASES: u64 = 40;
pub const SIZES: [[usize; 2]; 7] = [[3, 3], [4, 4], [5, 5], [3, 2], [2, 4], [8, 2], [4, 3]];
const NAMES: [&str; 6] = [
    "red,blue,green,yellow,pink,teal,grey,lime",
    "light blue,dark blue,red,sky,sea green,orange,wine,coal",
    "R,B,G,Y,P,O,X,E",
    "3,1,4,2,7,5,8,6",
    "红,蓝,绿,黄,紫,橙,粉,灰",
    "#ff0000,#0000ff,#00aa00,#ffee00,#123456,#abcdef,#999999,#f0f0f0",
];

pub type Rows = Vec<Vec<String>>;

/// Full tubes that are not sorted, then empty ones.
pub fn tubes(random: &mut Rng) -> Rows {
    let names: Vec<&str> = random.choice(NAMES).unwrap().split(',').take(random.usize(3..=8)).collect();
    let capacity = random.usize(3..=5);
    let mut units: Vec<String> = names.repeat(capacity).into_iter().map(String::from).collect();
    random.shuffle(&mut units);
    units.chunks(capacity).map(Vec::from).chain(vec![Vec::new(); random.usize(1..=2)]).collect()
}

fn lines(rows: &Rows, line: impl Fn(usize, &Vec<String>) -> String) -> String {
    (1..).zip(rows).map(|(number, row)| line(number, row) + "\n").collect()
}

fn padded(rows: &Rows, mark: &str) -> Rows {
    rows.iter()
        .map(|row| if row.is_empty() { vec![mark.into(); rows[0].len()] } else { row.clone() })
        .collect()
}

/// What a spreadsheet does to any table.
fn spreadsheets(rows: &Rows) -> Vec<String> {
    let table = |delimiter: &str| lines(rows, |_, row| row.join(delimiter));
    let gaps = ",".repeat(rows[0].len() - 1);
    vec![
        table(","),
        table("\t"),
        format!("\u{feff}sep=;\n{}", table(";")).replace('\n', "\r\n"),
        format!("Level 12{gaps}\n{gaps}\n{}", table(",")),
        lines(rows, |_, row| format!("\"{}\"", row.join("\",\""))),
        lines(rows, |_, row| format!(",{},", row.join(","))),
        format!(
            "|{}\n|{}\n{}",
            "  |".repeat(rows[0].len()),
            "---|".repeat(rows[0].len()),
            lines(rows, |_, row| format!("| {} |", row.join(" | ")))
        ),
    ]
}

pub fn tube_forms(rows: &Rows) -> Vec<String> {
    let or = |row: &Vec<String>, between: &str, empty: &str| {
        if row.is_empty() { empty.into() } else { row.join(between) }
    };
    let plain = lines(rows, |_, row| or(row, ", ", "-"));
    let upside_down: Rows = rows.iter().map(|row| row.iter().rev().cloned().collect()).collect();
    let middle = ",".repeat(rows[0].len() - 2);
    let mut forms = vec![
        plain.replace('\n', "\n\n"),
        format!("My hardest one yet\n{plain}"),
        format!("```\n# mine\n{plain}```"),
        lines(rows, |number, row| format!("Tube {number}: {}", or(row, ", ", "empty"))),
        lines(rows, |number, row| format!("{number}) {}", or(row, "，", "空"))),
        format!(
            "Tube,Bottom{middle},Top\n{},,,\n,,,",
            lines(&padded(rows, ""), |number, row| format!("{number},{}", row.join(",")))
        ),
        format!("Top{middle},Bottom\n{}", lines(&padded(&upside_down, ""), |_, row| row.join(","))),
        lines(&padded(rows, "0"), |_, row| row.join(",")),
        format!(
            "level = [\n{}]",
            lines(rows, |_, row| format!(
                "  [{}],",
                row.iter().map(|unit| format!("'{unit}'")).collect::<Vec<_>>().join(", ")
            ))
        ),
        format!("const level = Object.freeze([\n{}]\n);", lines(rows, |_, row| format!("{},", json!(row)))),
        json!(rows).to_string(),
        json!(padded(rows, "Empty")).to_string().replace("]]", "],]"),
        serde_json::to_string_pretty(&json!({"levels": [{"number": 7, "bottles": rows}]})).unwrap(),
    ];
    if !rows.concat().iter().any(|name| name.contains(' ')) {
        forms.push(lines(rows, |_, row| or(row, " ", "-")));
        forms.push(rows.iter().map(|row| or(row, " ", "-")).collect::<Vec<_>>().join("; "));
    }
    if rows[0][0].chars().count() == 1 {
        forms.push(lines(rows, |_, row| or(row, "", "_")));
        forms.push(rows.iter().map(|row| row.concat()).collect::<Vec<_>>().join(";"));
    }
    [forms, spreadsheets(&padded(rows, "")), spreadsheets(&padded(rows, "-"))].concat()
}

fn levels(text: &str) -> Vec<Value> {
    let reply = ask("parse", json!({ "text": text }));
    reply["levels"].as_array().unwrap_or_else(|| panic!("{text}\n{reply}")).clone()
}

#[test]
fn tubes_read_back_from_every_form() {
    for seed in 0..CASES {
        let rows = tubes(&mut Rng::with_seed(seed));
        for text in tube_forms(&rows) {
            let shapes: Vec<String> = levels(&text).iter().map(shape).collect();
            assert_eq!(shapes, [shape(&json!({ "tubes": rows }))], "seed {seed}:\n{text}");
        }
    }
}

/// The level, and its rows with that blank.
pub fn tiles(random: &mut Rng, [width, height]: [usize; 2]) -> (Value, impl Fn(&str) -> Rows + use<>) {
    let mut tiles = Vec::from_iter(0..width * height);
    while tiles.starts_with(&[1, 2]) || tiles.starts_with(&[0, 1]) {
        random.shuffle(&mut tiles);
    }
    let level = json!({"kind": "tiles", "width": width, "height": height, "tiles": tiles});
    (level, move |blank: &str| {
        let cell = |&tile: &usize| if tile == 0 { blank.into() } else { tile.to_string() };
        tiles.chunks(width).map(|row| row.iter().map(cell).collect()).collect()
    })
}

pub fn tile_forms(rows: &dyn Fn(&str) -> Rows) -> Vec<String> {
    let (width, height) = (rows("")[0].len(), rows("").len());
    let plain = |blank: &str| lines(&rows(blank), |_, row| row.join(" "));
    let joined = |between: &str, rows_between: &str| {
        rows("0").iter().map(|row| row.join(between)).collect::<Vec<_>>().join(rows_between)
    };
    let mut forms = vec![
        plain("_"),
        plain("gap"),
        lines(&rows("0"), |_, row| row.join(".0,") + ".0"),
        plain(&(width * height).to_string()),
        format!("Tuesday's board\n{width}x{height}\n{}", plain("0")),
        joined(" ", "/"),
        format!("[[{}]]", joined(",", "],[")),
        format!("start = (({}))", joined(", ", "), (")),
        format!("{{\"board\": [[{}]]}}", joined(",", "],[")),
        format!("{{\"Width\": {width}, \"tiles\": [{}]}}", joined(",", ",")),
        format!("+--+--+\n{}", lines(&rows("  "), |_, row| format!("|{}|\n+--+--+", row.join("|")))),
    ];
    if width == height {
        forms.extend([
            joined(" ", " "),
            format!("{},|L,L,", joined(",", ",")),
            format!("{width}\n{}", plain("x")),
        ]);
    }
    if width * height <= 10 {
        forms.push(joined("", "\n"));
    }
    [forms, spreadsheets(&rows("")), spreadsheets(&rows("0"))].concat()
}

#[test]
fn sliding_boards_read_back_from_every_form() {
    for seed in 0..CASES {
        let mut random = Rng::with_seed(seed);
        let [width, height] = random.choice(SIZES).unwrap();
        let (level, rows) = tiles(&mut random, [width, height]);
        for text in tile_forms(&rows) {
            assert_eq!(levels(&text), std::slice::from_ref(&level), "seed {seed}:\n{text}");
        }
    }
}

#[test]
fn several_levels_in_one_text_are_all_read() {
    for seed in 0..CASES {
        let mut random = Rng::with_seed(seed);
        let all: Vec<Rows> = (0..random.usize(2..=3)).map(|_| tubes(&mut random)).collect();
        let each = |between: &str, write: &dyn Fn(usize, String) -> String| {
            let typed = |rows: &Rows| {
                padded(rows, "-").iter().map(|row| row.join(",")).collect::<Vec<_>>().join(between)
            };
            (1..).zip(&all).map(|(number, rows)| write(number, typed(rows))).collect::<String>()
        };
        for text in [
            each("\n", &|_, level| format!("{level}\n\n")),
            each("\n", &|number, level| format!("Level {number}\n{level}\n")),
            each("\n", &|number, level| format!("# deal {number}\nrules: ball\n{level}\n")),
            each(";", &|_, level| format!("{level}\n")),
            "From Monday\n".to_owned() + &each(";", &|number, level| format!("Level {number}: {level}\n")),
        ] {
            let expected: Vec<String> = all.iter().map(|rows| shape(&json!({ "tubes": rows }))).collect();
            assert_eq!(levels(&text).iter().map(shape).collect::<Vec<_>>(), expected, "seed {seed}:\n{text}");
        }
        let boards = [(); 3].map(|()| tiles(&mut random, [3, 3]));
        for between in [" ", "\n"] {
            let typed = |rows: Rows| rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join(between);
            let text: String = boards.iter().map(|(_, rows)| typed(rows("0")) + between + "\n").collect();
            assert_eq!(
                levels(&text),
                boards.each_ref().map(|(level, _)| level.clone()),
                "seed {seed}:\n{text}"
            );
        }
    }
}

#[test]
fn a_goal_is_read_by_name_under_a_label_or_as_a_second_board() {
    let expected = json!({"kind": "tiles", "width": 3, "height": 3, "tiles": [1, 0, 2, 3, 4, 5, 6, 7, 8], "goal": [0, 1, 2, 3, 4, 5, 6, 7, 8]});
    for text in [
        "goal: blank first\n1 0 2\n3 4 5\n6 7 8",
        "Start:\n1 0 2\n3 4 5\n6 7 8\n\nGoal:\n_ 1 2\n3 4 5\n6 7 8",
        "start = [[1,0,2],[3,4,5],[6,7,8]]\ngoal = [[0,1,2],[3,4,5],[6,7,8]]",
        "1 0 2\n3 4 5\n6 7 8\n\n0 1 2\n3 4 5\n6 7 8",
        r#"{"start": [[1,0,2],[3,4,5],[6,7,8]], "target": [[0,1,2],[3,4,5],[6,7,8]]}"#,
    ] {
        assert_eq!(levels(text), std::slice::from_ref(&expected), "{text}");
    }
}

#[test]
fn prose_addresses_logs_and_move_lists_are_refused() {
    let words: Vec<&str> =
        "the a of and to I it is level help stuck on red blue tube please no go 2 so what ? thanks"
            .split(' ')
            .collect();
    for seed in 0..5 * CASES {
        let mut random = Rng::with_seed(seed);
        let count = random.usize(1..8);
        let mut repeated = |between: &str, part: &dyn Fn(&mut Rng) -> String| {
            (0..count).map(|_| part(&mut random)).collect::<Vec<_>>().join(between)
        };
        let word = |random: &mut Rng| words[random.usize(..words.len())];
        for text in [
            repeated("\n", &|random| {
                (0..random.usize(3..12)).map(|_| word(random)).collect::<Vec<_>>().join(" ")
            }),
            repeated("\n", &|random| {
                format!("https://example.com/{}/{}?id={}", word(random), word(random), random.u16(..))
            }),
            repeated("\n", &|random| {
                format!(
                    "{} Elm Street, Flat {}\nSpringfield {}",
                    random.u8(..),
                    random.u8(..9),
                    random.u16(..)
                )
            }),
            repeated("\n", &|random| {
                format!(
                    "[2024-03-{:02} 10:{:02}] INFO {} {}",
                    random.u8(1..29),
                    random.u8(..60),
                    word(random),
                    word(random)
                )
            }),
            repeated("\n", &|random| format!("{} -> {}", random.u8(1..12), random.u8(1..12))),
            repeated(" ", &|random| {
                [(); 3]
                    .map(|()| {
                        random.choice(["U", "D", "L", "R"]).unwrap().to_owned()
                            + random.choice(["", "", "2", "3"]).unwrap()
                    })
                    .join(" ")
            }),
            repeated(" ", &|random| {
                format!("{}{}", random.choice(['U', 'D', 'L', 'R']).unwrap(), random.u8(2..4))
            }),
            repeated("\n", &|random| {
                format!("Pour red from tube {} into tube {}", random.u8(1..9), random.u8(1..9))
            }),
        ] {
            let reply = ask("parse", json!({ "text": text }));
            for level in reply["levels"].as_array().into_iter().flatten() {
                // The editor is shown tubes that lack their empty ones, which nothing can solve.
                let answer = solve(level.clone());
                assert!(
                    answer["type"] == "error"
                        || answer["status"] == "unsolvable"
                            && level["tubes"].is_array()
                            && !shape(level).ends_with(';'),
                    "seed {seed}:\n{text}\n{level}"
                );
            }
        }
    }
}
