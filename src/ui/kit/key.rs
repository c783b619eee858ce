//! A key with its modifiers, and what it is called.

use std::fmt;

use crate::words::{Msg, Words, say};

/// The keys whose names are words. Any other is shown as the character or the label that it has.
const NAMES: [(&str, Msg); 19] = [
    ("Left", Msg::KeyLeft),
    ("Right", Msg::KeyRight),
    ("Up", Msg::KeyUp),
    ("Down", Msg::KeyDown),
    ("Space", Msg::KeySpace),
    ("Return", Msg::KeyReturn),
    ("Escape", Msg::KeyEscape),
    ("Backspace", Msg::KeyBackspace),
    ("Tab", Msg::KeyTab),
    ("Delete", Msg::KeyDelete),
    ("Insert", Msg::KeyInsert),
    ("Home", Msg::KeyHome),
    ("End", Msg::KeyEnd),
    ("PageUp", Msg::KeyPageUp),
    ("PageDown", Msg::KeyPageDown),
    (".", Msg::KeyFullStop),
    (",", Msg::KeyComma),
    (Key::MOUSE_BUTTONS[0], Msg::KeyMouseBack),
    (Key::MOUSE_BUTTONS[1], Msg::KeyMouseForward),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// The name is SDL's, as SDL spells it.
    pub name: String,
    /// On macOS this is Cmd.
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Key {
    /// The spare buttons on a mouse's side are bound like keys, under these names.
    pub const MOUSE_BUTTONS: [&str; 2] = ["Mouse 4", "Mouse 5"];
    /// This is written on the key that the settings call ctrl.
    pub const CTRL_LABEL: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

    /// Makes a key without a modifier.
    pub fn bare(name: &str) -> Self {
        Self { name: name.into(), ctrl: false, shift: false, alt: false }
    }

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

    /// Returns the name, or nothing while a modifier is held. A key with a fixed meaning has it only when pressed alone.
    pub fn name_if_bare(&self) -> &str {
        if self.ctrl || self.shift || self.alt { "" } else { &self.name }
    }

    pub fn is_return(&self) -> bool {
        matches!(self.name_if_bare(), "Return" | "Keypad Enter")
    }

    /// Says whether the key presses the control that has the focus.
    pub fn presses(&self) -> bool {
        self.name_if_bare() == "Space" || self.is_return()
    }

    /// Returns the letter or digit that the key types.
    pub fn character(&self) -> Option<char> {
        let name = self.name.strip_prefix("Keypad ").unwrap_or(&self.name);
        name.parse().ok().filter(|typed: &char| typed.is_ascii_alphanumeric() && !self.ctrl && !self.alt)
    }

    /// Names the key in the player's language.
    pub fn label(&self, words: &Words) -> String {
        let name = match (NAMES.iter().find(|(name, _)| *name == self.name), self.name.strip_prefix("Keypad ")) {
            (Some(&(_, message)), _) => words.get(message),
            (None, Some(key)) => say!(words, KeyKeypad, key = key),
            (None, None) => self.name.to_string(),
        };
        self.modifiers(Self::CTRL_LABEL) + &name
    }

    fn modifiers(&self, ctrl: &str) -> String {
        let held = [(self.ctrl, ctrl), (self.alt, "Alt"), (self.shift, "Shift")].into_iter().filter(|&(held, _)| held);
        held.map(|(_, name)| format!("{name}+")).collect()
    }
}

/// A key is displayed as the settings file spells it.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.modifiers("Ctrl"), self.name)
    }
}
