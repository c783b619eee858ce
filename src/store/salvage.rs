//! Replacing a damaged database by a new one that holds all that can still be read.
//!
//! SQLite stops at the first bad page of a table. The pages behind it are usually sound, and so are all of them where
//! only the page at the top is lost. So after a failed read every page of a scratch copy is tried as the top of that
//! table. Pages of other tables give rows of the wrong types, which the new database's strict tables refuse.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, named_params, params_from_iter};

use super::database::Database;
use super::database::schema::{self, VERSION};
use super::error::{Result, StoreWarning};
use super::files::{copy_database, folder_of, log_of, remove_log};
use super::scratch::Scratch;

const PAGE_BYTES: usize = 4096;
/// Where the header states the number of pages. At 0, SQLite goes by the file's length.
const PAGE_COUNT: std::ops::Range<usize> = 28..32;

/// Each table, the version that brought it, and what becomes of a row that was found before.
/// A freed page can hold a shorter, older one.
const TABLES: [(&str, usize, &str); 6] = [
    ("games", 1, "NOTHING"),
    ("boards", 1, "NOTHING"),
    ("answers", 4, "NOTHING"),
    ("disclosures", 5, "UPDATE SET at = min(at, excluded.at)"),
    ("analysis", 7, "NOTHING"),
    ("inputs", 1, "UPDATE SET events = excluded.events WHERE length(excluded.events) > length(events)"),
];

/// Changing `saved_at` has every window write its games in hand anew.
const TIDY_UP: &str = "DELETE FROM boards WHERE game NOT IN (SELECT id FROM games);
    DELETE FROM inputs WHERE game NOT IN (SELECT id FROM games);
    UPDATE games SET saved_at = saved_at + 1";

/// The caller holds the folder's lock, and has closed the database. A kill at any point leaves a file at `path`.
pub fn replace_damaged(path: &Path) -> Result<StoreWarning> {
    let folder = Scratch::within(folder_of(path))?;
    let [scratch, kept, salvaged] = ["scratch", "kept", "salvaged"].map(|name| folder.file(name));
    copy_database(path, &scratch)?;
    salvage_rows(&scratch, &salvaged)?;
    fs::remove_file(scratch)?;
    let database = Database::open(&salvaged, Duration::ZERO)?;
    let games = database.history()?.len();
    database.close()?;

    copy_database(path, &kept)?;
    File::options().write(true).open(&kept)?.sync_all()?;
    let aside = name_for_damaged(path);
    fs::rename(&kept, &aside)?;
    if log_of(&kept).exists() {
        fs::rename(log_of(&kept), log_of(&aside))?;
    }
    // Windows refuses this while another program has the file open. The next attempt makes its own copy.
    if let Err(error) = remove_log(path).and_then(|()| fs::rename(&salvaged, path)) {
        if log_of(&aside).exists() == log_of(path).exists() {
            remove_log(&aside)?;
            fs::remove_file(&aside)?;
        }
        return Err(error.into());
    }
    Ok(StoreWarning::Salvaged { aside, games })
}

fn name_for_damaged(path: &Path) -> PathBuf {
    let names = (1..).map(|number| path.with_file_name(format!("games-damaged-{number}.sqlite")));
    names.into_iter().find(|name| !name.exists()).expect("the numbers do not run out")
}

fn open_scratch(path: &Path) -> Result<(Connection, usize)> {
    let connection = Connection::open(path)?;
    // This also lets SQLite read a file that is shorter than its header says.
    connection.execute_batch("PRAGMA writable_schema = ON; PRAGMA synchronous = OFF")?;
    let version = schema::version(&connection)?;
    Ok((connection, version))
}

/// The first page holds the header and the list of tables. Their places do not matter, since every page is tried.
fn renew_first_page(scratch: &Path) -> Result<()> {
    let empty = scratch.with_file_name("empty");
    schema::create_bare(&empty)?;
    let mut page = fs::read(&empty)?;
    fs::remove_file(empty)?;
    page.truncate(PAGE_BYTES);
    page[PAGE_COUNT].fill(0);
    Ok(File::options().write(true).open(scratch)?.write_all(&page)?)
}

