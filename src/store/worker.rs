//! What the store's thread does. It keeps a copy of each game in hand, so a failed write or a lost file costs nothing.

use std::path::PathBuf;

use std::sync::mpsc::Sender;

use super::database::{Database, Note, Written};
use super::error::{DatabaseError, Result, StoreWarning};
use super::files::Files;
use super::game::{Delta, Disclosure, GameKey, LedgerTime, StoredGame, Summary};
use super::games_file::GamesFile;
use super::lock::FileLock;
use super::settings::Settings;
use super::{settings_file, unsaved};
use crate::language::phrase;
use crate::replay::Replay;
use crate::work::JobRunner;

/// What the store has to say without being asked.
pub enum Report {
    Warning(StoreWarning),

    /// Writing had failed, and now everything is written.
    CaughtUp,
}

/// Why a stored game cannot be taken in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    InOtherWindow,
    Gone,
    /// A warning says more.
    Damaged,
    /// The database cannot be read. A warning says why.
    Unavailable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hold {
    InHand,
    /// It is forgotten as soon as it is written.
    Released,
    /// It is forgotten as soon as it is deleted.
    Discarded,
}

struct HeldGame {
    game: StoredGame,
    hold: Hold,
    written: Option<Written>,
    is_unwritten: bool,
    lock: Option<FileLock>,
}

pub struct StoreWorker {
    files: Option<Files>,
    games: GamesFile,
    /// The games are in the order in which they last changed.
    held: Vec<HeldGame>,
    /// These files hold what another window could not write, which is now among `held` and `unwritten_notes`.
    adopted: Vec<PathBuf>,
    unwritten_notes: Vec<Note>,
    /// This is the latest time in the ledger, as far as is known.
    latest: LedgerTime,
    has_failed_to_write: bool,
    needs_checkpoint: bool,
    /// The database is a newer version's, and is not touched again.
    has_given_up: bool,
    /// The settings are as in the file, so that only changes are written there.
    settings: Settings,
    reports: Sender<Report>,
    /// The warnings about the games, and the others, that need not be told again.
    told_of_games: Vec<String>,
    told: Vec<String>,
    jobs: JobRunner,
}

impl StoreWorker {
    pub fn new(files: Option<Files>, settings: Settings, reports: Sender<Report>, jobs: JobRunner) -> Self {
        let games = GamesFile::new(files.as_ref().map(|files| files.games.clone()));
        Self {
            files,
            games,
            held: Vec::new(),
            adopted: Vec::new(),
            unwritten_notes: Vec::new(),
            latest: LedgerTime::default(),
            has_failed_to_write: false,
            needs_checkpoint: false,
            has_given_up: false,
            settings,
            reports,
            told_of_games: Vec::new(),
            told: Vec::new(),
            jobs,
        }
    }

