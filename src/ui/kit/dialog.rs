use super::{Align, Button, CONTROL, GAP, Style, Ui};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::words::Msg;

/// These widths are in the interface's units.
#[derive(Clone, Copy)]
pub enum DialogWidth {
    Narrow = 420,
    Medium = 520,
    Wide = 736,
}

impl<M> Ui<'_, M> {
    /// Draws a card over a dimmed window, as tall as what `content` takes off the top of its room.
    /// The controls behind it stop answering, and its close button sends `close`.
    pub fn dialog(
        &mut self,
        title: Msg,
        width: DialogWidth,
        close: impl Into<M>,
        content: impl Fn(&mut Self, &mut Rect),
    ) {
        let window = self.layout.window;
        let width = self.px(width as i32);
        let margin = self.px(3 * GAP);
        let heading = self.px(CONTROL + GAP);

        let height = self.height_of(width - 2 * margin, &content);
        self.scene.controls.clear();

        let card = window.centred(width, heading + height + 2 * margin - self.px(GAP));
        self.fill(window, Colour::OVERLAY);
        self.card(card);
        let mut room = card.pad(margin, margin - self.px(GAP));
        let mut top = room.cut_top(heading).top(self.px(CONTROL));
        let corner = top.cut_right(self.px(CONTROL));
        self.text(&self.words.get(title), top, Align::Left, Style::Title, self.theme.text);
        content(self, &mut room);
        self.button(corner, Button::icon("close", Svg::IconClose, self.words.get(Msg::Close), close));
    }
}
