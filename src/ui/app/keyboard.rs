//! A key goes to the top screen, then to the focus, then to the bindings.

use super::App;
use crate::ui::Key;
use crate::ui::action::Action;

impl App {
    pub(super) fn key(&mut self, key: &Key, repeat: bool) {
        let focus = self.interaction.focus;
        let repeats = |action| matches!(action, Action::Cursor { .. } | Action::Zoom(_) | Action::Undo);
        let presses = matches!(key.name.as_str(), "Space" | "Return" | "Keypad Enter") && !key.alt;
        if repeat && presses {
            return;
        }
        if let Some(outcome) = self.screens.last_mut().and_then(|screen| screen.key(key, focus, &mut self.desk)) {
            return self.follow(outcome);
        }
        let has_board = self.table().is_some();
        let action = match key.name.as_str() {
            "Tab" if !key.alt => return self.step_focus(key.shift),
            "Left" | "Right" | "Up" | "Down" if !has_board => return self.move_focus(&key.name),
            _ if presses && focus.is_some_and(|focus| self.offers(focus)) => focus,
            // With no cell left to open, Return follows the verdict's main button.
            "Return" if has_board && self.shown().verdict.is_some() => Some(Action::Hint),
            _ => self.desk.appearance.bindings.action(key),
        };
        let Some(action) = action.filter(|&action| !repeat || repeats(action)) else { return };
        if self.screens.is_empty()
            || action.is_for_every_screen()
            || (has_board && action.is_for_board())
            || self.offers(action)
        {
            self.act(action);
        }
    }

    fn offers(&self, action: Action) -> bool {
        self.scene().hotspots.iter().any(|hotspot| hotspot.action == action)
    }

    fn step_focus(&mut self, backwards: bool) {
        let mut actions: Vec<Action> = Vec::new();
        for hotspot in self.scene().hotspots {
            if !actions.contains(&hotspot.action) && hotspot.action != Action::Minimap {
                actions.push(hotspot.action);
            }
        }
        if backwards {
            actions.reverse();
        }
        let next = actions.iter().position(|&action| Some(action) == self.interaction.focus).map_or(0, |at| at + 1);
        self.interaction.focus = actions.get(next).or(actions.first()).copied();
    }

    /// To the nearest control in the direction of an arrow key.
    fn move_focus(&mut self, arrow: &str) {
        let hotspots = self.scene().hotspots;
        let Some(from) = hotspots.iter().find(|hotspot| Some(hotspot.action) == self.interaction.focus) else {
            return self.step_focus(false);
        };
        let from = from.rect;
        let ahead = hotspots.iter().filter_map(|hotspot| {
            let to = hotspot.rect;
            let (aside_x, aside_y) = ((to.centre().x - from.centre().x).abs(), (to.centre().y - from.centre().y).abs());
            let (gap, cost) = match arrow {
                "Left" => (from.x - to.right(), 50 * aside_y),
                "Right" => (to.x - from.right(), 50 * aside_y),
                "Up" => (from.y - to.bottom(), aside_x / 16),
                _ => (to.y - from.bottom(), aside_x / 16),
            };
            (gap >= 0).then_some((gap + cost, hotspot.action))
        });
        if let Some((_, action)) = ahead.min_by_key(|&(cost, _)| cost) {
            self.interaction.focus = Some(action);
        }
    }
}
