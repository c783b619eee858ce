use super::{Align, Button, CONTROL, GAP, Scene, Style, Ui};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::words::Msg;

const RADIUS: i32 = 24;
const VEIL: Colour = Colour([12, 18, 40, 160]);

/// These widths are in the interface's units.
#[derive(Clone, Copy)]
pub enum DialogWidth {
    Narrow = 420,
    Medium = 520,
    Large = 688,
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
        let margin = self.layout.px_or(4 * GAP, 3 * GAP);
        let (above, heading) =
            (self.layout.px_or(3 * GAP, 2 * GAP), self.px(CONTROL) + self.layout.px_or(2 * GAP, GAP));

        let height = self.height_of(width - 2 * margin, &content);
        self.scene =
            Scene { items: std::mem::take(&mut self.scene.items), title: self.words.get(title), ..Scene::default() };

        let card = window.centred(width, heading + height + 2 * above + self.px(GAP / 2));
        self.fill(window, VEIL);
        self.raised(card, RADIUS, self.theme.surface);
        let mut room = card.pad(margin, above);
        let mut top = room.cut_top(heading).top(self.px(CONTROL));
        let corner = top.pad(-self.px(GAP), 0).cut_right(self.px(CONTROL));
        top.cut_right(self.px(CONTROL));
        self.text(&self.words.get(title), top, Align::Left, Style::Figure, self.theme.text);
        content(self, &mut room);
        self.button(corner, Button::icon("close", Svg::IconClose, self.words.get(Msg::Close), close));
    }
}
