//! The two computers, and one random step after another.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::computer::{Computer, Window};
use super::model::{Model, Win, start_of};
use super::player::{self, Dice, Player};
use super::{checks, faults};
use crate::generate::Mode;
use crate::play::door::{Export, Subject};
use crate::play::import::{Reader, Request};
use crate::play::{Change, Command, GameCommand, HistoryCommand, Placing, Start};
use crate::replay::Event;
use crate::store::{BoardHash, Database, DatabaseError, Ending, GameKey, LedgerTime, Owner, StoreWarning};

const HOUR_MS: i64 = 3_600_000;

pub struct World {
    dice: Dice,
    folder: TempDir,
    true_ms: i64,
    computers: [Computer; 2],
    /// These backups and replays can be imported. Each has what it holds.
    files: BTreeMap<PathBuf, Model>,
    /// A plain copy of each computer's database can be put back. It has what it held then.
    copies: [Option<Model>; 2],
    /// A board is here once anything has been done with it. While that is one game, played in one line, it has that game and its moves.
    touched: BTreeMap<BoardHash, Option<(GameKey, Vec<Event>)>>,
    honest: BTreeSet<Win>,
    has_clock_jumped: bool,
    /// The windows of the first computer are 0 and 1, and those of the second 2 and 3.
    pub log: Vec<(usize, &'static str)>,
}

fn import(paths: Vec<PathBuf>, now: LedgerTime, database: &mut Database) -> Result<(), DatabaseError> {
    Reader::new(&Request::of(paths), None).try_for_each(|batch| database.import(&batch.incoming, now).map(drop))
}

impl World {
    pub fn new(seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let rules = match seed % 5 {
            3 => (Mode::Fair, false),
            4 => (Mode::Fair, true),
            _ => (Mode::Classic, false),
        };
        Self {
            dice: Dice::seed_from_u64(seed),
            true_ms: crate::testing::now().ms(),
            computers: ["first", "second"].map(|name| Computer::new(&folder.path().join(name), rules)),
            folder,
            files: BTreeMap::new(),
            copies: [None, None],
            touched: BTreeMap::new(),
            honest: BTreeSet::new(),
            has_clock_jumped: false,
            log: Vec::new(),
        }
    }

    pub fn step(&mut self) {
        let at = *[0, 0, 0, 1, 2, 2, 2, 3].choose(&mut self.dice).unwrap();
        let ms = self.dice.random_range(1..3000);
        self.true_ms += ms;
        let computer = &mut self.computers[at / 2];
        let now = computer.now(self.true_ms);
        let Some(window) = &mut computer.windows[at % 2] else {
            self.log.push((at, "start"));
            return self.start(at);
        };
        window.session.advance(ms as u64, now);
        // Two windows order their facts by the clock or by the database. With neither to go by, they cannot.
        computer.may_have_lost_facts |= self.has_clock_jumped && computer.holder.is_some();
        self.log.push((at, "unfinished step"));
        let entry = self.log.len() - 1;
        self.log[entry].1 = match self.dice.random_range(0..200) {
            0..160 => self.command(at),
            160..170 => self.use_door(at),
            170..174 => self.change_speed(at),
            174..179 => self.close(at),
            179..184 => {
                self.back_up(at / 2);
                "backup"
            }
            184..186 => self.jump_clock(at / 2),
            186..189 => self.exchange(),
            189..194 => self.fault(at / 2),
            _ => {
                self.computers[at / 2].check(&self.honest);
                "check"
            }
        };
    }

    pub fn finish(&mut self) {
        for computer in &mut self.computers {
            (0..2).for_each(|index| computer.quit(index));
        }
        // The same files in another order make the same history.
        let backups = [0, 1].map(|index| self.back_up(index));
        let told = [[0, 1], [1, 0]].map(|order| {
            let mut database = Database::in_memory().unwrap();
            import(order.map(|index| backups[index].clone()).into(), LedgerTime::default(), &mut database).unwrap();
            checks::as_told(&database).unwrap()
        });
        assert_eq!(told[0], told[1], "the order of two imports matters");
        self.exchange();
    }

    fn window(&mut self, at: usize) -> &mut Window {
        self.computers[at / 2].windows[at % 2].as_mut().unwrap()
    }

    fn start(&mut self, at: usize) {
        self.computers[at / 2].start(at % 2, self.dice.random_range(0..12), self.true_ms);
        self.apply(at, GameCommand::Hide(false).into());
    }

    fn close(&mut self, at: usize) -> &'static str {
        let computer = &mut self.computers[at / 2];
        if computer.holder.is_none() && self.dice.random() {
            computer.kill(at % 2);
            "kill"
        } else {
            computer.quit(at % 2);
            "quit"
        }
    }

