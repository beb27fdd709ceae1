//! Pictures of boards, and the engine's reading of them.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use fastrand::Rng;
use image::{ImageFormat, RgbImage};
use serde_json::{Value, json};

use crate::painter::{Scene, Skin, between};
use crate::rules::{ask, ordered};

pub fn scene(columns: usize, tiles: &[u16], pitch: f32) -> Scene {
    let page = [columns, tiles.len() / columns].map(|cells| ((cells as f32 + 2.0) * pitch) as u32);
    let labels = tiles.iter().map(|&tile| (tile > 0).then(|| tile.to_string())).collect();
    Scene { page, origin: [pitch * 0.7, pitch], pitch, columns, labels }
}

/// A shuffled board from 3×3 to 10×10, whose numbers are from 9 to 40 pixels high.
pub fn random_scene(rng: &mut Rng) -> (Scene, Skin, Vec<u16>) {
    let sizes =
        [(3, 3), (3, 3), (4, 4), (4, 4), (4, 4), (4, 4), (5, 5), (5, 5), (3, 4), (5, 4), (6, 6), (10, 10)];
    let (columns, rows) = sizes[rng.usize(..sizes.len())];
    let (mut tiles, skin) = (ordered(columns * rows), Skin::random(rng));
    rng.shuffle(&mut tiles);
    let pitch = (between(rng, 9.0, 40.0) / skin.text_height).clamp(32.0, 750.0 / columns as f32);
    (scene(columns, &tiles, pitch), skin, tiles)
}

pub fn detect(picture: &RgbImage) -> Value {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(file.get_ref()));
    ask(json!({"type": "detect", "kind": "tiles", "image": image}))
}
