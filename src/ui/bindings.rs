//! Which key does what.

use crate::board::Level;
use crate::language::{Phrase, phrase};
use crate::store::{KeyLine, same_name};
use crate::text::quoted;
use crate::ui::action::Action;
use crate::ui::kit::Key;
use crate::words::Words;

pub const fn step(dx: i8, dy: i8) -> Action {
    Action::Cursor { dx, dy }
}

/// The screens on which a key works, besides those that have a button for its action.
#[derive(Clone, Copy)]
pub enum Scope {
    Game,
    /// Any screen that has a board to play on.
    Board,
    Anywhere,
}

/// Each action's name in the settings file, where its keys work, and those keys.
const DEFAULTS: &[(&str, Action, Scope, &[&str])] = &[
    ("new_game", Action::NewGame, Scope::Anywhere, &["F2"]),
    ("play_again", Action::PlayAgain, Scope::Game, &["shift+F2"]),
    ("beginner", Action::Level(Level::Beginner), Scope::Game, &["1", "Keypad 1"]),
    ("intermediate", Action::Level(Level::Intermediate), Scope::Game, &["2", "Keypad 2"]),
    ("expert", Action::Level(Level::Expert), Scope::Game, &["3", "Keypad 3"]),
    ("choose_board", Action::ChooseGame, Scope::Game, &["N"]),
    ("switch_mode", Action::SwitchMode, Scope::Game, &["M"]),
    ("left", step(-1, 0), Scope::Board, &["Left"]),
    ("right", step(1, 0), Scope::Board, &["Right"]),
    ("up", step(0, -1), Scope::Board, &["Up"]),
    ("down", step(0, 1), Scope::Board, &["Down"]),
    ("far_left", step(-10, 0), Scope::Board, &["shift+Left"]),
    ("far_right", step(10, 0), Scope::Board, &["shift+Right"]),
    ("far_up", step(0, -10), Scope::Board, &["shift+Up"]),
    ("far_down", step(0, 10), Scope::Board, &["shift+Down"]),
    ("open", Action::Open, Scope::Board, &["Space", "Return", "Keypad Enter"]),
    ("flag", Action::Flag, Scope::Board, &["F"]),
    ("flag_mode", Action::FlagMode, Scope::Board, &["G"]),
    ("pencil_safe", Action::Pencil { mine: false }, Scope::Board, &["V"]),
    ("pencil_mine", Action::Pencil { mine: true }, Scope::Board, &["X"]),
    ("pencil_mode", Action::PencilMode, Scope::Board, &["Q"]),
    ("erase_pencil", Action::ErasePencil, Scope::Board, &["Backspace"]),
    ("next_number", Action::NextWork { back: false }, Scope::Anywhere, &["."]),
    ("previous_number", Action::NextWork { back: true }, Scope::Anywhere, &[","]),
    ("next_mark", Action::NextMark, Scope::Anywhere, &["J"]),
    ("read_around", Action::ReadAround, Scope::Anywhere, &["D"]),
    ("read_status", Action::ReadStatus, Scope::Anywhere, &["I"]),
    ("read_screen", Action::ReadScreen, Scope::Anywhere, &["ctrl+R"]),
    ("zoom_in", Action::Zoom(1), Scope::Anywhere, &["+", "=", "Keypad +"]),
    ("zoom_out", Action::Zoom(-1), Scope::Anywhere, &["-", "Keypad -"]),
    ("fit", Action::Fit, Scope::Anywhere, &["0", "Keypad 0"]),
    ("pause", Action::Pause, Scope::Game, &["P"]),
    ("hint", Action::Hint, Scope::Anywhere, &["H"]),
    ("hint_back", Action::HintBack, Scope::Anywhere, &["shift+H"]),
    ("odds", Action::Odds, Scope::Board, &["O"]),
    ("watch_it_play", Action::Autoplay, Scope::Game, &["A"]),
    ("undo", Action::Undo, Scope::Board, &["ctrl+Z"]),
    ("practice", Action::Practice, Scope::Game, &["T"]),
    ("analyse", Action::Analyse, Scope::Game, &["B"]),
    ("history", Action::History, Scope::Game, &["S"]),
    ("replay", Action::Watch, Scope::Game, &["R"]),
    ("share", Action::Share, Scope::Game, &["C"]),
    ("copy", Action::Copy, Scope::Game, &["ctrl+C"]),
    ("paste", Action::Paste, Scope::Game, &["ctrl+V"]),
    ("open_file", Action::OpenFile, Scope::Anywhere, &["ctrl+O"]),
    ("settings", Action::Settings, Scope::Game, &["F10", "ctrl+,"]),
    ("help", Action::Help, Scope::Anywhere, &["F1"]),
    ("fullscreen", Action::Fullscreen, Scope::Anywhere, &["F11"]),
    ("back", Action::Back, Scope::Anywhere, &["Escape"]),
];

pub struct Bindings {
    bound: Vec<(Key, Action)>,
    /// Gives SDL's spelling of a key name, if it is one.
    spell: fn(&str) -> Option<String>,
}

