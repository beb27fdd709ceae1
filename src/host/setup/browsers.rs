//! Which browsers this user has, and where each one looks for hosts.

use std::env;
use std::path::{Path, PathBuf};

use directories::BaseDirs;
use serde::Deserialize;

use super::registration::Registration;

#[derive(Deserialize)]
struct Entry {
    name: String,
    #[cfg_attr(windows, serde(rename = "windows"))]
    #[cfg_attr(target_os = "macos", serde(rename = "macos"))]
    #[cfg_attr(not(any(windows, target_os = "macos")), serde(rename = "linux"))]
    here: Locations,
    snap: Option<String>,
    flatpak: String,
}

#[derive(Deserialize)]
struct Locations {
    profile: PathBuf,
    /// Another browser's folder, where this one ignores its own.
    hosts: Option<PathBuf>,
    registry: Option<String>,
    programs: Vec<PathBuf>,
}

pub struct Browser {
    pub name: String,
    pub registration: Registration,
}

fn entries() -> Vec<Entry> {
    serde_json::from_str(include_str!("../../../manifest/browsers.json"))
        .expect("the list of browsers is valid")
}

impl Locations {
    fn program(&self) -> Option<PathBuf> {
        let search_paths: &[&str] =
            if cfg!(windows) { &["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"] } else { &["PATH"] };
        let folders: Vec<PathBuf> = search_paths
            .iter()
            .filter_map(env::var_os)
            .flat_map(|list| Vec::from_iter(env::split_paths(&list)))
            .collect();
        let mut candidates =
            self.programs.iter().flat_map(|program| folders.iter().map(move |folder| folder.join(program)));
        candidates.find(|path| path.is_file() && !starts_a_snap(path))
    }
}

/// Ubuntu's `chromium-browser` is a short script that hands over to the Snap.
fn starts_a_snap(program: &Path) -> bool {
    let is_short = program.metadata().is_ok_and(|file| file.len() < 1 << 14);
    program.starts_with("/snap")
        || is_short && std::fs::read_to_string(program).is_ok_and(|script| script.contains("exec /snap/bin/"))
}

/// The browsers that are installed or have been run, and can start a host.
pub fn found(folders: &BaseDirs) -> Vec<Browser> {
    let root = folders.config_local_dir();
    let is_present =
        |entry: &Entry| root.join(&entry.here.profile).is_dir() || entry.here.program().is_some();
    let browser = |Entry { name, here, .. }| Browser {
        name,
        registration: match here.registry {
            Some(key) => Registration::under_key(&key),
            None => Registration::in_profile(&root.join(here.hosts.unwrap_or(here.profile))),
        },
    };
    entries().into_iter().filter(is_present).map(browser).collect()
}

/// Where browsers look for hosts when they run on a user-data directory of our choosing.
pub fn for_profile(profile: &Path) -> Vec<Browser> {
    let keys = entries().into_iter().filter_map(|entry| {
        Some(Browser { registration: Registration::under_key(&entry.here.registry?), name: entry.name })
    });
    let own = Browser {
        name: format!("Profile {}", profile.display()),
        registration: Registration::in_profile(profile),
    };
    // Windows browsers read the registry whatever the profile.
    [own].into_iter().chain(keys).collect()
}

/// A sentence for each browser whose sandbox keeps it from starting hosts.
pub fn confined(folders: &BaseDirs) -> Vec<String> {
    let home = folders.home_dir();
    let mut sentences = Vec::new();
    for Entry { name, snap, flatpak, .. } in entries() {
        let is_snap = snap.is_some_and(|snap| home.join("snap").join(snap).is_dir());
        let is_flatpak = home.join(".var/app").join(flatpak).is_dir();
        for (package, _) in [("Snap", is_snap), ("Flatpak", is_flatpak)].into_iter().filter(|&(_, is)| is) {
            sentences.push(format!(
                "{name} is installed as a {package}, whose sandbox cannot start the host. \
                 Use a .deb or .rpm build, or the packaged extension, which works without a host."
            ));
        }
    }
    sentences
}

pub fn first_program() -> Option<PathBuf> {
    entries().iter().find_map(|entry| entry.here.program())
}
