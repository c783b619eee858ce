//! The eight ways to mirror and turn a board.

use super::{Cell, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The first symmetry changes nothing, and the first four keep the width and the height.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    fn swaps_sides(self) -> bool {
        self.0 & 4 != 0
    }

    /// Returns where `cell` of a board of `size` comes to lie.
    pub fn of_cell(self, cell: Cell, size: Size) -> Cell {
        let column = if self.0 & 1 != 0 { size.width() as u16 - 1 - cell.column } else { cell.column };
        let row = if self.0 & 2 != 0 { size.height() as u16 - 1 - cell.row } else { cell.row };
        if self.swaps_sides() { Cell::new(row, column) } else { Cell::new(column, row) }
    }

    pub fn of_position(self, position: &Position) -> Position {
        let before = position.size();
        let swapped = Size::new(before.height(), before.width()).expect("both sides are legal");
        let size = if self.swaps_sides() { swapped } else { before };
        let mut tiles = position.tiles().to_vec();
        for cell in before.cells() {
            tiles[size.index(self.of_cell(cell, before))] = position.tile(cell);
        }
        Position::new(size, position.mines(), tiles)
    }
}
