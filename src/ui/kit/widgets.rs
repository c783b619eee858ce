//! Tiles, switches, sliders, bars and tooltips.

use super::{Align, Button, CONTROL, Control, GAP, ICON, ROW, Style, Ui};
use crate::ui::paint::{Colour, Item, Rect};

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
        if control.enabled && self.has_focus(&control.id) {
            self.outline(control.rect.inset(-self.px(3)), 2, self.theme.accent);
        }
        self.control(control);
    }

    pub(super) fn has_focus(&self, id: &str) -> bool {
        self.interaction.focus.as_deref() == Some(id)
    }

    /// Draws a large choice: a title, and lines under it that say what it is.
    pub fn tile(&mut self, control: Control<M>, lines: &[String], is_chosen: bool) {
        let theme = self.theme;
        let (rect, title) = (control.rect, control.label.clone());
        self.filled_control(control, if is_chosen { theme.control.mix(theme.accent, 0.1) } else { theme.control });
        if is_chosen {
            self.outline(rect, 2, theme.accent);
        }
        let style = if lines.len() > 1 { Style::Title } else { Style::Strong };
        let height = self.line_height(style) + lines.len() as i32 * self.line_height(Style::Small);
        let mut room = rect.centred(rect.width - self.px(2 * GAP), height);
        self.text(&title, room.cut_top(self.line_height(style)), Align::Centre, style, theme.text);
        for line in lines {
            self.text(line, room.cut_top(self.line_height(Style::Small)), Align::Centre, Style::Small, theme.muted);
        }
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
        for (rect, colour) in [(track, fill), (knob, ink)] {
            self.push(Item::Box { rect, radius: rect.height / 2, thickness: None, colour });
        }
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

    /// Draws the background of the bar along the top. Returns the room on it.
    pub fn top_bar(&mut self) -> Rect {
        let panel = self.layout.panel;
        self.fill(panel, self.theme.surface);
        self.fill(panel.foot(self.px(1)), self.theme.line);
        panel.centred(panel.width - self.px(2 * GAP), self.px(CONTROL))
    }

    /// Draws the background of a bar near the bottom. Returns the room on it.
    pub fn bottom_bar(&mut self, bar: Rect) -> Rect {
        self.fill(bar, self.theme.surface);
        self.fill(bar.top(self.px(1)), self.theme.line);
        bar.pad(self.px(GAP), 0)
    }

    /// Draws the bar along the bottom, with a message and its buttons. Messages live here, where they hide no cell.
    pub fn footer(&mut self, message: &str, colour: Colour, buttons: Vec<Button<M>>) {
        let mut room = self.bottom_bar(self.layout.footer);
        self.buttons_right(&mut room, buttons);
        self.message(message, room.pad(self.px(GAP), 0), Style::Body, colour);
    }

    /// Draws a tooltip under `anchor`, or above it at the window's foot.
    pub fn tooltip(&mut self, text: &str, anchor: Rect) {
        let window = self.layout.window.inset(self.px(GAP / 2));
        let (height, gap) = (self.px(ROW), self.px(GAP));
        let below = anchor.bottom() + gap;
        let y = if below + height <= window.bottom() { below } else { anchor.y - gap - height };
        let width = (self.width(text, Style::Small) + 2 * gap).min(window.width);
        let tip = Rect { y, ..anchor.centred(width, height) }.kept_within(window);
        self.rounded(tip, self.theme.text);
        self.text(text, tip, Align::Centre, Style::Small, self.theme.surface);
    }
}
