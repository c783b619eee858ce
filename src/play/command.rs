use super::import;
use crate::board::{Diagram, Minefield, Spec};
use crate::coach::Technique;
use crate::formats::SharedBoard;
use crate::generate::{Daily, Mode};
use crate::replay::{BoardChange, Input, Replay};
use crate::store::{GameKey, Refusal, Settings, Sprint, StoreWarning};

macro_rules! commands {
    ($($part:ident($command:ty),)+) => {
        /// What the player asks for. Each kind goes to one part of the session.
        pub enum Command { $($part($command),)+ }

        $(impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::$part(command)
            }
        })+
    };
}

commands! {
    Game(GameCommand),
    Start(Start),
    ChangeSettings(Settings),
    History(HistoryCommand),
    Import(ImportCommand),
    Practice(PracticeCommand),
    Analyse(Diagram),
}

/// These concern the game in hand.
pub enum GameCommand {
    /// The inputs are stored together.
    Input(Vec<Input>),
    /// Forgets a first click that is waiting for its board.
    CancelDeal,
    /// Pauses a running game until the player goes on.
    Interrupt,
    /// The game is out of sight, or back in it. It stands still for as long.
    Hide(bool),
}

/// These put another game in hand.
pub enum Start {
    NewGame,
    /// Starts a game on a board of this size, and so from now on.
    Size(Spec),
    /// A board that is not dealt yet takes the other mode. A game under way is left to be finished.
    OtherMode,
    /// Starts the game in hand over; practice starts where it did.
    Again,
    /// Starts a replay's game over.
    BoardOf(Replay),
    /// Every new game has this layout, until the player chooses another board.
    Layout(Minefield),
    Code(SharedBoard),
    Daily(Daily),
    /// Takes over at the end of this replay, as practice.
    Practice(Replay),
    /// Returns to the game that was just replaced, or that waits behind practice.
    Previous,
    /// Takes up an abandoned or unfinished game of the history.
    Continue(GameKey),
}

pub enum HistoryCommand {
    Delete(GameKey),
    Clear,
    /// Says of an imported game whether the player played it.
    SetOwn(GameKey, bool),
}

pub enum ImportCommand {
    Start(import::Request),
    /// Stops importing. What has come in stays.
    Cancel,
}

pub enum PracticeCommand {
    /// Looks for mistakes in the stored games now, rather than in a moment.
    Study,
    /// A drill of the course, or of the `mistake` with this id, has been answered.
    Answer { technique: Technique, mistake: Option<i64>, is_right: bool, ms: u64, sprint: Option<Sprint> },
}

/// What came of a command, or of background work.
pub enum Change {
    Board(BoardChange),
    /// A forced guess has opened nothing, because its mine could not be moved.
    GuessRefused,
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
    Imported(import::Request, import::ImportCount),
    CannotContinue(Refusal),
    Warning(StoreWarning),
    /// Saving had failed, and now everything is stored.
    SavingWorks,
}
