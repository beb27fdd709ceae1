use serde_json::{Value, json};

use crate::plain::{ask, solve};

/// Each is the level `abc`, `bca`, `cab` with two empty tubes.
pub const SPELLINGS: &[&str] = &[
    "red blue green\nblue green red\ngreen red blue\n-\n-\n",
    "\u{feff}Level 7\r\n\r\nRed, BLUE, green\r\nblue, green, red # the second\r\ngreen, red, blue\r\nempty\r\nempty",
    "My hardest one yet\nred;blue;green;\nblue;green;red;\ngreen;red;blue;\n-\n-\nSent from my phone",
    "Tube 1: light blue, dark blue, red\nTube 2: dark blue, red, light blue\nTube 3: red, light blue, dark blue\nTube 4:\nTube 5: (empty)",
    "light blue dark blue red\ndark blue red light blue\nred light blue dark blue\n—\n—",
    "1. red blue green\n2. blue green red\n3. green red blue\n4. -\n5. -",
    "- red blue green\n- blue green red\n- green red blue\n- empty\n- empty",
    "tube,bottom,middle,top\n1,red,blue,green\n2,blue,green,red\n3,green,red,blue\n4,,,\n5,,,",
    "\"red\",\"blue\",\"green\"\n\"blue\",\"green\",\"red\"\n\"green\",\"red\",\"blue\"\n,,\n,,",
    "red\tblue\tgreen\nblue\tgreen\tred\ngreen\tred\tblue\n\t\t\n\t\t",
    "| low | mid | high |\n|---|---|---|\n| a | b | c |\n| b | c | a |\n| c | a | b |\n| - | - | - |\n| - | - | - |",
    "第５关\n红，蓝，绿\n蓝、绿、红\n绿　红　蓝\n空\n空",
    "красный синий зелёный\nСиний зелёный красный\nзелёный красный синий\nпустая\nпустая",
    "#f00 #00F #0a0\n#00f #0a0 #f00\n#0a0 #f00 #00f\n#no more colours\n-\n-",
    "❤️💙💚\n💙 💚❤\n💚❤️💙\n-\n-",
    "1 2 3\n2 3 1\n3 1 2\n0 0 0\n0 0 0",
    "RBG\nbgr\nGRB\n---\n---",
    "aAb;Aba;baA;;",
    "123-231-312--",
    "RBG BGR GRB _ _",
    "red blue green, blue green red, green red blue, -, -",
    "red,blue,green|blue,green,red|green,red,blue||",
    "[red,blue,green][blue,green,red][green,red,blue][empty,empty,empty][]",
    "[['r', 'b', 'g'],\n ['b', 'g', 'r'],\n ['g', 'r', 'b'], [], [],]",
    "[\"r\", \"b\", \"g\"]\n[\"b\", \"g\", \"r\"]\n[\"g\", \"r\", \"b\"]\n[]\n[]",
    "[[1, 2, 3], [2, 3, 1], [3, 1, 2], [], []]",
    "```json\n{\"rules\": \"Ball\", \"capacity\": \"3\", \"tubes\": [[1.0, 2, 3], [2, 3, 1], [3, 1, 2], [], []]}\n```",
    "// mine\n{\n\"tubes\": [[1, 2, 3], [2, 3, 1], [3, 1, 2], [], []]\n}",
];

fn parse(text: &str) -> Value {
    let reply = ask("parse", json!({ "text": text }));
    reply["levels"].get(0).unwrap_or(&reply).clone()
}

/// The tubes with colours lettered in order of appearance.
fn shape(level: &Value) -> String {
    let mut names = Vec::new();
    let mut letter = |unit: &Value| {
        if !names.contains(unit) {
            names.push(unit.clone());
        }
        char::from(b'a' + names.iter().position(|name| name == unit).unwrap() as u8)
    };
    let tubes = level["tubes"].as_array().unwrap_or_else(|| panic!("{level}")).iter();
    tubes
        .map(|tube| tube.as_array().unwrap().iter().map(&mut letter).collect())
        .collect::<Vec<String>>()
        .join(";")
}

