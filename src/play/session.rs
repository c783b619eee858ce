//! The games in hand, and the commands that change them.

use std::sync::Arc;
use std::time::Duration;

use super::{Category, Change, Command, Recording, Standing, categories};
use crate::board::{Minefield, Spec, zini};
use crate::formats::Origin;
use crate::game::Phase;
use crate::generate::{Mode, Recipe, next_seed};
use crate::replay::{BoardChange, Event, Input, LiveGame, Replay};
use crate::store::{Files, Settings, Store, StoreWarning};
use crate::work::{Awaited, Job, JobRunner};

/// Dragging a window's edge changes its size many times a second; it is stored when that has stopped.
const RESIZE_REST_MS: u64 = 500;

pub struct Session {
    store: Store,
    jobs: JobRunner,
    settings: Settings,
    settings_due_in_ms: Option<u64>,
    live: LiveGame,
    was_resumed: bool,
    is_paused_by_hiding: bool,
    standing: Awaited<Option<Standing>>,
    zini: Awaited<usize>,
    /// The next game's seed.
    seed: u64,
    /// A layout that every new game repeats, until the player chooses another board.
    layout: Option<Arc<Minefield>>,
    changes: Vec<Change>,
}

impl Session {
    /// Takes up the last unfinished game, or else sets out a new one.
    pub fn resume(mut store: Store, settings: Settings, mut seed: u64, jobs: JobRunner) -> Self {
        let resumed = store.resume();
        let was_resumed = resumed.is_some();
        let live = resumed.unwrap_or_else(|| LiveGame::new(fresh(&settings, &mut seed), &jobs));
        let mut session = Self {
            store,
            jobs,
            settings,
            settings_due_in_ms: Some(0),
            live,
            was_resumed,
            is_paused_by_hiding: false,
            standing: Awaited::None,
            zini: Awaited::None,
            seed,
            layout: None,
            changes: Vec::new(),
        };
        session.pass_options();
        session
    }

    pub fn close(mut self) -> Vec<StoreWarning> {
        self.store.save(&self.live, true);
        self.store.save_settings(self.settings.clone());
        self.store.flush();
        std::iter::from_fn(|| self.store.warning()).collect()
    }

