//! Rows and columns that measure their contents.

use super::{Align, CONTROL, GAP, Style, Ui};
use crate::ui::paint::{Colour, Rect};

impl<M> Ui<'_, M> {
    /// The width of the widest of `texts`.
    pub fn widest<T: AsRef<str>>(&self, texts: impl IntoIterator<Item = T>, style: Style) -> i32 {
        texts.into_iter().map(|text| self.width(text.as_ref(), style)).max().unwrap_or(0)
    }

    /// Measures how much `content` takes off the top of a room of this width. Nothing is drawn.
    pub fn height_of(&mut self, width: i32, content: impl FnOnce(&mut Self, &mut Rect)) -> i32 {
        let scene = std::mem::take(&mut self.scene);
        let mut trial = Rect::new(0, 0, width, i32::from(i16::MAX));
        content(self, &mut trial);
        self.scene = scene;
        trial.y
    }

    /// Draws a name, and a line of help under it.
    pub fn labelled_help(&mut self, label: &str, help: &str, room: Rect) {
        let mut room = room.centred(room.width, self.line_height(Style::Body) + self.line_height(Style::Small));
        self.text(label, room.cut_top(self.line_height(Style::Body)), Align::Left, Style::Body, self.theme.text);
        self.text(help, room, Align::Left, Style::Small, self.theme.muted);
    }

    /// Takes a row as high as a button off the top of `room`.
    pub fn control_row(&self, room: &mut Rect) -> Rect {
        room.cut_top(self.px(CONTROL))
    }

    /// Draws a line of text with a little air, and takes it off the top of `room`.
    pub fn line(&mut self, text: &str, room: &mut Rect, style: Style, colour: Colour) {
        let row = room.cut_top(self.line_height(style) + self.px(GAP));
        self.text(text, row, Align::Left, style, colour);
    }

    pub fn heading(&mut self, text: &str, room: &mut Rect) {
        self.line(text, room, Style::Strong, self.theme.text);
    }

    /// Draws a hairline with air above and below, and takes it off the top of `room`.
    pub fn divider(&mut self, room: &mut Rect) {
        let strip = room.cut_top(self.px(3 * GAP));
        self.fill(strip.centred(strip.width, self.px(1)), self.theme.line);
    }

    /// Draws rows of a term and its meaning at the top of `room`. The meanings line up behind the longest term.
    pub fn definitions(&mut self, room: &mut Rect, rows: &[(String, String)]) {
        let terms = self.widest(rows.iter().map(|(term, _)| term), Style::Small) + self.px(2 * GAP);
        for (term, meaning) in rows {
            let mut row = room.cut_top(self.line_height(Style::Small) + self.px(1));
            self.text(term, row.cut_left(terms.min(row.width / 2)), Align::Left, Style::Small, self.theme.text);
            self.text(meaning, row, Align::Left, Style::Small, self.theme.muted);
        }
    }
}
