use crate::generate::Daily;
use crate::ui::screens::screen::{Message, ScreenUi};

#[derive(Clone, Copy)]
pub enum Command {
    CopyResult(Daily),
}

pub type GameUi<'a> = ScreenUi<'a, Command>;
pub type GameButton = crate::ui::kit::Button<Message<Command>>;
