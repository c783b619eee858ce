//! What is stored of a game.

use crate::board::{Measures, Spec};
use crate::formats::Format;
use crate::generate::Mode;
use crate::replay::{BoardSource, Clicks, GameNotes, Replay};

/// Names a game from its first moment, in whichever file it comes to be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameKey(pub(super) i64);

impl GameKey {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It has none yet.
    Playing,
    Won,
    Lost,
    Abandoned,
    /// However it ended, it is left out of the history.
    Practice,
}

/// The figures of one game. All of them can be worked out again from its replay and the other games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// Its number in the history; 0 for a game that was not read from there.
    pub id: i64,
    pub key: GameKey,
    pub spec: Spec,
    pub mode: Mode,
    pub source: BoardSource,
    pub ending: Ending,
    /// Milliseconds since 1970; `None` before the first cell is opened, and where a file does not say.
    pub started_at: Option<i64>,
    pub time_ms: u64,
    /// 0 until the game has an ending.
    pub bbbv: usize,
    pub solved_bbbv: usize,
    /// `None` until it has been worked out.
    pub zini: Option<usize>,
    pub clicks: Clicks,
    /// `None` where version 1 stored the game.
    pub no_flags: Option<bool>,
    pub notes: GameNotes,
    /// The player has had the same minefield in another game.
    pub repeated: bool,
    /// It is a loss that the player took back, and did not play to another end.
    pub was_taken_back: bool,
    /// Counts up with every write, so it orders games by when they ended; 0 for a game that was not read from there.
    pub saved_at: i64,
    /// The format of the file that it was imported from; `None` for a game played here.
    pub format: Option<Format>,
    /// The player played it, here or elsewhere.
    pub is_own: bool,
}

impl Summary {
    pub fn can_be_continued(&self) -> bool {
        self.format.is_none() && (self.was_taken_back || matches!(self.ending, Ending::Playing | Ending::Abandoned))
    }

    /// For a game of version 1, its right clicks tell nearly as well as its replay.
    pub fn is_without_flags(&self) -> bool {
        self.no_flags.unwrap_or(self.clicks.right == 0)
    }

    fn measures(&self) -> Measures {
        Measures { bbbv: self.bbbv, solved_bbbv: self.solved_bbbv, ..Measures::default() }
    }

    pub fn speed(&self) -> f64 {
        self.measures().speed(self.time_ms)
    }

    pub fn efficiency(&self) -> f64 {
        self.measures().efficiency(self.clicks.total())
    }
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub summary: Summary,
    pub replay: Replay,
    /// Where `summary` is that of a loss that was taken back: how many of the events lead up to it.
    pub loss_events: Option<usize>,
    /// That loss is still being played on, so the game is unfinished in spite of its ending.
    pub is_studied: bool,
    /// The game that the player can go back to from this one.
    pub previous: Option<GameKey>,
}
