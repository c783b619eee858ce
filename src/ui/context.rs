use super::action::Action;
use super::bindings::Bindings;
use super::kit::{Appearance, Layout};
use super::notice::Notices;
use crate::language::{Language, Phrase, Translation, phrase};
use crate::play::Session;
use crate::store::Settings;
use crate::words::{Msg, Words};
use crate::work::JobRunner;

/// All that a screen may read. It is only ever lent, so to change any of it a screen returns an effect.
pub struct Context {
    pub session: Session,
    pub appearance: Appearance,
    pub bindings: Bindings,
    pub jobs: JobRunner,
    /// The command line chose this language for one run.
    pub language_flag: Option<Language>,
    pub notices: Notices,
    pub now_ms: u64,
    /// When the coming frame will be seen.
    pub frame_ms: u64,
}

impl Context {
    pub fn layout(&self) -> Layout {
        self.appearance.layout
    }

    pub fn settings(&self) -> &Settings {
        self.session.settings()
    }

    pub fn language(&self) -> Language {
        self.language_flag.unwrap_or(self.settings().language)
    }

    /// Words `message`, and adds that the player's game is paused, if one is under way.
    pub fn with_pause_note(&self, message: Msg) -> String {
        let (words, note) = (&self.appearance.words, self.session.is_under_way().then_some(Msg::GamePaused));
        words.join([message].into_iter().chain(note).map(|part| words.get(part)))
    }

    /// Words everything in the chosen language, or in English where no font can show it.
    pub fn translate(&mut self) -> Result<(), Phrase> {
        let wanted = self.language().translation();
        let shown = if self.appearance.fonts.can_show(wanted.name) { wanted } else { Translation::english() };
        self.appearance.fonts.set_locale(shown.tag);
        let device = self.appearance.words.device;
        self.appearance.words = Words::new(shown);
        self.appearance.words.device = device;
        self.name_keys();
        if shown == wanted {
            Ok(())
        } else if wanted.tag.starts_with("zh") {
            Err(phrase!(NoChineseFont))
        } else {
            Err(phrase!(NoFont, tag = wanted.tag))
        }
    }

    /// Lets the tips name the keys that the player has.
    pub fn name_keys(&mut self) {
        let words = &mut self.appearance.words;
        let name = |action| self.bindings.label(action, words).unwrap_or("–".into());
        (words.open_key, words.flag_key) = (name(Action::Open), name(Action::Flag));
    }
}
