//! The windows, their folder, and one random step after another.

use std::fs;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use tempfile::TempDir;

use super::faults;
use super::model::Model;
use super::player::{self, Dice};
use crate::generate::Mode;
use crate::play::game_in_hand::GameInHand;
use crate::play::{Change, Command, Filter, Query, Session};
use crate::store::{Ending, Files, GameKey, GamesFile, SavedSettings, Settings, Store, StoreWarning, Summary};
use crate::work::JobRunner;

struct Window {
    session: Session,
    jobs: JobRunner,
    /// It may not have written since a fault, so the file may lack its games.
    is_behind: bool,
}

impl Window {
    fn games(&self) -> impl Iterator<Item = &GameInHand> {
        std::iter::once(&self.session.hand.current).chain(self.session.hand.previous())
    }
}

pub struct World {
    dice: Dice,
    _folder: TempDir,
    files: Files,
    windows: [Option<Window>; 2],
    model: Model,
    /// Another program's hold on the database.
    holder: Option<Connection>,
    /// Which window did what.
    pub log: Vec<(usize, &'static str)>,
}

impl World {
    pub fn new(seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::locate(Some(&folder.path().join("data"))).unwrap();
        let dice = Dice::seed_from_u64(seed);
        Self {
            dice,
            _folder: folder,
            files,
            windows: [None, None],
            model: Model::default(),
            holder: None,
            log: Vec::new(),
        }
    }

    pub fn step(&mut self) {
        let index = self.dice.random_range(0..2);
        let Some(window) = &mut self.windows[index] else {
            self.start(index);
            return self.log.push((index, "start"));
        };
        window.session.advance(self.dice.random_range(0..3000));
        self.log.push((index, "unfinished step"));
        let happening = match self.dice.random_range(0..100) {
            0..52 => self.play(index),
            52..64 => self.replace(index),
            64..70 => self.go_back(index),
            70..76 => self.use_history(index),
            76..80 => {
                let is_hidden = self.dice.random_ratio(1, 3);
                self.command(index, Command::Hide(is_hidden));
                "hide or show"
            }
            80..85 => self.quit(index),
            85..90 => self.kill(index),
            90..95 => self.fault(),
            _ => self.check(),
        };
        *self.log.last_mut().unwrap() = (index, happening);
    }

    pub fn finish(&mut self) {
        for index in 0..2 {
            self.quit(index);
        }
        self.check();
    }

    fn session(&self, index: usize) -> &Session {
        &self.windows[index].as_ref().unwrap().session
    }

    fn start(&mut self, index: usize) {
        let jobs = JobRunner::blocking();
        let saved = SavedSettings::load(self.files.clone());
        let settings = Settings { board: player::specs()[0], mode: Mode::Classic, ..saved.settings.clone() };
        let session = Session::start(Store::open(saved, jobs.clone()), settings, self.dice.random(), jobs.clone());
        self.windows[index] = Some(Window { session, jobs, is_behind: self.holder.is_some() });
        self.command(index, Command::Hide(false));
    }

    fn command(&mut self, index: usize, command: Command) {
        let window = self.windows[index].as_mut().unwrap();
        let mut changes = window.session.apply(command);
        while window.jobs.take_news() {
            changes.extend(window.session.update());
        }
        let has_panicked = changes.iter().any(|change| matches!(change, Change::Warning(StoreWarning::Panicked)));
        assert!(!has_panicked && !window.jobs.take_failure());
        for game in window.games() {
            self.model.see(game);
        }
    }

    fn play(&mut self, index: usize) -> &'static str {
        for input in player::moves(&self.windows[index].as_ref().unwrap().session, &mut self.dice) {
            self.command(index, Command::Input(input));
        }
        "move"
    }

