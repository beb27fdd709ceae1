//! Writes generated screenshots and their labels, to train the reader's networks or to test it.
//!
//! `cargo run --release --example screenshots -- FOLDER FIRST_SEED COUNT [training]`

#[path = "../tests/sight/generator/mod.rs"]
mod generator;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use generator::{Purpose, Screenshot};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (folder, first, count, purpose) = match arguments.as_slice() {
        [folder, first, count] => (folder, first, count, Purpose::Testing),
        [folder, first, count, word] if word == "training" => (folder, first, count, Purpose::Training),
        _ => bail!("Usage: screenshots FOLDER FIRST_SEED COUNT [training]"),
    };
    fs::create_dir_all(folder)?;
    for seed in (first.parse::<u64>()?..).take(count.parse()?) {
        let shot = Screenshot::new(seed, purpose);
        let (file, extension) = shot.file();
        let path = Path::new(folder).join(seed.to_string());
        fs::write(path.with_extension(extension), file)?;
        fs::write(path.with_extension("json"), shot.label().to_string())?;
    }
    Ok(())
}
