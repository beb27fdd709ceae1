//! The one way in which Decant writes a file: whole, or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

/// What the name of a file starts with until it is whole.
pub const DRAFT_PREFIX: &str = ".decant-draft-";

/// Fills a draft beside `path`, then puts it in its place. A file that was there keeps its
/// permissions, and a link stays a link.
pub fn write(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let earlier = fs::metadata(&path).ok();
    if earlier.as_ref().is_some_and(|earlier| !earlier.is_file() || earlier.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only, or no plain file"));
    }
    let folder = path.parent().unwrap_or(&path);
    remove_drafts(folder);
    let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, new_draft)?;
    if let Some(earlier) = earlier {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    fill(draft.as_file_mut())?;
    // Some file systems report a full disk only now.
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// A draft is locked for as long as its writer lives.
fn new_draft(path: &Path) -> io::Result<File> {
    let draft = File::create_new(path)?;
    // Where the file system has no locks, no draft is ever cleared up.
    let _ = draft.lock();
    // Another process may have cleared it up just before that. This error has a new name tried.
    if path.exists() { Ok(draft) } else { Err(ErrorKind::AlreadyExists.into()) }
}

/// Removes the drafts that a process left in a folder when it was killed.
pub fn remove_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(draft) = File::open(entry.path())
            && draft.try_lock().is_ok()
        {
            // One that cannot go now goes the next time.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A file that is missing counts as removed.
pub fn remove(path: &Path) -> io::Result<()> {
    let is_missing =
        |error: &io::Error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
    fs::remove_file(path).or_else(|error| if is_missing(&error) { Ok(()) } else { Err(error) })
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_write_that_fails_leaves_the_earlier_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept");
        fs::write(&path, "earlier").unwrap();
        let half = |file: &mut File| file.write_all(b"half").and(Err(ErrorKind::StorageFull.into()));
        assert_eq!(write(&path, half).unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_write_clears_up_after_a_killed_one_but_not_after_one_that_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::write(path(".decant-draft-killed"), "half").unwrap();
        write(&path("slow"), |_| write(&path("quick"), |_| Ok(()))).unwrap();
        let mut names: Vec<_> =
            fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        assert_eq!(names, ["quick", "slow"]);
    }

    #[test]
    #[cfg(unix)]
    fn a_private_file_behind_a_link_stays_private_and_linked() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [path, link] = ["file", "link"].map(|name| folder.path().join(name));
        fs::write(&path, "earlier").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
        symlink(&path, &link).unwrap();
        write(&link, |file| file.write_all(b"later")).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "later");
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
        assert!(link.is_symlink());
    }
}
