//! `look` and `step`, on boards written as one letter for each unit.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};

const UNIT: usize = 10;

fn ask(request: &Value) -> Value {
    serde_json::from_str(&decant::respond(&request.to_string())).unwrap()
}

fn paint(letter: char) -> [u8; 3] {
    match letter {
        'r' => [220, 40, 40],
        'R' => [221, 41, 40],
        'g' => [40, 170, 70],
        'b' => [40, 80, 220],
        _ => [128, 128, 128],
    }
}

/// The board's letters, for a reply whose colours are hex codes or the letters themselves.
fn letters(tubes: &Value) -> Vec<String> {
    let letter = |name: &Value| {
        let is_named = |&letter: &char| {
            *name
                == format!(
                    "#{:06x}",
                    u32::from_be_bytes([0, paint(letter)[0], paint(letter)[1], paint(letter)[2]])
                )
        };
        "rgb".chars().find(is_named).or(name.as_str().unwrap().chars().next()).unwrap()
    };
    tubes
        .as_array()
        .unwrap()
        .iter()
        .map(|tube| tube.as_array().unwrap().iter().map(letter).collect())
        .collect()
}

/// Each span is a letter and its height.
fn sighting(glass: usize, tubes: &[Vec<(char, usize)>]) -> Value {
    let tube = |(index, spans): (usize, &Vec<(char, usize)>)| {
        let spans = spans.iter().scan(glass, |floor, &(letter, height)| {
            *floor -= height;
            Some(json!({"box": [index * 50, *floor, 30, height], "look": letter, "rgb": paint(letter), "hidden": false}))
        });
        json!({"box": [index * 50, 0, 30, glass], "spans": Vec::from_iter(spans)})
    };
    json!({"type": "look", "source": "markup", "sightings": [{"round": false, "tubes": Vec::from_iter(tubes.iter().enumerate().map(tube))}]})
}

fn of_units(tubes: &[&str]) -> Value {
    sighting(130, &Vec::from_iter(tubes.iter().map(|tube| tube.chars().map(|letter| (letter, 30)).collect())))
}

#[test]
fn a_colour_that_fills_every_tube_to_the_top_is_a_placeholder() {
    let board = &ask(&of_units(&["rgr.", "grg.", "rg..", "...."]))["board"];
    assert_eq!(letters(&board["tubes"]), ["rgr", "grg", "rg", ""]);
    assert_eq!((&board["capacity"], &board["confident"]), (&json!(4), &json!(true)));
}

#[test]
fn a_colour_that_is_never_on_top_and_never_counts_right_is_a_cover() {
    let board = &ask(&of_units(&["...r", "...g", "...r", "", ""]))["board"];
    assert_eq!(letters(&board["tubes"]), ["???r", "???g", "???r", "", ""]);
}

#[test]
fn a_vivid_colour_that_counts_wrong_is_doubted_rather_than_taken_for_a_cover() {
    let board = &ask(&of_units(&["rrgg", "ggbb", "bbrg", "", ""]))["board"];
    assert_eq!(letters(&board["tubes"]), ["rrgg", "ggbb", "bbrg", "", ""]);
    assert_eq!(board["confident"], false);
}

#[test]
fn uneven_runs_are_measured_even_when_each_colour_has_as_many_spans() {
    let tubes = [
        vec![('r', 104), ('g', 104), ('b', 112)],
        vec![('g', 88), ('b', 128), ('r', 104)],
        vec![('b', 80), ('r', 112), ('g', 128)],
        vec![],
    ];
    let board = &ask(&sighting(340, &tubes))["board"];
    assert_eq!(board["capacity"], 40);
    assert_eq!(letters(&board["tubes"])[0], ["r".repeat(13), "g".repeat(13), "b".repeat(14)].concat());
}

#[test]
fn markup_with_a_hidden_unit_on_top_has_lost_its_top_layers_and_is_doubted() {
    let mut request = of_units(&["rgr", "grg", "...", ""]);
    for span in request["sightings"][0]["tubes"][2]["spans"].as_array_mut().unwrap() {
        span["hidden"] = json!(true);
    }
    assert_ne!(ask(&request)["board"]["confident"], true);
}

