//! Watching a game again.

mod command;
mod export;
mod report;
mod transport;

use std::path::PathBuf;

use super::screen::Message::Own;
use super::screen::{Effect, KeyPress, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::coach::{Moment, Occasion};
use crate::formats::{Code, Origin};
use crate::game::{Move, Phase};
use crate::language::Phrase;
use crate::play::{self, Recording};
use crate::replay::Playback;
use crate::store::{Aids, Files, GameKey};
use crate::ui::action::Action;
use crate::ui::board::counters::TopBar;
use crate::ui::board::{Advice, BoardView, Purpose, Tutor, counters};
use crate::ui::context::Context;
use crate::ui::kit::{Button, GAP, Style};
use crate::ui::paint::Svg;
use crate::words::{Msg, say};
use crate::work::{Awaited, JobRunner};
use command::Command;
use report::GameReport;
use transport::{Transport, above_transport};

pub struct ViewerScreen {
    transport: Transport,
    origin: Origin,
    can_set_record: bool,
    /// Present for a game of the player's that can be continued.
    unfinished: Option<GameKey>,
    view: BoardView,
    report: Awaited<GameReport>,
    /// The moment of the report that is shown.
    visited: Option<usize>,
    /// Where the game was exported to, or why not.
    exported: Awaited<Result<PathBuf, Phrase>>,
}

impl ViewerScreen {
    pub fn new(Recording { replay, origin, can_set_record, unfinished }: Recording, context: &Context) -> Self {
        let copy = replay.clone();
        let report = context.jobs.spawn(move |cancel| GameReport::of(&copy, cancel)).into();
        let mut playback = Playback::new(replay);
        playback.seek(0);
        let view = BoardView::new(Purpose::Watching, playback.timed(), above_transport);
        Self {
            transport: Transport::new(playback),
            origin,
            can_set_record,
            unfinished,
            view,
            report,
            visited: None,
            exported: Awaited::None,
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
        self.exported = Awaited::None;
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

    fn visit(&mut self, index: usize, jobs: &JobRunner) {
        let Some(Moment { events, occasion, .. }) = self.moments().get(index).cloned() else { return };
        self.stopped().seek_event(events);
        let game = self.playback().timed().game();
        let position = game.position();
        let near = game.last_move().map(Move::cell);
        self.visited = Some(index);
        self.view.tutor = Tutor::ask(jobs, Purpose::Watching, move |cancel| {
            let advice = match occasion {
                Occasion::Risk { verdict, survived } => Advice::verdict(&position, verdict, survived, cancel),
                Occasion::Hesitation { ms } => Advice::hesitation(&position, near, ms, cancel),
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
    fn teach(&mut self, action: Action, jobs: &JobRunner) {
        let game = self.transport.playback.timed().game();
        if action == Action::HintBack {
            self.view.tutor.back();
        } else if !self.view.tutor.is_idle() {
            self.view.tutor.next();
        } else if game.phase() == Phase::Playing && game.has_opened() {
            self.view.ask_for_hint(self.transport.playback.timed(), jobs);
            self.transport.is_playing = false;
        }
    }

    /// Help with a game that can still be continued is help with that game.
    fn note_help(&self) -> Option<Effect> {
        let has_helped = self.unfinished.is_some() && !self.view.tutor.is_idle();
        let field = self.transport.playback.replay().field.clone().filter(|_| has_helped)?;
        Some(Effect::Play(play::Command::NoteSeen(field)))
    }

    fn export(&mut self, context: &Context) {
        let replay = self.playback().replay().clone();
        let origin = self.origin.clone();
        let folder = context.session.files().map(Files::exports_folder);
        self.exported = context.jobs.spawn(move |_| export::export(&replay, &origin, folder.as_deref())).into();
    }

    /// From the end, practice starts before the last move.
    fn practice(&mut self) -> play::Command {
        let playback = self.stopped();
        if playback.timed().game().phase() != Phase::Playing {
            playback.step_back();
        }
        play::Command::Practise(playback.so_far())
    }

    fn draw_footer(&self, ui: &mut ScreenUi<Command>) {
        let words = ui.words;
        let (mut text, mut buttons) = match (self.view.tutor.lesson(), self.report.get()) {
            (Some(lesson), _) => (
                lesson.caption(words, self.playback().timed().game()),
                lesson.buttons(words, self.playback().timed().game()),
            ),
            (None, Some(report)) => {
                (report.summary(words), vec![Button::icon("hint", Svg::IconHint, words.get(Msg::Hint), Action::Hint)])
            }
            (None, None) if self.report.is_working() => (words.get(Msg::Thinking), Vec::new()),
            (None, None) => (String::new(), Vec::new()),
        };
        if self.view.tutor.is_at_start() {
            let next = Button::icon("next-mark", Svg::IconRight, words.get(Msg::ReviewNext), Own(Command::VisitNext));
            buttons.push(next.enabled(!self.moments().is_empty()));
            buttons.push(Button::labelled("play-on", words.get(Msg::PlayOn), Own(Command::PlayOn)));
            if self.unfinished.is_some() && self.view.tutor.is_idle() {
                buttons.push(
                    Button::labelled("continue", words.get(Msg::ContinueThisGame), Own(Command::Continue))
                        .accented(true),
                );
            }
        }
        match self.exported.get() {
            Some(Ok(path)) => text = say!(words, Exported, file = path.display().to_string()),
            Some(Err(error)) => text = say!(words, NotExported, cause = words.phrase(error)),
            None => {}
        }
        ui.footer(&text, ui.theme.text, buttons);
    }
}

impl Screen for ViewerScreen {
    type Command = Command;

    fn kind(&self) -> ScreenKind {
        ScreenKind::Viewer
    }

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let words = ui.words;
        let timed = self.playback().timed();
        let recipe = self.playback().replay().recipe;
        self.view.draw(ui, timed, Aids::default(), &[]);

        let TopBar { left, mut right, counter, .. } =
            counters::draw(ui, timed, Some(timed.elapsed_ms(self.playback().ms())));
        if self.view.tutor.is_about_counter() {
            counters::point_out(ui, counter);
        }
        counters::draw_face(ui, timed);
        let detail = if self.origin.player.is_empty() { words.mode(recipe.mode) } else { self.origin.player.clone() };
        ui.message(&words.category(recipe.spec, detail), left.pad(ui.px(GAP), 0), Style::Body, ui.theme.text);

        self.transport.draw(ui, self.moments(), self.visited);
        match context.notice.filter(|_| self.view.tutor.is_idle() && self.exported.get().is_none()) {
            Some(notice) => notice.draw(ui),
            None => self.draw_footer(ui),
        }
        let buttons = vec![
            Button::icon("play-again", Svg::IconAgain, words.get(Msg::PlayAgain), Own(Command::PlayAgain)),
            Button::icon("share", Svg::IconShare, words.get(Msg::Share), Own(Command::Share)),
            Button::icon("export", Svg::IconExport, words.get(Msg::Export), Own(Command::Export)),
            Button::icon("close", Svg::IconClose, words.get(Msg::Close), Action::Back),
        ];
        ui.buttons_right(&mut right, buttons);
    }

    fn command(&mut self, command: Command, context: &Context) -> Option<Effect> {
        let ms = self.playback().ms();
        let tenth = self.playback().replay().clock_ms.div_ceil(10);
        match command {
            Command::PlayOrPause if self.transport.is_playing => self.transport.is_playing = false,
            Command::PlayOrPause => self.play(),
            Command::StepBack => self.stopped().step_back(),
            Command::StepOn => self.stopped().step_on(),
            Command::ToStart => self.stopped().seek_event(0),
            Command::ToEnd => self.stopped().seek(u64::MAX),
            Command::TenthBack => self.stopped().seek(ms.saturating_sub(tenth)),
            Command::TenthOn => self.stopped().seek(ms.saturating_add(tenth)),
            Command::Faster => self.transport.change_speed(1),
            Command::Slower => self.transport.change_speed(-1),
            Command::NextSpeed => self.transport.cycle_speed(),
            Command::Scrub => {}
            Command::Visit(index) => self.visit(index, context.jobs),
            Command::VisitNext => self.visit(self.next_moment(), context.jobs),
            Command::Export => self.export(context),
            Command::PlayOn => return Some(Effect::Play(self.practice())),
            Command::Continue => return Some(Effect::Play(play::Command::Continue(self.unfinished?))),
            Command::PlayAgain => {
                return Some(Effect::Play(play::Command::PlayBoardOf(self.playback().replay().clone())));
            }
            Command::Share => return Some(Effect::Share(Code::of(self.playback().replay()))),
        }
        self.follow_pointer(context);
        self.note_help()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Option<Effect> {
        match event {
            ScreenEvent::Action(action @ (Action::Hint | Action::HintBack)) => {
                self.teach(action, context.jobs);
                return self.note_help();
            }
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
                self.report.collect();
                self.exported.collect();
                self.view.update(context);
            }
            _ => {}
        }
        None
    }

    fn command_for_key(&self, KeyPress { key, is_repeat, focus, .. }: KeyPress) -> Option<Command> {
        Some(match key.name_if_bare() {
            "Left" => Command::StepBack,
            "Right" => Command::StepOn,
            "Up" => Command::Faster,
            "Down" => Command::Slower,
            "PageUp" => Command::TenthBack,
            "PageDown" => Command::TenthOn,
            "Home" => Command::ToStart,
            "End" => Command::ToEnd,
            _ if is_repeat => return None,
            "N" => Command::VisitNext,
            "E" => Command::Export,
            "P" => Command::PlayOrPause,
            "Space" if focus.is_none() => Command::PlayOrPause,
            _ => return None,
        })
    }

    fn shown_game<'a>(&'a self, _: &Context<'a>) -> Option<ShownGame<'a>> {
        let playback = self.playback();
        let verdict = self.moments().iter().rev().find_map(|moment| match &moment.occasion {
            Occasion::Risk { verdict, survived: false } if moment.events < playback.applied() => Some(verdict),
            _ => None,
        });
        Some(ShownGame {
            timed: playback.timed(),
            view: &self.view,
            mode: playback.replay().recipe.mode,
            elapsed_ms: playback.timed().elapsed_ms(playback.ms()),
            verdict: verdict.filter(|_| playback.timed().game().phase() == Phase::Lost),
            can_set_record: self.can_set_record,
            is_moving: self.transport.is_playing,
        })
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }
}
