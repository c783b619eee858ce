//! The panel along the top, and the bar under the board. Messages live in that bar, where they hide no cell.

use super::{Align, BUTTON, Button, GAP, Look, ROW, Style, Ui};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::words::{Msg, say};

/// What the bar says.
#[derive(Default)]
pub struct Speech {
    /// The point comes first, in bold. It may be empty, and so may the body.
    pub heading: String,
    pub body: String,
    /// This follows the body, where there is room.
    pub aside: String,
    /// The heading has this colour, or else the body. Without one they have the theme's own.
    pub colour: Option<Colour>,
    /// It is this step of so many.
    pub step: Option<(usize, usize)>,
}

impl Speech {
    /// Takes the first line of `text` as the heading.
    pub fn headed(text: &str) -> Self {
        let (heading, body) = text.split_once('\n').unwrap_or((text, ""));
        Self { heading: heading.into(), body: body.into(), ..Self::default() }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// All of it as one line, for a control's label.
    pub fn label(&self) -> String {
        dotted([&self.heading, &self.body, &self.aside])
    }
}

/// Joins the parts that are not empty.
pub fn dotted<const N: usize>(parts: [&str; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

impl From<String> for Speech {
    fn from(body: String) -> Self {
        Self { body, ..Self::default() }
    }
}

impl<M> Ui<'_, M> {
    /// Draws the background of the panel. Returns the room on it.
    pub fn top_bar(&mut self) -> Rect {
        let panel = self.layout.panel;
        self.fill(panel, self.theme.surface);
        self.fill(panel.foot(self.px(1)), self.theme.line);
        panel.centred(panel.width - 2 * self.layout.px_or(GAP + 2, GAP / 2), self.px(BUTTON))
    }

    /// Draws the panel of a page, with the way back and a title in the middle. Returns the room that "Back" leaves.
    pub fn page_header(&mut self, title: &str, back: impl Into<M>) -> Rect {
        let mut room = self.top_bar();
        self.scene.title = title.into();
        self.text(title, room.centred(room.width / 3, room.height), Align::Centre, Style::Title, self.theme.text);
        let back = Button::labelled("close", self.words.get(Msg::Back), back);
        self.buttons_left(&mut room, vec![back.with_icon(Svg::IconLeft).with_look(Look::Quiet)]);
        room
    }

    /// Draws the bar with its buttons. Returns the room that they leave.
    pub fn bottom_bar(&mut self, buttons: Vec<Button<M>>) -> Rect {
        self.card(self.layout.footer);
        let mut room = self.layout.footer.pad(self.px(GAP + GAP / 2), self.px(2));
        self.buttons_right(&mut room, buttons);
        room.pad(self.layout.px_or(GAP, 2), 0)
    }

    pub fn footer(&mut self, speech: impl Into<Speech>, buttons: Vec<Button<M>>) {
        let room = self.bottom_bar(buttons);
        self.speak(&speech.into(), room);
    }

    /// Draws the words in the largest styles that fit `room`.
    pub fn speak(&mut self, Speech { heading, body, aside, colour, step }: &Speech, mut room: Rect) {
        let (theme, ink) = (self.theme, colour.unwrap_or(self.theme.text));
        if let Some((step, count)) = step {
            let width = self.width(&format!("{count}/{count}"), Style::Small) + self.px(2 * GAP);
            let badge = room.cut_left(width).centred(width, self.px(ROW));
            room.cut_left(self.layout.px_or(GAP + GAP / 2, GAP));
            self.pill(badge, theme.control);
            self.caption(&format!("{step}/{count}"), badge, Align::Centre);
            self.tell_instead(|words| say!(words, SpokenStep, step = *step, count = *count), badge);
        }
        if heading.is_empty() {
            return self.message(body, room, Style::Body, ink);
        }
        let sentence = if aside.is_empty() { body } else { body.trim_end_matches(['.', '。']) };
        let full = dotted([sentence, aside]);
        let ways = [
            (Style::Heading, Style::Body, &full),
            (Style::Heading, Style::Small, &full),
            (Style::Strong, Style::Small, &full),
            (Style::Strong, Style::Small, body),
        ];
        for (large, small, rest) in ways {
            let heights =
                [self.message_height(heading, large, room.width), self.message_height(rest, small, room.width)];
            let has_wrapped_heading = large == Style::Heading && self.width(heading, large) > room.width;
            let gap = if rest.is_empty() { 0 } else { self.px(2) };
            if heights[0] + gap + heights[1] <= room.height - self.px(GAP / 2) && !has_wrapped_heading {
                let mut room = room.centred(room.width, heights[0] + gap + heights[1]);
                self.message(heading, room.cut_top(heights[0]), large, ink);
                return self.message(rest, room.foot(heights[1]), small, theme.muted);
            }
        }
        self.message(&self.words.join([self.words.spoken([heading.clone()]), body.clone()]), room, Style::Small, ink);
    }
}
