//! The player's settings and games. Files are written on a thread of their own, so no frame waits for a disk.

mod codec;
mod database;
mod lock;
mod settings;
mod settings_file;
#[cfg(test)]
mod simulation;
mod summary;
mod worker;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

pub use database::{Database, DatabaseError};
use etcetera::BaseStrategy;
pub use settings::{KeyLine, Language, Settings, ThemeName};
pub use settings_file::{SettingsFault, same_name};
pub use summary::{Ending, Standing, Summary};
use worker::{StoreWorker, Update};

use crate::generate::Recipe;
use crate::replay::{Input, LiveGame};
use crate::work::{Job, JobRunner};

/// With no move to store, the clock is stored this often.
const CLOCK_STEP_MS: u64 = 5000;

#[derive(Clone)]
pub struct Files {
    pub settings: PathBuf,
    pub games: PathBuf,
}

impl Files {
    /// In `folder`, or else in the platform's standard folders.
    pub fn locate(folder: Option<&Path>) -> Result<Self, etcetera::HomeDirError> {
        let (config, data): (PathBuf, PathBuf) = match folder {
            Some(folder) => (folder.into(), folder.into()),
            None => {
                let base = etcetera::base_strategy::choose_native_strategy()?;
                (base.config_dir().join("minesweeper"), base.data_dir().join("minesweeper"))
            }
        };
        Ok(Self { settings: config.join("settings.toml"), games: data.join("games.sqlite") })
    }

    /// Where the viewer puts the games that it exports.
    pub fn exports_folder(&self) -> PathBuf {
        self.games.with_file_name("exports")
    }
}

/// The settings as the file holds them. They are read before the window opens, because they say how.
#[derive(Default)]
pub struct SavedSettings {
    files: Option<Files>,
    pub settings: Settings,
    faults: Vec<SettingsFault>,
}

impl SavedSettings {
    pub fn load(files: Files) -> Self {
        let (settings, faults) = settings_file::load(&files.settings);
        Self { files: Some(files), settings, faults }
    }
}

/// Something that the player should be told about a file.
#[derive(Debug)]
pub enum StoreWarning {
    Settings(PathBuf, SettingsFault),
    Games(PathBuf, DatabaseError),
}

type Task = Box<dyn FnOnce(&mut StoreWorker) + Send>;

pub struct Store {
    tasks: Sender<Task>,
    worker: Option<JoinHandle<()>>,
    warnings: Receiver<StoreWarning>,
    files: Option<Files>,
    jobs: JobRunner,
    /// What the worker has been told of the current game.
    sent: Option<Sent>,
}

#[derive(Clone, Copy)]
struct Sent {
    events: usize,
    clock_ms: u64,
    recipe: Recipe,
}

impl Store {
    /// Without `files`, games are kept in memory.
    pub fn open(SavedSettings { files, settings, faults }: SavedSettings, jobs: JobRunner) -> Self {
        let (tasks, queue) = mpsc::channel::<Task>();
        let (tell, warnings) = mpsc::channel();
        if let Some(files) = &files {
            for fault in faults {
                let _ = tell.send(StoreWarning::Settings(files.settings.clone(), fault));
            }
        }
        let mut worker = StoreWorker::new(files.clone(), settings, tell, jobs.clone());
        let worker = std::thread::spawn(move || {
            queue.into_iter().for_each(|task| task(&mut worker));
            worker.write_pending();
        });
        Self { tasks, worker: Some(worker), warnings, files, jobs, sent: None }
    }

    fn tell(&self, task: impl FnOnce(&mut StoreWorker) + Send + 'static) {
        self.ask(task);
    }

    fn ask<T: Send + 'static>(&self, question: impl FnOnce(&mut StoreWorker) -> T + Send + 'static) -> Job<T> {
        // Should the worker be gone, the job fails.
        self.jobs.delegate(|reply| _ = self.tasks.send(Box::new(move |worker| reply.send(question(worker)))))
    }

    pub fn files(&self) -> Option<&Files> {
        self.files.as_ref()
    }

    pub fn warning(&self) -> Option<StoreWarning> {
        self.warnings.try_recv().ok()
    }

    /// Waits until everything so far is stored.
    pub fn flush(&self) {
        let _ = self.ask(|_| ()).wait(Duration::MAX);
    }

    pub fn save_settings(&self, settings: Settings) {
        self.tell(|worker| worker.save_settings(settings));
    }

    /// Takes up the last unfinished game that no other window is playing, as the current one.
    pub fn resume(&mut self) -> Option<LiveGame> {
        let replay = self.ask(StoreWorker::resume).wait(Duration::MAX).ok()??;
        self.sent = Some(Sent { events: replay.events.len(), clock_ms: replay.clock_ms, recipe: replay.recipe });
        let mut live = LiveGame::new(replay, &self.jobs);
        live.input(Input::Reopen);
        Some(live)
    }

    /// Stores what is new in the current game. Unless `eagerly`, the pointer's path and the clock may wait.
    pub fn save(&mut self, live: &LiveGame, eagerly: bool) {
        let replay = live.replay();
        let now = Sent { events: replay.events.len(), clock_ms: replay.clock_ms, recipe: replay.recipe };
        let is_due = self.sent.is_none_or(|sent| {
            let unsent = &replay.events[sent.events..];
            unsent.iter().any(|event| eagerly || !matches!(event.input, Input::Move(_)))
                || now.clock_ms - sent.clock_ms >= if eagerly { 1 } else { CLOCK_STEP_MS }
                || now.recipe != sent.recipe
        });
        if is_due {
            let update = Update::of(live, self.sent.replace(now).map_or(0, |sent| sent.events));
            self.tell(|worker| worker.update(update));
        }
    }

    /// The current game makes way for another. If it is under way, it counts as abandoned.
    pub fn leave(&mut self, live: &LiveGame) {
        self.save(live, true);
        self.sent = None;
        self.tell(StoreWorker::leave);
    }

    /// How the game just won compares with the earlier ones.
    pub fn standing(&self) -> Job<Option<Standing>> {
        self.ask(StoreWorker::standing)
    }

    /// `None` where the database cannot be read.
    pub fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Database) -> Result<T, DatabaseError> + Send + 'static,
    ) -> Job<Option<T>> {
        self.ask(|worker| worker.with_database(query))
    }

    pub fn clear_history(&self) {
        self.tell(|worker| worker.with_database(Database::clear).unwrap_or_default());
    }
}

impl Drop for Store {
    /// Lets the worker finish, which it does once its queue is closed.
    fn drop(&mut self) {
        self.tasks = mpsc::channel().0;
        self.worker.take().map(JoinHandle::join);
    }
}
