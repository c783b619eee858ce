//! The pointer goes to a hotspot if it is on one, and otherwise to the board.

use super::App;
use crate::replay::{Input, MouseButton, Point};
use crate::ui::action::Action;
use crate::ui::draw::{Pixel, Rect};
use crate::ui::minimap;

const DOUBLE_CLICK_MS: u64 = 350;

impl App {
    fn send(&mut self, at: Pixel, input: impl FnOnce(Point) -> Input) {
        if let Some((table, layout)) = self.table() {
            table.input(input(table.grid(&layout).point(at)));
        }
    }

    pub(super) fn pointer_moved(&mut self, at: Pixel) {
        self.interaction.pointer = Some(at);
        if let (Some(screen), Some(pressed)) = (self.screens.last_mut(), self.interaction.pressed) {
            screen.drag(pressed, at, &self.desk);
        }
        let (pan, on_minimap) = (self.pan, self.interaction.pressed == Some(Action::Minimap));
        self.pan = pan.map(|(button, _)| (button, at));
        match (self.camera(), pan) {
            (Some((camera, layout)), Some((_, from))) => camera.pan(&layout, at.x - from.x, at.y - from.y),
            (Some((camera, layout)), None) if on_minimap => minimap::drag(camera, &layout, at),
            _ => self.send(at, Input::Move),
        }
    }

    pub(super) fn button_down(&mut self, button: MouseButton, at: Pixel) {
        self.interaction.pointer = Some(at);
        let hit = self.scene().hotspot_at(at).map(|hotspot| hotspot.action);
        match hit.filter(|_| self.board_buttons.is_empty()) {
            Some(action) if button == MouseButton::Left => {
                self.interaction.pressed = Some(action);
                self.interaction.focus =
                    Some(action).filter(|_| self.screens.last().is_some_and(|screen| !screen.is_page()));
                self.pointer_moved(at);
            }
            None if self.pan.is_some() => {}
            None if self.is_ctrl_held && self.board_buttons.is_empty() => self.pan = Some((button, at)),
            None if self.interaction.pressed.is_none() && self.table().is_some() => {
                self.interaction.focus = None;
                self.board_buttons.push(button);
                self.send(at, |point| Input::Down(button, point));
            }
            _ => {}
        }
    }

    pub(super) fn button_up(&mut self, button: MouseButton, at: Pixel) {
        self.interaction.pointer = Some(at);
        self.pan.take_if(|&mut (dragging, _)| dragging == button);
        if self.board_buttons.contains(&button) {
            self.board_buttons.retain(|&held| held != button);
            self.send(at, |point| Input::Up(button, point));
        } else if let Some(pressed) = self.interaction.pressed.take_if(|_| button == MouseButton::Left)
            && let Some(hotspot) = self.scene().hotspot_at(at).filter(|hotspot| hotspot.action == pressed)
        {
            // The second half of a double click is not meant for a button that has just taken the first one's place.
            let is_stray = |(rect, ms): (Rect, u64)| {
                rect != hotspot.rect && rect.contains(at) && self.desk.now_ms < ms + DOUBLE_CLICK_MS
            };
            if pressed == Action::Hint || !self.last_click.is_some_and(is_stray) {
                self.last_click = Some((hotspot.rect, self.desk.now_ms));
                self.act(pressed);
            }
        }
    }

    pub(super) fn wheel(&mut self, steps: i32) {
        if let Some(screen) = self.screens.last_mut() {
            screen.wheel(steps, &self.desk);
        }
        // A wheel that turns during a middle click would move the board under the chord.
        if self.board_buttons.is_empty() {
            self.zoom(steps);
        }
    }

    /// About the pointer where it is over the board, and else about the cursor or the middle.
    pub(super) fn zoom(&mut self, steps: i32) {
        let (pointer, cursor) = (self.interaction.pointer, self.table().and_then(|(table, _)| table.cursor.shown()));
        if let Some((camera, layout)) = self.camera() {
            let grid = camera.grid(&layout);
            let anchors = [pointer, cursor.map(|cell| grid.rect(cell).centre())];
            let anchor = anchors.into_iter().flatten().find(|&at| grid.visible.contains(at));
            camera.zoom(&layout, steps, anchor.unwrap_or(grid.visible.centre()));
        }
    }

    /// Releases every button without effect.
    pub(super) fn let_go(&mut self) {
        (self.interaction.pressed, self.pan) = (None, None);
        if !std::mem::take(&mut self.board_buttons).is_empty() {
            self.send(Pixel::default(), |_| Input::LetGo);
        }
    }
}
