//! Choosing a board and a mode.

mod size_fields;

use super::screen::{Effect, KeyPress, Message, Own, Screen, ScreenEvent, ScreenKind, ScreenUi};
use crate::board::{Level, Spec};
use crate::generate::{FirstClick, Grade, Mode};
use crate::play::{self, Session};
use crate::replay::{BoardSource, Category};
use crate::store::{Settings, StoredName};
use crate::ui::action::Action;
use crate::ui::board::draw_sketch;
use crate::ui::context::Context;
use crate::ui::kit::{Align, BUTTON, Button, Control, DialogWidth, Edit, GAP, ICON, Role, Style};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::words::{Msg, say};
use crate::work::Job;
use size_fields::SizeFields;

/// Each level has an id and a sketch.
const LEVELS: [(&str, Level, &str); 3] = [
    ("beginner", Level::Beginner, "HHH 12H 01F"),
    ("intermediate", Level::Intermediate, "HHHH F3HH 12FH 012H"),
    ("expert", Level::Expert, "HHHHHHH HF4FHHH 23F34FH 0112F3H"),
];

const FIRST_CLICKS: [(&str, Msg, FirstClick); 2] = [
    ("first-click-opening", Msg::FirstClickOpening, FirstClick::Opening),
    ("first-click-safe", Msg::FirstClickSafe, FirstClick::Safe),
];
/// The side of a sketch's cell, in the interface's units.
const SKETCH_CELL: i32 = 23;

pub enum Command {
    /// Choosing the level that is chosen already starts it, so a double click does.
    Choose(Level),
    /// A digit that is typed outside the fields starts a custom width.
    StartTyping(char),
    SwitchOptions,
    /// The next digit replaces the whole number.
    Select,
    Edit {
        field: usize,
        edit: Edit,
    },
    Play,
}

pub struct NewGameScreen {
    size: SizeFields,
    shows_options: bool,
    records: Job<Vec<(Category, u64)>>,
}

impl NewGameScreen {
    pub fn new(session: &Session) -> Self {
        let spec = match session.live().replay().source {
            BoardSource::Daily(_) => session.settings().board,
            _ => session.live().game().spec(),
        };
        // A custom size has no tile, so its fields must show.
        Self {
            size: size_fields::of(spec),
            shows_options: spec.level().is_none(),
            records: session.library().level_records(),
        }
    }

    /// The sketches make way for the options.
    fn draw_levels(&self, ui: &mut ScreenUi<Command>, room: &mut Rect, settings: &Settings) {
        let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
        let sketch_height =
            if self.shows_options { 0 } else { ui.px(4 * SKETCH_CELL) + ui.layout.px_or(4 * GAP, 2 * GAP) };
        let lines = ui.line_height(Style::Heading) + ui.line_height(Style::Small) + ui.line_height(Style::Strong);
        let row = room.cut_top(sketch_height + lines + 4 * gap);
        for (place, (id, level, sketch)) in row.columns(LEVELS.len(), gap + gap / 2).zip(LEVELS) {
            let spec = level.spec();
            let control = Control::new(id, Role::Button, words.level(level), place, Own(Command::Choose(level)));
            let mut inside = ui.tile(control, size_fields::spec(&self.size) == Some(spec));
            if !self.shows_options {
                let height = ui.px(SKETCH_CELL) * sketch.split(' ').count() as i32 + 2 * ui.px(3);
                draw_sketch(ui, inside.cut_top(sketch_height).centred(inside.width, height), sketch);
            }
            ui.centred_line(&words.level(level), &mut inside, Style::Heading, theme.text);
            ui.centred_line(&words.board_facts(spec), &mut inside, Style::Small, theme.muted);
            let category = Category::of(settings.recipe_on(spec, 0), BoardSource::Dealt);
            match self.records.get().map(|records| records.iter().find(|&&(of, _)| of == category)) {
                Some(Some(&(_, ms))) => {
                    let best = say!(words, LevelBest, time = words.duration(ms));
                    let mut line =
                        inside.centred(ui.px(ICON) + gap / 2 + ui.width(&best, Style::Strong), inside.height);
                    ui.art(Svg::Star, line.cut_left(ui.px(ICON)), ui.px(ICON - 4), Colour::DEEP_GOLD);
                    ui.text(&best, line, Align::Right, Style::Strong, theme.text);
                }
                Some(None) => ui.caption(&words.get(Msg::LevelNoBest), inside, Align::Centre),
                None => {}
            }
        }
    }

