//! Drawing the cells.

use crate::board::{Cell, Tile};
use crate::game::{Game, Phase};
use crate::replay::TimedGame;
use crate::ui::camera::Grid;
use crate::ui::draw::{Colour, Item, Picture, Pixel, Ui};

/// `tiles`, with the cells under the held buttons pressed.
pub fn pressed(tiles: &[Tile], play: &TimedGame) -> Vec<Tile> {
    let mut tiles = tiles.to_vec();
    for cell in play.pressed() {
        tiles[play.game().size().index(cell)] = Tile::PRESSED;
    }
    tiles
}

/// Draws the cells, and then what `above` draws, confined to the part of the board that shows.
pub fn draw(ui: &mut Ui, grid: Grid, tiles: Vec<Tile>, above: impl FnOnce(&mut Ui)) {
    ui.push(Item::Clip(Some(grid.visible)));
    ui.push(Item::Board { grid, tiles, theme: ui.theme });
    above(ui);
    ui.push(Item::Clip(None));
}

pub fn draw_tile(ui: &mut Ui, grid: Grid, cell: Cell, tile: Tile) {
    let rect = grid.rect(cell);
    let picture = Picture::Tile { tile, side: rect.width, theme: ui.theme };
    ui.push(Item::Picture(Pixel { x: rect.x, y: rect.y }, picture));
}

/// Dims a finished game, all but the mines that ended it.
pub fn draw_overlay(ui: &mut Ui, grid: Grid, game: &Game) {
    if game.phase() != Phase::Playing {
        ui.fill(grid.visible, Colour::OVERLAY);
        for cell in game.fatal_cells() {
            draw_tile(ui, grid, cell, Tile::EXPLODED);
        }
    }
}
