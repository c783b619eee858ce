//! One window's games and settings, and the commands that change them.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::calendar::{Calendar, Day};
use super::command::{Change, Command};
use super::comparison::Comparison;
use super::game_in_hand::GameInHand;
use super::hand::Hand;
use super::import::{self, Import};
use super::library::Library;
use super::new_games::{self, NextBoard};
use super::practice::Studying;
use super::recording::Recording;
use super::records::{NoRecord, Standing, can_set_record};
use super::resume::resume;
use crate::board::{Minefield, Spec};
use crate::game::Phase;
use crate::generate::{Daily, Grade, Mode};
use crate::replay::{BoardChange, BoardSource, Input, LiveGame, Replay};
use crate::store::{Answer, Files, GameKey, Refusal, Report, Settings, Store, StoreWarning, StoredGame};
use crate::work::{Job, JobRunner};

/// Dragging a window's edge changes its size many times a second; it is stored when that has stopped.
const RESIZE_REST_MS: u64 = 500;

pub struct Session {
    store: Store,
    jobs: JobRunner,
    settings: Settings,
    settings_due_in_ms: Option<u64>,
    pub(super) hand: Hand,
    next_board: NextBoard,
    /// What "New game" repeated while the game to go back to was in hand.
    previous_layout: Option<Arc<Minefield>>,
    was_resumed: bool,
    is_hidden: bool,
    is_paused_by_hiding: bool,
    /// Of a game that has ended; `None` where the store cannot tell.
    comparison: Job<Comparison>,
    grade: Job<Option<Grade>>,
    /// A game of the history that is being fetched, to be continued.
    continuing: Job<Result<StoredGame, Refusal>>,
    /// A daily board that is to be played, once the calendar has told of any first try.
    finding_day: Option<(Daily, Job<Calendar>)>,
    import: Option<Import>,
    /// What was dropped while an import was under way.
    waiting_imports: VecDeque<import::Request>,
    studying: Studying,
    /// Milliseconds since 1970 at the start, and those that have been handed in since.
    advanced_to: i64,
    changes: Vec<Change>,
}

/// What the screens read.
impl Session {
    pub fn live(&self) -> &LiveGame {
        &self.hand.current.live
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn files(&self) -> Option<&Files> {
        self.store.files()
    }

    pub fn was_resumed(&self) -> bool {
        self.was_resumed
    }

    pub fn is_paused_by_hiding(&self) -> bool {
        self.is_paused_by_hiding
    }

    pub fn can_go_back(&self) -> bool {
        self.hand.can_go_back()
    }

    /// A game waits behind practice, and does not count as abandoned.
    pub fn has_waiting_game(&self) -> bool {
        self.hand.previous().is_some_and(|game| !game.is_left())
    }

    pub fn can_set_record(&self) -> bool {
        can_set_record(&self.hand.current.summary())
    }

    /// Present once the game is won, and the store has said how the others went.
    pub fn standing(&self) -> Option<Standing> {
        if self.live().game().phase() != Phase::Won {
            return None;
        }
        let game = self.hand.current.summary();
        match NoRecord::of(&game) {
            Some(reason) => Some(Standing::NoRecord(reason)),
            None => Some(Standing::beside(game.time_ms, self.comparison()?.best_other_ms)),
        }
    }

    pub fn comparison(&self) -> Option<Comparison> {
        self.comparison.get().copied()
    }

    /// Of a no-guess board, once its game has ended.
    pub fn grade(&self) -> Option<Grade> {
        *self.grade.get()?
    }

    pub fn library(&self) -> Library<'_> {
        Library { store: &self.store, in_hand: self.hand.current.key, now: self.now() }
    }

    /// The calendar runs on while the computer sleeps, and the time that is handed in does while a script waits.
    fn now(&self) -> i64 {
        jiff::Timestamp::now().as_millisecond().max(self.advanced_to)
    }

    /// For the boards of drills, which must not use up the seeds of games.
    pub fn seed(&self) -> u64 {
        self.next_board.seed
    }

    /// Of the import that is under way.
    pub fn import_progress(&self) -> Option<&import::Progress> {
        self.import.as_ref().map(|import| &import.progress)
    }

    pub fn zini(&self) -> Option<usize> {
        self.hand.current.zini
    }

    /// How long until something is to be stored or studied, even without any input.
    pub fn work_due_in_ms(&self) -> Option<u64> {
        let study = self.studying.due_in_ms().filter(|_| !self.live().is_running());
        self.settings_due_in_ms.into_iter().chain(study).min()
    }

