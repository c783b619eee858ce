//! Choosing which key does what.

use super::screen::{Effect, KeyPress, Own, Screen, ScreenKind, ScreenUi};
use crate::board::Level;
use crate::ui::action::Action;
use crate::ui::bindings::{Bindings, step};
use crate::ui::context::Context;
use crate::ui::kit::{Align, Button, CONTROL, DialogWidth, GAP, Key, Style};
use crate::ui::paint::{Rect, Svg};
use crate::words::{Msg, Words, say};

/// Every group gets the room of so many rows of two, so that the tabs stay under the pointer.
const ROWS: usize = 6;
/// The width of the button that shows an action's keys.
const KEYS_WIDTH: i32 = 152;

type Actions = &'static [(Action, Msg)];

/// Each tab's id, label and rows.
const GROUPS: [(&str, Msg, Actions); 6] = [
    ("keys-moves", Msg::KeysMoves, MOVES),
    ("keys-games", Msg::KeysGames, GAMES),
    ("keys-coach", Msg::KeysCoach, COACH),
    ("keys-view", Msg::KeysView, VIEW),
    ("keys-reading", Msg::KeysReading, READING),
    ("keys-screens", Msg::KeysScreens, SCREENS),
];

const MOVES: Actions = &[
    (Action::Open, Msg::HelpOpenKey),
    (Action::Flag, Msg::HelpFlags),
    (step(-1, 0), Msg::ActionLeft),
    (step(1, 0), Msg::ActionRight),
    (step(0, -1), Msg::ActionUp),
    (step(0, 1), Msg::ActionDown),
    (Action::FlagMode, Msg::ActionFlagMode),
    (step(-10, 0), Msg::ActionFarLeft),
    (step(10, 0), Msg::ActionFarRight),
    (step(0, -10), Msg::ActionFarUp),
    (step(0, 10), Msg::ActionFarDown),
];

const GAMES: Actions = &[
    (Action::NewGame, Msg::NewGame),
    (Action::PlayAgain, Msg::ActionPlayAgain),
    (Action::Pause, Msg::Pause),
    (Action::SwitchMode, Msg::ActionSwitchMode),
    (Action::ChooseGame, Msg::ChooseGame),
    (Action::Level(Level::Beginner), Msg::LevelBeginner),
    (Action::Level(Level::Intermediate), Msg::LevelIntermediate),
    (Action::Level(Level::Expert), Msg::LevelExpert),
];

const COACH: Actions = &[
    (Action::Hint, Msg::Hint),
    (Action::HintBack, Msg::ActionHintBack),
    (Action::Odds, Msg::Odds),
    (Action::Autoplay, Msg::Autoplay),
    (Action::Undo, Msg::Undo),
    (Action::Analyse, Msg::AnalysisBoard),
    (Action::Pencil { mine: false }, Msg::ActionPencilSafe),
    (Action::Pencil { mine: true }, Msg::ActionPencilMine),
    (Action::PencilMode, Msg::PencilMarks),
    (Action::ErasePencil, Msg::PencilErase),
];

const VIEW: Actions = &[
    (Action::Zoom(1), Msg::ZoomIn),
    (Action::Zoom(-1), Msg::ZoomOut),
    (Action::Fit, Msg::ZoomFit),
    (Action::Fullscreen, Msg::Fullscreen),
];

const READING: Actions = &[
    (Action::NextWork { back: false }, Msg::ActionNextWork),
    (Action::NextWork { back: true }, Msg::ActionPreviousWork),
    (Action::NextMark, Msg::ActionNextMark),
    (Action::ReadAround, Msg::ActionReadAround),
    (Action::ReadStatus, Msg::ActionReadStatus),
    (Action::ReadScreen, Msg::ActionReadScreen),
];

const SCREENS: Actions = &[
    (Action::Practice, Msg::Practice),
    (Action::History, Msg::History),
    (Action::Watch, Msg::Watch),
    (Action::Settings, Msg::Settings),
    (Action::Help, Msg::Help),
    (Action::Back, Msg::Close),
    (Action::Share, Msg::Share),
    (Action::Copy, Msg::ActionCopy),
    (Action::Paste, Msg::ActionPaste),
    (Action::OpenFile, Msg::ActionOpenFile),
];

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
    let mut actions = GROUPS.iter().flat_map(|&(.., actions)| actions);
    actions.find(|&&(known, _)| known == action).map_or_else(String::new, |&(_, label)| words.get(label))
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
                for &(action, _) in actions {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_that_has_a_key_is_listed_once() {
        let listed = GROUPS.iter().flat_map(|&(.., actions)| actions).map(|&(action, _)| Bindings::name_of(action));
        let (mut listed, mut all): (Vec<_>, Vec<_>) = (listed.collect(), Bindings::names().collect());
        listed.sort();
        all.sort();
        assert_eq!(listed, all);
    }
}
