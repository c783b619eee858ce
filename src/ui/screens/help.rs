//! The rules and the controls.

use super::screen::{Effect, Own, Screen, ScreenKind, ScreenUi};
use crate::board::Level;
use crate::ui::action::Action;
use crate::ui::bindings::{Bindings, step};
use crate::ui::context::Context;
use crate::ui::kit::{Appearance, Button, DialogWidth, GAP, Key, Style};
use crate::words::{Device, Msg, Words};

/// Each row has what a mouse does, what a finger does, and the effect of both.
fn gesture_rows(chord: Msg) -> [(Msg, Msg, Msg); 5] {
    [
        (Msg::HelpLeft, Msg::HelpTap, Msg::HelpOpens),
        (Msg::HelpRight, Msg::HelpHold, Msg::HelpFlags),
        (chord, Msg::HelpTapNumber, Msg::HelpChords),
        (Msg::HelpWheel, Msg::HelpPinch, Msg::HelpZooms),
        (Msg::HelpDrag, Msg::HelpFingerDrag, Msg::HelpPans),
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
    (&[Action::Undo], Msg::Undo),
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

const READING_KEYS: &[(&[Action], Msg)] = &[
    (&[Action::ReadAround], Msg::HelpReadAround),
    (&[Action::ReadStatus], Msg::ActionReadStatus),
    (&[Action::NextWork { back: false }, Action::NextWork { back: true }], Msg::HelpNextWork),
    (&[Action::NextMark], Msg::ActionNextMark),
    (&[Action::ReadScreen], Msg::HelpReadScreen),
];

/// What the left column tells of. With keys alone, that is the keys which read the board.
const TOPICS: [(&str, Msg, Device); 3] = [
    ("help-mouse", Msg::HelpMouse, Device::Mouse),
    ("help-touch", Msg::HelpTouch, Device::Touch),
    ("help-reader", Msg::HelpReader, Device::Keys),
];

pub struct HelpScreen {
    topic: Device,
}

impl HelpScreen {
    pub fn new(context: &Context) -> Self {
        let Appearance { words, is_spoken, .. } = &context.appearance;
        Self { topic: if words.device == Device::Keys && !is_spoken { Device::Mouse } else { words.device } }
    }
}

fn key_rows(rows: &[(&[Action], Msg)], bindings: &Bindings, words: &Words) -> Vec<(String, String)> {
    let rows = rows.iter().map(|&(actions, effect)| {
        let keys: Vec<String> =
            actions.iter().filter_map(|&action| bindings.keys(action).next()).map(|key| key.label(words)).collect();
        let keys = if keys.is_empty() { "–".into() } else { keys.join(if actions.len() > 3 { " " } else { " / " }) };
        (keys, words.get(effect))
    });
    rows.collect()
}

impl Screen for HelpScreen {
    type Command = Device;
    const KIND: ScreenKind = ScreenKind::Help;

    fn draw(&self, ui: &mut ScreenUi<Device>, context: &Context) {
        let words = ui.words;
        let gap = ui.px(GAP);
        let chord = if context.settings().options.left_click_chords { Msg::HelpOnNumber } else { Msg::HelpMiddle };
        let worded = |gesture, effect| (words.with(gesture, vec![("ctrl", Key::CTRL_LABEL.into())]), words.get(effect));
        let gestures = match self.topic {
            Device::Mouse => gesture_rows(chord).map(|(mouse, _, effect)| worded(mouse, effect)).into(),
            Device::Touch => gesture_rows(chord).map(|(_, touch, effect)| worded(touch, effect)).into(),
            Device::Keys => key_rows(READING_KEYS, &context.bindings, words),
        };
        let mut keys = key_rows(KEYS, &context.bindings, words);
        keys.push((words.get(Msg::KeyTab), words.get(Msg::HelpTab)));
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
            left.cut_top(ui.layout.px_or(2 * GAP, GAP));
            ui.segments(ui.control_row(&mut left), ui.tabs(&TOPICS, self.topic, Own));
            left.cut_top(gap / 2);
            ui.definitions(&mut left, &gestures);

            ui.heading(&words.get(Msg::HelpKeys), &mut right);
            ui.definitions(&mut right, &keys);
            room.cut_top(left.y.max(right.y) - room.y);
        });
    }

    fn command(&mut self, topic: Device, _: &Context) -> Vec<Effect> {
        self.topic = topic;
        Vec::new()
    }
}
