//! Choosing which key does what.

use super::screen::{Effect, KeyPress, Own, Screen, ScreenKind, ScreenUi};
use crate::ui::action::Action;
use crate::ui::bindings::{Bindings, GROUPS, row_of};
use crate::ui::context::Context;
use crate::ui::kit::{Align, Button, CONTROL, DialogWidth, GAP, Key, Style};
use crate::ui::paint::{Rect, Svg};
use crate::words::{Msg, Words, say};

/// Every group gets the room of so many rows of two, so that the tabs stay under the pointer.
const ROWS: usize = 6;
/// The width of the button that shows an action's keys.
const KEYS_WIDTH: i32 = 152;

/// An action that waits for its key.
#[derive(Clone, Copy, PartialEq)]
pub struct Choosing {
    action: Action,
    /// The key joins those that the action has, rather than replace them.
    adds: bool,
}

pub enum Command {
    Show(usize),
    Choose(Choosing),
    Pressed(Key),
    Reset,
}

#[derive(Default)]
pub struct KeysScreen {
    group: usize,
    choosing: Option<Choosing>,
    /// The last key that was taken from another action, and that action.
    taken: Option<(Key, Action)>,
}

fn label_of(action: Action, words: &Words) -> String {
    row_of(action).map_or_else(String::new, |&(_, _, label, ..)| words.get(label))
}

impl KeysScreen {
    fn draw_action(&self, ui: &mut ScreenUi<Command>, mut row: Rect, action: Action, bindings: &Bindings) {
        let words = ui.words;
        let id = Bindings::name_of(action).replace('_', "-");
        let (replacing, adding) = (Choosing { action, adds: false }, Choosing { action, adds: true });
        let add_place = row.cut_right(ui.px(CONTROL));
        row.cut_right(ui.px(GAP / 2));
        let place = row.cut_right(ui.px(KEYS_WIDTH));
        let name = label_of(action, words);
        ui.text(&name, row, Align::Left, Style::Body, ui.theme.text);

        let keys: Vec<String> = bindings.keys(action).map(|key| key.label(words)).collect();
        let all = keys.join(" / ");
        let is_choosing = self.choosing.is_some_and(|choosing| choosing.action == action);
        let label = match &keys[..] {
            _ if is_choosing => words.get(Msg::KeysPress),
            [] => words.get(Msg::KeysNone),
            [first, others @ ..]
                if ui.width(&all, Style::Strong) > place.width - ui.px(2 * GAP) && !others.is_empty() =>
            {
                say!(words, KeysAndMore, key = first, count = others.len())
            }
            _ => all.clone(),
        };
        let is_partial = !is_choosing && label != all && !keys.is_empty();
        let button = Button::labelled(format!("key-{id}"), label, Own(Command::Choose(replacing))).chosen(is_choosing);
        ui.button(place, if is_partial { button.with_tooltip(all) } else { button });
        // By ear, the button needs the name that stands beside it.
        ui.tell_instead(|_| String::new(), row);
        ui.tell(&name, place);
        let add = Own(Command::Choose(adding));
        ui.button(add_place, Button::icon(format!("add-key-{id}"), Svg::IconPlus, words.get(Msg::KeysAdd), add));
    }

    fn advice(&self, words: &Words) -> String {
        match (self.choosing, &self.taken) {
            (Some(choosing), _) => say!(words, KeysWaiting, action = label_of(choosing.action, words)),
            (None, Some((key, action))) => {
                say!(words, KeysTaken, key = key.label(words), action = label_of(*action, words))
            }
            (None, None) => words.get(Msg::KeysHow),
        }
    }

    fn bind(&mut self, key: Key, context: &Context) -> Vec<Effect> {
        let Some(Choosing { action, adds }) = self.choosing.take() else { return Vec::new() };
        // Escape cancels, unless it is given back to its own action. Tab must go on reaching every button.
        if key.name == "Tab" || (key.name == "Escape" && action != Action::Back) {
            return Vec::new();
        }
        let bindings = &context.bindings;
        self.taken = bindings.action(&key).filter(|&other| other != action).map(|other| (key.clone(), other));
        let mut keys: Vec<Key> = bindings.keys(action).filter(|&kept| adds && *kept != key).cloned().collect();
        keys.push(key);
        vec![Effect::change_settings(context, |settings| bindings.rewrite(&mut settings.keys, action, &keys))]
    }
}

impl Screen for KeysScreen {
    type Command = Command;
    const KIND: ScreenKind = ScreenKind::Keys;

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let words = ui.words;
        ui.dialog(Msg::ChangeKeys, DialogWidth::Wide, Action::CloseScreen, |ui, room| {
            let tabs = GROUPS.iter().enumerate().map(|(index, &(id, label, _))| {
                Button::labelled(id, words.get(label), Own(Command::Show(index))).chosen(index == self.group)
            });
            ui.segments(ui.button_row(room), tabs.collect());
            room.cut_top(ui.px(GAP));
            let pitch = ui.px(CONTROL + GAP);
            let table = room.cut_top(pitch * ROWS as i32);
            let (.., actions) = GROUPS[self.group];
            for (mut column, actions) in table.columns(2, ui.px(2 * GAP)).zip(actions.chunks(actions.len().div_ceil(2)))
            {
                for &(action, ..) in actions {
                    self.draw_action(ui, column.cut_top(pitch).pad(0, ui.px(GAP / 2)), action, &context.bindings);
                }
            }
            ui.divider(room);
            let mut row = ui.control_row(room);
            let reset = Button::labelled("reset-keys", words.get(Msg::KeysReset), Own(Command::Reset));
            ui.buttons_right(&mut row, vec![reset.enabled(!context.settings().keys.is_empty())]);
            row.cut_right(ui.px(2 * GAP));
            let colour = if self.choosing.is_some() || self.taken.is_some() { ui.theme.text } else { ui.theme.muted };
            ui.message(&self.advice(words), row, Style::Small, colour);
        });
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        match command {
            Command::Show(group) => *self = Self { group, ..Self::default() },
            Command::Choose(choosing) => self.choosing = (self.choosing != Some(choosing)).then_some(choosing),
            Command::Pressed(key) => return self.bind(key, context),
            Command::Reset => {
                *self = Self { group: self.group, ..Self::default() };
                return vec![Effect::change_settings(context, |settings| settings.keys.clear())];
            }
        }
        Vec::new()
    }

    fn command_for_key(&self, press: KeyPress) -> Option<Command> {
        (self.choosing.is_some() && !press.is_repeat).then(|| Command::Pressed(press.key.clone()))
    }
}
