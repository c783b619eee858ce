use std::path::PathBuf;

use super::keys::Key;
use super::kit::Window;
use super::paint::Pixel;
use super::sound::Sound;
use crate::replay::MouseButton;

/// What the platform tells the interface. Positions are in canvas pixels.
#[derive(Clone, Debug)]
pub enum UiEvent {
    Move(Pixel),
    Down(MouseButton, Pixel),
    Up(MouseButton, Pixel),
    Wheel(i32),
    /// Steps to the right.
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
    /// The system's dialog has closed.
    FileChosen(Option<PathBuf>),
    /// The system has no dialog for that.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "the other systems always have one"))]
    NoFileDialog,
    Key {
        /// What the press may stand for on this keyboard, the likeliest first.
        readings: Vec<Key>,
        repeat: bool,
    },
    Resized(Window),
    /// The desktop has made this so, perhaps without being asked. It comes before the new size.
    Fullscreen(bool),
    Maximised(bool),
    FocusLost,
    Minimised,
    /// The computer has slept, or the program was stopped.
    Suspended,
    Pasted(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
}

/// What the interface asks of the platform.
#[derive(Clone, Debug)]
pub enum Request {
    Fullscreen(bool),
    /// Makes the window at least this large, as far as the screen allows.
    Grow((u32, u32)),
    Sound(Sound),
    Title(String),
    Copy(String),
    Paste,
    /// Shows the system's dialog.
    ChooseFile {
        title: String,
    },
    /// A warning, for whoever watches the terminal.
    Log(String),
}
