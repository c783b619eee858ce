//! Writing and deleting games.

use std::hash::Hasher;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, named_params};

use super::connection::Database;
use super::schema::{self, VERSION};
use crate::board::Minefield;
use crate::replay::Replay;
use crate::store::codec;
use crate::store::error::{DatabaseError, Result};
use crate::store::game::{Ending, GameKey, StoredGame, Summary};
use crate::store::names::StoredName;

/// Each is written from the parameter of its name.
const COLUMNS: &str = "key, width, height, mines, mode, source, ending, started_at, time_ms, bbbv, solved_bbbv, zini, \
    left_clicks, right_clicks, chords, no_flags, paused, resumed, assisted, practice, repeated, \
    board_hash, clock_ms, saved_at, loss_events, studying, previous";

pub(super) const NOTE_SEEN: &str = "INSERT OR IGNORE INTO seen VALUES (?)";

/// How much of a game is in the database, so that the next write costs only what is new.
#[derive(Clone, Copy, Debug, Default)]
pub struct Written {
    saved_at: i64,
    events: usize,
    /// Present once the game has started, after which its board never changes.
    board_hash: Option<i64>,
    /// Another stored game has the same minefield.
    pub is_repeated: bool,
}

impl Written {
    /// Of a game that is written whole, once.
    pub(super) fn whole(game: &StoredGame, saved_at: i64, board_hash: i64) -> Self {
        Self {
            saved_at,
            events: game.replay.events.len(),
            board_hash: Some(board_hash),
            is_repeated: game.summary.repeated,
        }
    }
}

/// What the database holds of a game before a write.
struct StoredRow {
    id: i64,
    saved_at: i64,
    is_repeated: bool,
    is_finished: bool,
}

impl Database {
    /// Writes what is new since `written`, or the whole game where the database is no longer as that left it.
    pub fn write(&mut self, game: &StoredGame, written: Written) -> Result<Written> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if schema::version(&transaction)? != VERSION {
            return Err(DatabaseError::Damaged);
        }
        let row = stored_row(&transaction, game.summary.key)?;
        let before =
            if row.as_ref().is_some_and(|row| row.saved_at == written.saved_at) { written } else { Written::default() };

        let started_board = game.replay.field.as_deref().filter(|_| game.summary.started_at.is_some());
        let board_hash = before.board_hash.or_else(|| started_board.map(board_hash));
        let mut is_repeated = game.summary.repeated || row.as_ref().is_some_and(|row| row.is_repeated);
        // What is played after a game has finished cannot have helped it.
        if !is_repeated && !row.as_ref().is_some_and(|row| row.is_finished) {
            let twin = "SELECT 1 FROM games WHERE board_hash = :hash AND key != :key
                UNION ALL SELECT 1 FROM seen WHERE board_hash = :hash";
            let values = named_params! { ":hash": board_hash, ":key": game.summary.key.0 };
            is_repeated = transaction.prepare_cached(twin)?.exists(values)?;
        }
        let saved_at = next_save(&transaction)?;
        let after = Written { saved_at, events: game.replay.events.len(), board_hash, is_repeated };

