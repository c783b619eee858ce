//! Every preference, on one screen.

use super::{Outcome, Screen};
use crate::store::{Language, Settings, ThemeName};
use crate::ui::action::Action;
use crate::ui::app::Desk;
use crate::ui::draw::{Button, CONTROL, GAP, Rect, Style, Ui};
use crate::words::{Msg, say};

const THEMES: [(Msg, ThemeName); 4] = [
    (Msg::ThemeLight, ThemeName::Light),
    (Msg::ThemeDark, ThemeName::Dark),
    (Msg::ThemeClassic, ThemeName::Classic),
    (Msg::ThemeHighContrast, ThemeName::HighContrast),
];
const SCALES: [u32; 4] = [100, 125, 150, 200];

type Switch = fn(&mut Settings) -> &mut bool;
const SWITCHES: [(Msg, Switch); 8] = [
    (Msg::OptionQuestionMarks, |settings| &mut settings.options.question_marks),
    (Msg::OptionMotion, |settings| &mut settings.motion),
    (Msg::OptionLeftClickChords, |settings| &mut settings.options.left_click_chords),
    (Msg::OptionSound, |settings| &mut settings.sound),
    (Msg::OptionFlagByClick, |settings| &mut settings.options.flag_by_click),
    (Msg::Fullscreen, |settings| &mut settings.fullscreen),
    (Msg::OptionKeysAtPointer, |settings| &mut settings.keys_at_pointer),
    (Msg::OptionGpu, |settings| &mut settings.gpu),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Theme(ThemeName),
    Language(Language),
    Scale(u32),
    Switch(usize),
}

fn action(command: Command) -> Action {
    Action::Screen(super::Command::Settings(command))
}

pub struct SettingsScreen;

fn choice_row(ui: &mut Ui, room: &mut Rect, label: Msg, chosen: Command, choices: &[(String, Command)]) {
    let controls = choices
        .iter()
        .map(|(label, command)| Button::label(label.clone(), action(*command)).accented(*command == chosen));
    let place = ui.form_row(room, label, 520);
    ui.buttons_across(place, controls.collect());
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn draw(&self, ui: &mut Ui, desk: &Desk) {
        let (theme, words, settings, gap) = (ui.theme, ui.words, &desk.settings, ui.px(GAP));
        ui.dialog(Msg::Settings, 720, |ui, room| {
            let themes = THEMES.map(|(label, name)| (words.get(label), Command::Theme(name)));
            choice_row(ui, room, Msg::Theme, Command::Theme(settings.theme), &themes);
            let chinese =
                if desk.appearance.fonts.has_chinese() { Msg::LanguageChinese } else { Msg::LanguageChineseUnshown };
            let languages = [
                (Msg::LanguageSystem, Language::System),
                (Msg::LanguageEnglish, Language::En),
                (chinese, Language::ZhTw),
            ];
            let languages = languages.map(|(label, language)| (words.get(label), Command::Language(language)));
            choice_row(ui, room, Msg::Language, Command::Language(desk.language()), &languages);
            let scales = SCALES.map(|percent| (format!("{percent}%"), Command::Scale(percent)));
            choice_row(ui, room, Msg::Scale, Command::Scale(settings.scale), &scales);

            room.cut_top(gap);
            for (row, pair) in SWITCHES.chunks(2).enumerate() {
                let mut line = room.cut_top(ui.px(CONTROL + GAP / 2)).pad(-gap, ui.px(2));
                let right = line.cut_right(ui.px(272));
                line.cut_right(2 * gap);
                for ((column, &(label, switch)), place) in pair.iter().enumerate().zip([line, right]) {
                    ui.switch(place, label, *switch(&mut settings.clone()), action(Command::Switch(2 * row + column)));
                }
            }
            room.cut_top(gap);
            ui.fill(room.cut_top(ui.px(1)), theme.line);
            room.cut_top(2 * gap);
            let mut row = room.cut_top(ui.px(CONTROL));
            ui.buttons_right(&mut row, vec![Button::label(words.get(Msg::SettingsShowKeys), Action::Help)]);
            row.cut_right(2 * gap);
            let file = desk.store.settings_file().map_or("settings.toml".into(), |path| path.display().to_string());
            ui.message_in(&say!(words, SettingsKeys, file = file), row, Style::Small, theme.muted);
        });
    }

    fn command(&mut self, command: super::Command, desk: &mut Desk) -> Outcome {
        match command {
            super::Command::Settings(Command::Theme(name)) => desk.change_settings(|settings| settings.theme = name),
            super::Command::Settings(Command::Language(language)) => desk.choose_language(language),
            super::Command::Settings(Command::Scale(percent)) => {
                desk.change_settings(|settings| settings.scale = percent)
            }
            super::Command::Settings(Command::Switch(index)) => {
                desk.change_settings(|settings| *SWITCHES[index].1(settings) ^= true)
            }
            _ => {}
        }
        Outcome::Stay
    }
}
