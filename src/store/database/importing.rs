//! Taking in games from elsewhere, each once, and giving all of them out.

use std::path::Path;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, named_params};

use super::connection::Database;
use super::writing::{NOTE_SEEN, Written, board_hash, next_save, write_board, write_events, write_row};
use crate::formats::Credit;
use crate::store::error::Result;
use crate::store::game::{Ending, StoredGame};
use crate::store::names::StoredName;

/// Games on their way in, and the hashes of boards that have been seen elsewhere.
#[derive(Default)]
pub struct Incoming {
    pub games: Vec<(StoredGame, Credit)>,
    pub seen: Vec<i64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
}

/// The stored game that is this one, perhaps by way of another format.
///
/// Two games that were both played here are told apart by their start, and two files by their players.
fn twin(connection: &Connection, game: &StoredGame, credit: &Credit, hash: i64) -> Result<Option<i64>> {
    let select = "SELECT id FROM games WHERE key = :key UNION ALL
        SELECT id FROM games WHERE (board_hash, time_ms, solved_bbbv) = (:hash, :time_ms, :solved)
        AND CASE WHEN format = '' AND :is_from_here THEN started_at IS :started_at
            ELSE format = '' OR :is_from_here OR '' IN (player, :player) OR player = :player END
        AND ending != 'practice' LIMIT 1";
    let summary = &game.summary;
    let values = named_params! {
        ":key": summary.key.0,
        ":hash": hash,
        ":time_ms": summary.time_ms as i64,
        ":solved": summary.solved_bbbv as i64,
        ":is_from_here": summary.format.is_none(),
        ":started_at": summary.started_at,
        ":player": credit.player,
    };
    Ok(connection.prepare_cached(select)?.query_row(values, |row| row.get(0)).optional()?)
}

fn add(connection: &Connection, game: &StoredGame, credit: &Credit, hash: i64) -> Result<()> {
    // A game that was under way elsewhere must not take the place of the one that a start resumes.
    let is_unfinished = game.summary.ending == Ending::Playing;
    let saved_at = if is_unfinished { 0 } else { next_save(connection)? };
    let id = write_row(connection, None, game, Written::whole(game, saved_at, hash))?;
    write_board(connection, id, &game.replay)?;
    write_events(connection, id, &game.replay, 0)?;
    if let Some(format) = game.summary.format {
        let update = "UPDATE games SET (format, own, player, program, country) = (?, ?, ?, ?, ?) WHERE id = ?";
        let values = (format.stored_name(), game.summary.is_own, &credit.player, &credit.program, &credit.country, id);
        connection.prepare_cached(update)?.execute(values)?;
    }
    Ok(())
}

impl Database {
    /// Adds all of them or none. A known game that now comes as the player's own becomes so.
    pub fn import(&mut self, incoming: &Incoming) -> Result<Imported> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut imported = Imported::default();
        for (game, credit) in &incoming.games {
            let Some(hash) = game.replay.field.as_deref().map(board_hash) else { continue };
            if let Some(id) = twin(&transaction, game, credit, hash)? {
                imported.known += 1;
                if game.summary.is_own {
                    transaction.prepare_cached("UPDATE games SET own = 1 WHERE id = ? AND NOT own")?.execute([id])?;
                }
            } else {
                add(&transaction, game, credit, hash)?;
                imported.added += 1;
            }
        }
        for hash in &incoming.seen {
            transaction.prepare_cached(NOTE_SEEN)?.execute([hash])?;
        }
        transaction.commit()?;
        Ok(imported)
    }

    /// Says of an imported game whether the player played it.
    pub fn set_own(&mut self, id: i64, is_own: bool) -> Result<()> {
        self.0.execute("UPDATE games SET own = ? WHERE id = ? AND format != ''", (is_own, id))?;
        Ok(())
    }

    /// The hashes of the boards that were seen outside the stored games.
    pub fn seen(&self) -> Result<Vec<i64>> {
        let mut select = self.0.prepare("SELECT board_hash FROM seen")?;
        Ok(select.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    /// Writes all of it, as it is at one moment, into the empty file at `path`.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        // SQLite takes a file's name as text, which on Unix may be any bytes.
        self.0.execute("VACUUM INTO CAST(? AS TEXT)", [path.as_os_str().as_encoded_bytes()])?;
        Ok(())
    }
}
