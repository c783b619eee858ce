//! The screens that stack above the game.

mod new_game;

pub use new_game::NewGame;

use super::Key;
use super::action::Action;
use super::app::Desk;
use super::draw::Sketch;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    NewGame(new_game::Command),
}

/// What a screen wants done after it has handled something.
pub enum Outcome {
    Stay,
    /// Back to the game.
    CloseAll,
}

pub trait Screen {
    fn draw(&self, sketch: &mut Sketch, desk: &Desk);

    fn command(&mut self, command: Command, desk: &mut Desk) -> Outcome;

    /// `None` leaves the key to the focus and to the bindings.
    fn key(&mut self, _key: &Key, _focus: Option<Action>, _desk: &mut Desk) -> Option<Outcome> {
        None
    }

    /// Where the keyboard's focus starts.
    fn first_focus(&self) -> Option<Action> {
        None
    }
}
