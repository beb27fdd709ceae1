//! Starts a browser with the extension loaded.
//!
//! Branded Chrome ignores `--load-extension`, but every Chromium loads an extension when asked to
//! over its debugging pipe, which it expects on file descriptors 3 and 4.

use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use crate::host::setup;

pub struct Browser {
    process: Child,
    /// False where the user has to load it.
    pub has_extension: bool,
}

impl Browser {
    pub fn open(program: &Path, profile: &Path, extension: &Path, address: &str) -> Result<Self> {
        pin_to_toolbar(profile);
        let mut command = if cfg!(unix) { with_debugging_pipe(program) } else { Command::new(program) };
        command.args([flag("--user-data-dir=", profile), flag("--load-extension=", extension)]);
        command.args(["--no-first-run", "--no-default-browser-check", "--disable-background-networking"]);
        if is_root(profile) {
            // Chromium refuses to start as root with its sandbox on.
            command.arg("--no-sandbox");
        }
        let process = command.arg(address).stderr(Stdio::null()).spawn();
        let mut process = process.with_context(|| format!("{} cannot be started", program.display()))?;
        let (Some(requests), Some(replies)) = (&mut process.stdin, &mut process.stdout) else {
            return Ok(Self { process, has_extension: false });
        };
        let request =
            json!({ "id": 1, "method": "Extensions.loadUnpacked", "params": { "path": extension } });
        let mut reply = Vec::new();
        let asked =
            write!(requests, "{request}\0").and_then(|()| BufReader::new(replies).read_until(0, &mut reply));
        if asked.is_err() || reply.pop().is_none() {
            let _ = process.wait();
            bail!("{} quit at once; if the demo is open already, close it first", program.display());
        }
        let has_extension =
            serde_json::from_slice::<Value>(&reply).is_ok_and(|reply| reply.get("result").is_some());
        Ok(Self { process, has_extension })
    }

    pub fn wait(&mut self) -> Result<()> {
        // Waiting closes a child's input, and the browser quits when its pipe closes.
        let _pipe = self.process.stdin.take();
        self.process.wait().map(drop).context("The browser was lost")
    }
}

fn flag(name: &str, path: &Path) -> OsString {
    let mut flag = OsString::from(name);
    flag.push(path);
    flag
}

/// The program and its arguments are passed as arguments, so the shell never reads them.
fn with_debugging_pipe(program: &Path) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null"#]).arg(program);
    shell.args(["--remote-debugging-pipe", "--enable-unsafe-extension-debugging"]);
    shell.stdin(Stdio::piped()).stdout(Stdio::piped());
    shell
}

/// On a profile's first start. Unpinned, the button is still in the puzzle-piece menu.
fn pin_to_toolbar(profile: &Path) {
    let preferences = json!({ "extensions": { "pinned_extensions": [setup::extension_id()] } });
    let _ = fs::create_dir(profile.join("Default"))
        .and_then(|()| fs::write(profile.join("Default/Preferences"), preferences.to_string()));
}

/// Told from the owner of a folder that this user made.
#[cfg(unix)]
fn is_root(own_folder: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    own_folder.metadata().is_ok_and(|folder| folder.uid() == 0)
}

#[cfg(not(unix))]
fn is_root(_own_folder: &Path) -> bool {
    false
}
