//! What counts as a record.

use crate::replay::BoardSource;
use crate::store::{Ending, Summary};

/// Why a game cannot set a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRecord {
    Practice,
    /// It was imported as someone else's.
    NotOwn,
    Assisted,
    Repeated,
    /// The game did not deal the board, so the player could have known it.
    NotDealt(BoardSource),
}

impl NoRecord {
    pub fn of(game: &Summary) -> Option<Self> {
        if game.notes.practice {
            Some(Self::Practice)
        } else if !game.is_own {
            Some(Self::NotOwn)
        } else if game.notes.assisted {
            Some(Self::Assisted)
        } else if game.repeated {
            Some(Self::Repeated)
        } else if game.source != BoardSource::Dealt {
            Some(Self::NotDealt(game.source))
        } else {
            None
        }
    }
}

/// Whether winning the game would count, or would have counted.
pub fn can_set_record(game: &Summary) -> bool {
    NoRecord::of(game).is_none()
}

/// A win whose time counts.
pub fn is_ranked(game: &Summary) -> bool {
    game.ending == Ending::Won && can_set_record(game)
}

/// How a win compares with the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Record { previous_ms: Option<u64> },
    Behind { best_ms: u64 },
    NoRecord(NoRecord),
}

impl Standing {
    /// Of a ranked win, beside the best of the others.
    pub fn beside(time_ms: u64, best_other_ms: Option<u64>) -> Self {
        match best_other_ms {
            Some(best_ms) if best_ms <= time_ms => Self::Behind { best_ms },
            previous_ms => Self::Record { previous_ms },
        }
    }
}
