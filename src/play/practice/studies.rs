//! Answers to drills, and going through the stored games in the background, a few at a time.

use crate::coach::Study;
use crate::play::command::{Change, PracticeCommand};
use crate::play::services::Services;
use crate::replay::{BoardChange, Replay};
use crate::store::{Answer, Database, DatabaseError, Listed, Note};
use crate::work::{CancelToken, Job};

/// A batch ends at so many games or cells.
const BATCH_GAMES: usize = 20;
const BATCH_CELLS: usize = 20_000;
/// After a game or a start, the window has more pressing work.
const FIRST_REST_MS: u64 = 300;
const REST_MS: u64 = 20;

/// Each game has its replay, unless that is damaged.
type Batch = Vec<(Listed, Option<Replay>)>;

/// The batch is empty once every game is studied.
pub fn next_to_study(database: &Database) -> Result<Batch, DatabaseError> {
    let (mut batch, mut cells) = (Vec::new(), 0);
    for listed in database.unstudied(BATCH_GAMES)? {
        if cells >= BATCH_CELLS {
            break;
        }
        cells += listed.game.spec.size().area();
        let replay = database.readable_game(listed.game.key)?.map(|stored| stored.replay);
        batch.push((listed, replay));
    }
    Ok(batch)
}

pub fn study(batch: Batch, cancel: &CancelToken) -> Vec<(Listed, Study)> {
    let of = |replay: Option<Replay>| replay.map(|replay| Study::of(&replay, cancel)).unwrap_or_default();
    batch.into_iter().map(|(game, replay)| (game, of(replay))).collect()
}

#[derive(Default)]
pub struct Studies {
    /// Nothing is due where no game is left, as far as is known.
    due_in_ms: Option<u64>,
    reading: Job<Batch>,
    working: Job<Vec<(Listed, Study)>>,
    writing: Job<()>,
}

impl Studies {
    pub fn due_soon() -> Self {
        Self { due_in_ms: Some(FIRST_REST_MS), ..Self::default() }
    }

    pub fn apply(&mut self, command: PracticeCommand, services: &mut Services) {
        match command {
            PracticeCommand::Study => self.due_in_ms = Some(0),
            PracticeCommand::Answer { technique, mistake, is_right, ms, sprint } => {
                let answer =
                    Answer { id: rand::random(), at: services.now.ms(), technique, mistake, is_right, ms, sprint };
                services.store.note(Note::Answer(answer));
                services.changes.push(Change::Answered { is_right });
            }
        }
    }

    pub fn advance(&mut self, ms: u64) {
        self.due_in_ms = self.due_in_ms.map(|due| due.saturating_sub(ms));
    }

    /// How long until the next batch can start.
    pub fn due_in_ms(&self) -> Option<u64> {
        if self.reading.is_idle() && self.working.is_idle() && self.writing.is_idle() { self.due_in_ms } else { None }
    }

    /// Takes the next step, if the last has ended. A running clock calls off a batch, which is then done later.
    pub fn update(&mut self, is_clock_running: bool, services: &mut Services) {
        let may_list_game = |change: &Change| {
            matches!(
                change,
                Change::Board(BoardChange::Won | BoardChange::Lost) | Change::GameReplaced | Change::History
            )
        };
        if services.changes.iter().any(may_list_game) {
            self.due_in_ms.get_or_insert(FIRST_REST_MS);
        }
        if is_clock_running {
            if !self.reading.is_idle() || !self.working.is_idle() {
                *self = Self::due_soon();
            }
        } else if self.due_in_ms() == Some(0) {
            self.due_in_ms = None;
            self.reading = services.store.read(next_to_study);
        }
        if let Some(Ok(batch)) = self.reading.take()
            && !batch.is_empty()
        {
            self.working = services.jobs.spawn(move |cancel| study(batch, cancel));
        }
        if let Some(Ok(studies)) = self.working.take() {
            self.writing = services.store.briefly(move |database| database.add_studies(&studies));
        }
        if self.writing.take() == Some(Ok(())) {
            self.due_in_ms = Some(REST_MS);
            services.changes.push(Change::Studied);
        }
    }
}
