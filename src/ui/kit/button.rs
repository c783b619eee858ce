use super::{Align, CONTROL, Control, ControlId, GAP, ICON, Role, Style, Ui};
use crate::ui::paint::{Rect, Svg};

/// A button that shows its label, an icon, or both.
#[derive(Clone, Debug)]
pub struct Button<M> {
    id: ControlId,
    message: M,
    label: String,
    shows_label: bool,
    icon: Option<Svg>,
    tooltip: Option<String>,
    accented: bool,
    enabled: bool,
}

impl<M> Button<M> {
    pub fn labelled(id: impl Into<ControlId>, label: String, message: impl Into<M>) -> Self {
        let (id, message) = (id.into(), message.into());
        Self { id, message, label, shows_label: true, icon: None, tooltip: None, accented: false, enabled: true }
    }

    /// The label of this button shows only as a tooltip.
    pub fn icon(id: impl Into<ControlId>, icon: Svg, label: String, message: impl Into<M>) -> Self {
        let button = Self::labelled(id, label.clone(), message).with_icon(icon).with_tooltip(label);
        Self { shows_label: false, ..button }
    }

    pub fn with_icon(self, icon: Svg) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn with_tooltip(self, tooltip: String) -> Self {
        Self { tooltip: Some(tooltip), ..self }
    }

    /// An accent marks the main button, or the chosen one.
    pub fn accented(self, accented: bool) -> Self {
        Self { accented, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl<M> Ui<'_, M> {
    /// The width of these buttons in a row.
    pub fn buttons_width(&self, buttons: &[Button<M>]) -> i32 {
        buttons.iter().map(|button| self.px(GAP / 2) + self.button_width(button)).sum()
    }

    pub fn button_width(&self, button: &Button<M>) -> i32 {
        if !button.shows_label {
            return self.px(CONTROL);
        }
        let icon = if button.icon.is_some() { self.px(ICON) } else { 0 };
        self.width(&button.label, Style::Body) + self.px(3 * GAP) + icon
    }

    /// Draws a button as wide as `room`, in the middle of its height.
    pub fn button(&mut self, room: Rect, button: Button<M>) {
        let Button { id, message, label, shows_label, icon, tooltip, accented, enabled } = button;
        let theme = self.theme;
        let rect = room.centred(room.width, self.px(CONTROL).min(room.height));
        let (fill, ink) = match (enabled, shows_label) {
            (false, false) => (theme.surface, theme.muted.mix(theme.surface, 0.6)),
            (false, true) => (theme.control, theme.muted),
            (true, _) if accented => (theme.accent, theme.accent.ink()),
            (true, false) => (theme.surface, theme.muted),
            (true, true) => (theme.control, theme.text),
        };
        let control = Control::new(id, Role::Button, label.clone(), rect, message);
        self.filled_control(Control { enabled, tooltip, ..control }, fill);
        let mut inside = rect.pad(self.px(GAP), 0);
        if let Some(icon) = icon {
            let room = if shows_label { inside.cut_right(self.px(ICON)) } else { rect };
            self.art(icon, room, self.px(ICON), ink);
        }
        if shows_label {
            self.text(&label, inside, Align::Centre, Style::Body, ink);
        }
    }

    /// Draws buttons at their own widths, in this order, and takes them off the left of `room`.
    pub fn buttons_left(&mut self, room: &mut Rect, buttons: Vec<Button<M>>) {
        for button in buttons {
            self.button(room.cut_left(self.button_width(&button)), button);
            room.cut_left(self.px(GAP / 2));
        }
    }

    /// Draws buttons at their own widths, in this order, and takes them off the right of `room`.
    pub fn buttons_right(&mut self, room: &mut Rect, buttons: Vec<Button<M>>) {
        let gap = self.px(GAP / 2);
        let mut row = room.cut_right(self.buttons_width(&buttons));
        row.cut_left(gap);
        self.buttons_left(&mut row, buttons);
    }

    /// Draws buttons at their own widths, with the rest of `room` shared equally among them.
    pub fn buttons_filling(&mut self, mut room: Rect, buttons: Vec<Button<M>>) {
        let gap = self.px(GAP / 2);
        let spare = (room.width + gap - self.buttons_width(&buttons)) / buttons.len().max(1) as i32;
        for button in buttons {
            self.button(room.cut_left(self.button_width(&button) + spare), button);
            room.cut_left(gap);
        }
    }

    /// Draws buttons that share `room` equally.
    pub fn buttons_across(&mut self, room: Rect, buttons: Vec<Button<M>>) {
        for (rect, button) in room.columns(buttons.len(), self.px(GAP / 2)).zip(buttons) {
            self.button(rect, button);
        }
    }
}
