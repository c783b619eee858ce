//! "Why was I slow?": the panel beside a replay, and what it adds to the board.

use super::command::{Command, Part};
use super::places::{self, Halves};
use super::report::GameReport;
use super::transport::above_transport;
use super::zini::ZiniPlay;
use super::{marks, pace};

use crate::replay::{Playback, Timeline};
use crate::store::GameKey;
use crate::ui::board::BoardView;
use crate::ui::context::Context;
use crate::ui::kit::{Button, CONTROL, GAP, Layout, Style};
use crate::ui::paint::Rect;
use crate::ui::screens::screen::Message::Own;
use crate::ui::screens::screen::ScreenUi;
use crate::ui::screens::slowness;
use crate::words::Msg;
use crate::work::Job;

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

pub struct AnalysisPanel {
    pub is_shown: bool,
    pub choices: Choices,
    best: Job<Option<Timeline>>,

    zini: Job<ZiniPlay>,
}

impl AnalysisPanel {
    pub fn new(is_shown: bool, choices: Choices) -> Self {
        Self { is_shown, choices, best: Job::default(), zini: Job::default() }
    }

    fn shows_zini(&self) -> bool {
        self.is_shown && self.choices.shows_zini
    }

    /// Narrows a layout to what is left for the game's board.
    pub fn room_for_board(&self, playback: &Playback, layout: Layout) -> fn(Layout) -> Layout {
        match (self.is_shown, self.shows_zini()) {
            (false, _) => above_transport,
            (true, false) => places::beside_panel,
            (true, true) => Halves::best_for(playback.timed().game().size(), layout).narrowing(),
        }
    }

    /// Starts the work that is needed by now, and takes in what is done. `key` is that of the game that is watched.
    pub fn update(
        &mut self,
        playback: &Playback,
        key: Option<GameKey>,
        report: Option<&GameReport>,
        context: &Context,
    ) {
        if self.is_shown && self.best.is_idle() {
            self.best = context.session.library().best_pace(playback.replay().category(), key);
        }
        if self.shows_zini() && self.zini.is_idle() {
            let replay = playback.replay().clone();
            self.zini = context.jobs.spawn(move |_| ZiniPlay::of(&replay));
        }

        if let (Some(zini), Some(GameReport { timeline, .. })) = (self.zini.get_mut(), report) {
            zini.keep_level(timeline.bbbv - timeline.at(playback.applied()).solved_bbbv);
        }
    }

    /// `shows_measures` says that the player has asked for the expert's figures.
    pub fn draw(
        &self,
        ui: &mut ScreenUi<Command>,
        view: &BoardView,
        playback: &Playback,
        report: Option<&GameReport>,
        shows_measures: bool,
    ) {
        let (words, gap, choices) = (ui.words, ui.px(GAP), self.choices);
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
        view.draw_recording(ui, playback.timed(), (self.is_shown && view.tutor.is_idle()).then_some(draw_marks));
        if !self.is_shown {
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
        let tabs = parts.map(|(id, label, part)| {
            Button::labelled(id, words.get(label), Own(Command::Show(part))).chosen(part == choices.part)
        });
        ui.segments(ui.control_row(&mut room), tabs.into());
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
                let best = self.best.get().and_then(Option::as_ref);
                pace::draw(ui, room, playback, &report.timeline, best, shows_measures);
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
