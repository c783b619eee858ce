//! What is stored of a game. These are facts; what they are worth is for `play` to say.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use super::codec;
use crate::board::{Measures, Minefield, Spec};
use crate::formats::{Credit, Format, Origin};
use crate::replay::{BoardSource, Category, Clicks, Event, GameNotes, Replay, Variant};

/// Names a game in one database from its first moment, even if the file has to be made anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameKey(pub(super) i64);

impl GameKey {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

/// Names a minefield without telling its mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardHash(pub(super) i64);

impl BoardHash {
    pub fn of(field: &Minefield) -> Self {
        Self(field.fingerprint())
    }

    /// A game goes by the layout that it was dealt. The file of one whose mines have moved holds only its fingerprint.
    pub fn of_game(replay: &Replay, origin: &Origin) -> Option<Self> {
        origin.dealt_fingerprint.map(Self).or(replay.field.as_deref().map(Self::of))
    }
}

/// Names a game's moves without telling them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MovesHash {
    pub(super) count: usize,
    pub(super) hash: i64,
}

impl MovesHash {
    pub(super) fn of(moves: &[Event]) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&codec::encode(moves));
        Self { count: moves.len(), hash: hasher.finish() as i64 }
    }
}

/// Microseconds since 1970. The store makes each new one later than all that it knows, so that a clock which is set
/// back cannot change what came first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LedgerTime(pub(super) i64);

impl LedgerTime {
    pub const END: Self = Self(i64::MAX);

    pub fn of(moment: jiff::Timestamp) -> Self {
        Self(moment.as_microsecond())
    }

    pub fn of_ms(ms: i64) -> Self {
        Self(ms.saturating_mul(1000))
    }

    pub(super) fn after(self, latest: Self) -> Self {
        self.max(Self(latest.0.saturating_add(1)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DisclosureKind {
    /// The mines were shown or exported, or the coach spoke of them outside a game.
    Shown,
    /// A game on this minefield had help.
    Helped,
}

/// The player learned something of a minefield, other than by playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disclosure {
    pub board: BoardHash,
    pub kind: DisclosureKind,
    pub at: LedgerTime,
}

/// How a game ended, as the history tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The game has no ending yet.
    Playing,
    Won,
    Lost,
    Abandoned,
}

/// Where a game is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    /// A window has it, or the next start takes it up.
    Playing,
    /// Another game has replaced it. It can be continued.
    Abandoned,
    Won,
    Lost,
    /// It was lost after so many events, and that was undone. It counts as that loss until it has another end.
    TakenBack {
        loss_events: usize,
        is_left: bool,
    },
    /// All that is left is its place among the other games.
    Deleted {
        ending: Ending,
        moves: MovesHash,
    },
}

impl Life {
    pub fn ending(self) -> Ending {
        match self {
            Self::Playing => Ending::Playing,
            Self::Abandoned => Ending::Abandoned,
            Self::Won => Ending::Won,
            Self::Lost | Self::TakenBack { .. } => Ending::Lost,
            Self::Deleted { ending, .. } => ending,
        }
    }

    pub fn is_in_play(self) -> bool {
        matches!(self, Self::Playing | Self::TakenBack { is_left: false, .. })
    }

    pub fn is_unfinished(self) -> bool {
        matches!(self, Self::Playing | Self::Abandoned | Self::TakenBack { .. })
    }

    pub fn is_deleted(self) -> bool {
        matches!(self, Self::Deleted { .. })
    }
}

/// The result by which the history's list filters and sorts, best first. `play` draws the lines between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Won,
    NearMiss,
    Lost,
    Abandoned,
    Restart,
}

/// A game without its replay. The figures can be worked out again from that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub key: GameKey,
    pub spec: Spec,
    pub variant: Variant,
    pub source: BoardSource,
    /// A game has no hash until it has started.
    pub board: Option<BoardHash>,
    pub life: Life,
    pub outcome: Outcome,
    /// In milliseconds since 1970, the clock said this when the first cell was opened. Some files do not tell.
    pub started_at: Option<i64>,
    /// It is a daily board that was started before its day.
    pub is_early: bool,
    /// The game started then, or its file was imported.
    pub began: LedgerTime,
    /// The game got its ending then, or else it was last played then.
    pub ended: LedgerTime,
    pub time_ms: u64,
    /// The 3BV is 0 until the game has an ending.
    pub bbbv: usize,
    pub solved_bbbv: usize,
    pub zini: Option<usize>,
    pub clicks: Clicks,
    /// Version 1 of the database did not store this.
    pub no_flags: Option<bool>,
    pub notes: GameNotes,
    /// An imported game has the format of its file.
    pub format: Option<Format>,
    /// The player played it, here or elsewhere.
    pub is_own: bool,
}

impl Summary {
    pub fn category(&self) -> Category {
        Category { spec: self.spec, variant: self.variant }
    }

    pub fn ending(&self) -> Ending {
        self.life.ending()
    }

    pub fn is_from_file(&self) -> bool {
        self.format.is_some()
    }

    pub fn can_be_continued(&self) -> bool {
        !self.is_from_file() && self.life.is_unfinished()
    }

    /// Whether both are copies of one game, which may have gone on differently on two computers.
    pub fn has_start_of(&self, other: &Self) -> bool {
        self.started_at.is_some() && (self.board, self.started_at) == (other.board, other.started_at)
    }

    /// When the player first had its board. Someone else's file reached them only when it was imported.
    pub fn first_shown(&self) -> LedgerTime {
        match self.started_at {
            Some(ms) if self.is_from_file() && self.is_own => self.began.min(LedgerTime::of_ms(ms)),
            _ => self.began,
        }
    }

    /// For a game of version 1, its right clicks tell nearly as well as its replay.
    pub fn is_without_flags(&self) -> bool {
        self.no_flags.unwrap_or(self.clicks.right == 0)
    }

    pub fn measures(&self) -> Measures {
        Measures { bbbv: self.bbbv, solved_bbbv: self.solved_bbbv, ..Measures::default() }
    }

    pub fn seconds(&self) -> f64 {
        self.time_ms as f64 / 1000.0
    }

    pub fn speed(&self) -> f64 {
        self.measures().speed(self.time_ms)
    }

    pub fn efficiency(&self) -> f64 {
        self.measures().efficiency(self.clicks.total())
    }
}

/// A game as the history lists it.
#[derive(Clone, Debug)]
pub struct Listed {
    pub id: i64,
    pub game: Summary,
    pub player: String,
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub summary: Summary,
    pub replay: Replay,
    pub credit: Credit,
    /// The game that the player can go back to from this one.
    pub previous: Option<GameKey>,
}

impl StoredGame {
    /// The replay that the history shows. That of a loss which was taken back ends with the loss.
    pub fn as_listed(&self) -> Replay {
        if let Life::TakenBack { loss_events, .. } = self.summary.life {
            self.replay.cut_to(loss_events)
        } else {
            self.replay.clone()
        }
    }
}

/// What a window tells the store of a game in hand.
pub struct Delta {
    /// Its times are the clock's, which the store makes the ledger's.
    pub summary: Summary,
    /// The replay as it is now, with no events.
    pub board: Replay,
    pub new_events: Vec<Event>,
    pub previous: Option<GameKey>,
}
