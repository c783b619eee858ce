//! Screens with different types of command, made alike so that they can be stacked.

use std::any::Any;

use super::screen::{Effect, KeyPress, Message, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::ui::board::BoardView;
use crate::ui::context::Context;

pub type AnyCommand = Box<dyn Any>;
pub type AnyScreen = Box<dyn Stackable>;

pub fn boxed(screen: impl Screen + 'static) -> AnyScreen {
    Box::new(screen)
}

/// A [`Screen`] whose commands are boxed.
pub trait Stackable {
    fn kind(&self) -> ScreenKind;
    fn draw(&self, ui: &mut ScreenUi<AnyCommand>, context: &Context);
    fn command(&mut self, command: AnyCommand, context: &Context) -> Vec<Effect>;
    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect>;
    fn command_for_key(&self, press: KeyPress) -> Option<AnyCommand>;
    fn changes_in_ms(&self) -> Option<u64>;
    fn shown_game<'a>(&'a self, context: &'a Context) -> Option<ShownGame<'a>>;
    fn board_view(&mut self) -> Option<&mut BoardView>;
}

impl<S: Screen + 'static> Stackable for S {
    fn kind(&self) -> ScreenKind {
        S::KIND
    }

    fn draw(&self, ui: &mut ScreenUi<AnyCommand>, context: &Context) {
        let mut own = ScreenUi::new(&context.appearance, ui.interaction);
        Screen::draw(self, &mut own, context);
        ui.scene = own.scene.map(|message| match message {
            Message::Action(action) => Message::Action(action),
            Message::Settings(change) => Message::Settings(change),
            Message::Own(command) => Message::Own(Box::new(command) as AnyCommand),
        });
    }

    fn command(&mut self, command: AnyCommand, context: &Context) -> Vec<Effect> {
        Screen::command(self, *command.downcast().expect("a command goes to the screen that made it"), context)
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        Screen::event(self, event, context)
    }

    fn command_for_key(&self, press: KeyPress) -> Option<AnyCommand> {
        Some(Box::new(Screen::command_for_key(self, press)?))
    }

    fn changes_in_ms(&self) -> Option<u64> {
        Screen::changes_in_ms(self)
    }

    fn shown_game<'a>(&'a self, context: &'a Context) -> Option<ShownGame<'a>> {
        Screen::shown_game(self, context)
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        Screen::board_view(self)
    }
}
