use crate::board::Level;
use crate::coach::Technique;

/// Something that a button or a key does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    NewGame,
    Level(Level),
    ChooseGame,
    ChooseDaily,
    SwitchMode,
    PlayAgain,
    /// Returns to the game that was just replaced.
    GoBack,
    Cursor {
        dx: i8,
        dy: i8,
    },
    Open,
    Flag,
    /// Makes a plain click or a tap flag, or open again.
    FlagMode,
    /// Notes in pencil that a cell is a mine, or safe.
    Pencil {
        mine: bool,
    },
    /// Makes clicks write in pencil, or play again.
    PencilMode,
    ErasePencil,
    /// Moves the cursor to the next number that has work left, or back to the one before.
    NextWork {
        back: bool,
    },
    NextMark,
    /// These three speak to a screen reader.
    ReadAround,
    ReadStatus,
    ReadScreen,
    Zoom(i8),
    Fit,
    Pause,
    Hint,
    HintBack,
    FlagProvenMines,
    Odds,
    Undo,
    Practice,
    Drill(Technique),
    DrillMistakes,
    /// A minute of one technique, or else of the weakest ones.
    Sprint(Option<Technique>),
    /// Lets the engine go on with the board on the screen, or play a new one.
    Autoplay,
    AutoplayNew,
    Analyse,
    History,
    Menu,
    Details,
    Watch,
    Share,
    Copy,
    Paste,
    OpenFile,
    ImportFolder,
    /// Says that the games which were just imported are the player's own.
    ClaimImport,
    CancelImport,
    ListBadFiles,
    /// Puts the notice away.
    Dismiss,
    Fullscreen,
    Settings,
    ChangeKeys,
    Help,
    Tutorial,
    /// Closes whatever is uppermost.
    Back,
    CloseScreen,
}

impl Action {
    /// Holding its key does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Cursor { .. } | Self::NextWork { .. } | Self::Zoom(_) | Self::Undo)
    }
}
