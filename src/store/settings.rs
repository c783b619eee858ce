use crate::board::{Level, Spec};
use crate::generate::{FirstClick, Mode, Recipe};
use crate::replay::Options;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub board: Spec,
    pub mode: Mode,
    pub first_click: FirstClick,
    pub options: Options,
    pub window: (u32, u32),
    pub fullscreen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Level::Beginner.spec(),
            mode: Mode::default(),
            first_click: FirstClick::default(),
            options: Options::default(),
            window: (960, 680),
            fullscreen: false,
        }
    }
}

impl Settings {
    pub fn recipe(&self, seed: u64) -> Recipe {
        Recipe { spec: self.board, mode: self.mode, first_click: self.first_click, seed }
    }
}