    pub fn finished_recording(&self) -> Option<Recording> {
        let game = &self.hand.current;
        game.is_over().then(|| Recording::of(game.live.replay().clone(), game.summary()))
    }
}

/// What changes it.
impl Session {
    /// Takes up the last unfinished game, or else sets out a new one from `seed`.
    pub fn start(store: Store, settings: Settings, seed: u64, jobs: JobRunner) -> Self {
        let mut next_board = NextBoard::new(seed);
        let resumed = resume(&store, &settings, &jobs);
        let was_resumed = resumed.is_some();
        let hand =
            resumed.unwrap_or_else(|| Hand::new(GameInHand::new(next_board.take(None, &settings), &jobs), None, &jobs));
        let mut studying = Studying::default();
        studying.start_soon();
        Self {
            store,
            jobs,
            settings,
            settings_due_in_ms: Some(0),
            hand,
            next_board,
            previous_layout: None,
            was_resumed,
            is_hidden: false,
            is_paused_by_hiding: false,
            comparison: Job::default(),
            grade: Job::default(),
            continuing: Job::default(),
            finding_day: None,
            import: None,
            waiting_imports: VecDeque::new(),
            studying,
            advanced_to: jiff::Timestamp::now().as_millisecond(),
            changes: Vec::new(),
        }
    }

    /// Stores everything, and waits for that. Returns the warnings that nobody has seen.
    pub fn close(mut self) -> Vec<StoreWarning> {
        self.unhide();
        self.hand.save_at_close(&self.store);
        self.store.save_settings(self.settings);
        self.store.close()
    }

    pub fn advance(&mut self, ms: u64) {
        self.hand.current.live.advance(ms);
        self.studying.advance(ms);
        self.advanced_to = self.advanced_to.saturating_add_unsigned(ms);
        self.settings_due_in_ms = self.settings_due_in_ms.map(|due| due.saturating_sub(ms));
    }

    pub fn apply(&mut self, command: Command) -> Vec<Change> {
        let options = self.settings.options;
        match command {
            Command::Input(input) => self.input(input),
            Command::Inputs(inputs) => inputs.into_iter().for_each(|input| self.input(input)),
            Command::CancelDeal => self.hand.current.live.cancel_deal(),
            Command::Interrupt if self.live().is_running() || self.live().is_dealing() => {
                self.input(Input::Pause(true))
            }
            Command::Interrupt => {}
            Command::Hide(true) => self.is_hidden = true,
            Command::Hide(false) => self.unhide(),
            Command::NewGame => self.new_game(self.next_board.layout.clone()),
            Command::Choose(spec) => self.choose(spec),
            Command::SwitchMode => self.switch_mode(),
            // Nothing has happened, so this is still the first try.
            Command::PlayAgain if self.live().recipe().mode == Mode::Daily && !self.live().timed().has_started() => {}
            Command::PlayAgain => self.begin_if_any(new_games::again(self.live().replay(), options)),
            Command::PlayBoardOf(replay) => self.begin_if_any(new_games::on_board_of(&replay, options)),
            Command::PlayBoard(field) => self.new_game(Some(Arc::new(field))),
            Command::PlayCode(code) => {
                self.begin(new_games::of_code(code, options));
                self.next_board.layout = None;
            }
            // Only the first attempt counts, so asking again must not end it.
            Command::PlayDaily(daily) if self.live().recipe() == daily.recipe() && !self.hand.current.is_over() => {
                self.note_replaced();
            }
            Command::PlayDaily(daily) => self.finding_day = Some((daily, self.library().calendar())),
            Command::Practise(replay) => self.begin(new_games::practice(replay)),
            Command::ChangeSettings(settings) => self.change_settings(settings),
            Command::GoBack if self.can_go_back() => self.go_back(),
            Command::GoBack => {}
            Command::Continue(key) => self.start_continuing(key),
            Command::NoteSeen(field) => {
                self.hand.note_seen(&field);
                self.store.note_seen(field);
            }
            Command::Delete { id, key } => {
                self.forget_previous_if(|previous| previous.key == key);
                self.store.delete(move |database| database.delete(id).map(drop));
                if self.hand.current.key == key {
                    self.hand.forget_loss(&self.store);
                }
                self.changes.push(Change::History);
            }
            Command::Import(request) => self.waiting_imports.push_back(request),
            Command::SetOwn { id, is_own } => {
                self.store.change(move |database| database.set_own(id, is_own));
                self.changes.push(Change::History);
            }
            Command::Study => self.studying.start_now(),
            Command::Answer { technique, mistake, is_right, ms } => {
                self.store.save_answer(Answer { id: rand::random(), at: self.now(), technique, mistake, is_right, ms });
                self.changes.push(Change::Answered { is_right });
            }
            Command::ClearHistory => {
                self.forget_previous_if(GameInHand::is_left);
                self.store.delete(|database| database.clear());
                self.hand.forget_loss(&self.store);
                self.changes.push(Change::History);
            }
        }
        self.update()
    }

