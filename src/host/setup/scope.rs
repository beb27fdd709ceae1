//! Whom an installation serves: all of the user's browsers, or one profile.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use directories::BaseDirs;

use super::browsers::{self, Browser};

pub struct Scope {
    /// Holds the host, the extension and the receipt.
    pub folder: PathBuf,
    pub browsers: Vec<Browser>,
    /// A sentence for each browser that cannot be served.
    pub confined: Vec<String>,
}

impl Scope {
    pub fn new(profile: Option<&Path>) -> Result<Self> {
        if let Some(profile) = profile {
            let profile = path::absolute(profile).context("The profile's path is not usable")?;
            return Ok(Self {
                folder: profile.join("Decant"),
                browsers: browsers::for_profile(&profile),
                confined: Vec::new(),
            });
        }
        let folders = BaseDirs::new().context("There is no home folder. Set HOME, or pass --profile.")?;
        Ok(Self {
            folder: folders.data_local_dir().join("decant"),
            browsers: browsers::found(&folders),
            confined: browsers::confined(&folders),
        })
    }

    pub fn extension(&self) -> PathBuf {
        self.folder.join("extension")
    }

    pub fn host(&self) -> PathBuf {
        self.folder.join(format!("decant{}", std::env::consts::EXE_SUFFIX))
    }
}
