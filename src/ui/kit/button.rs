use super::{Align, BAR, BUTTON, CONTROL, CONTROL_RADIUS, Control, ControlId, GAP, ICON, Role, Style, Ui};
use crate::ui::paint::{Colour, Rect, Svg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Plain,
    /// It is the next step. A screen has at most one.
    Main,
    /// It is the choice that is in force, or a switch that is on.
    Chosen,
    /// It has no fill until it is pointed at.
    Quiet,
    /// It is quiet, and leads to more of what stands beside it.
    Link,
    /// It stands on the page, and not on a surface.
    Raised,
    /// It is quiet, and has its label under its icon.
    Stacked,
}

/// A button that shows its label, an icon, or both.
#[derive(Clone, Debug)]
pub struct Button<M> {
    /// It gets its place when it is drawn.
    control: Control<M>,
    shows_label: bool,
    icon: Option<Svg>,
    look: Look,
}

impl<M> Button<M> {
    pub fn labelled(id: impl Into<ControlId>, label: String, message: impl Into<M>) -> Self {
        let control = Control::new(id, Role::Button, label, Rect::default(), message);
        Self { control, shows_label: true, icon: None, look: Look::Plain }
    }

    /// The label of this button shows only as a tooltip, so everyone must know its icon.
    pub fn icon(id: impl Into<ControlId>, icon: Svg, label: String, message: impl Into<M>) -> Self {
        let button = Self::labelled(id, label.clone(), message).with_icon(icon).with_tooltip(label);
        Self { shows_label: false, look: Look::Quiet, ..button }
    }

    pub fn stacked(id: impl Into<ControlId>, icon: Svg, label: String, message: impl Into<M>) -> Self {
        Self::labelled(id, label, message).with_icon(icon).with_look(Look::Stacked)
    }

