//! The bar under the board. Messages live here, where they hide no cell.

use super::action::Action;
use super::draw::{Button, Colour, GAP, Rect, Ui};
use super::notice::Notice;
use crate::words::Msg;

/// The background. Returns the room on it.
pub fn bar(ui: &mut Ui) -> Rect {
    let footer = ui.appearance.layout.footer;
    ui.fill(footer, ui.theme.surface);
    ui.fill({ footer }.cut_top(ui.px(1)), ui.theme.line);
    footer.pad(ui.px(GAP), 0)
}

pub fn draw(ui: &mut Ui, message: &str, colour: Colour, buttons: Vec<Button>) {
    let mut room = bar(ui);
    ui.buttons_right(&mut room, buttons);
    ui.message(message, room.pad(ui.px(GAP), 0), colour);
}

pub fn draw_notice(ui: &mut Ui, notice: &Notice) {
    let colour = if notice.is_warning { ui.theme.danger } else { ui.theme.text };
    draw(ui, &notice.text, colour, vec![Button::label(ui.words.get(Msg::Dismiss), Action::Dismiss)]);
}
