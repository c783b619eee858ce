//! A finished board: the overlay, what lies under it, and the signs that stand above it.

use super::cells;
use crate::board::{Cell, Tile};
use crate::game::{Game, Phase};
use crate::ui::kit::{CONTROL_RADIUS, Ui};
use crate::ui::paint::{Colour, EndingTheme, Face, Grid, Item, Layer, Picture, Pixel, Rect, Sprite, Theme};

/// How a screen wants the end of its game to look.
#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// The board looks as it did in play.
    Bare,
    Shaded,
    /// Rays shine behind the board.
    Radiant,
}

fn faces(grid: Grid, game: &Game, sprites: &[Sprite]) -> Vec<Sprite> {
    let (size, fatal) = (grid.size, game.fatal_cells().next());
    let diagonal = (size.width() + size.height() - 2).max(1);
    let face = |cell: Cell| match fatal {
        None => Face::Swept(((usize::from(cell.column + cell.row) * usize::from(Sprite::SWEEPS - 1)) / diagonal) as u8),
        Some(fatal) => {
            let glow = u16::from(Sprite::GLOWS).saturating_sub(cell.distance(fatal).max(1)) as u8;
            match sprites[size.index(cell)].face() {
                Face::Tile(tile) if tile.number().is_some() => Face::Glowing(Tile::open(0), glow),
                Face::Tile(Tile::MINE | Tile::EXPLODED) => Face::Glowing(Tile::MINE, glow),
                _ => Face::Glowing(Tile::COVERED, glow),
            }
        }
    };
    let mut faces = sprites.to_vec();
    grid.cells().for_each(|cell| faces[size.index(cell)] = face(cell).into());
    faces
}

/// Draws a finished game, with the overlay over the whole page. Returns the theme of what stands above it.
pub fn draw<M>(ui: &mut Ui<M>, grid: Grid, game: &Game, sprites: Vec<Sprite>, finish: Finish) -> &'static Theme {
    let (area, is_won) = (ui.layout.page(), game.phase() == Phase::Won);
    let Some(ending) = EndingTheme::of(ui.theme, is_won) else {
        cells::draw(ui, grid, sprites);
        ui.fill(area, Colour::OVERLAY);
        cells::within(ui, grid, |ui| {
            for cell in game.mistakes().filter(|&cell| grid.visible.overlaps(grid.rect(cell))) {
                cells::draw_one(ui, grid.rect(cell), game.tile(cell).into());
            }
        });
        return ui.theme;
    };
    if finish == Finish::Radiant {
        let rays = Picture::Rays {
            width: area.width,
            height: area.height,
            centre_y: grid.visible.centre().y - area.y,
            colours: [ending.backdrop, EndingTheme::RAYS],
        };
        ui.push(Item::Picture(Pixel { x: area.x, y: area.y }, rays));
    } else {
        ui.fill(area, ending.backdrop);
    }
    cells::draw_plate(ui, grid, ending.faces.grout);
    cells::draw_layer(ui, grid, faces(grid, game, &sprites), &ending.faces, Layer::Whole);
    ui.fill(area, Colour::OVERLAY);
    cells::draw_layer(ui, grid, sprites, &ending.signs, Layer::Signs);
    if is_won {
        ui.outline_by(cells::plate(ui, grid), CONTROL_RADIUS, 2, Colour::GOLD);
    }
    &ending.signs
}

/// A won game as a small picture, as large as fits in `room`.
pub fn draw_trophy<M>(ui: &mut Ui<M>, room: Rect, game: &Game) {
    let grid = Grid::fitted(game.size(), room);
    let sprites = Sprite::of_tiles(game.tiles());
    let Some(ending) = EndingTheme::of(ui.theme, true) else { return cells::draw(ui, grid, sprites) };
    cells::draw_plate(ui, grid, ending.faces.grout.mix(Colour::BLACK, 0.5));
    cells::draw_layer(ui, grid, faces(grid, game, &sprites), &ending.faces, Layer::Whole);
    ui.fill(grid.visible, Colour::OVERLAY);
    cells::draw_layer(ui, grid, sprites, &ending.signs, Layer::Signs);
}
