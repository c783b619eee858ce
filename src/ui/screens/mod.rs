//! The screens that stack above the game.

mod help;
mod history;
mod new_game;
mod settings;
mod share;
mod tutorial;
mod viewer;

use std::time::Duration;

pub use help::Help;
pub use history::History;
pub use new_game::NewGame;
pub use settings::SettingsScreen;
pub use share::Share;
pub use tutorial::Tutorial;
pub use viewer::Viewer;

use super::action::Action;
use super::app::Desk;
use super::camera::Camera;
use super::draw::{Pixel, Ui};
use super::table::{Shown, Table};
use super::{Key, Layout};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    History(history::Command),
    NewGame(new_game::Command),
    Settings(settings::Command),
    Share(share::Command),
    Tutorial(tutorial::Next),
    Viewer(viewer::Command),
}

/// What a screen wants done after it has handled something.
pub enum Outcome {
    Stay,
    Open(Box<dyn Screen>),
    Close,
    /// Back to the game.
    CloseAll,
}

pub trait Screen {
    /// What a script's `state` calls it.
    fn name(&self) -> &'static str;

    fn draw(&self, ui: &mut Ui, desk: &Desk);

    /// A page fills the window; anything else is a dialog over the game.
    fn is_page(&self) -> bool {
        false
    }

    /// A game of the screen's own, which then gets the input, and its layout.
    fn table(&mut self, _desk: &Desk) -> Option<(&mut Table, Layout)> {
        None
    }

    /// A board of the screen's own that can be zoomed and panned, and its layout.
    fn camera(&mut self, _desk: &Desk) -> Option<(&mut Camera, Layout)> {
        None
    }

    /// The game that the screen shows in place of the player's.
    fn shown(&self, _desk: &Desk) -> Option<Shown<'_>> {
        None
    }

    /// An action that is meant for a game, where the screen has none.
    fn act(&mut self, _action: Action) {}

    fn command(&mut self, _command: Command, _desk: &mut Desk) -> Outcome {
        Outcome::Stay
    }

    /// `None` leaves the key to the focus and to the bindings.
    fn key(&mut self, _key: &Key, _focus: Option<Action>, _desk: &mut Desk) -> Option<Outcome> {
        None
    }

    /// Where the keyboard's focus starts.
    fn first_focus(&self) -> Option<Action> {
        None
    }

    /// The pointer is at `at`, with the button still held that went down on the hotspot of `action`.
    fn drag(&mut self, _action: Action, _at: Pixel, _desk: &Desk) {}

    fn wheel(&mut self, _steps: i32, _desk: &Desk) {}

    fn pasted(&mut self, _text: &str) {}

    /// Catches up with the time, and with background work that finishes within `patience`.
    fn update(&mut self, _desk: &mut Desk, _patience: Duration) -> Outcome {
        Outcome::Stay
    }

    fn is_moving(&self) -> bool {
        false
    }
}
