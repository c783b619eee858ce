use std::io;
use std::path::PathBuf;

use rusqlite::ErrorCode;

use crate::language::{Phrase, phrase};

pub type Result<T> = std::result::Result<T, DatabaseError>;

#[derive(Debug, thiserror::Error)]
#[error("{}", Phrase::from(self))]
pub enum DatabaseError {
    Newer,
    Damaged,
    DamagedGame,
    Busy,
    Io(io::Error),
    Sqlite(rusqlite::Error),
}

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            _ => Self::Sqlite(error),
        }
    }
}

impl From<&DatabaseError> for Phrase {
    fn from(error: &DatabaseError) -> Self {
        match error {
            DatabaseError::Newer => phrase!(DatabaseNewer),
            DatabaseError::Damaged => phrase!(DatabaseDamaged),
            DatabaseError::DamagedGame => phrase!(DatabaseDamagedGame),
            DatabaseError::Busy => phrase!(DatabaseBusy),
            DatabaseError::Io(cause) => cause.into(),
            DatabaseError::Sqlite(cause) => match cause.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => phrase!(IoFull),
                Some(ErrorCode::ReadOnly) => phrase!(IoReadOnly),
                Some(ErrorCode::PermissionDenied) => phrase!(IoDenied),
                Some(ErrorCode::CannotOpen | ErrorCode::SystemIoFailure) => phrase!(IoDatabase),
                _ => phrase!(IoOther, report = cause),
            },
        }
    }
}

impl From<DatabaseError> for Phrase {
    fn from(error: DatabaseError) -> Self {
        Self::from(&error)
    }
}

/// Something that the player should be told about a file.
#[derive(Debug)]
pub enum StoreWarning {
    /// The phrase has yet to be given this path, as its `file`.
    Settings(PathBuf, Phrase),
    Games(PathBuf, DatabaseError),
    /// The games database was damaged. It is kept as `aside`, and a new one holds so many of its games.
    Salvaged {
        aside: PathBuf,
        games: usize,
    },
    /// The store's own code failed.
    Panicked,
    Other(Phrase),
}