    /// The size that is chosen, unless it is no size or too large for the rules.
    fn playable(&self, settings: &Settings) -> Option<Spec> {
        size_fields::spec(&self.size).filter(|&spec| !settings.is_too_large(spec))
    }

    fn draw_foot(&self, ui: &mut ScreenUi<Command>, room: &mut Rect, settings: &Settings) {
        let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
        let mut row = room.cut_top(ui.px(BUTTON + GAP / 2));
        let play = Button::labelled("play", words.get(Msg::Play), Own(Command::Play)).main(true);
        ui.button(row.cut_right(row.width / 3), play.enabled(self.playable(settings).is_some()));

        let (label, icon) =
            if self.shows_options { (Msg::FewerOptions, Svg::IconUp) } else { (Msg::MoreOptions, Svg::IconDown) };
        let (label, about) = (words.get(label), words.get(Msg::AboutMoreOptions));
        let width = ui.width(&about, Style::Small).max(ui.width(&label, Style::Strong) + ui.px(ICON + GAP));
        let place = row.cut_left(width).pad(-gap, 0);
        let control = Control::new("more-options", Role::Button, label.clone(), place, Own(Command::SwitchOptions));
        ui.filled_control(control, theme.surface);
        let mut inside = place.pad(gap, gap / 2);
        ui.caption(&about, inside.cut_bottom(ui.line_height(Style::Small)), Align::Left);
        ui.text(&label, inside.cut_left(ui.width(&label, Style::Strong)), Align::Left, Style::Strong, theme.accent);
        ui.art(icon, inside.cut_left(ui.px(ICON + GAP)), ui.px(ICON), theme.accent);
    }
}

/// Draws choices in the left half of a row, and what the chosen one means in the right.
fn draw_choice(ui: &mut ScreenUi<Command>, mut row: Rect, choices: Vec<Button<Message<Command>>>, meaning: &str) {
    ui.segments(row.cut_left((row.width / 2).max(ui.buttons_width(&choices) - ui.px(2 * GAP))), choices);
    row.cut_left(ui.px(2 * GAP));
    ui.message(meaning, row, Style::Body, ui.theme.muted);
}

fn draw_modes(ui: &mut ScreenUi<Command>, room: &mut Rect, settings: &Settings, shows_options: bool) {
    let words = ui.words;
    let modes = Mode::PLAIN.map(|mode| {
        let choose = Message::setting(move |settings| settings.mode = mode);
        Button::labelled(format!("mode-{}", mode.name()), words.mode(mode), choose).chosen(mode == settings.mode)
    });
    // What was chosen under the options is not kept a secret.
    let meaning = match settings.dealing_mode() {
        mode if settings.is_strict() && !shows_options => {
            say!(words, MeaningStrictMode, mode = words.rules(mode, true))
        }
        Mode::Graded(grade) if !shows_options => say!(words, MeaningGraded, grade = words.grade(grade)),
        _ => words.mode_meaning(settings.mode),
    };
    draw_choice(ui, room.cut_top(ui.px(BUTTON + GAP / 2)), modes.into(), &meaning);
}

fn draw_strict(ui: &mut ScreenUi<Command>, room: &mut Rect, settings: &Settings) {
    let place = ui.button_row(room).pad(-ui.px(GAP), 0);
    let flip = Message::setting(|settings| settings.strict ^= true);
    let switch = Control::new("strict", Role::Switch, ui.words.get(Msg::Strict), place, flip);
    let enabled = settings.mode != Mode::Classic;
    let help = ui.words.get(if enabled { Msg::MeaningStrict } else { Msg::StrictNotClassic });
    ui.switch(Control { enabled, ..switch }, &help, settings.is_strict());
}

