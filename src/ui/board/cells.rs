//! Drawing the cells, and the plate that they lie on.

use crate::ui::kit::{CONTROL_RADIUS, PLATE, Ui};
use crate::ui::paint::{Board, Colour, Grid, Item, Layer, Picture, Pixel, Rect, Sprite, Svg, Theme};

/// Below this side, in pixels, a mark would hide its cell.
pub const MARKED_SIDE: i32 = 12;

pub fn plate<M>(ui: &Ui<M>, grid: Grid) -> Rect {
    grid.visible.inset(-ui.px(PLATE))
}

pub fn draw_plate<M>(ui: &mut Ui<M>, grid: Grid, colour: Colour) {
    ui.raised(plate(ui, grid), if ui.theme.bevelled { 2 } else { CONTROL_RADIUS }, colour);
}

pub fn draw_layer<M>(ui: &mut Ui<M>, grid: Grid, sprites: Vec<Sprite>, theme: &'static Theme, layer: Layer) {
    ui.push(Item::Board(Board { grid, sprites, theme, layer }));
}

/// Draws the cells on their plate.
pub fn draw<M>(ui: &mut Ui<M>, grid: Grid, sprites: Vec<Sprite>) {
    draw_plate(ui, grid, ui.theme.grout);
    draw_layer(ui, grid, sprites, ui.theme, Layer::Whole);
}

/// Confines what `draw` draws to the part of the board that shows.
pub fn within<M>(ui: &mut Ui<M>, grid: Grid, draw: impl FnOnce(&mut Ui<M>)) {
    ui.push(Item::Clip(Some(grid.visible)));
    draw(ui);
    ui.push(Item::Clip(None));
}

pub fn draw_one<M>(ui: &mut Ui<M>, cell: Rect, sprite: Sprite) {
    let picture = Picture::Cell { sprite, side: cell.width, theme: ui.theme, layer: Layer::Whole };
    ui.push(Item::Picture(Pixel { x: cell.x, y: cell.y }, picture));
}

/// Marks the cell that the player chose.
pub fn draw_brackets<M>(ui: &mut Ui<M>, cell: Rect) {
    ui.art(Svg::MarkBrackets, cell, cell.width + cell.width / 8, ui.theme.mine);
}
