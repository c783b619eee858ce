//! Telling whether a write-ahead log belongs to the file beside it.
//!
//! SQLite plays a log into whatever file has the database's name, which ruins a backup that was put there after a
//! kill. So every transaction gives the database a new random stamp, and keeps the last one beside it. A log then holds
//! every stamp that its own file can have, and no other file's.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, OpenFlags};

use crate::store::files::{has_content, log_of};

/// The row reads `~stamps NEW LAST`, with 16 characters to a stamp.
pub const RESTAMP: &str = "UPDATE head SET stamps = '~stamps ' || hex(randomblob(8)) || substr(stamps, 8, 17)";
const ANY_STAMPS: &str = "~stamps ";
/// The migration writes this as the last stamp, when the file itself has none.
const FIRST_LOG: &str = " of the first log";
const LOG_HEADER_BYTES: usize = 32;
const FRAME_BYTES: usize = 24 + 4096;

fn holds(log: &Path, text: &str) -> bool {
    let Ok(mut log) = File::open(log) else { return false };
    let mut frame = [0; FRAME_BYTES];
    let has_header = log.read_exact(&mut frame[..LOG_HEADER_BYTES]).is_ok();
    has_header
        && std::iter::from_fn(|| {
            log.read_exact(&mut frame).ok()?;
            // The stamps are the only row of their page, and SQLite puts that at its end.
            Some(frame[FRAME_BYTES - 64..].windows(text.len()).any(|bytes| bytes == text.as_bytes()))
        })
        .any(|is_found| is_found)
}

/// SQLite reads the file alone where it is told that nothing can change it.
fn without_log(path: &Path) -> rusqlite::Result<Connection> {
    let uri = format!("file:{}?immutable=1", percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC));
    Connection::open_with_flags(uri, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)
}

fn stamp(file: &Connection) -> rusqlite::Result<Option<String>> {
    if !file.table_exists(None, "head")? {
        return Ok(None);
    }
    file.query_one("SELECT substr(stamps, 9, 16) FROM head", [], |row| row.get(0))
}

fn is_sound(connection: &Connection) -> bool {
    connection
        .pragma_query_value(None, "integrity_check", |row| row.get::<_, String>(0))
        .is_ok_and(|verdict| verdict == "ok")
}

/// Whether the log beside the database at `path` is that of a file which this one has replaced.
pub fn is_stale(path: &Path) -> bool {
    let log = log_of(path);
    if !has_content(&log) {
        return false;
    }
    // A file that cannot be read alone is no backup. A kill may have cut a checkpoint short.
    let Ok(file) = without_log(path) else { return false };
    let Ok(stamp) = stamp(&file) else { return false };
    match stamp {
        Some(stamp) if holds(&log, &stamp) => false,
        Some(_) if holds(&log, ANY_STAMPS) => true,
        None if holds(&log, ANY_STAMPS) && !holds(&log, FIRST_LOG) => true,
        // An earlier release wrote no stamps, so its log is judged by what it does to the file.
        _ => {
            let with_log = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
            !with_log.is_ok_and(|both| is_sound(&both)) && is_sound(&file)
        }
    }
}
