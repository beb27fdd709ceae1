use serde_json::{Value, json};

use crate::plain::{ask, solve};

/// Each is the level `abc`, `bca`, `cab` with two empty tubes.
pub const SPELLINGS: &[&str] = &[
    "red blue green\nblue green red\ngreen red blue\n-\n-\n",
    "\u{feff}Level 7\r\n\r\nRed, BLUE, green\r\nblue, green, red # the second\r\ngreen, red, blue\r\nempty\r\nempty",
    "My hardest one yet\nred;blue;green;\nblue;green;red;\ngreen;red;blue;\n-\n-",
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
    "[[1, 2, 3], [2, 3, 1], [3, 1, 2], [0, 0, 0], [0, 0, 0],]",
    "{bottles: [['a', 'b', 'c'], ['b', 'c', 'a'], ['c', 'a', 'b'], ['Empty'], []]}",
    "{\"levels\": [{\"title\": \"x\", \"tubes\": [\"abc\", \"bca\", \"cab\", \"\", \"\"]}]}",
    "{\"tubes\": [[1, 2, 3], [2, 3, 1], [3, 1, 2]], \"emptyTubes\": 2}",
    "int[][] level = {\n{A, B, C},\n{B, C, A},\n{C, A, B},\n{EMPTY, EMPTY, EMPTY},\n{},\n};",
    "[[1, 2, 3], [2, 3, 1], [3, 1, 2], [0], [0]]",
    "abc bca cab \"\" \"\"",
    "a,b,c;b,c,a;c,a,b;e,e,e;e,e,e;",
    "5\nabc\nbca\ncab\n2 empty tubes",
    "red - blue - green\nblue - green - red\ngreen - red - blue\n-\n-",
    "top,middle,bottom\ngreen,blue,red\nred,green,blue\nblue,red,green\n,,\n,,",
    "order: top first\ncba\nacb\nbac\n-\n-",
    "bottom,middle,top,tube,Notes\na,b,c,1,seen twice\nb,c,a,2,\nc,a,b,3,ok\n,,,4,ok\n,,,5,\n,,,,",
    "red,blue,green,1\nblue,green,red,2\ngreen,red,blue,3\n,,,4\n,,,5",
    "Water Sort level 9 (top to bottom)\n5 tubes\ncba\nacb\nbac\n-\n-",
    "Tube 1 - a, b, c\nTube 2 - b, c, a\nTube 3 - c, a, b\nTube 4 - empty\nTube 5 -",
    "level = np.array([[1, 2, 3], [2, 3, 1], [3, 1, 2], [], []])",
    "Rbg\nBgr\nGrb\n-\n-",
    "Level 9,,\n,,\na,b,c\nb,c,a\nc,a,b\n,,\n,,",
];

pub fn parse(text: &str) -> Value {
    let reply = ask("parse", json!({ "text": text }));
    reply["levels"].get(0).unwrap_or(&reply).clone()
}

/// The tubes with colours lettered in order of appearance.
pub fn shape(level: &Value) -> String {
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
        json!({ "kind": "tubes", "rules": "whole-run", "win": "gathered", "pour_from": "bottom", "capacities": [5, 5, 2], "tubes": tubes })
    );
}

#[test]
fn a_tube_may_give_its_own_capacity() {
    assert_eq!(parse("a b a\nb a b\n-\n- (capacity 1)")["capacities"], json!([3, 3, 3, 1]));
}

#[test]
fn a_condition_names_tubes_by_the_texts_own_numbers() {
    let level = parse("0: a a b\n1: b b\n2: a (shut until tube 1)");
    assert_eq!(level["obstacles"], json!([{"tubes": [3], "effect": "shut", "until": {"any_of": [2]}}]));
}

#[test]
fn a_refusal_has_its_line_and_a_nearest_reading_that_is_accepted() {
    for (text, line) in [
        ("# mine\nred blue\nblue rde\n-", 3),
        ("Only red counts\nred blue\nblue red\n-", 1),
        ("red blue\nblue red (sticky)\n-", 2),
        ("red blue\nspeed: fast\nblue red\n-", 2),
    ] {
        let refusal = parse(text);
        assert_eq!(
            (&refusal["line"], &refusal["reading"]),
            (&json!(line), &json!("red blue\nblue red\n-")),
            "{text}"
        );
    }
}

