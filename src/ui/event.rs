use std::path::PathBuf;

use super::kit::{Key, Window};
use super::narration::Spot;
use super::paint::Pixel;
use super::sound::Sound;
use crate::language::Language;
use crate::replay::MouseButton;
use crate::scan::Picture;

/// What the platform tells the interface. Positions are in canvas pixels.
#[derive(Clone, Debug)]
pub enum UiEvent {
    Move(Pixel),
    Down(MouseButton, Pixel),
    Up(MouseButton, Pixel),
    Wheel(i32),
    /// The wheel has turned this many steps to the right.
    SidewaysWheel(i32),
    Touch {
        finger: i64,
        phase: TouchPhase,
        at: Pixel,
    },
    PointerLeft,
    /// A ctrl key went down, or the last one came up.
    Ctrl(bool),
    Dropped(PathBuf),
    /// Text that is dragged onto the window comes a line at a time.
    DroppedLine(String),
    /// The system's dialog has closed.
    FileChosen(Option<PathBuf>),
    /// The system has no file dialog, or could not show it.
    NoFileDialog,
    Key {
        /// The press may stand for any of these on this keyboard. The likeliest comes first.
        readings: Vec<Key>,
        /// The key typed this text, where the platform knows.
        typed: Option<String>,
        repeat: bool,
    },
    Resized(Window),
    /// The desktop has made this so, perhaps without being asked. It comes before the new size.
    Fullscreen(bool),
    Maximised(bool),
    /// A screen reader has started or stopped listening.
    Listening(bool),
    /// A screen reader has moved the focus here, and may have pressed it.
    Reached {
        spot: Spot,
        is_pressed: bool,
    },
    FocusLost,
    /// The window has been minimised, or the computer has slept.
    Interrupted,
    Pasted(String),
    /// The clipboard holds no text. This fetches its picture, if it has one, which may take a while.
    PastedNoText(fn() -> Option<Picture>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileWanted {
    ToOpen,
    Folder,
    /// The dialog suggests this name.
    ToSave(String),
}

/// What the interface asks of the platform.
#[derive(Clone, Debug)]
pub enum Request {
    Fullscreen(bool),
    /// Makes the window at least this large, as far as the screen allows.
    Grow((u32, u32)),
    /// Gives the window this size, as far as the screen allows.
    Resize((u32, u32)),
    Sound(Sound),
    Title(String),
    /// The player has chosen this language.
    AdoptLanguage(Language),
    Copy(String),
    Paste,
    /// Shows the system's dialog.
    ChooseFile {
        title: String,
        wanted: FileWanted,
    },
    /// Writes a warning for whoever watches the terminal.
    Log(String),
}
