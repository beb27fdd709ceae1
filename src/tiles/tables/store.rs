//! A set of tables as files in a folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use memmap2::Mmap;

use super::pattern::Pattern;
use super::set::{MOST_TABLES, TableSet};
use super::table::Table;
use crate::{disk, folders};

/// In the files' names, so that two versions of Decant never read or replace each other's tables.
const FORMAT: u32 = 1;
const LOCK: &str = "tiles.lock";

pub struct Store {
    pub folder: PathBuf,
}

impl Store {
    pub fn of_user() -> Option<Self> {
        folders::chosen_cache().map(|folder| Self { folder })
    }

    fn path(&self, index: usize) -> PathBuf {
        self.folder.join(format!("tiles-v{FORMAT}-{index}.table"))
    }

    /// `None` where a file is missing or of the wrong length. Patterns take time to lay out, so
    /// they are asked for only if there are files.
    pub fn load(&self, patterns: impl FnOnce() -> Vec<Pattern>) -> Option<TableSet> {
        let table = |(index, pattern)| {
            // SAFETY: Decant replaces these files by renaming, and never writes into one.
            let map = unsafe { Mmap::map(&File::open(self.path(index)).ok()?) }.ok()?;
            // Lookups are scattered, so they miss the TLB less on large pages. It is only a hint.
            #[cfg(target_os = "linux")]
            let _ = map.advise(memmap2::Advice::HugePage);
            Table::from_bytes(pattern, Box::new(map))
        };
        let patterns = self.exists().then(patterns)?;
        Some(TableSet { tables: patterns.into_iter().enumerate().map(table).collect::<Option<_>>()? })
    }

    /// The right to save, which lasts until the file is dropped or its process ends. `None` while
    /// another has it.
    pub fn lock(&self) -> io::Result<Option<File>> {
        fs::create_dir_all(&self.folder)?;
        let lock = File::create(self.folder.join(LOCK))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            Err(fs::TryLockError::Error(error)) => Err(error),
        }
    }

    /// Needs the lock.
    pub fn save(&self, set: &TableSet) -> io::Result<()> {
        let save = |(index, table): (usize, &Table)| {
            disk::write(&self.path(index), |file| file.write_all(table.bytes()))
        };
        set.tables.iter().enumerate().try_for_each(save)
    }

    pub fn exists(&self) -> bool {
        self.path(0).exists()
    }

    pub fn remove(&self) -> io::Result<()> {
        disk::remove_drafts(&self.folder);
        // Release 0.1 could leave a partial file when a command ended.
        let others = [LOCK, "tiles-v1.partial"].map(|name| self.folder.join(name));
        (0..MOST_TABLES).map(|index| self.path(index)).chain(others).try_for_each(|path| disk::remove(&path))
    }
}
