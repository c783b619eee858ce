use super::{Cell, Diagram, Size, Tile};

/// What a player sees: the open numbers, the flags and the mine total. It holds no minefield.
///
/// Parse one from the text of a position file: a `WxHxM` line, then a row of cells a line, with
/// `0` to `8` for an open cell, `H` for a covered one and `F` for a flag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    mines: usize,
    tiles: Vec<Tile>,
}

impl Position {
    pub(crate) fn new(size: Size, mines: usize, tiles: Vec<Tile>) -> Self {
        assert_eq!(tiles.len(), size.area());
        Self { size, mines, tiles }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.size.height()
    }

    /// The mines on the whole board, flagged or not.
    pub fn mines(&self) -> usize {
        self.mines
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Returns the text of a position file.
    pub(crate) fn text(&self) -> String {
        Diagram::from(self).text()
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size.index(cell)]
    }
}
