use super::ledger::{Judge, NoRecord};
use crate::formats::{Credit, Origin};
use crate::replay::Replay;
use crate::store::{BoardHash, Database, DatabaseError, GameKey, Life, Summary};

/// A game to watch or to export.
#[derive(Clone)]
pub struct Recording {
    pub replay: Replay,
    pub origin: Origin,
    /// Only a game that is stored, or in hand, has a summary.
    pub summary: Option<Summary>,
    pub can_set_record: bool,
}

impl Recording {
    pub fn of_file((replay, origin): (Replay, Origin)) -> Self {
        Self { replay, origin, summary: None, can_set_record: false }
    }

    pub(super) fn of(replay: Replay, game: Summary, credit: Credit, is_seen: bool) -> Self {
        let origin = Origin {
            credit,
            format: game.format,
            started_at: game.started_at,
            is_repeated: is_seen || game.is_early,
            is_assisted: game.notes.assisted,
            ..Origin::default()
        };
        Self { replay, origin, summary: Some(game), can_set_record: NoRecord::of(&game, is_seen).is_none() }
    }

    /// The game may be gone.
    pub fn stored(database: &Database, key: GameKey) -> Result<Option<Self>, DatabaseError> {
        let Some(game) = database.game(key)? else { return Ok(None) };
        let is_seen = Judge::for_few_games(database).standing(&game.summary)?.is_seen;
        Ok(Some(Self::of(game.as_listed(), game.summary, game.credit, is_seen)))
    }

    /// A game of the player's own that names nobody gets their `name`.
    pub fn signed(mut self, name: &str) -> Self {
        if self.summary.is_some_and(|game| game.is_own) && self.origin.credit.player.is_empty() {
            self.origin.credit.player = name.trim().into();
        }
        self
    }

    /// A stored game is marked as the player's own, or not. A file is theirs unless it names another player than `name`.
    pub fn is_someone_elses(&self, name: &str) -> bool {
        match self.summary {
            Some(game) => !game.is_own,
            None => !["", name.trim()].contains(&&*self.origin.credit.player),
        }
    }

    /// The key of a game of the player's that can be continued.
    pub fn unfinished(&self) -> Option<GameKey> {
        self.summary.filter(Summary::can_be_continued).map(|game| game.key)
    }

    /// Whether it can be continued, and has never shown its mines.
    pub fn has_secrets(&self) -> bool {
        self.summary.is_some_and(|game| game.can_be_continued() && matches!(game.life, Life::Playing | Life::Abandoned))
    }

    /// Its board, unless the ledger has it as seen already, because it has a finished game on it.
    pub(super) fn undisclosed_board(&self) -> Option<BoardHash> {
        if self.summary.is_none() || self.has_secrets() { BoardHash::of_game(&self.replay, &self.origin) } else { None }
    }
}
