//! Carrying out what a button or a key asks for.

use super::state::App;
use crate::board::Cell;
use crate::formats::Code;
use crate::play::Command;
use crate::replay::Input;
use crate::ui::action::Action;
use crate::ui::event::{FileWanted, Request};
use crate::ui::notice::Notice;
use crate::ui::screens::{
    AutoplayScreen, DailyScreen, DrillScreen, Effect, HelpScreen, HistoryScreen, KeysScreen, NewGameScreen,
    PracticeScreen, ScreenEvent, ScreenKind, SettingsScreen, TutorialScreen, Watch, boxed,
};
use crate::words::Msg;

impl App {
    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::NewGame => self.play(Command::NewGame),
            Action::Level(level) => self.play(Command::Choose(level.spec())),
            Action::PlayAgain => self.play(Command::PlayAgain),
            Action::SwitchMode => self.play(Command::SwitchMode),
            Action::GoBack => self.play(Command::GoBack),
            Action::Undo if self.undo_goes_back() => self.play(Command::GoBack),
            Action::Pause | Action::Hint | Action::HintBack | Action::FlagProvenMines | Action::Odds | Action::Undo => {
                self.drop_passing_notices();
                self.tell_top(ScreenEvent::Action(action));
            }
            Action::Cursor { dx, dy } => {
                self.interaction.focus = None;
                if let Some((view, layout)) = self.board_view() {
                    view.move_cursor(layout, dx, dy);
                }
            }
            Action::Open => self.key_on_board(Input::OpenKey),
            Action::Flag => self.key_on_board(Input::FlagKey),
            Action::Zoom(steps) => self.zoom(steps.into()),
            Action::Fit => {
                if let Some((view, _)) = self.board_view() {
                    view.fit();
                }
            }
            Action::FlagMode => {
                if let Some((view, _)) = self.board_view() {
                    view.is_flag_mode ^= true;
                }
            }
            Action::Settings => self.open(boxed(SettingsScreen::default())),
            Action::ChangeKeys => self.open(boxed(KeysScreen::default())),
            Action::Help if self.screen() == ScreenKind::Help => self.close_screen(),
            Action::Help => self.open(boxed(HelpScreen)),
            Action::Tutorial => {
                self.change_settings(|settings| settings.tutorial_seen = true);
                self.close_screens();
                self.open(boxed(TutorialScreen::new(&self.shared.context())));
            }
            Action::Fullscreen => self.change_settings(|settings| settings.fullscreen ^= true),
            Action::ChooseGame => self.open(boxed(NewGameScreen::new(self.session()))),
            Action::ChooseDaily => {
                self.close_screens();
                self.open(boxed(DailyScreen::new(self.session())));
            }
            Action::Practice => {
                self.open(boxed(PracticeScreen::new(self.session())));
                self.play(Command::Study);
            }
            Action::Drill(technique) => self.open(boxed(DrillScreen::of_course(technique, &self.shared.context()))),
            Action::DrillMistakes => self.open(boxed(DrillScreen::of_mistakes(&self.shared.context()))),
            Action::Autoplay => self.tell_top(ScreenEvent::Action(action)),
            Action::AutoplayNew => {
                let seed = self.session().seed() ^ self.shared.now_ms;
                self.open(boxed(AutoplayScreen::on_new_board(self.settings().board, seed, &self.shared.context())));
            }
            Action::History => self.open(boxed(HistoryScreen::new(self.session()))),
            Action::Share => self.carry_out(Some(Effect::Share(Code::of(self.session().live().replay())))),
            Action::Watch => self.carry_out(self.session().finished_recording().map(Watch::of).map(Effect::watch)),
            Action::Copy => self.copy(),
            Action::Paste => self.requests.push(Request::Paste),
            Action::OpenFile => self.choose_file(Msg::OpenFileTitle, FileWanted::ToOpen),
            Action::ImportFolder => self.choose_file(Msg::ImportFolder, FileWanted::Folder),
            Action::ClaimImport => self.claim_import(),
            Action::Dismiss => _ = self.shared.notices.pop_front(),
            Action::Back => self.back(),
            Action::CloseScreen => self.close_screen(),
        }
    }

    /// Undo takes back the change of game itself. Practice keeps the way back open, so there its moves come first.
    pub(super) fn undo_goes_back(&self) -> bool {
        let timed = self.session().live().timed();
        self.screen() == ScreenKind::Game
            && self.session().can_go_back()
            && !(timed.notes().practice && timed.can_undo())
    }

    /// Whether the top screen has a board to play on.
    pub(super) fn has_playable_board(&mut self) -> bool {
        self.board_view().is_some_and(|(view, _)| view.purpose.takes_input())
    }

    fn key_on_board(&mut self, input: fn(Cell) -> Input) {
        let pointer = self.interaction.pointer.filter(|_| self.settings().keys_at_pointer || self.is_key_on_mouse);
        if let Some(cell) = self.board_view().and_then(|(view, layout)| view.cell_for_key(layout, pointer)) {
            self.tell_top(ScreenEvent::Input(input(cell)));
        }
    }

    /// Puts away whatever is uppermost.
    fn back(&mut self) {
        let is_game = self.screen() == ScreenKind::Game;
        if is_game && self.session().live().dealing().is_some() {
            return self.play(Command::CancelDeal);
        }
        let phase = self.shown_game().timed.game().phase();
        if self.has_playable_board() && self.board_view().is_some_and(|(view, _)| view.close_lesson(phase)) {
            return;
        }
        if !is_game {
            self.close_screen();
        } else if self.interaction.focus.is_some() {
            self.interaction.focus = None;
        } else if self.settings().fullscreen {
            self.act(Action::Fullscreen);
        } else {
            self.act(Action::Dismiss);
        }
    }

    fn copy(&mut self) {
        if let Some(code) = Code::of(self.session().live().replay()) {
            self.requests.push(Request::Copy(code.to_string()));
            self.notify(Notice::Passing(Msg::CodeCopied));
        }
    }

    pub(super) fn pasted(&mut self, text: &str) {
        if self.screen() != ScreenKind::Game {
            return self.tell_top(ScreenEvent::Pasted(text));
        }
        match text.parse() {
            Ok(code) => self.play(Command::PlayCode(code)),
            Err(error) => self.notify(Notice::BadCode(error)),
        }
    }
}