        let id = write_row(&transaction, row.map(|row| row.id), game, after)?;
        if before.board_hash.is_none() {
            write_board(&transaction, id, &game.replay)?;
        }
        let is_unfinished = game.summary.ending == Ending::Playing || game.is_studied;
        write_events(&transaction, id, &game.replay, if is_unfinished { before.events } else { 0 })?;
        transaction.commit()?;
        Ok(after)
    }

    pub fn set_zini(&mut self, key: GameKey, zini: usize) -> Result<()> {
        self.0.execute(
            "UPDATE games SET zini = :zini WHERE key = :key",
            named_params! { ":zini": zini as i64, ":key": key.0 },
        )?;
        Ok(())
    }

    /// Takes a game off the unfinished ones, without reading it.
    pub fn abandon(&mut self, key: GameKey) -> Result<()> {
        self.0.execute("DELETE FROM games WHERE key = ? AND (started_at IS NULL OR practice)", [key.0])?;
        self.0.execute(
            "UPDATE games SET ending = iif(ending = 'playing', 'abandoned', ending), studying = 0 WHERE key = ?",
            [key.0],
        )?;
        Ok(())
    }

    pub fn discard(&mut self, key: GameKey) -> Result<()> {
        self.0.execute("DELETE FROM games WHERE key = ?", [key.0])?;
        Ok(())
    }

    /// Deletes a game of the history. Says whether there was one with this id.
    pub fn delete(&mut self, id: i64) -> Result<bool> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let delete = "DELETE FROM games WHERE id = ? AND ending NOT IN ('playing', 'practice') RETURNING board_hash";
        let deleted: Option<Option<i64>> = transaction.query_row(delete, [id], |row| row.get(0)).optional()?;
        if let Some(Some(hash)) = deleted {
            // Practice on its board holds a copy of its moves.
            transaction.execute("DELETE FROM games WHERE ending = 'practice' AND board_hash = ?", [hash])?;
            transaction.execute(NOTE_SEEN, [hash])?;
        }
        transaction.commit()?;
        Ok(deleted.is_some())
    }

    /// From now on, a game on this minefield counts as repeated.
    pub fn note_seen(&mut self, field: &Minefield) -> Result<()> {
        self.0.execute(NOTE_SEEN, [board_hash(field)])?;
        Ok(())
    }

    /// Deletes every game that has ended, and every answer to a drill.
    pub fn clear(&mut self) -> Result<()> {
        // The file is then built anew, so the deleted pages need not be overwritten first.
        self.0.pragma_update(None, "secure_delete", "FAST")?;
        let cleared = self.0.execute_batch(
            "DELETE FROM games WHERE ending != 'playing'; DELETE FROM seen; DELETE FROM answers; VACUUM",
        );
        self.0.pragma_update(None, "secure_delete", "ON")?;
        Ok(cleared?)
    }
}

pub(super) fn next_save(connection: &Connection) -> Result<i64> {
    let select = "SELECT ifnull(max(saved_at), 0) + 1 FROM games";
    Ok(connection.prepare_cached(select)?.query_one([], |row| row.get(0))?)
}

fn stored_row(connection: &Connection, key: GameKey) -> Result<Option<StoredRow>> {
    let select = "SELECT id, saved_at, repeated, ending IN ('won', 'lost') AND NOT studying FROM games WHERE key = ?";
    let row = connection.prepare_cached(select)?.query_row([key.0], |row| {
        Ok(StoredRow { id: row.get(0)?, saved_at: row.get(1)?, is_repeated: row.get(2)?, is_finished: row.get(3)? })
    });
    Ok(row.optional()?)
}

/// Returns the game's id.
pub(super) fn write_row(connection: &Connection, id: Option<i64>, game: &StoredGame, written: Written) -> Result<i64> {
    let parameters = format!(":{}", COLUMNS.replace(", ", ", :"));
    // An update that set `id`, even to itself, would have SQLite go over every row of the game's input.
    let sql = match id {
        Some(_) => format!("UPDATE games SET ({COLUMNS}) = ({parameters}) WHERE id = :id"),
        None => format!("INSERT INTO games (id, {COLUMNS}) VALUES (:id, {parameters})"),
    };
    let Summary { spec, clicks, notes, .. } = game.summary;
    connection.prepare_cached(&sql)?.execute(named_params! {
        ":id": id,
        ":key": game.summary.key.0,
        ":width": spec.size().width() as i64,
        ":height": spec.size().height() as i64,
        ":mines": spec.mines() as i64,
        ":mode": game.summary.mode.stored_name(),
        ":source": game.summary.source.stored_name(),
        ":ending": game.summary.ending.stored_name(),
        ":started_at": game.summary.started_at,
        ":time_ms": game.summary.time_ms as i64,
        ":bbbv": game.summary.bbbv as i64,
        ":solved_bbbv": game.summary.solved_bbbv as i64,
        ":zini": game.summary.zini.unwrap_or(0) as i64,
        ":left_clicks": clicks.left,
        ":right_clicks": clicks.right,
        ":chords": clicks.chord,
        ":no_flags": game.summary.no_flags,
        ":paused": notes.paused,
        ":resumed": notes.resumed,
        ":assisted": notes.assisted,
        ":practice": notes.practice,
        ":repeated": written.is_repeated,
        ":board_hash": written.board_hash,
        ":clock_ms": game.replay.clock_ms as i64,
        ":saved_at": written.saved_at,
        ":loss_events": game.loss_events.map(|count| count as i64),
        ":studying": game.is_studied,
        ":previous": game.previous.map(|key| key.0),
    })?;
    Ok(id.unwrap_or_else(|| connection.last_insert_rowid()))
}

