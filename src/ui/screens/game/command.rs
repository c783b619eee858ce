use crate::ui::screens::screen::{Message, ScreenUi};

#[derive(Clone, Copy)]
pub enum Command {
    ShowResult,
    SwitchDetails,
}

pub type GameUi<'a> = ScreenUi<'a, Command>;
pub type GameButton = crate::ui::kit::Button<Message<Command>>;
