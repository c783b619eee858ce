//! The thread that owns the files. What it fails to write, it tries again with the next move.

use std::path::PathBuf;
use std::sync::mpsc::Sender;

use super::database::Written;
use super::lock::GameLock;
use super::{Database, DatabaseError, Ending, Files, Settings, Standing, StoreWarning, Summary, settings_file};
use crate::board::zini;
use crate::replay::{LiveGame, Replay};
use crate::work::JobRunner;

/// The current game, with only those events that the worker has not had yet.
pub struct Update {
    replay: Replay,
    summary: Summary,
}

impl Update {
    pub fn of(live: &LiveGame, known_events: usize) -> Self {
        let (replay, play) = (live.replay(), live.timed());
        let measures = play.final_measures().unwrap_or_default();
        let summary = Summary {
            id: 0,
            spec: replay.recipe.spec,
            mode: replay.recipe.mode,
            ending: play.game().phase().into(),
            started_at: play.has_started().then(|| jiff::Timestamp::now().as_millisecond()),
            time_ms: live.elapsed_ms(),
            bbbv: measures.bbbv,
            solved_bbbv: measures.solved_bbbv,
            clicks: play.clicks(),
            notes: play.notes(),
            repeated: false,
            zini: 0,
        };
        let replay = Replay { field: replay.field.clone(), events: replay.events[known_events..].to_vec(), ..*replay };
        Self { replay, summary }
    }
}

struct Entry {
    replay: Replay,
    summary: Summary,
    written: Written,
    is_written: bool,
    lock: Option<GameLock>,
}

pub struct StoreWorker {
    files: Option<Files>,
    database: Option<Database>,
    /// The database is damaged or too new, and is not touched again.
    has_given_up: bool,
    current: Option<Entry>,
    /// Games that have made way for another, and are still to be written.
    left: Vec<Entry>,
    /// As in the file, so that only changes are written there.
    settings: Settings,
    warnings: Sender<StoreWarning>,
    told: Vec<String>,
    jobs: JobRunner,
}

impl StoreWorker {
    pub fn new(files: Option<Files>, settings: Settings, warnings: Sender<StoreWarning>, jobs: JobRunner) -> Self {
        Self {
            files,
            database: None,
            has_given_up: false,
            current: None,
            left: Vec::new(),
            settings,
            warnings,
            told: Vec::new(),
            jobs,
        }
    }

    /// Each warning is told once, however often it recurs.
    fn tell(&mut self, warning: StoreWarning) {
        let text = format!("{warning:?}");
        if !self.told.contains(&text) && self.warnings.send(warning).is_ok() {
            self.told.push(text);
            self.jobs.announce();
        }
    }

    fn fail(&mut self, error: DatabaseError) {
        if matches!(error, DatabaseError::Damaged | DatabaseError::Newer) {
            (self.database, self.has_given_up) = (None, true);
        }
        self.tell(StoreWarning::Games(self.games_file().unwrap_or_default(), error));
    }

    pub fn with_database<T>(&mut self, work: impl FnOnce(&mut Database) -> Result<T, DatabaseError>) -> Option<T> {
        if self.database.is_none() && !self.has_given_up {
            let opened = self.files.as_ref().map_or_else(Database::in_memory, |files| Database::open(&files.games));
            self.database = opened.map_err(|error| self.fail(error)).ok();
        }
        work(self.database.as_mut()?).map_err(|error| self.fail(error)).ok()
    }

    pub fn save_settings(&mut self, settings: Settings) {
        let Some(path) = self.files.as_ref().map(|files| files.settings.clone()) else { return };
        match settings_file::save(&path, &self.settings, &settings) {
            Ok(()) => self.settings = settings,
            Err(fault) => self.tell(StoreWarning::Settings(path, fault)),
        }
    }

    fn games_file(&self) -> Option<PathBuf> {
        self.files.as_ref().map(|files| files.games.clone())
    }

    pub fn resume(&mut self) -> Option<Replay> {
        for id in self.with_database(Database::unfinished)? {
            let Ok(lock) = self.games_file().map(|file| GameLock::take(&file, id)).transpose() else { continue };
            let read = self.with_database(|database| Ok((database.summary(id)?, database.replay(id)?)));
            // Its window may have finished it just before letting go of the lock.
            if let Some((summary, replay)) = read.filter(|(summary, _)| summary.ending == Ending::Playing) {
                let written =
                    Written { id: Some(id), events: replay.events.len(), has_started: summary.started_at.is_some() };
                self.current = Some(Entry { replay: replay.clone(), summary, written, is_written: true, lock });
                return Some(replay);
            }
        }
        None
    }

    pub fn update(&mut self, Update { mut replay, mut summary }: Update) {
        let (mut written, mut lock) = Default::default();
        if let Some(mut known) = self.current.take() {
            known.replay.events.append(&mut replay.events);
            replay.events = known.replay.events;
            summary.started_at = known.summary.started_at.or(summary.started_at);
            summary.repeated = known.summary.repeated;
            (written, lock) = (known.written, known.lock);
        }
        self.current = Some(Entry { replay, summary, written, is_written: false, lock });
        self.write_pending();
    }

    pub fn leave(&mut self) {
        let Some(mut entry) = self.current.take() else { return };
        if entry.summary.ending == Ending::Playing {
            let play = entry.replay.play_all();
            let measures = play.game().measures().unwrap_or_default();
            entry.summary.notes = play.notes();
            (entry.summary.bbbv, entry.summary.solved_bbbv) = (measures.bbbv, measures.solved_bbbv);
            (entry.summary.ending, entry.is_written) = (Ending::Abandoned, false);
        }
        self.left.push(entry);
        self.write_pending();
    }

    pub fn write_pending(&mut self) {
        let mut left = std::mem::take(&mut self.left).into_iter();
        for mut entry in left.by_ref() {
            let done = match entry.summary.started_at {
                Some(_) => self.write(&mut entry),
                None => entry.written.id.is_none_or(|id| self.with_database(|database| database.delete(id)).is_some()),
            };
            if !done && !self.has_given_up {
                self.left.push(entry);
                break;
            }
        }
        self.left.extend(left);
        if let Some(mut entry) = self.current.take() {
            self.write(&mut entry);
            self.current = Some(entry);
        }
    }

    fn write(&mut self, entry: &mut Entry) -> bool {
        if !entry.is_written {
            let Entry { replay, summary, written, lock: held, .. } = entry;
            if summary.ending != Ending::Playing {
                if summary.notes.practice {
                    summary.ending = Ending::Practice;
                }
                summary.zini = replay.field.as_deref().map_or(0, zini);
            }
            let file = self.games_file();
            let claim = |id| {
                *held = None;
                file.map(|file| GameLock::take(&file, id)).transpose().map(|lock| *held = lock)
            };
            if let Some(now) = self.with_database(|database| database.write(*written, summary, replay, claim)) {
                (entry.written, entry.is_written) = (now, true);
            }
        }
        entry.is_written
    }

    pub fn standing(&mut self) -> Option<Standing> {
        let game = self.current.as_ref().filter(|entry| entry.is_written)?.summary;
        Some(match self.with_database(|database| database.best_other_ms(&game))? {
            _ if game.notes.assisted => Standing::Assisted,
            _ if game.repeated => Standing::Repeated,
            Some(best_ms) if best_ms <= game.time_ms => Standing::Behind { best_ms },
            previous_ms => Standing::Record { previous_ms },
        })
    }
}
