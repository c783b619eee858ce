//! Sprites, rasterised at the exact size at which they are shown.

use resvg::tiny_skia::{self, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};
use resvg::usvg::{Options, Tree};

use super::{Colour, Font, Fonts, Rect, Sprite, Theme};
use crate::board::Tile;

include!(concat!(env!("OUT_DIR"), "/svg.rs"));

const DIGITS: [Svg; 8] =
    [Svg::Digit1, Svg::Digit2, Svg::Digit3, Svg::Digit4, Svg::Digit5, Svg::Digit6, Svg::Digit7, Svg::Digit8];

/// Names a texture, and holds all that is needed to make it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Cell {
        sprite: Sprite,
        side: i32,
        theme: &'static Theme,
    },
    Art {
        svg: Svg,
        side: i32,
        colour: Colour,
    },
    Text {
        text: String,
        font: Font,
        colour: Colour,
    },
    Line {
        points: Vec<(i32, i32)>,
        thickness: i32,
        colour: Colour,
    },
    /// Its quarters make the corners of a box. A thickness of `radius` fills it.
    Ring {
        radius: i32,
        thickness: i32,
        colour: Colour,
    },
}

impl Picture {
    /// A picture that has no pixels gives `None`.
    pub fn rasterise(&self, fonts: &Fonts) -> Option<Pixmap> {
        match *self {
            Self::Cell { sprite, side, theme } => cell_picture(sprite, side, theme),
            Self::Art { svg, side, colour } => {
                let mut pixmap = Pixmap::new(side as u32, side as u32)?;
                draw_svg(&mut pixmap, svg, Rect::new(0, 0, side, side), format!("svg{{color:{colour}}}"));
                Some(pixmap)
            }
            Self::Text { ref text, font, colour } => fonts.rasterise(text, font, colour),
            Self::Line { ref points, thickness, colour } => {
                let (right, bottom) = points.iter().fold((0, 0), |far, &(x, y)| (x.max(far.0), y.max(far.1)));
                let mut pixmap = Pixmap::new((right + thickness) as u32, (bottom + thickness) as u32)?;
                let mut path = PathBuilder::new();
                path.move_to(points.first()?.0 as f32, points.first()?.1 as f32);
                points.iter().for_each(|&(x, y)| path.line_to(x as f32, y as f32));
                let stroke = Stroke {
                    width: thickness as f32,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                pixmap.stroke_path(&path.finish()?, &paint(colour), &stroke, Transform::identity(), None);
                Some(pixmap)
            }
            Self::Ring { radius, thickness, colour } => {
                let mut pixmap = Pixmap::new(2 * radius as u32, 2 * radius as u32)?;
                let mut path = PathBuilder::new();
                for circle in [radius, radius - thickness].into_iter().filter(|&circle| circle > 0) {
                    path.push_circle(radius as f32, radius as f32, circle as f32);
                }
                pixmap.fill_path(&path.finish()?, &paint(colour), FillRule::EvenOdd, Transform::identity(), None);
                Some(pixmap)
            }
        }
    }
}

fn skia(Colour([red, green, blue, alpha]): Colour) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia(colour));
    paint
}

fn draw_svg(pixmap: &mut Pixmap, svg: Svg, place: Rect, style_sheet: String) {
    let options = Options { style_sheet: Some(style_sheet), ..Options::default() };
    let tree = Tree::from_str(svg.source(), &options, &Default::default()).expect("the art is valid SVG");
    let scale = place.width as f32 / tree.size().width();
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, place.x as f32, place.y as f32);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
}

fn cell_picture(sprite: Sprite, side: i32, theme: &Theme) -> Option<Pixmap> {
    let tile = sprite.tile();
    let (base, signs): (Svg, &[Svg]) = match (tile, tile.number()) {
        (_, Some(0)) => (Svg::CellOpen, &[]),
        (_, Some(number)) => (Svg::CellOpen, &DIGITS[usize::from(number) - 1..][..1]),
        (Tile::FLAG, _) => (Svg::CellCovered, &[Svg::Flag]),
        (Tile::QUESTION, _) => (Svg::CellCovered, &[Svg::Question]),
        (Tile::EXPLODED, _) => (Svg::CellExploded, &[]),
        (Tile::MINE, _) => (Svg::CellOpen, &[Svg::Mine]),
        (Tile::WRONG_FLAG, _) => (Svg::CellOpen, &[Svg::Flag, Svg::Cross]),
        _ if sprite == Sprite::PRESSED => (Svg::CellPressed, &[]),
        _ => (Svg::CellCovered, &[]),
    };
    let base = match base {
        Svg::CellCovered if theme.bevelled && side >= 6 => Svg::BevelCovered,
        Svg::CellOpen | Svg::CellPressed if theme.bevelled => Svg::BevelOpen,
        flat => flat,
    };
    let colours = match (tile, sprite.shade().map(Colour::of_risk)) {
        (_, Some(shade)) => Theme { covered: shade, covered_edge: shade.mix(Colour::BLACK, 0.15), ..*theme },
        (Tile::FLAGGED_MINE, _) => Theme { mine: theme.pole, open: theme.covered, ..*theme },
        (Tile::WRONG_FLAG, _) => Theme { pole: theme.mine, open: theme.open.mix(Colour::MINE, 0.3), ..*theme },
        // Too small for a bevel, a covered cell must still differ from an open one.
        _ if theme.bevelled && side < 6 => Theme { covered: theme.grout, ..*theme },
        _ => *theme,
    };

    let mut pixmap = Pixmap::new(side as u32, side as u32)?;
    pixmap.fill(skia(theme.grout));
    // A whole-pixel gap keeps the cell's edges sharp at any size.
    let gap =
        if side < 6 || base == Svg::BevelCovered { 0 } else { (side / if theme.bevelled { 32 } else { 18 }).max(1) };
    let face = Rect::new(gap / 2, gap / 2, side - gap, side - gap);
    let mut layer = |svg, place| draw_svg(&mut pixmap, svg, place, colours.style_sheet());
    layer(base, face);
    signs.iter().for_each(|&svg| layer(svg, face));
    if tile == Tile::FLAGGED_MINE {
        let (part, rest) = (face.width * 3 / 4, face.width / 4);
        layer(Svg::Mine, Rect::new(face.x, face.y + rest, part, part));
        layer(Svg::Flag, Rect::new(face.x + rest, face.y - rest / 4, part, part));
    }
    Some(pixmap)
}
