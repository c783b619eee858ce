//! Measuring, wrapping and rasterising text.

use std::cell::RefCell;
use std::rc::Rc;

use cosmic_text::{Color, Wrap};
use resvg::tiny_skia::{ColorU8, Pixmap};

use super::Colour;
use super::shaper::{ShapedLine, Shaper};

/// It stands between the items of a list.
const SEPARATOR: &str = " · ";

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

    /// Says how far from the left a caret stands that is before the byte `at` of `text`.
    pub fn caret_x(&self, text: &str, font: Font, at: usize) -> i32 {
        let glyphs: Vec<_> = self.line(text, font.bold).glyphs().collect();
        let next = glyphs.iter().find(|glyph| (glyph.start..glyph.end).contains(&at));
        let Some(glyph) = next.or(glyphs.iter().max_by_key(|glyph| glyph.end)) else { return 0 };
        let is_on_its_left = next.is_some() == glyph.level.is_ltr();
        ((glyph.x + if is_on_its_left { 0.0 } else { glyph.w }) * font.size as f32).round() as i32
    }

    /// Ends `text` with an ellipsis where it is wider than `width`.
    pub fn shorten(&self, text: &str, font: Font, width: i32) -> String {
        if self.width(text, font) <= width {
            return text.into();
        }
        let rows = self.rows(text, font, width - self.width("…", font), Wrap::Glyph);
        format!("{}…", rows.first().unwrap_or(&""))
    }

    pub fn wrap<'t>(&self, text: &'t str, font: Font, width: i32) -> Vec<&'t str> {
        text.lines().flat_map(|paragraph| self.rows(paragraph, font, width, Wrap::WordOrGlyph)).collect()
    }

    fn rows<'t>(&self, paragraph: &'t str, font: Font, width: i32, wrap: Wrap) -> Vec<&'t str> {
        let joined = keep_together(paragraph, |item| wrap != Wrap::Glyph && 2 * self.width(item, font) <= width);
        let rows = self.line(&joined, font.bold).wrap(width as f32 / font.size as f32, wrap);
        rows.into_iter().map(|bytes| paragraph[bytes].trim()).filter(|row| !row.is_empty()).collect()
    }

    pub(super) fn rasterise(&self, text: &str, font: Font, colour: Colour) -> Option<Pixmap> {
        let (width, height) = (self.width(text, font) + 2, font.line_height());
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

/// Keeps a time such as "13.77 s" on one row, and likewise each short item of a list, such as "Clicks 5+0+0".
/// Their spaces become full stops, which are about as wide and as many bytes long, so the rows fit the real text too.
fn keep_together(paragraph: &str, is_short: impl Fn(&str) -> bool) -> String {
    let join = |item: &str| if item != paragraph && is_short(item) { item.replace(' ', ".") } else { item.into() };
    let mut joined = paragraph.split(SEPARATOR).map(join).collect::<Vec<_>>().join(SEPARATOR);
    for (at, _) in paragraph.match_indices(" s") {
        let (before, after) = (&paragraph[..at], &paragraph[at + 2..]);
        if before.ends_with(|last: char| last.is_ascii_digit()) && !after.starts_with(char::is_alphabetic) {
            joined.replace_range(at..=at, ".");
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_wrapped_and_shortened_to_its_room() {
        let (fonts, font) = (Fonts::new(), Font { size: 14, bold: false });
        let room = fonts.width("one two", font);
        assert_eq!(fonts.wrap("one two six ten", font, room), ["one two", "six ten"]);
        assert_eq!(fonts.wrap("in 13.7 s, won", font, fonts.width("in 13.7 s", font) - 2), ["in", "13.7 s,", "won"]);
        assert_eq!(fonts.wrap("in 13 steps", font, fonts.width("in 13 st", font)), ["in 13", "steps"]);
        let (list, room) = ("IOE 0.40 · ZiNi 96 · Clicks 5+0+0", fonts.width("IOE 0.40 · ZiNi 96 · Clicks 5+0", font));
        assert_eq!(fonts.wrap(list, font, room), ["IOE 0.40 · ZiNi 96 ·", "Clicks 5+0+0"]);
        assert_eq!(fonts.wrap("abc", font, 0), ["a", "b", "c"]);
        assert_eq!(fonts.wrap("one  two\n\nsix", font, fonts.width("one", font)), ["one", "two", "six"]);
        assert_eq!(fonts.wrap("一二三。四", font, fonts.width("一二三", font)), ["一二", "三。四"]);
        assert_eq!(fonts.wrap("שלום עולם", font, fonts.width("שלום ע", font)), ["שלום", "עולם"]);
        assert_eq!(fonts.shorten("one two", font, room), "one two");
        assert_eq!(fonts.shorten("one two six", font, fonts.width("one…", font) + 1), "one…");
    }

    #[test]
    fn a_caret_stands_where_the_next_letter_begins() {
        let (fonts, font) = (Fonts::new(), Font { size: 1000, bold: false });
        let is_at = |text, at, left_of_it| (fonts.caret_x(text, font, at) - fonts.width(left_of_it, font)).abs() <= 1;
        assert!(is_at("", 0, "") && is_at("12 ", 0, "") && is_at("12 ", 1, "1") && is_at("12 ", 3, "12 "));
        assert!(is_at("של", 0, "של") && is_at("של", 2, "ל") && is_at("של", 4, ""));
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
