//! Every preference, in a few groups, each with a line of help.

use super::screen::{Effect, KeyPress, Message, Own, Screen, ScreenEvent, ScreenKind, ScreenUi};
use super::themes;
use crate::formats::MAX_NAME_CHARS;
use crate::language::Language;
use crate::store::Settings;
use crate::text::printable;
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Align, BAR, Button, CONTROL, Caret, Control, DialogWidth, Edit, GAP, Key, Look, Role, Style, Ui};
use crate::ui::paint::{Rect, Svg};
use crate::words::{Msg, say};

const NAME_FIELD: &str = "player";
/// What is offered while cells fit the window.
const USUAL_CELL: u32 = 24;
const HOLD_STEP_MS: u32 = 50;
const SCALES: [u32; 4] = [100, 125, 150, 200];
/// Every group gets the room of so many rows and a divider, so that the tabs stay under the pointer.
const ROWS: i32 = 5;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Group {
    #[default]
    Look,
    Controls,
    Helpers,
    Speed,
    Window,
    Language,
}

const GROUPS: [(&str, Msg, Group); 6] = [
    ("group-look", Msg::GroupLook, Group::Look),
    ("group-controls", Msg::GroupControls, Group::Controls),
    ("group-helpers", Msg::GroupHelpers, Group::Helpers),
    ("group-speed", Msg::GroupSpeed, Group::Speed),
    ("group-window", Msg::GroupWindow, Group::Window),
    ("group-language", Msg::Language, Group::Language),
];

type Switch = fn(&mut Settings) -> &mut bool;
/// Each one's group, id, label and help.
const SWITCHES: [(Group, &str, Msg, Msg, Switch); 17] = [
    (Group::Look, "motion", Msg::OptionMotion, Msg::AboutMotion, |settings| &mut settings.motion),
    (Group::Look, "sound", Msg::OptionSound, Msg::AboutSound, |settings| &mut settings.sound),
    (Group::Controls, "left-click-chords", Msg::OptionLeftClickChords, Msg::AboutLeftClickChords, |settings| {
        &mut settings.options.left_click_chords
    }),
    (Group::Controls, "question-marks", Msg::OptionQuestionMarks, Msg::AboutQuestionMarks, |settings| {
        &mut settings.options.question_marks
    }),
    (Group::Controls, "keys-at-pointer", Msg::OptionKeysAtPointer, Msg::AboutKeysAtPointer, |settings| {
        &mut settings.keys_at_pointer
    }),
    (Group::Window, "wheel-zooms", Msg::OptionWheelZooms, Msg::AboutWheelZooms, |settings| &mut settings.wheel_zooms),
    (Group::Helpers, "shade-neighbours", Msg::OptionShade, Msg::AboutShade, |settings| {
        &mut settings.aids.shade_neighbours
    }),
    (Group::Helpers, "fade-finished", Msg::OptionFade, Msg::AboutFade, |settings| &mut settings.aids.fade_finished),
    (Group::Helpers, "warn-of-flags", Msg::OptionWarn, Msg::AboutWarn, |settings| &mut settings.aids.warn_of_flags),
    (Group::Helpers, "hide-clock", Msg::OptionHideClock, Msg::AboutHideClock, |settings| &mut settings.aids.hide_clock),
    (Group::Helpers, "flag-by-click", Msg::OptionFlagByClick, Msg::AboutFlagByClick, |settings| {
        &mut settings.options.flag_by_click
    }),
    (Group::Speed, "plain-ending", Msg::OptionPlainEnding, Msg::AboutPlainEnding, |settings| {
        &mut settings.plain_ending
    }),
    (Group::Speed, "expert-stats", Msg::OptionDetails, Msg::AboutDetails, |settings| &mut settings.details),
    (Group::Window, "fit-window", Msg::OptionFitWindow, Msg::AboutFitWindow, |settings| &mut settings.fit_window),
    (Group::Speed, "live-counters", Msg::OptionLiveCounters, Msg::AboutLiveCounters, |settings| {
        &mut settings.live_counters
    }),
    (Group::Window, "fullscreen", Msg::Fullscreen, Msg::AboutFullscreen, |settings| &mut settings.fullscreen),
    (Group::Window, "gpu", Msg::OptionGpu, Msg::AboutGpu, |settings| &mut settings.gpu),
];

