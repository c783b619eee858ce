use super::bindings::Bindings;
use super::kit::{Appearance, Layout};
use super::notice::Notice;
use crate::language::Language;
use crate::play::Session;
use crate::store::Settings;
use crate::work::JobRunner;

/// All that a screen may read. To change any of it, a screen returns an effect.
pub struct Context<'a> {
    pub session: &'a Session,
    pub appearance: &'a Appearance,
    pub bindings: &'a Bindings,
    pub jobs: &'a JobRunner,
    /// The language that is chosen, by the command line or else by the settings.
    pub language: Language,
    pub notice: Option<&'a Notice>,
    pub now_ms: u64,
    /// When the coming frame will be seen.
    pub frame_ms: u64,
}

impl Context<'_> {
    pub fn layout(&self) -> Layout {
        self.appearance.layout
    }

    pub fn settings(&self) -> &Settings {
        self.session.settings()
    }
}
