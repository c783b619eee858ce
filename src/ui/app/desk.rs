//! What all screens share: the settings, the store, the appearance and the game in hand.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::board::{Minefield, Spec};
use crate::formats::Code;
use crate::formats::document::Document;
use crate::game::Phase;
use crate::generate::{Mode, Recipe, next_seed};
use crate::replay::{Input, LiveGame, Replay};
use crate::store::{Language, Settings, Store, StoreWarning};
use crate::ui::draw::{Appearance, Fonts, Theme};
use crate::ui::keys::Bindings;
use crate::ui::notice::Notice;
use crate::ui::table::{Table, Tick};
use crate::ui::{Layout, Request, Window};
use crate::words::{Words, say};

/// How the program was started.
pub struct Launch {
    pub store: Store,
    pub settings: Settings,
    pub seed: u64,
    pub language: Option<Language>,
    /// SDL's spelling of a key name, if it is one.
    pub spell_key: fn(&str) -> Option<String>,
}

/// What to show first.
pub enum StartWith {
    /// Like `Resume`, but a new player gets "How to play" first.
    Welcome,
    Resume,
    Fresh,
    Document(Document),
    Code(Code),
}

pub struct Desk {
    pub settings: Settings,
    pub store: Store,
    pub appearance: Appearance,
    pub table: Table,
    pub notices: VecDeque<Notice>,
    pub requests: Vec<Request>,
    pub now_ms: u64,
    /// When the changed settings are to be stored.
    pub settings_due_ms: Option<u64>,
    pub(super) window: Window,
    /// From the command line; it is not remembered.
    pub(super) language_flag: Option<Language>,
    /// The next game's seed.
    seed: u64,
    /// A layout that every new game repeats, until the player chooses another board.
    board_file: Option<Arc<Minefield>>,
}

impl Desk {
    /// Takes up the last unfinished game, or else sets out a new one. Says which.
    pub fn new(Launch { mut store, settings, mut seed, language, spell_key }: Launch) -> (Self, bool) {
        let window = Window { width: settings.window.0 as i32, height: settings.window.1 as i32, density: 1.0 };
        let (bindings, key_faults) = Bindings::new(&settings.keys, spell_key);
        let appearance = Appearance {
            layout: Layout::new(window, settings.scale),
            theme: Theme::named(settings.theme),
            words: Words::new(Language::En),
            fonts: Rc::new(Fonts::new()),
            bindings,
        };
        let resumed = store.resume();
        let is_resumed = resumed.is_some();
        let table = Table::new(resumed.unwrap_or_else(|| LiveGame::new(fresh(&settings, &mut seed))));
        let mut desk = Self {
            settings,
            store,
            appearance,
            table,
            notices: VecDeque::new(),
            requests: Vec::new(),
            now_ms: 0,
            settings_due_ms: Some(0),
            window,
            language_flag: language,
            seed,
            board_file: None,
        };
        desk.translate();
        desk.pass_options();
        for fault in key_faults {
            let warning = StoreWarning::Settings(desk.store.settings_file().unwrap_or("".as_ref()).into(), fault);
            desk.notify(Notice::of(&warning, &desk.appearance.words));
        }
        (desk, is_resumed)
    }

    /// The game in hand goes on with the options of now, and its replay notes the change.
    fn pass_options(&mut self) {
        if self.table.live.timed().options() != self.settings.options {
            self.table.input(Input::Options(self.settings.options));
        }
    }

    pub fn set_time(&mut self, now_ms: u64) {
        self.table.live.advance(now_ms.saturating_sub(self.now_ms));
        self.now_ms = now_ms;
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.restyle(&before);
        self.pass_options();
        if (self.settings.mode, self.settings.first_click) != (before.mode, before.first_click) {
            self.table.live.redeal(self.settings.mode, self.settings.first_click);
        }
        self.settings_due_ms = Some(self.now_ms);
    }

    /// Hands what has changed to the store. Unless `eagerly`, what can wait does.
    pub fn save(&mut self, eagerly: bool) {
        self.store.save(&self.table.live, eagerly);
        if self.settings_due_ms.take_if(|due| eagerly || *due <= self.now_ms).is_some() {
            self.store.save_settings(self.settings.clone());
        }
    }

    pub fn tick(&self, patience: Duration) -> Tick {
        Tick { now_ms: self.now_ms, patience, motion: self.settings.motion }
    }

    /// Takes in what background work has finished. With any `patience`, the store's is waited for too.
    pub fn collect_work(&mut self, patience: Duration) {
        let sound = self.table.update(&self.appearance.layout, &self.appearance.words, self.tick(patience));
        self.save(!patience.is_zero());
        if let Some(sound) = sound {
            self.requests.extend(self.settings.sound.then_some(Request::Sound(sound)));
            self.pass_options();
            self.notices.retain(|notice| notice.is_warning);
            if self.table.live.game().phase() == Phase::Won {
                self.table.standing = self.store.standing().into();
            }
        }
        self.table.standing.collect(patience);
        if !patience.is_zero() {
            self.store.flush();
        }
        while let Some(warning) = self.store.warning() {
            self.notify(Notice::of(&warning, &self.appearance.words));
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
        self.store.leave(&self.table.live);
        self.notices.retain(|notice| notice.is_warning);
        let mut table = Table::new(LiveGame::new(replay));
        table.take_over(&self.table);
        self.table = table;
        self.pass_options();
    }

    pub fn new_game(&mut self) {
        let replay = match self.board_file.clone() {
            Some(field) => self.laid(field, Mode::Classic),
            None => fresh(&self.settings, &mut self.seed),
        };
        self.play(replay);
    }

    fn laid(&self, field: Arc<Minefield>, mode: Mode) -> Replay {
        let recipe = Recipe { mode, ..Recipe::laid(field.spec()) };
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

    /// A board that is not dealt yet takes the other mode. A game under way is left to be finished.
    pub fn switch_mode(&mut self) {
        let live = &self.table.live;
        let is_under_way = live.timed().has_started() && live.game().phase() == Phase::Playing;
        let mode = if is_under_way { self.settings.mode } else { live.recipe().mode }.other();
        self.change_settings(|settings| settings.mode = mode);
        self.table.live.redeal(mode, self.settings.first_click);
        if is_under_way {
            self.notify(Notice::passing(say!(
                self.appearance.words,
                NextMode,
                mode = self.appearance.words.mode(mode)
            )));
        } else if self.table.live.recipe().mode != mode {
            self.choose(self.table.live.recipe().spec);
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
