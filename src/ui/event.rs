use super::draw::Pixel;
use super::{Key, Window};
use crate::replay::Button;

/// What the platform tells the interface. Positions are in canvas pixels.
#[derive(Clone, Debug)]
pub enum UiEvent {
    Move(Pixel),
    Down(Button, Pixel),
    Up(Button, Pixel),
    Wheel(i32),
    PointerLeft,
    Key { key: Key, repeat: bool },
    Resized(Window),
    FocusLost,
    Minimised,
    Pasted(String),
}

/// What the interface asks of the platform.
#[derive(Clone, Debug)]
pub enum Request {
    Fullscreen(bool),
    Title(String),
    Copy(String),
    Paste,
    /// A warning, for whoever watches the terminal.
    Log(String),
}
