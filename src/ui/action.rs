use super::screens::Command;
use crate::board::Level;

/// Something that a button or a key does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    NewGame,
    Level(Level),
    ChooseGame,
    SwitchMode,
    PlayAgain,
    Pause,
    Hint,
    HintBack,
    Odds,
    Undo,
    History,
    Watch,
    Share,
    Copy,
    Paste,
    /// Puts the notice away.
    Dismiss,
    Fullscreen,
    /// Closes whatever is uppermost.
    Back,
    CloseScreen,
    /// For the top screen to carry out.
    Screen(Command),
}
