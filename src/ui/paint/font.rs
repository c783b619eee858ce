//! Measuring, wrapping and rasterising text.

use std::cell::RefCell;
use std::rc::Rc;

use cosmic_text::Color;
use resvg::tiny_skia::{ColorU8, Pixmap};

use super::Colour;
use super::shaper::{ShapedLine, Shaper};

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

pub struct Fonts(RefCell<Shaper>);

impl Fonts {
    /// Capitals are this much of the em; they are what a line is centred on.
    const CAP_HEIGHT: f32 = 0.714;

    pub fn new() -> Self {
        Self(RefCell::new(Shaper::new("en")))
    }

    pub fn set_locale(&self, locale: &str) {
        self.0.borrow_mut().set_locale(locale);
    }

    fn line(&self, text: &str, is_bold: bool) -> Rc<ShapedLine> {
        self.0.borrow_mut().line(text, is_bold)
    }

    /// Says whether every character has a glyph in some font.
    pub fn can_show(&self, text: &str) -> bool {
        self.line(text, false).has_every_glyph()
    }

    pub fn width(&self, text: &str, font: Font) -> i32 {
        (self.line(text, font.bold).width * font.size as f32).ceil() as i32
    }

    /// How many bytes of `text` fit in `width`.
    fn fitting(&self, text: &str, font: Font, width: i32) -> usize {
        if self.width(text, font) <= width {
            return text.len();
        }
        // Glyphs are listed as they are seen, which in Arabic or Hebrew is not as they are read.
        let mut advances: Vec<(usize, f32)> =
            self.line(text, font.bold).glyphs.iter().map(|glyph| (glyph.start, glyph.w)).collect();
        advances.sort_by_key(|&(offset, _)| offset);
        let mut pen = 0.0;
        let overflow = advances.into_iter().find(|&(_, advance)| {
            pen += advance;
            pen * font.size as f32 > width as f32
        });
        overflow.map_or(text.len(), |(offset, _)| offset)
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
        let baseline = ((height as f32 + font.size as f32 * Self::CAP_HEIGHT) / 2.0).round() as i32;
        let [red, green, blue, _] = colour.0;
        let line = self.line(text, font.bold);
        self.0.borrow_mut().draw(&line, font.size as f32, Color::rgb(red, green, blue), |x, y, ink| {
            if ink.a() > 0 && (0..width).contains(&x) && (0..height).contains(&(baseline + y)) {
                let pixel = &mut pixels[((baseline + y) * width + x) as usize];
                // Unhinted stems look thin at small sizes; this fills them out a little.
                let alpha = pixel.alpha().saturating_add(((f32::from(ink.a()) / 255.0).powf(0.85) * 255.0) as u8);
                *pixel = ColorU8::from_rgba(ink.r(), ink.g(), ink.b(), alpha).premultiply();
            }
        });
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

    #[test]
    fn letters_are_kerned_and_bold_is_wider() {
        let (fonts, font) = (Fonts::new(), Font { size: 100, bold: false });
        assert!(fonts.width("AV", font) + 2 < fonts.width("A", font) + fonts.width("V", font));
        assert!(fonts.width("mine", Font { bold: true, ..font }) > fonts.width("mine", font));
    }

    #[test]
    fn every_ascii_sign_has_a_width() {
        let (fonts, font) = (Fonts::new(), Font { size: 100, bold: false });
        for sign in ' '..='~' {
            assert!(fonts.width(&format!("n{sign}"), font) > fonts.width("n", font) + 10, "{sign}");
        }
    }

    #[test]
    fn a_name_in_any_script_is_drawn_within_its_room() {
        let (fonts, font) = (Fonts::new(), Font { size: 14, bold: false });
        for name in
            ["Đặng Thị", "Ярослава", "王小明さん", "שלום עולם", "a مرحبا b", "a\nשלום\u{85}b\u{2029}ש", "💣💣💣💣"]
        {
            let pixmap = fonts.rasterise(name, font, Colour::BLACK).unwrap();
            assert!(pixmap.pixels().iter().any(|pixel| pixel.alpha() > 0), "{name}");
            assert!(fonts.width(&fonts.shorten(name, font, 30), font) <= 31, "{name}");
        }
    }
}
