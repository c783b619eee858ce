//! Tells a game that another window is playing from one that was left unfinished.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// The system releases it, however the program ends.
pub struct GameLock {
    path: PathBuf,
    _file: File,
}

impl GameLock {
    /// Fails where another window holds it.
    pub fn take(database: &Path, id: i64) -> io::Result<Self> {
        let path = database.with_file_name(format!(".game-{id}.lock"));
        let file = File::options().create(true).append(true).open(&path)?;
        file.try_lock()?;
        Ok(Self { path, _file: file })
    }
}

impl Drop for GameLock {
    fn drop(&mut self) {
        // One that stays behind is empty and harmless.
        let _ = fs::remove_file(&self.path);
    }
}
