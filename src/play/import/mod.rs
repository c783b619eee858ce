//! Bringing replays and other databases into the history, a batch at a time, so that moves are saved in between.

mod reader;

use std::collections::BTreeSet;
use std::path::PathBuf;

pub use reader::{Batch, Reader};

use crate::language::Phrase;
use crate::store::{Imported, Store};
use crate::work::{Job, JobRunner};

/// What to import.
#[derive(Clone, Debug)]
pub struct Request {
    /// Replays, folders of them, or games databases.
    pub paths: Vec<PathBuf>,
    /// The replays are the player's own.
    pub are_own: bool,
}

/// How far an import has got.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub added: usize,
    pub known: usize,
    pub failed: usize,
    pub first_failure: Option<Phrase>,
    /// Some replay came in as someone else's.
    pub has_others_games: bool,
    /// Those of the players, which may warn against claiming the games.
    pub names: BTreeSet<String>,
    /// From 0 to 1.
    pub share: f64,
}

impl Progress {
    pub fn note_read(&mut self, batch: &Batch) {
        self.failed += batch.failures.len();
        self.first_failure = self.first_failure.take().or(batch.failures.first().cloned());
        self.has_others_games |= batch.has_others_replays;
        let names = batch.incoming.games.iter().map(|game| &game.credit.player);
        self.names.extend(names.filter(|name| !name.is_empty()).cloned());
        self.share = batch.share;
    }

    pub fn note_written(&mut self, imported: Imported) {
        self.added += imported.added;
        self.known += imported.known;
    }
}

/// An import in the window. Files are read by a job, and written by the store's thread.
pub struct Import {
    pub request: Request,
    pub progress: Progress,
    reading: Job<(Reader, Option<Batch>)>,
    /// While a batch is being written: the reader, how many games the batch has, and the store's answer.
    writing: Option<(Reader, usize, Job<Imported>)>,
}

fn read_next(mut reader: Reader) -> (Reader, Option<Batch>) {
    let batch = reader.next();
    (reader, batch)
}

impl Import {
    pub fn start(request: Request, store: &Store, jobs: &JobRunner) -> Self {
        let (asked, own_database) = (request.clone(), store.files().map(|files| files.games.clone()));
        let reading = jobs.spawn(move |_| read_next(Reader::new(&asked, own_database)));
        Self { request, progress: Progress::default(), reading, writing: None }
    }

    /// Takes the next step, if the last has ended. Says whether there is more to do.
    pub fn advance(&mut self, store: &Store, jobs: &JobRunner) -> bool {
        if let Some(Ok((reader, Some(batch)))) = self.reading.take() {
            self.progress.note_read(&batch);
            let games = batch.incoming.games.len();
            self.writing = Some((reader, games, store.add(move |database| database.import(&batch.incoming))));
        }
        if let Some((reader, games, mut answer)) = self.writing.take() {
            match answer.take() {
                Some(Ok(imported)) => {
                    self.progress.note_written(imported);
                    self.reading = jobs.spawn(move |_| read_next(reader));
                }
                None => self.writing = Some((reader, games, answer)),
                // The store has said why, and would fail on the rest too.
                _ => self.progress.failed += games,
            }
        }
        !self.reading.is_idle() || self.writing.is_some()
    }
}
