//! Sentences about games, hints and errors, in the player's language.

mod daily;
mod errors;
mod practice;
mod proofs;
mod remarks;
mod spoken;
mod stats;

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions, FluentNumberType};
pub use proofs::VisibleBoard;
pub use remarks::Remark;

use crate::board::{Level, Spec};
use crate::generate::{Daily, Grade, Mode};
pub use crate::language::Msg;
use crate::language::{Messages, Phrase, Translation};
use crate::play::import;
use crate::replay::{Category, Variant};

/// `say!(words, Message, name = value, …)` words a message.
macro_rules! say {
    ($words:expr, $message:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $words.with($crate::words::Msg::$message, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// What the player is playing with. Tips and lessons speak of that one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keys,
}

/// Any message may go by `$device`, and name the keys `$open_key` and `$flag_key`.
pub struct Words {
    messages: Messages,
    pub device: Device,
    pub open_key: String,
    pub flag_key: String,
}

impl Words {
    pub fn new(translation: &Translation) -> Self {
        Self {
            messages: Messages::new(translation),
            device: Device::Mouse,
            open_key: String::new(),
            flag_key: String::new(),
        }
    }

    /// Nothing that is said of someone else's game calls its player "you".
    pub fn speak_of_someone_else(&mut self, is_on: bool) {
        self.messages.is_neutral = is_on;
    }

    pub fn get(&self, message: Msg) -> String {
        self.with(message, Vec::new())
    }

    pub fn with(&self, message: Msg, values: Vec<(&str, FluentValue)>) -> String {
        let device = match self.device {
            Device::Mouse => "mouse",
            Device::Touch => "touch",
            Device::Keys => "keys",
        };
        let standing = [("device", device), ("open_key", &self.open_key), ("flag_key", &self.flag_key)];
        self.messages
            .with(message, values.into_iter().chain(standing.map(|(name, value)| (name, value.into()))).collect())
    }

    pub fn phrase(&self, phrase: &Phrase) -> String {
        phrase.text(&self.messages)
    }

    /// Sentences, one after another.
    pub fn join(&self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences
            .into_iter()
            .filter(|sentence| !sentence.is_empty())
            .reduce(|first, second| say!(self, Sentences, first = first, second = second))
            .unwrap_or_default()
    }

    pub fn level(&self, level: Level) -> String {
        self.get(match level {
            Level::Beginner => Msg::LevelBeginner,
            Level::Intermediate => Msg::LevelIntermediate,
            Level::Expert => Msg::LevelExpert,
        })
    }

    /// A level's name, or else the size and the mines.
    pub fn board(&self, spec: Spec) -> String {
        spec.level().map_or_else(|| self.board_facts(spec), |level| self.level(level))
    }

    pub fn board_facts(&self, spec: Spec) -> String {
        say!(self, LevelFacts, width = spec.size().width(), height = spec.size().height(), mines = spec.mines())
    }

    /// A place in a list, such as `2nd`.
    pub fn ordinal(&self, place: usize) -> String {
        let options = FluentNumberOptions { r#type: FluentNumberType::Ordinal, ..Default::default() };
        say!(self, Ordinal, place = FluentNumber::new(place as f64, options))
    }

    /// A board and what sets it apart, such as its mode.
    pub fn category(&self, spec: Spec, detail: String) -> String {
        say!(self, Category, board = self.board(spec), mode = detail)
    }

    /// Like [`Self::category`], but the small daily board goes by the name that the calendar gives it.
    pub fn board_in(&self, Category { spec, variant }: Category, detail: String) -> String {
        if variant == Variant::Daily && Daily::is_small_size(spec) {
            return say!(self, Category, board = self.get(Msg::DailySmall), mode = detail);
        }
        self.category(spec, detail)
    }

    /// The one way to write a game's time, as a stopwatch does: `14.20 s`, or from a minute on `1:21.35`.
    pub fn duration(&self, ms: u64) -> String {
        if ms < MINUTE_MS { say!(self, Seconds, seconds = stopwatch(ms)) } else { stopwatch(ms) }
    }

    /// Seconds to one decimal, with their unit, or from a minute on as the clock shows them.
    pub fn rough_seconds(&self, ms: u64) -> String {
        if ms < MINUTE_MS { say!(self, Seconds, seconds = format!("{:.1}", ms as f64 / 1000.0)) } else { clock(ms) }
    }

    /// By how much one time beat another. The least is a hundredth, as that is all that the times show.
    pub fn difference(&self, ms: u64) -> String {
        self.duration(ms.max(10))
    }

    pub fn import_progress(&self, progress: &import::ImportCount) -> String {
        say!(self, Importing, percent = (100.0 * progress.share) as u32, count = progress.added + progress.known)
    }

    pub fn mode(&self, mode: Mode) -> String {
        self.get(name_and_meaning(mode).0)
    }

    pub fn mode_meaning(&self, mode: Mode) -> String {
        self.get(name_and_meaning(mode).1)
    }

    pub fn rules(&self, mode: Mode, is_strict: bool) -> String {
        if is_strict { say!(self, ModeStrict, mode = self.mode(mode)) } else { self.mode(mode) }
    }

    pub fn variant(&self, variant: Variant) -> String {
        let rules = self.rules(variant.mode(), variant.is_strict());
        match variant {
            Variant::Daily => self.get(Msg::ModeDaily),
            _ if variant.has_opening() => rules,
            _ => say!(self, ModeSafeStart, mode = rules),
        }
    }

    pub fn grade(&self, grade: Grade) -> String {
        self.mode(Mode::Graded(grade))
    }

    /// What a board turned out to need, as against what was asked for.
    pub fn graded(&self, grade: Grade) -> String {
        say!(self, LogicNeeded, grade = self.grade(grade))
    }
}

fn name_and_meaning(mode: Mode) -> (Msg, Msg) {
    match mode {
        Mode::NoGuess => (Msg::ModeNoGuess, Msg::MeaningNoGuess),
        Mode::Graded(Grade::Easy) => (Msg::GradeEasy, Msg::MeaningEasy),
        Mode::Graded(Grade::Medium) => (Msg::GradeMedium, Msg::MeaningMedium),
        Mode::Graded(Grade::Hard) => (Msg::GradeHard, Msg::MeaningHard),
        Mode::Graded(Grade::Evil) => (Msg::GradeEvil, Msg::MeaningEvil),
        Mode::Fair => (Msg::ModeFair, Msg::MeaningFair),
        Mode::Classic => (Msg::ModeClassic, Msg::MeaningClassic),
    }
}

pub const MINUTE_MS: u64 = 60_000;

/// A running clock: `0:42`, `12:34` or `1:02:03`.
pub fn clock(ms: u64) -> String {
    let seconds = ms / 1000;
    match seconds / 60 {
        minutes @ ..60 => format!("{minutes}:{:02}", seconds % 60),
        minutes => format!("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60),
    }
}

/// The figure of [`Words::duration`].
pub fn stopwatch(ms: u64) -> String {
    let whole = if ms < MINUTE_MS { (ms / 1000).to_string() } else { clock(ms) };
    format!("{whole}.{:02}", ms % 1000 / 10)
}

pub fn seconds(ms: u64) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}

/// A ratio to two decimals, or a dash where there is none.
pub fn ratio(value: f64) -> String {
    if value.is_finite() { format!("{value:.2}") } else { "–".into() }
}

/// A whole percentage that never rounds a risk to 0 or 100.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1".into(),
        100.0 if chance < 1.0 => ">99".into(),
        rounded => rounded.to_string(),
    }
}

fn local_time(ms: Option<i64>) -> Option<jiff::civil::DateTime> {
    Some(jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::from_millisecond(ms?).ok()?))
}

/// A moment, given in milliseconds since 1970, in local time.
pub fn date(ms: Option<i64>) -> String {
    local_time(ms).map_or("–".into(), |time| time.strftime("%Y-%m-%d %H:%M").to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_times_read_as_minutes_and_hours() {
        assert_eq!([0, 59_999, 754_321, 3_723_000].map(clock), ["0:00", "0:59", "12:34", "1:02:03"]);
        let words = Words::new(Translation::english());
        assert_eq!(
            [1_005, 59_999, 60_000, 754_321].map(|ms| words.duration(ms)),
            ["1.00 s", "59.99 s", "1:00.00", "12:34.32"]
        );
    }

    #[test]
    fn places_are_ordinals() {
        let words = Words::new(Translation::english());
        assert_eq!(
            [1, 2, 3, 4, 11, 22].map(|place| words.ordinal(place)),
            ["1st", "2nd", "3rd", "4th", "11th", "22nd"]
        );
    }
}