pub enum Command {
    Show(Group),
    Language(Language),
    FocusName,
    EditName(Edit),
}

#[derive(Default)]
pub struct SettingsScreen {
    group: Group,
    caret: Caret,
}

fn row<M>(ui: &Ui<M>, room: &mut Rect) -> Rect {
    room.cut_top(ui.px(BAR)).pad(0, ui.px(GAP / 2))
}

fn draw_choice<M>(ui: &mut Ui<M>, room: &mut Rect, label: Msg, help: Msg, choices: Vec<Button<M>>) {
    let mut row = row(ui, room);
    ui.segments_right(&mut row, choices);
    ui.labelled_help(&ui.words.get(label), &ui.words.get(help), row);
}

fn draw_looks(ui: &mut ScreenUi<Command>, room: &mut Rect, context: &Context) {
    let settings = context.settings();
    themes::draw(ui, room.cut_top(ui.px(2 * BAR + 2 * GAP)), settings.theme);
    room.cut_top(ui.px(GAP));
    let scales = SCALES.map(|percent| {
        let choose = Message::setting(move |settings| settings.scale = percent);
        Button::labelled(format!("scale-{percent}"), format!("{percent}%"), choose).chosen(percent == settings.scale)
    });
    draw_choice(ui, room, Msg::Scale, Msg::AboutScale, scales.into());
}

fn draw_languages(ui: &mut ScreenUi<Command>, room: &mut Rect, context: &Context) {
    let words = ui.words;
    ui.line(&words.get(Msg::AboutLanguage), room, Style::Small, ui.theme.muted);
    let languages: Vec<Language> = Language::all().collect();
    let columns = languages.len().div_ceil(ROWS as usize).max(2);
    for languages in languages.chunks(columns) {
        let row = room.cut_top(ui.px(CONTROL + 2 * GAP));
        for (place, &language) in row.columns(columns, ui.px(2 * GAP)).zip(languages) {
            let label = match language {
                Language::System => words.get(Msg::LanguageSystem),
                Language::Chosen(translation) if ui.fonts.can_show(translation.name) => translation.name.into(),
                Language::Chosen(translation) => say!(words, LanguageUnshown, tag = translation.tag),
            };
            let id = format!("language-{}", language.tag().to_lowercase());
            let button = Button::labelled(id, label, Own(Command::Language(language)));
            ui.button(place, button.chosen(language == context.language()));
        }
    }
}

fn draw_cell_size(ui: &mut ScreenUi<Command>, room: &mut Rect, side: Option<u32>) {
    let words = ui.words;
    let shown = side.unwrap_or(USUAL_CELL);
    let set = |side| Message::setting(move |settings| settings.cell_size = side);
    let choose = |side: u32| set(Some(side.clamp(Settings::MIN_CELL, Settings::MAX_CELL)));
    let choices = vec![
        Button::labelled("cell-fit", words.get(Msg::CellFit), set(None)).chosen(side.is_none()),
        Button::icon("cell-smaller", Svg::IconMinus, words.get(Msg::CellSmaller), choose(shown - 1))
            .with_look(Look::Plain),
        Button::labelled("cell-fixed", say!(words, CellPixels, count = shown), choose(shown)).chosen(side.is_some()),
        Button::icon("cell-larger", Svg::IconPlus, words.get(Msg::CellLarger), choose(shown + 1))
            .with_look(Look::Plain),
    ];
    draw_choice(ui, room, Msg::CellSize, Msg::AboutCellSize, choices);
}

fn draw_hold_time(ui: &mut ScreenUi<Command>, room: &mut Rect, ms: u32) {
    let (words, mut row) = (ui.words, row(ui, room));
    let step = |id, icon, label, to: u32| {
        let to = to.clamp(Settings::MIN_HOLD_MS, Settings::MAX_HOLD_MS);
        let choose = Message::setting(move |settings| settings.hold_ms = to);
        vec![Button::icon(id, icon, words.get(label), choose).with_look(Look::Plain)]
    };
    let mut stepper = row.cut_right(ui.px(2 * CONTROL + BAR + 2 * GAP));
    ui.labelled_help(&words.get(Msg::HoldTime), &words.get(Msg::AboutHoldTime), row);
    ui.buttons_left(&mut stepper, step("hold-shorter", Svg::IconMinus, Msg::HoldShorter, ms - HOLD_STEP_MS));
    ui.buttons_right(&mut stepper, step("hold-longer", Svg::IconPlus, Msg::HoldLonger, ms + HOLD_STEP_MS));
    ui.text(&words.duration(ms.into()), stepper, Align::Centre, Style::Strong, ui.theme.text);
}

