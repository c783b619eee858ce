use super::records::can_set_record;
use crate::formats::Origin;
use crate::replay::Replay;
use crate::store::{Database, DatabaseError, GameKey, Summary};

/// A game to watch or to export.
#[derive(Clone)]
pub struct Recording {
    pub replay: Replay,
    pub origin: Origin,
    /// Present for a game that is stored, or in hand.
    pub summary: Option<Summary>,
}

impl Recording {
    /// Of a game from a file.
    pub fn foreign((replay, origin): (Replay, Origin)) -> Self {
        Self { replay, origin, summary: None }
    }

    pub(super) fn of(replay: Replay, game: Summary) -> Self {
        let origin = Origin {
            format: game.format,
            started_at: game.started_at,
            is_repeated: game.repeated,
            is_assisted: game.notes.assisted,
            ..Origin::default()
        };
        Self { replay, origin, summary: Some(game) }
    }

    /// `None` where the game is gone. A loss that was taken back is shown as it happened.
    pub fn stored(database: &Database, key: GameKey) -> Result<Option<Self>, DatabaseError> {
        let Some(game) = database.game(key)? else { return Ok(None) };
        let replay = match game.loss_events {
            Some(count) => game.replay.cut_to(count),
            None => game.replay,
        };
        let mut recording = Self::of(replay, game.summary);
        recording.origin.credit = database.credit(game.summary.id)?;
        Ok(Some(recording))
    }

    /// A game of the player's own that names nobody gets their `name`.
    pub fn signed(mut self, name: &str) -> Self {
        if self.summary.is_some_and(|game| game.is_own) && self.origin.credit.player.is_empty() {
            self.origin.credit.player = name.trim().into();
        }
        self
    }

    pub fn can_set_record(&self) -> bool {
        self.summary.as_ref().is_some_and(can_set_record)
    }

    /// Present for a game of the player's that can be continued.
    pub fn unfinished(&self) -> Option<GameKey> {
        self.summary.filter(Summary::can_be_continued).map(|game| game.key)
    }
}
