//! What happens to the files behind the windows' backs.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;
use std::time::Duration;

use rand::RngExt;
use rusqlite::Connection;

use super::model::{GameStart, start_of};
use super::player::Dice;
use crate::store::{Database, Summary};

const PAGE_BYTES: u64 = 4096;

/// The games that have a row on `page`. A table's leaves hold its rows in order, so many each.
fn games_on(page: u64, database: &Path) -> Vec<GameStart> {
    let connection = Connection::open(database).unwrap();
    let mut games = Vec::new();
    for (table, game) in [("games", "id"), ("boards", "game"), ("inputs", "game")] {
        let select = format!(
            "WITH leaves AS (SELECT pageno, ncell, sum(ncell) OVER (ORDER BY path) AS last
                    FROM dbstat WHERE name = '{table}' AND pagetype = 'leaf'),
                rows AS (SELECT {game} AS game, row_number() OVER (ORDER BY rowid) AS place FROM {table})
            SELECT game FROM leaves, rows WHERE pageno = ? AND place BETWEEN last - ncell + 1 AND last"
        );
        let mut select = connection.prepare(&select).unwrap();
        games.extend(select.query_map([page as i64], |row| row.get::<_, i64>(0)).unwrap().map(Result::unwrap));
    }
    let database = Database::open(database, Duration::ZERO).unwrap();
    let id_of = |game: &Summary| database.find(game.key).unwrap().unwrap().id;
    database.all().unwrap().iter().filter(|game| games.contains(&id_of(game))).filter_map(start_of).collect()
}

/// Zeroes one page, and returns the games that had a row on it.
pub fn zero_page(database: &Path, dice: &mut Dice) -> Vec<GameStart> {
    let pages = fs::metadata(database).unwrap().len() / PAGE_BYTES;
    let page = dice.random_range(1..=pages.max(1));
    let games = games_on(page, database);
    let mut file = File::options().write(true).open(database).unwrap();
    file.seek(SeekFrom::Start((page - 1) * PAGE_BYTES)).unwrap();
    file.write_all(&[0; PAGE_BYTES as usize]).unwrap();
    games
}

/// Another program that writes for as long as this lives.
pub fn hold(database: &Path) -> Connection {
    let connection = Connection::open(database).unwrap();
    connection.execute_batch("BEGIN IMMEDIATE").unwrap();
    connection
}

pub fn integrity(database: &Path) -> String {
    Connection::open(database).unwrap().pragma_query_value(None, "integrity_check", |row| row.get(0)).unwrap()
}
