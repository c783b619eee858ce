//! Screens with different types of command, made alike so that they can be stacked.

use std::any::Any;

use super::screen::{Effect, KeyPress, Message, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::ui::board::BoardView;
use crate::ui::context::Context;

pub type AnyCommand = Box<dyn Any>;
pub type AnyScreen = Box<dyn Screen<Command = AnyCommand>>;

pub fn boxed<S: Screen<Command: Any> + 'static>(screen: S) -> AnyScreen {
    Box::new(Boxed(screen))
}

struct Boxed<S>(S);

impl<S: Screen<Command: Any>> Screen for Boxed<S> {
    type Command = AnyCommand;

    fn kind(&self) -> ScreenKind {
        self.0.kind()
    }

    fn draw(&self, ui: &mut ScreenUi<AnyCommand>, context: &Context) {
        let mut own = ScreenUi::new(context.appearance, ui.interaction);
        self.0.draw(&mut own, context);
        ui.scene = own.scene.map(|message| match message {
            Message::Action(action) => Message::Action(action),
            Message::Settings(change) => Message::Settings(change),
            Message::Own(command) => Message::Own(Box::new(command) as AnyCommand),
        });
    }

    fn command(&mut self, command: AnyCommand, context: &Context) -> Vec<Effect> {
        self.0.command(*command.downcast().expect("a command goes to the screen that made it"), context)
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        self.0.event(event, context)
    }

    fn command_for_key(&self, press: KeyPress) -> Option<AnyCommand> {
        Some(Box::new(self.0.command_for_key(press)?))
    }

    fn changes_in_ms(&self) -> Option<u64> {
        self.0.changes_in_ms()
    }

    fn shown_game<'a>(&'a self, context: &Context<'a>) -> Option<ShownGame<'a>> {
        self.0.shown_game(context)
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        self.0.board_view()
    }
}
