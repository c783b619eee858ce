//! Fingers on a touch screen: a tap is a click, a long touch flags, and fingers pan and zoom.

use super::state::App;
use crate::replay::MouseButton;
use crate::ui::event::TouchPhase;
use crate::ui::fingers::Touch;
use crate::ui::kit::{GAP, ROW, Role};
use crate::ui::paint::Pixel;
use crate::ui::screens::ScreenEvent;

impl App {
    pub(super) fn touch(&mut self, finger: i64, phase: TouchPhase, at: Pixel) {
        let slop = self.layout().px(GAP + GAP / 2);
        for touch in self.fingers.touch(finger, phase, at, self.shared.now_ms, slop) {
            self.carry_out_touch(touch);
        }
    }

    pub(super) fn check_for_long_touch(&mut self) {
        if let Some(touch) = self.fingers.take_long_touch(self.shared.now_ms) {
            self.carry_out_touch(touch);
        }
    }

    fn carry_out_touch(&mut self, touch: Touch) {
        match touch {
            Touch::Tap(at) => self.click(MouseButton::Left, at),
            Touch::Long(at) if self.top_scene().usable_at(at).is_some() => self.click(MouseButton::Left, at),
            Touch::Long(at) => self.click(MouseButton::Right, at),
            Touch::Drag { from, to } => self.drag_finger(from, to),
            Touch::Zoom { steps, about } => {
                if let Some((view, layout)) = self.board_view() {
                    view.zoom(layout, steps, Some(about));
                }
            }
        }
    }

    fn click(&mut self, button: MouseButton, at: Pixel) {
        self.button_down(button, at);
        self.button_up(button, at);
        // A finger that has lifted points at nothing, so no tooltip stays behind.
        self.interaction.pointer = None;
    }

    fn drag_finger(&mut self, from: Pixel, to: Pixel) {
        let scene = self.top_scene();
        if let Some(control) = scene.usable_at(from).filter(|control| matches!(control.role, Role::Slider | Role::Map))
        {
            self.drag_control(&control.id, to);
        } else if let Some((view, layout)) = self.board_view() {
            view.pan(layout, from, to);
        } else {
            let row = self.layout().px(ROW);
            self.tell_top(ScreenEvent::Scroll { rows: from.y.div_euclid(row) - to.y.div_euclid(row) });
        }
    }
}
