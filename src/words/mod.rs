//! Sentences about games, hints and errors, in the player's language.

mod errors;
mod practice;
mod proofs;
mod remarks;
mod slowness;

use fluent_bundle::FluentValue;
pub use proofs::VisibleBoard;
pub use remarks::Remark;

use crate::board::{Level, Spec};
use crate::generate::{FirstClick, Grade, Mode};
pub use crate::language::Msg;
use crate::language::{Messages, Phrase, Translation};
use crate::play::import;
use crate::replay::Variant;

/// `say!(words, Message, name = value, …)` words a message.
macro_rules! say {
    ($words:expr, $message:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $words.with($crate::words::Msg::$message, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

pub struct Words(Messages);

impl Words {
    pub fn new(translation: &Translation) -> Self {
        Self(Messages::new(translation))
    }

    pub fn get(&self, message: Msg) -> String {
        self.with(message, Vec::new())
    }

    pub fn with(&self, message: Msg, values: Vec<(&str, FluentValue)>) -> String {
        self.0.with(message, values)
    }

    pub fn phrase(&self, phrase: &Phrase) -> String {
        phrase.text(&self.0)
    }

    /// Sentences, one after another.
    pub fn join(&self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences
            .into_iter()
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
        spec.level().map_or_else(|| spec.to_string().replace('x', "×"), |level| self.level(level))
    }

    /// A board and what sets it apart, such as its mode.
    pub fn category(&self, spec: Spec, detail: String) -> String {
        say!(self, Category, board = self.board(spec), mode = detail)
    }

    /// A time with its unit: `12.345 s`, or `12:34` for a long one.
    pub fn duration(&self, ms: u64) -> String {
        if ms < LONG_MS { say!(self, Seconds, seconds = seconds(ms)) } else { clock(ms) }
    }

    pub fn import_progress(&self, progress: &import::ImportCount) -> String {
        say!(self, Importing, percent = (100.0 * progress.share) as u32, count = progress.added + progress.known)
    }

    pub fn mode_meaning(&self, mode: Mode) -> String {
        self.get(match mode {
            Mode::NoGuess => Msg::MeaningNoGuess,
            Mode::Graded(Grade::Easy) => Msg::MeaningEasy,
            Mode::Graded(Grade::Medium) => Msg::MeaningMedium,
            Mode::Graded(Grade::Hard) => Msg::MeaningHard,
            Mode::Graded(Grade::Evil) => Msg::MeaningEvil,

            Mode::Classic => Msg::MeaningClassic,
        })
    }

    pub fn mode(&self, mode: Mode) -> String {
        self.get(match mode {
            Mode::NoGuess => Msg::ModeNoGuess,
            Mode::Graded(Grade::Easy) => Msg::GradeEasy,
            Mode::Graded(Grade::Medium) => Msg::GradeMedium,
            Mode::Graded(Grade::Hard) => Msg::GradeHard,
            Mode::Graded(Grade::Evil) => Msg::GradeEvil,

            Mode::Classic => Msg::ModeClassic,
        })
    }

    pub fn variant(&self, variant: Variant) -> String {
        match variant {
            Variant::Daily => self.get(Msg::ModeDaily),
            Variant::Classic(FirstClick::Safe) => self.get(Msg::ModeClassicSafe),
            Variant::NoGuess(_) | Variant::Classic(FirstClick::Opening) => self.mode(variant.mode()),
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

/// From here on a time reads as minutes and seconds.
const LONG_MS: u64 = 100_000;

/// Whole seconds: `42`, `12:34` or `1:02:03`.
pub fn clock(ms: u64) -> String {
    let seconds = ms / 1000;
    match seconds / 60 {
        _ if ms < LONG_MS => seconds.to_string(),
        minutes @ ..60 => format!("{minutes}:{:02}", seconds % 60),
        minutes => format!("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60),
    }
}

/// Like [`clock`], to the millisecond.
pub fn exact_clock(ms: u64) -> String {
    format!("{}.{:03}", clock(ms), ms % 1000)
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

/// A moment, given in milliseconds since 1970, in local time.
pub fn date(ms: Option<i64>) -> String {
    let Some(moment) = ms.and_then(|ms| jiff::Timestamp::from_millisecond(ms).ok()) else { return "–".into() };
    jiff::tz::TimeZone::system().to_datetime(moment).strftime("%Y-%m-%d %H:%M").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_times_read_as_minutes_and_hours() {
        assert_eq!([0, 99_999, 100_000, 754_321, 3_723_000].map(clock), ["0", "99", "1:40", "12:34", "1:02:03"]);
        assert_eq!([1_005, 754_321].map(exact_clock), ["1.005", "12:34.321"]);
    }
}
