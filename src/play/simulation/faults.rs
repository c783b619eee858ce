//! What happens to the files behind the windows' backs.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use rand::RngExt;
use rusqlite::Connection;

use super::player::Dice;

const PAGE_BYTES: u64 = 4096;

/// Zeroes one page. Says whether it held rows of games; `None` where there is no file yet.
pub fn zero_page(database: &Path, dice: &mut Dice) -> Option<bool> {
    let pages = fs::metadata(database).ok()?.len() / PAGE_BYTES;
    let page = dice.random_range(1..=pages.max(1));
    let select = "SELECT count(*) FROM dbstat WHERE pageno = ? AND name IN ('games', 'boards', 'inputs') AND pagetype != 'internal'";
    let holds_games =
        Connection::open(database).ok()?.query_one(select, [page as i64], |row| row.get(0)).unwrap_or(true);
    let mut file = File::options().write(true).open(database).ok()?;
    file.seek(SeekFrom::Start((page - 1) * PAGE_BYTES)).unwrap();
    file.write_all(&[0; PAGE_BYTES as usize]).unwrap();
    Some(holds_games)
}

/// Another program that writes for as long as this lives.
pub fn hold(database: &Path) -> Connection {
    let connection = Connection::open(database).unwrap();
    connection.execute_batch("BEGIN IMMEDIATE").unwrap();
    connection
}
