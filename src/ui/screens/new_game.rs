//! Choosing a level or a custom board.

use super::screen::Message::Own;
use super::screen::{Effect, KeyPress, Screen, ScreenEvent, ScreenKind, ScreenUi};
use crate::board::{Level, Size, SizeError, Spec};
use crate::generate::{FirstClick, Grade, Mode, Recipe};
use crate::play::{self, Session};
use crate::replay::{BoardSource, Category};
use crate::store::{Settings, StoredName};
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::kit::{Align, BAR, Button, Caret, Control, DialogWidth, Edit, GAP, Role, Style};
use crate::ui::paint::Rect;
use crate::words::{Msg, say};
use crate::work::Job;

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
    Logic(Option<Grade>),
    FirstClick(FirstClick),
    /// The next digit replaces the whole number.
    Select,
    Edit {
        field: usize,
        edit: Edit,
    },
    Paste {
        field: usize,
    },
    Start,
}

pub struct NewGameScreen {
    fields: [String; 3],
    /// The field that is being typed in, and its caret. In any other, a digit replaces the whole number.
    typing: Option<(usize, Caret)>,
    records: Job<Vec<(Category, u64)>>,
}

impl NewGameScreen {
    pub fn new(session: &Session) -> Self {
        let spec = session.live().game().spec();
        let fields = [spec.size().width(), spec.size().height(), spec.mines()].map(|value| value.to_string());
        Self { fields, typing: None, records: session.library().level_records() }
    }

    fn spec(&self) -> Result<Spec, SizeError> {
        let [width, height, mines] = self.fields.each_ref().map(|field| field.parse().unwrap_or(usize::MAX));
        Spec::of(width, height, mines)
    }

    fn caret(&self, field: usize) -> Caret {
        self.typing.filter(|&(typed_in, _)| typed_in == field).map_or(Caret::All, |(_, caret)| caret)
    }

    fn edit(&mut self, field: usize, edit: Edit) {
        let mut caret = self.caret(field);
        caret.apply(edit, &mut self.fields[field], MAX_DIGITS);
        self.typing = Some((field, caret));
    }

    fn draw_levels(&self, ui: &mut ScreenUi<Command>, room: &mut Rect, settings: &Settings) {
        let words = ui.words;
        for (place, (id, level)) in room.cut_top(ui.px(2 * BAR)).columns(LEVELS.len(), ui.px(GAP)).zip(LEVELS) {
            let spec = level.spec();
            let facts = say!(
                words,
                LevelFacts,
                width = spec.size().width(),
                height = spec.size().height(),
                mines = spec.mines()
            );
            let best = self.records.get().map(|records| {
                let category = Category::of(Recipe { spec, ..settings.recipe(0) }, BoardSource::Dealt);
                match records.iter().find(|&&(of, _)| of == category) {
                    Some(&(_, ms)) => say!(words, LevelBest, time = words.duration(ms)),
                    None => words.get(Msg::LevelNoBest),
                }
            });
            let control = Control::new(id, Role::Button, words.level(level), place, Action::Level(level));
            ui.tile(control, &[facts, best.unwrap_or_default()], spec == settings.board);
        }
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
                ui.field(field, &self.fields[index], self.caret(index));
            } else {
                let start = Button::labelled("start", words.get(Msg::CustomStart), Own(Command::Start));
                ui.button(place, start.enabled(self.spec().is_ok()));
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

/// Both are explained at once, so nobody has to choose one to learn what it means.
fn draw_modes(ui: &mut ScreenUi<Command>, room: &mut Rect, settings: &Settings) {
    let words = ui.words;
    for (place, (id, mode)) in room.cut_top(ui.px(BAR)).columns(MODES.len(), ui.px(GAP)).zip(MODES) {
        let control = Control::new(id, Role::Button, words.mode(mode), place, Own(Command::Mode(mode)));
        ui.tile(control, &[words.mode_meaning(mode)], mode == settings.mode);
    }
}

/// No-guess has its grades, and Classic its first click.
fn draw_choice_of_mode(ui: &mut ScreenUi<Command>, room: &mut Rect, settings: &Settings) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    let first_click = |&(id, label, choice): &(&'static str, Msg, FirstClick)| {
        Button::labelled(id, words.get(label), Own(Command::FirstClick(choice)))
            .accented(choice == settings.first_click)
    };
    let logic = |&logic: &Option<Grade>| {
        let label = logic.map_or(words.get(Msg::GradeAny), |grade| words.grade(grade));
        Button::labelled(format!("logic-{}", logic.stored_name()), label, Own(Command::Logic(logic)))
            .with_tooltip(words.mode_meaning(logic.map_or(Mode::NoGuess, Mode::Graded)))
            .accented(logic == settings.logic)
    };
    let (label, choices) = match settings.mode {
        Mode::Classic => (words.get(Msg::FirstClick), FIRST_CLICKS.iter().map(first_click).collect()),
        Mode::NoGuess | Mode::Graded(_) => (words.get(Msg::Logic), <Option<Grade>>::ALL.iter().map(logic).collect()),
    };
    let mut row = ui.control_row(room);
    ui.text(&label, row.cut_left(ui.width(&label, Style::Body) + gap), Align::Left, Style::Body, theme.text);
    ui.buttons_left(&mut row, choices);
    if let mode @ Mode::Graded(_) = settings.dealing_mode() {
        ui.message(&words.mode_meaning(mode), row.pad(gap / 2, 0), Style::Small, theme.muted);
    }
}

fn draw_others(ui: &mut ScreenUi<Command>, room: &mut Rect) {
    let words = ui.words;
    let mut row = ui.control_row(room);
    ui.buttons_left(&mut row, vec![Button::labelled("daily", words.get(Msg::DailyOpen), Action::ChooseDaily)]);
    let others = vec![
        Button::labelled("share", words.get(Msg::ShareOpen), Action::Share),
        Button::labelled("open-file", words.get(Msg::OpenFile), Action::OpenFile),
    ];
    ui.buttons_right(&mut row, others);
}

impl Screen for NewGameScreen {
    type Command = Command;

