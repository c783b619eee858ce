//! The bar under the board. Messages live here, where they hide no cell.

use super::action::Action;
use super::draw::{Colour, Control, GAP, Rect, Sketch};
use super::notice::Notice;
use super::words::Msg;

/// The background. Returns the room on it.
pub fn bar(sketch: &mut Sketch) -> Rect {
    let footer = sketch.look.layout.footer;
    sketch.fill(footer, sketch.theme.surface);
    sketch.fill({ footer }.cut_top(sketch.px(1)), sketch.theme.line);
    footer.pad(sketch.px(GAP), 0)
}

pub fn draw(sketch: &mut Sketch, message: &str, colour: Colour, buttons: Vec<Control>) {
    let mut room = bar(sketch);
    sketch.buttons_right(&mut room, buttons);
    sketch.message(message, room.pad(sketch.px(GAP), 0), colour);
}

pub fn draw_notice(sketch: &mut Sketch, notice: &Notice) {
    let colour = if notice.is_warning { sketch.theme.danger } else { sketch.theme.text };
    draw(sketch, &notice.text, colour, vec![Control::label(sketch.words.get(Msg::Dismiss), Action::Dismiss)]);
}
