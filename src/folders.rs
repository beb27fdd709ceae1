//! Where Decant keeps things for a user. Every path is absolute, even if the home folder's is not.

use std::path::{self, Path, PathBuf};

use directories::BaseDirs;

pub struct Folders {
    pub home: PathBuf,
    /// Holds the browsers' own folders.
    pub browsers: PathBuf,
    pub installation: PathBuf,
    /// Safe to delete.
    pub cache: PathBuf,
}

impl Folders {
    /// `None` where the user has no home folder.
    pub fn of_user() -> Option<Self> {
        let system = BaseDirs::new()?;
        let absolute = |folder: &Path| path::absolute(folder).ok();
        // Windows has one folder for both data and caches.
        let cache = if cfg!(windows) { r"decant\cache" } else { "decant" };
        Some(Self {
            home: absolute(system.home_dir())?,
            browsers: absolute(system.config_local_dir())?,
            installation: absolute(system.data_local_dir())?.join("decant"),
            cache: absolute(system.cache_dir())?.join(cache),
        })
    }
}

/// The folder that `DECANT_CACHE` names, or the user's cache folder.
pub fn chosen_cache() -> Option<PathBuf> {
    let chosen = std::env::var_os("DECANT_CACHE").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(Folders::of_user()?.cache))
}
