//! The store as the game sees it. Files are written on a thread of their own, so no frame waits for a disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::thread::JoinHandle;
use std::time::Duration;

use super::database::{Database, Note, TallyEnd, while_advancing};
use super::error::{Result, StoreWarning};
use super::files::Files;
use super::game::{Delta, GameKey, StoredGame};
use super::games_file::GamesFile;
use super::settings::Settings;
use super::settings_file;
use super::worker::{Refusal, Report, StoreWorker};

use crate::language::{Phrase, phrase};
use crate::work::{Failed, Job, JobRunner};

/// A write that has failed is tried again with the next move, or else after this long.
const RETRY: Duration = Duration::from_secs(2);

/// The settings as the file holds them. They are read before the window opens, because they say how.
#[derive(Default)]
pub struct SavedSettings {
    files: Option<Files>,
    pub settings: Settings,
    faults: Vec<Phrase>,
}

impl SavedSettings {
    pub fn load(files: Files) -> Self {
        let (settings, faults) = settings_file::load(&files.settings);
        Self { files: Some(files), settings, faults }
    }
}

/// Work for the store's thread. What it returns is called once its changes have been written.
type Task = Box<dyn FnOnce(&mut StoreWorker) -> Box<dyn FnOnce()> + Send>;

/// Dropping it stops the thread as a kill would; [`Self::close`] ends in good order.
pub struct Store {
    /// The thread ends when this is dropped, since every other way to it is weak.
    tasks: Option<Arc<Sender<Task>>>,
    queue: Queue,
    thread: Option<JoinHandle<StoreWorker>>,
    reports: Receiver<Report>,
    files: Option<Files>,
}

/// The way to the store's thread.
#[derive(Clone)]
struct Queue {
    tasks: Weak<Sender<Task>>,
    jobs: JobRunner,
}

impl Queue {
    /// The job fails where there is no answer, and a warning then tells why.
    fn ask<T: Send + 'static>(&self, question: impl FnOnce(&mut StoreWorker) -> Option<T> + Send + 'static) -> Job<T> {
        self.jobs.delegate(|reply| {
            let task: Task = Box::new(move |worker| {
                let answer = question(worker);
                Box::new(move || reply.send(answer.ok_or(Failed)))
            });
            // Should the thread be gone, the task is dropped, which fails the job.
            if let Some(tasks) = self.tasks.upgrade() {
                let _ = tasks.send(task);
            }
        })
    }
}

/// Moves that arrive during a write are written together in the next, so the queue never grows with a slow disk.
fn serve(mut worker: StoreWorker, queue: &Receiver<Task>) -> StoreWorker {
    loop {
        let first = match queue.recv_timeout(if worker.is_behind() { RETRY } else { Duration::MAX }) {
            Ok(task) => Some(task),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return worker,
        };
        let batch: Vec<Task> = first.into_iter().chain(queue.try_iter()).collect();
        let answers: Vec<_> = batch.into_iter().filter_map(|task| guarded(&mut worker, task)).collect();
        guarded(&mut worker, StoreWorker::write_pending);
        for answer in answers {
            answer();
        }
    }
}

/// A panic costs one task, and not the saving of every later game.
fn guarded<T>(worker: &mut StoreWorker, work: impl FnOnce(&mut StoreWorker) -> T) -> Option<T> {
    let outcome = catch_unwind(AssertUnwindSafe(|| work(worker)));
    if outcome.is_err() {
        worker.recover();
    }
    outcome.ok()
}

impl Store {
    /// Without files, games are kept in memory.
    pub fn open(SavedSettings { files, settings, faults }: SavedSettings, jobs: JobRunner) -> Self {
        let (tasks, queue) = mpsc::channel();
        let (reporter, reports) = mpsc::channel();
        let mut worker = StoreWorker::new(files.clone(), settings, reporter, jobs.clone());
        if let Some(files) = &files {
            for fault in faults {
                worker.warn(StoreWarning::Settings(files.settings.clone(), fault));
            }
        }
        let thread = std::thread::spawn(move || serve(worker, &queue));
        let tasks = Arc::new(tasks);
        let queue = Queue { tasks: Arc::downgrade(&tasks), jobs };
        let store = Self { tasks: Some(tasks), queue, thread: Some(thread), reports, files };
        store.ask(StoreWorker::start);
        store
    }

