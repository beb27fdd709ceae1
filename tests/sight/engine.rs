//! The engine's reply to a picture.

use base64::Engine;
use serde_json::{Value, json};

pub fn detect(file: &[u8]) -> Value {
    detect_kind(file, "tubes")
}

pub fn detect_kind(file: &[u8], kind: &str) -> Value {
    ask(file, json!({"type": "detect", "kind": kind}))
}

pub fn ask(file: &[u8], mut request: Value) -> Value {
    let encoded = base64::engine::general_purpose::STANDARD.encode(file);
    (request["id"], request["image"]) = (json!(1), json!(format!("data:image/png;base64,{encoded}")));
    serde_json::from_str(&decant::respond(&request.to_string())).expect("replies are JSON")
}
