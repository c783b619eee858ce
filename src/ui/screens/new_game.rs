//! Choosing a level or a custom board.

use super::screen::Message::Own;
use super::screen::{Effect, KeyPress, Screen, ScreenEvent, ScreenKind, ScreenUi};
use crate::board::{Level, Size, SizeError, Spec};
use crate::generate::{FirstClick, Mode};
use crate::play;
use crate::store::Settings;
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Align, Button, Control, DialogWidth, GAP, Role, Style};
use crate::ui::paint::Rect;
use crate::words::{Msg, say};

const LEVELS: [(&str, Level); 3] =
    [("beginner", Level::Beginner), ("intermediate", Level::Intermediate), ("expert", Level::Expert)];
const FIELDS: [(&str, Msg); 3] =
    [("width", Msg::CustomWidth), ("height", Msg::CustomHeight), ("mines", Msg::CustomMines)];
const MODES: [(&str, Mode); 2] = [("mode-no-guess", Mode::NoGuess), ("mode-classic", Mode::Classic)];
const FIRST_CLICKS: [(&str, Msg, FirstClick); 2] = [
    ("first-click-opening", Msg::FirstClickOpening, FirstClick::Opening),
    ("first-click-safe", Msg::FirstClickSafe, FirstClick::Safe),
];
const MAX_DIGITS: usize = 7;

pub enum Command {
    Mode(Mode),
    FirstClick(FirstClick),
    /// The next digit replaces the whole number.
    Select,
    Type {
        field: usize,
        digit: char,
    },
    Erase {
        field: usize,
    },
    Start,
}

pub struct NewGameScreen {
    fields: [String; 3],
    /// The field that is being typed in. In any other, a digit replaces the whole number.
    typing: Option<usize>,
}

impl NewGameScreen {
    pub fn new(spec: Spec) -> Self {
        let fields = [spec.size().width(), spec.size().height(), spec.mines()].map(|value| value.to_string());
        Self { fields, typing: None }
    }

    fn spec(&self) -> Result<Spec, SizeError> {
        let [width, height, mines] = self.fields.each_ref().map(|field| field.parse().unwrap_or(usize::MAX));
        Spec::of(width, height, mines)
    }

    /// The text that a key in this field changes.
    fn edit(&mut self, field: usize) -> &mut String {
        if self.typing != Some(field) {
            self.fields[field].clear();
        }
        self.typing = Some(field);
        &mut self.fields[field]
    }

    fn draw_custom(&self, ui: &mut ScreenUi<Command>, room: &mut Rect) {
        let (theme, words) = (ui.theme, ui.words);
        let gap = ui.px(GAP);
        ui.heading(&words.get(Msg::CustomBoard), room);
        let labels = room.cut_top(ui.line_height(Style::Small) + gap / 2).columns(FIELDS.len() + 1, gap);
        let places = ui.control_row(room).columns(FIELDS.len() + 1, gap);
        for (index, (above, place)) in labels.zip(places).enumerate() {
            if let Some(&(id, label)) = FIELDS.get(index) {
                ui.text(&words.get(label), above, Align::Left, Style::Small, theme.muted);
                let field = Control::new(id, Role::Field, words.get(label), place, Own(Command::Select));
                ui.field(field, &self.fields[index], self.typing != Some(index));
            } else {
                let start = Button::labelled("start", words.get(Msg::CustomStart), Own(Command::Start));
                ui.button(place, start.accented(true).enabled(self.spec().is_ok()));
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
        ui.line(&note, room, Style::Small, colour);
    }
}

fn draw_modes(ui: &mut ScreenUi<Command>, room: &mut Rect, settings: &Settings) {
    let words = ui.words;
    let modes = MODES.map(|(id, mode)| {
        Button::labelled(id, words.mode(mode), Own(Command::Mode(mode))).accented(mode == settings.mode)
    });
    let first_clicks = FIRST_CLICKS.map(|(id, label, choice)| {
        Button::labelled(id, words.get(label), Own(Command::FirstClick(choice)))
            .accented(choice == settings.first_click)
            .enabled(settings.mode == Mode::Classic)
    });
    ui.choice_rows(room, vec![(words.get(Msg::Mode), modes.into()), (words.get(Msg::FirstClick), first_clicks.into())]);
}

impl Screen for NewGameScreen {
    type Command = Command;

    fn kind(&self) -> ScreenKind {
        ScreenKind::NewGame
    }

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let words = ui.words;
        ui.dialog(Msg::NewGame, DialogWidth::Medium, Action::Back, |ui, room| {
            let levels = LEVELS.map(|(id, level)| {
                Button::labelled(id, words.level(level), Action::Level(level))
                    .accented(level.spec() == context.settings().board)
            });
            ui.buttons_across(ui.control_row(room), levels.into());
            room.cut_top(ui.px(2 * GAP));
            self.draw_custom(ui, room);
            ui.divider(room);
            draw_modes(ui, room, context.settings());
            ui.divider(room);
            let others = vec![
                Button::labelled("share", words.get(Msg::ShareOpen), Action::Share),
                Button::labelled("open-file", words.get(Msg::OpenFile), Action::OpenFile),
            ];
            ui.buttons_across(ui.control_row(room), others);
        });
    }

    fn command(&mut self, command: Command, context: &Context) -> Option<Effect> {
        let change = |settings| Some(Effect::Play(play::Command::ChangeSettings(settings)));
        match command {
            Command::Start => return Some(Effect::Play(play::Command::Choose(self.spec().ok()?))),
            Command::Mode(mode) => return change(Settings { mode, ..context.settings().clone() }),
            Command::FirstClick(first_click) => return change(Settings { first_click, ..context.settings().clone() }),
            Command::Select => self.typing = None,
            Command::Erase { field } => _ = self.edit(field).pop(),
            Command::Type { field, digit } => {
                let text = self.edit(field);
                text.truncate(MAX_DIGITS - 1);
                text.push(digit);
            }
        }
        None
    }

    fn event(&mut self, event: ScreenEvent, _: &Context) -> Option<Effect> {
        if let ScreenEvent::FocusMoved = event {
            self.typing = None;
        }
        None
    }

    fn command_for_key(&self, KeyPress { key, focus, .. }: KeyPress) -> Option<Command> {
        let field = FIELDS.iter().position(|&(id, _)| focus == Some(id))?;
        match (key.name.as_str(), key.character()) {
            _ if key.is_return() => Some(Command::Start),
            ("Backspace" | "Delete", _) => Some(Command::Erase { field }),
            (_, Some(digit @ '0'..='9')) => Some(Command::Type { field, digit }),
            _ => None,
        }
    }
}
