//! The keyboard's place on the board.

use crate::board::{Cell, Size};
use crate::ui::kit::Ui;
use crate::ui::paint::{Grid, Item};

#[derive(Clone, Copy)]
pub struct Cursor {
    pub cell: Cell,
    /// It shows from the first key on, until the mouse is used.
    pub is_shown: bool,
}

impl Cursor {
    /// Shown at so many cells from `from`, as far as the board goes.
    pub fn moved(from: Cell, dx: i8, dy: i8, size: Size) -> Self {
        let moved = |from: u16, by: i8, count: usize| from.saturating_add_signed(by.into()).min(count as u16 - 1);
        Self {
            cell: Cell::new(moved(from.column, dx, size.width()), moved(from.row, dy, size.height())),
            is_shown: true,
        }
    }

    pub fn draw<M>(self, ui: &mut Ui<M>, grid: Grid) {
        if !self.is_shown {
            return;
        }
        let rect = grid.rect(self.cell);
        let thickness = (rect.width / 12).max(2);
        // While a button has the focus, only that has a strong ring.
        let ink =
            if ui.interaction.focus.is_some() { ui.theme.muted.mix(ui.theme.surface, 0.5) } else { ui.theme.text };
        // Two tones, so that it shows on any cell.
        for (thickness, colour) in [(thickness * 3 / 2, ui.theme.surface), (thickness, ink)] {
            ui.push(Item::Box { rect, radius: (rect.width / 7).max(thickness), thickness: Some(thickness), colour });
        }
    }
}
