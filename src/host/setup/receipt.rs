//! The record of what an installation wrote, so that exactly that can be removed.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::registration::registry;

const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
pub struct Receipt {
    version: u32,
    /// Allowed besides the extension's own.
    pub extension_ids: BTreeSet<String>,
    pub files: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    keys: BTreeSet<String>,
}

fn path_in(folder: &Path) -> PathBuf {
    folder.join("receipt.json")
}

fn unless_missing(removal: io::Result<()>) -> io::Result<()> {
    removal.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

impl Receipt {
    /// Empty where nothing is installed.
    pub fn load(folder: &Path) -> Result<Self> {
        let path = path_in(folder);
        let Ok(text) = fs::read(&path) else { return Ok(Self { version: VERSION, ..Self::default() }) };
        let receipt: Self = serde_json::from_slice(&text)
            .with_context(|| format!("{} is damaged; delete it and run `decant install`", path.display()))?;
        ensure!(receipt.version <= VERSION, "A newer Decant wrote {}. Update this one.", path.display());
        Ok(receipt)
    }

    pub fn save(&mut self, folder: &Path) -> Result<()> {
        let path = path_in(folder);
        self.make_folder(folder)?;
        self.files.insert(path.clone());
        let text =
            serde_json::to_vec_pretty(self).context("Install into a folder whose name is valid Unicode")?;
        self.write(&path, &text)
    }

    pub fn write(&mut self, path: &Path, content: &[u8]) -> Result<()> {
        self.replace(path, |draft| fs::write(draft, content))
    }

    /// The new file takes the old one's place whole, also while a browser is running the old one.
    pub fn replace(&mut self, path: &Path, write_draft: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        self.make_folder(path.parent().unwrap_or(path))?;
        let draft = path.with_extension(format!("{}.new", std::process::id()));
        let written = write_draft(&draft).and_then(|()| {
            fs::rename(&draft, path).or_else(|error| {
                if !cfg!(windows) {
                    return Err(error);
                }
                // Windows lets a running program be renamed, but not replaced.
                let aside = path.with_extension(format!("{}.old", std::process::id()));
                fs::rename(path, &aside)?;
                self.files.insert(aside);
                fs::rename(&draft, path)
            })
        });
        if written.is_err() {
            let _ = fs::remove_file(&draft);
        }
        written.with_context(|| {
            format!("Cannot write {}; check its permissions and the free space", path.display())
        })?;
        self.files.insert(path.into());
        Ok(())
    }

    pub fn set_key(&mut self, key: &str, manifest: &Path) -> Result<()> {
        registry::set(key, manifest).with_context(|| format!(r"Cannot write the registry key HKCU\{key}"))?;
        self.keys.insert(key.into());
        Ok(())
    }

    fn make_folder(&mut self, folder: &Path) -> Result<()> {
        let missing: Vec<PathBuf> =
            folder.ancestors().take_while(|above| !above.exists()).map(Into::into).collect();
        fs::create_dir_all(folder)
            .with_context(|| format!("Cannot create {}; check its permissions", folder.display()))?;
        self.folders.extend(missing);
        Ok(())
    }

    pub fn remove_file(&mut self, path: &Path) -> Result<()> {
        unless_missing(fs::remove_file(path))
            .with_context(|| format!("Cannot remove {}; close the browser and try again", path.display()))?;
        self.files.remove(path);
        Ok(())
    }

    /// The receipt goes last, so that a removal that fails can be tried again.
    pub fn remove_all(mut self, folder: &Path) -> Result<()> {
        for key in self
            .keys
            .iter()
            .filter(|key| registry::get(key).is_ok_and(|manifest| manifest.starts_with(folder)))
        {
            registry::remove(key).with_context(|| format!(r"Cannot remove the registry key HKCU\{key}"))?;
        }
        let mut files = Vec::from_iter(self.files.clone());
        files.sort_by_key(|file| *file == path_in(folder));
        files.iter().try_for_each(|file| self.remove_file(file))?;
        for folder in self.folders.iter().rev() {
            // A folder that has gained other files stays.
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }
}
