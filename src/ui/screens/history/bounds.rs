//! The dialog that narrows the list of games by date and by 3BV.

use jiff::ToSpan;
use jiff::civil::Date;

use super::command::{Command, HistoryUi, Question};
use crate::play::start_ms;
use crate::store::Bounds;
use crate::ui::kit::{Align, Button, Control, DialogWidth, Edit, Fields, GAP, Look, Role, Style};
use crate::ui::screens::screen::{KeyPress, Own};
use crate::words::{Msg, say};

pub const FIELDS: [(&str, Msg); 4] = [
    ("from-date", Msg::BoundsFrom),
    ("to-date", Msg::BoundsTo),
    ("least-3bv", Msg::BoundsLeast),
    ("most-3bv", Msg::BoundsMost),
];
const MOST_CHARACTERS: usize = 10;

pub type BoundsForm = Fields<4>;
/// The bounds as they are typed, in the order of the fields.
pub type Texts = [String; 4];

pub fn form(texts: Texts) -> BoundsForm {
    Fields::new(FIELDS, MOST_CHARACTERS, texts)
}

/// The error says what is wrong with the texts. An empty one sets no bound.
pub fn parse(texts: &Texts) -> Result<Bounds, Msg> {
    let [from, to, least, most] = texts.each_ref().map(|text| Some(text.trim()).filter(|text| !text.is_empty()));
    let day =
        |text: &str| Date::strptime("%Y-%m-%d", text.replace(['/', '.'], "-")).ok().filter(|day| day.year() >= 1970);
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

pub fn command_for_key(form: &BoundsForm, KeyPress { key, typed, is_repeat, focus, .. }: KeyPress) -> Option<Command> {
    let field = form.focused(focus)?;
    let edit = match typed.and_then(|text| text.chars().next()).or(key.name.trim_start_matches("Keypad ").parse().ok())
    {
        _ if key.is_return() => return Some(Command::Narrow(form.texts.clone())),
        Some(character @ ('0'..='9' | '-' | '/' | '.')) if !key.ctrl => Edit::Insert(character.into()),
        _ => form.caret(field).edit_for(key, is_repeat)?,
    };
    let mut form = form.clone();
    form.edit(field, edit);
    Some(Command::Ask(Question::Bounds(form)))
}

pub fn draw(ui: &mut HistoryUi, form: &BoundsForm, today: Date) {
    let (theme, words, gap, bounds) = (ui.theme, ui.words, ui.px(GAP), parse(&form.texts));
    let narrow = |id: &str, label, texts| Button::labelled(id.to_owned(), label, Own(Command::Narrow(texts)));
    ui.dialog(Msg::BoundsTitle, DialogWidth::Medium, Own(Command::Keep), |ui, room| {
        let spans = [1, 7, 30].map(|days| {
            let [.., least, most] = form.texts.clone();
            let texts = [today.saturating_sub((days - 1).days()).to_string(), String::new(), least, most];
            narrow(&format!("last-{days}"), say!(words, BoundsLastDays, count = days), texts)
        });
        ui.button_columns(ui.control_row(room), gap, spans.into());
        for pair in [0..2, 2..4] {
            room.cut_top(gap + gap / 2);
            form.draw(ui, room, pair, |field| Own(Command::SelectBound(field)));
        }
        let note = room.cut_top(ui.line_height(Style::Small) + 3 * gap);
        // A date that is still being typed is no mistake yet.
        let fault = bounds.err().filter(|&fault| form.typing.is_none() || fault != Msg::BoundsBadDate);
        let text = words.with(fault.unwrap_or(Msg::BoundsHow), vec![("date", today.to_string().into())]);
        ui.text(&text, note, Align::Left, Style::Small, if fault.is_some() { theme.danger } else { theme.muted });
        ui.control(Control::passive("bounds-note", Role::Card, text, note));
        let clear = narrow("clear-bounds", words.get(Msg::BoundsClear), Texts::default());
        let apply = narrow("apply", words.get(Msg::BoundsApply), form.texts.clone());
        let buttons = vec![clear.with_look(Look::Quiet), apply.main(true).enabled(bounds.is_ok())];
        ui.buttons_right(&mut ui.button_row(room), buttons);
    });
}
