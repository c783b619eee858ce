//! This board's code, and a field for someone else's.

use std::sync::Arc;

use super::screen::{Effect, KeyPress, Own, Screen, ScreenEvent, ScreenKind, ScreenUi};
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

/// How a board is passed on.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Code,
    Link,
}

pub enum Command {
    Copy(Form),
    Focus,
    Edit(Edit),
    Play,
}

pub struct ShareScreen {
    /// This board's code, and its mines for a link.
    own: Option<(String, Arc<Minefield>)>,
    copied: Option<Form>,
    typed: String,
    caret: Caret,
    parsed: Result<SharedBoard, CodeError>,
    grade: Job<Option<Grade>>,
}

impl ShareScreen {
    pub fn new(own: Option<Code>) -> Self {
        Self {
            own: own.map(|code| (code.to_string(), code.field)),
            copied: None,
            typed: String::new(),
            caret: Caret::End,
            parsed: Err(CodeError::Typo),
            grade: Job::default(),
        }
    }

    fn edit(&mut self, edit: Edit, context: &Context) {
        let before = self.typed.clone();
        self.caret.apply(edit, &mut self.typed, MAX_SYMBOLS);
        if self.typed == before {
            return;
        }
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
        let button = |id, label, form| {
            let width = ui.widest([words.get(label), words.get(Msg::Copied)], Style::Strong) + ui.px(4 * GAP);
            let label = words.get(if self.copied == Some(form) { Msg::Copied } else { label });
            (width, Button::labelled(id, label, Own(Command::Copy(form))).enabled(self.own.is_some()))
        };
        let (copy_width, copy) = button("copy", Msg::Copy, Form::Code);
        let (link_width, link) = button("copy-link", Msg::CopyLink, Form::Link);
        ui.button(row.cut_right(copy_width), copy);
        row.cut_right(ui.px(GAP));
        ui.button(row.cut_right(link_width), link.with_tooltip(words.get(Msg::AboutLink)));
        ui.text(&words.get(Msg::ShareOwn), row, Align::Left, Style::Strong, theme.text);
        room.cut_top(ui.px(GAP));
        let Some((code, _)) = &self.own else {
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
                let category = words.category(code.field.spec(), words.rules(code.mode, code.is_strict));
                (category + &grade.unwrap_or_default(), theme.muted)
            }
            Err(error) => (words.code_error(*error), theme.danger),
        };
        ui.line(&note, room, Style::Small, colour);
    }
}

impl Screen for ShareScreen {
    type Command = Command;
    const KIND: ScreenKind = ScreenKind::Share;

    fn draw(&self, ui: &mut ScreenUi<Command>, _: &Context) {
        ui.dialog(Msg::Share, DialogWidth::Medium, Action::Back, |ui, room| {
            self.draw_own(ui, room);
            ui.divider(room);
            self.draw_other(ui, room);
        });
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        match command {
            Command::Copy(form) => {
                let Some((code, field)) = &self.own else { return Vec::new() };
                self.copied = Some(form);
                let text = if form == Form::Link { context.session.door().link(field) } else { code.clone() };
                return vec![Effect::Request(Request::Copy(text))];
            }
            Command::Play => return Vec::from_iter(self.parsed.clone().map(play::Start::Code).map(Effect::play)),
            Command::Focus => {}
            Command::Edit(edit) => self.edit(edit, context),
        }
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        if let ScreenEvent::Pasted(text, _) = event {
            let symbols: String =
                text.chars().filter(|symbol| !symbol.is_whitespace() && !symbol.is_control()).collect();
            // A whole code is no part of another, so it replaces what is there.
            if symbols.parse::<SharedBoard>().is_ok() {
                self.caret = Caret::All;
            }
            self.edit(Edit::Insert(symbols), context);
        }
        Vec::new()
    }

    fn command_for_key(&self, KeyPress { key, is_repeat, action, focus, .. }: KeyPress) -> Option<Command> {
        match key.name.as_str() {
            _ if action == Some(Action::Copy) => Some(Command::Copy(Form::Code)),
            _ if key.is_return() && focus == Some(FIELD) => Some(Command::Play),
            "Left" | "Right" if focus != Some(FIELD) => None,
            _ => {
                let typed = key.character().map(|symbol| Edit::Insert(symbol.into()));
                typed.or_else(|| self.caret.edit_for(key, is_repeat)).map(Command::Edit)
            }
        }
    }
}
