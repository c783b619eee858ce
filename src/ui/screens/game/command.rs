use crate::generate::Grade;
use crate::ui::screens::screen::{Message, ScreenUi};

#[derive(Clone, Copy)]
pub enum Command {
    ShowResult,
    SwitchDetails,
    ChooseGrade(Grade),
}

pub type GameUi<'a> = ScreenUi<'a, Command>;
pub type GameButton = crate::ui::kit::Button<Message<Command>>;
