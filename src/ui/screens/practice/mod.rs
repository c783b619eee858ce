//! The course, the player's own mistakes, and their progress.

mod course;
mod drill;
mod examples;
mod exercise;
mod progress;

pub use drill::DrillScreen;

use super::screen::Message::Own;
use super::screen::{Effect, Screen, ScreenEvent, ScreenKind, ScreenUi};
use crate::play::practice::Progress;
use crate::play::{Change, Session};
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Button, PLATE, Speech};

use crate::words::Msg;
use crate::work::Job;

/// The page grows no larger than this, in the interface's units.
const LARGEST: (i32, i32) = (942, 600);

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Course,
    Progress,
}

pub struct PracticeScreen {
    tab: Tab,
    /// It stays in sight while a newer one is fetched.
    progress: Option<Progress>,
    fetching: Job<Progress>,
    is_stale: bool,
    fetched_at_ms: u64,
}

impl PracticeScreen {
    pub fn new(session: &Session) -> Self {
        let fetching = session.library().progress();
        Self { tab: Tab::Course, progress: None, fetching, is_stale: false, fetched_at_ms: 0 }
    }

    fn update(&mut self, context: &Context) {
        if let Some(Ok(progress)) = self.fetching.take() {
            (self.progress, self.fetched_at_ms) = (Some(progress), context.now_ms);
        }
        let next_in_ms = self.progress.as_ref().and_then(|progress| progress.schedule.next_in_ms);
        let has_come_due = next_in_ms.is_some_and(|ms| context.now_ms - self.fetched_at_ms >= ms.unsigned_abs());
        if self.fetching.is_idle() && (std::mem::take(&mut self.is_stale) || has_come_due) {
            self.fetched_at_ms = context.now_ms;
            self.fetching = context.session.library().progress();
        }
    }
}

impl Screen for PracticeScreen {
    type Command = Tab;

    fn kind(&self) -> ScreenKind {
        ScreenKind::Practice
    }

    fn draw(&self, ui: &mut ScreenUi<Tab>, context: &Context) {
        let (words, layout) = (ui.words, ui.layout);
        let mut bar = ui.page_header(&words.get(Msg::Practice), Action::Back);
        let tabs = [("tab-course", Msg::TabCourse, Tab::Course), ("tab-progress", Msg::TabProgress, Tab::Progress)]
            .map(|(id, label, tab)| Button::labelled(id, words.get(label), Own(tab)).chosen(tab == self.tab));
        ui.segments_right(&mut bar, tabs.into());

        let stage = layout.stage.inset(-ui.px(PLATE));
        let room = stage.centred(stage.width.min(ui.px(LARGEST.0)), stage.height.min(ui.px(LARGEST.1)));
        match (self.tab, &self.progress) {
            (Tab::Course, progress) => course::draw(ui, room, progress.as_ref()),
            (Tab::Progress, Some(progress)) => progress::draw(ui, room, progress),
            (Tab::Progress, None) => {}
        }

        match (context.notice, self.tab) {
            (Some(notice), _) => notice.draw(ui),
            (None, Tab::Course) => ui.footer(Speech::headed(&words.get(Msg::CourseAbout)), Vec::new()),
            (None, Tab::Progress) => ui.footer(Speech::headed(&words.get(Msg::ProgressAbout)), Vec::new()),
        }
    }

    fn command(&mut self, tab: Tab, _: &Context) -> Vec<Effect> {
        self.tab = tab;
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        match event {
            ScreenEvent::Changed(Change::Studied | Change::Answered { .. } | Change::History) => self.is_stale = true,
            ScreenEvent::Update => self.update(context),
            _ => {}
        }
        Vec::new()
    }
}
