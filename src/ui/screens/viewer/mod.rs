//! Watching a game again.

mod analysis;
mod command;
mod heading;
mod marks;
mod pace;
mod places;
mod report;
mod transport;
mod zini;

use super::screen::{Effect, KeyPress, Own, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use super::watch::{List, Place, Watch};
use crate::coach::{Cause, Finding, Moment, Occasion};
use crate::formats::Code;
use crate::game::{Move, Phase};
use crate::play::door::Subject;
use crate::play::{self, Recording};
use crate::replay::{Playback, Replay, Timeline};
use crate::store::Aids;
use crate::ui::action::Action;
use crate::ui::board::{Advice, BoardView, Purpose, Tutor, counters};
use crate::ui::context::Context;
use crate::ui::kit::{Button, Direction, Speech};

use crate::ui::paint::Svg;
use crate::words::Msg;
use crate::work::Job;
use analysis::Choices;
use command::Command;
use report::GameReport;
use transport::{Transport, above_transport};
use zini::ZiniPlay;

pub struct ViewerScreen {
    transport: Transport,
    recording: Recording,
    view: BoardView,
    report: Job<GameReport>,
    /// The moment of the report that is shown.
    visited: Option<usize>,
    shows_analysis: bool,
    choices: Choices,
    best_pace: Job<Option<Timeline>>,
    zini: Job<ZiniPlay>,
    /// The cells that were still covered when the odds were asked for, and the moves that had been made.
    odds_asked_at: (usize, usize),
    place: Option<Place>,
    /// The game that is being fetched from that list, and its index.
    other_game: (Job<Option<Recording>>, usize),
}

impl ViewerScreen {
    pub fn new(watch: Watch, context: &Context) -> Self {
        Self::with_choices(watch, Choices::default(), context)
    }

    fn with_choices(Watch { recording, place, example }: Watch, choices: Choices, context: &Context) -> Self {
        let recording = recording.signed(&context.settings().player);
        let mut playback = Playback::new(recording.replay.clone());
        playback.seek(0);
        let mut viewer = Self {
            view: BoardView::new(Purpose::Watching, playback.timed(), above_transport),
            transport: Transport::new(playback),
            // For a game that can be continued the analysis is help, which nobody gets unasked.
            shows_analysis: example.is_some() || (context.settings().analysis && !recording.has_secrets()),
            recording,
            report: Job::default(),
            visited: None,
            choices,
            best_pace: Job::default(),
            zini: Job::default(),
            odds_asked_at: (0, 0),
            place,
            other_game: (Job::default(), 0),
        };
        if let Some(finding) = example {
            viewer.show_example(finding, context);
        }
        viewer.update(context);
        viewer
    }

    fn update(&mut self, context: &Context) {
        // The review of a game that can still be won is help too, so it waits until the player asks for some.
        let has_asked = self.shows_analysis || self.view.shows_odds() || !self.view.tutor.is_idle();
        if self.report.is_idle() && (has_asked || !self.recording.has_secrets()) {
            let replay = context.session.door().replay(&self.recording);
            self.report = context.jobs.spawn(move |cancel| GameReport::of(replay, cancel));
        }
        self.update_analysis(context);
        let timed = self.transport.playback.timed();
        let position = (timed.game().remaining(), timed.game().move_count());
        if std::mem::replace(&mut self.odds_asked_at, position) != position {
            self.view.ask_for_odds(timed, context);
        }
        self.view.update(context);
    }

    fn fetch_other_game(&mut self, by: isize, context: &Context) -> Option<()> {
        let place = self.place.as_ref()?;
        let index = place.index.checked_add_signed(by).filter(|&index| index < place.count)?;
        match &place.list {
            List::Files(games) => {
                *self = Self::with_choices(Watch::of_files(games.clone(), index)?, self.choices, context)
            }
            List::Stored(query) => {
                self.other_game = (context.session.library().listed_recording(query.clone(), index), index)
            }
        }
        Some(())
    }

    fn show_example(&mut self, finding: Finding, context: &Context) {
        let (events, ms) = finding.example;
        match finding.cause {
            Cause::Pauses(_) | Cause::Guesses | Cause::Looking(_) | Cause::Weakness(_) => {
                self.explain(events, Occasion::Hesitation { ms }, context)
            }
            Cause::Detours => {
                self.stopped().seek_event(events);
                self.stopped().step_on();
                self.choices.shows_trail = true;
            }
            Cause::Waste(_) => {
                self.stopped().seek_event(events);
                self.choices.shows_waste = true;
            }
        }
    }

    fn playback(&self) -> &Playback {
        &self.transport.playback
    }

    fn moments(&self) -> &[Moment] {
        self.report.get().map_or(&[], |report| &report.moments)
    }

    /// Stops playing, and puts away what was said about this moment.
    fn stopped(&mut self) -> &mut Playback {
        self.transport.is_playing = false;
        self.visited = None;
        self.view.tutor = Tutor::default();
        &mut self.transport.playback
    }

    fn play(&mut self) {
        let playback = self.stopped();
        if playback.is_at_end() {
            playback.seek_event(0);
        }
        self.transport.is_playing = true;
    }

    /// On a board larger than the window, the view follows the recorded pointer.
    fn follow_pointer(&mut self, context: &Context) {
        let timed = self.playback().timed();
        if let Some(cell) = timed.pointer().and_then(|point| point.cell(timed.game().size())) {
            self.view.keep_in_sight(context.layout(), cell);
        }
    }

    fn visit(&mut self, index: usize, context: &Context) {
        let Some(Moment { events, occasion, .. }) = self.moments().get(index).cloned() else { return };
        self.explain(events, occasion, context);
        self.visited = Some(index);
    }

    /// Goes to just after so many `events`, and has the coach speak of what followed.
    fn explain(&mut self, events: usize, occasion: Occasion, context: &Context) {
        self.stopped().seek_event(events);
        self.stopped().step_on();
        let next_cell = self.playback().timed().game().last_move().map(Move::cell).unwrap_or_default();
        self.stopped().seek_event(events);
        let position = context.session.door().position(Subject::Watched(self.playback().timed()));
        let luck = self.playback().timed().luck();
        self.view.tutor = Tutor::ask(&context.jobs, Purpose::Watching, move |cancel| {
            let advice = match occasion {
                Occasion::Risk { verdict, survived } => Advice::verdict(&position, verdict, survived, cancel),
                Occasion::Hesitation { ms } => Advice::hesitation(&position, next_cell, ms, luck, cancel),
            };
            Some((position, advice))
        });
    }

    /// The next moment, and after the last the first.
    fn next_moment(&self) -> usize {
        let ahead = || self.moments().iter().position(|moment| moment.events >= self.playback().applied());
        self.visited.map(|index| index + 1).or_else(ahead).filter(|&next| next < self.moments().len()).unwrap_or(0)
    }

    /// Turns the lesson's slides, or asks for a hint on the position that is shown.
    fn teach(&mut self, action: Action, context: &Context) {
        let game = self.transport.playback.timed().game();
        if action == Action::HintBack {
            self.view.tutor.back();
        } else if !self.view.tutor.is_idle() {
            self.view.tutor.next();
        } else if game.phase() == Phase::Playing && game.has_opened() {
            self.view.ask_for_hint(self.transport.playback.timed(), context);
            self.transport.is_playing = false;
        }
    }

    /// At the end of a replay, practice starts before the last move.
    fn practice(&mut self) -> Replay {
        let playback = self.stopped();
        if playback.timed().game().phase() != Phase::Playing {
            playback.step_back();
        }
        playback.so_far()
    }

    fn draw_footer(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let (words, game) = (ui.words, self.playback().timed().game());
        let (speech, mut buttons) = match (self.view.tutor.lesson(), self.report.get()) {
            (Some(lesson), _) => (lesson.speech(words, game), lesson.buttons(words, game)),
            (None, Some(report)) => (report.summary(self.playback(), context.settings().details, words), Vec::new()),
            (None, None) if self.report.is_working() => (words.get(Msg::Thinking).into(), Vec::new()),
            (None, None) if self.report.is_idle() => (Speech::headed(&words.get(Msg::ReviewUnfinished)), Vec::new()),
            (None, None) => Default::default(),
        };
        let is_idle = self.view.tutor.is_idle();

        if is_idle {
            let can_hint = game.phase() == Phase::Playing && game.has_opened();
            buttons.push(Button::labelled("hint", words.get(Msg::Hint), Action::Hint).enabled(can_hint));
            let analyse = Button::labelled("analyse", words.get(Msg::Analyse), Action::Analyse);
            buttons.push(analyse.enabled(game.has_opened()));
            buttons.push(Button::labelled("autoplay", words.get(Msg::Autoplay), Action::Autoplay));
        }
        if self.view.tutor.is_at_start() {
            let button = |id, label, command| Button::labelled(id, words.get(label), Own(command));
            buttons.push(button("play-on", Msg::PlayOn, Command::PlayOn));
            if self.recording.unfinished().is_some() && is_idle {
                buttons.push(button("continue", Msg::ContinueGame, Command::Continue).main(true));
            } else if !self.moments().is_empty() {
                buttons.push(button("next-mark", Msg::ReviewNext, Command::Visit(self.next_moment())).main(is_idle));
            }
        }
        ui.footer(speech, buttons);
    }
}

impl Screen for ViewerScreen {
    type Command = Command;
    const KIND: ScreenKind = ScreenKind::Viewer;

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let words = ui.words;
        let timed = self.playback().timed();

        ui.scene.title = words.get(Msg::Watch);
        self.view.draw(ui, timed, Aids::default(), &[]);
        self.view.draw_rescue(ui, timed, self.playback().ms());
        self.draw_analysis(ui, context);
        let elapsed_ms = timed.elapsed_ms(self.playback().ms());
        let [left, mut right] = counters::draw(ui, timed, Some(elapsed_ms), None, self.view.tutor.is_about_counter());
        self.draw_heading(ui, left);
        self.transport.draw(ui, self.moments(), self.visited, self.shows_analysis);
        match context.notices.shown() {
            Some(notice) if self.view.tutor.is_idle() => notice.draw(ui),
            _ => self.draw_footer(ui, context),
        }
        let buttons = vec![
            Button::stacked("play-again", Svg::IconAgain, words.get(Msg::Again), Own(Command::PlayAgain))
                .with_tooltip(words.get(Msg::PlayAgain)),
            Button::stacked("share", Svg::IconShare, words.get(Msg::Share), Own(Command::Share)),
            Button::stacked("export", Svg::IconExport, words.get(Msg::Export), Own(Command::Export))
                .with_tooltip(words.get(Msg::AboutExport)),
            Button::stacked("close", Svg::IconClose, words.get(Msg::Close), Action::CloseScreen),
        ];
        ui.buttons_right(&mut right, buttons);
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        match command {
            Command::PlayOrPause if self.transport.is_playing => self.transport.is_playing = false,
            Command::PlayOrPause => self.play(),
            Command::StepBack => self.stopped().step_back(),
            Command::StepOn => self.stopped().step_on(),
            Command::ToStart => self.stopped().seek_event(0),
            Command::SeekMs(ms) => self.stopped().seek(ms),
            Command::Cursor(dx, dy) => return vec![Effect::Act(Action::Cursor { dx, dy })],
            Command::ChangeSpeed(by) => self.transport.change_speed(by),
            Command::Scrub => {}
            Command::Visit(index) => self.visit(index, context),
            Command::Export => return vec![Effect::Export(Box::new(self.recording.clone()))],
            Command::OtherGame(by) => _ = self.fetch_other_game(by, context),
            Command::SwitchAnalysis => {
                self.shows_analysis ^= true;
                return vec![Effect::change_settings(context, |settings| settings.analysis = self.shows_analysis)];
            }
            Command::Show(part) => self.choices.part = part,
            Command::Example(finding) => self.show_example(finding, context),
            Command::SwitchTrail => self.choices.shows_trail ^= true,
            Command::SwitchWaste => self.choices.shows_waste ^= true,
            Command::SwitchZini => self.choices.shows_zini ^= true,
            Command::SwitchOdds => self.view.switch_odds(self.transport.playback.timed(), context),
            Command::PlayOn => return vec![Effect::play(play::Start::Practice(self.practice()))],
            Command::Continue => {
                return Vec::from_iter(self.recording.unfinished().map(play::Start::Continue).map(Effect::play));
            }
            Command::PlayAgain => return vec![Effect::play(play::Start::BoardOf(self.recording.replay.clone()))],
            Command::Share => return vec![Effect::Share(Code::of(self.playback().replay()))],
        }
        self.follow_pointer(context);
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        match event {
            ScreenEvent::Action(Action::Analyse) => {
                self.transport.is_playing = false;
                let diagram = context.session.door().diagram(Subject::Watched(self.playback().timed()));
                return vec![Effect::Analyse(Some(diagram))];
            }
            ScreenEvent::Action(Action::Autoplay) => {
                let ms = self.playback().ms();
                let was_over = self.playback().timed().game().phase() != Phase::Playing;
                let replay = self.practice();
                if was_over {
                    self.transport.playback.seek(ms);
                }
                return vec![Effect::Autoplay(Box::new(replay))];
            }
            ScreenEvent::Action(action @ (Action::Hint | Action::HintBack)) => self.teach(action, context),
            ScreenEvent::TimePassed { ms } if self.transport.is_playing => {
                self.transport.advance(ms);
                self.follow_pointer(context);
            }
            ScreenEvent::Slid(share) => {
                self.stopped();
                self.transport.seek_share(share);
                self.follow_pointer(context);
            }
            ScreenEvent::Update => {
                if let Some(Ok(Some(recording))) = self.other_game.0.take() {
                    let place = self.place.take().map(|place| Place { index: self.other_game.1, ..place });
                    *self = Self::with_choices(Watch { place, ..Watch::of(recording) }, self.choices, context);
                }
                self.update(context);
            }
            _ => {}
        }
        Vec::new()
    }

    fn command_for_key(&self, KeyPress { key, is_repeat, action, focus, .. }: KeyPress) -> Option<Command> {
        if key.ctrl
            && let Some(direction) = Direction::of_key(&key.name)
        {
            let (dx, dy) = direction.step();
            return Some(Command::Cursor(dx, dy));
        }
        let (ms, tenth) = (self.playback().ms(), self.playback().replay().clock_ms.div_ceil(10));
        Some(match key.name_if_bare() {
            "Left" => Command::StepBack,
            "Right" => Command::StepOn,
            "Up" => Command::ChangeSpeed(1),
            "Down" => Command::ChangeSpeed(-1),
            "PageUp" => Command::SeekMs(ms.saturating_sub(tenth)),
            "PageDown" => Command::SeekMs(ms.saturating_add(tenth)),
            "Home" => Command::ToStart,
            "End" => Command::SeekMs(u64::MAX),
            _ if is_repeat => return None,
            "N" => Command::Visit(self.next_moment()),
            "E" => Command::Export,
            "W" => Command::SwitchAnalysis,
            "[" => Command::OtherGame(-1),
            "]" => Command::OtherGame(1),
            _ if action == Some(Action::Odds) => Command::SwitchOdds,
            "P" => Command::PlayOrPause,
            "Space" if focus.is_none() => Command::PlayOrPause,
            _ => return None,
        })
    }

    fn shown_game(&self, context: &Context) -> Option<ShownGame<'_>> {
        let (playback, timed) = (self.playback(), self.playback().timed());
        let verdict = self.moments().iter().rev().find_map(|moment| match &moment.occasion {
            Occasion::Risk { verdict, survived: false } if moment.events < playback.applied() => Some(verdict),
            _ => None,
        });
        Some(ShownGame {
            verdict: verdict.filter(|_| timed.game().phase() == Phase::Lost),
            can_set_record: self.recording.can_set_record,
            is_someone_elses: self.recording.is_someone_elses(&context.settings().player),
            is_moving: self.transport.is_playing,
            ..ShownGame::new(timed, &self.view, playback.replay().recipe.mode, timed.elapsed_ms(playback.ms()))
        })
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }
}