    fn command(&mut self, at: usize) -> &'static str {
        let files: Vec<PathBuf> = self.files.keys().cloned().collect();
        let session = &self.computers[at / 2].windows[at % 2].as_ref().unwrap().session;
        let Some(command) = (Player { session, dice: &mut self.dice, files: &files }).command() else {
            return "nothing";
        };
        let (name, game) = (player::name_of(&command), &session.hand.current);
        let (key, is_real) = (game.key(), game.is_under_way() && !game.is_practice());
        let offered = session.can_go_back().then(|| session.hand.previous_key()).flatten();
        self.excuse_deletion(at / 2, &command);
        self.apply(at, command);
        let session = &self.window(at).session;
        if name == "previous" {
            assert!(offered.is_none_or(|key| key == session.hand.current.key() && !session.hand.current.is_left()));
        } else if is_real && session.hand.current.key() != key && offered != Some(session.hand.current.key()) {
            assert!(session.can_go_back() && session.hand.previous_key() == Some(key), "there is no way back");
            assert_eq!(session.has_waiting_game(), name == "practice");
        }
        name
    }

    fn excuse_deletion(&mut self, index: usize, command: &Command) {
        let computer = &mut self.computers[index];
        match *command {
            Command::History(HistoryCommand::Delete(key)) => {
                let deleted = computer.read(|database| database.find(key)).and_then(|found| start_of(&found.game));
                computer.model.kept.retain(|_, played| Some(played.start) != deleted);
            }
            Command::History(HistoryCommand::Clear) => {
                let ended = computer.read(|database| database.history());
                computer
                    .model
                    .kept
                    .retain(|_, played| ended.iter().all(|listed| start_of(&listed.game) != Some(played.start)));
                self.touched.values_mut().for_each(|only_game| *only_game = None);
                // A cleared game's board stays seen, also for a copy of it that was won on the other computer.
                let is_cleared = |start| {
                    ended.iter().any(|listed| start_of(&listed.game) == Some(start) && listed.game.can_be_continued())
                };
                self.honest.retain(|&(start, _)| !is_cleared(start));
            }
            _ => {}
        }
    }

    fn apply(&mut self, at: usize, command: Command) {
        let window = self.window(at);
        let is_request = matches!(command, Command::Start(Start::Daily(_) | Start::Continue(_)));
        if let Command::Start(_) = command {
            window.expects_no_game = !is_request;
        }
        let changes = window.session.apply(command);
        self.follow(at, changes);
    }

    /// Lets the window's work end, and notes what the player then has before them.
    fn follow(&mut self, at: usize, mut changes: Vec<Change>) {
        let Computer { windows, model, holder, .. } = &mut self.computers[at / 2];
        let window = windows[at % 2].as_mut().unwrap();
        let key = window.session.hand.current.key();
        changes.extend(window.session.update());
        while window.jobs.take_news() {
            changes.extend(window.session.update());
        }
        assert!(
            !window.expects_no_game || window.session.hand.current.key() == key,
            "a late answer has replaced a newer game"
        );
        assert!(!window.jobs.take_failure());
        for change in &changes {
            match change {
                Change::Warning(StoreWarning::Panicked) => panic!("the store has failed"),
                Change::Imported(request, tally)
                    if tally.stop.is_none() && tally.failures.is_empty() && !window.is_slow =>
                {
                    model.add(&self.files[&request.paths[0]]);
                }
                _ => {}
            }
        }
        for game in window.games() {
            let Some(board) = game.as_played().board else { continue };
            let (key, moves) = (game.key(), game.live().replay().moves());
            let only_game = self.touched.entry(board).or_insert(Some((key, Vec::new())));
            // A restored or imported copy may lack moves that the player has seen.
            *only_game =
                only_game.take().filter(|(only, seen)| *only == key && moves.starts_with(seen)).map(|_| (key, moves));
            let Some(played) = model.see(game).filter(|played| matches!(played.end, Some((Ending::Won, _)))) else {
                continue;
            };
            let summary = game.as_played();
            let could_count = summary.source.is_unknown_to_player() && !summary.notes.assisted && !summary.is_early;
            if could_count && only_game.is_some() && !self.has_clock_jumped {
                self.honest.insert((played.start, summary.time_ms));
            }
            if let Some(placing) = window.session.placing()
                && holder.is_none()
            {
                let counts = !matches!(placing, Placing::NoRecord(_));
                assert!(
                    counts || !self.honest.contains(&(played.start, summary.time_ms)),
                    "the window denies an honest win its record"
                );
                self.log.push((at, if counts { "record" } else { "no record" }));
            }
        }
    }

    fn change_speed(&mut self, at: usize) -> &'static str {
        let window = self.window(at);
        window.is_slow ^= true;
        window.jobs.withhold_answers(window.is_slow);
        let is_slow = window.is_slow;
        self.follow(at, Vec::new());
        if is_slow { "slow" } else { "late answers" }
    }

    fn use_door(&mut self, at: usize) -> &'static str {
        let computer = &mut self.computers[at / 2];
        let session = &computer.windows[at % 2].as_ref().unwrap().session;
        let (door, in_hand) = (session.door(), session.live().replay());
        let recording = (Player { session, dice: &mut self.dice, files: &[] }).recording();
        let (name, shown) = match (self.dice.random_range(0..9), recording) {
            (0, _) => ("hint", (door.position(Subject::InHand), None).1),
            (1, _) => ("link", in_hand.field.clone().inspect(|field| _ = door.link(field))),
            (2, _) => ("engine", door.copy(in_hand.clone()).into_inner().field),
            (3, Some(recording)) => {
                ("watched", (door.position(Subject::Watched(&recording.replay.play_all())), recording.replay.field).1)
            }
            (_, Some(recording)) if let Ok(export) = Export::of(&recording) => {
                let path = self.folder.path().join(format!("{:03}.evf", self.files.len()));
                door.export(export).save(&path, Owner::Player { files: None, overwrites: false }).unwrap();
                let mut holds = Model::default();
                holds
                    .shown
                    .extend(recording.summary.and_then(|game| start_of(&game)).map(|(board, ms)| (board, Some(ms))));
                self.files.insert(path, holds);
                ("export", if recording.has_secrets() { recording.replay.field } else { None })
            }
            _ => ("nothing", None),
        };
        if let Some(board) = shown.as_deref().map(BoardHash::of) {
            computer.model.shown.insert((board, None));
            self.touched.insert(board, None);
        }
        self.follow(at, Vec::new());
        name
    }

    fn back_up(&mut self, index: usize) -> PathBuf {
        let (path, computer) =
            (self.folder.path().join(format!("{:03}.sqlite", self.files.len())), &mut self.computers[index]);
        computer.check(&self.honest);
        computer.read(|database| database.back_up(&path, ""));
        // The facts behind a game's standing must have come along with it.
        let mut holds = computer.model.clone();
        if computer.may_have_lost_facts {
            holds.shown.clear();
            holds.kept.values_mut().for_each(|played| played.must_set_no_record = false);
        }
        self.files.insert(path.clone(), holds);
        path
    }

    /// Each imports the other's backup by the subcommand, with its windows open.
    fn exchange(&mut self) -> &'static str {
        let backups = [0, 1].map(|index| self.back_up(index));
        let told = [0, 1].map(|index| {
            let (computer, theirs) = (&mut self.computers[index], &backups[1 - index]);
            let now = LedgerTime::of(computer.now(self.true_ms).clock);
            computer.read(|database| import(vec![theirs.clone()], now, database));
            computer.model.add(&self.files[theirs]);
            computer.read(|database| {
                checks::check(database, &Model::default(), &self.honest, true)?;
                checks::as_told(database)
            })
        });
        let differences: Vec<&String> =
            told.iter().flatten().filter(|line| !told.iter().all(|lines| lines.contains(line))).collect();
        assert!(told[0] == told[1], "the computers disagree: {differences:#?}");
        self.computers.iter_mut().for_each(|computer| computer.check(&self.honest));
        "exchange"
    }

    fn jump_clock(&mut self, index: usize) -> &'static str {
        self.computers[index].clock_error_ms += [-30 * 24, -1, 1, 7 * 24].choose(&mut self.dice).unwrap() * HOUR_MS;
        // From here on one computer's later games may seem earlier to the other, which can cost a record.
        self.has_clock_jumped = true;
        self.honest.clear();
        "clock jumped"
    }

    /// There is one fault at a time: the last has been met before the next.
    fn fault(&mut self, index: usize) -> &'static str {
        let computer = &mut self.computers[index];
        computer.check(&self.honest);
        computer.windows.iter_mut().flatten().for_each(|window| window.is_behind = true);
        let (games, copy) = (computer.files.games.clone(), self.folder.path().join(format!("copy-{index}")));
        match (self.dice.random_range(0..12), &self.copies[index]) {
            (0, _) => {
                fs::remove_file(&games).unwrap();
                computer.excuse(|_| true);
                "file deleted"
            }
            (1, _) => {
                fs::remove_dir_all(games.parent().unwrap()).unwrap();
                computer.excuse(|_| true);
                "folder deleted"
            }
            (2..4, _) => {
                computer.holder = Some(faults::hold(&games));
                "database held"
            }
            (4..7, _) => {
                let damaged = faults::zero_page(&games, &mut self.dice);
                computer.excuse(|start| damaged.contains(&start));
                // A salvage that cuts a game short takes its board for seen.
                self.touched.values_mut().for_each(|only_game| *only_game = None);
                // The damage is met while the games in hand still are.
                computer.check(&self.honest);
                "page zeroed"
            }
            (_, None) => {
                assert!(computer.read(|database| database.checkpoint()));
                fs::copy(&games, copy).unwrap();
                self.copies[index] = Some(computer.model.clone());
                "file copied"
            }
            (_, Some(held_then)) => {
                computer.kill_everything();
                fs::copy(copy, &games).unwrap();
                computer.model = held_then.clone();
                computer.check(&self.honest);
                assert_eq!(faults::integrity(&games), "ok");
                "backup restored"
            }
        }
    }
}