    /// Takes in finished work, and stores what is due. Returns all that has changed since the last call.
    pub fn update(&mut self) -> Vec<Change> {
        self.play_found_day();
        if let Some(Ok(claimed)) = self.continuing.take() {
            self.finish_continuing(claimed);
        }
        self.hand.current.live.collect_deal(Duration::ZERO);
        self.pause_if_hidden();
        self.pass_options();
        let board_changes = self.hand.current.live.take_changes();
        if !board_changes.is_empty() {
            self.hand.note_move(&self.store);
        }
        self.hand.save_if_due(&self.store);
        if board_changes.iter().any(|change| matches!(change, BoardChange::Won | BoardChange::Lost)) {
            self.compare();
        }
        self.changes.extend(board_changes.into_iter().map(Change::Board));
        self.hand.update_zini(&self.store);
        self.advance_import();
        self.advance_studying();
        if self.settings_due_in_ms == Some(0) {
            self.settings_due_in_ms = None;
            self.store.save_settings(self.settings.clone());
        }
        // The store reports a repeated board before it gives the best time, so no record is shown and then taken back.

        for report in self.store.reports().collect::<Vec<_>>() {
            match report {
                Report::Repeated(key) => self.note_repeated(key),
                Report::CaughtUp => {
                    self.changes.push(Change::SavingWorks);
                    if self.hand.current.is_over() {
                        self.compare();
                    }
                }
                Report::Warning(warning) => self.changes.push(Change::Warning(warning)),
            }
        }
        std::mem::take(&mut self.changes)
    }

    fn advance_import(&mut self) {
        if let Some(import) = self.import.take_if(|import| !import.advance(&self.store, &self.jobs)) {
            // The batches did not wait for the disk, and a change does.
            self.store.change(|_| Ok(()));
            self.changes.extend([Change::History, Change::Imported(import.request, import.progress)]);
        }
        if self.import.is_none() {
            self.import =
                self.waiting_imports.pop_front().map(|request| Import::start(request, &self.store, &self.jobs));
        }
    }

    fn advance_studying(&mut self) {
        let may_list_game = |change: &Change| {
            matches!(
                change,
                Change::Board(BoardChange::Won | BoardChange::Lost) | Change::GameReplaced | Change::History
            )
        };
        if self.changes.iter().any(may_list_game) {
            self.studying.start_soon();
        }
        if self.studying.update(&self.store, &self.jobs, !self.live().is_running()) {
            self.changes.push(Change::Studied);
        }
    }

    fn input(&mut self, input: Input) {
        self.hand.current.live.input(input);
    }

    /// A slow deal can start the clock after the game has gone out of sight, so this is asked at every update.
    fn pause_if_hidden(&mut self) {
        if self.is_hidden && self.live().is_running() {
            self.is_paused_by_hiding = true;
            self.input(Input::Pause(true));
        }
    }

    fn unhide(&mut self) {
        self.is_hidden = false;
        if std::mem::take(&mut self.is_paused_by_hiding) {
            self.input(Input::Pause(false));
        }
    }

    /// The game in hand goes on with the options of now, and its replay notes the change.
    fn pass_options(&mut self) {
        let live = self.live();
        if live.timed().options() != self.settings.options && live.dealing().is_none() {
            self.input(Input::Options(self.settings.options));
        }
    }

    fn compare(&mut self) {
        let game = self.hand.current.summary();
        self.comparison = self.store.read_if_complete(move |database| Comparison::of(&game, database));
        let (replay, start) = (self.live().replay(), self.live().timed().safe_start());
        let board = replay.field.clone().zip(start).filter(|_| replay.recipe.mode != Mode::Classic);
        self.grade = self.jobs.spawn(move |cancel| board.and_then(|(field, start)| Grade::of(&field, start, cancel)));
    }

