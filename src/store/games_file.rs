//! The database's file, which may be deleted, replaced or damaged at any time, and heals.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::database::{Database, log};
use super::error::{DatabaseError, Result, StoreWarning};
use super::files::{FileId, copy_database, follow_links, has_content, log_of, remove_log, written_at};
use super::lock::FolderLock;
use super::scratch::Scratch;
use super::{salvage, unsaved};
use crate::language::phrase;

/// How long to wait for another program that is writing. The simulation meets thousands of those.
const BUSY_WAIT: Duration = Duration::from_millis(if cfg!(test) { 2 } else { 2000 });
/// A checkpoint can be made later, so it waits less.
const CHECKPOINT_WAIT: Duration = Duration::from_millis(250);
/// A salvage copies the whole file. One that fails, as on a full disk, is not tried again with every move.
const SALVAGE_REST: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct GamesFile {
    /// Without a path the games are kept in memory.
    path: Option<PathBuf>,
    database: Option<Database>,
    /// These files were last opened as the database and its log.
    opened: Option<FileId>,
    opened_log: Option<FileId>,
    /// The file had this date at the end of its last use here. Any other has it opened anew.
    written_at: Option<SystemTime>,
    is_busy: bool,
    is_checkpoint_blocked: bool,
    failed_salvage: Option<Instant>,
    was_replaced: bool,
    warnings: Vec<StoreWarning>,
    /// Where the file is a copy: its original, and the folder that is deleted with it.
    original: Option<(PathBuf, Scratch)>,
}