fn draw_name(ui: &mut ScreenUi<Command>, room: &mut Rect, name: &str, caret: Caret) {
    let words = ui.words;
    let mut row = row(ui, room);
    let place = row.cut_right(row.width / 3).centred(room.width / 3, ui.px(CONTROL));
    let control = Control::new(NAME_FIELD, Role::Field, words.get(Msg::PlayerName), place, Own(Command::FocusName));
    ui.field(control, name, caret);
    ui.labelled_help(&words.get(Msg::PlayerName), &words.get(Msg::AboutPlayerName), row);
}

fn draw_keys(ui: &mut ScreenUi<Command>, room: &mut Rect) {
    ui.divider(room);
    let (words, mut row) = (ui.words, row(ui, room));
    let change = Button::labelled("change-keys", words.get(Msg::ChangeKeys), Action::ChangeKeys);
    ui.buttons_right(&mut row, vec![change]);
    ui.labelled_help(&words.get(Msg::HelpKeys), &words.get(Msg::AboutKeys), row);
}

impl Screen for SettingsScreen {
    type Command = Command;
    const KIND: ScreenKind = ScreenKind::Settings;

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let words = ui.words;
        ui.dialog(Msg::Settings, DialogWidth::Wide, Action::Back, |ui, room| {
            ui.segments(ui.button_row(room), ui.tabs(&GROUPS, self.group, |group| Own(Command::Show(group))));
            room.cut_top(ui.px(2 * GAP));
            let mut rows = room.cut_top(ui.px(ROWS * BAR + 3 * GAP));
            if self.group == Group::Look {
                draw_looks(ui, &mut rows, context);
            }
            if self.group == Group::Window {
                draw_cell_size(ui, &mut rows, context.settings().cell_size);
            }
            let mut settings = context.settings().clone();
            for (_, id, label, help, switch) in SWITCHES.into_iter().filter(|&(group, ..)| group == self.group) {
                let place = row(ui, &mut rows).pad(-ui.px(GAP), 0);
                let flip = Message::setting(move |settings| *switch(settings) ^= true);
                let control = Control::new(id, Role::Switch, words.get(label), place, flip);
                let help = words.with(help, vec![("ctrl", Key::CTRL_LABEL.into())]);
                ui.switch(control, &help, *switch(&mut settings));
            }
            match self.group {
                Group::Controls => {
                    draw_hold_time(ui, &mut rows, settings.hold_ms);
                    draw_keys(ui, &mut rows);
                }
                Group::Speed => draw_name(ui, &mut rows, &settings.player, self.caret),
                Group::Language => draw_languages(ui, &mut rows, context),
                _ => {}
            }
        });
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        let mut settings = context.settings().clone();
        match command {
            Command::Show(group) => self.group = group,
            Command::Language(language) => return vec![Effect::ChooseLanguage(language)],
            Command::FocusName => {}
            Command::EditName(edit) => self.caret.apply(edit, &mut settings.player, MAX_NAME_CHARS),
        }
        vec![Effect::play(settings)]
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        let ScreenEvent::Pasted(text, Some(NAME_FIELD)) = event else { return Vec::new() };
        let parts: Vec<&str> = text.split(char::is_control).filter(|part| !part.is_empty()).collect();
        self.command(Command::EditName(Edit::Insert(printable(&parts.join(" ")))), context)
    }

    fn command_for_key(&self, KeyPress { key, typed, is_repeat, focus, .. }: KeyPress) -> Option<Command> {
        if focus != Some(NAME_FIELD) {
            return None;
        }
        let typed = match key.name_if_bare() {
            _ if key.ctrl => None,
            "Space" => Some(" ".into()),
            _ => typed.map(printable).or(key.character().map(String::from)),
        };
        self.caret.edit_for(key, is_repeat).or(typed.map(Edit::Insert)).map(Command::EditName)
    }
}
