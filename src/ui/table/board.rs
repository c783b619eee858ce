//! Drawing the cells.

use crate::board::{Cell, Tile};
use crate::game::{Game, Phase};
use crate::replay::Play;
use crate::ui::camera::Grid;
use crate::ui::draw::{Colour, Item, Picture, Pixel, Sketch};

/// `tiles`, with the cells under the held buttons pressed.
pub fn pressed(tiles: &[Tile], play: &Play) -> Vec<Tile> {
    let mut tiles = tiles.to_vec();
    for cell in play.pressed() {
        tiles[play.game().size().index(cell)] = Tile::PRESSED;
    }
    tiles
}

/// Draws the cells, and then what `above` draws, confined to the part of the board that shows.
pub fn draw(sketch: &mut Sketch, grid: Grid, tiles: Vec<Tile>, above: impl FnOnce(&mut Sketch)) {
    sketch.push(Item::Clip(Some(grid.visible)));
    sketch.push(Item::Board { grid, tiles, theme: sketch.theme });
    above(sketch);
    sketch.push(Item::Clip(None));
}

pub fn draw_tile(sketch: &mut Sketch, grid: Grid, cell: Cell, tile: Tile) {
    let rect = grid.rect(cell);
    let picture = Picture::Tile { tile, side: rect.width, theme: sketch.theme };
    sketch.push(Item::Picture(Pixel { x: rect.x, y: rect.y }, picture));
}

/// Dims a finished game, all but the mines that ended it.
pub fn draw_overlay(sketch: &mut Sketch, grid: Grid, game: &Game) {
    if game.phase() != Phase::Playing {
        sketch.fill(grid.visible, Colour::OVERLAY);
        for cell in game.fatal_cells() {
            draw_tile(sketch, grid, cell, Tile::EXPLODED);
        }
    }
}
