//! The course, the player's own mistakes, and their progress.

mod card;
mod course;
mod dealer;
mod drill;
mod exercise;
mod progress;
mod sprint;

pub use drill::DrillScreen;
pub use sprint::SprintScreen;

use super::live_progress::LiveProgress;
use super::screen::{Effect, Own, Screen, ScreenEvent, ScreenKind, ScreenUi};
use crate::play::Session;
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Button, Control, PLATE, Role, Speech};

use crate::ui::paint::Svg;
use crate::words::Msg;

/// The page grows no larger than this, in the interface's units.
const LARGEST: (i32, i32) = (942, 600);

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Course,
    Progress,
}

pub struct PracticeScreen {
    tab: Tab,
    progress: LiveProgress,
}

impl PracticeScreen {
    pub fn new(session: &Session) -> Self {
        Self { tab: Tab::Course, progress: LiveProgress::new(session) }
    }
}

impl Screen for PracticeScreen {
    type Command = Tab;
    const KIND: ScreenKind = ScreenKind::Practice;

    fn draw(&self, ui: &mut ScreenUi<Tab>, context: &Context) {
        let (words, layout) = (ui.words, ui.layout);
        let mut bar = ui.page_header(&words.get(Msg::Practice), Action::Back);
        let tabs = [("tab-course", Msg::TabCourse, Tab::Course), ("tab-progress", Msg::TabProgress, Tab::Progress)];
        ui.segments_right(&mut bar, ui.tabs(&tabs, self.tab, Own));

        let stage = layout.stage.inset(-ui.px(PLATE));
        let room = stage.centred(stage.width.min(ui.px(LARGEST.0)), stage.height.min(ui.px(LARGEST.1)));
        match (self.tab, self.progress.get()) {
            (Tab::Course, progress) => course::draw(ui, room, progress),
            (Tab::Progress, Some(progress)) => progress::draw(ui, room, progress),
            (Tab::Progress, None) => {}
        }

        let sprint = Button::labelled("sprint", words.get(Msg::Sprint), Action::Sprint(None)).with_icon(Svg::IconClock);
        let buttons = vec![sprint.with_tooltip(words.get(Msg::SprintWeakest))];
        match (context.notices.shown(), self.tab) {
            (Some(notice), _) => notice.draw(ui),
            (None, _)
                if let Some((technique, change)) = self.progress.get().and_then(|progress| progress.latest_gain()) =>
            {
                let speech =
                    Speech { body: words.gain(technique, change), ..Speech::headed(&words.get(Msg::TrainPaysOff)) };
                ui.control(Control::passive("gain", Role::Card, speech.label(), layout.footer));
                ui.footer(speech.coloured(ui.theme.success()), buttons);
            }
            (None, Tab::Course) => ui.footer(Speech::headed(&context.with_pause_note(Msg::CourseAbout)), buttons),
            (None, Tab::Progress) => ui.footer(Speech::headed(&words.get(Msg::ProgressAbout)), buttons),
        }
    }

    fn command(&mut self, tab: Tab, _: &Context) -> Vec<Effect> {
        self.tab = tab;
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        self.progress.follow(event, context);
        Vec::new()
    }
}
