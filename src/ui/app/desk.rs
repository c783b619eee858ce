//! What all screens share: the settings, the store, the look and the game in hand.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::board::{Minefield, Spec};
use crate::game::Phase;
use crate::generate::{Mode, Recipe, next_seed};
use crate::replay::{Code, Replay, Round};
use crate::store::{Settings, Store};
use crate::ui::draw::{Fonts, Look, Theme};
use crate::ui::keys::Bindings;
use crate::ui::notice::Notice;
use crate::ui::table::Table;
use crate::ui::words::Words;
use crate::ui::{Layout, Request, Window};

/// Dragging a window's edge changes its size many times a second; it is stored when that has stopped.
const RESIZE_REST_MS: u64 = 500;

/// How the program was started.
pub struct Launch {
    pub store: Store,
    pub settings: Settings,
    pub seed: u64,
    pub opening: Opening,
}

/// What to show first.
pub enum Opening {
    /// Like `Resume`, but a new player gets "How to play" first.
    Welcome,
    Resume,
    Fresh,
    Board(Minefield),
    Code(Code),
}

pub struct Desk {
    pub settings: Settings,
    pub store: Store,
    pub look: Look,
    pub table: Table,
    pub notices: VecDeque<Notice>,
    pub requests: Vec<Request>,
    pub now_ms: u64,
    /// When the changed settings are to be stored.
    pub settings_due_ms: Option<u64>,
    /// The next game's seed.
    seed: u64,
    /// A layout that every new game repeats, until the player chooses another board.
    board_file: Option<Arc<Minefield>>,
}

impl Desk {
    /// Takes up the last unfinished game, or else sets out a new one. Says which.
    pub fn new(mut store: Store, settings: Settings, mut seed: u64) -> (Self, bool) {
        let window = Window { width: settings.window.0 as i32, height: settings.window.1 as i32, density: 1.0 };
        let look = Look {
            layout: Layout::new(window),
            theme: &Theme::LIGHT,
            words: Words::new(),
            fonts: Rc::new(Fonts::new()),
            bindings: Bindings::default(),
        };
        let resumed = store.resume();
        let is_resumed = resumed.is_some();
        let round = resumed.unwrap_or_else(|| Round::new(fresh(&settings, &mut seed)));
        let (table, notices, requests) = (Table::new(round), VecDeque::new(), Vec::new());
        let settings_due_ms = Some(0);
        (
            Self {
                settings,
                store,
                look,
                table,
                notices,
                requests,
                now_ms: 0,
                settings_due_ms,
                seed,
                board_file: None,
            },
            is_resumed,
        )
    }

    pub fn set_time(&mut self, now_ms: u64) {
        self.table.round.advance(now_ms.saturating_sub(self.now_ms));
        self.now_ms = now_ms;
    }

    pub fn resize(&mut self, window: Window) {
        self.look.layout = Layout::new(window);
        let units = |pixels: i32| ((pixels as f32 / window.density).round() as u32).clamp(1, Settings::MAX_WINDOW);
        let size = (units(window.width), units(window.height));
        if !self.settings.fullscreen && std::mem::replace(&mut self.settings.window, size) != size {
            self.settings_due_ms = Some(self.now_ms + RESIZE_REST_MS);
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings.fullscreen != before.fullscreen {
            self.requests.push(Request::Fullscreen(self.settings.fullscreen));
        }
        if (self.settings.mode, self.settings.first_click) != (before.mode, before.first_click) {
            self.table.round.redeal(self.settings.mode, self.settings.first_click);
        }
        self.settings_due_ms = Some(self.now_ms);
    }

    /// Hands what has changed to the store. Unless `eagerly`, what can wait does.
    pub fn save(&mut self, eagerly: bool) {
        self.store.save(&self.table.round, eagerly);
        if self.settings_due_ms.take_if(|due| eagerly || *due <= self.now_ms).is_some() {
            self.store.save_settings(self.settings.clone());
        }
    }

    /// Takes in what background work has finished. With any `patience`, the store's is waited for too.
    pub fn collect_work(&mut self, patience: Duration) {
        let has_changed = self.table.update(&self.look.layout, &self.look.words, patience);
        self.save(!patience.is_zero());
        if has_changed {
            self.notices.retain(|notice| notice.is_warning);
            if self.table.round.game().phase() == Phase::Won {
                self.table.standing = self.store.standing().into();
            }
        }
        self.table.standing.collect(patience);
        if !patience.is_zero() {
            self.store.flush();
        }
        while let Some(trouble) = self.store.trouble() {
            self.notify(Notice::of(&trouble, &self.look.words));
        }
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.retain(|earlier| earlier.is_warning && *earlier != notice);
        if notice.is_warning {
            self.requests.push(Request::Log(notice.text.clone()));
            self.notices.push_back(notice);
        } else {
            self.notices.push_front(notice);
        }
    }

    /// Puts another game on the table, at the end of `replay`.
    pub fn play(&mut self, replay: Replay) {
        self.store.leave(&self.table.round);
        self.notices.retain(|notice| notice.is_warning);
        self.table = Table::new(Round::new(replay));
    }

    pub fn new_game(&mut self) {
        let replay = match self.board_file.clone() {
            // Nobody has vouched for a board from a file.
            Some(field) => self.laid(field, Mode::Classic),
            None => fresh(&self.settings, &mut self.seed),
        };
        self.play(replay);
    }

    fn laid(&self, field: Arc<Minefield>, mode: Mode) -> Replay {
        let recipe = Recipe { spec: field.spec(), mode, ..self.settings.recipe(0) };
        Replay::new(recipe, Some(field), self.settings.options)
    }

    pub fn play_board(&mut self, field: Minefield) {
        self.board_file = Some(Arc::new(field));
        self.new_game();
    }

    pub fn play_code(&mut self, code: Code) {
        self.board_file = None;
        self.play(Replay { start: Some(code.start), ..self.laid(code.field, code.mode) });
    }

    /// Starts over on the board of `replay`, with its first click marked.
    pub fn play_again(&mut self, replay: &Replay) {
        if let Some(field) = replay.field.clone() {
            let start = replay.start.filter(|&start| !field.is_mine(start));
            self.play(Replay { start, ..self.laid(field, replay.recipe.mode) });
        }
    }

    /// A board that is not dealt yet takes the new mode; any other makes way for one that does.
    pub fn set_mode(&mut self, mode: Mode) {
        self.change_settings(|settings| settings.mode = mode);
        self.table.round.redeal(mode, self.settings.first_click);
        if self.table.round.recipe().mode != mode {
            self.choose(self.table.round.recipe().spec);
        }
    }

    pub fn choose(&mut self, spec: Spec) {
        self.board_file = None;
        self.change_settings(|settings| settings.board = spec);
        self.new_game();
    }
}

fn fresh(settings: &Settings, seed: &mut u64) -> Replay {
    Replay::new(settings.recipe(std::mem::replace(seed, next_seed(*seed))), None, settings.options)
}
