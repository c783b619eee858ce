//! A key goes to the top screen, then to the focus, then to the bindings.

use super::state::{App, action_of};
use crate::ui::action::Action;
use crate::ui::keys::Key;
use crate::ui::kit::{ControlId, Direction, Role};
use crate::ui::screens::{KeyPress, Message, ScreenEvent, ScreenKind};

/// After going back to a game, undo waits this long before it touches that game's moves.
const UNDO_REST_MS: u64 = 1000;

fn direction(key: &Key) -> Option<Direction> {
    match key.name_if_bare() {
        "Left" => Some(Direction::Left),
        "Right" => Some(Direction::Right),
        "Up" => Some(Direction::Up),
        "Down" => Some(Direction::Down),
        _ => None,
    }
}

impl App {
    pub(super) fn key(&mut self, readings: &[Key], typed: Option<&str>, is_repeat: bool) {
        let Some(key) = self.shared.bindings.meant(readings) else { return };
        self.is_key_on_mouse = Key::MOUSE_BUTTONS.contains(&key.name.as_str());
        let presses = key.presses();
        if is_repeat && presses {
            return;
        }
        let has_board = self.has_playable_board();
        let action = self.shared.bindings.action(key);
        let focus = self.interaction.focus.as_deref();
        if let Some(command) = self.top().command_for_key(KeyPress { key, typed, is_repeat, action, focus }) {
            self.send(Message::Own(command));
        } else if key.name == "Tab" && !key.alt && !key.ctrl {
            let scene = self.top_scene();
            self.move_focus(if key.shift { scene.previous_focus(focus) } else { scene.next_focus(focus) });
        } else if let Some(direction) = direction(key).filter(|_| !has_board) {
            self.move_focus(self.top_scene().focus_towards(focus, direction));
        } else if presses && let Some(message) = focus.and_then(|id| self.top_scene().into_message(id)) {
            self.send(message);
        } else if key.is_return() && has_board && self.shown_game().verdict.is_some() {
            // With no cell left to open, Return follows the verdict's main button.
            self.act(Action::Hint);
        } else if action == Some(Action::Undo) && self.is_undo_one_too_many(is_repeat) {
            // A key that is held or hammered stays within one game.
        } else if let Some(action) = action.filter(|action| !is_repeat || action.repeats()) {
            let goes_back = action == Action::Undo && self.undo_goes_back();
            self.bound_key(action);
            self.went_back_at_ms = goes_back.then_some(self.shared.now_ms);
        }
    }

    fn is_undo_one_too_many(&self, is_repeat: bool) -> bool {
        match self.went_back_at_ms {
            Some(ms) => is_repeat || self.shared.now_ms < ms + UNDO_REST_MS,
            None => is_repeat && self.undo_goes_back(),
        }
    }

    fn bound_key(&mut self, action: Action) {
        let works_here = self.screen() == ScreenKind::Game
            || (action.is_for_every_screen() && !(action == Action::NewGame && self.screen().has_boards_of_its_own()))
            || (action == Action::Paste
                && self.top_scene().usable().any(|control| {
                    control.role == Role::Field && self.interaction.focus.as_ref() == Some(&control.id)
                }))
            || (action.is_for_board() && self.has_playable_board())
            || self.top_scene().usable().any(|control| action_of(control) == Some(action));
        if works_here {
            self.act(action);
        }
    }

    fn move_focus(&mut self, focus: Option<ControlId>) {
        self.interaction.focus = focus;
        self.tell_top(ScreenEvent::FocusMoved);
    }
}
