//! A finished game beside the player's others.

use super::records::is_ranked;
use crate::board::{Level, Spec};
use crate::generate::Mode;
use crate::store::{Database, DatabaseError, GameKey, Summary};

/// After so many wins on a level, the next is suggested.
const WINS_TO_MOVE_UP: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    /// The record on this size and mode, without the game itself.
    pub best_other_ms: Option<u64>,
    /// Present while the player has yet to win the level above.
    pub next_level: Option<NextLevel>,
}

#[derive(Clone, Copy, Debug)]
pub struct NextLevel {
    pub level: Level,
    pub wins_to_go: usize,
}

pub fn best_ms(
    database: &Database,
    spec: Spec,
    mode: Mode,
    except: Option<GameKey>,
) -> Result<Option<u64>, DatabaseError> {
    let best = database.fastest_win(spec, mode, |game| Some(game.key) != except && is_ranked(game))?;
    Ok(best.map(|game| game.time_ms))
}

impl Comparison {
    pub fn of(game: &Summary, database: &Database) -> Result<Self, DatabaseError> {
        let next_level = match game.spec.level().and_then(Level::harder) {
            Some(level) if database.count_wins(level.spec(), 1)? == 0 => Some(NextLevel {
                level,
                wins_to_go: WINS_TO_MOVE_UP - database.count_wins(game.spec, WINS_TO_MOVE_UP)?,
            }),
            _ => None,
        };
        Ok(Self { best_other_ms: best_ms(database, game.spec, game.mode, Some(game.key))?, next_level })
    }
}
