//! The games, in SQLite.

use std::fs;
use std::hash::Hasher;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use clap::ValueEnum;
use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, TransactionBehavior, params};

use super::{Ending, Summary, codec};
use crate::board::{Minefield, Spec};
use crate::generate::Recipe;
use crate::names::name;
use crate::replay::{Clicks, GameNotes, Replay};

/// Each takes the database up one version. A released one never changes.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];
/// "Mine" in ASCII.
const APPLICATION_ID: i32 = 0x4d69_6e65;
/// A file up to this size is checked in full when it is opened. In a larger one, damage shows when it is met.
const CHECKED_BYTES: u64 = 2 << 20;

const SUMMARY: &str = "id, width, height, mines, mode, ending, started_at, time_ms, bbbv, solved_bbbv, \
    left_clicks, right_clicks, chords, paused, resumed, assisted, repeated, zini";

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it is damaged, or no games database")]
    Damaged,
    #[error("a game in it is damaged")]
    DamagedGame,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            _ => Self::Sqlite(error),
        }
    }
}

type Result<T> = std::result::Result<T, DatabaseError>;

/// How much of a game is in the database.
#[derive(Clone, Copy, Debug, Default)]
pub struct Written {
    pub id: Option<i64>,
    pub events: usize,
    /// Once it is, its board never changes again.
    pub has_started: bool,
}

pub struct Database(Connection);

