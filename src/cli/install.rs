//! `decant install` and `decant uninstall`, and the offer that a double click on the program brings.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::exit::{self, Exit};
use super::text::{json, printable};
use crate::host::setup::{self, Scope, browsers};
use crate::tiles::tables::store::Store;

/// How a path gets into this system's folder picker, which does not show hidden folders.
const HOW_TO_PASTE: &str = if cfg!(windows) {
    "paste this into the Folder box"
} else if cfg!(target_os = "macos") {
    "press Cmd+Shift+G and paste this"
} else {
    "press Ctrl+L and paste this"
};

#[derive(clap::Args, Default)]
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

#[derive(clap::Args, Default)]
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
    let mut warnings = scope.confined.clone();
    let mut names = Vec::new();
    for browser in &scope.browsers {
        match browser.held_by_other(&scope.host()) {
            None => names.push(browser.name.as_str()),
            Some(host) => warnings.push(format!(
                "{} has one registration for all its profiles, so it goes on starting {}.",
                browser.name,
                host.display()
            )),
        }
    }
    if scope.browsers.is_empty() {
        warnings.push(format!("{}. Install one, then run `decant install` again.", browsers::none_found()));
    }
    for warning in warnings {
        writeln!(io::stderr(), "{}", printable(&warning))?;
    }
    if arguments.json {
        let report = serde_json::json!({ "extension": scope.extension(), "id": setup::extension_id() });
        writeln!(io::stdout(), "{}", json(&report)?)?;
    } else if !names.is_empty() {
        let next = match arguments.extension_id.iter().find(|id| *id != setup::extension_id()) {
            Some(id) => format!("The extension {id} may start it. Reload that on chrome://extensions."),
            None => remaining_clicks(&scope),
        };
        let report = format!("The host is registered with: {}.\n\n{next}", names.join(", "));
        writeln!(io::stdout(), "{}", printable(&report))?;
    }
    Ok(Exit::Done)
}

pub fn remaining_clicks(scope: &Scope) -> String {
    format!(
        "To add the extension:\n\
         \x20 1. Open chrome://extensions and turn on Developer mode.\n\
         \x20 2. Click \"Load unpacked\", {HOW_TO_PASTE}:\n\n{}\n\n\
         \x20 3. Pin Decant in the toolbar's puzzle-piece menu, open a game and click it.\n\
         If it is there already, click its reload arrow instead.",
        scope.extension().display()
    )
}

/// For a program that was started in a terminal with no command.
pub fn offer() -> Result<Exit> {
    let (scope, version) = (Scope::new(None)?, env!("CARGO_PKG_VERSION"));
    let (folder, installed) = (scope.folder.display(), scope.installed_version());
    let is_current = installed.as_deref() == Some(version);
    let question = match installed {
        None => format!("Install it for your browsers, into {folder}? [Y/n]"),
        Some(_) if is_current => format!(
            "It is installed in {folder}.\n\n{}\n\nInstall it again, as for a new browser? [y/N]",
            remaining_clicks(&scope)
        ),
        Some(other) => format!("Decant {other} is installed in {folder}. Replace it with {version}? [Y/n]"),
    };
    let answer = ask(&format!(
        "Decant {version} solves water-sort, ball-sort and sliding-tile puzzles.\n\
         `decant --help` lists its commands.\n\n{question}"
    ))?;
    let is_yes =
        |answer: String| ["y", "yes"].contains(&&*answer.to_lowercase()) || answer.is_empty() && !is_current;
    if !answer.is_some_and(is_yes) {
        writeln!(io::stdout(), "Nothing was changed.")?;
        return Ok(Exit::Done);
    }
    let exit = run(Arguments::default()).unwrap_or_else(|error| exit::explain(&error));
    // The window of a double click closes when the program ends.
    ask("\nPress Enter when you are done.")?;
    Ok(exit)
}

/// `None` where the input has ended.
fn ask(question: &str) -> io::Result<Option<String>> {
    write!(io::stdout(), "{} ", printable(question))?;
    io::stdout().flush()?;
    Ok(io::stdin().lines().next().transpose()?.map(|answer| answer.trim().into()))
}

pub fn undo(target: Target) -> Result<Exit> {
    let mut report = if setup::install::uninstall(&target.scope()?)? {
        "The host and the extension's files are removed. Remove Decant on chrome://extensions too.".to_owned()
    } else {
        "Decant is not installed.".to_owned()
    };
    let is_last = target.profile.is_none() || !Scope::new(None).is_ok_and(|user| user.host().exists());
    if let Some(store) = Store::of_user().filter(|_| is_last) {
        if store.exists() {
            report += "\nThe 15-puzzle's tables are removed.";
        }
        store.remove().with_context(|| {
            format!("Cannot remove the tables in {}; close the browser and try again", store.folder.display())
        })?;
    }
    if target.profile.is_none() {
        super::phone::looks::forget()?;
        setup::install::uninstall(&Scope::for_demo()?)?;
    }
    writeln!(io::stdout(), "{report}")?;
    Ok(Exit::Done)
}
