//! Drawing the cells.

use crate::board::{Cell, Tile};
use crate::game::{Game, Phase};
use crate::ui::kit::Ui;
use crate::ui::paint::{Colour, Grid, Item, Picture, Pixel, Rect, Sprite};

/// Below this side, in pixels, a ring would hide its cell.
pub const RINGED_SIDE: i32 = 12;

/// Draws the cells, and then what `above` draws, confined to the part of the board that shows.
pub fn draw<M>(ui: &mut Ui<M>, grid: Grid, sprites: Vec<Sprite>, above: impl FnOnce(&mut Ui<M>)) {
    ui.push(Item::Clip(Some(grid.visible)));
    ui.push(Item::Board { grid, sprites, theme: ui.theme });
    above(ui);
    ui.push(Item::Clip(None));
}

pub fn draw_one<M>(ui: &mut Ui<M>, grid: Grid, cell: Cell, sprite: Sprite) {
    let rect = grid.rect(cell);
    let picture = Picture::Cell { sprite, side: rect.width, theme: ui.theme };
    ui.push(Item::Picture(Pixel { x: rect.x, y: rect.y }, picture));
}

/// Dims a finished game, all but the mines that ended it and the flags that were wrong.
pub fn draw_overlay<M>(ui: &mut Ui<M>, grid: Grid, game: &Game) {
    if game.phase() != Phase::Playing {
        ui.fill(grid.visible, Colour::OVERLAY);
        for cell in game.mistakes().filter(|&cell| grid.visible.overlaps(grid.rect(cell))) {
            draw_one(ui, grid, cell, game.tile(cell).into());
            if game.tile(cell) == Tile::WRONG_FLAG && grid.zoom.pixels >= RINGED_SIDE {
                ring(ui, grid.rect(cell), Colour::MINE);
            }
        }
    }
}

/// An outline just inside a cell's edge.
pub fn ring<M>(ui: &mut Ui<M>, cell: Rect, colour: Colour) {
    ui.push(Item::Box {
        rect: cell,
        radius: (cell.width / 7).max(2),
        thickness: Some((cell.width / 11).max(2)),
        colour,
    });
}
