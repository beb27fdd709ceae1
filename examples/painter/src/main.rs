//! Writes pictures, each with its label. docs/training.md gives the commands.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use painter::tiles::training;
use painter::tubes::{Purpose, Screenshot};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [what, folder, first, count] = arguments.as_slice() else {
        bail!(
            "Usage: painter tubes|sideways|training-tubes|training-birds|training-tiles FOLDER FIRST_SEED COUNT"
        );
    };
    let tubes = |shot: Screenshot| (shot.file(), shot.label());
    let fonts = if what == "training-tiles" { training::fonts()? } else { Vec::new() };
    fs::create_dir_all(folder)?;
    for seed in (first.parse::<u64>()?..).take(count.parse()?) {
        let ((file, extension), label) = match what.as_str() {
            "tubes" => tubes(Screenshot::new(seed, Purpose::Testing)),
            "sideways" => tubes(Screenshot::of_birds(seed, Purpose::Testing).turned()),
            "training-tubes" => tubes(Screenshot::new(seed, Purpose::Training)),
            "training-birds" => tubes(Screenshot::of_birds(seed, Purpose::Training)),
            "training-tiles" => training::board(seed, &fonts),
            _ => bail!(
                "\"{what}\" is not one of tubes, sideways, training-tubes, training-birds and training-tiles"
            ),
        };
        let path = Path::new(folder).join(seed.to_string());
        fs::write(path.with_extension(extension), file)?;
        fs::write(path.with_extension("json"), label.to_string())?;
    }
    Ok(())
}