    pub fn with_icon(self, icon: Svg) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn with_tooltip(self, tooltip: String) -> Self {
        Self { control: Control { tooltip: Some(tooltip), ..self.control }, ..self }
    }

    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn main(self, is_main: bool) -> Self {
        if is_main { self.with_look(Look::Main) } else { self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        let look = if is_chosen { Look::Chosen } else { self.look };
        Self { control: Control { is_on: Some(is_chosen), ..self.control }, look, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { control: Control { enabled, ..self.control }, ..self }
    }
}

impl<M> Ui<'_, M> {
    fn button_gap(&self) -> i32 {
        self.layout.px_or(GAP, GAP / 2)
    }

    /// The width of these buttons in a row.
    pub fn buttons_width(&self, buttons: &[Button<M>]) -> i32 {
        buttons.iter().map(|button| self.button_gap() + self.button_width(button)).sum()
    }

    pub fn button_width(&self, button: &Button<M>) -> i32 {
        match button.look {
            _ if !button.shows_label => self.px(CONTROL),
            Look::Stacked => {
                (self.width(&button.control.label, Style::Small) + self.px(GAP / 2)).max(self.layout.px_or(58, 44))
            }
            _ => self.label_width(button) + 2 * self.layout.px_or(2 * GAP, GAP + 2),
        }
    }

    fn label_width(&self, button: &Button<M>) -> i32 {
        self.width(&button.control.label, Style::Strong)
            + if button.icon.is_some() { self.px(ICON + GAP - 2) } else { 0 }
    }

    /// Returns the fill and the ink.
    fn button_colours(&self, button: &Button<M>) -> (Colour, Colour) {
        let theme = self.theme;
        let faint = theme.muted.mix(theme.surface, 0.5);
        match (button.look, button.control.enabled) {
            (Look::Quiet | Look::Stacked | Look::Raised, false) => (theme.surface, faint),
            (_, false) => (theme.control, faint),
            (Look::Main, true) => (theme.accent, theme.accent.ink()),
            (Look::Chosen | Look::Link, true) => (theme.surface, theme.accent),
            (Look::Quiet | Look::Stacked | Look::Raised, true) => (theme.surface, theme.text),
            (Look::Plain, true) => (theme.control, theme.text),
        }
    }

    /// Draws a button as wide as `room`, in the middle of its height.
    pub fn button(&mut self, room: Rect, button: Button<M>) {
        let ((fill, ink), label_width) = (self.button_colours(&button), self.label_width(&button));
        let Button { control, shows_label, icon, look } = button;
        let height = if look == Look::Stacked { self.px(BAR) } else { self.px(BUTTON).min(room.height) };
        let (rect, label) = (room.centred(room.width, height), control.label.clone());
        match look {
            Look::Main if control.enabled => {
                self.rounded(Rect { y: rect.y + self.px(2), ..rect }, fill.mix(Colour::BLACK, 0.3))
            }
            Look::Raised => self.raised(rect, CONTROL_RADIUS, fill),
            _ => {}
        }
        self.filled_control(Control { rect, ..control }, fill);
        if look == Look::Chosen {
            self.outline(rect, 2, ink);
        } else if look == Look::Raised && self.theme.outlines_cards() {
            self.outline(rect, 1, self.theme.line);
        }
        match icon {
            Some(icon) if !shows_label => self.art(icon, rect, self.px(ICON), ink),
            Some(icon) if look == Look::Stacked => {
                let mut inside = rect.centred(rect.width, self.px(ICON + GAP) + self.line_height(Style::Small));
                self.art(icon, inside.cut_top(self.px(ICON + GAP)), self.px(ICON + 2), ink);
                self.text(&label, inside, Align::Centre, Style::Small, ink);
            }
            _ => {
                let mut inside = rect.centred(label_width.min(rect.width - self.px(GAP)), rect.height);
                // An arrow that says "there is more" follows the label, and any other icon leads it.
                let is_trailing = matches!(icon, Some(Svg::IconDown | Svg::IconUp | Svg::IconRight));
                if let Some(icon) = icon {
                    let place =
                        if is_trailing { inside.cut_right(self.px(ICON)) } else { inside.cut_left(self.px(ICON)) };
                    self.art(icon, place, self.px(ICON), ink);
                }
                let align = if is_trailing { Align::Left } else { Align::Right };
                self.text(&label, inside, if icon.is_some() { align } else { Align::Centre }, Style::Strong, ink);
            }
        }
    }

    /// Draws buttons at their own widths, in this order, and takes them off the left of `room`.
    pub fn buttons_left(&mut self, room: &mut Rect, buttons: Vec<Button<M>>) {
        for button in buttons {
            self.button(room.cut_left(self.button_width(&button)), button);
            room.cut_left(self.button_gap());
        }
    }

    /// Draws buttons at their own widths, in this order, and takes them off the right of `room`.
    pub fn buttons_right(&mut self, room: &mut Rect, buttons: Vec<Button<M>>) {
        let mut row = room.cut_right(self.buttons_width(&buttons));
        row.cut_left(self.button_gap());
        self.buttons_left(&mut row, buttons);
    }

    /// Draws buttons of one width that fill `room`, with `gap` between them.
    pub fn button_columns(&mut self, room: Rect, gap: i32, buttons: Vec<Button<M>>) {
        for (place, button) in room.columns(buttons.len(), gap).zip(buttons) {
            self.button(place, button);
        }
    }

    /// Draws choices side by side on one track that fills `room`. Each gets its own width and a share of the rest.
    pub fn segments(&mut self, room: Rect, buttons: Vec<Button<M>>) {
        self.rounded(room, self.theme.control);
        let mut row = room.pad(self.px(2) - self.px(1), self.px(2));
        let mut spare = row.width - buttons.iter().map(|button| self.button_width(button)).sum::<i32>();
        for (left, button) in (1..=buttons.len() as i32).rev().zip(buttons) {
            let share = spare / left;
            spare -= share;
            let place = row.cut_left(self.button_width(&button) + share);
            // Neighbours that are both chosen keep their outlines apart.
            self.button(place.pad(self.px(1), 0), button);
        }
    }

    /// Draws segments at their own widths, and takes them off the right of `room`.
    pub fn segments_right(&mut self, room: &mut Rect, buttons: Vec<Button<M>>) {
        let track = room.cut_right(self.buttons_width(&buttons));
        self.segments(track.centred(track.width, self.px(BUTTON).min(track.height)), buttons);
    }
}
