//! Keeping the appearance in step with the settings and the window.

use super::Desk;
use crate::store::{Language, Settings};
use crate::ui::draw::Theme;
use crate::ui::notice::Notice;
use crate::ui::{Layout, Request, Window};
use crate::words::{Msg, Words};

/// Dragging a window's edge changes its size many times a second; it is stored when that has stopped.
const RESIZE_REST_MS: u64 = 500;

impl Desk {
    pub fn resize(&mut self, window: Window) {
        self.window = window;
        self.appearance.layout = Layout::new(window, self.settings.scale);
        let units = |pixels: i32| ((pixels as f32 / window.density).round() as u32).clamp(1, Settings::MAX_WINDOW);
        let size = (units(window.width), units(window.height));
        if !self.settings.fullscreen && std::mem::replace(&mut self.settings.window, size) != size {
            self.settings_due_ms = Some(self.now_ms + RESIZE_REST_MS);
        }
    }

    /// `before` are the settings that the appearance was made for.
    pub(super) fn restyle(&mut self, before: &Settings) {
        let settings = &self.settings;
        self.appearance.theme = Theme::named(settings.theme);
        self.appearance.layout = Layout::new(self.window, settings.scale);
        if settings.fullscreen != before.fullscreen {
            self.requests.push(Request::Fullscreen(settings.fullscreen));
        }
        if settings.scale > before.scale {
            self.requests.push(Request::Grow(Layout::room_for(settings.scale)));
        }
    }

    pub fn language(&self) -> Language {
        self.language_flag.unwrap_or(self.settings.language)
    }

    pub fn choose_language(&mut self, language: Language) {
        self.language_flag = None;
        self.change_settings(|settings| settings.language = language);
        self.translate();
    }

    pub(super) fn translate(&mut self) {
        let language = self.language().resolved();
        let is_shown = language != Language::ZhTw || self.appearance.fonts.has_chinese();
        self.appearance.words = Words::new(if is_shown { language } else { Language::En });
        self.requests.push(Request::Title(self.appearance.words.get(Msg::Title)));
        if !is_shown {
            self.notify(Notice::warning(self.appearance.words.get(Msg::NoChineseFont)));
        }
    }
}