impl Database {
    pub fn open(path: &Path) -> Result<Self> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        // SQLite would take a file that is too short for a header for a new database.
        let length = fs::metadata(path).map_or(0, |file| file.len());
        if (1..100).contains(&length) {
            return Err(DatabaseError::Damaged);
        }
        // Two programs that both switch a new file to WAL get "busy" without any wait.
        let mut tries = 0;
        loop {
            match Self::prepare(Connection::open(path)?, length <= CHECKED_BYTES) {
                Err(DatabaseError::Sqlite(error))
                    if tries < 20 && error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) =>
                {
                    tries += 1;
                    std::thread::sleep(Duration::from_millis(10));
                }
                opened => return opened,
            }
        }
    }

    pub fn in_memory() -> Result<Self> {
        Self::prepare(Connection::open_in_memory()?, false)
    }

    /// Nothing is written until the file has proved to be ours, sound, and of a known version.
    fn prepare(mut connection: Connection, check: bool) -> Result<Self> {
        connection.busy_timeout(Duration::from_millis(250))?;
        let is_current = version(&connection)? == MIGRATIONS.len();
        if check && connection.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))? != "ok" {
            return Err(DatabaseError::Damaged);
        }
        // With a write-ahead log, a commit survives a kill without waiting for the disk.
        connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON")?;
        if !is_current {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            MIGRATIONS[version(&transaction)?..].iter().try_for_each(|sql| transaction.execute_batch(sql))?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
            transaction.commit()?;
        }
        connection.busy_timeout(Duration::from_secs(5))?;
        Ok(Self(connection))
    }

    /// Writes what is new in a game. `claim` gets a new game's id before any other program can see it.
    pub fn write(
        &mut self,
        written: Written,
        summary: &mut Summary,
        replay: &Replay,
        claim: impl FnOnce(i64) -> io::Result<()>,
    ) -> Result<Written> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if version(&transaction)? != MIGRATIONS.len() {
            return Err(DatabaseError::Damaged);
        }
        // The history may have been cleared under a lost game that is now being played on.
        let exists = transaction.prepare_cached("SELECT 1 FROM games WHERE id = ?")?.exists([written.id])?;
        let written = if exists { written } else { Written::default() };
        let has_started = summary.started_at.is_some();
        let bits = replay.field.as_ref().filter(|_| !written.has_started).map(|field| field.bits());
        let hash = bits.as_ref().filter(|_| has_started).map(|bits| board_hash(summary.spec, bits));
        summary.repeated |= transaction.prepare_cached("SELECT 1 FROM games WHERE board_hash = ?")?.exists([hash])?;

        let Summary { spec, clicks, notes, .. } = *summary;
        let upsert = format!(
            "INSERT INTO games ({SUMMARY}, board_hash, clock_ms, saved_at) VALUES ({})
             ON CONFLICT (id) DO UPDATE SET ({SUMMARY}, board_hash, clock_ms, saved_at) = ({}, ifnull(board_hash, ?19), ?20, ?21)
             RETURNING id",
            placeholders(21),
            placeholders(18),
        );
        let values = params![
            written.id,
            spec.size().width() as i64,
            spec.size().height() as i64,
            spec.mines() as i64,
            name(&summary.mode),
            name(&summary.ending),
            summary.started_at,
            summary.time_ms as i64,
            summary.bbbv as i64,
            summary.solved_bbbv as i64,
            clicks.left,
            clicks.right,
            clicks.chord,
            notes.paused,
            notes.resumed,
            notes.assisted,
            summary.repeated,
            summary.zini as i64,
            hash,
            replay.clock_ms as i64,
            jiff::Timestamp::now().as_microsecond(),
        ];
        let id: i64 = transaction.prepare_cached(&upsert)?.query_one(values, |row| row.get(0))?;
        if !written.has_started {
            let Recipe { first_click, seed, .. } = replay.recipe;
            let start = replay.marked_start.map(|cell| spec.size().index(cell) as i64);
            let values = params![id, name(&first_click), seed as i64, codec::options_bits(replay.options), start, bits];
            transaction.prepare_cached("INSERT OR REPLACE INTO boards VALUES (?, ?, ?, ?, ?, ?)")?.execute(values)?;
        }
        let first = if summary.ending == Ending::Playing { written.events } else { 0 };
        if first < replay.events.len() {
            let (delete, insert) =
                ("DELETE FROM inputs WHERE game = ? AND first_event >= ?", "INSERT INTO inputs VALUES (?, ?, ?)");
            transaction.prepare_cached(delete)?.execute([id, first as i64])?;
            transaction.prepare_cached(insert)?.execute(params![
                id,
                first as i64,
                codec::encode(&replay.events[first..])
            ])?;
        }
        if !exists {
            claim(id)?;
        }
        transaction.commit()?;
        summary.id = id;
        Ok(Written { id: Some(id), events: replay.events.len(), has_started })
    }

    pub fn delete(&mut self, id: i64) -> Result<()> {
        self.0.execute("DELETE FROM games WHERE id = ?", [id])?;
        Ok(())
    }

    /// Deletes every game that has ended.
    pub fn clear(&mut self) -> Result<()> {
        Ok(self.0.execute_batch("DELETE FROM games WHERE ending != 'playing'; VACUUM")?)
    }

    /// The one that was last played comes first.
    pub fn unfinished(&mut self) -> Result<Vec<i64>> {
        let mut select = self.0.prepare("SELECT id FROM games WHERE ending = 'playing' ORDER BY saved_at DESC")?;
        Ok(select.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn last_finished(&mut self) -> Result<Option<i64>> {
        let select = "SELECT id FROM games WHERE ending IN ('won', 'lost') ORDER BY saved_at DESC LIMIT 1";
        Ok(self.0.query_one(select, [], |row| row.get(0)).optional()?)
    }

    /// Every game that has ended, oldest first.
    pub fn summaries(&mut self) -> Result<Vec<Summary>> {
        let mut select = self
            .0
            .prepare(&format!("SELECT {SUMMARY} FROM games WHERE ending NOT IN ('playing', 'practice') ORDER BY id"))?;
        // One unreadable row must not take the whole history with it.
        let rows = select.query_map([], |row| Ok(summary(row)))?.collect::<rusqlite::Result<Vec<_>>>()?;
        Ok(rows.into_iter().flatten().collect())
    }

    pub fn summary(&mut self, id: i64) -> Result<Summary> {
        let select = format!("SELECT {SUMMARY} FROM games WHERE id = ?");
        self.0.query_one(&select, [id], |row| Ok(summary(row))).optional()?.flatten().ok_or(DatabaseError::DamagedGame)
    }

    /// The best time on a game's size and mode, without the game itself.
    pub fn best_other_ms(&mut self, game: &Summary) -> Result<Option<u64>> {
        let select = "SELECT time_ms FROM games WHERE (width, height, mines, mode) = (?, ?, ?, ?) AND id != ?
            AND ending = 'won' AND NOT assisted AND NOT repeated ORDER BY time_ms LIMIT 1";
        let (size, mines) = (game.spec.size(), game.spec.mines() as i64);
        let values = params![size.width() as i64, size.height() as i64, mines, name(&game.mode), game.id];
        Ok(self.0.query_one(select, values, |row| Ok(number(row, 0))).optional()?.flatten())
    }

    pub fn replay(&mut self, id: i64) -> Result<Replay> {
        let Summary { spec, mode, .. } = self.summary(id)?;
        let board = |row: &Row| {
            let recipe = Recipe { spec, mode, first_click: named(row, 0)?, seed: number::<i64>(row, 1)? as u64 };
            let field = match row.get_ref(4).ok()?.as_blob_or_null().ok()? {
                Some(bits) => Some(Arc::new(Minefield::from_bits(spec, bits)?)),
                None => None,
            };
            let start = number(row, 3).filter(|&index| index < spec.size().area()).map(|index| spec.size().cell(index));
            let options = codec::options_from(number(row, 2)?);
            Some(Replay { marked_start: start, clock_ms: number(row, 5)?, ..Replay::new(recipe, field, options) })
        };
        let snapshot = self.0.transaction()?;
        let select = "SELECT first_click, seed, options, start, minefield, clock_ms FROM boards JOIN games ON id = game WHERE id = ?";
        let mut replay = snapshot
            .query_one(select, [id], |row| Ok(board(row)))
            .optional()?
            .flatten()
            .ok_or(DatabaseError::DamagedGame)?;
        let mut select = snapshot.prepare("SELECT events FROM inputs WHERE game = ? ORDER BY first_event")?;
        for bytes in select.query_map([id], |row| row.get::<_, Vec<u8>>(0))? {
            codec::decode(&bytes?, &mut replay.events).ok_or(DatabaseError::DamagedGame)?;
        }
        replay.clock_ms = replay.clock_ms.max(replay.events.last().map_or(0, |event| event.ms));
        Ok(replay)
    }
}

/// The version of a database that this program may use; 0 for an empty one.
fn version(connection: &Connection) -> Result<usize> {
    let select = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id, pragma_user_version";
    match connection.prepare_cached(select)?.query_one([], |row| <(i32, i64, i64)>::try_from(row))? {
        (_, version, _) if version > MIGRATIONS.len() as i64 => Err(DatabaseError::Newer),
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
        _ => Err(DatabaseError::Damaged),
    }
}

fn placeholders(count: usize) -> String {
    (1..=count).map(|index| format!("?{index}")).collect::<Vec<_>>().join(", ")
}

fn board_hash(spec: Spec, bits: &[u8]) -> i64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(spec.to_string().as_bytes());
    hasher.write(bits);
    hasher.finish() as i64
}

fn number<T: TryFrom<i64>>(row: &Row, column: usize) -> Option<T> {
    row.get_ref(column).ok()?.as_i64().ok()?.try_into().ok()
}

fn named<T: ValueEnum>(row: &Row, column: usize) -> Option<T> {
    T::from_str(row.get_ref(column).ok()?.as_str().ok()?, false).ok()
}

fn summary(row: &Row) -> Option<Summary> {
    let flag = |column| number::<i64>(row, column).map(|value| value != 0);
    Some(Summary {
        id: number(row, 0)?,
        spec: Spec::of(number(row, 1)?, number(row, 2)?, number(row, 3)?).ok()?,
        mode: named(row, 4)?,
        ending: named(row, 5)?,
        started_at: number(row, 6),
        time_ms: number(row, 7)?,
        bbbv: number(row, 8)?,
        solved_bbbv: number(row, 9)?,
        clicks: Clicks { left: number(row, 10)?, right: number(row, 11)?, chord: number(row, 12)? },
        notes: GameNotes { paused: flag(13)?, resumed: flag(14)?, assisted: flag(15)?, practice: false },
        repeated: flag(16)?,
        zini: number(row, 17)?,
    })
}