#[test]
fn any_tile_may_be_the_one_left_out() {
    for text in ["1 2 3\n4 6 _\n7 8 9\ngoal:\n1 2 3\n4 _ 6\n7 8 9", "goal:\n123\n4_6\n789\n\n123\n46_\n789"] {
        assert_eq!(solve(parse(text))["moves"], json!([{"tile": 6}]), "{text}");
    }
    assert_eq!(solve(parse("goal: snake\n1 2 3\n5 _ 4"))["moves"], json!([{"tile": 5}]));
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
        ("a b\nb a\n-\nthe last tube is locked", "Line 4"),
        ("6\na b c\nb c a\nc a b\n-", "Line 1: \"6\" is not true of the 4 tubes"),
        ("a b\nb a\n-\nempty tubes: 2", "said to have 2 empty tubes, but lists 1"),
        ("rules: ball\nrule: water\na b\nb a\n-", "\"rules\" is given twice"),
        ("{\"tubes\": [[1, 2], [2, 1], []], \"lockedTubes\": [3]}", "\"lockedTubes\" may change the answer"),
        ("{\"tubes\": {\"T1\": [1, 2], \"T2\": [2, 1]}}", "Give a list of tubes"),
        ("1: a b\n2: b a\n4: -", "place 3 is numbered 4"),
        ("unknown b\nb a\n-", "Write ? for one"),
        ("Tube 1,Tube 2,Tube 3\nred,blue,\nblue,red,", "stand in columns"),
        ("a,b,-\nb,a,-\nempty tubes: 1", "stand in columns"),
        ("[[\"a\"], [\"b\"]]", "does not read as a puzzle"),
        ("a b (sticky)\nb a\n-", "Line 1: \"sticky\" is no obstacle"),
        ("a b\nb a\n- (shut until tube 9)", "tube 9"),
        ("a b\nb a\n- (shut until pink)", "\"pink\", which is in no tube"),
        ("1 2 3\n4 5\n6 7 0", "Row 2 has 2 cells"),
        ("1 2 3\n4 five 6\n7 8 0", "Row 2: \"five\" is not a tile"),
        ("1 2 3 4 5 0", "no square board"),
        ("8x2: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15", "\"8x2\" may change the answer"),
        ("1 3 9\n4 2 5\n8 6 _", "If the game leaves 7 out, give the goal"),
        ("Row 1:\na b\nRow 2:\nb a\n-", "Line 1: \"Row 1:\" may change"),
        ("a b\nb a\n-\nSent from my phone", "Line 4"),
        ("win: uniform\na b\nb a\n-\nSent from my phone", "Line 5"),
        ("Anything lands on anything\na b\nb a\n-", "Line 1"),
        ("Spiral order\n1 2 3\n4 5 6\n7 0 8", "Line 1"),
        ("Ball Sort level 3\na b\nb a\n-", "Line 1"),
        ("metric: multi-tile\n1 2 3\n4 5 6\n7 0 8", "Line 1"),
        ("rules: ball\n1 2 3\n4 5 6\n7 0 8", "Line 1"),
        ("goal: snail\na b\nb a\n-", "Line 1"),
        ("win: gathered\nred blue\nblue [ice]\n-", "Line 3: \"[ice]\" is no colour"),
        ("Jade\nRose\nRose\nJade\nEmpty\nEmpty", "Each line has one unit"),
        ("[a,b][b,a][empty,empty][empty]", "Write (capacity 1)"),
        ("a b\nb a\n- (shut until key in unit 1 tube 2)", "is no obstacle"),
        (
            r#"{"tubes": [[1], [1], []], "obstacles": [{"tubes": [3], "effect": "shut", "unlock": 1}]}"#,
            "no field \"unlock\"",
        ),
        ("1 2 2 4 5 6 7 8 0", "repeats 2"),
    ] {
        assert!(complaint(text).contains(expected), "{text}: {}", complaint(text));
    }
}

#[test]
fn a_level_past_a_limit_is_told_the_limit() {
    let colors =
        |count: usize| (0..count).map(|color| format!("c{color} c{color}\n")).collect::<String>() + "-";
    for (text, expected) in [
        ("a b\nb a\n".repeat(64) + "-", "129 tubes; the limit is 128"),
        (colors(65), "more than 64 colours"),
        ("red*121\nblue*121\n-".into(), "more than 120 units"),
        (format!("{}\n{}\n-", "red ".repeat(121), "blue ".repeat(120)), "more than 120 units"),
        ("red*120 ".repeat(60_000), "the limit"),
        ("red blue\n".repeat(60_000), "the limit is 512 KB"),
        (json!([["x".repeat(300)], []]).to_string(), "200 bytes"),
    ] {
        assert_eq!(parse(&text)["code"], "too-large", "{expected}");
        assert!(complaint(&text).contains(expected), "{expected}: {}", complaint(&text));
    }
}

