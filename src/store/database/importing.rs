//! Taking in games from elsewhere, each once, and giving all of them out.

use std::path::Path;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, named_params};

use super::connection::Database;
use super::practice::{Answer, add_answer};
use super::writing::{NOTE_SEEN, Written, board_hash, next_save, write_board, write_events, write_row};
use crate::formats::Credit;
use crate::replay::BoardSource;
use crate::store::error::Result;
use crate::store::game::{Ending, GameKey, StoredGame, Summary};
use crate::store::lock::GameLock;
use crate::store::names::StoredName;

pub struct IncomingGame {
    pub game: StoredGame,
    pub credit: Credit,
    /// For a game of another database: the latest start among it and those that ended before it.
    pub ended_after: Option<i64>,
}

/// Games on their way in, the hashes of boards that have been seen elsewhere, and answers to drills.
#[derive(Default)]
pub struct Incoming {
    pub games: Vec<IncomingGame>,
    pub seen: Vec<i64>,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
}

/// The stored game that is this one, perhaps by way of another format.
///
/// Two games that were both played here are told apart by their start, and two files by their players,
/// unless they started at the same moment. The export of an unfinished game lacks the time after its last move.
fn twin(connection: &Connection, IncomingGame { game, credit, .. }: &IncomingGame, hash: i64) -> Result<Option<i64>> {
    let select = "SELECT id FROM games WHERE (board_hash, time_ms, solved_bbbv) = (:hash, :time_ms, :solved)
        AND CASE WHEN format = '' AND :is_from_here THEN started_at IS :started_at
            ELSE format = '' OR :is_from_here OR '' IN (player, :player) OR player = :player
                OR started_at = :started_at END
        AND ending != 'practice'
        UNION ALL SELECT id FROM games INDEXED BY starts
        WHERE NOT :is_from_here AND format = '' AND (started_at, board_hash) = (:started_at, :hash) LIMIT 1";
    let summary = &game.summary;
    let values = named_params! {
        ":hash": hash,
        ":time_ms": summary.time_ms as i64,
        ":solved": summary.solved_bbbv as i64,
        ":is_from_here": summary.format.is_none(),
        ":started_at": summary.started_at,
        ":player": credit.player,
    };
    Ok(connection.prepare_cached(select)?.query_row(values, |row| row.get(0)).optional()?)
}

/// What a second file says of a known game adds to what the first said.
fn merge_marks(connection: &Connection, id: i64, game: &Summary) -> Result<()> {
    let update =
        "UPDATE games SET (own, assisted, source) = (own OR :own, assisted OR :assisted, ifnull(:source, source))
        WHERE id = :id AND format != '' AND (:own > own OR :assisted > assisted OR :source != source)";
    let known_board = Some(game.source).filter(|&source| source != BoardSource::Dealt).map(StoredName::stored_name);
    let values =
        named_params! { ":id": id, ":own": game.is_own, ":assisted": game.notes.assisted, ":source": known_board };
    connection.prepare_cached(update)?.execute(values)?;
    Ok(())
}

/// Its place in the order in which games ended, which streaks go by.
fn saved_at(connection: &Connection, incoming: &IncomingGame) -> Result<i64> {
    // A game that was under way elsewhere must not take the place of the one that a start resumes.
    if incoming.game.summary.ending == Ending::Playing {
        return Ok(0);
    }
    let select = "SELECT max(saved_at - 1, 0) FROM games WHERE format = '' AND started_at > ?
        AND ending NOT IN ('playing', 'practice') ORDER BY started_at LIMIT 1";
    let before_later_game = connection.prepare_cached(select)?.query_row([incoming.ended_after], |row| row.get(0));
    before_later_game.optional()?.map_or_else(|| next_save(connection), Ok)
}

fn add(connection: &Connection, incoming: &IncomingGame, hash: i64) -> Result<i64> {
    let IncomingGame { game, credit, .. } = incoming;
    let mut written = Written::whole(game, saved_at(connection, incoming)?, hash);
    if game.summary.format.is_none() {
        let earlier = "SELECT 1 FROM games WHERE board_hash = ? AND own AND started_at < ?";
        written.is_repeated |= connection.prepare_cached(earlier)?.exists((hash, game.summary.started_at))?;
    }
    let id = write_row(connection, None, game, written)?;
    write_board(connection, id, &game.replay)?;
    write_events(connection, id, &game.replay, 0)?;
    if let Some(format) = game.summary.format {
        let update = "UPDATE games SET (format, own, player, program, country) = (?, ?, ?, ?, ?) WHERE id = ?";
        let values = (format.stored_name(), game.summary.is_own, &credit.player, &credit.program, &credit.country, id);
        connection.prepare_cached(update)?.execute(values)?;
    }
    Ok(id)
}

/// Says whether it was new. `locks` gathers those of the games that were replaced.
fn take_in(connection: &Connection, incoming: &IncomingGame, hash: i64, locks: &mut Vec<GameLock>) -> Result<bool> {
    let game = &incoming.game.summary;
    let select = "SELECT id, time_ms, ending IN ('won', 'lost') FROM games WHERE key = ?";
    let copy = connection.prepare_cached(select)?.query_row([game.key.0], |row| row.try_into()).optional()?;
    let has_ended = matches!(game.ending, Ending::Won | Ending::Lost);
    let is_further = |&(_, time_ms, is_over): &(i64, i64, bool)| (has_ended, game.time_ms as i64) > (is_over, time_ms);
    let twin = twin(connection, incoming, hash)?;
    match (twin, copy) {
        (Some(id), _) if copy.is_none_or(|copy| copy.0 != id || !is_further(&copy)) => {
            merge_marks(connection, id, game)?
        }
        (_, None) => return add(connection, incoming, hash).map(|_| true),
        (_, Some(copy @ (id, _, is_over))) if is_further(&copy) => {
            // It was played on elsewhere. A copy that has an end of its own, or that a window holds, stays beside it.
            let path = Path::new(connection.path().unwrap_or_default());
            let lock = if is_over { None } else { GameLock::take(path, game.key)? };
            if lock.is_some() {
                connection.execute("DELETE FROM games WHERE id = ?", [id])?;
            }
            let added = add(connection, incoming, hash)?;
            if lock.is_none() {
                connection.execute("UPDATE games SET key = ? WHERE id = ?", [GameKey::random().0, added])?;
            }
            locks.extend(lock);
            return Ok(true);
        }
        _ => {}
    }
    Ok(false)
}

impl Database {
    /// Adds all of them or none. A known game that now comes as the player's own becomes so.
    pub fn import(&mut self, incoming: &Incoming) -> Result<Imported> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let (mut imported, mut locks) = (Imported::default(), Vec::new());
        for game in &incoming.games {
            let Some(hash) = game.game.replay.field.as_deref().map(board_hash) else { continue };
            match take_in(&transaction, game, hash, &mut locks)? {
                true => imported.added += 1,
                false => imported.known += 1,
            }
        }
        for hash in &incoming.seen {
            transaction.prepare_cached(NOTE_SEEN)?.execute([hash])?;
        }
        for answer in &incoming.answers {
            add_answer(&transaction, answer)?;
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
