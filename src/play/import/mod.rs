//! Bringing replays and other databases into the history, a batch at a time, so that moves are saved in between.

mod reader;

use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;

pub use reader::{Batch, Reader};

use super::command::{Change, ImportCommand};
use super::services::Services;
use crate::language::Phrase;
use crate::store::Arrival;
use crate::work::Job;

/// What to import.
#[derive(Clone, Debug)]
pub struct Request {
    /// Each is a replay, a folder of them, or a games database.
    pub paths: Vec<PathBuf>,
    /// The replays are the player's own.
    pub are_own: bool,
    /// Where there are names, the replays of all other players are passed over.
    pub only_players: Option<BTreeSet<String>>,
}

impl Request {
    pub fn of(paths: Vec<PathBuf>) -> Self {
        Self { paths, are_own: false, only_players: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Cancelled,
    CannotWrite,
}

/// How far an import has got. Each file, or each game of one that holds many, is added, known, failed or left.
#[derive(Clone, Debug, Default)]
pub struct ImportCount {
    pub added: usize,
    pub known: usize,
    pub failures: Vec<Phrase>,
    pub left: usize,
    pub stop: Option<Stop>,
    /// These are the ids of the games. There are fewer than files where a game comes in several formats.
    pub games: BTreeSet<i64>,
    /// Some replay came in as someone else's.
    pub has_others_games: bool,
    /// The players of the replays. The empty name stands for those that have none.
    pub names: BTreeSet<String>,
    /// This share of it is read, from 0 to 1.
    pub share: f64,
}

impl ImportCount {
    pub fn note_read(&mut self, batch: &Batch) {
        self.failures.extend_from_slice(&batch.failures);
        self.left = batch.unread + batch.games();
        self.has_others_games |= batch.incoming.replays.iter().any(|game| !game.summary.is_own);
        let names = batch.incoming.replays.iter().map(|game| &game.credit.player);
        self.names.extend(names.cloned());
        self.share = batch.share;
    }

    pub fn note_written(&mut self, arrivals: &[Arrival]) {
        let added = arrivals.iter().filter(|arrival| arrival.is_new).count();
        self.added += added;
        self.known += arrivals.len() - added;
        self.left -= arrivals.len();
        self.games.extend(arrivals.iter().map(|arrival| arrival.id));
    }
}

/// Files are read by a job, and written by the store's thread.
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
enum Step {
    Reading(Job<(Reader, Option<Batch>)>),
    Writing(Box<Reader>, Job<Vec<Arrival>>),
}

fn read_next(mut reader: Reader) -> (Reader, Option<Batch>) {
    let batch = reader.next();
    (reader, batch)
}

/// The window's imports, one after another.
#[derive(Default)]
pub(super) struct Imports {
    under_way: Option<(Request, ImportCount, Step)>,
    waiting: VecDeque<Request>,
}

impl Imports {
    pub fn tally(&self) -> Option<&ImportCount> {
        self.under_way.as_ref().map(|(_, tally, _)| tally)
    }

    pub fn apply(&mut self, command: ImportCommand) {
        match command {
            ImportCommand::Start(request) => self.waiting.push_back(request),
            ImportCommand::Cancel => {
                self.waiting.clear();
                self.under_way.iter_mut().for_each(|(_, tally, _)| tally.stop = Some(Stop::Cancelled));
            }
        }
    }

    pub fn update(&mut self, services: &mut Services) {
        if let Some((request, mut tally, step)) = self.under_way.take() {
            if let Some(step) = advance(step, &mut tally, services) {
                self.under_way = Some((request, tally, step));
            } else {
                // The batches did not wait for the disk, and a change does.
                services.store.change(|_| Ok(()));
                services.changes.extend([Change::History, Change::Imported(request, tally)]);
            }
        }
        if self.under_way.is_none()
            && let Some(request) = self.waiting.pop_front()
        {
            let (asked, own_database) = (request.clone(), services.store.files().map(|files| files.games.clone()));
            let reading = services.jobs.spawn(move |_| read_next(Reader::new(&asked, own_database)));
            self.under_way = Some((request, ImportCount::default(), Step::Reading(reading)));
        }
    }
}

/// The step that is under way after this one has been looked at, unless the import has ended.
fn advance(step: Step, tally: &mut ImportCount, services: &Services) -> Option<Step> {
    match step {
        Step::Reading(_) if tally.stop.is_some() => None,
        Step::Reading(mut reading) => {
            let Some(read) = reading.take() else { return Some(Step::Reading(reading)) };
            let (reader, batch) = read.ok()?;
            let (batch, now) = (batch?, services.ledger_time());
            tally.note_read(&batch);
            let writing = services.store.briefly(move |database| database.import(&batch.incoming, now));
            Some(Step::Writing(Box::new(reader), writing))
        }
        Step::Writing(reader, mut writing) => match writing.take() {
            None => Some(Step::Writing(reader, writing)),
            Some(Ok(arrivals)) => {
                tally.note_written(&arrivals);
                Some(Step::Reading(services.jobs.spawn(move |_| read_next(*reader))))
            }
            // The store has said why, and would fail on the rest too.
            Some(Err(_)) => {
                tally.stop = Some(Stop::CannotWrite);
                None
            }
        },
    }
}
