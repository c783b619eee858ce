//! One window's games and settings. It hands each command to the part that it concerns.

use std::cell::RefCell;

use super::command::{Change, Command, HistoryCommand, Start};
use super::dealer::{Dealer, change_settings};
use super::debrief::{Comparison, Placing};
use super::door::{Door, Visit};
use super::game_in_hand::GameInHand;
use super::hand::Hand;
use super::import::{ImportCount, Imports};
use super::ledger::NoRecord;
use super::library::Library;
use super::now::Now;
use super::practice::Studies;
use super::rank::Rank;
use super::recording::Recording;
use super::resume::resume;
use super::services::Services;
use crate::board::Diagram;
use crate::game::Phase;
use crate::generate::Grade;
use crate::replay::LiveGame;
use crate::store::{Files, Report, Settings, Store, StoreWarning, Summary};
use crate::work::JobRunner;

pub struct Session {
    services: Services,
    pub(super) hand: Hand,
    dealer: Dealer,
    imports: Imports,
    studies: Studies,
    /// The screens only read the session, so the door leaves its notes here.
    visits: RefCell<Vec<Visit>>,
}

/// What the screens read.
impl Session {
    pub fn live(&self) -> &LiveGame {
        self.hand.live()
    }

    pub fn settings(&self) -> &Settings {
        &self.services.settings
    }

    pub fn files(&self) -> Option<&Files> {
        self.services.store.files()
    }

    pub fn now(&self) -> Now {
        self.services.now
    }

    pub fn door(&self) -> Door<'_> {
        Door { services: &self.services, in_hand: self.live().timed(), visits: &self.visits }
    }

    pub fn library(&self) -> Library<'_> {
        Library { store: &self.services.store, in_hand: self.hand.current.key(), now: self.now() }
    }

    pub fn is_under_way(&self) -> bool {
        self.hand.current.is_under_way()
    }

    pub fn is_paused_by_hiding(&self) -> bool {
        self.hand.is_paused_by_hiding()
    }

    pub fn can_go_back(&self) -> bool {
        self.hand.can_go_back()
    }

    /// A game waits behind practice, and does not count as abandoned.
    pub fn has_waiting_game(&self) -> bool {
        self.hand.previous().is_some_and(|game| !game.is_left())
    }

    fn is_seen(&self) -> bool {
        self.hand.current.is_seen || self.comparison().is_some_and(|comparison| comparison.is_seen)
    }

    pub fn no_record(&self) -> Option<NoRecord> {
        let game = &self.hand.current;
        NoRecord::of(&Summary { is_early: game.is_before_its_day(&self.services), ..game.as_played() }, self.is_seen())
    }

    pub fn can_set_record(&self) -> bool {
        self.no_record().is_none()
    }

    /// A win has no placing until the store has said how the others went, so no record is shown and then taken back.
    pub fn placing(&self) -> Option<Placing> {
        if self.live().game().phase() != Phase::Won {
            return None;
        }
        let comparison = self.comparison();
        self.no_record().map(Placing::NoRecord).or_else(|| Some(comparison?.placing(self.live().elapsed_ms())))
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.hand.debrief.comparison.get()
    }

    /// Only a win that counts has a rank.
    pub fn rank(&self) -> Option<&Rank> {
        if self.can_set_record() { self.hand.debrief.rank.get() } else { None }
    }

    pub fn grade(&self) -> Option<Grade> {
        *self.hand.debrief.grade.get()?
    }

    pub fn zini(&self) -> Option<usize> {
        self.hand.current.zini()
    }

    /// Drills and other made-up boards go by this seed, and do not use it up.
    pub fn seed(&self) -> u64 {
        self.dealer.seed
    }

    pub fn import_under_way(&self) -> Option<&ImportCount> {
        self.imports.tally()
    }

    /// How long until something is to be stored or studied, even without any input.
    pub fn work_due_in_ms(&self) -> Option<u64> {
        let study = if self.live().is_running() { None } else { self.studies.due_in_ms() };
        self.services.settings_due_in_ms.into_iter().chain(study).min()
    }

    pub fn finished_recording(&self) -> Option<Recording> {
        let game = &self.hand.current;
        game.is_over()
            .then(|| Recording::of(game.live().replay().clone(), game.as_played(), Default::default(), self.is_seen()))
    }
}

