use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::connection::Connection;

/// A solvable 7×7 board, for which no proof comes within any limit.
pub fn endless_solve(id: u32) -> Value {
    let tiles: Vec<u32> = (1..49).rev().chain([0]).collect();
    json!({"id": id, "type": "solve", "time_limit": 3600, "level": {"width": 7, "height": 7, "tiles": tiles}})
}

#[test]
fn hello_gives_the_version_that_the_extension_has() {
    let manifest: Value = serde_json::from_str(include_str!("../../extension/manifest.json")).unwrap();
    let reply = Connection::open().ask(&json!({"id": 1, "type": "hello"}));
    assert_eq!(reply, json!({"id": 1, "type": "hello", "version": manifest["version"], "protocol": 3}));
}

#[test]
fn a_solution_carries_the_id_of_its_request() {
    let level = json!({"id": "a", "capacity": 2, "tubes": [["red"], ["red"]]});
    let reply = Connection::open().ask(&json!({"id": "mine", "type": "solve", "level": level}));
    assert_eq!(
        (&reply["id"], &reply["type"], &reply["status"]),
        (&json!("mine"), &json!("solution"), &json!("shortest"))
    );
    assert_eq!(reply["moves"].as_array().unwrap().len(), 1);
}

#[test]
fn a_screenshot_gives_a_board_that_solves() {
    let image = format!(
        "data:image/png;base64,{}",
        BASE64_STANDARD.encode(include_bytes!("../../examples/screenshot.png"))
    );
    let mut host = Connection::open();
    let board = host.ask(&json!({"id": 1, "type": "detect", "image": image}));
    assert_eq!((board["boxes"].as_array().unwrap().len(), &board["confident"]), (9, &json!(true)));
    assert_eq!(host.ask(&json!({"id": 2, "type": "solve", "level": board}))["status"], "shortest");

    let nothing = host.ask(&json!({"id": 3, "type": "detect", "image": image, "region": [0, 0, 300, 150]}));
    assert_eq!(nothing["code"], "no-board");
    let part = host.ask(&json!({"id": 4, "type": "detect", "image": image, "region": [60, 150, 900, 320]}));
    let left = |board: &Value| board["boxes"][0][0].as_f64().unwrap();
    assert!((left(&part) - left(&board)).abs() < 8.0, "boxes are in the whole image's pixels");
}

#[test]
fn a_solve_reports_progress_lets_others_pass_and_ends_on_cancel() {
    let mut host = Connection::open();
    host.send(&endless_solve(1));
    while !host.any_reply()["best"].is_number() {}
    assert_eq!(host.ask(&json!({"id": 2, "type": "hello"}))["id"], 2);
    let best = host.ask(&json!({"id": 3, "type": "cancel", "target": 1}));
    assert_eq!((&best["id"], &best["status"]), (&json!(1), &json!("found")));
}

#[test]
fn progress_carries_the_best_plan_and_a_cancel_loses_none_of_it() {
    // Forty colours of eight balls, stirred too well for any proof.
    let mut units: Vec<usize> = (0..320).map(|unit| unit / 8).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut units);
    let tubes: Vec<&[usize]> = units.chunks(8).chain([&[][..]; 8]).collect();
    let balls =
        json!({"id": 1, "type": "solve", "time_limit": 3600, "level": {"rules": "ball", "tubes": tubes}});
    for request in [endless_solve(1), balls] {
        let mut host = Connection::open();
        host.send(&request);
        let shown =
            std::iter::repeat_with(|| host.any_reply()).find(|reply| reply["best"].is_number()).unwrap();
        let length = |reply: &Value| reply["moves"].as_array().unwrap().len();
        assert_eq!(shown["best"], length(&shown));
        let last = host.ask(&json!({"id": 2, "type": "cancel", "target": 1}));
        assert!((1..=length(&shown)).contains(&length(&last)));
        assert!(last["lower_bound"].as_u64() >= shown["lower_bound"].as_u64());
    }
}

#[test]
fn the_host_exits_when_the_browser_goes_mid_solve() {
    let mut host = Connection::open();
    host.send(&endless_solve(1));
    host.any_reply();
    assert!(host.process.wait().unwrap().success());
}

#[test]
fn wrong_requests_get_coded_errors_and_the_host_lives_on() {
    let mut host = Connection::open();
    let wrong = [
        (json!({"type": "dance"}), "bad-request"),
        (json!({"type": "solve"}), "bad-request"),
        (json!({"type": "solve", "level": [["a", "a"], []], "time_limit": -1}), "bad-request"),
        (json!({"type": "solve", "level": {"tubes": "red"}}), "bad-level"),
        (json!({"type": "detect", "image": "cat.png"}), "bad-image"),
        (json!({"type": "detect", "image": "data:image/png;base64,AAAA"}), "bad-image"),
    ];
    for (id, (mut request, code)) in wrong.into_iter().enumerate() {
        request["id"] = json!(id);
        let reply = host.ask(&request);
        assert_eq!(
            (&reply["id"], &reply["type"], &reply["code"]),
            (&json!(id), &json!("error"), &json!(code))
        );
    }
}

#[test]
fn a_reply_past_the_browsers_limit_becomes_an_error() {
    let mut host = Connection::open();
    let level = format!("{}\n", json!({"id": "x".repeat(1000), "tubes": [["a", "a"], []]}));
    let reply = host.ask(&json!({"id": 1, "type": "parse", "text": level.repeat(1100)}));
    assert_eq!((&reply["id"], &reply["code"]), (&json!(1), &json!("too-large")));
    let reply = host.ask(&json!({"id": "x".repeat(2 << 20), "type": "hello"}));
    assert_eq!((&reply["id"], &reply["code"]), (&Value::Null, &json!("too-large")));
}

#[test]
fn every_request_of_a_burst_is_answered_once() {
    let mut host = Connection::open();
    for id in 0..300 {
        host.send(&json!({"id": id, "type": "solve", "level": [["a", "b"], ["b", "a"], []]}));
    }
    let mut ids: Vec<u64> = (0..300).map(|_| host.last_reply()["id"].as_u64().unwrap()).collect();
    ids.sort_unstable();
    assert_eq!(ids, Vec::from_iter(0..300));
}
