//! A game that is followed through a series of pictures.

use image::ImageFormat;
use serde_json::{Value, json};

use crate::engine::ask;
use crate::plain::{Game, LEVEL, assert_tubes, encode};

#[test]
fn a_tube_that_is_added_beside_unchanged_ones_is_seen() {
    let grown = [LEVEL.as_slice(), &[""]].concat();
    let mut reply = Value::Null;
    for tubes in [LEVEL.as_slice(), &grown] {
        for _ in 0..3 {
            let look = json!({"type": "look", "source": "picture", "memory": reply["memory"]});
            reply = ask(&encode(Game::water(tubes).picture(), ImageFormat::Png), look);
        }
        assert_tubes(&reply["glimpse"]["level"], tubes);
    }
}
