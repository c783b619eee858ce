//! Which languages there are, and which one a player gets.

use std::fmt;
use std::sync::Mutex;

/// A file in `assets/locales`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Translation {
    /// A tag looks like `zh-TW`.
    pub tag: &'static str,
    /// The language calls itself by this name.
    pub name: &'static str,
    /// Its messages in Fluent's syntax, each after a null character.
    pub(super) source: &'static str,
}

impl fmt::Debug for Translation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.tag)
    }
}

impl Translation {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

    pub fn english() -> &'static Self {
        Self::tagged("en").expect("the build demands English")
    }

    fn tagged(tag: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|translation| translation.tag.eq_ignore_ascii_case(tag))
    }

    /// Finds the translation for the first of the player's `locales` that has one.
    fn for_locales(locales: impl IntoIterator<Item = String>) -> &'static Self {
        let closest = |locale: String| {
            let same_writing = || Self::ALL.iter().find(|translation| writing(translation.tag) == writing(&locale));
            Self::tagged(&locale).or_else(same_writing)
        };
        locales.into_iter().find_map(closest).unwrap_or_else(Self::english)
    }
}

/// A locale's language without its region. The two ways to write Chinese count as two languages.
fn writing(locale: &str) -> String {
    match locale.to_ascii_lowercase().split(['-', '_']).collect::<Vec<_>>()[..] {
        ["zh", "hant" | "tw" | "hk" | "mo", ..] => "zh-hant".into(),
        ["c" | "posix", ..] | [] => "en".into(),
        [language, ..] => language.into(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    System,
    Chosen(&'static Translation),
}

static IN_USE: Mutex<Option<Language>> = Mutex::new(None);

impl Language {
    /// Makes this the language of the process's one player, by which the encoding of names in old replays is guessed.
    pub fn adopt(self) {
        *IN_USE.lock().expect("nothing panics under this lock") = Some(self);
    }

    /// Gives the translation of the language that was last adopted, or else English.
    pub fn in_use() -> &'static Translation {
        let language = *IN_USE.lock().expect("nothing panics under this lock");
        language.map_or_else(Translation::english, Self::translation)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::System].into_iter().chain(Translation::ALL.iter().map(Self::Chosen))
    }

    /// The settings file and the command line spell the language this way.
    pub fn tag(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Chosen(translation) => translation.tag,
        }
    }

    pub fn tagged(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    pub fn translation(self) -> &'static Translation {
        match self {
            Self::System => Translation::for_locales(sys_locale::get_locales()),
            Self::Chosen(translation) => translation,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_locale_that_has_a_translation_gets_it() {
        for (locales, tag) in [
            ("zh-TW", "zh-TW"),
            ("zh_HK", "zh-TW"),
            ("zh-Hant-CN", "zh-TW"),
            ("zh", "zh-CN"),
            ("zh-SG", "zh-CN"),
            ("zh-Hans-TW", "zh-CN"),
            ("xx zh-TW en", "zh-TW"),
            ("en-TW zh-TW", "en"),
            ("C zh-TW", "en"),
            ("xx", "en"),
            ("", "en"),
        ] {
            assert_eq!(Translation::for_locales(locales.split(' ').map(String::from)).tag, tag, "{locales}");
        }
    }
}
