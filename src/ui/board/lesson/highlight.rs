//! How a slide points at a cell. Each kind has a shape of its own, so none rests on colour.

use crate::board::{Cell, Tile};
use crate::ui::board::{cells, odds};
use crate::ui::kit::{Align, Ui};
use crate::ui::paint::{Colour, Font, Grid, Item, Rect, Sprite, Svg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    /// A number to look at, with the letter that the sentence calls it by.
    Number(Option<char>),
    /// A number that the supposition breaks.
    Broken,
    /// A cell that matters, of which nothing is claimed.
    Involved,
    Proven {
        mine: bool,
    },
    /// Proven by an earlier step.
    Known {
        mine: bool,
    },
    Supposed {
        mine: bool,
        is_new: bool,
    },
    Odds(f64),
    /// The cell that the player opened.
    Opened,
}

pub fn draw_highlight<M>(ui: &mut Ui<M>, grid: Grid, cell: Cell, highlight: Highlight, tile: Tile) {
    let (theme, rect) = (ui.theme, grid.rect(cell));
    let side = rect.width;
    let ring = |ui: &mut Ui<M>, colour| {
        ui.push(Item::Box { rect, radius: (side / 7).max(2), thickness: Some((side / 11).max(2)), colour });
    };
    let base = match highlight {
        Highlight::Proven { mine } => Sprite::shaded(f64::from(u8::from(mine))),
        Highlight::Odds(chance) => Sprite::shaded(chance),
        Highlight::Supposed { .. } => Tile::COVERED.into(),
        Highlight::Involved if tile.can_open() => Sprite::shaded(f64::MIN_POSITIVE),
        _ => tile.into(),
    };
    cells::draw_one(ui, grid, cell, base);
    let sign = |mine| if mine { Svg::SignMine } else { Svg::SignSafe };
    match highlight {
        Highlight::Number(_) => ring(ui, theme.accent),
        Highlight::Broken => ring(ui, theme.danger),
        Highlight::Involved => ring(ui, Colour::GOLD),
        Highlight::Proven { mine } => {
            ui.art(sign(mine), rect, side, Colour::BLACK);
            odds::draw_small_flag(ui, rect, tile);
        }
        Highlight::Known { .. } if tile == Tile::FLAG => {}
        Highlight::Known { mine } => ui.art(sign(mine), rect, side * 4 / 5, theme.pole),
        Highlight::Supposed { mine, is_new } => {
            ui.art(sign(mine), rect, side * 4 / 5, theme.pole);
            if is_new {
                ring(ui, Colour::SUPPOSED);
            }
        }
        Highlight::Odds(chance) => {
            odds::draw_percent(ui, rect, chance);
            ring(ui, theme.accent);
        }
        Highlight::Opened if tile == Tile::EXPLODED => {}
        Highlight::Opened => {
            ring(ui, theme.danger);
            ui.art(Svg::Pointer, Rect { x: rect.x + side / 6, ..rect }, side * 3 / 4, theme.text);
        }
    }
}

/// It straddles the cell's corner, so that it leaves the number readable.
pub fn draw_badge<M>(ui: &mut Ui<M>, grid: Grid, cell: Cell, highlight: Highlight) {
    let (letter, colour) = match highlight {
        Highlight::Number(Some(letter)) => (letter, ui.theme.accent),
        Highlight::Broken => ('!', ui.theme.danger),
        Highlight::Supposed { .. } => ('?', Colour::SUPPOSED),
        _ => return,
    };
    let cell = grid.rect(cell);
    let side = (cell.width * 2 / 5).max(ui.px(14)).min(cell.width);
    let outwards = (side - cell.width * 3 / 10).max(0);
    let rect = Rect::new(cell.x - outwards, cell.y - outwards, side, side).kept_within(grid.visible);
    ui.push(Item::Box { rect, radius: side / 3, thickness: None, colour });
    ui.lettering(&letter.to_string(), rect, Align::Centre, Font { size: side * 5 / 6, bold: true }, colour.ink());
}
