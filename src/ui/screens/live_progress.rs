//! The player's progress, kept up to date for a screen that shows it.

use super::screen::ScreenEvent;
use crate::play::practice::Progress;
use crate::play::{Change, Session};
use crate::ui::context::Context;
use crate::work::Job;

pub struct LiveProgress {
    /// It stays in sight while a newer one is fetched.
    latest: Option<Progress>,
    fetching: Job<Progress>,
    is_stale: bool,
    fetched_at_ms: u64,
}

impl LiveProgress {
    pub fn new(session: &Session) -> Self {
        Self { latest: None, fetching: session.library().progress(), is_stale: false, fetched_at_ms: 0 }
    }

    pub fn get(&self) -> Option<&Progress> {
        self.latest.as_ref()
    }

    pub fn follow(&mut self, event: ScreenEvent, context: &Context) {
        match event {
            ScreenEvent::Changed(Change::Studied | Change::Answered { .. } | Change::History) => self.is_stale = true,
            ScreenEvent::Update => self.update(context),
            _ => {}
        }
    }

    fn update(&mut self, context: &Context) {
        if let Some(Ok(progress)) = self.fetching.take() {
            (self.latest, self.fetched_at_ms) = (Some(progress), context.now_ms);
        }
        let next_in_ms = self.get().and_then(|progress| progress.schedule.next_in_ms);
        let has_come_due = next_in_ms.is_some_and(|ms| context.now_ms - self.fetched_at_ms >= ms.unsigned_abs());
        if self.fetching.is_idle() && (std::mem::take(&mut self.is_stale) || has_come_due) {
            self.fetched_at_ms = context.now_ms;
            self.fetching = context.session.library().progress();
        }
    }
}
