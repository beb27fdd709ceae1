//! Copies the host and the extension to a lasting place and points browsers at them.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::manifest::{self, Manifest, TEMPLATE};
use super::receipt::Receipt;
use super::registration::Registration;
use super::scope::Scope;

const EXTENSION_FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/extension.rs"));

/// Safe to repeat. Extension ids that were allowed before stay allowed.
pub fn install(scope: &Scope, extension_ids: &[String]) -> Result<()> {
    for id in extension_ids {
        ensure!(
            id.len() == 32 && id.bytes().all(|letter| (b'a'..=b'p').contains(&letter)),
            "{id:?} is not an extension id. Copy the 32 letters shown on chrome://extensions."
        );
    }
    let mut receipt = Receipt::load(&scope.folder)?;
    receipt.extension_ids.extend(extension_ids.iter().cloned());
    let written = write_everything(scope, &mut receipt);
    // Saved after a failure too, so that `uninstall` can remove the part that was written.
    written.and(receipt.save(&scope.folder))
}

/// Whether there was anything to remove.
pub fn uninstall(scope: &Scope) -> Result<bool> {
    let receipt = Receipt::load(&scope.folder)?;
    let was_installed = !receipt.files.is_empty();
    receipt.remove_all(&scope.folder)?;
    Ok(was_installed)
}

fn write_everything(scope: &Scope, receipt: &mut Receipt) -> Result<()> {
    let this_program = std::env::current_exe().context("Cannot find the running program")?;
    receipt.replace(&scope.host(), |draft| copy_program(&this_program, draft))?;
    write_extension(&scope.extension(), receipt)?;

    let mut manifest = Manifest { path: scope.host(), ..TEMPLATE.clone() };
    manifest.allowed_origins.extend(receipt.extension_ids.iter().map(|id| manifest::origin(id)));
    let manifest =
        serde_json::to_vec_pretty(&manifest).context("Install into a folder whose name is valid Unicode")?;
    for browser in &scope.browsers {
        match &browser.registration {
            Registration::File(path) => receipt.write(path, &manifest)?,
            Registration::Key(key) => {
                let path = scope.folder.join(manifest::file_name());
                receipt.write(&path, &manifest)?;
                receipt.set_key(key, &path)?;
            }
        }
    }
    Ok(())
}

/// Copies the bytes alone: `fs::copy` would also carry over the mark by which Gatekeeper blocks a download.
fn copy_program(source: &Path, target: &Path) -> io::Result<()> {
    io::copy(&mut File::open(source)?, &mut File::create(target)?)?;
    fs::set_permissions(target, fs::metadata(source)?.permissions())
}

fn write_extension(folder: &Path, receipt: &mut Receipt) -> Result<()> {
    let mut outdated: Vec<PathBuf> =
        receipt.files.iter().filter(|file| file.starts_with(folder)).cloned().collect();
    for (name, content) in EXTENSION_FILES {
        let path = folder.join(name);
        receipt.write(&path, content)?;
        outdated.retain(|file| *file != path);
    }
    outdated.iter().try_for_each(|file| receipt.remove_file(file))
}