#[test]
fn a_bar_chart_is_no_board() {
    let bars = [30, 90, 60, 120].map(|height| vec![('b', height)]);
    assert_ne!(ask(&sighting(130, &bars))["board"]["confident"], true);
}

/// A space is an empty slot under a unit.
fn picture(tubes: &[&str]) -> String {
    let picture = RgbImage::from_fn((tubes.len() * UNIT) as u32, 4 * UNIT as u32, |x, y| {
        let unit = tubes[x as usize / UNIT].chars().nth(3 - y as usize / UNIT);
        Rgb(unit.filter(|&letter| letter != ' ').map_or([10, 10, 30], paint))
    });
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(file.into_inner()))
}

fn tracking(before: &[&str], after: &[&str]) -> Value {
    let slots = |tube: usize| Vec::from_iter((0..4).rev().map(|row| [tube * UNIT, row * UNIT, UNIT, UNIT]));
    let board = json!({
        "capacity": 4,
        "tubes": Vec::from_iter(before.iter().map(|tube| Vec::from_iter(tube.chars()))),
        "boxes": Vec::from_iter((0..before.len()).map(|tube| [tube * UNIT, 0, UNIT, 4 * UNIT])),
        "slots": Vec::from_iter((0..before.len()).map(slots)),
    });
    let mut request = json!({"type": "look", "source": "picture", "image": picture(before), "board": board});
    request["memory"] = ask(&request)["memory"].take();
    (request["image"], request["board"]) = (json!(picture(after)), Value::Null);
    request
}

fn tracked(before: &[&str], after: &[&str]) -> Value {
    ask(&tracking(before, after))["glimpse"]["level"]["tubes"].take()
}

#[test]
fn colours_that_look_the_same_are_told_apart_by_where_they_came_from() {
    let after = ["rrRR", "RR", "rr"];
    assert_eq!(letters(&tracked(&["rrRR", "RRrr", ""], &after)), after);
}

#[test]
fn a_unit_in_the_air_is_no_position() {
    for after in [["rrg", "ggrr", ""], ["rrg", "ggrr", "  g"], ["rrg", "ggrr", "b"]] {
        assert_eq!(tracked(&["rrgg", "ggrr", ""], &after), Value::Null, "{after:?}");
    }
}

#[test]
fn a_tube_that_is_dimmed_or_shrunk_as_it_is_finished_is_still_followed() {
    for finished in ["....", " rrr", ""] {
        let tubes = tracked(&["rrr", "gggr", "g"], &[finished, "ggg", "g"]);
        assert_eq!(letters(&tubes), ["rrrr", "ggg", "g"], "{finished:?}");
    }
}

#[test]
fn a_revealed_unit_takes_a_known_colour_or_a_new_one() {
    for after in [["??g", "???g", "???r", "r"], ["??b", "???g", "???r", "r"]] {
        assert_eq!(letters(&tracked(&["???r", "???g", "???r", ""], &after)), after);
    }
}

#[test]
fn a_ball_that_has_left_one_tube_is_held() {
    assert_eq!(ask(&tracking(&["rrgg", "ggrr", ""], &["rrg", "ggrr", ""]))["glimpse"]["held"], 1);
}

#[test]
fn markup_with_a_unit_missing_is_not_a_smaller_board() {
    let memory = ask(&of_units(&["rrgg", "ggbb", "bbrr", "", ""]))["memory"].take();
    let mut later = of_units(&["rrgg", "gg", "rr", "", ""]);
    later["memory"] = memory;
    assert_eq!(ask(&later)["code"], "no-board");
}

#[test]
fn covers_over_every_mixed_tube_are_doubted() {
    let mut request = of_units(&["rrr", "", "", "", ""]);
    for tube in [1, 2] {
        request["sightings"][0]["tubes"][tube]["cover"] = json!({});
    }
    assert_ne!(ask(&request)["board"]["confident"], true);
}

