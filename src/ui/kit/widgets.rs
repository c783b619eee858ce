//! Tiles, switches, sliders and tooltips.

use super::{Align, CONTROL, CONTROL_RADIUS, Control, GAP, ICON, ROW, Role, Style, Ui};
use crate::ui::paint::{Colour, Rect};

impl<M> Ui<'_, M> {
    /// Makes a control answer to the pointer and the keyboard, without drawing anything.
    pub fn control(&mut self, control: Control<M>) {
        self.scene.controls.push(control);
    }

    /// Draws a control with a background that shows hover, press and focus.
    pub fn filled_control(&mut self, control: Control<M>, fill: Colour) {
        let is_hovered = control.enabled && self.interaction.pointer.is_some_and(|at| control.rect.contains(at));
        let is_pressed = self.interaction.pressed.as_ref() == Some(&control.id);
        self.rounded(control.rect, if is_hovered { self.theme.touched(fill, is_pressed) } else { fill });
        if control.enabled
            && self.has_focus(&control.id)
            && (self.interaction.shows_focus || control.role == Role::Field)
        {
            self.outline_by(control.rect.inset(-self.px(3)), CONTROL_RADIUS + 3, 2, self.theme.accent);
        }
        self.control(control);
    }

    pub(super) fn has_focus(&self, id: &str) -> bool {
        self.interaction.focus.as_deref() == Some(id)
    }

    /// Draws the background of a large choice. Returns the room on it.
    pub fn tile(&mut self, control: Control<M>, is_chosen: bool) -> Rect {
        let (theme, rect) = (self.theme, control.rect);
        self.filled_control(control, if is_chosen { theme.chosen() } else { theme.control.mix(theme.surface, 0.3) });
        if is_chosen {
            self.outline(rect, 2, theme.accent);
        }
        rect.inset(self.px(GAP + GAP / 2))
    }

    /// Draws a label with its help, and a knob that lies to the right when it is on.
    pub fn switch(&mut self, control: Control<M>, help: &str, is_on: bool) {
        let theme = self.theme;
        let label = control.label.clone();
        let mut inside = control.rect.pad(self.px(GAP), 0);
        self.filled_control(control, theme.surface);
        let track = inside.cut_right(self.px(CONTROL)).centred(self.px(CONTROL), self.px(ICON));
        inside.cut_right(self.px(GAP));
        self.labelled_help(&label, help, inside);
        let mut slot = track.inset(self.px(3));
        let knob = if is_on { slot.cut_right(slot.height) } else { slot.cut_left(slot.height) };
        let (fill, ink) =
            if is_on { (theme.accent, theme.accent.ink()) } else { (theme.line.mix(theme.surface, 0.3), theme.muted) };
        self.pill(track, fill);
        self.pill(knob, ink);
    }

    /// Draws a knob at `share` of a track's length. Returns the track.
    pub fn slider(&mut self, control: Control<M>, share: f64) -> Rect {
        let track = control.slider_track();
        let knob = control.rect.height * 4 / 5;
        let filled = (f64::from(track.width) * share) as i32;
        self.filled_control(control, self.theme.surface);
        self.rounded(track, self.theme.line);
        self.rounded(Rect { width: filled, ..track }, self.theme.accent);
        self.rounded(Rect { x: track.x + filled, width: 0, ..track }.centred(knob, knob), self.theme.accent);
        track
    }

    /// Draws a tooltip under `anchor`, or above it at the window's foot.
    pub fn tooltip(&mut self, text: &str, anchor: Rect) {
        let window = self.layout.window.inset(self.px(GAP / 2));
        let (height, gap) = (self.px(ROW), self.px(GAP));
        let below = anchor.bottom() + gap;
        let y = if below + height <= window.bottom() { below } else { anchor.y - gap - height };
        let width = (self.width(text, Style::Small) + 2 * gap).min(window.width);
        let tip = Rect { y, ..anchor.centred(width, height) }.kept_within(window);
        self.tooltip_at(text, tip);
    }

    /// Draws a tooltip to the left of `anchor`, for a row of a list.
    pub fn tooltip_beside(&mut self, text: &str, anchor: Rect) {
        let width = self.width(text, Style::Small) + self.px(2 * GAP);
        self.tooltip_at(text, Rect { x: anchor.x - width - self.px(GAP), ..anchor.centred(width, self.px(ROW)) });
    }

    fn tooltip_at(&mut self, text: &str, tip: Rect) {
        self.rounded_by(tip, GAP, self.theme.text);
        self.text(text, tip, Align::Centre, Style::Small, self.theme.surface);
    }
}
