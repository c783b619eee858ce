//! Opening and closing the database, and its write-ahead log.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, Params, Row, Transaction, TransactionBehavior};

use super::log;
use super::schema::{self, VERSION};
use crate::store::error::{DatabaseError, Result};

/// A file up to this size is checked in full when it is opened. In a larger one, damage shows when it is met.
const CHECKED_BYTES: u64 = 2 << 20;
const HEADER_BYTES: u64 = 100;

/// Dropping it writes nothing, as a kill would not, so a damaged file stays as it was found.
pub struct Database(pub(super) Connection);

impl Database {
    /// Nothing is written until the file has proved to be ours, sound, and of a known version.
    /// `busy_wait` is how long to wait for another program that is writing.
    pub fn open(path: &Path, busy_wait: Duration) -> Result<Self> {
        // SQLite would take a file that is too short for a header for a new database.
        let length = fs::metadata(path).map_or(0, |file| file.len());
        if (1..HEADER_BYTES).contains(&length) {
            return Err(DatabaseError::Damaged);
        }
        let connection = Connection::open(path)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.busy_timeout(busy_wait)?;
        let version = schema::version(&connection).map_err(|error| match error {
            // SQLite has no code of its own for a header that names an unknown format.
            DatabaseError::Sqlite(error) if error.sqlite_error_code() == Some(ErrorCode::Unknown) => {
                DatabaseError::Damaged
            }
            other => other,
        })?;
        if length <= CHECKED_BYTES
            && connection.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))? != "ok"
        {
            return Err(DatabaseError::Damaged);
        }
        if version > 0 && !schema::has_its_tables(&connection, version)? {
            return Err(DatabaseError::Damaged);
        }
        Self::prepare(connection, version)
    }

    /// A view of the file as it is at this moment, beside a connection that has found it sound and keeps it open.
    pub fn snapshot(path: &Path, busy_wait: Duration) -> Result<Self> {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        connection.busy_timeout(busy_wait)?;
        connection.execute_batch("BEGIN")?;
        if schema::version(&connection)? == VERSION { Ok(Self(connection)) } else { Err(DatabaseError::Damaged) }
    }

    pub fn in_memory() -> Result<Self> {
        Self::prepare(Connection::open_in_memory()?, 0)
    }

    fn prepare(connection: Connection, version: usize) -> Result<Self> {
        // With a write-ahead log, a commit survives a kill without waiting for the disk.
        // The limit cuts off what a log held before it started over, old stamps and all.
        connection.execute_batch(
            "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 0;
            PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
        )?;
        let mut database = Self(connection);
        if version != VERSION {
            schema::migrate(&mut database.0, VERSION)?;
            // The file itself gets a stamp now, or else with the next checkpoint.
            let _ = database.checkpoint();
        }
        Ok(database)
    }

    /// Every change goes through here. All of it is made, or none.
    pub(super) fn transaction<T>(&mut self, change: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let transaction = Transaction::new_unchecked(&self.0, TransactionBehavior::Immediate)?;
        if schema::version(&transaction)? != VERSION {
            return Err(DatabaseError::Damaged);
        }
        self.run(log::RESTAMP, [])?;
        let outcome = change(self)?;
        transaction.commit()?;
        Ok(outcome)
    }

    /// A transaction of one statement.
    pub(super) fn change(&mut self, sql: &str, values: impl Params) -> Result<()> {
        self.transaction(|database| database.run(sql, values).map(drop))
    }

    /// Until this is dropped, every query sees the file as it was at one moment, whatever another window writes.
    pub fn hold_still(&self) -> Result<Option<Transaction<'_>>> {
        Ok(self.0.is_autocommit().then(|| self.0.unchecked_transaction()).transpose()?)
    }

    /// Returns how many rows changed.
    pub(super) fn run(&self, sql: &str, values: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(values)?)
    }

    /// One unreadable row must not take the others with it, so it is left out.
    pub(super) fn select<T>(&self, sql: &str, values: impl Params, read: impl Fn(&Row) -> Option<T>) -> Result<Vec<T>> {
        let mut select = self.0.prepare_cached(sql)?;
        let rows = select.query_map(values, |row| Ok(read(row)))?;
        Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    pub fn set_busy_wait(&self, wait: Duration) -> Result<()> {
        Ok(self.0.busy_timeout(wait)?)
    }

    /// Moves all that the log holds into the database's own file. Says whether other programs let it finish.
    pub fn checkpoint(&self) -> Result<bool> {
        let was_blocked: bool = self.0.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        Ok(!was_blocked)
    }

    /// The last program to close a database empties its log into it, and removes the log.
    pub fn close(self) -> Result<()> {
        self.0.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        self.0.close().map_err(|(_, error)| error.into())
    }
}
