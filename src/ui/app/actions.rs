//! Carrying out what a button or a key asks for.

use super::App;
use crate::ui::action::Action;
use crate::ui::screens::{NewGame, Outcome, Screen};

impl App {
    pub(super) fn act(&mut self, action: Action) {
        let desk = &mut self.desk;
        let outcome = match action {
            Action::NewGame => {
                desk.new_game();
                Outcome::CloseAll
            }
            Action::Level(level) => {
                desk.choose(level.spec());
                Outcome::CloseAll
            }
            Action::ChooseGame => {
                let screen = NewGame::new(desk.table.round.game().spec());
                return self.open(Box::new(screen));
            }
            Action::SwitchMode => return desk.set_mode(desk.table.round.recipe().mode.other()),
            Action::Fullscreen => return desk.change_settings(|settings| settings.fullscreen ^= true),
            Action::Back => return self.back(),
            Action::Screen(command) => match self.screens.last_mut() {
                Some(screen) => screen.command(command, desk),
                None => Outcome::Stay,
            },
        };
        self.follow(outcome);
    }

    pub(super) fn follow(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Stay => {}
            Outcome::CloseAll => self.restack(Vec::clear),
        }
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        self.restack(|screens| screens.push(screen));
    }

    fn restack(&mut self, change: impl FnOnce(&mut Vec<Box<dyn Screen>>)) {
        self.let_go();
        change(&mut self.screens);
        self.attention.focus = self.screens.last().and_then(|screen| screen.first_focus());
    }

    fn back(&mut self) {
        if !self.screens.is_empty() {
            self.restack(|screens| drop(screens.pop()));
        } else if !self.desk.table.round.cancel_deal() && self.attention.focus.take().is_none() {
            self.desk.change_settings(|settings| settings.fullscreen = false);
        }
    }
}
