//! What is remembered, and how each setting is written.

use toml_edit::Value;

use super::names::{StoredName, stored_names};
use crate::board::{Level, Spec};
use crate::formats::tidy_name;
use crate::generate::{FirstClick, Grade, Luck, Mode, Recipe};
use crate::language::{Language, Phrase, phrase};
use crate::replay::Options;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub board: Spec,
    /// The mode has no grade here; `logic` holds that.
    pub mode: Mode,
    /// No-guess boards have this grade, or any.
    pub logic: Option<Grade>,
    pub first_click: FirstClick,
    /// In No-guess and Fair, a needless guess always loses.
    pub strict: bool,
    pub options: Options,
    pub window: (u32, u32),
    pub maximised: bool,
    pub fullscreen: bool,
    pub tutorial_seen: bool,
    pub theme: ThemeName,
    pub language: Language,
    /// The interface is drawn at this percentage of its size.
    pub scale: u32,
    pub motion: bool,
    pub sound: bool,
    pub keys_at_pointer: bool,
    pub gpu: bool,
    pub wheel_zooms: bool,
    /// A touch flags once it has lasted so long.
    pub hold_ms: u32,
    /// A cell has so many pixels at 100% scale. Without a size, the board fits the window.
    pub cell_size: Option<u32>,
    /// The window takes the size of a board whose cells have one.
    pub fit_window: bool,
    pub live_counters: bool,
    /// The viewer shows why a game was slow.
    pub analysis: bool,
    /// Exports and backups carry this name.
    pub player: String,
    pub aids: Aids,
    /// A game ends without the shade and the celebration.
    pub plain_ending: bool,
    /// The result, the history and the viewer show the expert's measures.
    pub details: bool,
    pub learned: Learned,
    pub keys: Vec<KeyLine>,
}

/// They show nothing that the player could not see, so they do not make a game assisted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aids {
    pub shade_neighbours: bool,
    pub fade_finished: bool,
    pub warn_of_flags: bool,
    pub hide_clock: bool,
}

/// What the player has done, and so needs no tip for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Learned {
    pub opening: bool,
    pub flagging: bool,
    pub chording: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeName {
    Light,
    Dark,
    Classic,
    HighContrast,
}

stored_names!(ThemeName { Light = "light", Dark = "dark", Classic = "classic", HighContrast = "high-contrast" });

/// A line of the `[keys]` table, as it was written.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyLine {
    pub number: usize,
    pub action: String,
    pub keys: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Level::Beginner.spec(),
            mode: Mode::default(),
            logic: None,
            first_click: FirstClick::default(),
            strict: false,
            options: Options::default(),
            window: (960, 680),
            maximised: false,
            fullscreen: false,
            tutorial_seen: false,
            theme: ThemeName::Light,
            language: Language::System,
            scale: 100,
            motion: true,
            sound: false,
            keys_at_pointer: false,
            gpu: false,
            wheel_zooms: false,
            hold_ms: 400,
            cell_size: None,
            fit_window: false,
            live_counters: false,
            analysis: false,
            player: String::new(),
            aids: Aids::default(),
            plain_ending: false,
            details: false,
            learned: Learned::default(),
            keys: Vec::new(),
        }
    }
}

impl Settings {
    pub const MAX_WINDOW: u32 = 8192;
    pub const MIN_HOLD_MS: u32 = 100;
    pub const MAX_HOLD_MS: u32 = 1000;
    pub const MIN_CELL: u32 = 12;
    pub const MAX_CELL: u32 = 256;

    pub fn dealing_mode(&self) -> Mode {
        match self.logic {
            Some(grade) if self.mode.is_no_guess() => Mode::Graded(grade),
            _ => self.mode,
        }
    }

    pub fn recipe(&self, seed: u64) -> Recipe {
        self.recipe_on(self.board, seed)
    }

    /// A board that is too large for Fair is Classic, and one that is too large for Strict goes without.
    pub fn recipe_on(&self, spec: Spec, seed: u64) -> Recipe {
        let is_offered = !self.is_too_large(spec);
        let mode = if self.mode == Mode::Fair && !is_offered { Mode::Classic } else { self.dealing_mode() };
        Recipe { spec, mode, first_click: self.first_click, is_strict: self.is_strict() && is_offered, seed }
    }

    pub fn is_strict(&self) -> bool {
        self.strict && self.mode != Mode::Classic
    }

    /// Whether a board of this size cannot have the rules that are chosen.
    pub fn is_too_large(&self, spec: Spec) -> bool {
        (self.mode == Mode::Fair || self.is_strict()) && spec.size().area() > Luck::MAX_CELLS
    }
}

/// One line of the file.
pub struct Field {
    pub name: &'static str,
    pub read: fn(&mut Settings, &Value) -> Option<()>,
    pub write: fn(&Settings) -> Value,
    /// What may be written there, for a comment or a complaint.
    pub forms: fn() -> Phrase,
}

macro_rules! field {
    ($name:literal, $($place:tt).+, $form:ty) => {
        Field {
            name: $name,
            read: |settings, value| <$form>::read(value).map(|read| settings.$($place).+ = read),
            write: |settings| <$form>::write(&settings.$($place).+),
            forms: <$form>::forms,
        }
    };
}

