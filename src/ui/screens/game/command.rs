use crate::generate::{Daily, Grade};
use crate::ui::screens::screen::{Message, ScreenUi};

#[derive(Clone, Copy)]
pub enum Command {
    ChooseGrade(Grade),
    CopyResult(Daily),
}

pub type GameUi<'a> = ScreenUi<'a, Command>;
pub type GameButton = crate::ui::kit::Button<Message<Command>>;
