use std::collections::VecDeque;

use crate::language::Language;
use crate::play::Session;
use crate::ui::context::Context;
use crate::ui::keys::Bindings;
use crate::ui::kit::Appearance;
use crate::ui::notice::Notice;
use crate::work::JobRunner;

/// What the screens read through their [`Context`].
pub struct Shared {
    pub session: Session,
    pub appearance: Appearance,
    pub bindings: Bindings,
    pub jobs: JobRunner,
    /// From the command line; it is not remembered.
    pub language_flag: Option<Language>,
    /// The first is the one that shows.
    pub notices: VecDeque<Notice>,
    pub now_ms: u64,
    pub frame_ms: u64,
}

impl Shared {
    pub fn language(&self) -> Language {
        self.language_flag.unwrap_or(self.session.settings().language)
    }

    pub fn context(&self) -> Context<'_> {
        Context {
            session: &self.session,
            appearance: &self.appearance,
            bindings: &self.bindings,
            jobs: &self.jobs,
            language: self.language(),
            notice: self.notices.front(),
            now_ms: self.now_ms,
            frame_ms: self.frame_ms,
        }
    }
}
