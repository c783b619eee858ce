//! The three fields in which a board's size is typed.

use crate::board::{Size, Spec};
use crate::language::Phrase;
use crate::ui::kit::{Align, Caret, Control, Edit, GAP, Role, Style, Ui};
use crate::ui::paint::Rect;
use crate::words::{Msg, say};

const FIELDS: [(&str, Msg); 3] =
    [("width", Msg::CustomWidth), ("height", Msg::CustomHeight), ("mines", Msg::CustomMines)];
const MAX_DIGITS: usize = 7;

pub struct SizeFields {
    texts: [String; 3],
    /// The field that is being typed in, and its caret. In any other, a digit replaces the whole number.
    pub typing: Option<(usize, Caret)>,
}

impl SizeFields {
    pub fn new(spec: Spec) -> Self {
        Self {
            texts: [spec.size().width(), spec.size().height(), spec.mines()].map(|value| value.to_string()),
            typing: None,
        }
    }

    /// The index of the field that has the focus.
    pub fn focused(focus: Option<&str>) -> Option<usize> {
        FIELDS.iter().position(|&(id, _)| focus == Some(id))
    }

    fn numbers(&self) -> [usize; 3] {
        self.texts.each_ref().map(|text| text.parse().unwrap_or(usize::MAX))
    }

    pub fn spec(&self) -> Result<Spec, Phrase> {
        let [width, height, mines] = self.numbers();
        Spec::of(width, height, mines)
    }

    pub fn caret(&self, field: usize) -> Caret {
        self.typing.filter(|&(typed_in, _)| typed_in == field).map_or(Caret::All, |(_, caret)| caret)
    }

    pub fn edit(&mut self, field: usize, edit: Edit) {
        let mut caret = self.caret(field);
        caret.apply(edit, &mut self.texts[field], MAX_DIGITS);
        self.typing = Some((field, caret));
    }

    /// Draws the fields in the left half of a row, and in the right what they come to, or an `objection` to that. A click on one sends `select`.
    pub fn draw<M>(&self, ui: &mut Ui<M>, room: &mut Rect, objection: Option<String>, select: impl Fn() -> M) {
        let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
        let labels = room.cut_top(ui.line_height(Style::Small) + gap / 2).cut_left(room.width / 2);
        let mut row = ui.control_row(room);
        let places = labels.columns(FIELDS.len(), gap).zip(row.cut_left(labels.width).columns(FIELDS.len(), gap));
        for (index, ((above, place), (id, label))) in places.zip(FIELDS).enumerate() {
            ui.caption(&words.get(label), above, Align::Left);
            let control = Control::new(id, Role::Field, words.get(label), place, select());
            ui.field(control, &self.texts[index], self.caret(index));
        }
        let [width, height, mines] = self.numbers();
        let (note, colour) = match Size::new(width, height) {
            Ok(size) if mines >= size.area() => (say!(words, CustomBadMines, most = size.area() - 1), theme.danger),
            Ok(_) if let Some(objection) = objection => (objection, theme.danger),
            Ok(size) => {
                let percent = format!("{:.1}", 100.0 * mines as f64 / size.area() as f64);
                (say!(words, CustomDensity, percent = percent), theme.muted)
            }
            Err(_) => (say!(words, CustomBadSide, most = Size::MAX_SIDE), theme.danger),
        };
        row.cut_left(2 * gap);
        ui.message(&note, row, Style::Body, colour);
    }
}