#[test]
fn a_near_miss_of_a_setting_is_taken_as_meant_and_noted() {
    for line in ["rule: ball", "ruels: ball", "rules,ball", "Rules Ball", "mode = balls"] {
        assert_eq!(parse(&format!("{line}\na b\nb a\n-"))["rules"], "ball", "{line}");
    }
    let level = json!({"Rules": "ball", "pourFrom": "bottom", "title": "x", "tubes": [[1, 2], [2, 1], []]});
    let reply = ask("parse", json!({"text": level.to_string()}));
    assert_eq!(
        reply["levels"][0],
        json!({"kind": "tubes", "rules": "ball", "pour_from": "bottom", "tubes": level["tubes"]})
    );
    assert_eq!(reply["notes"][0][0], json!({"code": "renamed", "from": "Rules", "to": "rules"}));
    assert_eq!(reply["notes"][0][2], json!({"code": "ignored", "field": "title"}));
    let reply = ask("parse", json!({"text": json!({"Tiles": [[1, 2], [3, 0]]}).to_string()}));
    assert_eq!(reply["notes"][0], json!([{"code": "renamed", "from": "Tiles", "to": "tiles"}]));
    assert_eq!(solve(json!({"rule": "ball", "tubes": [[1, 2, 2], [1, 1], [2]]}))["lower_bound"], 3);
    assert_eq!(
        shape(&parse("red red red -\nlime lime lime lime\ntan tan tan -\nred tan - -")),
        "aaa;bbbb;ccc;ac"
    );
    assert_eq!(shape(&parse("wine coal\ncoal wine\n-")), "ab;ba;");
}

#[test]
fn zero_is_a_colour_wherever_the_board_has_free_space_without_it() {
    assert_eq!(shape(&parse("[[1, 2], [2, 1], [0, 0], []]")), "ab;ba;cc;");
    assert_eq!(shape(&parse("1 0\n0 1\n-")), "ab;ba;");
    assert_eq!(parse("[[1, 2, 2], [2, 1, 0], [1, 0, 0]]")["tubes"], json!([[1, 2, 2], [2, 1], [1]]));
}

#[test]
fn free_space_before_the_units_shows_that_the_top_comes_first() {
    let reply = ask("parse", json!({"text": "[a,b,b]\n[empty,b,a]\n[empty,empty,a]"}));
    assert_eq!(reply["levels"][0]["tubes"], json!([["b", "b", "a"], ["a", "b"], ["a"]]));
    assert_eq!(reply["notes"], json!([[{"code": "top-first"}]]));
}

#[test]
fn each_obstacle_is_typed_on_its_tubes_line() {
    let level = parse(
        "red blue (only Red) (no-pour until 2 finished)\nblue red ends blue\n\
         ? ? (curtain until red)\n? ? (shut until red)\nlocked\n\
         - (ends empty)\n(ice until tube 1 or 2)\nTube 8 (box until key in tube 1 unit 1): -",
    );
    let expected = json!([
        {"tubes": [1], "effect": "only", "color": "red"},
        {"tubes": [1], "effect": "no-pour", "until": {"finished": 2}},
        {"tubes": [2], "effect": "ends", "color": "blue"},
        {"tubes": [3, 4], "effect": "shut", "until": {"color": "red"}},
        {"tubes": [5], "effect": "shut"},
        {"tubes": [6], "effect": "ends"},
        {"tubes": [7], "effect": "no-pour", "until": {"any_of": [1, 2]}},
        {"tubes": [8], "effect": "shut", "until": {"key": [1, 1]}},
    ]);
    assert_eq!((&level["obstacles"], shape(&level).as_str()), (&expected, "ab;ba;cc;cc;;;;"));
    let near_miss =
        r#"{"tubes": [[1], [1], []], "obstacles": [{"tube": 3, "effect": "Shut", "Until": {"color": 1}}]}"#;
    assert_eq!(
        parse(near_miss)["obstacles"],
        json!([{"tubes": [3], "effect": "shut", "until": {"color": 1}}])
    );
}

#[test]
fn a_file_can_be_handed_over_as_bytes_and_a_refusal_has_its_values() {
    // "红 蓝", "蓝 红" and "-" in GBK.
    let reply = ask("parse", json!({"bytes": "uuwgwLYKwLYguuwKLQ==", "language": "zh-CN"}));
    assert_eq!(reply["levels"][0]["tubes"], json!([["红", "蓝"], ["蓝", "红"], []]));
    assert_eq!(parse("1 2 3 4 5 0")["fault"], json!({"code": "not-square", "count": 6}));
}

#[test]
fn a_unit_too_many_is_not_taken_for_a_larger_capacity() {
    let tubes = json!([["a", "b", "a", "b", "a"], ["b", "a", "c", "c"], ["c", "a", "b", "c"], []]);
    let position = ask("inspect", json!({ "level": { "tubes": tubes } }));
    let counts = position["counts"].as_array().unwrap().iter();
    assert_eq!(
        json!(Vec::from_iter(counts.map(|own| [&own["count"], &own["needed"]]))),
        json!([[5, 4], [4, 4], [4, 4]])
    );
}
