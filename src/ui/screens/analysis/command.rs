use crate::board::{Size, Tile};

/// A figure of the position that can be typed or stepped.
#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Width,
    Height,
    Mines,
}

impl Figure {
    pub const ALL: [Self; 3] = [Self::Width, Self::Height, Self::Mines];

    /// The id of its field.
    pub fn id(self) -> &'static str {
        match self {
            Self::Width => "width",
            Self::Height => "height",
            Self::Mines => "mines",
        }
    }
}

#[derive(Clone, Copy)]
pub enum Command {
    /// Clicks set cells to this tile from now on.
    Choose(Tile),
    /// A key chooses the tile, and sets the cell that the player points at.
    Type(Tile),
    SetAlike,
    Confirm,
    HidePicture,
    Set(Figure, usize),
    Select(Figure),
    /// Types a digit into a field, or with `None` rubs out the last.
    Digit(Figure, Option<usize>),
    LeaveField,
    SwitchSizes,
    /// Covers every cell, on a board with this size and mine total.
    Clear(Size, Option<usize>),
    UseGame,
    PlayOn,
}