    pub fn live(&self) -> &LiveGame {
        &self.live
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn files(&self) -> Option<&Files> {
        self.store.files()
    }

    pub fn was_resumed(&self) -> bool {
        self.was_resumed
    }

    pub fn is_paused_by_hiding(&self) -> bool {
        self.is_paused_by_hiding
    }

    pub fn standing(&self) -> Option<Standing> {
        *self.standing.get()?
    }

    pub fn zini(&self) -> Option<usize> {
        self.zini.get().copied()
    }

    pub fn save_due_in_ms(&self) -> Option<u64> {
        self.settings_due_in_ms
    }

    pub fn statistics(&self) -> Job<Option<Vec<Category>>> {
        self.store.read(|database| database.summaries().map(categories))
    }

    pub fn stored_recording(&self, id: i64) -> Job<Option<Recording>> {
        self.store.read(move |database| {
            let origin = Origin { started_at: database.summary(id)?.started_at, ..Origin::default() };
            Ok(Recording { replay: database.replay(id)?, origin })
        })
    }

    pub fn finished_recording(&self) -> Option<Recording> {
        self.live.timed().final_measures()?;
        let started_at = Some(jiff::Timestamp::now().as_millisecond() - self.live.elapsed_ms() as i64);
        Some(Recording { replay: self.live.replay().clone(), origin: Origin { started_at, ..Origin::default() } })
    }

    pub fn advance(&mut self, ms: u64) {
        self.live.advance(ms);
        self.settings_due_in_ms = self.settings_due_in_ms.map(|due| due.saturating_sub(ms));
    }

    pub fn apply(&mut self, command: Command) -> Vec<Change> {
        match command {
            Command::Input(input) => self.live.input(input),
            Command::CancelDeal => self.live.cancel_deal(),
            Command::Interrupt if self.live.is_running() => self.live.input(Input::Pause(true)),
            Command::Interrupt => {}
            Command::Hide(is_hidden) => {
                if is_hidden != self.is_paused_by_hiding && (self.is_paused_by_hiding || self.live.is_running()) {
                    self.is_paused_by_hiding = is_hidden;
                    self.live.input(Input::Pause(is_hidden));
                }
            }
            Command::NewGame => self.new_game(),
            Command::Choose(spec) => self.choose(spec),
            Command::SwitchMode => self.switch_mode(),
            Command::PlayAgain => self.play_again(&self.live.replay().clone()),
            Command::PlayBoardOf(replay) => self.play_again(&replay),
            Command::PlayBoard(field) => {
                self.layout = Some(Arc::new(field));
                self.new_game();
            }
            Command::PlayCode(code) => {
                self.layout = None;
                self.replace(Replay { marked_start: Some(code.start), ..self.laid(code.field, code.mode) });
            }
            Command::Practise(mut replay) => {
                let handover = [Input::TakeOver];
                replay.events.extend(handover.map(|input| Event { ms: replay.clock_ms, input }));
                self.replace(replay);
            }
            Command::ChangeSettings(settings) => self.change_settings(settings),
            Command::ClearHistory => {
                self.store.clear_history();
                self.changes.push(Change::History);
            }
        }
        self.update()
    }

    /// Takes in finished work, and stores what is due.
    pub fn update(&mut self) -> Vec<Change> {
        self.live.collect_deal(Duration::ZERO);
        self.store.save(&self.live, false);
        for change in self.live.take_changes() {
            self.changes.push(Change::Board(change));
            self.pass_options();
            if let (BoardChange::Won | BoardChange::Lost, Some(field)) = (change, self.live.game().field().cloned()) {
                self.zini = self.jobs.spawn(move |_| zini(&field)).into();
            }
            if change == BoardChange::Won {
                self.standing = self.store.standing().into();
            }
        }
        if self.settings_due_in_ms == Some(0) {
            self.settings_due_in_ms = None;
            self.store.save_settings(self.settings.clone());
        }
        self.standing.collect();
        self.zini.collect();
        self.changes.extend(std::iter::from_fn(|| self.store.warning()).map(Change::Warning));
        std::mem::take(&mut self.changes)
    }

    /// The game in hand goes on with the options of now, and its replay notes the change.
    fn pass_options(&mut self) {
        if self.live.timed().options() != self.settings.options {
            self.live.input(Input::Options(self.settings.options));
        }
    }

    fn change_settings(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.settings, settings);
        self.pass_options();
        if (self.settings.mode, self.settings.first_click) != (before.mode, before.first_click) {
            self.live.redeal(self.settings.mode, self.settings.first_click);
        }
        if self.settings != before {
            self.settings_due_in_ms = Some(if self.settings.window == before.window { 0 } else { RESIZE_REST_MS });
            self.changes.push(Change::Settings { before });
        }
    }

    fn replace(&mut self, replay: Replay) {
        self.store.leave(&self.live);
        self.live = LiveGame::new(replay, &self.jobs);
        self.is_paused_by_hiding = false;
        self.standing = Awaited::None;
        self.zini = Awaited::None;
        self.pass_options();
        self.changes.push(Change::GameReplaced);
    }

    fn new_game(&mut self) {
        let replay = match self.layout.clone() {
            Some(field) => self.laid(field, Mode::Classic),
            None => fresh(&self.settings, &mut self.seed),
        };
        self.replace(replay);
    }

    fn laid(&self, field: Arc<Minefield>, mode: Mode) -> Replay {
        let recipe = Recipe { mode, ..Recipe::laid(field.spec()) };
        Replay::new(recipe, Some(field), self.settings.options)
    }

    fn play_again(&mut self, replay: &Replay) {
        if let Some(field) = replay.field.clone() {
            self.replace(Replay { marked_start: replay.safe_start(), ..self.laid(field, replay.recipe.mode) });
        }
    }

    fn switch_mode(&mut self) {
        let is_under_way = self.live.timed().has_started() && self.live.game().phase() == Phase::Playing;
        let mode = if is_under_way { self.settings.mode } else { self.live.recipe().mode }.other();
        self.change_settings(Settings { mode, ..self.settings.clone() });
        self.live.redeal(mode, self.settings.first_click);
        if is_under_way {
            self.changes.push(Change::NextMode(mode));
        } else if self.live.recipe().mode != mode {
            self.choose(self.live.recipe().spec);
        }
    }

    fn choose(&mut self, spec: Spec) {
        self.layout = None;
        self.change_settings(Settings { board: spec, ..self.settings.clone() });
        self.new_game();
    }
}

fn fresh(settings: &Settings, seed: &mut u64) -> Replay {
    let replay = Replay::new(settings.recipe(*seed), None, settings.options);
    *seed = next_seed(*seed);
    replay
}
