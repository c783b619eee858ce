//! Optional marks that make a board quicker to read. They show only what the player can see already.

use super::cells::MARKED_SIDE;
use crate::board::{Cell, Tile};
use crate::game::Game;
use crate::store::Aids;
use crate::ui::kit::Ui;
use crate::ui::paint::{Grid, Svg};

/// `pointed_at` is the cell under the pointer or the cursor.
pub fn draw<M>(ui: &mut Ui<M>, grid: Grid, game: &Game, aids: Aids, pointed_at: Option<Cell>) {
    if grid.zoom.pixels < MARKED_SIDE {
        return;
    }
    if aids.fade_finished || aids.warn_of_flags {
        for cell in grid.cells() {
            draw_number(ui, grid, game, aids, cell);
        }
    }
    if let Some(number) = pointed_at.filter(|&cell| aids.shade_neighbours && game.tile(cell).number() > Some(0)) {
        for near in grid.size.neighbours(number) {
            ui.fill(grid.rect(near), ui.theme.accent.with_alpha(56));
        }
    }
}

fn draw_number<M>(ui: &mut Ui<M>, grid: Grid, game: &Game, aids: Aids, cell: Cell) {
    let Some(number @ 1..) = game.tile(cell).number() else { return };
    let around = || grid.size.neighbours(cell).map(|near| game.tile(near));
    let flags = around().filter(|&tile| tile == Tile::FLAG).count();
    let rect = grid.rect(cell);
    if aids.warn_of_flags && flags > number.into() {
        ui.art(Svg::MarkBurst, rect, rect.width, ui.theme.marks.broken);
    } else if aids.fade_finished && flags == usize::from(number) && !around().any(Tile::can_open) {
        ui.fill(rect.inset(rect.width / 10), ui.theme.open.with_alpha(170));
    }
}
