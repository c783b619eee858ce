//! Keys, and the actions that they are bound to.

use std::fmt;

use super::action::Action;
use crate::board::Level;
use crate::store::{KeyLine, SettingsFault, same_name};
use crate::text::quoted;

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

    pub fn is_return(&self) -> bool {
        matches!(self.name.as_str(), "Return" | "Keypad Enter")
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
            if held {
                f.write_str(prefix)?;
            }
        }
        f.write_str(&self.name)
    }
}

pub const fn step(dx: i8, dy: i8) -> Action {
    Action::Cursor { dx, dy }
}

/// Each action's name in the settings file, and its keys.
const DEFAULTS: &[(&str, Action, &[&str])] = &[
    ("new_game", Action::NewGame, &["F2"]),
    ("play_again", Action::PlayAgain, &["shift+F2"]),
    ("beginner", Action::Level(Level::Beginner), &["1", "Keypad 1"]),
    ("intermediate", Action::Level(Level::Intermediate), &["2", "Keypad 2"]),
    ("expert", Action::Level(Level::Expert), &["3", "Keypad 3"]),
    ("choose_board", Action::ChooseGame, &["N"]),
    ("switch_mode", Action::SwitchMode, &["M"]),
    ("left", step(-1, 0), &["Left"]),
    ("right", step(1, 0), &["Right"]),
    ("up", step(0, -1), &["Up"]),
    ("down", step(0, 1), &["Down"]),
    ("far_left", step(-10, 0), &["shift+Left"]),
    ("far_right", step(10, 0), &["shift+Right"]),
    ("far_up", step(0, -10), &["shift+Up"]),
    ("far_down", step(0, 10), &["shift+Down"]),
    ("open", Action::Open, &["Space", "Return", "Keypad Enter"]),
    ("flag", Action::Flag, &["F"]),
    ("flag_mode", Action::FlagMode, &["G"]),
    ("zoom_in", Action::Zoom(1), &["+", "=", "Keypad +"]),
    ("zoom_out", Action::Zoom(-1), &["-", "Keypad -"]),
    ("fit", Action::Fit, &["0", "Keypad 0"]),
    ("pause", Action::Pause, &["P"]),
    ("hint", Action::Hint, &["H"]),
    ("hint_back", Action::HintBack, &["shift+H"]),
    ("odds", Action::Odds, &["O"]),
    ("undo", Action::Undo, &["ctrl+Z"]),
    ("history", Action::History, &["S"]),
    ("replay", Action::Watch, &["R"]),
    ("share", Action::Share, &["C"]),
    ("copy", Action::Copy, &["ctrl+C"]),
    ("paste", Action::Paste, &["ctrl+V"]),
    ("open_file", Action::OpenFile, &["ctrl+O"]),
    ("settings", Action::Settings, &["F10", "ctrl+,"]),
    ("help", Action::Help, &["F1"]),
    ("fullscreen", Action::Fullscreen, &["F11"]),
    ("back", Action::Back, &["Escape"]),
];

pub struct Bindings(Vec<(Key, Action)>);

impl Bindings {
    /// The defaults, changed by the player's `lines`. A line that is at fault is named, and changes nothing.
    pub fn new(lines: &[KeyLine], spell: fn(&str) -> Option<String>) -> (Self, Vec<SettingsFault>) {
        let bind = |action, name| Key::parse(name, |name| Some(name.into())).map(|key| (key, action));
        let defaults =
            DEFAULTS.iter().flat_map(|&(_, action, keys)| keys.iter().filter_map(move |key| bind(action, key)));
        let mut bindings = Self(defaults.collect());
        let faults = lines.iter().filter_map(|line| {
            bindings.rebind(line, spell).err().map(|cause| SettingsFault::Line { line: line.number, cause })
        });
        let faults = faults.collect();
        (bindings, faults)
    }

    fn rebind(&mut self, line: &KeyLine, spell: fn(&str) -> Option<String>) -> Result<(), String> {
        let known = DEFAULTS.iter().find(|(name, ..)| same_name(&line.action, name));
        let &(_, action, _) = known.ok_or_else(|| format!("{} is nothing that a key can do", quoted(&line.action)))?;
        let keys = line
            .keys
            .iter()
            .map(|name| Key::parse(name, spell).ok_or_else(|| format!("{} is no key name", quoted(name))));
        let keys = keys.collect::<Result<Vec<Key>, _>>()?;
        self.0.retain(|(key, bound)| *bound != action && !keys.contains(key));
        self.0.extend(keys.into_iter().map(|key| (key, action)));
        Ok(())
    }

    pub fn action(&self, key: &Key) -> Option<Action> {
        let bound = |key: &Key| self.0.iter().find(|(bound, _)| bound == key).map(|&(_, action)| action);
        // Some keyboards need shift for a digit or a sign.
        bound(key).or_else(|| bound(&Key { shift: false, ..key.clone() }))
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = &Key> {
        self.0.iter().filter(move |&&(_, bound)| bound == action).map(|(key, _)| key)
    }
}
