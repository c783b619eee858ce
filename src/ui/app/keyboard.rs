//! A key goes to the top screen, then to the focus, then to the bindings.

use super::App;
use crate::ui::Key;
use crate::ui::action::Action;

impl App {
    pub(super) fn key(&mut self, key: &Key, repeat: bool) {
        let focus = self.attention.focus;
        if let Some(outcome) = self.screens.last_mut().and_then(|screen| screen.key(key, focus, &mut self.desk)) {
            return self.follow(outcome);
        }
        let on_screen = !self.screens.is_empty();
        let action = match key.name.as_str() {
            _ if key.alt => self.desk.look.bindings.action(key),
            "Tab" => return self.step_focus(key.shift),
            "Left" | "Up" if on_screen => return self.step_focus(true),
            "Right" | "Down" if on_screen => return self.step_focus(false),
            "Space" | "Return" | "Keypad Enter" if self.focus_index().is_some() => focus,
            _ => self.desk.look.bindings.action(key),
        };
        let reaches = |action| !on_screen || self.offers(action) || works_on_every_screen(action);
        if let Some(action) = action.filter(|&action| !repeat && reaches(action)) {
            self.act(action);
        }
    }

    fn offers(&self, action: Action) -> bool {
        self.scene().hotspots.iter().any(|hotspot| hotspot.action == action)
    }

    fn focus_index(&self) -> Option<usize> {
        let focus = self.attention.focus?;
        self.scene().hotspots.iter().position(|hotspot| hotspot.action == focus)
    }

    fn step_focus(&mut self, backwards: bool) {
        let mut actions: Vec<Action> = Vec::new();
        for hotspot in self.scene().hotspots {
            if !actions.contains(&hotspot.action) {
                actions.push(hotspot.action);
            }
        }
        if backwards {
            actions.reverse();
        }
        let next = actions.iter().position(|&action| Some(action) == self.attention.focus).map_or(0, |at| at + 1);
        self.attention.focus = actions.get(next).or(actions.first()).copied();
    }
}

fn works_on_every_screen(action: Action) -> bool {
    matches!(action, Action::Back | Action::Fullscreen | Action::NewGame | Action::Hint | Action::HintBack)
}
