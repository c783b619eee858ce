//! Carrying out what the screens want, and passing on what the session changed.

use std::rc::Rc;

use super::state::App;
use crate::formats::link_to;
use crate::play::{Change, Command};
use crate::replay::BoardChange;
use crate::store::{Refusal, Settings};
use crate::ui::event::Request;
use crate::ui::notice::Notice;
use crate::ui::screens::{
    AnyCommand, AnyScreen, AutoplayScreen, Effect, Message, ScreenEvent, ShareScreen, ViewerScreen, boxed,
};
use crate::ui::sound::Sound;
use crate::words::Msg;

impl App {
    pub(super) fn send(&mut self, message: Message<AnyCommand>) {
        match message {
            Message::Action(action) => self.act(action),
            Message::Own(command) => {
                let effect = self.screens.last_mut().and_then(|top| top.command(command, &self.shared.context()));
                self.carry_out(effect);
            }
        }
    }

    pub(super) fn tell_top(&mut self, event: ScreenEvent) {
        let effect = self.screens.last_mut().and_then(|top| top.event(event, &self.shared.context()));
        self.carry_out(effect);
    }

    pub(super) fn tell_all(&mut self, event: ScreenEvent) {
        let context = self.shared.context();
        let effects: Vec<Option<Effect>> =
            self.screens.iter_mut().map(|screen| screen.event(event, &context)).collect();
        for effect in effects {
            self.carry_out(effect);
        }
    }

    pub(super) fn carry_out(&mut self, effect: Option<Effect>) {
        match effect {
            None => {}
            Some(Effect::Play(command)) => self.play(command),
            Some(Effect::Request(request)) => self.requests.push(request),
            Some(Effect::ChooseLanguage(language)) => self.choose_language(language),
            Some(Effect::Watch(watch)) => self.open(boxed(ViewerScreen::new(*watch, &self.shared.context()))),
            Some(Effect::Autoplay(replay)) => {
                let seen = replay.field.clone().map(Command::NoteSeen).map(Effect::Play);
                self.open(boxed(AutoplayScreen::new(*replay, &self.shared.context())));
                self.carry_out(seen);
            }
            Some(Effect::Export(recording)) => self.start_export(*recording),
            Some(Effect::Share(code)) => self.open(boxed(ShareScreen::new(code))),
            // The page that it leads to shows the mines.
            Some(Effect::CopyLink(field)) => {
                self.requests.push(Request::Copy(link_to(&field)));
                self.play(Command::NoteSeen(field));
            }
            Some(Effect::Notify(notice)) => self.notify(notice),
            Some(Effect::Close) => self.close_screen(),
        }
    }

    pub(super) fn play(&mut self, command: Command) {
        let changes = self.shared.session.apply(command);
        self.follow(changes);
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        self.play(Command::ChangeSettings(settings));
    }

    pub(super) fn follow(&mut self, changes: Vec<Change>) {
        for change in changes {
            self.tell_all(ScreenEvent::Changed(&change));
            match change {
                Change::Board(change) => {
                    self.went_back_at_ms = None;
                    self.ended_at_ms =
                        matches!(change, BoardChange::Won | BoardChange::Lost).then_some(self.shared.now_ms);
                    self.drop_passing_notices();
                    if self.settings().sound {
                        self.requests.push(Request::Sound(Sound::of(change)));
                    }
                }
                Change::GameReplaced => {
                    self.ended_at_ms = None;
                    self.drop_passing_notices();
                    self.close_screens();
                }
                Change::Answered { is_right } if self.settings().sound => {
                    self.requests.push(Request::Sound(if is_right { Sound::Flood } else { Sound::Loss }));
                }
                Change::Answered { .. } | Change::Studied => {}
                Change::Settings { before } => self.restyle(&before),
                Change::NextMode(mode) => self.notify(Notice::NextMode(mode)),
                Change::Warning(warning) => self.notify(Notice::Store(Rc::new(warning))),
                Change::Imported(request, progress) => self.notify(Notice::Imported(request, progress)),
                Change::SavingWorks => self.shared.notices.retain(|notice| !notice.is_about_failed_saving()),
                Change::CannotContinue(Refusal::InOtherWindow) => self.notify(Notice::Passing(Msg::InOtherWindow)),
                Change::CannotContinue(Refusal::Gone) => self.notify(Notice::Passing(Msg::GameGone)),
                Change::CannotContinue(Refusal::Damaged | Refusal::Unavailable) | Change::History => {}
            }
        }
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        let words = &self.shared.appearance.words;
        let text = notice.text(words);
        self.shared.notices.retain(|earlier| earlier.is_warning() && earlier.text(words) != text);
        if notice.is_answer() {
            // It does not wait behind older news.
            self.shared.notices.retain(|earlier| !earlier.is_answer());
            self.requests.push(Request::Log(text));
            self.shared.notices.push_front(notice);
        } else if notice.is_warning() {
            self.requests.push(Request::Log(text));
            self.shared.notices.push_back(notice);
        } else {
            self.shared.notices.push_front(notice);
        }
    }

    pub(super) fn drop_passing_notices(&mut self) {
        self.shared.notices.retain(Notice::is_warning);
    }

    pub(super) fn open(&mut self, screen: AnyScreen) {
        self.restack(|screens| screens.push(screen));
    }

    pub(super) fn close_screen(&mut self) {
        self.restack(|screens| screens.truncate((screens.len() - 1).max(1)));
    }

    /// Back to the game.
    pub(super) fn close_screens(&mut self) {
        self.restack(|screens| screens.truncate(1));
    }

    fn restack(&mut self, change: impl FnOnce(&mut Vec<AnyScreen>)) {
        self.let_go();
        change(&mut self.screens);
        self.interaction.focus = self.screen().first_focus().map(Into::into);
        self.hide_game_if_covered();
    }

    pub(super) fn hide_game_if_covered(&mut self) {
        self.play(Command::Hide(self.screens.len() > 1 || self.choosing.is_some()));
    }
}