impl Bindings {
    /// Starts from the defaults, and changes them by the player's `lines`. A line that is at fault is named, and changes nothing.
    pub fn new(lines: &[KeyLine], spell: fn(&str) -> Option<String>) -> (Self, Vec<Phrase>) {
        let bind = |action, name| Key::parse(name, |name| Some(name.into())).map(|key| (key, action));
        let defaults =
            DEFAULTS.iter().flat_map(|&(_, action, _, keys)| keys.iter().filter_map(move |key| bind(action, key)));
        let mut bindings = Self { bound: defaults.collect(), spell };
        let faults = lines.iter().filter_map(|line| {
            bindings.apply(line).err().map(|cause| phrase!(SettingsLine, line = line.number).because(cause))
        });
        let faults = faults.collect();
        bindings.add_far_moves(lines);
        (bindings, faults)
    }

    /// Follows a change that was made in the window. The faults of the file's own lines were named at the start.
    pub fn reload(&mut self, lines: &[KeyLine]) {
        *self = Self::new(lines, self.spell).0;
    }

    /// Shift with a key of the cursor moves far, unless the player's `lines` have another use for either.
    fn add_far_moves(&mut self, lines: &[KeyLine]) {
        let is_chosen = |action| lines.iter().any(|line| same_name(&line.action, Self::name_of(action)));
        for (key, action) in self.bound.clone() {
            let Action::Cursor { dx: dx @ -1..=1, dy: dy @ -1..=1 } = action else { continue };
            let (shifted, far) = (Key { shift: true, ..key }, step(10 * dx, 10 * dy));
            let is_taken = self.action(&shifted).is_some_and(|other| other == far || is_chosen(other));
            if !is_taken && !is_chosen(far) {
                self.bound.retain(|(key, _)| *key != shifted);
                self.bound.push((shifted, far));
            }
        }
    }

    fn apply(&mut self, line: &KeyLine) -> Result<(), Phrase> {
        let known = DEFAULTS.iter().find(|(name, ..)| same_name(&line.action, name));
        let &(_, action, ..) = known.ok_or_else(|| phrase!(SettingNoAction, name = quoted(&line.action)))?;
        let read =
            |name: &String| Key::parse(name, self.spell).ok_or_else(|| phrase!(SettingNoKey, name = quoted(name)));
        let keys = line.keys.iter().map(read).collect::<Result<Vec<Key>, _>>()?;
        self.bound.retain(|(key, bound)| *bound != action && !keys.contains(key));
        self.bound.extend(keys.into_iter().map(|key| (key, action)));
        Ok(())
    }

    #[cfg(test)]
    pub fn names() -> impl Iterator<Item = &'static str> {
        DEFAULTS.iter().map(|&(name, ..)| name)
    }

    /// The action's name in the settings file.
    pub fn name_of(action: Action) -> &'static str {
        DEFAULTS.iter().find(|&&(_, known, ..)| known == action).map_or("", |&(name, ..)| name)
    }

    pub fn scope_of(action: Action) -> Scope {
        DEFAULTS.iter().find(|&&(_, known, ..)| known == action).map_or(Scope::Game, |&(_, _, scope, _)| scope)
    }

    /// Changes the settings' `lines` so that `action` has just these `keys`, and no other action has them.
    pub fn rewrite(&self, lines: &mut Vec<KeyLine>, action: Action, keys: &[Key]) {
        for line in lines.iter_mut() {
            line.keys.retain(|name| Key::parse(name, self.spell).is_none_or(|key| !keys.contains(&key)));
        }
        let name = Self::name_of(action);
        let keys = keys.iter().map(Key::to_string).collect();
        match lines.iter_mut().rfind(|line| same_name(&line.action, name)) {
            Some(line) => line.keys = keys,
            None => lines.push(KeyLine { number: 0, action: name.into(), keys }),
        }
    }

    pub fn action(&self, key: &Key) -> Option<Action> {
        self.bound.iter().find(|(bound, _)| bound == key).map(|&(_, action)| action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = &Key> {
        self.bound.iter().filter(move |&&(_, bound)| bound == action).map(|(key, _)| key)
    }

    /// Names the action's first key, if it has one.
    pub fn label(&self, action: Action, words: &Words) -> Option<String> {
        Some(self.keys(action).next()?.label(words))
    }

    /// Picks which of the `readings` of one press the player means: the first that is bound, or else the plainest.
    pub fn meant<'k>(&self, readings: &'k [Key]) -> Option<&'k Key> {
        let first = |is_meant: &dyn Fn(&Key) -> bool| readings.iter().find(|key| is_meant(key));
        // A binding such as `shift+=` names the key, and so goes before the sign that it types.
        first(&|key| key.shift && self.action(key).is_some())
            .or_else(|| first(&|key| self.action(key).is_some()))
            .or_else(|| first(&|key| key.character().is_some()))
            .or_else(|| first(&|key| key.name.is_ascii()))
            .or(readings.first())
    }
}
