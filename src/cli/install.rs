//! `decant install` and `decant uninstall`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::exit::Exit;
use super::text::printable;
use crate::host::setup::{self, Scope};

#[derive(clap::Args)]
pub struct Target {
    /// Use this Chromium user-data directory alone, not the browsers found
    #[arg(long, value_name = "DIR")]
    profile: Option<PathBuf>,
}

impl Target {
    pub fn scope(&self) -> Result<Scope> {
        Scope::new(self.profile.as_deref())
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    target: Target,
    /// Also allow the extension with this id, such as the one that a store assigned
    #[arg(long, value_name = "ID")]
    extension_id: Vec<String>,
    /// Print the extension's folder and id as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<Exit> {
    let scope = arguments.target.scope()?;
    setup::install::install(&scope, &arguments.extension_id)?;
    for warning in &scope.confined {
        writeln!(io::stderr(), "{warning}")?;
    }
    if scope.browsers.is_empty() {
        writeln!(
            io::stderr(),
            "No Chrome, Chromium, Edge, Brave or Vivaldi was found. Install one, then run `decant install` again."
        )?;
    }
    if arguments.json {
        let report = serde_json::json!({ "extension": scope.extension(), "id": setup::extension_id() });
        writeln!(io::stdout(), "{report}")?;
    } else if !scope.browsers.is_empty() {
        let names: Vec<&str> = scope.browsers.iter().map(|browser| browser.name.as_str()).collect();
        let report =
            format!("The host is registered with: {}.\n\n{}", names.join(", "), remaining_clicks(&scope));
        writeln!(io::stdout(), "{}", printable(&report))?;
    }
    Ok(Exit::Done)
}

pub fn remaining_clicks(scope: &Scope) -> String {
    format!(
        "To add the extension:\n\
         \x20 1. Open chrome://extensions and turn on Developer mode.\n\
         \x20 2. Click \"Load unpacked\" and choose {}\n\
         \x20 3. Pin Decant in the toolbar's puzzle-piece menu, open a game and click it.\n\
         If it is there already, click its reload arrow instead.",
        scope.extension().display()
    )
}

pub fn undo(target: Target) -> Result<Exit> {
    let report = if setup::install::uninstall(&target.scope()?)? {
        "The host and the extension's files are removed. Remove Decant on chrome://extensions too."
    } else {
        "Decant is not installed, so nothing was removed."
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(Exit::Done)
}
