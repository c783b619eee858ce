//! Putting a cell's picture together from its face and its signs.

use resvg::tiny_skia::Pixmap;

use super::picture::{draw_svg, skia};
use super::{Colour, Face, Layer, Rect, Sprite, Svg, Theme, ending};
use crate::board::Tile;

const DIGITS: [Svg; 8] =
    [Svg::Digit1, Svg::Digit2, Svg::Digit3, Svg::Digit4, Svg::Digit5, Svg::Digit6, Svg::Digit7, Svg::Digit8];
/// Below this side, in pixels, cells have no gap between them and no bevel.
const GAPPED_SIDE: i32 = 6;

fn art(face: Face, theme: &Theme) -> (Svg, &'static [Svg]) {
    match face {
        Face::Tile(tile) if let Some(number @ 1..) = tile.number() => {
            (Svg::CellOpen, &DIGITS[usize::from(number) - 1..][..1])
        }
        Face::Tile(Tile::FLAG) if theme.has_coins => (Svg::CellCovered, &[Svg::Coin]),
        Face::Tile(Tile::FLAG | Tile::FLAGGED_MINE) => (Svg::CellCovered, &[Svg::Flag]),
        Face::Tile(Tile::QUESTION) => (Svg::CellCovered, &[Svg::Question]),
        Face::Tile(Tile::EXPLODED) => (Svg::CellOpen, &[Svg::CellExploded]),
        Face::Tile(Tile::MINE) => (Svg::CellOpen, &[Svg::Mine]),
        // Its pale face is among the signs, so that it stands above the shade of a loss.
        Face::Tile(Tile::WRONG_FLAG) => (Svg::CellOpen, &[Svg::CellOpen, Svg::Flag, Svg::Cross]),
        Face::Pressed => (Svg::CellPressed, &[]),
        Face::Proven { mine: true } => (Svg::CellCovered, &[Svg::Mine]),
        Face::Proven { mine: false } => (Svg::CellCovered, &[Svg::SignSafe]),
        Face::Tile(Tile::COVERED) | Face::Risky(_) | Face::Glowing(Tile::COVERED | Tile::MINE, _) => {
            (Svg::CellCovered, &[])
        }
        Face::Tile(_) | Face::Swept(_) | Face::Glowing(..) => (Svg::CellOpen, &[]),
    }
}

fn colours(face: Face, side: i32, theme: &Theme) -> Theme {
    let covered_in =
        |colour: Colour| Theme { covered: colour, covered_edge: colour.mix(Colour::BLACK, 0.15), ..*theme };
    match face {
        Face::Proven { mine } => {
            let colour = if mine { Colour::MINE } else { Colour::SAFE };
            let ink = colour.mix(Colour::BLACK, 0.8);
            Theme { pole: ink, mine: ink, ..covered_in(colour) }
        }
        Face::Risky(step) => covered_in(theme.tinted(step)),
        Face::Swept(step) => Theme { open: ending::swept(step), ..*theme },
        Face::Glowing(tile, step) => {
            let (covered, covered_edge) = ending::glowing(theme, tile, step);
            Theme { open: covered, covered, covered_edge, ..*theme }
        }
        Face::Tile(Tile::WRONG_FLAG) => {
            Theme { pole: Colour::BLACK, flag: Colour::LOST, open: Colour::WHITE.mix(Colour::MINE, 0.3), ..*theme }
        }
        // Too small for a bevel, a covered cell must still differ from an open one.
        _ if theme.bevelled && side < GAPPED_SIDE => Theme { covered: theme.grout, ..*theme },
        _ => *theme,
    }
}

pub(super) fn cell_picture(sprite: Sprite, side: i32, theme: &Theme, layer: Layer) -> Option<Pixmap> {
    let (base, signs) = art(sprite.face(), theme);
    let base = match base {
        Svg::CellCovered if theme.bevelled && side >= GAPPED_SIDE => Svg::BevelCovered,
        Svg::CellOpen | Svg::CellPressed if theme.bevelled => Svg::BevelOpen,
        flat => flat,
    };
    let mut pixmap = Pixmap::new(side as u32, side as u32)?;
    // A whole-pixel gap keeps the cell's edges sharp at any size.
    let is_gapless = side < GAPPED_SIDE || base == Svg::BevelCovered;
    let gap = if is_gapless { 0 } else { (side / if theme.bevelled { 32 } else { 15 }).max(1) };
    let place = Rect::new(gap / 2, gap / 2, side - gap, side - gap);
    let style_sheet = colours(sprite.face(), side, theme).style_sheet();
    if layer == Layer::Whole {
        pixmap.fill(skia(theme.grout));
        draw_svg(&mut pixmap, base, place, style_sheet.clone());
    }
    signs.iter().for_each(|&sign| draw_svg(&mut pixmap, sign, place, style_sheet.clone()));
    Some(pixmap)
}
