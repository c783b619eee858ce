//! "Why was I slow?": the panel beside a replay, and what it adds to the board.

use super::ViewerScreen;
use super::command::{Command, Part};
use super::places::{self, Halves};
use super::report::GameReport;
use super::transport::above_transport;
use super::zini::ZiniPlay;
use super::{marks, pace};
use crate::ui::context::Context;
use crate::ui::kit::{Button, CONTROL, GAP, Style};
use crate::ui::paint::Rect;
use crate::ui::screens::screen::{Own, ScreenUi};
use crate::ui::screens::slowness;
use crate::words::Msg;

/// What the player has switched on. It stays from one game to the next.
#[derive(Clone, Copy)]
pub struct Choices {
    pub part: Part,
    pub shows_trail: bool,
    pub shows_waste: bool,
    pub shows_zini: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self { part: Part::Findings, shows_trail: true, shows_waste: true, shows_zini: false }
    }
}

impl ViewerScreen {
    /// Starts the work that is needed by now, takes in what is done, and leaves the board the room that remains.
    pub(super) fn update_analysis(&mut self, context: &Context) {
        let playback = &self.transport.playback;
        let shows_zini = self.shows_analysis && self.choices.shows_zini;
        if self.shows_analysis && self.best_pace.is_idle() {
            let watched = self.recording.summary.map(|game| game.key);
            self.best_pace = context.session.library().best_pace(playback.replay().category(), watched);
        }
        if shows_zini && self.zini.is_idle() {
            let replay = playback.replay().clone();
            self.zini = context.jobs.spawn(move |_| ZiniPlay::of(&replay));
        }
        if let (Some(zini), Some(GameReport { timeline, .. })) = (self.zini.get_mut(), self.report.get()) {
            zini.keep_level(timeline.bbbv - timeline.at(playback.applied()).solved_bbbv);
        }
        self.view.narrow = match (self.shows_analysis, shows_zini) {
            (false, _) => above_transport,
            (true, false) => places::beside_panel,
            (true, true) => Halves::best_for(playback.timed().game().size(), context.layout()).narrowing(),
        };
    }

    pub(super) fn draw_analysis(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let (words, gap, choices) = (ui.words, ui.px(GAP), self.choices);
        let (view, playback, report) = (&self.view, self.playback(), self.report.get());
        let draw_marks = |ui: &mut ScreenUi<Command>, grid| {
            if choices.shows_waste
                && let Some(report) = report
            {
                marks::draw_wastes(ui, grid, &report.analysis.wastes, playback);
            }
            if choices.shows_trail {
                marks::draw_trail(ui, grid, playback);
            }
        };
        view.draw_recording(ui, playback.timed(), (self.shows_analysis && view.tutor.is_idle()).then_some(draw_marks));
        if !self.shows_analysis {
            return;
        }
        if choices.shows_zini
            && let Some(zini) = self.zini.get()
        {
            zini.draw(ui, playback);
        }

        let card = places::panel(ui.layout);
        ui.card(card);
        let mut room = card.inset(gap);
        let parts = [
            ("part-findings", Msg::PartFindings, Part::Findings),
            ("part-time", Msg::MeasureTime, Part::Time),
            ("part-pace", Msg::PartPace, Part::Pace),
        ];
        ui.segments(ui.control_row(&mut room), ui.tabs(&parts, choices.part, |part| Own(Command::Show(part))));
        let switches_row = room.cut_bottom(ui.px(CONTROL));
        let mut room = room.pad(0, gap);
        match (report, choices.part) {
            (None, _) => ui.paragraph(&words.get(Msg::Thinking), &mut room, Style::Small, ui.theme.muted),
            (Some(report), Part::Findings) => {
                let told = |finding| (words.finding(&finding), Own(Command::Example(finding)));
                let findings = report.analysis.findings().into_iter().map(told);
                slowness::draw_findings(ui, &mut room, Style::Small, findings.collect());
                let legend = |ui: &mut ScreenUi<Command>, room: &mut Rect| {
                    ui.paragraph(&words.get(Msg::AboutWaste), room, Style::Small, ui.theme.muted);
                };
                let height = ui.height_of(room.width, legend);
                if choices.shows_waste && !report.analysis.wastes.is_empty() && height <= room.height {
                    legend(ui, &mut room.foot(height));
                }
            }
            (Some(report), Part::Time) => slowness::draw_time(ui, &mut room, &report.analysis.time),
            (Some(report), Part::Pace) => {
                let best = self.best_pace.get().and_then(Option::as_ref);
                pace::draw(ui, room, playback, &report.timeline, best, context.settings().details);
            }
        }
        let switches = [
            ("trail", Msg::ShowTrail, Msg::AboutTrail, Command::SwitchTrail, choices.shows_trail),
            ("waste", Msg::ShowWaste, Msg::AboutWaste, Command::SwitchWaste, choices.shows_waste),
            ("odds", Msg::Odds, Msg::AboutOdds, Command::SwitchOdds, view.shows_odds()),
            ("zini-path", Msg::ShowIdeal, Msg::AboutZiniPath, Command::SwitchZini, choices.shows_zini),
        ];
        let switches = switches.map(|(id, label, about, command, is_on)| {
            Button::labelled(id, words.get(label), Own(command)).with_tooltip(words.get(about)).chosen(is_on)
        });
        ui.segments(switches_row, switches.into());
    }
}
