//! Rows and columns that measure their contents.

use super::{Align, BUTTON, CONTROL, GAP, ROW, Style, Ui};
use crate::ui::paint::{Colour, Rect};
use crate::words::say;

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
        self.caption(help, room, Align::Left);
    }

    /// Draws a title in bold, and a line under it.
    pub fn titled(&mut self, title: &str, note: &str, room: Rect, align: Align) {
        let note_height = if note.is_empty() { 0 } else { self.line_height(Style::Small) };
        let mut room = room.centred(room.width, self.line_height(Style::Heading) + note_height);
        self.text(title, room.cut_top(self.line_height(Style::Heading)), align, Style::Heading, self.theme.text);
        self.caption(note, room, align);
    }

    /// Takes a row as high as a field off the top of `room`.
    pub fn control_row(&self, room: &mut Rect) -> Rect {
        room.cut_top(self.px(CONTROL))
    }

    /// Takes a row for a screen's main buttons off the top of `room`.
    pub fn button_row(&self, room: &mut Rect) -> Rect {
        room.cut_top(self.px(BUTTON))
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

    /// Draws rows of a key or a gesture, on a cap, and its meaning at the top of `room`. The meanings line up.
    pub fn definitions(&mut self, room: &mut Rect, rows: &[(String, String)]) {
        let gap = self.px(GAP);
        let terms = (self.widest(rows.iter().map(|(term, _)| term), Style::Small) + 2 * gap).min(room.width / 2);
        for (term, meaning) in rows {
            let mut row = room.cut_top(self.layout.px_or(ROW, ROW - 2)).pad(0, self.px(2));
            let cap = row.cut_left(terms).cut_left((self.width(term, Style::Small) + 2 * gap).min(terms));
            self.rounded_by(cap, GAP - 2, self.theme.control);
            self.text(term, cap, Align::Centre, Style::Small, self.theme.text);
            row.cut_left(gap + gap / 2);
            self.text(meaning, row, Align::Left, Style::Body, self.theme.text);
            self.tell_instead(|words| say!(words, SpokenMarked, mark = meaning, places = term), cap.union(row));
        }
    }
}
