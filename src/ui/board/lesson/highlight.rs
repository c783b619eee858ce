//! How a slide points at a cell. Each kind has a shape or a letter of its own, so none rests on colour.

use crate::board::{Cell, Tile};
use crate::coach::{CellRole, FIRST_GROUP_LETTER};
use crate::ui::board::{cells, odds};
use crate::ui::kit::{Align, Ui};
use crate::ui::paint::{Colour, Font, Grid, Item, Rect, Sprite, Svg};

/// Below this side, in pixels, a cell has no room for a highlight.
const HIGHLIGHTED_SIDE: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    Role(CellRole),
    /// Proven by an earlier step.
    Known {
        mine: bool,
    },
    Odds(f64),
    /// The chance to win after opening it.
    Wins {
        chance: f64,
        is_best: bool,
    },
    /// The cell that the player opened.
    Opened,
}

impl Highlight {
    pub const NUMBER: Self = Self::Role(CellRole::Number(None));
    pub const INVOLVED: Self = Self::Role(CellRole::Shared);
    pub const SAFE: Self = Self::Role(CellRole::Proven { mine: false });
    pub const MINE: Self = Self::Role(CellRole::Proven { mine: true });
}

/// Each highlighted cell is drawn anew from `tiles`, which lifts it above an overlay or a veil.
pub fn draw_highlights<M>(
    ui: &mut Ui<M>,
    grid: Grid,
    tiles: &[Tile],
    highlights: impl Iterator<Item = (Cell, Highlight)>,
) {
    if grid.zoom.pixels < HIGHLIGHTED_SIDE {
        return;
    }
    for (cell, highlight) in highlights.filter(|&(cell, _)| grid.visible.overlaps(grid.rect(cell))) {
        let tile = tiles[grid.size.index(cell)];
        cells::draw_one(ui, grid, cell, sprite(highlight, tile));
        draw_above(ui, grid.rect(cell), highlight, tile);
    }
}

fn sprite(highlight: Highlight, tile: Tile) -> Sprite {
    match highlight {
        Highlight::Role(CellRole::Proven { mine }) => Sprite::shaded(if mine { 1.0 } else { 0.0 }),
        Highlight::Role(CellRole::Shared) if tile.can_open() => Sprite::shaded(f64::MIN_POSITIVE),
        Highlight::Role(CellRole::Follows { .. } | CellRole::Assumed { .. } | CellRole::Grouped(_)) => {
            Tile::COVERED.into()
        }
        Highlight::Odds(chance) => Sprite::shaded(chance),
        Highlight::Wins { is_best, .. } => Sprite::shaded(if is_best { 0.0 } else { f64::MIN_POSITIVE }),
        _ => tile.into(),
    }
}

fn sign(mine: bool) -> Svg {
    if mine { Svg::SignMine } else { Svg::SignSafe }
}

fn draw_above<M>(ui: &mut Ui<M>, rect: Rect, highlight: Highlight, tile: Tile) {
    let theme = ui.theme;
    let side = rect.width;
    let draw_known = |ui: &mut Ui<M>, mine| {
        if tile != Tile::FLAG {
            ui.art(sign(mine), rect, side * 4 / 5, theme.pole);
        }
    };
    match highlight {
        Highlight::Role(CellRole::Number(letter)) => {
            cells::ring(ui, rect, theme.accent);
            if let Some(letter) = letter {
                draw_badge(ui, rect, letter, theme.accent);
            }
        }
        Highlight::Role(CellRole::Broken) => {
            cells::ring(ui, rect, theme.danger);
            draw_badge(ui, rect, '!', theme.danger);
        }
        Highlight::Role(CellRole::Counted) => {
            draw_known(ui, true);
            cells::ring(ui, rect, Colour::MINE);
        }
        Highlight::Role(CellRole::Shared) => cells::ring(ui, rect, Colour::GOLD),
        Highlight::Role(CellRole::Grouped(letter)) => {
            draw_face(ui, rect, Colour::of_group(letter as usize - FIRST_GROUP_LETTER as usize));
            ui.lettering(
                &letter.to_string(),
                rect,
                Align::Centre,
                Font { size: side * 11 / 20, bold: true },
                Colour::BLACK,
            );
            odds::draw_small_flag(ui, rect, tile);
        }
        Highlight::Role(CellRole::Assumed { mine }) => {
            draw_face(ui, rect, Colour::SUPPOSED);
            ui.art(sign(mine), rect, side * 9 / 10, Colour::WHITE);
            draw_badge(ui, rect, '?', Colour::WHITE);
        }
        Highlight::Role(CellRole::Follows { mine, is_new }) => {
            draw_face(ui, rect, Colour::SUPPOSED.mix(Colour::WHITE, 0.75));
            ui.art(sign(mine), rect, side * 4 / 5, Colour::SUPPOSED.mix(Colour::BLACK, 0.4));
            if is_new {
                cells::ring(ui, rect, Colour::SUPPOSED);
            }
        }
        Highlight::Role(CellRole::Proven { mine }) => {
            ui.art(sign(mine), rect, side, Colour::BLACK);
            odds::draw_small_flag(ui, rect, tile);
        }
        Highlight::Known { mine } => draw_known(ui, mine),
        Highlight::Odds(chance) => {
            odds::draw_percent(ui, rect, chance);
            cells::ring(ui, rect, theme.accent);
        }
        Highlight::Wins { chance, is_best } => {
            odds::draw_percent(ui, rect, chance);
            if is_best {
                cells::ring(ui, rect, theme.accent);
            }
        }
        Highlight::Opened if tile == Tile::EXPLODED => {}
        Highlight::Opened => {
            cells::ring(ui, rect, theme.danger);
            ui.art(Svg::Pointer, Rect { x: rect.x + side / 6, ..rect }, side * 3 / 4, theme.text);
        }
    }
}

fn draw_face<M>(ui: &mut Ui<M>, cell: Rect, colour: Colour) {
    ui.push(Item::Box { rect: cell.inset(cell.width / 36), radius: (cell.width / 7).max(2), thickness: None, colour });
}

/// It lies within its cell's top left corner, so there is no doubt whose it is.
fn draw_badge<M>(ui: &mut Ui<M>, cell: Rect, letter: char, colour: Colour) {
    let side = (cell.width * 3 / 10).max(ui.px(15)).min(cell.width / 2);
    let rect = Rect::new(cell.x, cell.y, side, side);
    ui.push(Item::Box { rect, radius: side / 4, thickness: None, colour });
    ui.lettering(&letter.to_string(), rect, Align::Centre, Font { size: side, bold: true }, colour.ink());
}