pub const FIELDS: &[Field] = &[
    field!("level", board, Board),
    field!("mode", mode, PlainMode),
    field!("logic", logic, Choice<Option<Grade>>),
    field!("first_click", first_click, Choice<FirstClick>),
    field!("strict", strict, Switch),
    field!("question_marks", options.question_marks, Switch),
    field!("left_click_chords", options.left_click_chords, Switch),
    field!("flag_by_click", options.flag_by_click, Switch),
    field!("keys_at_pointer", keys_at_pointer, Switch),
    field!("wheel_zooms", wheel_zooms, Switch),
    field!("hold_ms", hold_ms, Whole<{ Settings::MIN_HOLD_MS }, { Settings::MAX_HOLD_MS }>),
    field!("shade_neighbours", aids.shade_neighbours, Switch),
    field!("fade_finished", aids.fade_finished, Switch),
    field!("warn_of_flags", aids.warn_of_flags, Switch),
    field!("hide_clock", aids.hide_clock, Switch),
    field!("cell_size", cell_size, CellSize),
    field!("fit_window", fit_window, Switch),
    field!("live_counters", live_counters, Switch),
    field!("player", player, Name),
    field!("analysis", analysis, Switch),
    field!("plain_ending", plain_ending, Switch),
    field!("details", details, Switch),
    field!("theme", theme, Choice<ThemeName>),
    field!("language", language, LanguageTag),
    field!("scale", scale, Whole<100, 300>),
    field!("motion", motion, Switch),
    field!("sound", sound, Switch),
    field!("gpu", gpu, Switch),
    field!("window_width", window.0, Whole<1, { Settings::MAX_WINDOW }>),
    field!("window_height", window.1, Whole<1, { Settings::MAX_WINDOW }>),
    field!("maximised", maximised, Switch),
    field!("fullscreen", fullscreen, Switch),
    field!("tutorial_seen", tutorial_seen, Switch),
    field!("has_opened", learned.opening, Switch),
    field!("has_flagged", learned.flagging, Switch),
    field!("has_chorded", learned.chording, Switch),
];

/// A way to write a setting.
trait Form {
    type Setting;

    fn read(value: &Value) -> Option<Self::Setting>;
    fn write(setting: &Self::Setting) -> Value;
    fn forms() -> Phrase;
}

struct Switch;

impl Form for Switch {
    type Setting = bool;

    fn read(value: &Value) -> Option<bool> {
        value.as_bool().or_else(|| value.as_str()?.trim().to_lowercase().parse().ok())
    }

    fn write(setting: &bool) -> Value {
        (*setting).into()
    }

    fn forms() -> Phrase {
        phrase!(FormSwitch)
    }
}

/// A number may be written with or without quotes.
pub fn whole(value: &Value) -> Option<i64> {
    value.as_integer().or_else(|| value.as_str()?.trim().parse().ok())
}

struct Whole<const LEAST: u32, const MOST: u32>;

impl<const LEAST: u32, const MOST: u32> Form for Whole<LEAST, MOST> {
    type Setting = u32;

    fn read(value: &Value) -> Option<u32> {
        whole(value)?.try_into().ok().filter(|number| (LEAST..=MOST).contains(number))
    }

    fn write(setting: &u32) -> Value {
        i64::from(*setting).into()
    }

    fn forms() -> Phrase {
        phrase!(FormWhole, least = LEAST, most = MOST)
    }
}

struct CellSize;

type CellPixels = Whole<{ Settings::MIN_CELL }, { Settings::MAX_CELL }>;

impl Form for CellSize {
    type Setting = Option<u32>;

    fn read(value: &Value) -> Option<Option<u32>> {
        let fits = value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case("fit"));
        if fits { Some(None) } else { CellPixels::read(value).map(Some) }
    }

    fn write(setting: &Option<u32>) -> Value {
        setting.as_ref().map_or("fit".into(), CellPixels::write)
    }

    fn forms() -> Phrase {
        phrase!(FormCellSize).because(CellPixels::forms())
    }
}

struct Name;

impl Form for Name {
    type Setting = String;

    fn read(value: &Value) -> Option<String> {
        value.as_str().map(tidy_name)
    }

    fn write(setting: &String) -> Value {
        setting.into()
    }

    fn forms() -> Phrase {
        phrase!(FormName)
    }
}

struct PlainMode;

impl Form for PlainMode {
    type Setting = Mode;

    fn read(value: &Value) -> Option<Mode> {
        Choice::<Mode>::read(value).filter(|&mode| mode == mode.plain())
    }

    fn write(setting: &Mode) -> Value {
        setting.stored_name().into()
    }

    fn forms() -> Phrase {
        one_of(Mode::PLAIN.into_iter().map(Mode::stored_name))
    }
}

struct Choice<T>(T);

impl<T: StoredName> Form for Choice<T> {
    type Setting = T;

    fn read(value: &Value) -> Option<T> {
        T::from_stored_name(&value.as_str()?.trim().replace(['_', ' '], "-"))
    }

    fn write(setting: &T) -> Value {
        setting.stored_name().into()
    }

    fn forms() -> Phrase {
        one_of(T::ALL.iter().map(|choice| choice.stored_name()))
    }
}

fn one_of(names: impl Iterator<Item = &'static str>) -> Phrase {
    phrase!(FormChoice, choices = names.map(|name| format!("\"{name}\"")).collect::<Vec<_>>().join(", "))
}

struct LanguageTag;

impl Form for LanguageTag {
    type Setting = Language;

    fn read(value: &Value) -> Option<Language> {
        Language::tagged(&value.as_str()?.trim().replace(['_', ' '], "-"))
    }

    fn write(setting: &Language) -> Value {
        setting.tag().into()
    }

    fn forms() -> Phrase {
        one_of(Language::all().map(Language::tag))
    }
}

struct Board;

impl Form for Board {
    type Setting = Spec;

    fn read(value: &Value) -> Option<Spec> {
        Choice::read(value).map(Level::spec).or_else(|| value.as_str()?.parse().ok())
    }

    fn write(setting: &Spec) -> Value {
        setting.level().map_or_else(|| setting.to_string(), |level| level.stored_name().into()).into()
    }

    fn forms() -> Phrase {
        phrase!(FormBoard).because(Choice::<Level>::forms())
    }
}
