//! Measuring, wrapping and rasterising text.

use std::cell::OnceCell;

use ab_glyph::{Font as _, FontRef, Glyph, PxScale, ScaleFont, point};
use resvg::tiny_skia::{ColorU8, Pixmap};

use super::{Colour, system_font};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    /// The em, in pixels.
    pub size: i32,
    pub bold: bool,
}

impl Font {
    pub fn line_height(self) -> i32 {
        (self.size * 7 + 4) / 5
    }
}

pub struct Fonts {
    regular: FontRef<'static>,
    bold: FontRef<'static>,
    system: OnceCell<Option<[FontRef<'static>; 2]>>,
}

impl Fonts {
    /// Capitals are this much of the em; they are what a line is centred on.
    const CAP_HEIGHT: f32 = 0.714;

    pub fn new() -> Self {
        let load = |bytes| FontRef::try_from_slice(bytes).expect("the bundled font is sound");
        Self { regular: load(notosans::REGULAR_TTF), bold: load(notosans::BOLD_TTF), system: OnceCell::new() }
    }

    fn system(&self) -> Option<&[FontRef<'static>; 2]> {
        self.system.get_or_init(system_font::find).as_ref()
    }

    pub fn has_chinese(&self) -> bool {
        self.system().is_some()
    }

    fn face(&self, font: Font, character: char) -> &FontRef<'static> {
        let own = if font.bold { &self.bold } else { &self.regular };
        let fallback = || self.system().map(|faces| &faces[usize::from(font.bold)]);
        if character.is_ascii() || own.glyph_id(character).0 != 0 { own } else { fallback().unwrap_or(own) }
    }

    /// Each character's face, glyph and advance.
    fn glyphs(&self, text: &str, font: Font) -> impl Iterator<Item = (&FontRef<'static>, Glyph, f32)> {
        text.chars().map(move |character| {
            let face = self.face(font, character);
            let scale =
                PxScale::from(font.size as f32 * face.height_unscaled() / face.units_per_em().unwrap_or(1000.0));
            let id = face.glyph_id(character);
            (face, id.with_scale(scale), face.as_scaled(scale).h_advance(id))
        })
    }

    pub fn width(&self, text: &str, font: Font) -> i32 {
        self.glyphs(text, font).map(|(.., advance)| advance).sum::<f32>().ceil() as i32
    }

    /// How many bytes of `text` fit in `width`.
    fn fitting(&self, text: &str, font: Font, width: i32) -> usize {
        let mut pen = 0.0;
        let mut characters = text.char_indices().zip(self.glyphs(text, font));
        let overflow = characters.find(|(_, (.., advance))| {
            pen += advance;
            pen > width as f32
        });
        overflow.map_or(text.len(), |((offset, _), _)| offset)
    }

    /// `text`, ended by an ellipsis where it is wider than `width`.
    pub fn shorten(&self, text: &str, font: Font, width: i32) -> String {
        if self.fitting(text, font, width) == text.len() {
            return text.into();
        }
        format!("{}…", text[..self.fitting(text, font, width - self.width("…", font))].trim_end())
    }

    pub fn wrap<'t>(&self, text: &'t str, font: Font, width: i32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        for mut text in text.lines() {
            while !text.is_empty() {
                let fitting = self.fitting(text, font, width).max(text.ceil_char_boundary(1));
                let breaks = unicode_linebreak::linebreaks(text).map(|(offset, _)| offset);
                let end =
                    breaks.take_while(|&offset| text[..offset].trim_end().len() <= fitting).last().unwrap_or(fitting);
                lines.push(text[..end].trim_end());
                text = &text[end..];
            }
        }
        lines
    }

    pub(super) fn rasterise(&self, text: &str, font: Font, colour: Colour) -> Option<Pixmap> {
        let (width, height) = (self.width(text, font) + 1, font.line_height());
        let mut pixmap = Pixmap::new(width as u32, height as u32)?;
        let pixels = pixmap.pixels_mut();
        let baseline = ((height as f32 + font.size as f32 * Self::CAP_HEIGHT) / 2.0).round();
        let [red, green, blue, _] = colour.0;
        let mut pen = 0.0;
        for (face, glyph, advance) in self.glyphs(text, font) {
            let outline = face.outline_glyph(Glyph { position: point(pen, baseline), ..glyph });
            pen += advance;
            let Some(outline) = outline else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                let (x, y) = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
                if (0..width).contains(&x) && (0..height).contains(&y) {
                    let pixel = &mut pixels[(y * width + x) as usize];
                    // Unhinted stems look thin at small sizes; this fills them out a little.
                    let alpha = pixel.alpha().saturating_add((coverage.powf(0.85) * 255.0) as u8);
                    *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
                }
            });
        }
        Some(pixmap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_wrapped_and_shortened_to_its_room() {
        let (fonts, font) = (Fonts::new(), Font { size: 14, bold: false });
        let room = fonts.width("one two", font);
        assert_eq!(fonts.wrap("one two six ten", font, room), ["one two", "six ten"]);
        assert_eq!(fonts.wrap("abc", font, 0), ["a", "b", "c"]);
        assert_eq!(fonts.shorten("one two", font, room), "one two");
        assert_eq!(fonts.shorten("one two six", font, fonts.width("one…", font) + 1), "one…");
    }
}
