//! Buttons, fields, dialogs and tooltips.

use super::{Align, Colour, GAP, Hotspot, Item, Rect, Scene, Style, Svg, Ui};
use crate::ui::action::Action;
use crate::words::{Msg, say};

/// The height of a button or a field.
pub const CONTROL: i32 = 36;
const ICON: i32 = 20;

/// A button with a label, an icon, or both.
#[derive(Clone, Debug)]
pub struct Button {
    action: Action,
    label: Option<String>,
    icon: Option<Svg>,
    tooltip: Option<Msg>,
    accented: bool,
    enabled: bool,
}

impl Button {
    pub fn label(label: String, action: Action) -> Self {
        Self { action, label: Some(label), icon: None, tooltip: None, accented: false, enabled: true }
    }

    pub fn icon(icon: Svg, tooltip: Msg, action: Action) -> Self {
        Self { action, label: None, icon: Some(icon), tooltip: Some(tooltip), accented: false, enabled: true }
    }

    pub fn with_icon(self, icon: Svg) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn with_tooltip(self, tooltip: Msg) -> Self {
        Self { tooltip: Some(tooltip), ..self }
    }

    /// The main button, or the chosen one.
    pub fn accented(self, accented: bool) -> Self {
        Self { accented, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Ui<'_> {
    /// Makes `rect` answer to the pointer and the keyboard, without drawing anything.
    pub fn hotspot(&mut self, rect: Rect, action: Action, tooltip: Option<String>) {
        let tooltip = tooltip.map(|label| match self.appearance.bindings.keys(action).next() {
            Some(key) => say!(self.words, WithKey, label = label, key = key.to_string()),
            None => label,
        });
        self.scene.hotspots.push(Hotspot { rect, action, tooltip });
    }

    /// A hotspot with a background that shows hover, press and focus.
    pub fn touchable(&mut self, rect: Rect, action: Action, tooltip: Option<String>, fill: Colour) {
        let is_hovered = self.interaction.pointer.is_some_and(|at| rect.contains(at));
        self.rounded(
            rect,
            if is_hovered { self.theme.touched(fill, self.interaction.pressed == Some(action)) } else { fill },
        );
        if self.interaction.focus == Some(action) {
            self.outline(rect.inset(-self.px(3)), 2, self.theme.accent);
        }
        self.hotspot(rect, action, tooltip);
    }

    pub fn button_width(&self, control: &Button) -> i32 {
        let Some(label) = &control.label else { return self.px(CONTROL) };
        self.width(label, Style::Body) + self.px(3 * GAP) + control.icon.map_or(0, |_| self.px(ICON))
    }

    pub fn button(&mut self, room: Rect, control: Button) {
        let theme = self.theme;
        let rect = room.centred(room.width, self.px(CONTROL).min(room.height));
        let (fill, ink) = match control {
            Button { enabled: false, label: None, .. } => (theme.surface, theme.muted.mix(theme.surface, 0.6)),
            Button { enabled: false, .. } => (theme.control, theme.muted),
            Button { accented: true, .. } => (theme.accent, theme.accent.ink()),
            Button { label: None, .. } => (theme.surface, theme.muted),
            _ => (theme.control, theme.text),
        };
        if control.enabled {
            let has_key = self.appearance.bindings.keys(control.action).next().is_some();
            let tooltip = control.tooltip.map(|tooltip| self.words.get(tooltip));
            self.touchable(rect, control.action, tooltip.or(control.label.clone().filter(|_| has_key)), fill);
        } else {
            self.rounded(rect, fill);
        }
        let mut inside = rect.pad(self.px(GAP), 0);
        if let Some(icon) = control.icon {
            let room = if control.label.is_some() { inside.cut_right(self.px(ICON)) } else { rect };
            self.art(icon, room, self.px(ICON), ink);
        }
        if let Some(label) = &control.label {
            self.text(label, inside, Align::Centre, Style::Body, ink);
        }
    }

    /// Buttons at their own widths, in this order, taken off the right of `room`.
    pub fn buttons_right(&mut self, room: &mut Rect, controls: Vec<Button>) {
        let gap = self.px(GAP / 2);
        let mut row = room.cut_right(controls.iter().map(|control| gap + self.button_width(control)).sum());
        for control in controls {
            row.cut_left(gap);
            self.button(row.cut_left(self.button_width(&control)), control);
        }
    }

    /// Buttons that share `room` equally.
    pub fn buttons_across(&mut self, room: Rect, controls: Vec<Button>) {
        for (rect, control) in room.columns(controls.len(), self.px(GAP / 2)).zip(controls) {
            self.button(rect, control);
        }
    }

    /// A labelled row off the top of `room`. Returns the place for its control.
    pub fn form_row(&mut self, room: &mut Rect, label: Msg, control_width: i32) -> Rect {
        let mut row = room.cut_top(self.px(CONTROL));
        room.cut_top(self.px(GAP));
        let control = row.cut_right(self.px(control_width));
        self.text(&self.words.get(label), row, Align::Left, Style::Body, self.theme.text);
        control
    }

    /// A label, and a knob that lies to the right when it is on.
    pub fn switch(&mut self, rect: Rect, label: Msg, is_on: bool, action: Action) {
        let theme = self.theme;
        self.touchable(rect, action, None, theme.surface);
        let mut inside = rect.pad(self.px(GAP), 0);
        let track = inside.cut_right(self.px(36)).centred(self.px(36), self.px(20));
        inside.cut_right(self.px(GAP));
        self.text(&self.words.get(label), inside, Align::Left, Style::Body, theme.text);
        let mut slot = track.inset(self.px(3));
        let knob = if is_on { slot.cut_right(slot.height) } else { slot.cut_left(slot.height) };
        let (fill, ink) =
            if is_on { (theme.accent, theme.accent.ink()) } else { (theme.line.mix(theme.surface, 0.3), theme.muted) };
        for (rect, colour) in [(track, fill), (knob, ink)] {
            self.push(Item::Box { rect, radius: rect.height / 2, thickness: None, colour });
        }
    }

    /// A text field. What is `selected` is replaced by the next key.
    pub fn field(&mut self, rect: Rect, text: &str, action: Action, selected: bool) {
        self.touchable(rect, action, None, self.theme.control);
        let inside = rect.pad(self.px(GAP + GAP / 2), self.px(GAP));
        let written = Rect { width: self.width(text, Style::Body).min(inside.width), ..inside };
        if self.interaction.focus == Some(action) && selected && !text.is_empty() {
            self.fill(written.pad(-self.px(1), 0), self.theme.accent.with_alpha(56));
        } else if self.interaction.focus == Some(action) {
            self.fill(Rect { x: written.right(), width: self.px(1), ..written }, self.theme.text);
        }
        self.text(text, inside, Align::Left, Style::Body, self.theme.text);
    }

    /// A card over a dimmed window, as tall as what `content` takes off the top of its room.
    pub fn dialog(&mut self, title: Msg, width: i32, content: impl Fn(&mut Self, &mut Rect)) {
        self.dialog_closed_by(title, width, Action::Back, content);
    }

    pub fn dialog_closed_by(&mut self, title: Msg, width: i32, closer: Action, content: impl Fn(&mut Self, &mut Rect)) {
        let window = self.appearance.layout.window;
        let (width, margin, heading) = (self.px(width), self.px(3 * GAP), self.px(CONTROL + GAP));

        let behind = std::mem::take(&mut self.scene);
        let mut trial = Rect::new(0, 0, width - 2 * margin, window.height);
        content(self, &mut trial);
        self.scene = Scene { items: behind.items, hotspots: Vec::new() };

        let card = window.centred(width, heading + trial.y + 2 * margin - self.px(GAP));
        self.fill(window, Colour::OVERLAY);
        self.card(card);
        let mut room = card.pad(margin, margin - self.px(GAP));
        let mut top = Rect { height: self.px(CONTROL), ..room.cut_top(heading) };
        let close = top.cut_right(self.px(CONTROL));
        self.text(&self.words.get(title), top, Align::Left, Style::Title, self.theme.text);
        content(self, &mut room);
        self.button(close, Button::icon(Svg::IconClose, Msg::Close, closer));
    }

    /// The tooltip of the hotspot under the pointer, or else of the focused one.
    pub fn tooltip(&mut self) {
        let hovered = self.interaction.pointer.and_then(|at| self.scene.hotspot_at(at));
        let focused = self.scene.hotspots.iter().find(|hotspot| Some(hotspot.action) == self.interaction.focus);
        let Some(Hotspot { rect, tooltip: Some(text), .. }) = hovered.or(focused).cloned() else { return };
        let window = self.appearance.layout.window.inset(self.px(GAP / 2));
        let (height, gap) = (self.px(28), self.px(GAP));
        let below = rect.bottom() + gap;
        let y = if below + height <= window.bottom() { below } else { rect.y - gap - height };
        let width = (self.width(&text, Style::Small) + 2 * gap).min(window.width);
        let tip = Rect { y, ..rect.centred(width, height) }.kept_within(window);
        self.rounded(tip, self.theme.text);
        self.text(&text, tip, Align::Centre, Style::Small, self.theme.surface);
    }
}
