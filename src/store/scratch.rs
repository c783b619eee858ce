//! Folders for drafts and copies, which do not pile up however the program ends.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::lock::FileLock;

const PREFIX: &str = ".minesweeper-draft-";
const INTERRUPTED_STATUS: i32 = 130;

static IN_USE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A hidden folder that goes when this is dropped. One that a kill leaves goes when the next is made beside it.
pub struct Scratch {
    folder: PathBuf,
    _lock: FileLock,
}

fn remove_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_lock =
            entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(".lock"));
        if is_lock && let Ok(Some(_lock)) = FileLock::take(entry.path()) {
            let _ = fs::remove_dir_all(entry.path().with_extension(""));
        }
    }
}

impl Scratch {
    pub fn within(parent: &Path) -> io::Result<Self> {
        remove_abandoned(parent);
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            let folder = parent.join(format!("{PREFIX}{:016x}", rand::random::<u64>()));
            // Another program that is tidying up may get to the lock first.
            let Some(lock) = FileLock::take(folder.with_extension("lock"))? else { continue };
            let mut builder = fs::DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
            builder.recursive(false).create(&folder)?;
            in_use.push(folder.clone());
            return Ok(Self { folder, _lock: lock });
        }
    }

    pub fn temporary() -> io::Result<Self> {
        Self::within(&std::env::temp_dir())
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Removes every scratch folder and ends the program, as for Ctrl+C.
    pub fn remove_all_and_exit() {
        // The list stays locked, so that no other folder is made meanwhile.
        let in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        for folder in in_use.iter().filter(|folder| fs::remove_dir_all(folder).is_ok()) {
            let _ = fs::remove_file(folder.with_extension("lock"));
        }
        std::process::exit(INTERRUPTED_STATUS)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let _ = fs::remove_dir_all(&self.folder);
        in_use.retain(|folder| *folder != self.folder);
    }
}
