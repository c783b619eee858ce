//! What all screens share: the settings, the look and the game in hand.

use std::rc::Rc;
use std::sync::Arc;

use crate::board::{Minefield, Spec};
use crate::generate::{Mode, Recipe, next_seed};
use crate::replay::Round;
use crate::store::Settings;
use crate::ui::draw::{Fonts, Look, Theme};
use crate::ui::keys::Bindings;
use crate::ui::table::Table;
use crate::ui::words::Words;
use crate::ui::{Layout, Request, Window};

/// How the program was started.
pub struct Launch {
    pub settings: Settings,
    pub seed: u64,
    pub board_file: Option<Minefield>,
}

pub struct Desk {
    pub settings: Settings,
    pub look: Look,
    pub table: Table,
    pub requests: Vec<Request>,
    pub now_ms: u64,
    /// The seed of the game in hand; the next game's follows from it.
    seed: u64,
    /// A layout that every new game repeats, until the player chooses another board.
    board_file: Option<Arc<Minefield>>,
}

impl Desk {
    pub fn new(launch: Launch) -> Self {
        let Launch { settings, seed, board_file } = launch;
        let window = Window { width: settings.window.0 as i32, height: settings.window.1 as i32, density: 1.0 };
        let look = Look {
            layout: Layout::new(window),
            theme: &Theme::LIGHT,
            words: Words::new(),
            fonts: Rc::new(Fonts::new()),
            bindings: Bindings::default(),
        };
        let board_file = board_file.map(Arc::new);
        let table = Table::new(fresh_round(&settings, seed, board_file.clone()));
        Self { settings, look, table, requests: Vec::new(), now_ms: 0, seed, board_file }
    }

    pub fn set_time(&mut self, now_ms: u64) {
        self.table.round.advance(now_ms.saturating_sub(self.now_ms));
        self.now_ms = now_ms;
    }

    pub fn resize(&mut self, window: Window) {
        self.look.layout = Layout::new(window);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings.fullscreen != before.fullscreen {
            self.requests.push(Request::Fullscreen(self.settings.fullscreen));
        }
        self.table.round.redeal(self.settings.mode, self.settings.first_click);
    }

    pub fn new_game(&mut self) {
        self.seed = next_seed(self.seed);
        self.table = Table::new(fresh_round(&self.settings, self.seed, self.board_file.clone()));
    }

    /// A board that is not dealt yet takes the new mode; any other makes way for one that does.
    pub fn set_mode(&mut self, mode: Mode) {
        let round = &self.table.round;
        let needs_new_game = round.game().field().is_some() && round.recipe().mode != mode;
        self.change_settings(|settings| settings.mode = mode);
        if needs_new_game {
            self.board_file = None;
            self.new_game();
        }
    }

    pub fn choose(&mut self, spec: Spec) {
        self.board_file = None;
        self.change_settings(|settings| settings.board = spec);
        self.new_game();
    }
}

fn fresh_round(settings: &Settings, seed: u64, field: Option<Arc<Minefield>>) -> Round {
    let recipe = settings.recipe(seed);
    // Nobody has vouched for a board from a file.
    let recipe = field.as_ref().map_or(recipe, |field| Recipe { spec: field.spec(), mode: Mode::Classic, ..recipe });
    Round::new(recipe, field, settings.options)
}
