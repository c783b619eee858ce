//! Keeping the appearance in step with the settings and the window.

use super::state::App;
use crate::language::{Language, Translation, phrase};
use crate::store::Settings;
use crate::ui::event::Request;
use crate::ui::kit::{Layout, Window};
use crate::ui::notice::Notice;
use crate::ui::paint::Theme;
use crate::ui::screens::GameScreen;
use crate::words::{Msg, Words};

pub(super) fn layout_of(window: Window, settings: &Settings) -> Layout {
    Layout::new(window, settings.scale).with_cell(settings.cell_size, settings.scale)
}

impl App {
    /// Asks for a window that just holds the board, once for each size of board and cell.
    pub(super) fn fit_window(&mut self) {
        let settings = self.settings();
        let cell = self.layout().cell.filter(|_| settings.fit_window && !settings.fullscreen && !self.is_maximised);
        let size = self.session().live().game().size();
        let wanted = cell.map(|cell| {
            let board = (size.width() as i32 * cell, size.height() as i32 * cell);
            let units = |pixels: i32| ((pixels as f32 / self.window.density).ceil() as u32).min(Settings::MAX_WINDOW);
            let least = |units: u32| (units as f32 * self.window.density) as i32;
            let mut window =
                Window { width: least(Layout::MIN_WINDOW.0), height: least(Layout::MIN_WINDOW.1), ..self.window };
            // The bars grow with the window, so it takes a few rounds.
            for _ in 0..8 {
                let stage = GameScreen::room_for_board(settings)(layout_of(window, settings)).stage;
                window.width += (board.0 - stage.width).max(0);
                window.height += (board.1 - stage.height).max(0);
            }
            (units(window.width), units(window.height))
        });
        if std::mem::replace(&mut self.fitted_to, wanted) != wanted {
            self.requests.extend(wanted.map(Request::Resize));
        }
    }

    pub(super) fn resize(&mut self, window: Window) {
        self.window = window;
        self.shared.appearance.layout = layout_of(window, self.settings());
        // The first size is the saved one, or what a small screen has made of it.
        let is_first = !std::mem::replace(&mut self.has_size, true);
        if !is_first && !self.settings().fullscreen && !self.is_maximised {
            let units = |pixels: i32| ((pixels as f32 / window.density).round() as u32).clamp(1, Settings::MAX_WINDOW);
            self.change_settings(|settings| settings.window = (units(window.width), units(window.height)));
        }
    }

    pub(super) fn set_maximised(&mut self, is_maximised: bool) {
        self.is_maximised = is_maximised;
        self.change_settings(|settings| settings.maximised = is_maximised);
    }

    /// `before` are the settings that the appearance was made for.
    pub(super) fn restyle(&mut self, before: &Settings) {
        let settings = self.shared.session.settings();
        self.shared.appearance.theme = Theme::named(settings.theme);
        self.shared.appearance.layout = layout_of(self.window, settings);
        if settings.fullscreen != before.fullscreen {
            self.requests.push(Request::Fullscreen(settings.fullscreen));
        }
        if settings.keys != before.keys {
            self.shared.bindings.reload(&settings.keys);
        }
        if settings.scale > before.scale {
            self.requests.push(Request::Grow(Layout::room_for(settings.scale)));
        }
    }

    pub(super) fn choose_language(&mut self, language: Language) {
        self.shared.language_flag = None;
        self.change_settings(|settings| settings.language = language);
        self.requests.push(Request::AdoptLanguage(language));
        self.translate();
    }

    pub(super) fn translate(&mut self) {
        let wanted = self.shared.language().translation();
        let appearance = &mut self.shared.appearance;
        let shown = if appearance.fonts.can_show(wanted.name) { wanted } else { Translation::english() };
        appearance.fonts.set_locale(shown.tag);
        appearance.words = Words::new(shown);
        self.requests.push(Request::Title(self.words().get(Msg::Title)));
        if shown != wanted {
            let is_chinese = wanted.tag.starts_with("zh");
            self.notify(Notice::Error(if is_chinese {
                phrase!(NoChineseFont)
            } else {
                phrase!(NoFont, tag = wanted.tag)
            }));
        }
    }
}
