//! Going through the stored games in the background, a few at a time, and never while a clock runs.

use crate::coach::Study;
use crate::replay::Replay;
use crate::store::{Database, DatabaseError, Store, Summary};
use crate::work::{CancelToken, Job, JobRunner};

/// A batch ends at so many games or cells.
const BATCH_GAMES: usize = 20;
const BATCH_CELLS: usize = 20_000;
/// After a game or a start, the window has more pressing work.
const FIRST_REST_MS: u64 = 300;
const REST_MS: u64 = 20;

/// Each with its replay, unless that is damaged.
type Batch = Vec<(Summary, Option<Replay>)>;

/// Empty once every game is studied.
pub fn next_to_study(database: &Database) -> Result<Batch, DatabaseError> {
    let (mut batch, mut cells) = (Vec::new(), 0);
    for game in database.unstudied(BATCH_GAMES)? {
        if cells >= BATCH_CELLS {
            break;
        }
        cells += game.spec.size().area();
        match database.game(game.key) {
            Ok(stored) => batch.push((game, stored.map(|stored| stored.replay))),
            Err(DatabaseError::DamagedGame) => batch.push((game, None)),
            Err(error) => return Err(error),
        }
    }
    Ok(batch)
}

pub fn study(batch: Batch, cancel: &CancelToken) -> Vec<(Summary, Study)> {
    let of = |replay: Option<Replay>| replay.map(|replay| Study::of(&replay, cancel)).unwrap_or_default();
    batch.into_iter().map(|(game, replay)| (game, of(replay))).collect()
}

#[derive(Default)]
pub struct Studying {
    /// `None` where there is nothing left, as far as is known.
    due_in_ms: Option<u64>,
    reading: Job<Batch>,
    working: Job<Vec<(Summary, Study)>>,
    writing: Job<()>,
}

impl Studying {
    /// There may be games to study.
    pub fn start_soon(&mut self) {
        self.due_in_ms.get_or_insert(FIRST_REST_MS);
    }

    pub fn start_now(&mut self) {
        self.due_in_ms = Some(0);
    }

    pub fn advance(&mut self, ms: u64) {
        self.due_in_ms = self.due_in_ms.map(|due| due.saturating_sub(ms));
    }

    fn is_busy(&self) -> bool {
        !(self.reading.is_idle() && self.working.is_idle() && self.writing.is_idle())
    }

    /// How long until the next batch can start.
    pub fn due_in_ms(&self) -> Option<u64> {
        self.due_in_ms.filter(|_| !self.is_busy())
    }

    /// Takes the next step, if the last has ended. Says whether a batch has been stored.
    pub fn update(&mut self, store: &Store, jobs: &JobRunner, may_start: bool) -> bool {
        if may_start && self.due_in_ms() == Some(0) {
            self.due_in_ms = None;
            self.reading = store.read(next_to_study);
        }
        if let Some(Ok(batch)) = self.reading.take()
            && !batch.is_empty()
        {
            self.working = jobs.spawn(move |cancel| study(batch, cancel));
        }
        if let Some(Ok(studies)) = self.working.take() {
            self.writing = store.add(move |database| database.add_studies(&studies));
        }
        let is_stored = self.writing.take() == Some(Ok(()));
        if is_stored {
            self.due_in_ms = Some(REST_MS);
        }
        is_stored
    }
}
