//! States as the releases wrote them, each beside the view that its release showed.

use serde_json::{Value, json};

use super::table::Table;
use crate::guide::Guide;

const FILES: [&str; 2] = [include_str!("states/version-1.jsonl"), include_str!("states/version-2.jsonl")];

fn cases(file: &str) -> impl Iterator<Item = Value> {
    file.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn open(state: &Value) -> Result<Table, String> {
    let guide: Guide = serde_json::from_value(state.clone()).map_err(|error| error.to_string())?;
    Ok(Table { guide, is_solver_slow: true, ..Table::default() })
}

#[test]
fn each_opens_on_its_board_with_its_steps_its_doubt_and_its_undo() {
    for case in FILES.into_iter().flat_map(cases) {
        let mut table = open(&case["state"]).unwrap();
        table.reload();
        let view = json!(table.view());
        for (path, expected) in case["view"].as_object().unwrap() {
            assert_eq!(view.pointer(path).unwrap_or(&Value::Null), expected, "{path} of {}", case["name"]);
        }
        table.tell("undo");
        assert_eq!(json!(table.view().level), case["undone"], "{}", case["name"]);
    }
}

#[test]
fn a_damaged_or_newer_state_gets_a_clear_error_and_a_damaged_cache_is_dropped() {
    let [old, new] = FILES.map(|file| cases(file).next().unwrap()["state"].clone());
    let with = |state: &Value, path: &str, value: Value| {
        let mut state = state.clone();
        *state.pointer_mut(path).unwrap() = value;
        open(&state)
    };
    let refusal = |opened: Result<Table, String>| opened.err().unwrap();
    assert!(refusal(with(&old, "/game/outlooks/0/plan/0/to", json!(0))).contains("damaged: its plan"));
    assert!(refusal(with(&new, "/entries/1/moves/0/from", json!(99))).contains("damaged: its moves"));
    assert!(refusal(with(&new, "/version", json!(3))).contains("Update Decant"));
    for (path, value) in [("/cache/outlooks/0/plan/0/to", json!(0)), ("/cache", json!("torn"))] {
        assert_eq!(with(&new, path, value).unwrap().board(), open(&new).unwrap().board());
    }
}
