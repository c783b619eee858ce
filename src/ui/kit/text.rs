//! Text in a few named styles.

use super::Ui;
use crate::ui::paint::{Colour, Font, Item, Picture, Pixel, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Small,
    Body,
    Strong,
    Heading,
    Title,
    Figure,
    /// This style is for the one figure that matters most.
    Display,
    /// A win shows its time in this style.
    Huge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// The distance between a message's lines.
fn pitch(font: Font) -> i32 {
    font.size * 13 / 10
}

impl<M> Ui<'_, M> {
    pub fn font(&self, style: Style) -> Font {
        let (size, bold) = match style {
            Style::Small => (13, false),
            Style::Body => (15, false),
            Style::Strong => (15, true),
            Style::Heading => (18, true),
            Style::Title => (22, true),
            Style::Figure => (26, true),
            Style::Display => (36, true),
            Style::Huge => (56, true),
        };
        Font { size: self.px(size), bold }
    }

    pub fn width(&self, text: &str, style: Style) -> i32 {
        self.fonts.width(text, self.font(style))
    }

    pub fn line_height(&self, style: Style) -> i32 {
        self.font(style).line_height()
    }

    /// Draws one line in the middle of `room`'s height. Where it is too wide it takes a smaller size.
    pub fn text(&mut self, text: &str, room: Rect, align: Align, style: Style, colour: Colour) {
        let fonts = self.fonts;
        let mut font = self.font(style);
        for smaller in [Style::Display, Style::Title, Style::Heading, Style::Body, Style::Small] {
            if fonts.width(text, font) > room.width {
                font.size = font.size.min(self.font(smaller).size);
            }
        }
        self.tell(text, room);
        self.lettering(&fonts.shorten(text, font, room.width), room, align, font, colour);
    }

    /// Draws one small, muted line.
    pub fn caption(&mut self, text: &str, room: Rect, align: Align) {
        self.text(text, room, align, Style::Small, self.theme.muted);
    }

    pub fn lettering(&mut self, text: &str, room: Rect, align: Align, font: Font, colour: Colour) {
        let centred = room.centred(self.fonts.width(text, font), font.line_height());
        let x = match align {
            Align::Left => room.x,
            Align::Centre => centred.x,
            Align::Right => room.right() - centred.width,
        };
        self.push(Item::Picture(Pixel { x, y: centred.y }, Picture::Text { text: text.into(), font, colour }));
    }

    /// Draws one centred line, and takes it off the top of `room`.
    pub fn centred_line(&mut self, text: &str, room: &mut Rect, style: Style, colour: Colour) {
        self.text(text, room.cut_top(self.line_height(style)), Align::Centre, style, colour);
    }

    /// The height that [`Self::message`] needs.
    pub fn message_height(&self, text: &str, style: Style, width: i32) -> i32 {
        self.fonts.wrap(text, self.font(style), width).len() as i32 * pitch(self.font(style))
    }

    /// Draws wrapped text, and takes it off the top of `room`.
    pub fn paragraph(&mut self, text: &str, room: &mut Rect, style: Style, colour: Colour) {
        self.aligned_paragraph(text, room, Align::Left, style, colour);
    }

    pub fn aligned_paragraph(&mut self, text: &str, room: &mut Rect, align: Align, style: Style, colour: Colour) {
        let font = self.font(style);
        self.tell(text, room.top(font.line_height()));
        for line in self.fonts.wrap(text, font, room.width) {
            self.lettering(line, room.cut_top(font.line_height()), align, font, colour);
        }
    }

    /// Draws wrapped text in the middle of `room`'s height, in a smaller size where it must be.
    pub fn message(&mut self, text: &str, room: Rect, style: Style, colour: Colour) {
        let fonts = self.fonts;
        self.tell(text, room);
        let fits = self.message_height(text, style, room.width) <= room.height;
        let font =
            if fits { self.font(style) } else { Font { size: self.font(Style::Small).size, ..self.font(style) } };
        let mut lines: Vec<String> = fonts.wrap(text, font, room.width).into_iter().map(String::from).collect();
        let last = (room.height / pitch(font)).max(1) as usize - 1;
        if lines.len() > last + 1 {
            let rest = lines.split_off(last).join(" ");
            lines.push(fonts.shorten(&rest, font, room.width));
        }
        let mut room = room.centred(room.width, lines.len() as i32 * pitch(font));
        for line in lines {
            self.lettering(&line, room.cut_top(pitch(font)), Align::Left, font, colour);
        }
    }
}
