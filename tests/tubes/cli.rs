use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// The exit status, standard output and standard error.
fn decant(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    in_language("en_US", arguments, input)
}

fn in_language(language: &str, arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_decant"));
    command.env_remove("LANGUAGE").env("LC_ALL", language);
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn a_step_names_colour_source_target_and_amount() {
    let (status, text, _) = decant("solve -", "capacities: 3 2\nblue\nblue blue");
    assert_eq!(
        (status, text.as_str()),
        (0, "Shortest solution: 1 move.\n1. blue: tube 2 → tube 1 (2 units)\n")
    );
}

#[test]
fn hex_colours_get_plain_names_and_control_codes_stay_text() {
    let (_, text, _) = decant("solve -", r##"[["#ff0000", "\u001b[2J"], ["\u001b[2J", "#ff0000"], []]"##);
    assert!(text.contains(". red: tube") && !text.contains('\u{1b}'), "{text}");
}

#[test]
fn a_bad_level_in_a_batch_keeps_its_line_and_hides_no_other() {
    let batch = "{\"id\": \"a\", \"tubes\": [[1, 2], [2, 1], []]}\n{\"tubes\": [[1,\n\
                 {\"id\": \"c\", \"tubes\": [[1, 2], [2, 2], []]}\n{\"id\": \"d\", \"tubes\": [[1, 2], [2, 1]]}\n";
    let (status, text, errors) = decant("solve - --json", batch);
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let summary: Vec<String> =
        lines.iter().map(|line| format!("{} {}", line["id"], line["status"]).replace('"', "")).collect();
    assert_eq!(summary, ["a shortest", "null error", "c error", "d unsolvable"]);
    assert!(status == 2 && errors.contains("Level 3 (c)"), "{errors}");
}

#[test]
fn missing_empty_tubes_are_asked_for_and_can_be_added() {
    let (status, _, errors) = decant("solve -", "a b\nb a");
    assert!(status == 2 && errors.contains("--empty"), "{errors}");
    assert_eq!(decant("solve - --empty 1", "a b\nb a").0, 0);
    assert_eq!(decant("solve - --empty 0", "a b\nb a").0, 1);
}

#[test]
fn flags_override_the_level() {
    let level = "rules: water\na b b\na a\nb";
    assert!(decant("solve -", level).1.starts_with("Shortest solution: 2 moves."));
    assert!(decant("solve - --rules ball", level).1.starts_with("Shortest solution: 3 moves."));
    assert!(decant("solve - --win uniform --top-first", level).1.contains("1. a: tube 1 → tube 2"));
}

#[test]
fn utf_16_and_what_excel_saves_in_the_users_language_keep_their_names() {
    let level = |one: &str, other: &str| format!("{one},{other}\r\n{other},{one}\r\n-,\r\n");
    let marked =
        || [0xfeff].into_iter().chain(level("rosé", "红").encode_utf16()).collect::<Vec<u16>>().into_iter();
    let mut files: Vec<(Vec<u8>, &str, [&str; 2])> = vec![
        (marked().flat_map(u16::to_le_bytes).collect(), "en_US", ["rosé", "红"]),
        (marked().flat_map(u16::to_be_bytes).collect(), "en_US", ["rosé", "红"]),
    ];
    for (encoding, language, [one, other]) in [
        (encoding_rs::WINDOWS_1252, "en_US", ["rosé", "bleu"]),
        (encoding_rs::WINDOWS_1252, "en_US", ["grün", "weiß"]),
        (encoding_rs::WINDOWS_1252, "en_US", ["marrón", "añil"]),
        (encoding_rs::GBK, "zh_CN", ["红", "蓝"]),
        (encoding_rs::GBK, "zh_CN", ["黄色", "绿色"]),
        (encoding_rs::BIG5, "zh_TW", ["紅色", "藍色"]),
        (encoding_rs::SHIFT_JIS, "ja_JP", ["赤", "青"]),
    ] {
        files.push((encoding.encode(&level(one, other)).0.into(), language, [one, other]));
    }
    for (file, language, names) in files {
        let (_, text, errors) = in_language(language, "solve -", file);
        assert!(
            names.iter().all(|name| text.contains(&format!(". {name}: tube"))),
            "{names:?}: {text}{errors}"
        );
    }
}

#[test]
fn the_board_is_shown_where_something_was_assumed_or_there_is_nothing_to_play() {
    let shown = |input: &str| {
        decant("solve -", input).1.split_once("bottom to top:\n").map(|(_, rest)| rest.to_owned())
    };
    assert_eq!(shown("a b\nb a\n-"), None);
    assert_eq!(shown("Level 3\na b\nb a\n-").unwrap(), "  a b\n  b a\n  -\nLine 1 was skipped: Level 3\n");
    assert_eq!(shown("a a\nb b\n-").unwrap(), "  a a\n  b b\n  -\n");
    assert_eq!(shown("a b\nb a\nlocked").unwrap(), "  a b\n  b a\n  - (shut)\n");
    let answer: Value =
        serde_json::from_str(&decant("solve - --json", "[[1, 2], [2, 1], [0, 0]]").1).unwrap();
    assert_eq!(answer["notes"], serde_json::json!([{"code": "empty-mark", "mark": "0"}]));
    assert_eq!(answer["read"]["tubes"], serde_json::json!([[1, 2], [2, 1], []]));
}

#[test]
fn a_sliding_board_is_told_its_goal_and_the_others_that_it_can_reach() {
    let (status, text, _) = decant("solve -", "1 2 3\n8 4 0\n7 6 5");
    assert!(
        status == 1 && text.contains("The goal is blank-last") && text.contains("--goal snail"),
        "{text}"
    );
    let (_, text, _) = decant("solve - --goal snail", "1 2 3\n8 4 0\n7 6 5");
    assert!(text.starts_with("Shortest solution: 1 move.") && text.contains("The goal is snail"), "{text}");
}

#[test]
fn a_step_says_which_tubes_it_opens() {
    let (_, text, _) = decant("solve -", "a\na\nb (curtain until a)\nb (curtain until a)\ncapacity: 2");
    assert!(text.contains("(1 unit), opens tubes 3 and 4"), "{text}");
}

#[test]
fn a_generated_level_reads_back_as_text_and_as_json() {
    for recipe in ["--seed 3 --rules ball", "--seed 3 --width 3"] {
        let solved = |format: &str| decant("solve -", decant(&format!("generate {recipe}{format}"), "").1).1;
        assert!(solved("").starts_with("Shortest solution"));
        assert_eq!(solved(""), solved(" --json"));
    }
}

#[test]
fn the_capacity_flag_overrides_a_capacity_for_each_tube() {
    let level = r#"{"capacities": [3, 3, 1], "tubes": [["a", "b", "b"], ["b", "a", "a"], []]}"#;
    assert_eq!((decant("solve -", level).0, decant("solve - --capacity 3", level).0), (1, 0));
}

#[test]
fn doubt_about_a_board_travels_to_its_answer() {
    for board in [r#""tubes": [["a", "b"], ["b", "a"]]"#, r#""width": 2, "height": 2, "tiles": [2, 1, 3, 0]"#]
    {
        let level = format!(r#"{{"confident": false, {board}}}"#);
        assert!(decant("solve - --json", &level).1.contains(r#""confident":false"#));
        let (_, text, _) = decant("solve -", &level);
        assert!(text.starts_with("If the board was read right") && !text.contains("--top-first"), "{text}");
    }
    let (_, json, _) = decant("solve - --json", include_bytes!("../../examples/screenshot.png"));
    assert!(json.contains(r#""confident":true"#), "{json}");
}

#[test]
fn an_unsolvable_level_says_whether_it_would_do_upside_down() {
    let advice = |tubes: &str| decant("solve -", format!(r#"{{"capacity": 3, "tubes": {tubes}}}"#)).1;
    assert!(advice("[[1, 2, 1], [2, 1, 2]]").contains("not solvable read upside down either"));
    assert!(advice("[[3, 1, 2], [2, 1, 1], [3, 2], [3]]").contains("It is solvable read upside down"));
}

#[test]
fn json_with_no_board_is_told_which_field_it_lacks() {
    assert!(decant("solve -", r#"{"title": "x"}"#).2.contains(r#"neither "tubes" nor "tiles""#));
}

#[test]
fn more_obstacles_than_the_limit_are_refused_by_name() {
    let obstacles = vec![serde_json::json!({"tubes": [3], "effect": "no-pour"}); 129];
    let level = serde_json::json!({"tubes": [[1, 2], [2, 1], [], []], "obstacles": obstacles});
    assert!(decant("solve -", level.to_string()).2.contains("129 obstacles; the limit is 128"));
}
