//! Which key does what.

use crate::board::Level;
use crate::language::{Phrase, phrase};
use crate::store::{KeyLine, same_name};
use crate::text::quoted;
use crate::ui::action::Action;
use crate::ui::kit::Key;
use crate::words::{Msg, Words};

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

/// An action, its name in the settings file, its label, where its keys work, and those keys.
pub type Row = (Action, &'static str, Msg, Scope, &'static [&'static str]);

/// The groups are the tabs on which keys are changed, each with its id and its label.
pub const GROUPS: [(&str, Msg, &[Row]); 6] = [
    ("keys-moves", Msg::KeysMoves, MOVES),
    ("keys-games", Msg::KeysGames, GAMES),
    ("keys-coach", Msg::KeysCoach, COACH),
    ("keys-view", Msg::KeysView, VIEW),
    ("keys-reading", Msg::KeysReading, READING),
    ("keys-screens", Msg::KeysScreens, SCREENS),
];

const MOVES: &[Row] = &[
    (Action::Open, "open", Msg::HelpOpenKey, Scope::Board, &["Space", "Return", "Keypad Enter"]),
    (Action::Flag, "flag", Msg::HelpFlags, Scope::Board, &["F"]),
    (step(-1, 0), "left", Msg::ActionLeft, Scope::Board, &["Left"]),
    (step(1, 0), "right", Msg::ActionRight, Scope::Board, &["Right"]),
    (step(0, -1), "up", Msg::ActionUp, Scope::Board, &["Up"]),
    (step(0, 1), "down", Msg::ActionDown, Scope::Board, &["Down"]),
    (Action::FlagMode, "flag_mode", Msg::ActionFlagMode, Scope::Board, &["G"]),
    (step(-10, 0), "far_left", Msg::ActionFarLeft, Scope::Board, &["shift+Left"]),
    (step(10, 0), "far_right", Msg::ActionFarRight, Scope::Board, &["shift+Right"]),
    (step(0, -10), "far_up", Msg::ActionFarUp, Scope::Board, &["shift+Up"]),
    (step(0, 10), "far_down", Msg::ActionFarDown, Scope::Board, &["shift+Down"]),
];

const GAMES: &[Row] = &[
    (Action::NewGame, "new_game", Msg::NewGame, Scope::Anywhere, &["F2"]),
    (Action::PlayAgain, "play_again", Msg::ActionPlayAgain, Scope::Game, &["shift+F2"]),
    (Action::Pause, "pause", Msg::Pause, Scope::Game, &["P"]),
    (Action::SwitchMode, "switch_mode", Msg::ActionSwitchMode, Scope::Game, &["M"]),
    (Action::ChooseGame, "choose_board", Msg::ChooseGame, Scope::Game, &["N"]),
    (Action::Level(Level::Beginner), "beginner", Msg::LevelBeginner, Scope::Game, &["1", "Keypad 1"]),
    (Action::Level(Level::Intermediate), "intermediate", Msg::LevelIntermediate, Scope::Game, &["2", "Keypad 2"]),
    (Action::Level(Level::Expert), "expert", Msg::LevelExpert, Scope::Game, &["3", "Keypad 3"]),
];

const COACH: &[Row] = &[
    (Action::Hint, "hint", Msg::Hint, Scope::Anywhere, &["H"]),
    (Action::HintBack, "hint_back", Msg::ActionHintBack, Scope::Anywhere, &["shift+H"]),
    (Action::Odds, "odds", Msg::Odds, Scope::Board, &["O"]),
    (Action::Autoplay, "watch_it_play", Msg::Autoplay, Scope::Game, &["A"]),
    (Action::Undo, "undo", Msg::Undo, Scope::Board, &["ctrl+Z"]),
    (Action::Analyse, "analyse", Msg::AnalysisBoard, Scope::Game, &["B"]),
    (Action::Pencil { mine: false }, "pencil_safe", Msg::ActionPencilSafe, Scope::Board, &["V"]),
    (Action::Pencil { mine: true }, "pencil_mine", Msg::ActionPencilMine, Scope::Board, &["X"]),
    (Action::PencilMode, "pencil_mode", Msg::PencilMarks, Scope::Board, &["Q"]),
    (Action::ErasePencil, "erase_pencil", Msg::PencilErase, Scope::Board, &["Backspace"]),
];

const VIEW: &[Row] = &[
    (Action::Zoom(1), "zoom_in", Msg::ZoomIn, Scope::Anywhere, &["+", "=", "Keypad +"]),
    (Action::Zoom(-1), "zoom_out", Msg::ZoomOut, Scope::Anywhere, &["-", "Keypad -"]),
    (Action::Fit, "fit", Msg::ZoomFit, Scope::Anywhere, &["0", "Keypad 0"]),
    (Action::Fullscreen, "fullscreen", Msg::Fullscreen, Scope::Anywhere, &["F11"]),
];

const READING: &[Row] = &[
    (Action::NextWork { back: false }, "next_number", Msg::ActionNextWork, Scope::Anywhere, &["."]),
    (Action::NextWork { back: true }, "previous_number", Msg::ActionPreviousWork, Scope::Anywhere, &[","]),
    (Action::NextMark, "next_mark", Msg::ActionNextMark, Scope::Anywhere, &["J"]),
    (Action::ReadAround, "read_around", Msg::ActionReadAround, Scope::Anywhere, &["D"]),
    (Action::ReadStatus, "read_status", Msg::ActionReadStatus, Scope::Anywhere, &["I"]),
    (Action::ReadScreen, "read_screen", Msg::ActionReadScreen, Scope::Anywhere, &["ctrl+R"]),
];

const SCREENS: &[Row] = &[
    (Action::Practice, "practice", Msg::Practice, Scope::Game, &["T"]),
    (Action::History, "history", Msg::History, Scope::Game, &["S"]),
    (Action::Watch, "replay", Msg::Watch, Scope::Game, &["R"]),
    (Action::Settings, "settings", Msg::Settings, Scope::Game, &["F10", "ctrl+,"]),
    (Action::Help, "help", Msg::Help, Scope::Anywhere, &["F1"]),
    (Action::Back, "back", Msg::Close, Scope::Anywhere, &["Escape"]),
    (Action::Share, "share", Msg::Share, Scope::Game, &["C"]),
    (Action::Copy, "copy", Msg::ActionCopy, Scope::Game, &["ctrl+C"]),
    (Action::Paste, "paste", Msg::ActionPaste, Scope::Game, &["ctrl+V"]),
    (Action::OpenFile, "open_file", Msg::ActionOpenFile, Scope::Anywhere, &["ctrl+O"]),
];

fn rows() -> impl Iterator<Item = &'static Row> {
    GROUPS.iter().flat_map(|&(.., rows)| rows)
}

/// An action that cannot have a key has no row.
pub fn row_of(action: Action) -> Option<&'static Row> {
    rows().find(|&&(known, ..)| known == action)
}

