use std::sync::Arc;

use super::import;
use crate::board::{Minefield, Spec};
use crate::coach::Technique;
use crate::formats::SharedBoard;
use crate::generate::{Daily, Mode};
use crate::replay::{BoardChange, Input, Replay};
use crate::store::{GameKey, Refusal, Settings, StoreWarning};

/// What the player asks for.
pub enum Command {
    Input(Input),
    /// Several at once, which are stored together.
    Inputs(Vec<Input>),
    /// Forgets a first click that is waiting for its board.
    CancelDeal,
    /// Pauses a running game until the player goes on.
    Interrupt,
    /// The game is out of sight, or back in it. It stands still for as long.
    Hide(bool),
    NewGame,
    /// A new game on a board of this size, and so from now on.
    Choose(Spec),
    /// A board that is not dealt yet takes the other mode. A game under way is left to be finished.
    SwitchMode,
    /// Starts the game in hand over; practice starts where it did.
    PlayAgain,
    /// Starts a replay's game over.
    PlayBoardOf(Replay),
    /// This layout, for every new game until the player chooses another board.
    PlayBoard(Minefield),
    PlayCode(SharedBoard),
    PlayDaily(Daily),
    /// Takes over at the end of this replay, as practice.
    Practise(Replay),
    ChangeSettings(Settings),
    /// Returns to the game that was just replaced, or that waits behind practice.
    GoBack,
    /// Takes up an abandoned or unfinished game of the history.
    Continue(GameKey),
    /// The viewer has shown this minefield, or the coach has helped with it there, so it can set no record.
    NoteSeen(Arc<Minefield>),
    Delete {
        id: i64,
        key: GameKey,
    },
    ClearHistory,
    Import(import::Request),
    /// Says of the imported game with this id whether the player played it.
    SetOwn {
        id: i64,
        is_own: bool,
    },
    /// Looks for mistakes in the stored games now, rather than in a moment.
    Study,
    /// A drill of the course, or of the `mistake` with this id, has been answered.
    Answer {
        technique: Technique,
        mistake: Option<i64>,
        is_right: bool,
        ms: u64,
    },
}

/// What came of a command, or of background work.
pub enum Change {
    Board(BoardChange),
    /// Another game is in hand.
    GameReplaced,
    Settings {
        before: Settings,
    },
    /// The game in hand keeps its mode, and the next one gets this.
    NextMode(Mode),
    /// Stored games were added, changed or deleted.
    History,
    /// More games have been looked through for mistakes.
    Studied,
    Answered {
        is_right: bool,
    },
    /// An import has ended.
    Imported(import::Request, import::Progress),
    CannotContinue(Refusal),
    Warning(StoreWarning),
    /// Saving had failed, and now everything is stored.
    SavingWorks,
}
