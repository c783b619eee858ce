//! The versions of the database.

use std::path::Path;
use std::sync::OnceLock;

use rusqlite::{Connection, TransactionBehavior};

use crate::store::error::{DatabaseError, Result};

/// Each takes the database up one version. A released one never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/1.sql"),
    include_str!("../migrations/2.sql"),
    include_str!("../migrations/3.sql"),
    include_str!("../migrations/4.sql"),
    concat!(include_str!("../migrations/5.sql"), include_str!("../migrations/5-facts.sql")),
    include_str!("../migrations/6.sql"),
    include_str!("../migrations/7.sql"),
    include_str!("../migrations/8.sql"),
];
const CURRENT: &str = include_str!("../migrations/current.sql");
pub const FACTS_OF_OLD_GAMES: &str = include_str!("../migrations/5-facts.sql");
pub const VERSION: usize = MIGRATIONS.len();
/// "Mine" in ASCII.
const APPLICATION_ID: i32 = 0x4d69_6e65;

/// Whether a file that starts with `header` is a games database. Nothing else of it need be read to refuse another.
pub fn is_our_header(header: &[u8]) -> bool {
    header.get(68..72) == Some(&APPLICATION_ID.to_be_bytes())
}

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
    type Tables = Vec<(String, Vec<String>)>;
    static SOUND: [OnceLock<Tables>; VERSION + 1] = [const { OnceLock::new() }; VERSION + 1];
    let columns = |connection: &Connection, table: &str| -> Result<Vec<String>> {
        let select = "SELECT kind.type || ' ' || info.name FROM sqlite_schema AS kind, pragma_table_info(kind.name) AS info WHERE kind.name = ?";
        Ok(connection.prepare_cached(select)?.query_map([table], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    };
    let of_sound_database = || -> Result<_> {
        let mut sound = Connection::open_in_memory()?;
        migrate(&mut sound, version)?;
        let mut tables = sound.prepare("SELECT name FROM sqlite_schema WHERE type IN ('table', 'view')")?;
        let names = tables.query_map([], |row| row.get::<_, String>(0))?;
        names.map(|name| Ok(name?).and_then(|name| Ok((name.clone(), columns(&sound, &name)?)))).collect()
    };
    for (table, wanted) in
        SOUND[version].get_or_init(|| of_sound_database().expect("the migrations run on an empty database"))
    {
        match columns(connection, table) {
            Ok(found) if found == *wanted => {}
            Ok(_) | Err(DatabaseError::Sqlite(rusqlite::Error::Utf8Error(..))) => return Ok(false),
            Err(error) => return Err(error),
        }
    }
    Ok(true)
}

/// A database at `path` with only the tables that hold games, answers and disclosures, so that their list fits in its first page.
pub fn create_bare(path: &Path) -> Result<()> {
    let mut whole = Connection::open_in_memory()?;
    migrate(&mut whole, VERSION)?;
    let bare = Connection::open(path)?;
    let mut tables = whole.prepare(
        "SELECT sql FROM sqlite_schema WHERE name IN ('games', 'boards', 'inputs', 'answers', 'disclosures')",
    )?;
    for sql in tables.query_map([], |row| row.get::<_, String>(0))? {
        bare.execute_batch(&sql?)?;
    }
    bare.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(bare.pragma_update(None, "user_version", VERSION as i64)?)
}

/// Takes a database up to the version `wanted`, in one transaction.
pub fn migrate(connection: &mut Connection, wanted: usize) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let steps = match version(&transaction)? {
        0 if wanted == VERSION => &[CURRENT],
        found => &MIGRATIONS[found..wanted],
    };
    for sql in steps {
        transaction.execute_batch(sql)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", wanted as i64)?;
    Ok(transaction.commit()?)
}

#[test]
fn a_new_database_is_what_the_migrations_would_make() {
    let schema = |steps: &[&str]| -> Vec<String> {
        let connection = Connection::open_in_memory().unwrap();
        steps.iter().for_each(|sql| connection.execute_batch(sql).unwrap());
        let select = "SELECT sql FROM sqlite_schema WHERE sql NOT NULL UNION ALL SELECT latest || substr(stamps, 25) FROM head ORDER BY 1";
        let mut select = connection.prepare(select).unwrap();
        select
            .query_map([], |row| row.get::<_, String>(0))
            .unwrap()
            .map(|sql| sql.unwrap().split_whitespace().collect())
            .collect()
    };
    assert_eq!(schema(&[CURRENT]), schema(MIGRATIONS));
}
