//! Whom an installation serves: all of the user's browsers, or one profile.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use super::browsers::{self, Browser};
use crate::folders::Folders;

pub struct Scope {
    pub profile: Option<PathBuf>,
    /// Holds the host, the extension and the receipt.
    pub folder: PathBuf,
    pub browsers: Vec<Browser>,
    /// A sentence for each browser that cannot be served.
    pub confined: Vec<String>,
}

impl Scope {
    pub fn new(profile: Option<&Path>) -> Result<Self> {
        let folders = Folders::of_user();
        if let Some(profile) = profile {
            let profile = path::absolute(profile).context("The profile's path is not usable")?;
            return Ok(Self {
                folder: profile.join("Decant"),
                browsers: browsers::for_profile(&profile, folders.as_ref()),
                confined: Vec::new(),
                profile: Some(profile),
            });
        }
        let folders = folders.context("There is no home folder. Set HOME, or pass --profile.")?;
        Ok(Self {
            browsers: browsers::found(&folders),
            confined: browsers::confined(&folders),
            folder: folders.installation,
            profile: None,
        })
    }

    pub fn for_demo() -> Result<Self> {
        Self::new(Some(&Self::demo_folder().join("profile")))
    }

    pub fn demo_folder() -> PathBuf {
        Folders::of_user()
            .map_or_else(|| std::env::temp_dir().join("decant"), |folders| folders.cache)
            .join("demo")
    }

    pub fn extension(&self) -> PathBuf {
        self.folder.join("extension")
    }

    /// `None` where the host or the extension is missing.
    pub fn installed_version(&self) -> Option<String> {
        let manifest = std::fs::read(self.extension().join("manifest.json")).ok()?;
        let manifest: serde_json::Value = serde_json::from_slice(&manifest).ok()?;
        manifest["version"].as_str().filter(|_| self.host().is_file()).map(Into::into)
    }

    pub fn host(&self) -> PathBuf {
        self.folder.join(format!("decant{}", std::env::consts::EXE_SUFFIX))
    }
}
