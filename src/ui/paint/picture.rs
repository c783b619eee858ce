//! Sprites, rasterised at the exact size at which they are shown.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use image::RgbaImage;
use image::imageops::{self, FilterType};
use resvg::tiny_skia::{self, FillRule, IntSize, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};
use resvg::usvg::{Options, Tree};

use super::cell_picture::cell_picture;
use super::{Colour, Font, Fonts, Layer, Rect, Sprite, Theme};

include!(concat!(env!("OUT_DIR"), "/svg.rs"));

const RAYS: u16 = 18;

/// A picture that the player has brought. It is told from others by where it lies in memory, which is quick.
#[derive(Clone, Debug)]
pub struct Photo(pub Arc<RgbaImage>);

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Photo {}

impl Hash for Photo {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

/// Names a texture, and holds all that is needed to make it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Cell {
        sprite: Sprite,
        side: i32,
        theme: &'static Theme,
        layer: Layer,
    },
    /// An opaque backdrop, with rays from its middle in the second colour.
    Rays {
        width: i32,
        height: i32,
        /// They meet so far down.
        centre_y: i32,
        colours: [Colour; 2],
    },
    Art {
        svg: Svg,
        side: i32,
        colour: Colour,
    },
    Photo {
        photo: Photo,
        width: i32,
        height: i32,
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
    pub fn is_opaque(&self) -> bool {
        matches!(self, Self::Cell { layer: Layer::Whole, .. } | Self::Rays { .. })
    }

    /// A picture that has no pixels gives `None`.
    pub fn rasterise(&self, fonts: &Fonts) -> Option<Pixmap> {
        match *self {
            Self::Cell { sprite, side, theme, layer } => cell_picture(sprite, side, theme, layer),
            Self::Rays { width, height, centre_y, colours } => rays(width, height, centre_y, colours),
            Self::Art { svg, side, colour } => {
                let mut pixmap = Pixmap::new(side as u32, side as u32)?;
                draw_svg(&mut pixmap, svg, Rect::new(0, 0, side, side), format!("svg{{color:{colour}}}"));
                Some(pixmap)
            }
            Self::Photo { ref photo, width, height } => {
                let mut pixels =
                    imageops::resize(&*photo.0, width as u32, height as u32, FilterType::Triangle).into_raw();
                pixels.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = u8::MAX);
                Pixmap::from_vec(pixels, IntSize::from_wh(width as u32, height as u32)?)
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

pub(super) fn skia(Colour([red, green, blue, alpha]): Colour) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia(colour));
    paint
}

pub(super) fn draw_svg(pixmap: &mut Pixmap, svg: Svg, place: Rect, style_sheet: String) {
    let options = Options { style_sheet: Some(style_sheet), ..Options::default() };
    let tree = Tree::from_str(svg.source(), &options).expect("the art is valid SVG");
    let scale = place.width as f32 / tree.size().width();
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, place.x as f32, place.y as f32);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
}

fn rays(width: i32, height: i32, centre_y: i32, [behind, ray]: [Colour; 2]) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(width as u32, height as u32)?;
    pixmap.fill(skia(behind));
    let (x, y, reach) = (width / 2, centre_y, (width + height) as f32);
    let mut path = PathBuilder::new();
    for index in 0..RAYS {
        path.move_to(x as f32, y as f32);
        for edge in [0.25, 0.75] {
            let (sin, cos) = (std::f32::consts::TAU * (f32::from(index) + edge) / f32::from(RAYS)).sin_cos();
            path.line_to(x as f32 + reach * cos, y as f32 + reach * sin);
        }
        path.close();
    }
    pixmap.fill_path(&path.finish()?, &paint(ray), FillRule::Winding, Transform::identity(), None);
    Some(pixmap)
}
