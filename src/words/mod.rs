//! Wording, from the message files in `assets/locales`.

mod errors;
mod proofs;
mod remarks;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
pub use proofs::step_sentences;
pub use remarks::Remark;

use crate::board::{Level, Spec};
use crate::generate::Mode;
use crate::store::Language;

include!(concat!(env!("OUT_DIR"), "/msg.rs"));

/// `say!(words, Message, name = value, …)` words a message.
macro_rules! say {
    ($words:expr, $message:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $words.with($crate::words::Msg::$message, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

pub struct Words(FluentBundle<FluentResource>);

impl Words {
    pub fn new(language: Language) -> Self {
        let (tag, source) = match language.resolved() {
            Language::ZhTw => ("zh-TW", include_str!("../../assets/locales/zh-TW.ftl")),
            _ => ("en", include_str!("../../assets/locales/en.ftl")),
        };
        let mut bundle = FluentBundle::new(vec![tag.parse().expect("the tag is valid")]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source.into()).expect("the build parsed it"));
        Self(bundle)
    }

    pub fn get(&self, message: Msg) -> String {
        self.with(message, Vec::new())
    }

    pub fn with(&self, message: Msg, values: Vec<(&str, FluentValue)>) -> String {
        let pattern = self.0.get_message(message.id()).and_then(|found| found.value()).expect("the build found it");
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut errors);
        debug_assert!(errors.is_empty(), "{message:?}: {errors:?}");
        text.into_owned()
    }

    /// Sentences, one after another.
    pub fn join(&self, sentences: impl Iterator<Item = String>) -> String {
        sentences.reduce(|first, second| say!(self, Sentences, first = first, second = second)).unwrap_or_default()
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

    pub fn mode(&self, mode: Mode) -> String {
        self.get(match mode {
            Mode::NoGuess => Msg::ModeNoGuess,
            Mode::Classic => Msg::ModeClassic,
        })
    }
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
    let moment = ms.and_then(|ms| jiff::Timestamp::from_millisecond(ms).ok()).unwrap_or_default();
    jiff::tz::TimeZone::system().to_datetime(moment).strftime("%Y-%m-%d %H:%M").to_string()
}
