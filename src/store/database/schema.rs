//! The versions of the database.

use std::path::Path;

use rusqlite::{Connection, TransactionBehavior};

use crate::store::error::{DatabaseError, Result};

/// Each takes the database up one version. A released one never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/1.sql"),
    include_str!("../migrations/2.sql"),
    include_str!("../migrations/3.sql"),
    include_str!("../migrations/4.sql"),
];
pub const VERSION: usize = MIGRATIONS.len();
/// "Mine" in ASCII.
const APPLICATION_ID: i32 = 0x4d69_6e65;

/// The version of a database that this program may use; 0 for an empty one.
pub fn version(connection: &Connection) -> Result<usize> {
    let select = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id, pragma_user_version";
    match connection.prepare_cached(select)?.query_one([], |row| <(i32, i64, i64)>::try_from(row))? {
        (APPLICATION_ID, version, _) if version > VERSION as i64 => Err(DatabaseError::Newer),
        (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
        (0, 0, 0) => Ok(0),
        _ => Err(DatabaseError::Damaged),
    }
}

/// Whether it lists the tables and columns of its version. SQLite's own check passes a name that damage has changed.
pub fn has_its_tables(connection: &Connection, version: usize) -> Result<bool> {
    let mut sound = Connection::open_in_memory()?;
    migrate(&mut sound, version)?;
    let columns = |connection: &Connection, table: &str| -> Result<Vec<String>> {
        let mut names = connection.prepare("SELECT name FROM pragma_table_info(?)")?;
        Ok(names.query_map([table], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    };
    let of_games = ["games", "boards", "inputs", "seen", "game_groups", "sort_keys", "listed"];
    for table in of_games.into_iter().chain(["answers", "unstudied", "studies", "attempts", "mistakes"]) {
        match columns(connection, table) {
            Ok(found) if found == columns(&sound, table)? => {}
            Ok(_) | Err(DatabaseError::Sqlite(rusqlite::Error::Utf8Error(..))) => return Ok(false),
            Err(error) => return Err(error),
        }
    }
    Ok(true)
}

/// A database at `path` with only the tables that hold games and answers, so that their list fits in its first page.
pub fn create_bare(path: &Path) -> Result<()> {
    let mut whole = Connection::open_in_memory()?;
    migrate(&mut whole, VERSION)?;
    let bare = Connection::open(path)?;
    let mut tables =
        whole.prepare("SELECT sql FROM sqlite_schema WHERE name IN ('games', 'boards', 'inputs', 'answers')")?;
    for sql in tables.query_map([], |row| row.get::<_, String>(0))? {
        bare.execute_batch(&sql?)?;
    }
    bare.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(bare.pragma_update(None, "user_version", VERSION as i64)?)
}

/// Takes a database up to the version `wanted`, in one transaction.
pub fn migrate(connection: &mut Connection, wanted: usize) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for sql in &MIGRATIONS[version(&transaction)?..wanted] {
        transaction.execute_batch(sql)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", wanted as i64)?;
    Ok(transaction.commit()?)
}