pub struct Bindings {
    bound: Vec<(Key, Action)>,
    /// Gives SDL's spelling of a key name, if it is one.
    spell: fn(&str) -> Option<String>,
}

impl Bindings {
    /// Starts from the defaults, and changes them by the player's `lines`. A line that is at fault is named, and changes nothing.
    pub fn new(lines: &[KeyLine], spell: fn(&str) -> Option<String>) -> (Self, Vec<Phrase>) {
        let bind = |action, name| Key::parse(name, |name| Some(name.into())).map(|key| (key, action));
        let defaults = rows().flat_map(|&(action, .., keys)| keys.iter().filter_map(move |key| bind(action, key)));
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
        let known = rows().find(|(_, name, ..)| same_name(&line.action, name));
        let &(action, ..) = known.ok_or_else(|| phrase!(SettingNoAction, name = quoted(&line.action)))?;
        let read =
            |name: &String| Key::parse(name, self.spell).ok_or_else(|| phrase!(SettingNoKey, name = quoted(name)));
        let keys = line.keys.iter().map(read).collect::<Result<Vec<Key>, _>>()?;
        self.bound.retain(|(key, bound)| *bound != action && !keys.contains(key));
        self.bound.extend(keys.into_iter().map(|key| (key, action)));
        Ok(())
    }

    /// The action's name in the settings file.
    pub fn name_of(action: Action) -> &'static str {
        row_of(action).map_or("", |&(_, name, ..)| name)
    }

    pub fn scope_of(action: Action) -> Scope {
        row_of(action).map_or(Scope::Game, |&(.., scope, _)| scope)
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