fn complaint(text: &str) -> String {
    let level = parse(text);
    let reply = if level["type"] == "error" { level } else { solve(level) };
    reply["message"].as_str().unwrap_or_else(|| panic!("{text} was accepted")).to_string()
}

#[test]
fn every_way_of_typing_a_level_gives_the_same_one() {
    let misread: Vec<_> = SPELLINGS
        .iter()
        .map(|text| (text, shape(&parse(text))))
        .filter(|(_, shape)| shape != "abc;bca;cab;;")
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn settings_and_counts_can_be_typed() {
    let level = parse(
        "Rules: Whole run\nwin = gathered\npour from: bottom\ncapacities: 5 5 2\nred*3 blue\nblue×2\n-",
    );
    let tubes = json!([["red", "red", "red", "blue"], ["blue", "blue"], []]);
    assert_eq!(
        level,
        json!({ "rules": "whole-run", "win": "gathered", "pour_from": "bottom", "capacities": [5, 5, 2], "tubes": tubes })
    );
}

#[test]
fn padding_gives_the_capacity_where_no_tube_is_full() {
    assert_eq!(parse("a b - -\nb a a -\nb b a -")["capacity"], 4);
}

#[test]
fn a_colour_that_appears_once_is_kept_where_the_win_rule_allows_it() {
    assert_eq!(shape(&parse("win: uniform\npink teal\nred blue\nblue red\n-")), "ab;cd;dc;");
}

#[test]
fn json_names_that_differ_in_case_are_one_colour_only_if_the_counts_need_it() {
    assert_eq!(solve(json!([["Red", "blue"], ["BLUE", "red"], []]))["lower_bound"], 3);
    assert_eq!(solve(json!([["caf\u{e9}", "blue"], ["blue", "cafe\u{301}"], []]))["lower_bound"], 3);
    assert_eq!(solve(json!([["a", "A"], ["A", "a"], []]))["lower_bound"], 3);
}

#[test]
fn a_slip_gets_its_place_and_the_likely_fix() {
    for (text, expected) in [
        ("red blue green\nblue gren red\ngreen red blue\n-", "Check tube 2: \"gren\" may be \"green\"."),
        (
            "red blue green\nblue green blue\ngreen red blue\n-",
            "Check tubes 1, 2 and 3: one blue unit may be red.",
        ),
        ("red blue green\nblue green\ngreen red blue\n-", "Check tube 2 for a missing red unit."),
        ("red blue green\nblue green red red\ngreen red blue\n-", "more than 3 units in tube 2"),
        ("a b\nb a a\nb b a", "Set the capacity to 4"),
        ("RBG;BGR;GRX;;", "Check tube 3: \"X\" may be \"B\"."),
        ("a ? ?\nb ? ?\n-", "Tube 1 has a hidden unit where it pours"),
        ("rules: fire\na b\nb a\n-", "water, ball or whole-run"),
        ("[a,b][b,a", "bracket"),
        ("{\"tubes\": [[1, 2], [2, 1], []], \"rules\": \"fire\"}", "\"rules\" is wrong"),
        ("{\"tubes\": [[1, 2], [2, 1.5], []]}", "a colour's name or a whole number"),
        ("{\"tubes\": [[1, 2], [2, 1], []], \"capacities\": [2]}", "1 entries for 3 tubes"),
        ("{\"tubes\": [[1, 2, 1], [2], []], \"capacity\": 2}", "Tube 1 holds 3 units"),
        ("{\n\"tubes\": [[1, 2]\n[2, 1]]}", "line 3"),
        ("# nothing", "There is no level"),
    ] {
        assert!(complaint(text).contains(expected), "{text}: {}", complaint(text));
    }
}
