//! Every preference, on one screen.

use super::screen::Message::{self, Own};
use super::screen::{Effect, Screen, ScreenKind, ScreenUi};
use crate::play;
use crate::store::{Language, Settings, ThemeName};
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Button, DialogWidth, GAP, Style};
use crate::ui::paint::Rect;
use crate::words::{Msg, say};

const THEMES: [(&str, Msg, ThemeName); 4] = [
    ("theme-light", Msg::ThemeLight, ThemeName::Light),
    ("theme-dark", Msg::ThemeDark, ThemeName::Dark),
    ("theme-classic", Msg::ThemeClassic, ThemeName::Classic),
    ("theme-high-contrast", Msg::ThemeHighContrast, ThemeName::HighContrast),
];
const SCALES: [u32; 4] = [100, 125, 150, 200];

type Switch = fn(&mut Settings) -> &mut bool;
/// Two to a row.
const SWITCHES: [(&str, Msg, Switch); 8] = [
    ("question-marks", Msg::OptionQuestionMarks, |settings| &mut settings.options.question_marks),
    ("motion", Msg::OptionMotion, |settings| &mut settings.motion),
    ("left-click-chords", Msg::OptionLeftClickChords, |settings| &mut settings.options.left_click_chords),
    ("sound", Msg::OptionSound, |settings| &mut settings.sound),
    ("flag-by-click", Msg::OptionFlagByClick, |settings| &mut settings.options.flag_by_click),
    ("fullscreen", Msg::Fullscreen, |settings| &mut settings.fullscreen),
    ("keys-at-pointer", Msg::OptionKeysAtPointer, |settings| &mut settings.keys_at_pointer),
    ("gpu", Msg::OptionGpu, |settings| &mut settings.gpu),
];

pub enum Command {
    Theme(ThemeName),
    Language(Language),
    Scale(u32),
    Flip(Switch),
}

pub struct SettingsScreen;

fn choices(context: &Context) -> Vec<(String, Vec<Button<Message<Command>>>)> {
    let words = &context.appearance.words;
    let settings = context.settings();
    let themes = THEMES.map(|(id, label, name)| {
        Button::labelled(id, words.get(label), Own(Command::Theme(name))).accented(name == settings.theme)
    });
    let chinese =
        if context.appearance.fonts.has_chinese() { Msg::LanguageChinese } else { Msg::LanguageChineseUnshown };
    let languages = [
        ("language-system", Msg::LanguageSystem, Language::System),
        ("language-en", Msg::LanguageEnglish, Language::En),
        ("language-zh-tw", chinese, Language::ZhTw),
    ];
    let languages = languages.map(|(id, label, language)| {
        Button::labelled(id, words.get(label), Own(Command::Language(language))).accented(language == context.language)
    });
    let scales = SCALES.map(|percent| {
        Button::labelled(format!("scale-{percent}"), format!("{percent}%"), Own(Command::Scale(percent)))
            .accented(percent == settings.scale)
    });
    vec![
        (words.get(Msg::Theme), themes.into()),
        (words.get(Msg::Language), languages.into()),
        (words.get(Msg::Scale), scales.into()),
    ]
}

fn draw_switches(ui: &mut ScreenUi<Command>, room: &mut Rect, mut settings: Settings) {
    let gap = ui.px(GAP);
    let rows = SWITCHES.as_chunks::<2>().0;
    let right_width = rows.iter().map(|[_, (_, label, _)]| ui.switch_width(&ui.words.get(*label))).max().unwrap_or(0);
    for pair in rows {
        room.cut_top(gap / 2);
        let mut left = ui.control_row(room).pad(-gap, 0);
        let right = left.cut_right(right_width.max(left.width / 3));
        left.cut_right(2 * gap);
        for (&(id, label, switch), place) in pair.iter().zip([left, right]) {
            ui.switch(place, id, ui.words.get(label), *switch(&mut settings), Own(Command::Flip(switch)));
        }
    }
}

impl Screen for SettingsScreen {
    type Command = Command;

    fn kind(&self) -> ScreenKind {
        ScreenKind::Settings
    }

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let words = ui.words;
        ui.dialog(Msg::Settings, DialogWidth::Wide, Action::Back, |ui, room| {
            ui.choice_rows(room, choices(context));
            room.cut_top(ui.px(GAP));
            draw_switches(ui, room, context.settings().clone());
            ui.divider(room);
            let mut row = ui.control_row(room);
            ui.buttons_right(&mut row, vec![Button::labelled("help", words.get(Msg::SettingsShowKeys), Action::Help)]);
            row.cut_right(ui.px(2 * GAP));
            let file =
                context.session.files().map_or("settings.toml".into(), |files| files.settings.display().to_string());
            ui.message(&say!(words, SettingsKeys, file = file), row, Style::Small, ui.theme.muted);
        });
    }

    fn command(&mut self, command: Command, context: &Context) -> Option<Effect> {
        let mut settings = context.settings().clone();
        match command {
            Command::Language(language) => return Some(Effect::ChooseLanguage(language)),
            Command::Theme(name) => settings.theme = name,
            Command::Scale(percent) => settings.scale = percent,
            Command::Flip(switch) => *switch(&mut settings) ^= true,
        }
        Some(Effect::Play(play::Command::ChangeSettings(settings)))
    }
}
