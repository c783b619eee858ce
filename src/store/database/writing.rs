//! Writing and deleting games.

use std::path::Path;

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::connection::Database;
use super::log;
use super::practice::Answer;
use super::reading::without_replay;
use super::row::{self, number};
use crate::replay::Replay;
use crate::store::codec;
use crate::store::error::Result;
use crate::store::game::{
    BoardHash, Disclosure, DisclosureKind, GameKey, LedgerTime, Life, Listed, MovesHash, StoredGame, Summary,
};
use crate::store::names::StoredName;

/// A fact that is no game.
#[derive(Clone, Copy, Debug)]
pub enum Note {
    Disclosure(Disclosure),
    Answer(Answer),
}

/// How much of a game is in the database, so that the next write costs only what is new.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    saved_at: i64,
    events: usize,
    /// Once the game has started, its board never changes.
    has_started: bool,
}

impl Database {
    /// Writes what is new since `written`, or the whole game where the database is no longer as that left it.
    pub fn write(&mut self, game: &StoredGame, written: Option<Written>) -> Result<Written> {
        self.transaction(|database| {
            let select = "SELECT id, saved_at FROM games WHERE key = ?";
            let row =
                database.select(select, [game.summary.key.0], |row| number(row, 0).zip(number::<i64>(row, 1)))?.pop();
            let has_started = game.summary.board.is_some();
            let saved_at = database.next_save()?;
            let now_written = Written { saved_at, events: game.replay.events.len(), has_started };
            let Some((id, last_saved_at)) = row else {
                // An import or a deletion may have put another copy of the game in its place.
                if has_started && !game.summary.notes.practice {
                    database.merge(game.clone(), saved_at)?;
                } else {
                    database.insert(None, game, saved_at)?;
                }
                return Ok(now_written);
            };
            let before = written.filter(|written| written.saved_at == last_saved_at);
            database.write_row(id, game, saved_at)?;
            if !before.is_some_and(|before| before.has_started) {
                database.write_board(id, &game.replay)?;
            }
            // A game in play gains a row of input a move. Any other has a single row.
            let first = if game.summary.life.is_in_play() { before.map_or(0, |before| before.events) } else { 0 };
            database.write_events(id, &game.replay, first)?;
            Ok(now_written)
        })
    }

    pub fn set_zini(&mut self, key: GameKey, zini: usize) -> Result<()> {
        self.change("UPDATE games SET zini = ? WHERE key = ?", [zini as i64, key.0])
    }

    /// Says of an imported game whether the player played it.
    pub fn set_own(&mut self, key: GameKey, is_own: bool) -> Result<()> {
        self.change("UPDATE games SET own = ? WHERE key = ? AND format != ''", (is_own, key.0))
    }

    /// Takes a game off those in play, without reading it.
    pub fn abandon(&mut self, key: GameKey) -> Result<()> {
        self.transaction(|database| {
            database.run("DELETE FROM games WHERE key = ? AND (started_at IS NULL OR practice)", [key.0])?;
            let update =
                "UPDATE games SET ending = iif(ending = 'playing', 'abandoned', ending), studying = 0 WHERE key = ?";
            database.run(update, [key.0]).map(drop)
        })
    }

    /// Removes what was no game, without a trace.
    pub fn discard(&mut self, key: GameKey) -> Result<()> {
        self.change("DELETE FROM games WHERE key = ?", [key.0])
    }

    /// Deletes games of the history. Each leaves its board seen, and keeps its place in a streak.
    pub fn delete(&mut self, keys: &[GameKey]) -> Result<()> {
        self.transaction(|database| keys.iter().try_for_each(|&key| database.delete_one(key)))
    }

    fn delete_one(&self, key: GameKey) -> Result<()> {
        let Some(Listed { id, game, .. }) = self.find(key)? else { return Ok(()) };
        if self.with_id(id)?.is_none() {
            return Ok(());
        }
        let moves = self.readable_game(key)?.map(|stored| stored.replay.moves()).unwrap_or_default();
        // Practice on its board holds a copy of its moves.
        self.run(
            "DELETE FROM games WHERE id = ? OR (ending = 'practice' AND board_hash = ?)",
            (id, game.board.map(|board| board.0)),
        )?;
        let rest = Summary {
            // A window that still has the game must not write over what is left of it.
            key: GameKey::random(),
            life: Life::Deleted { ending: game.ending(), moves: MovesHash::of(&moves) },
            time_ms: 0,
            bbbv: 0,
            solved_bbbv: 0,
            zini: None,
            clicks: Default::default(),
            ..game
        };
        self.insert(Some(id), &without_replay(rest), 0).map(drop)
    }

    /// Deletes every game that has ended, with its place in a streak, and every answer to a drill. Their boards stay seen.
    pub fn clear(&mut self) -> Result<()> {
        // The file is then built anew, so the deleted pages need not be overwritten first.
        self.0.pragma_update(None, "secure_delete", "FAST")?;
        let cleared = self.transaction(|database| {
            let disclose = "INSERT INTO disclosures
                SELECT board_hash, 'shown', min(ended) FROM games WHERE ending != 'playing' AND board_hash IS NOT NULL
                GROUP BY board_hash ON CONFLICT DO UPDATE SET at = min(at, excluded.at)";
            database.run(disclose, [])?;
            Ok(database.0.execute_batch("DELETE FROM games WHERE ending != 'playing'; DELETE FROM answers")?)
        });
        self.0.pragma_update(None, "secure_delete", "ON")?;
        // The games are gone even where a full disk leaves no room for this.
        cleared.map(|()| _ = self.0.execute_batch("VACUUM"))
    }

