//! This board's code, and a field for someone else's.

use std::sync::Arc;

use super::screen::Message::Own;
use super::screen::{Effect, KeyPress, Screen, ScreenEvent, ScreenKind, ScreenUi};
use crate::board::Minefield;
use crate::formats::{Code, CodeError, MAX_SYMBOLS, SharedBoard};
use crate::generate::{Grade, Mode};
use crate::play;
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::kit::{Align, Button, Caret, Control, DialogWidth, Edit, GAP, Role, Style};
use crate::ui::paint::Rect;
use crate::words::Msg;
use crate::work::Job;

/// Longer codes are for copying, not for reading.
const SHOWN_SYMBOLS: usize = 140;
const FIELD: &str = "code";

pub enum Command {
    Copy,
    CopyLink,
    Focus,
    Edit(Edit),
    Play,
}

pub struct ShareScreen {
    own: Option<String>,
    field: Option<Arc<Minefield>>,
    is_copied: bool,
    is_link_copied: bool,
    typed: String,
    caret: Caret,
    parsed: Result<SharedBoard, CodeError>,
    grade: Job<Option<Grade>>,
}

impl ShareScreen {
    pub fn new(own: Option<Code>) -> Self {
        Self {
            field: own.as_ref().map(|code| code.field.clone()),
            is_link_copied: false,
            own: own.map(|code| code.to_string()),
            is_copied: false,
            typed: String::new(),
            caret: Caret::End,
            parsed: Err(CodeError::Typo),
            grade: Job::default(),
        }
    }

    fn parse(&mut self, context: &Context) {
        self.parsed = self.typed.parse();
        self.grade = match self.parsed.clone() {
            Ok(SharedBoard { field, start: Some(start), mode: Mode::NoGuess, .. }) => {
                context.jobs.spawn(move |cancel| Grade::of(&field, start, cancel))
            }
            _ => Job::default(),
        };
    }

    fn draw_own(&self, ui: &mut ScreenUi<Command>, room: &mut Rect) {
        let (theme, words) = (ui.theme, ui.words);
        let mut row = ui.control_row(room);
        let copy = Button::labelled(
            "copy",
            words.get(if self.is_copied { Msg::Copied } else { Msg::Copy }),
            Own(Command::Copy),
        );
        let width = ui.widest([words.get(Msg::Copy), words.get(Msg::Copied)], Style::Strong) + ui.px(4 * GAP);
        ui.button(row.cut_right(width), copy.enabled(self.own.is_some()));
        row.cut_right(ui.px(GAP));
        let label = words.get(if self.is_link_copied { Msg::Copied } else { Msg::CopyLink });
        let link = Button::labelled("copy-link", label, Own(Command::CopyLink)).with_tooltip(words.get(Msg::AboutLink));
        let width = ui.widest([words.get(Msg::CopyLink), words.get(Msg::Copied)], Style::Strong) + ui.px(4 * GAP);
        ui.button(row.cut_right(width), link.enabled(self.field.is_some()));
        ui.text(&words.get(Msg::ShareOwn), row, Align::Left, Style::Strong, theme.text);
        room.cut_top(ui.px(GAP));
        let Some(code) = &self.own else {
            return ui.paragraph(&words.get(Msg::ShareNone), room, Style::Body, theme.muted);
        };
        let shown: Vec<char> = code.chars().take(SHOWN_SYMBOLS).collect();
        let groups: Vec<String> = shown.chunks(5).map(String::from_iter).collect();
        let rest = if shown.len() < code.len() { " …" } else { "" };
        let (text, gap) = (groups.join("  ") + rest, ui.px(GAP));
        let plate = room.cut_top(ui.message_height(&text, Style::Body, room.width - 4 * gap) + 3 * gap);
        ui.rounded(plate, theme.control);
        ui.message(&text, plate.pad(2 * gap, 0), Style::Body, theme.text);
    }

    fn draw_other(&self, ui: &mut ScreenUi<Command>, room: &mut Rect) {
        let (theme, words) = (ui.theme, ui.words);
        ui.heading(&words.get(Msg::ShareOther), room);
        let mut row = ui.control_row(room);
        let buttons = vec![
            Button::labelled("paste", words.get(Msg::Paste), Action::Paste),
            Button::labelled("play", words.get(Msg::Play), Own(Command::Play)).main(true).enabled(self.parsed.is_ok()),
        ];
        let mut beside = row.cut_right(buttons.iter().map(|button| ui.button_width(button) + ui.px(GAP)).sum());
        let field = Control::new(FIELD, Role::Field, words.get(Msg::ShareOther), row, Own(Command::Focus));
        ui.field(field, &self.typed, self.caret);
        ui.buttons_right(&mut beside, buttons);
        let (note, colour) = match &self.parsed {
            _ if self.typed.is_empty() => (words.get(Msg::ShareHow), theme.muted),
            Ok(code) => {
                let grade = self.grade.get().copied().flatten().map(|grade| format!(" · {}", words.graded(grade)));
                (
                    words.category(code.field.spec(), words.rules(code.mode, code.is_strict))
                        + &grade.unwrap_or_default(),
                    theme.muted,
                )
            }
            Err(error) => (words.code_error(*error), theme.danger),
        };
        ui.line(&note, room, Style::Small, colour);
    }
}

impl Screen for ShareScreen {
    type Command = Command;

    fn kind(&self) -> ScreenKind {
        ScreenKind::Share
    }

    fn draw(&self, ui: &mut ScreenUi<Command>, _: &Context) {
        ui.dialog(Msg::Share, DialogWidth::Medium, Action::Back, |ui, room| {
            self.draw_own(ui, room);
            ui.divider(room);
            self.draw_other(ui, room);
        });
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        match command {
            Command::Copy => {
                self.is_copied = self.own.is_some();
                self.is_link_copied = false;
                return Vec::from_iter(self.own.clone().map(Request::Copy).map(Effect::Request));
            }
            Command::CopyLink => {
                self.is_link_copied = self.field.is_some();
                self.is_copied = false;
                let link = self.field.as_deref().map(|field| context.session.door().link(field));
                return Vec::from_iter(link.map(Request::Copy).map(Effect::Request));
            }
            Command::Play => return Vec::from_iter(self.parsed.clone().map(play::Start::Code).map(Effect::play)),
            Command::Focus => {}
            Command::Edit(edit) => {
                let length = self.typed.len();
                self.caret.apply(edit, &mut self.typed, MAX_SYMBOLS);
                if self.typed.len() == length {
                    return Vec::new();
                }
            }
        }
        self.parse(context);
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        if let ScreenEvent::Pasted(text) = event {
            let symbols: String =
                text.chars().filter(|symbol| !symbol.is_whitespace() && !symbol.is_control()).collect();
            // A whole code is no part of another, so it replaces what is there.
            if symbols.parse::<SharedBoard>().is_ok() {
                self.caret = Caret::All;
            }
            self.caret.apply(Edit::Insert(symbols), &mut self.typed, MAX_SYMBOLS);
            self.parse(context);
        }
        Vec::new()
    }

    fn command_for_key(&self, KeyPress { key, is_repeat, action, focus, .. }: KeyPress) -> Option<Command> {
        match key.name.as_str() {
            _ if action == Some(Action::Copy) => Some(Command::Copy),
            _ if key.is_return() && focus == Some(FIELD) => Some(Command::Play),
            "Left" | "Right" if focus != Some(FIELD) => None,
            _ => {
                let typed = key.character().map(|symbol| Edit::Insert(symbol.into()));
                typed.or_else(|| self.caret.edit_for(key, is_repeat)).map(Command::Edit)
            }
        }
    }
}
