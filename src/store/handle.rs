//! The store as the game sees it. Files are written on a thread of their own, so no frame waits for a disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::database::{Answer, Database};
use super::error::{Result, SettingsFault, StoreWarning};
use super::files::Files;
use super::game::{GameKey, StoredGame};
use super::settings::Settings;
use super::settings_file;
use super::worker::{Note, Refusal, Report, StoreWorker};
use crate::board::Minefield;
use crate::work::{Failed, Job, JobRunner};

/// A write that has failed is tried again with the next move, or else after this long.
const RETRY: Duration = Duration::from_secs(2);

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

/// Work for the store's thread. What it returns is called once its changes have been written.
type Task = Box<dyn FnOnce(&mut StoreWorker) -> Box<dyn FnOnce()> + Send>;

/// Dropping it stops the thread as a kill would; [`Self::close`] ends in good order.
pub struct Store {
    tasks: Option<Sender<Task>>,
    thread: Option<JoinHandle<StoreWorker>>,
    reports: Receiver<Report>,
    files: Option<Files>,
    jobs: JobRunner,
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
        let store = Self { tasks: Some(tasks), thread: Some(thread), reports, files, jobs };
        store.ask(StoreWorker::start);
        store
    }

    fn ask<T: Send + 'static>(&self, question: impl FnOnce(&mut StoreWorker) -> T + Send + 'static) -> Job<T> {
        self.try_ask(|worker| Some(question(worker)))
    }

    /// The job fails where there is no answer, and a warning then tells why.
    fn try_ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut StoreWorker) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        self.jobs.delegate(|reply| {
            let task: Task = Box::new(move |worker| {
                let answer = question(worker);
                Box::new(move || reply.send(answer.ok_or(Failed)))
            });
            // Should the thread be gone, the task is dropped, which fails the job.
            if let Some(tasks) = &self.tasks {
                let _ = tasks.send(task);
            }
        })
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

    /// Stores a game, and holds it against other windows. `game` has only the events that the store has not had yet.
    pub fn save(&self, game: StoredGame) {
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

    /// `None` where it failed, which a warning then tells.
    pub fn read<T: Send + 'static>(&self, query: impl Fn(&Database) -> Result<T> + Send + 'static) -> Job<T> {
        self.try_ask(move |worker| worker.with_database(|database| query(database)))
    }

    /// Like [`Self::read`], but `None` while the file lacks games that could not be written.
    pub fn read_if_complete<T: Send + 'static>(
        &self,
        query: impl Fn(&Database) -> Result<T> + Send + 'static,
    ) -> Job<T> {
        self.try_ask(move |worker| worker.with_database(|database| query(database)).filter(|_| !worker.has_unwritten()))
    }

    /// From now on, a game on this minefield counts as repeated.
    pub fn note_seen(&self, field: Arc<Minefield>) {
        self.ask(move |worker| worker.note(Note::Seen(field)));
    }

    pub fn save_answer(&self, answer: Answer) {
        self.ask(move |worker| worker.note(Note::Answer(answer)));
    }

    /// Changes stored games that are not in hand.
    pub fn change(&self, change: impl Fn(&mut Database) -> Result<()> + Send + 'static) {
        self.ask(move |worker| worker.change_history(change));
    }

    /// `None` where it failed, which a warning then tells. It waits for no disk, so a move behind it hardly waits either.
    pub fn add<T: Send + 'static>(&self, addition: impl Fn(&mut Database) -> Result<T> + Send + 'static) -> Job<T> {
        self.try_ask(move |worker| worker.with_database(addition))
    }

    /// Like [`Self::change`], and the player is told if it fails.
    pub fn delete(&self, deletion: impl Fn(&mut Database) -> Result<()> + Send + 'static) {
        self.ask(move |worker| {
            if !worker.change_history(deletion) {
                worker.report(Report::Warning(StoreWarning::NotDeleted));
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
        assert!(store.read::<()>(|_| panic!("on purpose")).has_failed());
        store.save(stored_game());
        assert!(matches!(store.reports().next(), Some(Report::Warning(StoreWarning::Panicked))));
        assert_eq!(store.read(|database| Ok(database.all()?.len())).finish(), Ok(1));
    }
}
