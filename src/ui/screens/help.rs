//! The rules and the controls.

use super::screen::{Screen, ScreenKind, ScreenUi};
use crate::board::Level;
use crate::ui::action::Action;
use crate::ui::bindings::{Bindings, step};
use crate::ui::context::Context;
use crate::ui::kit::Key;
use crate::ui::kit::{Button, DialogWidth, GAP, Style};
use crate::words::{Msg, Words};

fn mouse_rows(chord: Msg) -> [(Msg, Msg); 5] {
    [
        (Msg::HelpLeft, Msg::HelpOpens),
        (Msg::HelpRight, Msg::HelpFlags),
        (chord, Msg::HelpChords),
        (Msg::HelpWheel, Msg::HelpZooms),
        (Msg::HelpDrag, Msg::HelpPans),
    ]
}

/// The menu shows the keys of its own entries.
const KEYS: &[(&[Action], Msg)] = &[
    (&[step(-1, 0), step(1, 0), step(0, -1), step(0, 1)], Msg::HelpCursor),
    (&[Action::Open], Msg::HelpOpenKey),
    (&[Action::Flag], Msg::HelpFlags),
    (&[Action::FlagMode], Msg::ActionFlagMode),
    (&[Action::Pencil { mine: false }, Action::Pencil { mine: true }], Msg::HelpPencil),
    (&[Action::Hint], Msg::Hint),
    (&[Action::Pause], Msg::Pause),
    (&[Action::NewGame], Msg::NewGame),
    (
        &[Action::Level(Level::Beginner), Action::Level(Level::Intermediate), Action::Level(Level::Expert)],
        Msg::HelpLevels,
    ),
    (&[Action::SwitchMode], Msg::ActionSwitchMode),
    (&[Action::Zoom(1), Action::Zoom(-1), Action::Fit], Msg::HelpZoomKeys),
    (&[Action::Copy, Action::Paste], Msg::HelpCodes),
];

pub struct HelpScreen;

fn key_rows(bindings: &Bindings, words: &Words) -> Vec<(String, String)> {
    let rows = KEYS.iter().map(|&(actions, effect)| {
        let keys: Vec<String> =
            actions.iter().filter_map(|&action| bindings.keys(action).next()).map(|key| key.label(words)).collect();
        let keys = if keys.is_empty() { "–".into() } else { keys.join(if actions.len() > 3 { " " } else { " / " }) };
        (keys, words.get(effect))
    });
    rows.chain([(words.get(Msg::KeyTab), words.get(Msg::HelpTab))]).collect()
}

impl Screen for HelpScreen {
    type Command = ();

    fn kind(&self) -> ScreenKind {
        ScreenKind::Help
    }

    fn draw(&self, ui: &mut ScreenUi<()>, context: &Context) {
        let words = ui.words;
        let gap = ui.px(GAP);
        let chord = if context.settings().options.left_click_chords { Msg::HelpOnNumber } else { Msg::HelpMiddle };
        let mouse = mouse_rows(chord)
            .map(|(gesture, effect)| (words.with(gesture, vec![("ctrl", Key::CTRL_LABEL.into())]), words.get(effect)));
        let keys = key_rows(context.bindings, words);
        ui.dialog(Msg::Help, DialogWidth::Wide, Action::Back, |ui, room| {
            let mut left = *room;
            let mut right = left.cut_right(left.width / 2);
            left.cut_right(3 * gap);

            for rule in [Msg::HelpRules, Msg::HelpChordRule] {
                ui.paragraph(&words.get(rule), &mut left, Style::Body, ui.theme.text);
                left.cut_top(gap);
            }
            let tutorial = Button::labelled("tutorial", words.get(Msg::Tutorial), Action::Tutorial).main(true);
            ui.buttons_left(&mut ui.control_row(&mut left), vec![tutorial]);
            left.cut_top(gap);
            ui.heading(&words.get(Msg::HelpMouse), &mut left);
            ui.definitions(&mut left, &mouse);

            ui.heading(&words.get(Msg::HelpKeys), &mut right);
            ui.definitions(&mut right, &keys);
            room.cut_top(left.y.max(right.y) - room.y);
        });
    }
}