/// No-guess has its grades, and the other modes their first click.
fn draw_choice_of_mode(ui: &mut ScreenUi<Command>, room: &mut Rect, settings: &Settings) {
    let words = ui.words;
    let choose_click = |choice| Message::setting(move |settings| settings.first_click = choice);
    let first_clicks = ui.tabs(&FIRST_CLICKS, settings.first_click, choose_click);
    let logic = |&logic: &Option<Grade>| {
        let label = logic.map_or(words.get(Msg::GradeAny), |grade| words.grade(grade));
        let choose = Message::setting(move |settings| settings.logic = logic);
        Button::labelled(format!("logic-{}", logic.stored_name()), label, choose).chosen(logic == settings.logic)
    };
    let (label, choices, meaning) = match settings.dealing_mode() {
        Mode::Fair | Mode::Classic => (Msg::FirstClick, first_clicks, String::new()),
        mode @ (Mode::NoGuess | Mode::Graded(_)) => {
            let meaning = if mode == Mode::NoGuess { words.get(Msg::MeaningAny) } else { words.mode_meaning(mode) };
            (Msg::Logic, <Option<Grade>>::ALL.iter().map(logic).collect(), meaning)
        }
    };
    ui.caption(&words.get(label), room.cut_top(ui.line_height(Style::Small) + ui.px(GAP / 2)), Align::Left);
    draw_choice(ui, ui.control_row(room), choices, &meaning);
}

impl Screen for NewGameScreen {
    type Command = Command;
    const KIND: ScreenKind = ScreenKind::NewGame;

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let gap = ui.layout.px_or(2 * GAP, GAP);
        ui.dialog(Msg::NewGame, DialogWidth::Large, Action::Back, |ui, room| {
            self.draw_levels(ui, room, context.settings());
            room.cut_top(gap + gap / 2);
            draw_modes(ui, room, context.settings(), self.shows_options);
            room.cut_top(gap / 2);
            if self.shows_options {
                draw_choice_of_mode(ui, room, context.settings());
                room.cut_top(gap / 2);
                size_fields::draw(ui, room, &self.size, context.settings());
                room.cut_top(gap / 2);
                draw_strict(ui, room, context.settings());
            }
            ui.divider(room);
            room.cut_top(gap / 2);
            self.draw_foot(ui, room, context.settings());
        });
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        match command {
            Command::Choose(level) if size_fields::spec(&self.size) != Some(level.spec()) => {
                self.size = size_fields::of(level.spec())
            }
            Command::StartTyping(digit) => {
                (self.shows_options, self.size.typing) = (true, None);
                self.size.edit(0, Edit::Insert(digit.into()));
                return vec![Effect::Focus("width")];
            }
            Command::Choose(level) => return vec![Effect::Act(Action::Level(level))],
            Command::Play => {
                return Vec::from_iter(self.playable(context.settings()).map(play::Start::Size).map(Effect::play));
            }
            Command::SwitchOptions => self.shows_options ^= true,
            Command::Select => self.size.typing = None,
            Command::Edit { field, edit } => self.size.edit(field, edit),
        }
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, _: &Context) -> Vec<Effect> {
        match event {
            ScreenEvent::FocusMoved => self.size.typing = None,
            ScreenEvent::Pasted(text, focus)
                if let (Ok(number), Some(field)) = (text.trim().parse::<u64>(), self.size.focused(focus)) =>
            {
                self.size.edit(field, Edit::Insert(number.to_string()))
            }
            _ => {}
        }
        Vec::new()
    }

    fn command_for_key(&self, KeyPress { key, is_repeat, focus, .. }: KeyPress) -> Option<Command> {
        let Some(field) = self.size.focused(focus) else {
            return key.character().filter(char::is_ascii_digit).map(Command::StartTyping);
        };
        let edit = match key.character() {
            _ if key.is_return() => return Some(Command::Play),
            Some(digit @ '0'..='9') => Edit::Insert(digit.into()),
            _ => self.size.caret(field).edit_for(key, is_repeat)?,
        };
        Some(Command::Edit { field, edit })
    }
}
