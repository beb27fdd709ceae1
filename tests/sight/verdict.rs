//! Compares a reading with a generated screenshot's label.

use std::collections::HashSet;

use serde_json::Value;

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn holds(area: &Value, point: &Value) -> bool {
    let number = |value: &Value| value.as_f64().unwrap_or(f64::NAN);
    (0..2).all(|axis| (0.0..=number(&area[axis + 2])).contains(&(number(&point[axis]) - number(&area[axis]))))
}

/// The same tubes in the same places under the same rules, whatever the colours are called.
pub fn is_exact(label: &Value, board: &Value) -> bool {
    let (boxes, tubes) = (list(&board["boxes"]), list(&label["tubes"]));
    let mut pairs = HashSet::from([(Value::from("?"), Value::from("?"))]);
    for (index, tube) in tubes.iter().enumerate() {
        let Some(at) = boxes.iter().position(|area| holds(area, &label["centers"][index])) else {
            return false;
        };
        let units = list(&board["tubes"][at]);
        if units.len() != list(tube).len() || label["capacities"][index] != list(&board["slots"][at]).len() {
            return false;
        }
        pairs.extend(list(tube).iter().cloned().zip(units.iter().cloned()));
    }
    let (wanted, read): (HashSet<_>, HashSet<_>) = pairs.iter().cloned().unzip();
    boxes.len() == tubes.len()
        && wanted.len() == pairs.len()
        && read.len() == pairs.len()
        && (label["rules"] == "either" || label["rules"] == board["rules"])
        && label["win"] == board["win"].as_str().unwrap_or("full")
}
