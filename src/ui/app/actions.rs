//! Carrying out what a button or a key asks for.

use super::App;
use crate::formats::Code;
use crate::formats::Origin;
use crate::replay::Input;
use crate::ui::Request;
use crate::ui::action::Action;
use crate::ui::notice::{Notice, code_error};
use crate::ui::screens::{Help, History, NewGame, Outcome, Screen, SettingsScreen, Share, Tutorial, Viewer};
use crate::words::say;

impl App {
    pub(super) fn act(&mut self, action: Action) {
        let (screen_name, desk) = (self.screen_name(), &mut self.desk);
        let live = &desk.table.live;
        match action {
            Action::NewGame => self.restart(|app| app.desk.new_game()),
            Action::Level(level) => self.restart(|app| app.desk.choose(level.spec())),
            Action::PlayAgain => self.restart(|app| app.desk.play_again(&app.live().replay().clone())),
            Action::SwitchMode => desk.switch_mode(),
            Action::Pause | Action::Hint | Action::HintBack | Action::Odds | Action::Undo => {
                desk.notices.retain(|notice| notice.is_warning);
                if let Some((table, layout)) = self.table() {
                    table.act(action, &layout);
                } else if let Some(screen) = self.screens.last_mut() {
                    screen.act(action);
                }
            }
            Action::Cursor { dx, dy } => {
                self.interaction.focus = None;
                if let Some((table, layout)) = self.table() {
                    table.move_cursor(&layout, dx, dy);
                }
            }
            Action::Open | Action::Flag => {
                let pointer = self.interaction.pointer.filter(|_| desk.settings.keys_at_pointer);
                if let Some((table, layout)) = self.table() {
                    table.press_key(
                        &layout,
                        if action == Action::Open { Input::OpenKey } else { Input::FlagKey },
                        pointer,
                    );
                }
            }
            Action::Zoom(steps) => self.zoom(steps.into()),
            Action::Fit => self.camera().into_iter().for_each(|(camera, _)| camera.fit()),
            Action::Minimap => {}
            Action::Settings => self.open(SettingsScreen),
            Action::Help if screen_name == Help.name() => self.follow(Outcome::Close),
            Action::Help => self.open(Help),
            Action::Tutorial => {
                desk.change_settings(|settings| settings.tutorial_seen = true);
                self.follow(Outcome::CloseAll);
                self.open(Tutorial::new());
            }
            Action::Fullscreen => desk.change_settings(|settings| settings.fullscreen ^= true),
            Action::ChooseGame => self.open(NewGame::new(self.live().game().spec())),
            Action::History => self.open(History::new(&self.desk)),
            Action::Share => self.open(Share::new(self.live().replay())),
            Action::Watch if live.timed().final_measures().is_some() => {
                let started_at = Some(jiff::Timestamp::now().as_millisecond() - live.elapsed_ms() as i64);
                self.open(Viewer::new(
                    self.live().replay().clone(),
                    Origin { started_at, ..Origin::default() },
                    &self.desk,
                ));
            }
            Action::Watch => {}
            Action::Copy => self.copy(),
            Action::Paste => desk.requests.push(Request::Paste),
            Action::OpenFile => desk.requests.push(Request::ChooseFile),
            Action::Dismiss => drop(desk.notices.pop_front()),
            Action::Back => self.back(),
            Action::CloseScreen => self.follow(Outcome::Close),
            Action::Screen(command) => {
                let outcome = self.screens.last_mut().map(|screen| screen.command(command, desk));
                self.follow(outcome.unwrap_or(Outcome::Stay));
            }
        }
    }

    pub(super) fn follow(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Stay => {}
            Outcome::Open(screen) => self.restack(|screens| screens.push(screen)),
            Outcome::Close => self.restack(|screens| drop(screens.pop())),
            Outcome::CloseAll => self.restack(Vec::clear),
        }
    }

    fn restart(&mut self, start: impl FnOnce(&mut Self)) {
        self.follow(Outcome::CloseAll);
        start(self);
    }

    pub(super) fn open(&mut self, screen: impl Screen + 'static) {
        self.follow(Outcome::Open(Box::new(screen)));
    }

    /// A running game is paused for as long as any screen is above it.
    fn restack(&mut self, change: impl FnOnce(&mut Vec<Box<dyn Screen>>)) {
        self.let_go();
        change(&mut self.screens);
        self.interaction.focus = self.screens.last().and_then(|screen| screen.first_focus());
        self.desk.table.hold(!self.screens.is_empty());
    }

    fn back(&mut self) {
        if self.table().is_some_and(|(table, _)| table.live.cancel_deal() || table.close_lesson()) {
            return;
        }
        if !self.screens.is_empty() {
            self.follow(Outcome::Close);
        } else if self.interaction.focus.take().is_none()
            && (self.desk.settings.fullscreen || self.desk.notices.pop_front().is_none())
        {
            self.desk.change_settings(|settings| settings.fullscreen = false);
        }
    }

    fn copy(&mut self) {
        if let Some(code) = Code::of(self.live().replay()) {
            self.desk.requests.push(Request::Copy(code.to_string()));
            self.desk.notify(Notice::passing(say!(self.desk.appearance.words, CodeCopied)));
        }
    }

    pub(super) fn pasted(&mut self, text: &str) {
        match (self.screens.last_mut(), text.parse()) {
            (Some(screen), _) => screen.pasted(text),
            (None, Ok(code)) => self.desk.play_code(code),
            (None, Err(error)) => self.desk.notify(Notice::passing(code_error(error, &self.desk.appearance.words))),
        }
    }
}
