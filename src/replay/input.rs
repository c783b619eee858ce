use super::mine_moves::MineMoves;
use crate::board::{Cell, Size};

/// Stored games hold these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
    Middle,
}

/// A pointer position from the board's top left corner, whatever the window or the zoom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// Units to a cell: the pixels of the tournament programs.
    pub const CELL: i32 = 16;
    pub const OFF_BOARD: Self = Self { x: -1, y: -1 };

    pub fn centre_of(cell: Cell) -> Self {
        let centre = |index| i32::from(index) * Self::CELL + Self::CELL / 2;
        Self { x: centre(cell.column), y: centre(cell.row) }
    }

    pub fn cell(self, size: Size) -> Option<Cell> {
        size.cell_at(self.x.div_euclid(Self::CELL).into(), self.y.div_euclid(Self::CELL).into())
    }
}

/// The settings that change what an input means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub question_marks: bool,
    pub left_click_chords: bool,
    /// A click on a number flags its neighbours, where they can only be mines.
    pub flag_by_click: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { question_marks: false, left_click_chords: true, flag_by_click: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Move(Point),
    Down(MouseButton, Point),
    Up(MouseButton, Point),
    /// A left press whose release chords. Only other programs' replays have it.
    ShiftDown(Point),
    /// Every button is up, and none of them acts: the window lost the focus.
    LetGo,
    /// A key opens or chords this cell.
    OpenKey(Cell),
    /// A key flags this cell.
    FlagKey(Cell),
    Pause(bool),
    /// The program was closed here, and started again.
    Reopen,
    /// The player took a hint, or looked at the odds.
    Assist,
    /// The game is practice, and so in no statistics.
    Practice,
    /// Practice starts here: what came before was a replay's or a position's, and not the player's.
    TakeOver,
    Undo,
    Options(Options),
    /// The player notes in pencil that a cell is a mine, or safe. The same note again rubs it out.
    Pencil {
        cell: Cell,
        mine: bool,
    },
    ErasePencil,
    /// In Fair and Strict, the mines move like this for the move that follows.
    MoveMines(MineMoves),
}

impl Input {
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Move(point) | Self::Down(_, point) | Self::Up(_, point) | Self::ShiftDown(point) => Some(point),
            Self::OpenKey(cell) | Self::FlagKey(cell) => Some(Point::centre_of(cell)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// Time in which the game stood still is left out.
    pub ms: u64,
    pub input: Input,
}