pub(super) fn write_board(connection: &Connection, id: i64, replay: &Replay) -> Result<()> {
    let insert = "INSERT OR REPLACE INTO boards VALUES (:game, :first_click, :seed, :options, :start, :minefield)";
    connection.prepare_cached(insert)?.execute(named_params! {
        ":game": id,
        ":first_click": replay.recipe.first_click.stored_name(),
        ":seed": replay.recipe.seed as i64,
        ":options": codec::options_bits(replay.options),
        ":start": replay.marked_start.map(|cell| replay.recipe.spec.size().index(cell) as i64),
        ":minefield": replay.field.as_ref().map(|field| field.bits()),
    })?;
    Ok(())
}

/// The events from `first` on become one row, in place of any that held them.
pub(super) fn write_events(connection: &Connection, id: i64, replay: &Replay, first: usize) -> Result<()> {
    if first < replay.events.len() {
        let delete = "DELETE FROM inputs WHERE game = :game AND first_event >= :first";
        connection.prepare_cached(delete)?.execute(named_params! { ":game": id, ":first": first as i64 })?;
        connection.prepare_cached("INSERT INTO inputs VALUES (:game, :first, :events)")?.execute(named_params! {
            ":game": id,
            ":first": first as i64,
            ":events": codec::encode(&replay.events[first..]),
        })?;
    }
    Ok(())
}

pub(super) fn board_hash(field: &Minefield) -> i64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(field.spec().to_string().as_bytes());
    hasher.write(&field.bits());
    hasher.finish() as i64
}

#[cfg(test)]
pub(super) mod tests {
    use rusqlite::ffi;

    use super::*;
    use crate::board::Cell;
    use crate::replay::{Event, Input};
    use crate::testing::stored_game;

    /// The steps that SQLite has taken in all its prepared statements since the last call.
    pub fn steps(database: &Database) -> i32 {
        let mut steps = 0;
        // SAFETY: the connection is open, and SQLite hands out only its own live statements.
        unsafe {
            let mut statement = ffi::sqlite3_next_stmt(database.0.handle(), std::ptr::null_mut());
            while !statement.is_null() {
                steps += ffi::sqlite3_stmt_status(statement, ffi::SQLITE_STMTSTATUS_VM_STEP, 1);
                statement = ffi::sqlite3_next_stmt(database.0.handle(), statement);
            }
        }
        steps
    }

    #[test]
    fn a_move_costs_the_same_however_many_came_before() {
        let mut database = Database::in_memory().unwrap();
        let mut game = stored_game();
        let mut written = Written::default();
        let mut costs = Vec::new();
        for ms in 0..2000 {
            game.replay.events.push(Event { ms, input: Input::FlagKey(Cell::new(1, 0)) });
            written = database.write(&game, written).unwrap();
            costs.push(steps(&database));
        }
        assert!(costs[10] > 0 && costs[10] == costs[1999], "{} and then {}", costs[10], costs[1999]);
        assert_eq!(database.game(game.summary.key).unwrap().unwrap().replay.events, game.replay.events);
    }
}