    pub fn add_notes(&mut self, notes: &[Note]) -> Result<()> {
        self.transaction(|database| database.write_notes(notes))
    }

    /// Notes that a board is shown `now`, for a command that has no store's thread to give that its time.
    pub fn note_shown(&mut self, board: BoardHash, now: LedgerTime) -> Result<()> {
        self.transaction(|database| {
            database.disclose(Disclosure { board, kind: DisclosureKind::Shown, at: now.after(database.latest_time()?) })
        })
    }

    pub fn notes(&self) -> Result<Vec<Note>> {
        let answers = self.all_answers()?.into_iter().map(Note::Answer);
        Ok(self.disclosures()?.into_iter().map(Note::Disclosure).chain(answers).collect())
    }

    /// Writes all of it, as it is at one moment, to a new file. The games that were played here get the player's name.
    pub fn back_up(&self, path: &Path, player: &str) -> Result<()> {
        // SQLite takes a file's name as text, which on Unix may be any bytes.
        self.0.execute("VACUUM INTO CAST(? AS TEXT)", [path.as_os_str().as_encoded_bytes()])?;
        let backup = Connection::open(path)?;
        // Its pages lie otherwise, so no log of ours belongs to it. A draft needs no journal.
        backup.execute_batch(&format!("PRAGMA journal_mode = OFF; {}", log::RESTAMP))?;
        backup.execute(
            "UPDATE games SET player = ?1 WHERE ?1 != '' AND format = '' AND player = '' AND ending != 'deleted'",
            [player],
        )?;
        Ok(())
    }

    pub(super) fn write_notes(&self, notes: &[Note]) -> Result<()> {
        notes.iter().try_for_each(|note| match note {
            Note::Disclosure(disclosure) => self.disclose(*disclosure),
            Note::Answer(answer) => self.add_answer(answer),
        })
    }

    /// Of several disclosures of one kind, only the first matters.
    pub(super) fn disclose(&self, Disclosure { board, kind, at }: Disclosure) -> Result<()> {
        let insert = "INSERT INTO disclosures VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET at = min(at, excluded.at)";
        self.run(insert, (board.0, kind.stored_name(), at.0))?;
        self.note_time(at)
    }

    fn note_time(&self, time: LedgerTime) -> Result<()> {
        self.run("UPDATE head SET latest = ?1 WHERE latest < ?1", [time.0]).map(drop)
    }

    /// `saved_at` counts up with every write, so it tells which game a start takes up.
    pub(super) fn next_save(&self) -> Result<i64> {
        Ok(self.select("SELECT max(saved_at) FROM games", [], |row| number::<i64>(row, 0))?.pop().unwrap_or(0) + 1)
    }

    /// Adds a whole game, under `id` if that is given. Returns its id.
    pub(super) fn insert(&self, id: Option<i64>, game: &StoredGame, saved_at: i64) -> Result<i64> {
        let (columns, values): (Vec<&str>, Vec<Value>) =
            row::write(game, saved_at).into_iter().chain([("id", id.into())]).unzip();
        let insert =
            format!("INSERT INTO games ({}) VALUES ({})", columns.join(", "), vec!["?"; columns.len()].join(", "));
        self.run(&insert, params_from_iter(values))?;
        let id = self.0.last_insert_rowid();
        // A started game has no minefield where it is deleted, or its replay is lost.
        if game.replay.field.is_some() || game.summary.board.is_none() {
            self.write_board(id, &game.replay)?;
            self.write_events(id, &game.replay, 0)?;
        }
        self.note_time(game.summary.ended)?;
        Ok(id)
    }

    /// An update that set `id`, even to itself, would have SQLite go over every row of the game's input.
    fn write_row(&self, id: i64, game: &StoredGame, saved_at: i64) -> Result<()> {
        let (columns, values): (Vec<&str>, Vec<Value>) = row::write(game, saved_at).into_iter().unzip();
        let update = format!("UPDATE games SET {} = ? WHERE id = ?", columns.join(" = ?, "));
        self.run(&update, params_from_iter(values.into_iter().chain([id.into()])))?;
        self.note_time(game.summary.ended)
    }

    fn write_board(&self, id: i64, replay: &Replay) -> Result<()> {
        let Replay { recipe, options, .. } = *replay;
        let start = replay.marked_start.map(|cell| recipe.spec.size().index(cell) as i64);
        let mines = replay.field.as_ref().map(|field| field.bits());
        let values =
            (id, recipe.first_click.stored_name(), recipe.seed as i64, codec::options_bits(options), start, mines);
        self.run("INSERT OR REPLACE INTO boards VALUES (?, ?, ?, ?, ?, ?)", values).map(drop)
    }

    /// The events from `first` on become one row, in place of any that held them.
    fn write_events(&self, id: i64, replay: &Replay, first: usize) -> Result<()> {
        if first < replay.events.len() {
            self.run("DELETE FROM inputs WHERE game = ? AND first_event >= ?", [id, first as i64])?;
            self.run(
                "INSERT INTO inputs VALUES (?, ?, ?)",
                (id, first as i64, codec::encode(&replay.events[first..])),
            )?;
        }
        Ok(())
    }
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
        let mut written = None;
        let mut costs = Vec::new();
        for ms in 0..2000 {
            game.replay.events.push(Event { ms, input: Input::FlagKey(Cell::new(1, 0)) });
            written = Some(database.write(&game, written).unwrap());
            costs.push(steps(&database));
        }
        assert!(costs[10] > 0 && costs[10] == costs[1999], "{} and then {}", costs[10], costs[1999]);
        assert_eq!(database.game(game.summary.key).unwrap().unwrap().replay.events, game.replay.events);
    }
}
