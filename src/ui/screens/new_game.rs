//! Choosing a level or a custom board.

use super::{Outcome, Screen};
use crate::board::{Level, Size, SizeError, Spec};
use crate::generate::{FirstClick, Mode};
use crate::ui::Key;
use crate::ui::action::Action;
use crate::ui::app::Desk;
use crate::ui::draw::{Align, Button, CONTROL, GAP, Rect, Style, Ui};
use crate::words::{Msg, say};

const LABELS: [Msg; 3] = [Msg::CustomWidth, Msg::CustomHeight, Msg::CustomMines];
const MAX_DIGITS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Mode(Mode),
    FirstClick(FirstClick),
    Field(usize),
    Start,
}

fn action(command: Command) -> Action {
    Action::Screen(super::Command::NewGame(command))
}

pub struct NewGame {
    fields: [String; 3],
    /// The field that is being typed in. In any other, a digit replaces the whole number.
    typing: Option<usize>,
}

impl NewGame {
    pub fn new(spec: Spec) -> Self {
        let fields = [spec.size().width(), spec.size().height(), spec.mines()].map(|value| value.to_string());
        Self { fields, typing: None }
    }

    fn spec(&self) -> Result<Spec, SizeError> {
        let [width, height, mines] = self.fields.each_ref().map(|field| field.parse().unwrap_or(usize::MAX));
        Spec::of(width, height, mines)
    }

    fn start(&self, desk: &mut Desk) -> Outcome {
        let Ok(spec) = self.spec() else { return Outcome::Stay };
        desk.choose(spec);
        Outcome::CloseAll
    }

    fn draw_custom(&self, ui: &mut Ui, room: &mut Rect) {
        let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
        ui.text(&words.get(Msg::CustomBoard), room.cut_top(ui.px(28)), Align::Left, Style::Strong, theme.text);
        let row = room.cut_top(ui.px(24 + CONTROL));
        for (index, mut column) in row.columns(4, gap).enumerate() {
            let label = column.cut_top(ui.px(24));
            if let Some(text) = self.fields.get(index) {
                ui.text(&words.get(LABELS[index]), label, Align::Left, Style::Small, theme.muted);
                ui.field(column, text, action(Command::Field(index)), self.typing != Some(index));
            } else {
                let start = Button::label(words.get(Msg::CustomStart), action(Command::Start));
                ui.button(column, start.accented(true).enabled(self.spec().is_ok()));
            }
        }
        let (note, colour) = match self.spec() {
            Ok(spec) => {
                let percent = format!("{:.1}", 100.0 * spec.mines() as f64 / spec.size().area() as f64);
                (say!(words, CustomDensity, percent = percent), theme.muted)
            }
            Err(SizeError::Mines { size, .. }) => (say!(words, CustomBadMines, most = size.area() - 1), theme.danger),
            Err(_) => (say!(words, CustomBadSide, most = Size::MAX_SIDE), theme.danger),
        };
        ui.text(&note, room.cut_top(ui.px(32)), Align::Left, Style::Small, colour);
    }
}

impl Screen for NewGame {
    fn name(&self) -> &'static str {
        "new-game"
    }

    fn draw(&self, ui: &mut Ui, desk: &Desk) {
        let words = ui.words;
        ui.dialog(Msg::NewGame, 480, |ui, room| {
            let levels = Level::ALL.map(|level| {
                Button::label(words.level(level), Action::Level(level)).accented(level.spec() == desk.settings.board)
            });
            ui.buttons_across(room.cut_top(ui.px(CONTROL)), levels.into());
            room.cut_top(ui.px(2 * GAP));
            self.draw_custom(ui, room);
            ui.fill(room.cut_top(ui.px(1)), ui.theme.line);
            room.cut_top(ui.px(2 * GAP));

            let modes = [Mode::NoGuess, Mode::Classic].map(|mode| {
                Button::label(words.mode(mode), action(Command::Mode(mode))).accented(mode == desk.settings.mode)
            });
            let place = ui.form_row(room, Msg::Mode, 286);
            ui.buttons_across(place, modes.into());

            let is_classic = desk.settings.mode == Mode::Classic;
            let choices = [(Msg::FirstClickOpening, FirstClick::Opening), (Msg::FirstClickSafe, FirstClick::Safe)];
            let choices = choices.map(|(label, choice)| {
                Button::label(words.get(label), action(Command::FirstClick(choice)))
                    .accented(choice == desk.settings.first_click)
                    .enabled(is_classic)
            });
            let place = ui.form_row(room, Msg::FirstClick, 286);
            ui.buttons_across(place, choices.into());

            room.cut_top(ui.px(GAP));
            ui.fill(room.cut_top(ui.px(1)), ui.theme.line);
            room.cut_top(ui.px(2 * GAP));
            let others = vec![
                Button::label(words.get(Msg::ShareOpen), Action::Share),
                Button::label(words.get(Msg::OpenFile), Action::OpenFile),
            ];
            ui.buttons_across(room.cut_top(ui.px(CONTROL)), others);
        });
    }

    fn command(&mut self, command: super::Command, desk: &mut Desk) -> Outcome {
        let super::Command::NewGame(command) = command else { return Outcome::Stay };
        match command {
            Command::Mode(mode) => desk.change_settings(|settings| settings.mode = mode),
            Command::FirstClick(choice) => desk.change_settings(|settings| settings.first_click = choice),
            Command::Field(_) => self.typing = None,
            Command::Start => return self.start(desk),
        }
        Outcome::Stay
    }

    fn key(&mut self, key: &Key, focus: Option<Action>, desk: &mut Desk) -> Option<Outcome> {
        let index = (0..self.fields.len()).find(|&index| focus == Some(action(Command::Field(index))))?;
        let (field, was_typing) = (&mut self.fields[index], self.typing.take() == Some(index));
        match (key.name.as_str(), key.character()) {
            ("Return" | "Keypad Enter", _) => return Some(self.start(desk)),
            ("Backspace" | "Delete", _) => field.truncate(if was_typing { field.len().saturating_sub(1) } else { 0 }),
            (_, Some(digit @ '0'..='9')) => {
                field.truncate(if was_typing { MAX_DIGITS - 1 } else { 0 });
                field.push(digit);
            }
            _ => return None,
        }
        self.typing = Some(index);
        Some(Outcome::Stay)
    }

    fn first_focus(&self) -> Option<Action> {
        Some(action(Command::Field(0)))
    }
}