/// What changes it.
impl Session {
    /// Takes up the last unfinished game, or else sets out a new one from `seed`. Says whether it took one up.
    pub fn start(store: Store, settings: Settings, seed: u64, jobs: JobRunner, now: Now) -> (Self, bool) {
        let services = Services { store, jobs, now, settings, settings_due_in_ms: Some(0), changes: Vec::new() };
        let mut dealer = Dealer::new(seed);
        let resumed = resume(&services);
        let was_resumed = resumed.is_some();
        let new_hand = || Hand::new(GameInHand::new(dealer.undealt(&services.settings), &services.jobs), None);
        let mut hand = resumed.unwrap_or_else(new_hand);
        hand.current.ask_if_seen(&services);
        let (imports, visits) = Default::default();
        (Self { services, hand, dealer, imports, studies: Studies::due_soon(), visits }, was_resumed)
    }

    /// Stores everything, and waits for that. Returns the warnings that nobody has seen.
    pub fn close(mut self) -> Vec<StoreWarning> {
        self.note_visits();
        self.hand.close(&self.services);
        self.services.store.save_settings(self.services.settings);
        self.services.store.close()
    }

    pub fn advance(&mut self, ms: u64, now: Now) {
        self.services.now = now;
        self.hand.current.change(&self.services, |live| live.advance(ms));
        self.studies.advance(ms);
        self.services.settings_due_in_ms = self.services.settings_due_in_ms.map(|due| due.saturating_sub(ms));
    }

    pub fn apply(&mut self, command: Command) -> Vec<Change> {
        self.note_visits();
        let Self { services, hand, .. } = self;
        match command {
            Command::Game(command) => hand.apply(command, services),
            Command::Start(start) => {
                // Practice has hints, so on the position of a game under way it is help.
                if let Start::Practice(replay) = &start
                    && replay.is_of_position()
                {
                    hand.note_analysis(&Diagram::from(&replay.play_all().game().position()), services);
                }
                self.dealer.apply(start, hand, services);
            }
            Command::ChangeSettings(settings) => change_settings(settings, hand, services),
            Command::History(command) => change_history(command, hand, services),
            Command::Import(command) => self.imports.apply(command),
            Command::Analyse(diagram) => {
                hand.note_analysis(&diagram, services);
                services.store.briefly(move |database| database.keep_diagram(&diagram));
            }
            Command::Practice(command) => self.studies.apply(command, services),
        }
        self.update()
    }

    /// Takes in finished work, and stores what is due. Returns all that has changed since the last call.
    pub fn update(&mut self) -> Vec<Change> {
        self.note_visits();
        let Self { services, hand, .. } = self;
        if hand.live().has_changes() {
            self.dealer.call_off(services);
        }
        self.dealer.update(hand, services);
        self.imports.update(services);
        services.changes.extend(services.store.reports().map(|report| match report {
            Report::CaughtUp => Change::SavingWorks,
            Report::Warning(warning) => Change::Warning(warning),
        }));
        hand.update(services);
        self.studies.update(hand.live().is_running(), services);
        if services.settings_due_in_ms.take_if(|due| *due == 0).is_some() {
            services.store.save_settings(services.settings.clone());
        }
        std::mem::take(&mut services.changes)
    }

    fn note_visits(&mut self) {
        for visit in self.visits.take() {
            self.hand.note_visit(visit, &self.services);
        }
    }
}

fn change_history(command: HistoryCommand, hand: &mut Hand, services: &mut Services) {
    match command {
        HistoryCommand::Delete(key) => {
            hand.let_go_of(|game| game.key() == key, services);
            services.store.delete(move |database| database.delete(&[key]));
        }
        HistoryCommand::Clear => {
            hand.let_go_of(|_| true, services);
            services.store.delete(|database| database.clear());
        }
        HistoryCommand::SetOwn(key, is_own) => services.store.change(move |database| database.set_own(key, is_own)),
    }
    services.changes.push(Change::History);
}
