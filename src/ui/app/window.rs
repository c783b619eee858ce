//! The window's size, which is remembered, and which may follow the board.

use crate::store::Settings;
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::kit::{Layout, Window};
use crate::ui::screens::{Effect, GameScreen};

pub struct WindowSize {
    window: Window,
    is_known: bool,
    /// The desktop last said so. The setting is only a wish, which some desktops ignore.
    pub is_maximised: bool,
    /// The size that the window was last asked to take for its board.
    fitted_to: Option<(u32, u32)>,
}

fn layout_of(window: Window, settings: &Settings) -> Layout {
    let pixels = |side: u32| (side as f32 * window.density * settings.scale as f32 / 100.0).round() as i32;
    Layout { cell: settings.cell_size.map(pixels), ..Layout::new(window, settings.scale) }
}

impl WindowSize {
    pub fn new(settings: &Settings) -> Self {
        let window = Window { width: settings.window.0 as i32, height: settings.window.1 as i32, density: 1.0 };
        Self { window, is_known: false, is_maximised: false, fitted_to: None }
    }

    pub fn layout(&self, settings: &Settings) -> Layout {
        layout_of(self.window, settings)
    }

    fn is_free(&self, settings: &Settings) -> bool {
        !settings.fullscreen && !self.is_maximised
    }

    pub fn resize(&mut self, window: Window, context: &Context) -> Option<Effect> {
        self.window = window;
        // The first size is the saved one, or what a small screen has made of it.
        let is_chosen = std::mem::replace(&mut self.is_known, true) && self.is_free(context.settings());
        let units = |pixels: i32| ((pixels as f32 / window.density).round() as u32).clamp(1, Settings::MAX_WINDOW);
        let size = (units(window.width), units(window.height));
        is_chosen.then(|| Effect::change_settings(context, |settings| settings.window = size))
    }

    /// Asks for a window that just holds the board, once for each size of board and cell.
    pub fn fit_to_board(&mut self, context: &Context) -> Option<Request> {
        let follows_board = context.settings().fit_window && self.is_free(context.settings());
        let wanted = if follows_board { self.size_for_board(context) } else { None };
        if std::mem::replace(&mut self.fitted_to, wanted) == wanted { None } else { wanted.map(Request::Resize) }
    }

    fn size_for_board(&self, context: &Context) -> Option<(u32, u32)> {
        let (settings, cell, size) = (context.settings(), context.layout().cell?, context.session.live().game().size());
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
        Some((units(window.width), units(window.height)))
    }
}
