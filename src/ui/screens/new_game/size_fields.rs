//! The three fields in which a board's size is typed.

use super::Command;
use crate::board::{Size, Spec};
use crate::generate::Luck;
use crate::store::Settings;
use crate::ui::kit::{CONTROL, Fields, GAP, Style};
use crate::ui::paint::Rect;
use crate::ui::screens::screen::{Own, ScreenUi};
use crate::words::{Msg, say};

const FIELDS: [(&str, Msg); 3] =
    [("width", Msg::CustomWidth), ("height", Msg::CustomHeight), ("mines", Msg::CustomMines)];
const MAX_DIGITS: usize = 7;

pub type SizeFields = Fields<3>;

pub fn of(spec: Spec) -> SizeFields {
    let numbers = [spec.size().width(), spec.size().height(), spec.mines()];
    Fields::new(FIELDS, MAX_DIGITS, numbers.map(|number| number.to_string()))
}

fn numbers(fields: &SizeFields) -> [usize; 3] {
    fields.texts.each_ref().map(|text| text.parse().unwrap_or(usize::MAX))
}

pub fn spec(fields: &SizeFields) -> Option<Spec> {
    let [width, height, mines] = numbers(fields);
    Spec::of(width, height, mines).ok()
}

/// Draws the fields in the left half of a row, and in the right what they come to.
pub fn draw(ui: &mut ScreenUi<Command>, room: &mut Rect, fields: &SizeFields, settings: &Settings) {
    let (theme, words) = (ui.theme, ui.words);
    let mut left = Rect { width: room.width / 2, ..*room };
    fields.draw(ui, &mut left, 0..FIELDS.len(), |_| Own(Command::Select));
    let mut row = room.cut_top(left.y - room.y).foot(ui.px(CONTROL));
    let [width, height, mines] = numbers(fields);
    let (note, colour) = match Size::new(width, height) {
        Ok(size) if mines >= size.area() => (say!(words, CustomBadMines, most = size.area() - 1), theme.danger),
        Ok(_) if spec(fields).is_some_and(|spec| settings.is_too_large(spec)) => {
            (say!(words, CustomTooLarge, most = Luck::MAX_CELLS), theme.danger)
        }
        Ok(size) => {
            let percent = format!("{:.1}", 100.0 * mines as f64 / size.area() as f64);
            (say!(words, CustomDensity, percent = percent), theme.muted)
        }
        Err(_) => (say!(words, CustomBadSide, most = Size::MAX_SIDE), theme.danger),
    };
    row.cut_left(left.width + 2 * ui.px(GAP));
    ui.message(&note, row, Style::Body, colour);
}
