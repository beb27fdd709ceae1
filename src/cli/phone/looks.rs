//! The looks of the games whose boards the player has accepted, kept from one run to the next.

use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::sight::stored_looks;
use crate::sight::tubes::Look;
use crate::{disk, folders};

const VERSION: u32 = 1;
const MOST_KEPT: usize = 30;

#[derive(Serialize, Deserialize)]
struct Kept {
    version: u32,
    #[serde(deserialize_with = "stored_looks")]
    looks: Vec<Look>,
}

fn path() -> Option<PathBuf> {
    Some(folders::chosen_cache()?.join(format!("phone-looks-v{VERSION}.json")))
}

/// A file that cannot be read only costs the player one more Enter.
pub fn load() -> Vec<Look> {
    let kept = path().and_then(|path| serde_json::from_slice::<Kept>(&fs::read(path).ok()?).ok());
    kept.map_or(Vec::new(), |kept| kept.looks)
}

/// The newest are last.
pub fn save(looks: &[Look]) -> io::Result<()> {
    let path = path().ok_or(io::ErrorKind::NotFound)?;
    let kept = Kept { version: VERSION, looks: looks[looks.len().saturating_sub(MOST_KEPT)..].to_vec() };
    fs::create_dir_all(path.parent().unwrap_or(&path))?;
    disk::write(&path, |file| Ok(serde_json::to_writer(file, &kept)?))
}

pub fn forget() -> io::Result<()> {
    path().map_or(Ok(()), |path| disk::remove(&path))
}
