//! The dialog that narrows the list of games by date and by 3BV.

use jiff::ToSpan;
use jiff::civil::Date;

use super::command::Command::{Bounds as InBounds, Keep};
use crate::play::start_ms;
use crate::store::Bounds;
use crate::ui::kit::{Align, Button, Caret, Control, DialogWidth, Edit, GAP, Look, Role, Style};
use crate::ui::screens::screen::{KeyPress, Own, ScreenUi};
use crate::words::{Msg, say};

pub const FIELDS: [(&str, Msg); 4] = [
    ("from-date", Msg::BoundsFrom),
    ("to-date", Msg::BoundsTo),
    ("least-3bv", Msg::BoundsLeast),
    ("most-3bv", Msg::BoundsMost),
];
const MOST_CHARACTERS: usize = 10;

#[derive(Clone)]
pub enum Command {
    /// Goes to a field, and opens the dialog if need be.
    Select(usize),
    Edit(usize, Edit),
    /// Shows the games from this day on.
    Since(Date),
    Apply,
    Clear,
}

#[derive(Clone, Default)]
pub struct BoundsForm {
    pub texts: [String; 4],
    /// The field that is being typed in, and its caret. In any other, typing replaces the whole text.
    pub typing: Option<(usize, Caret)>,
}

impl BoundsForm {
    /// The error says what is wrong with the texts. An empty one sets no bound.
    pub fn bounds(&self) -> Result<Bounds, Msg> {
        let [from, to, least, most] =
            self.texts.each_ref().map(|text| Some(text.trim()).filter(|text| !text.is_empty()));
        let day = |text: &str| {
            Date::strptime("%Y-%m-%d", text.replace(['/', '.'], "-")).ok().filter(|day| day.year() >= 1970)
        };
        let read = |text: Option<&str>, none, read: &dyn Fn(&str) -> Option<i64>, error| {
            text.map_or(Ok(none), |text| read(text).ok_or(error))
        };
        let Bounds { started_at, bbbv } = Bounds::default();
        let started_at = (
            read(from, started_at.0, &|text| start_ms(day(text)?), Msg::BoundsBadDate)?,
            read(to, started_at.1, &|text| Some(start_ms(day(text)?.tomorrow().ok()?)? - 1), Msg::BoundsBadDate)?,
        );
        let number = |text: &str| text.parse::<u32>().ok().map(i64::from);
        let bbbv =
            (read(least, bbbv.0, &number, Msg::BoundsBadNumber)?, read(most, bbbv.1, &number, Msg::BoundsBadNumber)?);
        if started_at.0 > started_at.1 || bbbv.0 > bbbv.1 {
            Err(Msg::BoundsBackwards)
        } else {
            Ok(Bounds { started_at, bbbv })
        }
    }

    fn caret(&self, field: usize) -> Caret {
        self.typing.filter(|&(typed_in, _)| typed_in == field).map_or(Caret::All, |(_, caret)| caret)
    }

    pub fn edit(&mut self, field: usize, edit: Edit) {
        let mut caret = self.caret(field);
        caret.apply(edit, &mut self.texts[field], MOST_CHARACTERS);
        self.typing = Some((field, caret));
    }

    pub fn command_for_key(&self, KeyPress { key, typed, is_repeat, focus, .. }: KeyPress) -> Option<Command> {
        let field = FIELDS.iter().position(|&(id, _)| focus == Some(id))?;
        let edit =
            match typed.and_then(|text| text.chars().next()).or(key.name.trim_start_matches("Keypad ").parse().ok()) {
                _ if key.is_return() => return Some(Command::Apply),
                Some(character @ ('0'..='9' | '-' | '/' | '.')) if !key.ctrl => Edit::Insert(character.into()),
                _ => self.caret(field).edit_for(key, is_repeat)?,
            };
        Some(Command::Edit(field, edit))
    }

    pub fn draw(&self, ui: &mut ScreenUi<super::Command>, today: Date) {
        let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
        ui.dialog(Msg::BoundsTitle, DialogWidth::Medium, Own(Keep), |ui, room| {
            let spans = [1, 7, 30].map(|days| {
                let since = Own(InBounds(Command::Since(today.saturating_sub((days - 1).days()))));
                Button::labelled(format!("last-{days}"), say!(words, BoundsLastDays, count = days), since)
            });
            ui.button_columns(ui.control_row(room), gap, spans.into());
            for first in [0, 2] {
                room.cut_top(gap + gap / 2);
                let labels = room.cut_top(ui.line_height(Style::Small) + gap / 2).columns(2, gap);
                for (index, (above, place)) in (first..).zip(labels.zip(ui.control_row(room).columns(2, gap))) {
                    let (id, label) = (FIELDS[index].0, words.get(FIELDS[index].1));
                    ui.caption(&label, above, Align::Left);
                    let control = Control::new(id, Role::Field, label, place, Own(InBounds(Command::Select(index))));
                    ui.field(control, &self.texts[index], self.caret(index));
                }
            }
            let note = room.cut_top(ui.line_height(Style::Small) + 3 * gap);
            // A date that is still being typed is no mistake yet.
            let fault = self.bounds().err().filter(|&fault| self.typing.is_none() || fault != Msg::BoundsBadDate);
            let text = words.with(fault.unwrap_or(Msg::BoundsHow), vec![("date", today.to_string().into())]);
            ui.text(&text, note, Align::Left, Style::Small, if fault.is_some() { theme.danger } else { theme.muted });
            ui.control(Control::passive("bounds-note", Role::Card, text, note));
            let clear = Button::labelled("clear-bounds", words.get(Msg::BoundsClear), Own(InBounds(Command::Clear)));
            let apply = Button::labelled("apply", words.get(Msg::BoundsApply), Own(InBounds(Command::Apply)));
            let buttons = vec![clear.with_look(Look::Quiet), apply.main(true).enabled(self.bounds().is_ok())];
            ui.buttons_right(&mut ui.button_row(room), buttons);
        });
    }
}
