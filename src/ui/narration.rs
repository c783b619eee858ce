//! What a screen reader is given: the screen as a list of things, and the news that is to be spoken now.

use super::kit::{Control, ControlId};
use super::paint::Rect;

/// A control, and the texts on it that its label lacks.
pub type DescribedControl = (Control<()>, String);

/// Where the keyboard's focus is.
#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Spot {
    Screen,
    Cell,
    Control(ControlId),
}

/// A board is given as its one cell under the cursor, so that its size costs nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct SpokenBoard {
    pub label: String,
    pub rect: Rect,
    pub cell_label: String,
    pub cell_rect: Rect,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Narration {
    pub title: String,
    pub window: Rect,
    pub controls: Vec<DescribedControl>,
    pub texts: Vec<(String, Rect)>,
    pub board: Option<SpokenBoard>,
    pub focus: Spot,
    pub news: String,
    /// It goes up whenever the focused thing is to be spoken again, with the news.
    pub turn: u64,
}
