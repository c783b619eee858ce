//! Playing by keyboard.

use super::Table;
use crate::board::Cell;
use crate::game::Phase;
use crate::replay::Input;
use crate::ui::Layout;
use crate::ui::camera::Grid;
use crate::ui::draw::{Item, Pixel, Ui};

#[derive(Clone, Copy)]
pub struct Cursor {
    pub cell: Cell,
    /// It shows from the first key on, until the mouse is used.
    pub is_shown: bool,
}

impl Cursor {
    pub fn shown(self) -> Option<Cell> {
        self.is_shown.then_some(self.cell)
    }
}

impl Table {
    pub fn move_cursor(&mut self, layout: &Layout, dx: i8, dy: i8) {
        // A cursor that was left behind by panning comes to the view, not the view to it.
        let grid = self.grid(layout);
        let middle = grid.point(grid.visible.centre()).cell(grid.size).filter(|_| !grid.shows(self.cursor.cell));
        let (size, Cell { column, row }) = (grid.size, middle.unwrap_or(self.cursor.cell));
        let moved = |from: u16, by: i8, count: usize| from.saturating_add_signed(by.into()).min(count as u16 - 1);
        self.cursor =
            Cursor { cell: Cell::new(moved(column, dx, size.width()), moved(row, dy, size.height())), is_shown: true };
        self.camera.reveal(layout, self.cursor.cell);
    }

    /// Acts at `pointer`, unless there is none or the arrows were used last; then at the cursor.
    pub fn press_key(&mut self, layout: &Layout, input: fn(Cell) -> Input, pointer: Option<Pixel>) {
        let grid = self.grid(layout);
        match pointer.filter(|_| !self.cursor.is_shown).map(|at| grid.point(at).cell(grid.size)) {
            Some(Some(cell)) => self.input(input(cell)),
            Some(None) => {}
            None => {
                // A cursor that has been panned out of sight shows itself first, rather than act unseen.
                if grid.shows(self.cursor.cell) {
                    self.input(input(self.cursor.cell));
                }
                self.move_cursor(layout, 0, 0);
            }
        }
    }

    pub(super) fn draw_cursor(&self, ui: &mut Ui, grid: Grid) {
        let Some(cell) = self.cursor.shown().filter(|_| self.live.game().phase() == Phase::Playing) else { return };
        let (rect, theme) = (grid.rect(cell), ui.theme);
        let thickness = (rect.width / 12).max(2);
        // Two tones, so that it shows on any cell.
        for (rect, thickness, colour) in [(rect, thickness * 3 / 2, theme.surface), (rect, thickness, theme.text)] {
            ui.push(Item::Box { rect, radius: (rect.width / 7).max(thickness), thickness: Some(thickness), colour });
        }
    }
}