    fn replace(&mut self, index: usize) -> &'static str {
        let session = &self.windows[index].as_ref().unwrap().session;
        let (route, command) = player::replacement(session, &mut self.dice);
        let game = &session.hand.current;
        let replaced = Some(game.key).filter(|_| game.is_under_way() && !game.is_practice());
        self.command(index, command);
        let session = self.session(index);
        assert!(replaced.is_none() || (session.can_go_back() && session.hand.previous_key() == replaced));
        assert!(replaced.is_none() || session.has_waiting_game() == (route == "practice"));
        route
    }

    fn go_back(&mut self, index: usize) -> &'static str {
        let offered = self.session(index).hand.previous_key().filter(|_| self.session(index).can_go_back());
        self.command(index, Command::GoBack);
        let current = &self.session(index).hand.current;
        assert!(offered.is_none_or(|key| key == current.key && current.summary().ending == Ending::Playing));
        if offered.is_some() { "went back" } else { "nothing to go back to" }
    }

    fn history(&self, index: usize) -> Vec<Summary> {
        let filter = Filter { shows_restarts: true, ..Filter::default() };
        let page = |category| {
            let query = Query { filter: filter.clone(), ..Query::new(category) };
            self.session(index).library().page(query, 0, 1000).finish().ok()
        };
        let categories = page((player::specs()[0], Mode::Classic)).map(|page| page.categories).unwrap_or_default();
        categories.into_iter().filter_map(page).flat_map(|page| page.rows).map(|listed| listed.game).collect()
    }

    fn use_history(&mut self, index: usize) -> &'static str {
        let Some(&game) = self.history(index).choose(&mut self.dice) else { return "empty history" };
        if game.can_be_continued() && (game.ending == Ending::Playing || self.dice.random_ratio(4, 5)) {
            self.command(index, Command::Continue(game.key));
            return if self.session(index).hand.current.key == game.key { "continued" } else { "not continued" };
        }
        if self.keys_in_hand().contains(&game.key) {
            return "not deleted";
        }
        self.command(index, Command::Delete { id: game.id, key: game.key });
        self.model.0.remove(&game.key);
        "deleted"
    }

    fn quit(&mut self, index: usize) -> &'static str {
        if let Some(window) = self.windows[index].take() {
            window.session.close();
        }
        "quit"
    }

    /// A kill in the time between a fault and the next write loses what only that window had.
    fn kill(&mut self, index: usize) -> &'static str {
        if self.holder.is_some() {
            return "no kill";
        }
        let window = self.windows[index].take().unwrap();
        if window.is_behind {
            for game in window.games() {
                self.model.0.remove(&game.key);
            }
        }
        "kill"
    }

    fn keys_in_hand(&self) -> Vec<GameKey> {
        self.windows.iter().flatten().flat_map(Window::games).map(|game| game.key).collect()
    }

    /// One fault at a time: the last has been met before the next.
    fn fault(&mut self) -> &'static str {
        self.check();
        for window in self.windows.iter_mut().flatten() {
            window.is_behind = true;
        }
        let games = self.files.games.clone();
        match self.dice.random_range(0..7) {
            0 => {
                fs::remove_file(&games).unwrap();
                self.excuse(|_| true);
                "file deleted"
            }
            1 => {
                fs::remove_dir_all(games.parent().unwrap()).unwrap();
                self.excuse(|_| true);
                "folder deleted"
            }
            2 | 3 => {
                self.holder = Some(faults::hold(&games));
                "database held"
            }
            _ => {
                let damaged = faults::zero_page(&games, &mut self.dice).unwrap();
                if damaged.is_empty() {
                    return "other page zeroed";
                }
                self.excuse(|key| damaged.contains(key));
                // The damage is met, by a new window where there can be one, while the games in hand still are.
                if let Some(closed) = self.windows.iter().position(Option::is_none) {
                    self.start(closed);
                }
                self.check();
                "data page zeroed"
            }
        }
    }

    /// Forgets the games that a fault has destroyed, but for those that a window can write again.
    fn excuse(&mut self, is_destroyed: impl Fn(&GameKey) -> bool) {
        let in_hand = self.keys_in_hand();
        self.model.0.retain(|key, _| in_hand.contains(key) || !is_destroyed(key));
    }

    /// Has every window use the store, and then holds the file against what the player has seen.
    fn check(&mut self) -> &'static str {
        self.holder = None;
        // Opened as a subcommand would open it, which finds any damage.
        let mut games = GamesFile::new(Some(self.files.games.clone()));
        games.with(|_| Ok(())).unwrap();
        for index in 0..2 {
            if let Some(window) = &mut self.windows[index] {
                window.is_behind = false;
                self.history(index);
            }
        }
        let mut games = GamesFile::for_reading(&self.files.games).unwrap();
        for (&key, seen) in &self.model.0 {
            assert_eq!(games.with(|database| seen.fault(key, database)).unwrap(), None);
        }
        let listed: usize = games.with(|database| database.groups()).unwrap().iter().map(|group| group.games).sum();
        assert_eq!(listed, games.with(|database| database.history()).unwrap().len());
        "check"
    }
}
