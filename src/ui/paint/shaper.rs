//! Turning a line of text into glyphs. Those that the bundled font lacks come from the system's fonts.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{
    Align, Attrs, AttrsList, CacheKeyFlags, Color, Family, FeatureTag, FontFeatures, FontSystem, Hinting, LayoutGlyph,
    ShapeLine, Shaping, SwashCache, Weight, Wrap,
};
use rustc_hash::FxHashMap;

/// This size is in pixels.
const LEAST_THICKENED: f32 = 14.0;

const FAMILY: &str = "Noto Sans";
/// Every frame measures its text anew. Past this many lines, or drawn glyphs, the kept ones are dropped.
const KEPT: usize = 1000;

/// A line of text, with sizes and places in ems.
pub struct ShapedLine {
    shape: ShapeLine,
    pub width: f32,
    /// Every frame wraps its text anew, some of it in two sizes, so the last two results are kept.
    wrapped: RefCell<[Option<Wrapped>; 2]>,
}

struct Wrapped {
    how: (f32, Wrap),
    rows: Vec<Range<usize>>,
}

impl ShapedLine {
    /// Lays the line out in rows of at most `width`, from the left.
    fn rows(&self, width: Option<f32>, wrap: Wrap) -> impl Iterator<Item = Vec<LayoutGlyph>> {
        self.shape
            .layout(1.0, width, wrap, Some(Align::Left), None, Hinting::Disabled)
            .into_iter()
            .map(|row| row.glyphs)
    }

    pub fn glyphs(&self) -> impl Iterator<Item = LayoutGlyph> {
        self.rows(None, Wrap::None).flatten()
    }

    pub fn has_every_glyph(&self) -> bool {
        let words = self.shape.spans.iter().flat_map(|span| &span.words);
        words.flat_map(|word| &word.glyphs).all(|glyph| glyph.glyph_id != 0)
    }

    /// Gives the bytes of the text that go on each row of at most `width`.
    pub fn wrap(&self, width: f32, wrap: Wrap) -> Vec<Range<usize>> {
        let mut kept = self.wrapped.borrow_mut();
        if let Some(wrapped) = kept.iter().flatten().find(|wrapped| wrapped.how == (width, wrap)) {
            return wrapped.rows.clone();
        }
        // Glyphs are listed as they are seen, which in Arabic or Hebrew is not as they are read.
        let bytes = |row: Vec<LayoutGlyph>| {
            Some(row.iter().map(|glyph| glyph.start).min()?..row.iter().map(|glyph| glyph.end).max()?)
        };
        let rows: Vec<_> = self.rows(Some(width), wrap).filter_map(bytes).collect();
        *kept = [Some(Wrapped { how: (width, wrap), rows: rows.clone() }), kept[0].take()];
        rows
    }
}

pub struct Shaper {
    fonts: FontSystem,
    has_system_fonts: bool,
    /// The first map holds regular lines, and the second bold ones.
    lines: [FxHashMap<String, Rc<ShapedLine>>; 2],
    drawn_glyphs: SwashCache,
}

impl Shaper {
    /// The `locale` chooses among the forms that a Chinese character has in different places.
    pub fn new(locale: &str) -> Self {
        let mut bundled = Database::new();
        for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
            bundled.load_font_source(Source::Binary(Arc::new(font)));
        }
        Self {
            fonts: FontSystem::new_with_locale_and_db(locale.into(), bundled),
            has_system_fonts: false,
            lines: Default::default(),
            drawn_glyphs: SwashCache::new(),
        }
    }

    pub fn set_locale(&mut self, locale: &str) {
        if locale != self.fonts.locale() {
            self.fonts = FontSystem::new_with_locale_and_db(locale.into(), self.fonts.db().clone());
            self.lines = Default::default();
        }
    }

    pub fn line(&mut self, text: &str, is_bold: bool) -> Rc<ShapedLine> {
        if let Some(line) = self.lines[usize::from(is_bold)].get(text) {
            return line.clone();
        }
        let mut line = self.shape(text, is_bold);
        // Finding the system's fonts takes a while, so it waits until a glyph is missed.
        if !line.has_every_glyph() && !self.has_system_fonts {
            self.has_system_fonts = true;
            self.fonts.db_mut().load_system_fonts();
            line = self.shape(text, is_bold);
        }
        let lines = &mut self.lines[usize::from(is_bold)];
        if lines.len() >= KEPT {
            lines.clear();
        }
        lines.entry(text.into()).or_insert(Rc::new(line)).clone()
    }

    fn shape(&mut self, text: &str, is_bold: bool) -> ShapedLine {
        let mut features = FontFeatures::new();
        // A joined "fl" would hide where a typed code has two letters.
        features.disable(FeatureTag::STANDARD_LIGATURES);
        let style = Attrs::new()
            .family(Family::Name(FAMILY))
            .weight(if is_bold { Weight::BOLD } else { Weight::NORMAL })
            .font_features(features)
            .cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
        // The crate takes one paragraph at a time, and these characters would end one. Each stand-in is as many bytes
        // long, so that the glyphs still point into the text.
        let text = text
            .replace(|c: char| c.is_ascii_control(), " ")
            .replace('\u{85}', "\u{a0}")
            .replace('\u{2029}', "\u{2002}");
        // The bundled font takes a backtick for an accent, and gives it no width.
        let text = text.replace('`', "'");
        let shape = ShapeLine::new(&mut self.fonts, &text, &AttrsList::new(&style), Shaping::Advanced, 1);
        let width = shape.spans.iter().flat_map(|span| &span.words).map(|word| word.width(1.0)).sum();
        ShapedLine { shape, width, wrapped: RefCell::default() }
    }

    /// Calls `plot` for each pixel of `line` at an em of `size` pixels, with `y` counted down from the baseline.
    pub fn draw(&mut self, line: &ShapedLine, size: f32, ink: Color, mut plot: impl FnMut(i32, i32, Color)) {
        if self.drawn_glyphs.image_cache.len() >= KEPT {
            self.drawn_glyphs.image_cache.clear();
        }
        for glyph in line.glyphs() {
            // Many Chinese fonts have no bold face. Their glyphs are then drawn twice, a little apart,
            // where they are large enough not to clog.
            let has_bold_face = self.fonts.db().face(glyph.font_id).is_some_and(|face| face.weight >= Weight::SEMIBOLD);
            let second = (glyph.font_weight >= Weight::SEMIBOLD && !has_bold_face && size >= LEAST_THICKENED)
                .then_some((size / 28.0).max(0.5));
            for glyph in [0.0].into_iter().chain(second).map(|shift| glyph.physical((shift, 0.0), size)) {
                let plot = |x, y, colour| plot(glyph.x + x, glyph.y + y, colour);
                self.drawn_glyphs.with_pixels(&mut self.fonts, glyph.cache_key, ink, plot);
            }
        }
    }
}