    pub fn report(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            self.jobs.announce();
        }
    }

    /// A failure is told once, however long it lasts.
    pub fn warn(&mut self, warning: StoreWarning) {
        let text = format!("{warning:?}");
        let told = if matches!(warning, StoreWarning::Games(..)) { &mut self.told_of_games } else { &mut self.told };
        if !told.contains(&text) {
            told.push(text);
            self.report(Report::Warning(warning));
        }
    }

    /// Passes on what healing the file has brought, and any error.
    fn noted<T>(&mut self, outcome: Result<T>) -> Option<T> {
        for warning in self.games.take_warnings() {
            self.report(Report::Warning(warning));
        }
        if self.games.take_was_replaced() {
            for held in &mut self.held {
                held.is_unwritten = true;
            }
        }
        let error = match outcome {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let is_of_one_game = matches!(error, DatabaseError::DamagedGame);
        match error {
            DatabaseError::Newer => self.has_given_up = true,
            DatabaseError::Busy => self.games.set_busy(true),
            _ => {}
        }
        let warning = StoreWarning::Games(self.games.path().unwrap_or("".as_ref()).into(), error);
        if is_of_one_game {
            self.report(Report::Warning(warning));
        } else {
            self.warn(warning);
        }
        None
    }

    /// Runs `work` once all that came before it is written. Where it fails, a warning tells why.
    pub fn with_database<T>(&mut self, work: impl FnMut(&mut Database) -> Result<T>) -> Option<T> {
        self.write_pending();
        if self.has_given_up {
            return None;
        }
        let outcome = self.games.with(work);
        self.noted(outcome)
    }

    /// Like [`Self::with_database`], for work that can be left undone. Nobody is told if it fails.
    pub fn quietly<T>(&mut self, work: impl FnMut(&mut Database) -> Result<T>) -> Option<T> {
        if self.has_given_up { None } else { self.games.with(work).ok() }
    }

    /// Like [`Self::with_database`], for a change to games that have ended. Says whether it was made.
    pub fn change_history(&mut self, work: impl FnMut(&mut Database) -> Result<()>) -> bool {
        let is_made = self.with_database(work).is_some();
        self.needs_checkpoint |= is_made;
        is_made
    }

    pub fn start(&mut self) {
        self.adopt_unsaved();
        // A kill may have come between a game's end and its checkpoint.
        self.needs_checkpoint = self.games.has_log();
        // Opening the file now spares the first question that wait.
        self.with_database(|_| Ok(()));
    }

    /// Takes on the games that a closed window could not write, as if they had been played here.
    fn adopt_unsaved(&mut self) {
        let Some(path) = self.games.path().map(ToOwned::to_owned) else { return };
        for file in unsaved::files_beside(&path) {
            if self.adopted.contains(&file) {
                continue;
            }
            let Ok((games, notes)) = self.games.with(|database| unsaved::claim(&file, &path, database)) else {
                continue;
            };
            self.unwritten_notes.extend(notes);
            for (game, lock) in games {
                self.held.push(HeldGame {
                    game,
                    hold: Hold::Released,
                    written: None,
                    is_unwritten: true,
                    lock: Some(lock),
                });
            }
            self.adopted.push(file);
        }
    }

    /// This is called once what they held is stored elsewhere.
    fn remove_adopted_files(&mut self) {
        for file in self.adopted.drain(..) {
            // One that stays is found to hold nothing new.
            let _ = std::fs::remove_file(file);
        }
    }

    pub fn save_settings(&mut self, settings: Settings) {
        let Some(path) = self.files.as_ref().map(|files| files.settings.clone()) else { return };
        match settings_file::save(&path, &self.settings, &settings) {
            Ok(()) => self.settings = settings,
            Err(fault) => self.warn(StoreWarning::Settings(path, fault)),
        }
    }

    fn held(&mut self, key: GameKey) -> Option<&mut HeldGame> {
        self.held.iter_mut().find(|held| held.game.summary.key == key)
    }

    /// A fact gets its time as it arrives, so its place does not depend on when it can be written.
    fn place(&mut self, by_clock: LedgerTime) -> LedgerTime {
        if !self.has_given_up
            && let Ok(stored) = self.games.with(|database| database.latest_time())
        {
            self.latest = self.latest.max(stored);
        }
        self.latest = by_clock.after(self.latest);
        self.latest
    }

    pub fn save(&mut self, Delta { mut summary, board, mut new_events, previous }: Delta) {
        let index = self.held.iter().position(|held| held.game.summary.key == summary.key);
        let known = index.map(|index| self.held.remove(index));
        let before = known.as_ref().map(|known| known.game.summary).filter(|before| before.board.is_some());
        if summary.board.is_some() {
            let result = |game: Summary| (game.ending(), game.time_ms, game.clicks);
            (summary.began, summary.ended) = match before {
                Some(before) if result(before) == result(summary) => (before.began, before.ended),
                Some(before) => (before.began, self.place(summary.ended)),
                None => (self.place(summary.began), self.place(summary.ended)),
            };
        } else {
            summary.ended = LedgerTime::default();
        }
        let (mut events, credit, written, lock) = known
            .map(|known| (known.game.replay.events, known.game.credit, known.written, known.lock))
            .unwrap_or_default();
        events.append(&mut new_events);
        let game = StoredGame { summary, replay: Replay { events, ..board }, credit, previous };
        self.held.push(HeldGame { game, hold: Hold::InHand, written, is_unwritten: true, lock });
    }

    /// Finds out whether the file is still the one that the games in hand were written to.
    pub fn check_file(&mut self) -> Option<()> {
        self.with_database(|_| Ok(()))
    }

    pub fn release(&mut self, key: GameKey) {
        self.check_file();
        if let Some(held) = self.held(key) {
            held.hold = Hold::Released;
        }
    }

    pub fn discard(&mut self, key: GameKey) {
        if let Some(held) = self.held(key) {
            held.hold = Hold::Discarded;
            held.is_unwritten = true;
        }
    }

    pub fn set_zini(&mut self, key: GameKey, zini: usize) {
        if let Some(held) = self.held(key) {
            held.game.summary.zini = Some(zini);
        }
        self.change_history(|database| database.set_zini(key, zini));
    }

    pub fn note(&mut self, mut note: Note) {
        if let Note::Disclosure(Disclosure { at, .. }) = &mut note {
            *at = self.place(*at);
        }
        self.unwritten_notes.push(note);
    }

    /// Says whether it got through.
    fn write_notes(&mut self) -> bool {
        if !self.unwritten_notes.is_empty() {
            let outcome = self.games.with(|database| database.add_notes(&self.unwritten_notes));
            if self.noted(outcome).is_some() {
                self.unwritten_notes.clear();
                self.needs_checkpoint = true;
            }
        }
        self.unwritten_notes.is_empty()
    }

    /// Takes a stored game in hand, which keeps other windows from it until it is released.
    pub fn claim(&mut self, key: GameKey) -> std::result::Result<StoredGame, Refusal> {
        self.adopt_unsaved();
        self.write_pending();
        if let Some(held) = self.held(key).filter(|held| held.hold != Hold::Discarded) {
            held.hold = Hold::InHand;
            return Ok(held.game.clone());
        }
        let path = self.games.path().map(ToOwned::to_owned);
        let outcome = self.games.with(|database| {
            let lock = path.as_ref().map(|path| FileLock::on_game(path, key)).transpose()?;
            Ok(match lock {
                Some(None) => Err(Refusal::InOtherWindow),
                _ => database.game(key)?.map(|game| (game, lock.flatten())).ok_or(Refusal::Gone),
            })
        });
        let failure =
            if matches!(outcome, Err(DatabaseError::DamagedGame)) { Refusal::Damaged } else { Refusal::Unavailable };
        let (game, lock) = self.noted(outcome).ok_or(failure)??;
        self.held.push(HeldGame { game: game.clone(), hold: Hold::InHand, written: None, is_unwritten: false, lock });
        Ok(game)
    }

    /// Whether there is something to try again.
    pub fn is_behind(&self) -> bool {
        !self.has_given_up && (self.needs_checkpoint || self.has_unwritten())
    }

    pub fn has_unwritten(&self) -> bool {
        !self.unwritten_notes.is_empty() || self.held.iter().any(|held| held.is_unwritten)
    }

    /// Writes the games that have changed, in order, as far as it can.
    pub fn write_pending(&mut self) {
        // Disclosures come first, so that no kill leaves a game without one that bears on it.
        while !self.has_given_up
            && self.write_notes()
            && let Some(index) = self.held.iter().position(|held| held.is_unwritten)
            && self.write(index)
        {}
        if self.has_unwritten() {
            self.has_failed_to_write = true;
        } else {
            self.remove_adopted_files();
            if std::mem::take(&mut self.has_failed_to_write) {
                self.told_of_games.clear();
                self.report(Report::CaughtUp);
            }
        }
        let has_given_up = self.has_given_up;
        self.held.retain(|held| held.hold == Hold::InHand || (held.is_unwritten && !has_given_up));
        if self.needs_checkpoint && !has_given_up {
            let outcome = self.games.checkpoint();
            self.needs_checkpoint = self.noted(outcome) != Some(true);
        }
    }

    fn write(&mut self, index: usize) -> bool {
        let path = self.games.path().map(ToOwned::to_owned);
        let HeldGame { game, hold, written, lock, .. } = &mut self.held[index];
        let key = game.summary.key;
        let outcome = self.games.with(|database| {
            if *hold == Hold::Discarded {
                return database.discard(key).map(|()| None);
            }
            if let Some(path) = &path
                && !lock.as_ref().is_some_and(FileLock::is_intact)
            {
                *lock = FileLock::on_game(path, key)?;
            }
            database.write(game, *written).map(Some)
        });
        let Some(written) = self.noted(outcome) else { return false };
        self.games.set_busy(false);
        let held = &mut self.held[index];
        held.written = written;
        held.is_unwritten = false;
        self.needs_checkpoint |= !held.game.summary.life.is_in_play() && !held.game.summary.notes.practice;
        true
    }

    /// This follows a panic in any of the above.
    pub fn recover(&mut self) {
        self.games.reconnect();
        self.warn(StoreWarning::Panicked);
    }

    pub fn close(mut self) {
        self.check_file();
        self.write_pending();
        let unwritten = self.held.iter().filter(|held| held.is_unwritten && held.hold != Hold::Discarded);
        let games: Vec<&StoredGame> = unwritten.map(|held| &held.game).collect();
        if !self.has_given_up
            && (!games.is_empty() || !self.unwritten_notes.is_empty())
            && let Some(path) = self.games.path()
        {
            let warning = match unsaved::keep(&games, &self.unwritten_notes, path) {
                Ok(file) => {
                    self.remove_adopted_files();
                    phrase!(GamesKeptForLater, file = file.display())
                }
                Err(cause) => phrase!(GamesNotKept, file = path.display()).because(cause),
            };
            self.warn(StoreWarning::Other(warning));
        }
        self.games.close();
    }
}