#[test]
fn a_covered_tube_is_shut_until_the_colour_of_its_sign() {
    let mut request = of_units(&["rrgg", "bbrr", "", "", ""]);
    request["sightings"][0]["tubes"][2]["cover"] = json!({"rgb": [225, 45, 40]});
    let board = &ask(&request)["board"];
    assert_eq!(letters(&board["tubes"]), ["rrgg", "bbrr", "????", "", ""]);
    assert_eq!(
        board["obstacles"],
        json!([{"tubes": [3], "effect": "shut", "until": {"color": board["tubes"][0][0]}}])
    );
}

#[test]
fn a_position_that_was_tracked_wrongly_gives_way_to_a_fresh_reading() {
    let image = format!(
        "data:image/png;base64,{}",
        BASE64_STANDARD.encode(include_bytes!("../../examples/screenshot.png"))
    );
    let truth = ask(&json!({"type": "detect", "image": image}));
    let mut look = json!({"type": "look", "source": "picture", "image": image, "board": truth});
    look["memory"] = ask(&look)["memory"].take();
    look["board"] = Value::Null;
    // As if a move that the game never made had been counted.
    let contents = &mut look["memory"]["lock"]["Tubes"]["reference"]["contents"];
    contents.as_array_mut().unwrap().swap(0, 1);
    let mut tubes = Vec::new();
    for _ in 0..2 {
        let mut reply = ask(&look);
        look["memory"] = reply["memory"].take();
        tubes.push(reply["glimpse"]["level"]["tubes"].take());
    }
    assert!(tubes[0] != truth["tubes"] && tubes[1] == truth["tubes"]);
}

fn open(level: &Value) -> Value {
    ask(&json!({"type": "step", "event": {"type": "open", "level": level}}))
}

#[test]
fn the_largest_plan_fits_in_a_reply_and_its_positions_come_in_pages() {
    let solved: Vec<usize> = (1..256).chain([0]).collect();
    // Four turns of three tiles round a corner's blank bring them back.
    let moves: Vec<Value> =
        [255, 239, 240].iter().cycle().take(3000).map(|tile| json!({"tile": tile})).collect();
    let level = json!({"width": 16, "height": 16, "tiles": solved});
    let solution = json!({"status": "found", "moves": moves});
    let opened =
        ask(&json!({"type": "step", "event": {"type": "open", "level": level, "solution": solution}}));
    let seek = json!({"type": "seek", "to": 2999});
    let reply = ask(&json!({"type": "step", "state": opened["state"], "event": seek, "positions_from": 0}));
    assert_eq!(reply["view"]["game"]["steps"].as_array().unwrap().len(), 3000);
    assert_eq!(reply["positions"][12]["tiles"], level["tiles"]);
    assert!(reply.to_string().len() < 1 << 20);
}

#[test]
fn a_state_of_a_later_release_or_a_damaged_one_is_refused_by_name() {
    let state = open(&json!({"tubes": [["a", "b"], ["b", "a"], []]}))["state"].take();
    let refusal = |change: fn(&mut Value)| {
        let mut state = state.clone();
        change(&mut state);
        ask(&json!({"type": "step", "state": state, "event": {"type": "resume"}}))["message"].to_string()
    };
    assert!(refusal(|state| state["version"] = json!(3)).contains("Update Decant"));
    let illegal =
        |state: &mut Value| state["entries"][0]["moves"] = json!([{"from": 1, "to": 2, "amount": 1}]);
    assert!(refusal(illegal).contains("moves do not fit"));
}

/// Valid requests, for the fuzzer to spoil.
pub fn requests() -> [Value; 5] {
    let level = json!({"tubes": [["?", "b", "a"], ["?", "a", "b"], []]});
    let step = |event: Value| json!({"type": "step", "state": open(&level)["state"], "event": event});
    let (play, correct) =
        (json!({"type": "move", "move": {"from": 1, "to": 3}}), json!({"type": "correct", "level": level}));
    let first = of_units(&["rgr.", "grg.", "rg..", "...."]);
    let mut later = first.clone();
    later["memory"] = ask(&first)["memory"].take();
    [step(play), step(correct), first, later, tracking(&["??gr", "???g", ""], &["??g", "???g", "r"])]
}
