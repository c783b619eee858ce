//! The pointer goes to a control if it is on one, and otherwise to the board.

use super::state::App;
use crate::game::Phase;
use crate::replay::{Input, MouseButton, Point};
use crate::ui::kit::{ControlId, GAP, Role};
use crate::ui::paint::{Pixel, Rect};
use crate::ui::screens::{ScreenEvent, ScreenKind};

const DOUBLE_CLICK_MS: u64 = 350;
/// A click below the top bar this soon after a game's end was meant for what was there before.
const STRAY_AFTER_END_MS: u64 = 600;
const ROWS_A_WHEEL_STEP: i32 = 3;
/// In the interface's units.
const PAN_A_WHEEL_STEP: i32 = 48;

pub struct Click {
    control: ControlId,
    rect: Rect,
    pub(super) at: Pixel,
    ms: u64,
}

impl App {
    fn recent_click(&self) -> Option<&Click> {
        self.last_click.as_ref().filter(|click| self.shared.now_ms < click.ms + DOUBLE_CLICK_MS)
    }

    /// The second half of a double click is not meant for the board that the first has uncovered.
    fn repeats_click_on_control(&self, at: Pixel) -> bool {
        let reach = self.layout().px(GAP);
        self.recent_click().is_some_and(|click| (at.x - click.at.x).abs().max((at.y - click.at.y).abs()) <= reach)
    }

    fn point_on_board(&mut self, at: Pixel, input: impl FnOnce(Point) -> Input) {
        if let Some((view, layout)) = self.board_view() {
            let input = input(view.point_at(layout, at));
            self.tell_top(ScreenEvent::Input(input));
        }
    }

    pub(super) fn pointer_moved(&mut self, at: Pixel) {
        self.interaction.pointer = Some(at);
        if let Some((button, from)) = self.pan {
            self.pan = Some((button, at));
            if let Some((view, layout)) = self.board_view() {
                view.pan(layout, from, at);
            }
        } else if let Some(pressed) = self.interaction.pressed.clone() {
            self.drag_control(&pressed, at);
        } else {
            self.point_on_board(at, Input::Move);
        }
    }

    pub(super) fn drag_control(&mut self, id: &str, at: Pixel) {
        let scene = self.top_scene();
        let Some(control) = scene.usable_by_id(id) else { return };
        match (control.role, self.board_view()) {
            (Role::Map, Some((view, layout))) => view.drag_minimap(layout, at),
            (Role::Slider, _) => self.tell_top(ScreenEvent::Slid(control.slider_share(at))),
            _ => {}
        }
    }

    pub(super) fn button_down(&mut self, button: MouseButton, at: Pixel) {
        self.interaction.pointer = Some(at);
        let has_just_ended = self.ended_at_ms.is_some_and(|ms| self.shared.now_ms < ms + STRAY_AFTER_END_MS);
        if has_just_ended && self.screen() == ScreenKind::Game && !self.layout().panel.contains(at) {
            return;
        }
        let is_board_held = !self.board_buttons.is_empty();
        let hit = if is_board_held { None } else { self.top_scene().usable_at(at).map(|control| control.id.clone()) };
        match hit {
            Some(id) if button == MouseButton::Left => {
                // On a page the keys go on playing after a click; in a dialog the focus follows it.
                self.interaction.focus = Some(id.clone()).filter(|_| !self.screen().is_page());
                self.drag_control(&id, at);
                self.interaction.pressed = Some(id);
            }
            Some(_) => {}
            None if self.pan.is_some() || self.interaction.pressed.is_some() => {}
            None if button == MouseButton::Left && self.repeats_click_on_control(at) => {}
            None if self.is_ctrl_held && !is_board_held => self.pan = Some((button, at)),
            None => self.press_board(button, at),
        }
    }

    fn press_board(&mut self, button: MouseButton, at: Pixel) {
        if self.has_playable_board()
            && let Some((view, layout)) = self.board_view()
        {
            let point = view.press_at(layout, at);
            let is_flag_mode = view.is_flag_mode;
            let game = self.shown_game().timed.game();
            let is_on_covered = game.phase() == Phase::Playing
                && point.cell(game.size()).is_some_and(|cell| game.tile(cell).number().is_none());
            let meant =
                if is_flag_mode && is_on_covered && button == MouseButton::Left { MouseButton::Right } else { button };
            self.interaction.focus = None;
            self.board_buttons.push((button, meant));
            self.tell_top(ScreenEvent::Input(Input::Down(meant, point)));
        }
    }

    pub(super) fn button_up(&mut self, button: MouseButton, at: Pixel) {
        self.interaction.pointer = Some(at);
        self.pan.take_if(|&mut (dragging, _)| dragging == button);
        if let Some(&(_, meant)) = self.board_buttons.iter().find(|&&(held, _)| held == button) {
            self.board_buttons.retain(|&(held, _)| held != button);
            self.point_on_board(at, |point| Input::Up(meant, point));
        } else if button == MouseButton::Left
            && let Some(pressed) = self.interaction.pressed.take()
        {
            self.click_control(&pressed, at);
        }
    }

    fn click_control(&mut self, id: &str, at: Pixel) {
        let scene = self.top_scene();
        let Some(control) = scene.usable_at(at).filter(|control| control.id == id) else { return };
        // The second half of a double click is not meant for a button that has just taken the first one's place.
        if self.recent_click().is_some_and(|click| click.control != id && click.rect.contains(at)) {
            return;
        }
        self.last_click = Some(Click { control: control.id.clone(), rect: control.rect, at, ms: self.shared.now_ms });
        if let Some(message) = scene.into_message(id) {
            self.send(message);
        }
    }

    pub(super) fn wheel(&mut self, steps: i32) {
        self.tell_top(ScreenEvent::Scroll { rows: steps.saturating_mul(-ROWS_A_WHEEL_STEP) });
        // A touchpad scrolls at a brush of the hand, so a board that fits waits for ctrl.
        let is_meant = self.is_ctrl_held
            || self.settings().wheel_zooms
            || self.board_view().is_some_and(|(view, layout)| !view.fits(layout));
        // A wheel that turns during a middle click would move the board under the chord.
        if is_meant && self.board_buttons.is_empty() {
            self.zoom(steps);
        }
    }

    pub(super) fn sideways_wheel(&mut self, steps: i32) {
        if self.board_buttons.is_empty()
            && let Some((view, layout)) = self.board_view()
        {
            let way = layout.px(PAN_A_WHEEL_STEP) * steps.clamp(-1000, 1000);
            view.pan(layout, Pixel { x: way, y: 0 }, Pixel { x: 0, y: 0 });
        }
    }

    pub(super) fn zoom(&mut self, steps: i32) {
        let pointer = self.interaction.pointer;
        if let Some((view, layout)) = self.board_view() {
            view.zoom(layout, steps, pointer);
        }
    }

    /// Releases every button without effect.
    pub(super) fn let_go(&mut self) {
        self.interaction.pressed = None;
        self.pan = None;
        self.fingers.cancel();
        if !self.board_buttons.is_empty() {
            self.board_buttons.clear();
            self.tell_top(ScreenEvent::Input(Input::LetGo));
        }
    }
}
