//! Carrying out effects, and passing on what the session changed.

use std::rc::Rc;

use super::files::Choosing;
use super::narrator::Narrator;
use super::state::App;
use crate::formats::Code;
use crate::formats::document::Document;
use crate::play::{Change, Command, GameCommand, ImportCommand, PracticeCommand, Recording, Start, import};
use crate::replay::{BoardChange, Input};
use crate::store::{Refusal, Settings};
use crate::ui::action::Action;
use crate::ui::board::Tool;
use crate::ui::event::{FileWanted, Request};
use crate::ui::kit::Layout;
use crate::ui::notice::Notice;
use crate::ui::paint::Theme;
use crate::ui::screens::{
    AnalysisScreen, AnyScreen, AutoplayScreen, BadFilesScreen, DailyScreen, DetailsScreen, DrillScreen, Effect,
    HelpScreen, HistoryScreen, KeysScreen, MenuScreen, NewGameScreen, PlayerNamesScreen, PracticeScreen, Screen,
    ScreenEvent, ScreenKind, SettingsScreen, ShareScreen, SprintScreen, TutorialScreen, ViewerScreen, Watch, boxed,
};
use crate::ui::sound::Sound;
use crate::words::Msg;

impl App {
    pub(super) fn carry_out(&mut self, effects: impl IntoIterator<Item = Effect>) {
        for effect in effects {
            let context = &self.context;
            match effect {
                Effect::Act(action) => self.act(action),
                Effect::Play(command) => {
                    // An edit on the analysis board is a move like any other, and its answer must show.
                    if matches!(command, Command::Analyse(_)) {
                        self.context.notices.drop_passing();
                    }
                    self.play(command)
                }
                Effect::Request(request @ Request::ChooseFile { .. }) => {
                    self.requests.push(request);
                    self.hide_game_if_covered();
                }
                Effect::Request(request) => self.requests.push(request),
                Effect::ChooseLanguage(language) => {
                    self.context.language_flag = None;
                    self.change_settings(|settings| settings.language = language);
                    self.translate();
                }
                Effect::Watch(watch) => self.open(ViewerScreen::new(*watch, context)),
                Effect::Autoplay(replay) => {
                    self.open(AutoplayScreen::new(context.session.door().copy(*replay), context))
                }
                Effect::Analyse(diagram) => self.open(AnalysisScreen::of_game(diagram, context)),
                Effect::Unfocus => self.stack.interaction.focus = None,
                Effect::Export(recording) => self.files.export(*recording, context),
                Effect::Share(code) => self.open(ShareScreen::new(code)),
                Effect::Show(document) => self.show(*document),
                Effect::Notify(notice) => self.notify(notice),
                Effect::Focus(id) => self.stack.interaction.focus = Some(id.into()),
                Effect::Close => self.close_screen(),
                Effect::CloseDialogs => {
                    while !self.screen().is_page() {
                        self.close_screen();
                    }
                }
            }
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let context = &self.context;
        match action {
            Action::NewGame => self.play(Start::NewGame),
            Action::Level(level) => self.play(Start::Size(level.spec())),
            Action::PlayAgain => self.play(Start::Again),
            Action::SwitchMode => self.play(Start::OtherMode),
            Action::GoBack => self.play(Start::Previous),
            Action::Undo if self.stack.undo_goes_back(context) => self.play(Start::Previous),
            Action::Pause
            | Action::Hint
            | Action::HintBack
            | Action::FlagProvenMines
            | Action::Odds
            | Action::Undo
            | Action::Analyse
            | Action::Autoplay => {
                self.context.notices.drop_passing();
                self.tell_top(ScreenEvent::Action(action));
            }
            // Only keys do these, and the keyboard makes them input for the board.
            Action::Open | Action::Flag | Action::Pencil { .. } => {}
            Action::ErasePencil => self.tell_top(ScreenEvent::Input(Input::ErasePencil)),
            Action::PencilMode => self.stack.board_view().into_iter().for_each(|view| view.switch_tool(Tool::Pencil)),
            Action::Cursor { dx, dy } => self.move_cursor(dx, dy),
            Action::NextWork { .. } | Action::NextMark | Action::ReadAround | Action::ReadStatus => {
                self.look_at_board(action)
            }
            Action::ReadScreen => self.narrator.iter_mut().for_each(Narrator::read_everything),
            Action::Zoom(steps) => self.stack.zoom(steps.into(), self.stack.interaction.pointer, context),
            Action::Fit => self.stack.board_view().into_iter().for_each(|view| view.fit()),
            Action::FlagMode => self.stack.board_view().into_iter().for_each(|view| view.switch_tool(Tool::Flag)),
            Action::Settings => self.open(SettingsScreen::default()),
            Action::Menu => self.open(MenuScreen::new(self.stack.shown_game(context).view)),
            Action::Details => self.open(DetailsScreen),
            Action::ChangeKeys => self.open(KeysScreen::default()),
            Action::Help if self.screen() == ScreenKind::Help => self.close_screen(),
            Action::Help => self.open(HelpScreen::new(context)),
            Action::Tutorial => {
                self.restack(1, Some(boxed(TutorialScreen::new(context))));
                self.change_settings(|settings| settings.tutorial_seen = true);
            }
            Action::Fullscreen => self.change_settings(|settings| settings.fullscreen ^= true),
            Action::ChooseGame => self.open(NewGameScreen::new(&context.session)),
            Action::ChooseDaily => self.restack(1, Some(boxed(DailyScreen::new(&context.session)))),
            Action::Practice => {
                self.open(PracticeScreen::new(&context.session));
                self.play(PracticeCommand::Study);
            }
            Action::Drill(technique) => self.open(DrillScreen::of_course(technique, context)),
            Action::DrillMistakes => self.open(DrillScreen::of_mistakes(context)),
            Action::Sprint(technique) => self.open(SprintScreen::new(technique, context)),
            Action::AutoplayNew => {
                let seed = context.session.seed() ^ context.now_ms;
                self.open(AutoplayScreen::on_new_board(context.settings().recipe(seed), context));
            }
            Action::History => self.open(HistoryScreen::new(&context.session)),
            Action::Share => self.open(ShareScreen::new(Code::of(context.session.live().replay()))),
            Action::Watch => self.carry_out(context.session.finished_recording().map(Watch::of).map(Effect::watch)),
            Action::Copy if self.screen() == ScreenKind::Analysis => self.tell_top(ScreenEvent::Action(action)),
            Action::Copy => {
                if let Some(code) = Code::of(context.session.live().replay()) {
                    self.requests.push(Request::Copy(code.to_string()));
                    self.notify(Notice::Passing(Msg::CodeCopied));
                }
            }
            Action::Paste => self.requests.push(Request::Paste),
            Action::OpenFile => self.choose_file(Msg::OpenFileTitle, FileWanted::ToOpen),
            Action::ImportFolder => self.choose_file(Msg::ImportFolder, FileWanted::Folder),
            Action::ClaimImport
                if let Some(Notice::Imported(request, tally)) = self.context.notices.shown()
                    && tally.names.len() > 1 =>
            {
                self.open(PlayerNamesScreen::new(request.clone(), &tally.names, context))
            }
            Action::ClaimImport => match self.context.notices.dismiss() {
                Some(Notice::Imported(request, _)) => {
                    self.play(ImportCommand::Start(import::Request { are_own: true, ..request }))
                }
                Some(Notice::AskToImport(request)) => self.play(ImportCommand::Start(request)),
                _ => {}
            },
            Action::CancelImport => self.play(ImportCommand::Cancel),
            Action::ListBadFiles => {
                if let Some(Notice::Imported(_, tally)) = self.context.notices.shown() {
                    self.open(BadFilesScreen::new(tally.failures.clone()));
                }
            }
            Action::Dismiss => _ = self.context.notices.dismiss(),
            Action::Back => self.back(),
            Action::CloseScreen => self.close_screen(),
        }
    }

    /// Puts away whatever is uppermost.
    fn back(&mut self) {
        let context = &self.context;
        let is_game = self.screen() == ScreenKind::Game;
        let phase = self.stack.shown_game(context).timed.game().phase();
        if is_game && context.session.live().dealing().is_some() {
            self.play(GameCommand::CancelDeal);
        } else if self.stack.board_view().is_some_and(|view| view.close_lesson(phase)) {
            // The screen under the lesson stays.
        } else if let Some(view) = self.stack.board_view().filter(|view| view.tool == Tool::Pencil) {
            view.tool = Tool::Open;
        } else if !is_game {
            self.close_screen();
        } else if !context.session.live().game().has_opened()
            && let Some(view) = self.stack.board_view().filter(|view| view.shows_odds())
        {
            // Odds that were a stray key have cost nothing yet.
            view.switch_odds(context.session.live().timed(), context);
        } else if self.stack.interaction.focus.take().is_none() {
            self.act(if context.settings().fullscreen { Action::Fullscreen } else { Action::Dismiss });
        }
    }

    pub(super) fn show(&mut self, document: Document) {
        self.context.notices.drop_passing();
        match document {
            Document::Board(field) => self.play(Start::Layout(field)),
            Document::Code(code) => self.play(Start::Code(code)),
            Document::Diagram(diagram, screenshot) => {
                self.carry_out([Effect::CloseDialogs]);
                let screen = boxed(AnalysisScreen::new(Some(diagram), screenshot, &self.context));
                self.restack(self.stack.depth() - usize::from(self.screen() == ScreenKind::Analysis), Some(screen));
            }
            Document::Position(replay) => self.play(Start::Practice(replay)),
            Document::Replays(games, fault) => {
                let watch = Watch::of_files(games.into_iter().map(Recording::of_file).collect(), 0);
                self.restack(1, watch.map(|watch| boxed(ViewerScreen::new(watch, &self.context))));
                self.carry_out(fault.map(Notice::Error).map(Effect::Notify));
            }
        }
    }

    fn choose_file(&mut self, title: Msg, wanted: FileWanted) {
        let effect = self.files.choose(Choosing::ToOpen, title, wanted, &self.context);
        self.carry_out(effect);
    }

    pub(super) fn tell_top(&mut self, event: ScreenEvent) {
        let effects = self.stack.tell_top(event, &self.context);
        self.carry_out(effects);
    }

    pub(super) fn tell_all(&mut self, event: ScreenEvent) {
        let effects = self.stack.tell_all(event, &self.context);
        self.carry_out(effects);
    }

    pub(super) fn play(&mut self, command: impl Into<Command>) {
        let changes = self.context.session.apply(command.into());
        self.follow(changes);
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.carry_out([Effect::change_settings(&self.context, change)]);
    }

    pub(super) fn follow(&mut self, changes: Vec<Change>) {
        for change in changes {
            self.tell_all(ScreenEvent::Changed(&change));
            match change {
                Change::Board(change) => {
                    let has_ended = matches!(change, BoardChange::Won | BoardChange::Lost);
                    self.keyboard.went_back_at_ms = None;
                    self.pointer.game_ended_at_ms = has_ended.then_some(self.context.now_ms);
                    self.context.notices.drop_passing();
                    self.sound(Sound::of(change));
                }
                Change::GameReplaced => {
                    self.pointer.game_ended_at_ms = None;
                    self.files.stop_reading();
                    self.context.notices.drop_passing();
                    self.restack(1, None);
                }
                Change::Answered { is_right } => self.sound(if is_right { Sound::Flood } else { Sound::Loss }),
                Change::Settings { before } => self.restyle(&before),
                Change::GuessRefused => self.notify(Notice::Passing(Msg::GuessRefused)),
                Change::NextMode(mode) => self.notify(Notice::NextMode(mode)),
                Change::Warning(warning) => self.notify(Notice::Store(Rc::new(warning))),
                Change::Imported(request, tally) => {
                    let words = &self.context.appearance.words;
                    self.requests.extend(tally.failures.iter().map(|failure| Request::Log(words.phrase(failure))));
                    self.notify(Notice::Imported(request, tally));
                }
                Change::SavingWorks => self.context.notices.drop_failed_saving(),
                Change::CannotContinue(Refusal::InOtherWindow) => self.notify(Notice::Passing(Msg::InOtherWindow)),
                Change::CannotContinue(Refusal::Gone) => self.notify(Notice::Passing(Msg::GameGone)),
                Change::CannotContinue(Refusal::Damaged | Refusal::Unavailable) | Change::History | Change::Studied => {
                }
            }
        }
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if self.settings().sound {
            self.requests.push(Request::Sound(sound));
        }
    }

    /// `before` are the settings that the appearance was made for.
    fn restyle(&mut self, before: &Settings) {
        self.lay_out();
        let settings = self.context.session.settings();
        self.context.appearance.theme = Theme::named(settings.theme);
        if settings.fullscreen != before.fullscreen {
            self.requests.push(Request::Fullscreen(settings.fullscreen));
        }
        if settings.keys != before.keys {
            self.context.bindings.reload(&settings.keys);
        }
        if settings.sound && !before.sound {
            self.requests.push(Request::Sound(Sound::Flood));
        }
        if settings.scale > before.scale {
            self.requests.push(Request::Grow(Layout::room_for(settings.scale)));
        }
        self.context.name_keys();
    }

    pub(super) fn translate(&mut self) {
        if let Err(no_font) = self.context.translate() {
            self.notify(Notice::Warning(no_font));
        }
        self.requests.push(Request::AdoptLanguage(self.context.language()));
        self.requests.push(Request::Title(self.words().get(Msg::Title)));
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if notice.is_logged() {
            self.requests.push(Request::Log(notice.text(self.words())));
        }
        self.narrator.iter_mut().for_each(|narrator| narrator.say_again(&notice.text(&self.context.appearance.words)));
        self.context.notices.add(notice, &self.context.appearance.words);
    }

    pub(super) fn open(&mut self, screen: impl Screen + 'static) {
        self.restack(self.stack.depth(), Some(boxed(screen)));
    }

    fn close_screen(&mut self) {
        self.restack(self.stack.depth() - 1, None);
    }

    fn restack(&mut self, depth: usize, screen: Option<AnyScreen>) {
        let effects = self.pointer.let_go(&mut self.stack, &self.context);
        self.carry_out(effects);
        self.stack.restack(depth, screen);
        self.hide_game_if_covered();
    }

    pub(super) fn hide_game_if_covered(&mut self) {
        self.play(GameCommand::Hide(self.stack.depth() > 1 || self.files.is_choosing()));
    }
}
