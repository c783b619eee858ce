//! Keeping the appearance in step with the settings and the window.

use super::state::App;
use crate::store::{Language, Settings};
use crate::ui::event::Request;
use crate::ui::kit::{Layout, Window};
use crate::ui::notice::Notice;
use crate::ui::paint::Theme;
use crate::words::{Msg, Words};

impl App {
    pub(super) fn resize(&mut self, window: Window) {
        self.window = window;
        self.shared.appearance.layout = Layout::new(window, self.settings().scale);
        if !self.settings().fullscreen {
            let units = |pixels: i32| ((pixels as f32 / window.density).round() as u32).clamp(1, Settings::MAX_WINDOW);
            self.change_settings(|settings| settings.window = (units(window.width), units(window.height)));
        }
    }

    /// `before` are the settings that the appearance was made for.
    pub(super) fn restyle(&mut self, before: &Settings) {
        let settings = self.shared.session.settings();
        self.shared.appearance.theme = Theme::named(settings.theme);
        self.shared.appearance.layout = Layout::new(self.window, settings.scale);
        if settings.fullscreen != before.fullscreen {
            self.requests.push(Request::Fullscreen(settings.fullscreen));
        }
        if settings.scale > before.scale {
            self.requests.push(Request::Grow(Layout::room_for(settings.scale)));
        }
    }

    pub(super) fn choose_language(&mut self, language: Language) {
        self.shared.language_flag = None;
        self.change_settings(|settings| settings.language = language);
        self.translate();
    }

    pub(super) fn translate(&mut self) {
        let language = self.shared.language().resolved();
        let can_be_shown = language != Language::ZhTw || self.shared.appearance.fonts.has_chinese();
        self.shared.appearance.words = Words::new(if can_be_shown { language } else { Language::En });
        self.requests.push(Request::Title(self.words().get(Msg::Title)));
        if !can_be_shown {
            self.notify(Notice::Warning(Msg::NoChineseFont));
        }
    }
}
