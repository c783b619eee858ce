//! Tiles, switches, sliders and tooltips.

use super::{Align, CONTROL, CONTROL_RADIUS, Control, GAP, ICON, ROW, Role, Scene, Style, Ui};
use crate::ui::paint::{Colour, Pixel, Rect, Svg};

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
        self.control(control);
    }

    /// Rings the control that has the keyboard's focus. It comes last, so that nothing can cover it.
    pub fn focus_ring<N>(&mut self, scene: &Scene<N>) {
        let focused = self.interaction.focus.as_deref().and_then(|id| scene.usable_by_id(id));
        if let Some(control) = focused.filter(|control| self.interaction.shows_focus || control.role == Role::Field) {
            // What is chosen has a ring in the accent colour already.
            let colour = if control.role == Role::Field { self.theme.accent } else { self.theme.text };
            self.outline_by(control.rect.inset(-self.px(3)), CONTROL_RADIUS + 3, 2, colour);
        }
    }

    /// Draws the background of a large choice. Returns the room on it.
    pub fn tile(&mut self, control: Control<M>, is_chosen: bool) -> Rect {
        let (theme, rect) = (self.theme, control.rect);
        let fill = if is_chosen { theme.chosen() } else { theme.control.mix(theme.surface, 0.3) };
        self.filled_control(Control { is_on: Some(is_chosen), ..control }, fill);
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
        self.filled_control(Control { is_on: Some(is_on), ..control }, theme.surface);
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

    /// Draws a ring around a finger that fills up as `share` runs from 0 to 1, and above it what the hold will do.
    pub fn hold_ring(&mut self, at: Pixel, share: f32, icon: Svg) {
        const RADIUS: i32 = 34;
        const CORNERS: u16 = 48;
        let (radius, theme) = (self.px(RADIUS), self.theme);
        let around = Rect::new(at.x, at.y, 0, 0).inset(-radius - self.px(5));
        self.outline_by(around, 2 * RADIUS, 10, theme.surface.with_alpha(220));
        let corner = |index: u16| {
            let (sin, cos) = (std::f32::consts::TAU * f32::from(index) / f32::from(CORNERS)).sin_cos();
            Pixel { x: at.x + (radius as f32 * sin).round() as i32, y: at.y - (radius as f32 * cos).round() as i32 }
        };
        self.polyline(&(0..=(share * f32::from(CORNERS)) as u16).map(corner).collect::<Vec<_>>(), 6, theme.accent);
        let badge =
            Rect { y: around.y - self.px(CONTROL + GAP / 2), ..around.centred(self.px(CONTROL), self.px(CONTROL)) };
        self.pill(badge, theme.accent);
        self.art(icon, badge, self.px(ICON + 2), theme.accent.ink());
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
