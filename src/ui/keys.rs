//! Keys, and the actions that they are bound to.

use std::fmt;

use super::action::Action;
use crate::board::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// SDL's name for it, as SDL spells it.
    pub name: String,
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Key {
    /// Reads `F2` or `ctrl+Z`. `spell` gives SDL's spelling of a key name, if it is one.
    pub fn parse(text: &str, spell: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let (mut ctrl, mut shift, mut alt) = (false, false, false);
        let mut name = text.trim();
        while let Some((modifier, rest)) = name.split_once('+') {
            match modifier.trim().to_ascii_lowercase().as_str() {
                "ctrl" => ctrl = true,
                "shift" => shift = true,
                "alt" => alt = true,
                _ => break,
            }
            name = rest.trim();
        }
        Some(Self { name: spell(name)?, ctrl, shift, alt })
    }

    /// The letter or digit that it types.
    pub fn character(&self) -> Option<char> {
        let name = self.name.strip_prefix("Keypad ").unwrap_or(&self.name);
        name.parse().ok().filter(|typed: &char| typed.is_ascii_alphanumeric() && !self.ctrl && !self.alt)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (held, prefix) in [(self.ctrl, "Ctrl+"), (self.alt, "Alt+"), (self.shift, "Shift+")] {
            f.write_str(if held { prefix } else { "" })?;
        }
        f.write_str(&self.name)
    }
}

const DEFAULTS: &[(Action, &[&str])] = &[
    (Action::NewGame, &["F2"]),
    (Action::Level(Level::Beginner), &["1"]),
    (Action::Level(Level::Intermediate), &["2"]),
    (Action::Level(Level::Expert), &["3"]),
    (Action::ChooseGame, &["N"]),
    (Action::SwitchMode, &["M"]),
    (Action::PlayAgain, &["shift+F2"]),
    (Action::Pause, &["P"]),
    (Action::Hint, &["H"]),
    (Action::HintBack, &["shift+H"]),
    (Action::Odds, &["O"]),
    (Action::Undo, &["ctrl+Z"]),
    (Action::History, &["S"]),
    (Action::Watch, &["R"]),
    (Action::Share, &["C"]),
    (Action::Copy, &["ctrl+C"]),
    (Action::Paste, &["ctrl+V"]),
    (Action::Fullscreen, &["F11"]),
    (Action::Back, &["Escape"]),
];

pub struct Bindings(Vec<(Key, Action)>);

impl Default for Bindings {
    fn default() -> Self {
        let bind = |action, name| Key::parse(name, |name| Some(name.into())).map(|key| (key, action));
        Self(DEFAULTS.iter().flat_map(|&(action, keys)| keys.iter().filter_map(move |key| bind(action, key))).collect())
    }
}

impl Bindings {
    pub fn action(&self, key: &Key) -> Option<Action> {
        let bound = |key: &Key| self.0.iter().find(|(bound, _)| bound == key).map(|&(_, action)| action);
        // Some keyboards need shift for a digit or a sign.
        bound(key).or_else(|| bound(&Key { shift: false, ..key.clone() }))
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = &Key> {
        self.0.iter().filter(move |&&(_, bound)| bound == action).map(|(key, _)| key)
    }
}