impl GamesFile {
    /// The file is opened, or made, when it is first used.
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, ..Self::default() }
    }

    /// Opens the games for a command that changes them. Where nothing has been stored yet, it makes no file.
    pub fn for_writing(path: &Path) -> Self {
        if !path.exists() {
            return Self::new(None);
        }
        let mut games = Self::new(Some(path.into()));
        // A window may have closed before it could write its moves. What cannot be taken in now stays for later.
        for file in unsaved::files_beside(path) {
            if games.with(|database| unsaved::take_in(&file, path, database)).is_ok() {
                let _ = games.checkpoint();
            }
        }
        games
    }

    /// Opens the games for a command that only looks. SQLite cannot read its log without writing, so where that fails it gets a copy.
    pub fn for_reading(path: &Path) -> Result<Self> {
        let mut games = Self::for_writing(path);
        match games.with(|_| Ok(())) {
            Err(DatabaseError::Io(_) | DatabaseError::Sqlite(_)) => {
                drop(games);
                Self::copy_of(path)
            }
            opened => opened.map(|()| games),
        }
    }

    /// Opens a copy to migrate and to heal, so that the file itself stays as it is. This process must not have it open.
    pub fn copy_of(path: &Path) -> Result<Self> {
        let folder = Scratch::temporary()?;
        let copy = folder.file("games.sqlite");
        copy_database(&follow_links(path), &copy)?;
        Ok(Self { original: Some((path.into(), folder)), ..Self::new(Some(copy)) })
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Runs `work` on a database that is there and sound. It runs again if it meets damage.
    pub fn with<T>(&mut self, mut work: impl FnMut(&mut Database) -> Result<T>) -> Result<T> {
        let Some(path) = self.path.clone() else {
            let database = self.database.take().map_or_else(Database::in_memory, Ok)?;
            return work(self.database.insert(database));
        };
        match self.attempt(&path, &mut work) {
            Err(DatabaseError::Damaged) => {
                self.salvage(&path)?;
                self.attempt(&path, &mut work)
            }
            outcome => outcome,
        }
    }

    fn attempt<T>(&mut self, path: &Path, work: &mut impl FnMut(&mut Database) -> Result<T>) -> Result<T> {
        let (_lock, database) = self.lock_and_open(path)?;
        let outcome = work(database);
        self.written_at = written_at(path);
        outcome
    }

    /// The database may be used for as long as the lock is held.
    fn lock_and_open(&mut self, path: &Path) -> Result<(FolderLock, &mut Database)> {
        let mut lock = FolderLock::shared(path, self.busy_wait())?;
        let is_lost = !has_content(path) || self.has_moved(path);
        // SQLite would not notice a backup that is copied over the file, and would write its own pages into it.
        if !is_lost && written_at(path) != self.written_at {
            self.database = None;
        }
        if is_lost || (self.database.is_none() && log::is_stale(path)) {
            drop(lock);
            lock = FolderLock::exclusive(path, self.busy_wait())?;
            self.forget_lost_file(path)?;
            // Another window may have been amid a checkpoint before, so only this answer is sure.
            if self.database.is_none() && log::is_stale(path) {
                remove_log(path)?;
                self.was_replaced = true;
            }
        }
        let database = match self.database.take() {
            Some(database) => database,
            None => self.open(path)?,
        };
        database.set_busy_wait(self.busy_wait())?;
        Ok((lock, self.database.insert(database)))
    }

    fn open(&mut self, path: &Path) -> Result<Database> {
        let database = Database::open(path, self.busy_wait());
        self.opened = FileId::of(path);
        self.opened_log = FileId::of(&log_of(path));
        database
    }

    fn has_moved(&self, path: &Path) -> bool {
        self.database.is_some() && (FileId::of(path) != self.opened || FileId::of(&log_of(path)) != self.opened_log)
    }

    /// Lets go of a file that is gone or has made way for another, so that the next step opens or makes the new one.
    fn forget_lost_file(&mut self, path: &Path) -> Result<()> {
        let is_missing = !has_content(path);
        if !is_missing && !self.has_moved(path) {
            return Ok(());
        }
        // Asked while the old files are still open, because after that a new file can get the same identity.
        let has_old_log = FileId::of(path) != self.opened && FileId::of(&log_of(path)) == self.opened_log;
        let had_file = self.database.take().is_some();
        if is_missing || has_old_log {
            remove_log(path)?;
        }
        if is_missing && (had_file || path.exists()) {
            self.warnings.push(StoreWarning::Other(phrase!(GamesRemade, file = path.display())));
        }
        self.was_replaced |= had_file;
        Ok(())
    }

    fn salvage(&mut self, path: &Path) -> Result<()> {
        if self.failed_salvage.is_some_and(|failed| failed.elapsed() < SALVAGE_REST) {
            return Err(DatabaseError::Damaged);
        }
        let _lock = FolderLock::exclusive(path, self.busy_wait())?;
        let is_same_file = FileId::of(path) == self.opened;
        self.database = None;
        self.was_replaced = true;
        // Otherwise another window has come first.
        if is_same_file {
            let salvaged =
                salvage::replace_damaged(path).inspect_err(|_| self.failed_salvage = Some(Instant::now()))?;
            self.warnings.push(match (salvaged, &self.original) {
                (StoreWarning::Salvaged { games, .. }, Some((file, _))) => {
                    StoreWarning::Other(phrase!(GamesReadFromCopy, count = games, file = file.display()))
                }
                (salvaged, _) => salvaged,
            });
        }
        Ok(())
    }

    /// Runs `query` on a connection of its own, so that it can take its time on any thread. It heals nothing.
    pub fn read_beside<T>(path: &Path, query: impl Fn(&Database) -> Result<T>) -> Result<T> {
        let _lock = FolderLock::shared(path, BUSY_WAIT)?;
        query(&Database::snapshot(path, BUSY_WAIT)?)
    }

    /// Makes the database's own file hold everything. Says whether other programs let that finish.
    pub fn checkpoint(&mut self) -> Result<bool> {
        // A program that reads for minutes is waited for once, not at every move.
        let wait = if self.is_checkpoint_blocked { Duration::ZERO } else { self.busy_wait().min(CHECKPOINT_WAIT) };
        let is_done = self.with(|database| {
            database.set_busy_wait(wait)?;
            database.checkpoint()
        })?;
        self.is_checkpoint_blocked = !is_done;
        Ok(is_done)
    }

    /// Whether the log holds anything that the database's own file may lack.
    pub fn has_log(&self) -> bool {
        self.path().is_some_and(|path| has_content(&log_of(path)))
    }

    /// Once a wait for another program has run out, later attempts do not wait again until one succeeds.
    pub fn set_busy(&mut self, is_busy: bool) {
        self.is_busy = is_busy;
    }

    fn busy_wait(&self) -> Duration {
        if self.is_busy { Duration::ZERO } else { BUSY_WAIT }
    }

    /// Whether the file has become another since the last call, and so may lack games that were written to it.
    pub fn take_was_replaced(&mut self) -> bool {
        std::mem::take(&mut self.was_replaced)
    }

    pub fn take_warnings(&mut self) -> Vec<StoreWarning> {
        std::mem::take(&mut self.warnings)
    }

    /// After a panic, nothing is assumed of the connection.
    pub fn reconnect(&mut self) {
        if self.path.is_some() {
            self.database = None;
            self.was_replaced = true;
        }
    }

    pub fn close(mut self) {
        let lock = self.database.as_ref().and(self.path()).map(|path| FolderLock::shared(path, self.busy_wait()));
        if let (Some(Ok(_lock)), Some(path)) = (lock, self.path())
            && !self.has_moved(path)
            && let Some(database) = self.database.take()
        {
            // What a failure leaves in the log is read from there at the next start.
            let _ = database.close();
        }
    }
}