    fn ask<T: Send + 'static>(&self, question: impl FnOnce(&mut StoreWorker) -> T + Send + 'static) -> Job<T> {
        self.queue.ask(|worker| Some(question(worker)))
    }

    pub fn files(&self) -> Option<&Files> {
        self.files.as_ref()
    }

    pub fn reports(&self) -> impl Iterator<Item = Report> {
        self.reports.try_iter()
    }

    pub fn save_settings(&self, settings: Settings) {
        self.ask(|worker| worker.save_settings(settings));
    }

    /// Stores a game, and holds it against other windows.
    pub fn save(&self, game: Delta) {
        self.ask(|worker| worker.save(game));
    }

    /// Takes a stored game in hand.
    pub fn claim(&self, key: GameKey) -> Job<std::result::Result<StoredGame, Refusal>> {
        self.ask(move |worker| worker.claim(key))
    }

    /// Lets go of a game, which stays stored.
    pub fn release(&self, key: GameKey) {
        self.ask(move |worker| worker.release(key));
    }

    /// Lets go of a game, and deletes it.
    pub fn discard(&self, key: GameKey) {
        self.ask(move |worker| worker.discard(key));
    }

    pub fn set_zini(&self, key: GameKey, zini: usize) {
        self.ask(move |worker| worker.set_zini(key, zini));
    }

    /// Runs `query` on a thread of its own, once all that came before it is written.
    pub fn read<T: Send + 'static>(&self, query: impl Fn(&Database) -> Result<T> + Send + 'static) -> Job<T> {
        self.read_after(StoreWorker::check_file, query)
    }

    /// Like [`Self::read`], but it fails while the file lacks games that could not be written.
    pub fn read_if_complete<T: Send + 'static>(
        &self,
        query: impl Fn(&Database) -> Result<T> + Send + 'static,
    ) -> Job<T> {
        self.read_after(|worker| worker.check_file().and((!worker.has_unwritten()).then_some(())), query)
    }

    fn read_after<T: Send + 'static>(
        &self,
        prepare: fn(&mut StoreWorker) -> Option<()>,
        query: impl Fn(&Database) -> Result<T> + Send + 'static,
    ) -> Job<T> {
        let (prepared, queue) = (self.queue.ask(prepare), self.queue.clone());
        let path = self.files.as_ref().map(|files| files.games.clone());
        self.queue.jobs.try_spawn(move |_| {
            prepared.finish()?;
            match path.map(|path| GamesFile::read_beside(&path, &query)) {
                Some(Ok(answer)) => Ok(answer),
                // Only the store's thread heals the file and tells of faults, and only it has games that are in memory.
                _ => queue.ask(move |worker| worker.with_database(|database| query(database))).finish(),
            }
        })
    }

    /// Runs `work` on the store's thread, so it must be brief: a lookup by an index, or a small batch of additions.
    pub fn briefly<T: Send + 'static>(&self, work: impl Fn(&mut Database) -> Result<T> + Send + 'static) -> Job<T> {
        self.queue.ask(move |worker| worker.with_database(work))
    }

    /// Repeats a `step` that adds one tally. Moves are saved between the steps.
    pub fn fill_cache(&self, step: impl Fn(&mut Database) -> Result<Option<TallyEnd>> + Copy + Send + 'static) {
        let queue = self.queue.clone();
        let tally_more = move || queue.ask(move |worker| worker.quietly(step)).finish().ok()?;
        self.queue.jobs.spawn(move |_| while_advancing(tally_more));
    }

    pub fn note(&self, note: Note) {
        self.ask(move |worker| worker.note(note));
    }

    /// Changes stored games that are not in hand.
    pub fn change(&self, change: impl Fn(&mut Database) -> Result<()> + Send + 'static) {
        self.ask(move |worker| worker.change_history(change));
    }

    /// Like [`Self::change`], and the player is told if it fails.
    pub fn delete(&self, deletion: impl Fn(&mut Database) -> Result<()> + Send + 'static) {
        self.ask(move |worker| {
            if !worker.change_history(deletion) {
                worker.report(Report::Warning(StoreWarning::Other(phrase!(NotDeleted))));
            }
        });
    }

    fn stop(&mut self) -> Option<StoreWorker> {
        self.tasks = None;
        self.thread.take()?.join().ok()
    }

    /// Writes all that is left. Returns the warnings that nobody has seen.
    pub fn close(mut self) -> Vec<StoreWarning> {
        if let Some(worker) = self.stop() {
            worker.close();
        }
        self.reports()
            .filter_map(|report| if let Report::Warning(warning) = report { Some(warning) } else { None })
            .collect()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.stop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::stored_game;

    #[test]
    fn a_panic_on_the_thread_is_told_and_saving_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        let store =
            Store::open(SavedSettings::load(Files::locate(Some(folder.path())).unwrap()), JobRunner::blocking());
        assert!(store.briefly::<()>(|_| panic!("on purpose")).finish().is_err());
        let StoredGame { summary, replay, .. } = stored_game();
        store.save(Delta { summary, new_events: replay.events.clone(), board: replay.cut_to(0), previous: None });
        assert!(matches!(store.reports().next(), Some(Report::Warning(StoreWarning::Panicked))));
        assert_eq!(store.read(|database| Ok(database.all()?.len())).finish(), Ok(1));
    }
}
