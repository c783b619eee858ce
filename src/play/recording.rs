use super::records::can_set_record;
use crate::formats::Origin;
use crate::replay::Replay;
use crate::store::{Database, DatabaseError, GameKey, Summary};

/// A game to watch or to export.
pub struct Recording {
    pub replay: Replay,
    pub origin: Origin,
    pub can_set_record: bool,
    /// Present for a game of the player's that can be continued.
    pub unfinished: Option<GameKey>,
}

impl Recording {
    /// Of a game from a file.
    pub fn foreign(replay: Replay, origin: Origin) -> Self {
        Self { replay, origin, can_set_record: false, unfinished: None }
    }

    pub(super) fn own(replay: Replay, game: &Summary) -> Self {
        Self {
            replay,
            origin: Origin { started_at: game.started_at, is_repeated: game.repeated, ..Origin::default() },
            can_set_record: can_set_record(game),
            unfinished: game.can_be_continued().then_some(game.key),
        }
    }

    /// `None` where the game is gone. A loss that was taken back is shown as it happened.
    pub fn stored(database: &Database, key: GameKey) -> Result<Option<Self>, DatabaseError> {
        Ok(database.game(key)?.map(|game| {
            let replay = match game.loss_events {
                Some(count) => game.replay.cut_to(count),
                None => game.replay,
            };
            Self::own(replay, &game.summary)
        }))
    }
}
