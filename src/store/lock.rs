//! Locks between the windows that share a folder. The system releases them, however a program ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::error::{DatabaseError, Result};
use super::files::{FOLDER_LOCK, FileId, folder_of};
use super::game::GameKey;

const RETRY: Duration = Duration::from_millis(5);

/// Windows locks only a file that is open for reading or writing.
fn open(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    // Sharing only reading and writing there keeps anyone from removing the file while it is open.
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 0b11);
    options.read(true).write(true).create(true).truncate(false).open(path)
}

/// Tells what a running program is using from what one has left behind.
pub struct FileLock {
    path: PathBuf,
    /// The file is taken out only while the lock is being dropped.
    file: Option<File>,
}

impl FileLock {
    /// There is no lock to be had where another window has that game in hand.
    pub fn on_game(database: &Path, key: GameKey) -> io::Result<Option<Self>> {
        Self::take(database.with_file_name(format!(".game-{:016x}.lock", key.0)))
    }

    pub fn take(path: PathBuf) -> io::Result<Option<Self>> {
        loop {
            let file = open(&path)?;
            match file.try_lock() {
                Ok(()) => {}
                Err(TryLockError::WouldBlock) => return Ok(None),
                Err(TryLockError::Error(error)) => return Err(error),
            }
            // Its last holder may have removed the file between those two steps.
            let lock = Self { path: path.clone(), file: Some(file) };
            if lock.is_intact() {
                return Ok(Some(lock));
            }
        }
    }

    /// A lock is void once its file has been deleted, as with the whole folder.
    pub fn is_intact(&self) -> bool {
        self.file
            .as_ref()
            .and_then(|file| file.metadata().ok())
            .is_some_and(|held| FileId::of(&self.path) == Some(FileId::from(&held)))
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        if self.is_intact() {
            // Windows removes only a closed file. Elsewhere the lock must last until the name is gone.
            self.file.take_if(|_| cfg!(windows));
            // One that stays behind is empty and harmless.
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// This lock is shared while a program uses the database, and exclusive while one makes or replaces it.
pub struct FolderLock {
    _file: File,
}

impl FolderLock {
    pub fn shared(database: &Path, wait: Duration) -> Result<Self> {
        Self::take(database, wait, File::try_lock_shared)
    }

    pub fn exclusive(database: &Path, wait: Duration) -> Result<Self> {
        Self::take(database, wait, File::try_lock)
    }

    fn take(
        database: &Path,
        wait: Duration,
        try_lock: fn(&File) -> std::result::Result<(), TryLockError>,
    ) -> Result<Self> {
        fs::create_dir_all(folder_of(database))?;
        let file = open(&database.with_file_name(FOLDER_LOCK))?;
        let deadline = Instant::now() + wait;
        loop {
            match try_lock(&file) {
                Ok(()) => return Ok(Self { _file: file }),
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => std::thread::sleep(RETRY),
                Err(TryLockError::WouldBlock) => return Err(DatabaseError::Busy),
                Err(TryLockError::Error(error)) => return Err(error.into()),
            }
        }
    }
}
