//! `decant play`.

use anyhow::{Result, bail};

use super::exit::Exit;

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: Arguments) -> Result<Exit> {
    bail!("`decant play` is not available yet.")
}
