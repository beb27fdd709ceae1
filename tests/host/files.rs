//! No command destroys a file, or lets one act on the terminal.

use std::fs;

use crate::setup::{Home, said};

const SCREENSHOT: &[u8] = include_bytes!("../../examples/screenshot.png");

fn home_with(files: &[(&str, &[u8])]) -> Home {
    let home = Home::with(&[]);
    files.iter().for_each(|(name, content)| fs::write(home.path(name), content).unwrap());
    home
}

#[test]
fn a_drawing_replaces_neither_its_screenshot_nor_a_file_that_is_no_picture() {
    let home = home_with(&[("in.png", SCREENSHOT), ("notes.txt", b"mine")]);
    std::os::unix::fs::symlink("in.png", home.path("link.png")).unwrap();
    for (command, target) in [("solve", "in.png"), ("solve", "notes.txt"), ("detect", "link.png")] {
        let output = home.run(&[command, "in.png", "--annotate", target]);
        assert!(output.status.code() == Some(2) && said(&output).contains("left alone"), "{}", said(&output));
    }
    assert!(fs::read(home.path("in.png")).unwrap() == SCREENSHOT);
    assert_eq!(fs::read(home.path("notes.txt")).unwrap(), b"mine");
}

#[test]
fn a_drawing_that_does_not_fit_fails_and_leaves_the_earlier_one() {
    let home = home_with(&[("in.png", SCREENSHOT)]);
    assert!(home.run(&["detect", "in.png", "--annotate", "out.jpg"]).status.success());
    let (earlier, files) = (fs::read(home.path("out.jpg")).unwrap(), home.everything());
    let script = r#"trap '' XFSZ; ulimit -f 8; exec "$0" solve in.png --annotate out.jpg"#;
    let output = home.run_program("/bin/sh".as_ref(), &["-c", script, crate::DECANT]);
    assert!(output.status.code() == Some(2) && said(&output).contains("Cannot write out.jpg"));
    assert!(fs::read(home.path("out.jpg")).unwrap() == earlier && home.everything() == files);
    assert!(home.run(&["solve", "in.png", "--annotate", "out.jpg"]).status.success());
    assert!(fs::read(home.path("out.jpg")).unwrap() != earlier);
}

#[test]
fn a_save_replaces_no_other_json_that_has_a_save_field() {
    for other in [r#"{"save": true}"#, r#"{"save": {"format": 1, "gold": 9000}}"#] {
        let home = home_with(&[("level", b"1 2\n0 3"), ("keys", b"v"), ("other.json", other.as_bytes())]);
        let mut play = home.command(crate::DECANT);
        play.args(["play", "level", "--save", "other.json"])
            .stdin(fs::File::open(home.path("keys")).unwrap());
        assert!(said(&play.output().unwrap()).contains("left alone"));
        assert_eq!(fs::read_to_string(home.path("other.json")).unwrap(), other);
    }
}

#[test]
fn a_colours_name_cannot_act_on_the_terminal_and_comes_back_whole_in_json() {
    let names = ["a\u{202e}b", "c\u{9b}31m\u{2067}\u{7f}"];
    let level = serde_json::json!({"id": names[0], "tubes": [names, [names[1], names[0]], []]});
    let home = home_with(&[("level", level.to_string().as_bytes()), ("keys", b"h")]);
    for command in
        ["solve level", "solve level --json", "compare level", "compare level --json", "play level"]
    {
        let keys = fs::File::open(home.path("keys")).unwrap();
        let text = said(&home.command(crate::DECANT).args(command.split(' ')).stdin(keys).output().unwrap());
        assert!(!text.is_empty() && !text.contains(['\u{202e}', '\u{9b}', '\u{2067}', '\u{7f}']), "{text:?}");
    }
    let answer: serde_json::Value =
        serde_json::from_slice(&home.run(&["solve", "level", "--json"]).stdout).unwrap();
    assert!(answer["id"] == names[0] && names.contains(&answer["moves"][0]["color"].as_str().unwrap()));
}
