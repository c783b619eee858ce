//! This board's code, and a field for someone else's.

use super::{Outcome, Screen};
use crate::formats::{Code, CodeError, MAX_SYMBOLS};
use crate::replay::Replay;
use crate::ui::action::Action;
use crate::ui::app::Desk;
use crate::ui::draw::{Align, Button, CONTROL, GAP, Rect, Style, Ui};
use crate::ui::notice::code_error;
use crate::ui::{Key, Request};
use crate::words::{Msg, say};

/// Longer codes are for copying, not for reading.
const SHOWN_SYMBOLS: usize = 140;
const SHOWN_TYPED: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Copy,
    Field,
    Play,
}

fn action(command: Command) -> Action {
    Action::Screen(super::Command::Share(command))
}

pub struct Share {
    own: Option<String>,
    is_copied: bool,
    typed: String,
    parsed: Result<Code, CodeError>,
}

impl Share {
    pub fn new(replay: &Replay) -> Self {
        let own = Code::of(replay).map(|code| code.to_string());
        Self { own, is_copied: false, typed: String::new(), parsed: Err(CodeError::Typo) }
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.typed);
        self.parsed = self.typed.parse();
    }

    fn draw_own(&self, ui: &mut Ui, room: &mut Rect) {
        let (theme, words) = (ui.theme, ui.words);
        let mut row = room.cut_top(ui.px(CONTROL));
        let copy =
            Button::label(words.get(if self.is_copied { Msg::Copied } else { Msg::Copy }), action(Command::Copy));
        ui.button(row.cut_right(ui.px(96)), copy.enabled(self.own.is_some()));
        ui.text(&words.get(Msg::ShareOwn), row, Align::Left, Style::Strong, theme.text);
        room.cut_top(ui.px(GAP));
        let Some(code) = &self.own else {
            return ui.paragraph(&words.get(Msg::ShareNone), room, Style::Body, theme.muted);
        };
        let shown: Vec<char> = code.chars().take(SHOWN_SYMBOLS).collect();
        let groups: Vec<String> = shown.chunks(5).map(String::from_iter).collect();
        let rest = if shown.len() < code.len() { " …" } else { "" };
        ui.paragraph(&(groups.join("  ") + rest), room, Style::Body, theme.text);
    }
}

impl Screen for Share {
    fn name(&self) -> &'static str {
        "share"
    }

    fn draw(&self, ui: &mut Ui, _: &Desk) {
        let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
        ui.dialog(Msg::Share, 520, |ui, room| {
            self.draw_own(ui, room);
            room.cut_top(2 * gap);
            ui.fill(room.cut_top(ui.px(1)), theme.line);
            ui.text(&words.get(Msg::ShareOther), room.cut_top(ui.px(44)), Align::Left, Style::Strong, theme.text);
            let mut row = room.cut_top(ui.px(CONTROL));
            let mut buttons = row.cut_right(ui.px(184));
            buttons.cut_left(gap);
            let hidden = self.typed.chars().count().saturating_sub(SHOWN_TYPED);
            let tail: String = "…".chars().take(hidden).chain(self.typed.chars().skip(hidden)).collect();
            ui.field(row, &tail, action(Command::Field), false);
            let play =
                Button::label(words.get(Msg::Play), action(Command::Play)).accented(true).enabled(self.parsed.is_ok());
            ui.buttons_across(buttons, vec![Button::label(words.get(Msg::Paste), Action::Paste), play]);
            let (note, colour) = match &self.parsed {
                _ if self.typed.is_empty() => (words.get(Msg::ShareHow), theme.muted),
                Ok(code) => (
                    say!(words, Category, board = words.board(code.field.spec()), mode = words.mode(code.mode)),
                    theme.muted,
                ),
                Err(error) => (code_error(*error, words), theme.danger),
            };
            ui.text(&note, room.cut_top(ui.px(32)), Align::Left, Style::Small, colour);
        });
    }

    fn command(&mut self, command: super::Command, desk: &mut Desk) -> Outcome {
        match (command, &self.own, &self.parsed) {
            (super::Command::Share(Command::Copy), Some(code), _) => {
                desk.requests.push(Request::Copy(code.clone()));
                self.is_copied = true;
            }
            (super::Command::Share(Command::Play), _, Ok(code)) => {
                desk.play_code(code.clone());
                return Outcome::CloseAll;
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn key(&mut self, key: &Key, focus: Option<Action>, desk: &mut Desk) -> Option<Outcome> {
        let in_field = focus == Some(action(Command::Field));
        match (key.name.as_str(), key.character()) {
            _ if desk.appearance.bindings.action(key) == Some(Action::Copy) => {
                return Some(self.command(super::Command::Share(Command::Copy), desk));
            }
            ("Return" | "Keypad Enter", _) if in_field => {
                return Some(self.command(super::Command::Share(Command::Play), desk));
            }
            ("Backspace", _) if !key.ctrl => self.edit(|typed| _ = typed.pop()),
            ("Backspace" | "Delete", _) => self.edit(String::clear),
            (_, Some(character)) => self.edit(|typed| typed.push(character)),
            _ => return None,
        }
        Some(Outcome::Stay)
    }

    fn first_focus(&self) -> Option<Action> {
        Some(action(Command::Field))
    }

    fn pasted(&mut self, text: &str) {
        let symbols = text.chars().filter(|symbol| !symbol.is_whitespace() && !symbol.is_control());
        self.edit(|typed| *typed = symbols.take(MAX_SYMBOLS).collect());
    }
}
