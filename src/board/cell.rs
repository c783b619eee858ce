use std::fmt;

use crate::language::{Phrase, phrase};

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Columns are counted rightwards.
    pub column: u16,
    /// Rows are counted downwards.
    pub row: u16,
}

impl Cell {
    /// The cell in `column` and `row`.
    #[inline]
    pub const fn new(column: u16, row: u16) -> Self {
        Self { column, row }
    }

    /// The number of king's moves between two cells.
    pub(crate) fn distance(self, other: Self) -> u16 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }

    /// Whether the two cells share a side.
    pub(crate) fn is_beside(self, other: Self) -> bool {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row) == 1
    }
}

impl From<Cell> for Phrase {
    fn from(cell: Cell) -> Self {
        phrase!(CellPlace, column = cell.column, row = cell.row)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Phrase::from(*self).fmt(f)
    }
}

impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.column, self.row].serialize(serializer)
    }
}