fn salvage_rows(scratch: &Path, salvaged: &Path) -> Result<()> {
    let as_found = open_scratch(scratch)
        .ok()
        .filter(|(source, version)| *version > 0 && schema::has_its_tables(source, *version).unwrap_or(false));
    let knows_tables = as_found.is_some();
    let source = match as_found {
        Some(source) => Some(source),
        None => renew_first_page(scratch).map(|()| open_scratch(scratch).ok())?,
    };
    let version = source.as_ref().map_or(VERSION, |&(_, version)| version);

    let mut target = Connection::open(salvaged)?;
    schema::migrate(&mut target, version)?;
    target.pragma_update(None, "foreign_keys", false)?;
    let transaction = target.transaction()?;
    if let Some((source, _)) = &source {
        for (table, _, on_conflict) in TABLES.into_iter().filter(|&(_, since, _)| since <= version) {
            let copy = TableCopy::new(source, &transaction, table, on_conflict)?;
            if !(knows_tables && copy.readable_rows()?) {
                copy.every_page()?;
            }
        }
        // Any page would pass for one of this table's, so it is not searched for.
        if knows_tables && version > 1 {
            TableCopy::new(source, &transaction, "seen", "NOTHING")?.readable_rows()?;
        }
    }
    transaction.execute_batch(TIDY_UP)?;
    if version > 1 {
        // Rows of version 1 have none, and are read as newer ones where the first page was lost.
        transaction.execute("UPDATE games SET key = random() WHERE key IS NULL", [])?;
    }
    if version > 4 {
        transaction.execute_batch(schema::FACTS_OF_OLD_GAMES)?;
    }
    Ok(transaction.commit()?)
}

struct TableCopy<'c> {
    source: &'c Connection,
    target: &'c Connection,
    table: &'static str,
    select: String,
    insert: String,
}

impl<'c> TableCopy<'c> {
    fn new(source: &'c Connection, target: &'c Connection, table: &'static str, on_conflict: &str) -> Result<Self> {
        let all = target.prepare(&format!("SELECT * FROM {table}"))?;
        let select =
            format!("SELECT {} FROM {table} ORDER BY rowid", all.column_names().collect::<Vec<_>>().join(", "));
        let values = vec!["?"; all.column_count()].join(", ");
        let insert = format!("INSERT INTO {table} VALUES ({values}) ON CONFLICT DO {on_conflict}");
        Ok(Self { source, target, table, select, insert })
    }

    /// Copies from the first row up to any damage, and then from the last row down to it. Says whether there was none.
    fn readable_rows(&self) -> Result<bool> {
        if self.rows_in_order("ASC")? {
            return Ok(true);
        }
        self.rows_in_order("DESC")?;
        Ok(false)
    }

    /// Says whether it reached the end. Only a failure to write is an error.
    fn rows_in_order(&self, order: &str) -> Result<bool> {
        let Ok(mut select) = self.source.prepare(&format!("{} {order}", self.select)) else { return Ok(false) };
        let columns = select.column_count();
        let mut insert = self.target.prepare_cached(&self.insert)?;
        let read =
            |row: &rusqlite::Row| (0..columns).map(|column| row.get(column)).collect::<rusqlite::Result<Vec<Value>>>();
        for values in select.query_map([], read)? {
            let Ok(values) = values else { return Ok(false) };
            match insert.execute(params_from_iter(values)) {
                Err(error) if error.sqlite_error_code() != Some(ErrorCode::ConstraintViolation) => {
                    return Err(error.into());
                }
                _ => {}
            }
        }
        Ok(true)
    }

    fn every_page(&self) -> Result<()> {
        let pages: i64 = self.source.pragma_query_value(None, "page_count", |row| row.get(0)).unwrap_or(0);
        for page in 2..=pages {
            let update = "UPDATE sqlite_schema SET rootpage = :page WHERE name = :table";
            let moved = self.source.execute(update, named_params! { ":page": page, ":table": self.table });
            // RESET has SQLite read the list of tables again.
            let reloaded = self.source.execute_batch("PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON");
            if moved.is_ok() && reloaded.is_ok() {
                self.readable_rows()?;
            }
        }
        Ok(())
    }
}