    fn note_repeated(&mut self, key: GameKey) {
        if let Some(game) = self.hand.find(key) {
            game.is_repeated = true;
        }
    }

    fn change_settings(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.settings, settings);
        if (self.settings.dealing_mode(), self.settings.first_click) != (before.dealing_mode(), before.first_click) {
            self.hand.current.live.redeal(self.settings.dealing_mode(), self.settings.first_click);
        }
        if self.settings != before {
            self.settings_due_in_ms = Some(if self.settings.window == before.window { 0 } else { RESIZE_REST_MS });
            self.changes.push(Change::Settings { before });
        }
    }

    fn switch_mode(&mut self) {
        let is_under_way = self.live().timed().has_started() && !self.hand.current.is_over();
        let mode = if is_under_way { self.settings.mode } else { self.live().recipe().mode }.other();
        self.change_settings(Settings { mode, ..self.settings.clone() });
        let mode = self.settings.dealing_mode();
        self.hand.current.live.redeal(mode, self.settings.first_click);
        if is_under_way {
            self.changes.push(Change::NextMode(mode));
        } else if self.live().recipe().mode != mode {
            self.choose(self.live().recipe().spec);
        }
    }

    fn choose(&mut self, spec: Spec) {
        self.change_settings(Settings { board: spec, ..self.settings.clone() });
        self.new_game(None);
    }

    /// On `layout`, which later new games repeat, or else on a board of the settings.
    fn new_game(&mut self, layout: Option<Arc<Minefield>>) {
        let replay = self.next_board.take(layout.clone(), &self.settings);
        self.begin(replay);
        self.next_board.layout = layout;
    }

    fn begin_if_any(&mut self, replay: Option<Replay>) {
        if let Some(replay) = replay {
            self.begin(replay);
        }
    }

    fn begin(&mut self, replay: Replay) {
        self.take_up(GameInHand::new(replay, &self.jobs));
    }

    fn take_up(&mut self, game: GameInHand) {
        self.unhide();
        if self.hand.take_up(game, &self.store) {
            self.previous_layout = self.next_board.layout.clone();
        }
        self.note_replaced();
    }

    /// A stray key may have chosen another level too, so "New game" goes back to what it was.
    fn go_back(&mut self) {
        self.unhide();
        self.hand.go_back(&self.store);
        self.next_board.layout = self.previous_layout.take();
        self.follow_level();
        self.note_replaced();
    }

    fn follow_level(&mut self) {
        let is_chosen = self.live().replay().source == BoardSource::Dealt && self.live().recipe().mode != Mode::Daily;
        if is_chosen && !self.hand.current.is_practice() {
            self.change_settings(Settings { board: self.live().recipe().spec, ..self.settings.clone() });
        }
    }

    fn note_replaced(&mut self) {
        self.comparison = Job::default();
        self.grade = Job::default();
        self.changes.push(Change::GameReplaced);
    }

    fn play_found_day(&mut self) {
        let Some((daily, calendar)) = self.finding_day.take_if(|(_, calendar)| !calendar.is_working()) else {
            return;
        };
        match calendar.get().and_then(|calendar| calendar.day(daily)) {
            Some(Day::Open(key)) => self.start_continuing(key),
            _ => self.begin(new_games::of_day(daily, self.settings.options)),
        }
    }

    fn start_continuing(&mut self, key: GameKey) {
        if self.hand.previous_key() == Some(key) {
            self.go_back();
        } else if self.hand.current.key == key {
            self.note_replaced();
        } else if !self.continuing.is_working() {
            self.continuing = self.store.claim(key);
        }
    }

    fn finish_continuing(&mut self, claimed: Result<StoredGame, Refusal>) {
        match claimed.map(|stored| GameInHand::stored(stored, &self.jobs)) {
            Ok(mut game) if !game.is_over() => {
                game.reopen();
                self.take_up(game);
                self.next_board.layout = None;
                self.follow_level();
            }
            // Another window has finished it since the list was read.
            Ok(game) => {
                self.store.release(game.key);
                self.changes.push(Change::History);
            }
            Err(refusal) => self.changes.extend([Change::CannotContinue(refusal), Change::History]),
        }
    }

    /// A game that is about to be deleted cannot be gone back to.
    fn forget_previous_if(&mut self, is_deleted: impl Fn(&GameInHand) -> bool) {
        if self.hand.previous().is_some_and(is_deleted) {
            self.hand.forget_previous(&self.store);
        }
    }
}
