use std::io;
use std::path::PathBuf;

use rusqlite::ErrorCode;

use crate::language::{Phrase, phrase};

pub type Result<T> = std::result::Result<T, DatabaseError>;

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it is damaged, or no games database")]
    Damaged,
    #[error("a game in it is damaged")]
    DamagedGame,
    #[error("another program is using it")]
    Busy,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Sqlite(rusqlite::Error),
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

pub fn sqlite_cause(error: &rusqlite::Error) -> Phrase {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => phrase!(IoFull),
        Some(ErrorCode::ReadOnly) => phrase!(IoReadOnly),
        Some(ErrorCode::PermissionDenied) => phrase!(IoDenied),
        Some(ErrorCode::CannotOpen | ErrorCode::SystemIoFailure) => phrase!(IoDatabase),
        _ => phrase!(IoOther, report = error),
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SettingsFault {
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: Phrase },
    #[error("it is from a newer version of the game, and is left as it is")]
    Newer,
    #[error("it is damaged, and is left as it is")]
    Damaged,
    #[error("it is not saved to while it has a line that is no TOML")]
    NotSaved,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Something that the player should be told about a file.
#[derive(Debug)]
pub enum StoreWarning {
    Settings(PathBuf, SettingsFault),
    Games(PathBuf, DatabaseError),
    /// The games database was gone, and has been made again.
    Remade(PathBuf),
    /// The games database was damaged. It is kept as `aside`, and a new one holds so many of its games.
    Rescued {
        aside: PathBuf,
        games: usize,
    },
    /// The games database could not be written at the end, so the last moves wait in this file.
    KeptForLater(PathBuf),
    /// Games that the player asked to delete are still there.
    NotDeleted,
    /// The store's own code failed.
    Panicked,
}
