use std::fmt;
use std::str::FromStr;

use super::Cell;
use crate::language::{Phrase, phrase};

/// A board's width and height, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u16,
    height: u16,
}

/// The complaint about a text that has not the form of a size.
pub(super) fn malformed() -> Phrase {
    phrase!(SizeForm, most = Size::MAX_SIDE)
}

impl Size {
    pub const MAX_SIDE: usize = 1000;

    pub fn new(width: usize, height: usize) -> Result<Self, Phrase> {
        if width == 0 || height == 0 || width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            return Err(phrase!(SizeSides, width = width, height = height, most = Self::MAX_SIDE));
        }
        Ok(Self { width: width as u16, height: height as u16 })
    }

    #[inline]
    pub fn width(self) -> usize {
        self.width.into()
    }

    #[inline]
    pub fn height(self) -> usize {
        self.height.into()
    }

    #[inline]
    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    pub fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// The cell at these coordinates, if they are on the board.
    pub fn cell_at(self, column: i64, row: i64) -> Option<Cell> {
        let cell = Cell::new(column.try_into().ok()?, row.try_into().ok()?);
        self.contains(cell).then_some(cell)
    }

    /// Returns the place of `cell` in a list of all cells, row by row.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * self.width() + usize::from(cell.column)
    }

    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        let (index, width) = (index as u32, u32::from(self.width));
        Cell::new((index % width) as u16, (index / width) as u16)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |column| Cell::new(column, row)))
    }

    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        const STEPS: &[(i16, i16); 8] = &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        // A step off the top or left wraps to a coordinate that no board has.
        STEPS
            .iter()
            .map(move |&(dx, dy)| Cell::new(cell.column.wrapping_add_signed(dx), cell.row.wrapping_add_signed(dy)))
            .filter(move |&near| self.contains(near))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or_else(malformed)?;
        let side = |text: &str| text.trim().parse().map_err(|_| malformed());
        Self::new(side(width)?, side(height)?)
    }
}
