//! One computer: its folder, its clock and its windows.

use std::collections::BTreeSet;
use std::path::Path;

use rusqlite::Connection;

use super::checks;
use super::model::{GameStart, Model, Win};
use super::player;
use crate::generate::Mode;
use crate::play::game_in_hand::GameInHand;
use crate::play::{Now, Session};
use crate::store::{Database, DatabaseError, Files, GameKey, GamesFile, SavedSettings, Settings, Store};
use crate::work::JobRunner;

pub struct Window {
    pub session: Session,
    pub jobs: JobRunner,
    /// Its answers are being withheld.
    pub is_slow: bool,
    /// The player has turned to something else since they last asked for a game, so none may still arrive.
    pub expects_no_game: bool,
    /// It may not have written since a fault, so the file may lack its games.
    pub is_behind: bool,
}

impl Window {
    pub fn games(&self) -> impl Iterator<Item = &GameInHand> {
        std::iter::once(&self.session.hand.current).chain(self.session.hand.previous())
    }
}

pub struct Computer {
    pub files: Files,
    pub windows: [Option<Window>; 2],
    pub model: Model,
    /// Its clock is so far ahead of the true time.
    pub clock_error_ms: i64,
    /// Another program holds the database.
    pub holder: Option<Connection>,
    pub may_have_lost_facts: bool,
    /// A subcommand or another program would see the games like this.
    outsider: GamesFile,
    /// Its windows start in this mode, and Strict or not.
    rules: (Mode, bool),
}

impl Computer {
    pub fn new(folder: &Path, rules: (Mode, bool)) -> Self {
        let files = Files::locate(Some(folder)).unwrap();
        let outsider = GamesFile::new(Some(files.games.clone()));
        Self {
            files,
            windows: [None, None],
            model: Model::default(),
            clock_error_ms: 0,
            holder: None,
            may_have_lost_facts: false,
            outsider,
            rules,
        }
    }

    pub fn now(&self, true_ms: i64) -> Now {
        Now { clock: jiff::Timestamp::from_millisecond(true_ms + self.clock_error_ms).unwrap(), skipped_ms: 0 }
    }

    pub fn start(&mut self, index: usize, seed: u64, true_ms: i64) {
        let jobs = JobRunner::blocking();
        let saved = SavedSettings::load(self.files.clone());
        let (mode, strict) = self.rules;
        let settings = Settings { board: player::specs()[0], mode, strict, ..saved.settings.clone() };
        let (session, _) =
            Session::start(Store::open(saved, jobs.clone()), settings, seed, jobs.clone(), self.now(true_ms));
        self.windows[index] =
            Some(Window { session, jobs, is_slow: false, expects_no_game: true, is_behind: self.holder.is_some() });
    }

    pub fn quit(&mut self, index: usize) {
        if let Some(window) = self.windows[index].take() {
            window.session.close();
        }
    }

    /// A kill in the time between a fault and the next write loses what only that window had.
    pub fn kill(&mut self, index: usize) {
        if let Some(window) = self.windows[index].take()
            && window.is_behind
        {
            window.games().for_each(|game| _ = self.model.kept.remove(&game.key()));
        }
    }

    /// Forgets the games that a fault has destroyed, but for those that a window can write again.
    pub fn excuse(&mut self, is_destroyed: impl Fn(GameStart) -> bool) {
        let in_hand: Vec<GameKey> =
            self.windows.iter().flatten().flat_map(Window::games).map(GameInHand::key).collect();
        self.model.kept.retain(|key, played| in_hand.contains(key) || !is_destroyed(played.start));
        self.may_have_lost_facts = true;
    }

    /// Opens the games as a subcommand would, which finds any damage, and has every window catch up.
    pub fn settle(&mut self) {
        self.holder = None;
        self.outsider = GamesFile::new(Some(self.files.games.clone()));
        self.read(|_| Ok(()));
        // It takes in what a window left behind when it quit while the database was held.
        drop(GamesFile::for_writing(&self.files.games));
        for window in self.windows.iter_mut().flatten() {
            window.is_behind = false;
            window.session.library().recording(GameKey::random()).finish().unwrap();
        }
    }

    pub fn read<T>(&mut self, work: impl FnMut(&mut Database) -> Result<T, DatabaseError>) -> T {
        self.outsider.with(work).unwrap()
    }

    /// Nothing has the database open any longer.
    pub fn kill_everything(&mut self) {
        (0..2).for_each(|index| self.kill(index));
        self.outsider = GamesFile::new(Some(self.files.games.clone()));
    }

    pub fn check(&mut self, honest: &BTreeSet<Win>) {
        self.settle();
        self.outsider.with(|database| checks::check(database, &self.model, honest, self.may_have_lost_facts)).unwrap();
    }
}
