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
    ($name:literal, $($place:tt).+, $form:expr) => {
        Field {
            name: $name,
            read: |settings, value| ($form.read)(value).map(|read| settings.$($place).+ = read),
            write: |settings| ($form.write)(&settings.$($place).+),
            forms: $form.forms,
        }
    };
}

pub const FIELDS: &[Field] = &[
    field!("level", board, BOARD),
    field!("mode", mode, PLAIN_MODE),
    field!("logic", logic, choice::<Option<Grade>>()),
    field!("first_click", first_click, choice::<FirstClick>()),
    field!("strict", strict, SWITCH),
    field!("question_marks", options.question_marks, SWITCH),
    field!("left_click_chords", options.left_click_chords, SWITCH),
    field!("flag_by_click", options.flag_by_click, SWITCH),
    field!("keys_at_pointer", keys_at_pointer, SWITCH),
    field!("wheel_zooms", wheel_zooms, SWITCH),
    field!("hold_ms", hold_ms, within::<{ Settings::MIN_HOLD_MS }, { Settings::MAX_HOLD_MS }>()),
    field!("shade_neighbours", aids.shade_neighbours, SWITCH),
    field!("fade_finished", aids.fade_finished, SWITCH),
    field!("warn_of_flags", aids.warn_of_flags, SWITCH),
    field!("hide_clock", aids.hide_clock, SWITCH),
    field!("cell_size", cell_size, CELL_SIZE),
    field!("fit_window", fit_window, SWITCH),
    field!("live_counters", live_counters, SWITCH),
    field!("player", player, NAME),
    field!("analysis", analysis, SWITCH),
    field!("plain_ending", plain_ending, SWITCH),
    field!("details", details, SWITCH),
    field!("theme", theme, choice::<ThemeName>()),
    field!("language", language, LANGUAGE),
    field!("scale", scale, within::<100, 300>()),
    field!("motion", motion, SWITCH),
    field!("sound", sound, SWITCH),
    field!("gpu", gpu, SWITCH),
    field!("window_width", window.0, within::<1, { Settings::MAX_WINDOW }>()),
    field!("window_height", window.1, within::<1, { Settings::MAX_WINDOW }>()),
    field!("maximised", maximised, SWITCH),
    field!("fullscreen", fullscreen, SWITCH),
    field!("tutorial_seen", tutorial_seen, SWITCH),
    field!("has_opened", learned.opening, SWITCH),
    field!("has_flagged", learned.flagging, SWITCH),
    field!("has_chorded", learned.chording, SWITCH),
];

/// A way to write a setting of the type `T`.
struct Form<T> {
    read: fn(&Value) -> Option<T>,
    write: fn(&T) -> Value,
    forms: fn() -> Phrase,
}

const SWITCH: Form<bool> = Form {
    read: |value| value.as_bool().or_else(|| value.as_str()?.trim().to_lowercase().parse().ok()),
    write: |&is_on| is_on.into(),
    forms: || phrase!(FormSwitch),
};

/// A number may be written with or without quotes.
pub fn whole(value: &Value) -> Option<i64> {
    value.as_integer().or_else(|| value.as_str()?.trim().parse().ok())
}

const fn within<const LEAST: u32, const MOST: u32>() -> Form<u32> {
    Form {
        read: |value| whole(value)?.try_into().ok().filter(|number| (LEAST..=MOST).contains(number)),
        write: |&number| i64::from(number).into(),
        forms: || phrase!(FormWhole, least = LEAST, most = MOST),
    }
}

const CELL_PIXELS: Form<u32> = within::<{ Settings::MIN_CELL }, { Settings::MAX_CELL }>();

const CELL_SIZE: Form<Option<u32>> = Form {
    read: |value| {
        let fits = value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case("fit"));
        if fits { Some(None) } else { (CELL_PIXELS.read)(value).map(Some) }
    },
    write: |side| side.as_ref().map_or("fit".into(), CELL_PIXELS.write),
    forms: || phrase!(FormCellSize).because((CELL_PIXELS.forms)()),
};

const NAME: Form<String> =
    Form { read: |value| value.as_str().map(tidy_name), write: |name| name.into(), forms: || phrase!(FormName) };

const fn choice<T: StoredName>() -> Form<T> {
    Form {
        read: |value| T::from_stored_name(&hyphenated(value)?),
        write: |choice| choice.stored_name().into(),
        forms: || one_of(T::ALL.iter().map(|choice| choice.stored_name())),
    }
}

fn hyphenated(value: &Value) -> Option<String> {
    Some(value.as_str()?.trim().replace(['_', ' '], "-"))
}

fn one_of(names: impl Iterator<Item = &'static str>) -> Phrase {
    phrase!(FormChoice, choices = names.map(|name| format!("\"{name}\"")).collect::<Vec<_>>().join(", "))
}

const PLAIN_MODE: Form<Mode> = Form {
    read: |value| (choice::<Mode>().read)(value).filter(|&mode| mode == mode.plain()),
    forms: || one_of(Mode::PLAIN.into_iter().map(Mode::stored_name)),
    ..choice()
};

const LANGUAGE: Form<Language> = Form {
    read: |value| Language::tagged(&hyphenated(value)?),
    write: |language| language.tag().into(),
    forms: || one_of(Language::all().map(Language::tag)),
};

const BOARD: Form<Spec> = Form {
    read: |value| (choice().read)(value).map(Level::spec).or_else(|| value.as_str()?.parse().ok()),
    write: |spec| spec.level().map_or_else(|| spec.to_string(), |level| level.stored_name().into()).into(),
    forms: || phrase!(FormBoard).because((choice::<Level>().forms)()),
};
