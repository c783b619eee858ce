//! The question before games are deleted.

use super::command::{Command, Deletion};
use super::table;
use crate::play::Page;

use crate::ui::kit::{Button, DialogWidth, GAP, Style};
use crate::ui::screens::screen::Message::Own;
use crate::ui::screens::screen::ScreenUi;
use crate::words::{Msg, date, say};

pub fn draw_deletion(ui: &mut ScreenUi<Command>, deletion: Deletion, page: &Page) {
    let words = ui.words;
    let (title, question, confirm) = match deletion {
        Deletion::Everything => (Msg::ClearHistory, say!(words, ClearQuestion, count = page.stored), Msg::ClearConfirm),
        Deletion::Game(game) => {
            let (result, time) = (words.get(table::result(&game)), words.duration(game.time_ms));
            let question = say!(words, DeleteQuestion, date = date(game.started_at), result = result, time = time);
            (Msg::DeleteGame, question, Msg::DeleteConfirm)
        }
    };
    ui.dialog(title, DialogWidth::Narrow, Own(Command::Keep), |ui, room| {
        ui.paragraph(&question, room, Style::Body, ui.theme.text);
        room.cut_top(ui.px(2 * GAP));
        let delete = Button::labelled("confirm", words.get(confirm), Own(Command::Confirm(deletion)));
        let keep = Button::labelled("keep", words.get(Msg::ClearKeep), Own(Command::Keep)).main(true);
        ui.buttons_right(&mut ui.button_row(room), vec![delete, keep]);
    });
}