    fn kind(&self) -> ScreenKind {
        ScreenKind::NewGame
    }

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        ui.dialog(Msg::NewGame, DialogWidth::Wide, Action::Back, |ui, room| {
            draw_modes(ui, room, context.settings());
            room.cut_top(ui.px(GAP));
            draw_choice_of_mode(ui, room, context.settings());
            room.cut_top(ui.px(GAP));
            self.draw_levels(ui, room, context.settings());
            room.cut_top(ui.px(GAP));
            self.draw_custom(ui, room);
            ui.divider(room);
            draw_others(ui, room);
        });
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        let change = |settings| vec![Effect::play(settings)];
        match command {
            Command::Start => return Vec::from_iter(self.spec().map(play::Start::Size).map(Effect::play)),
            Command::Mode(mode) => return change(Settings { mode, ..context.settings().clone() }),
            Command::Logic(logic) => return change(Settings { logic, ..context.settings().clone() }),
            Command::FirstClick(first_click) => return change(Settings { first_click, ..context.settings().clone() }),
            Command::Select => self.typing = None,
            Command::Edit { field, edit } => self.edit(field, edit),
            Command::Paste { field } => {
                self.typing = Some((field, self.caret(field)));
                return vec![Effect::Request(Request::Paste)];
            }
        }
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, _: &Context) -> Vec<Effect> {
        match event {
            ScreenEvent::FocusMoved => self.typing = None,
            ScreenEvent::Pasted(text)
                if let (Ok(number), Some((field, _))) = (text.trim().parse::<u64>(), &self.typing) =>
            {
                self.edit(*field, Edit::Insert(number.to_string()))
            }
            _ => {}
        }
        Vec::new()
    }

    fn command_for_key(&self, KeyPress { key, is_repeat, action, focus, .. }: KeyPress) -> Option<Command> {
        let field = FIELDS.iter().position(|&(id, _)| focus == Some(id))?;
        let edit = match key.character() {
            _ if key.is_return() => return Some(Command::Start),
            Some(digit @ '0'..='9') => Edit::Insert(digit.into()),
            _ if action == Some(Action::Paste) => return Some(Command::Paste { field }),
            _ => self.caret(field).edit_for(key, is_repeat)?,
        };
        Some(Command::Edit { field, edit })
    }
}
