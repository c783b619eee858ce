//! One of the player's games while a window has it, and what the store is told of it.

use std::cell::OnceCell;

use super::figures;
use super::ledger::Judge;
use super::services::Services;
use crate::board::zini;
use crate::game::Phase;
use crate::generate::Recipe;
use crate::replay::{BoardSource, Input, LiveGame, Replay};
use crate::store::{BoardHash, Delta, DisclosureKind, GameKey, Life, StoredGame, Summary};
use crate::work::{Job, JobRunner};

/// With no move to store, the clock and the pointer's path are stored this often.
const CLOCK_STEP_MS: u64 = 5000;
/// Up to this many cells ZiNi takes about a millisecond, and is not worth a job.
const QUICK_ZINI_CELLS: usize = 2500;

/// What the store has been told.
#[derive(Clone, Copy)]
struct Sent {
    events: usize,
    clock_ms: u64,
    /// These are stored at once when they change, though no event says so.
    state: (Recipe, Life, Option<GameKey>),
}

impl Sent {
    fn of(replay: &Replay, life: Life, previous: Option<GameKey>) -> Self {
        Self { events: replay.events.len(), clock_ms: replay.clock_ms, state: (replay.recipe, life, previous) }
    }
}

pub struct GameInHand {
    live: LiveGame,
    /// This is the game as the history has it, which for a loss that was taken back is that loss.
    listed: Summary,
    board: OnceCell<BoardHash>,
    /// The ledger has said that the board is seen, or the door has just shown it. That cannot change back.
    pub is_seen: bool,
    seen_check: Job<bool>,
    has_disclosed_help: bool,
    sent: Option<Sent>,
}

impl GameInHand {
    pub fn new(replay: Replay, jobs: &JobRunner) -> Self {
        let live = LiveGame::new(replay, jobs);
        let listed = figures::summary(GameKey::random(), live.replay(), live.timed(), Life::Playing);
        Self {
            live,
            listed,
            board: OnceCell::new(),
            is_seen: false,
            seen_check: Job::default(),
            has_disclosed_help: false,
            sent: None,
        }
    }

    /// Takes a game that was claimed from the store, as it was stored.
    pub fn stored(StoredGame { summary, replay, previous, .. }: StoredGame, services: &Services) -> Self {
        let game = Self {
            listed: summary,
            sent: Some(Sent::of(&replay, summary.life, previous)),
            has_disclosed_help: summary.notes.assisted && !summary.notes.practice,
            ..Self::new(replay, &services.jobs)
        };
        // Where a salvage has cut the game short, the player has seen more of the board than its moves show.
        let timed = game.live.timed();
        if (summary.clicks.total() > timed.clicks().total() || (summary.notes.assisted && !timed.notes().assisted))
            && let Some(board) = game.board()
        {
            services.disclose(board, DisclosureKind::Shown);
        }
        game
    }

    pub fn key(&self) -> GameKey {
        self.listed.key
    }

    pub fn live(&self) -> &LiveGame {
        &self.live
    }

    pub fn board(&self) -> Option<BoardHash> {
        let field = self.live.timed().dealt()?;
        Some(*self.board.get_or_init(|| BoardHash::of(field)))
    }

    pub fn zini(&self) -> Option<usize> {
        self.listed.zini
    }

    pub fn set_zini(&mut self, zini: usize) {
        self.listed.zini = Some(zini);
    }

    pub fn is_practice(&self) -> bool {
        self.live.timed().notes().practice
    }

    pub fn is_over(&self) -> bool {
        self.live.game().phase() != Phase::Playing
    }

    /// The player has put something into it, and it has not ended.
    pub fn is_under_way(&self) -> bool {
        let timed = self.live.timed();
        !self.is_over() && timed.has_started() && !(self.is_practice() && timed.is_untouched())
    }

    /// The player has turned to another game.
    pub fn is_left(&self) -> bool {
        self.listed.life.is_unfinished() && !self.listed.life.is_in_play()
    }

    /// Every change of the live game goes through here, so that its life follows.
    pub fn change<T>(&mut self, services: &Services, change: impl FnOnce(&mut LiveGame) -> T) -> T {
        let events_before = self.live.replay().events.len();
        let outcome = change(&mut self.live);
        if self.listed.board.is_none() && self.has_shown_board() {
            self.note_start(services);
        }
        let life = match (self.live.game().phase(), self.listed.life) {
            (Phase::Won, _) => Life::Won,
            (Phase::Lost, _) => Life::Lost,
            (Phase::Playing, Life::Lost) if self.is_practice() => Life::Playing,
            (Phase::Playing, Life::Lost) => Life::TakenBack { loss_events: events_before, is_left: false },
            (Phase::Playing, life) => life,
        };
        self.enter(life);
        // Help is a fact of the board too, so that it outlasts this copy of the game.
        if self.live.timed().notes().assisted
            && !self.has_disclosed_help
            && let Some(board) = self.listed.board
        {
            self.has_disclosed_help = true;
            services.disclose(board, if self.is_practice() { DisclosureKind::Shown } else { DisclosureKind::Helped });
        }
        outcome
    }

    fn note_start(&mut self, services: &Services) {
        self.listed.is_early = self.is_before_its_day(services);
        self.listed.board = self.board();
        self.listed.started_at = Some(services.now.clock.as_millisecond());
        self.listed.began = services.ledger_time();
    }

    pub fn is_before_its_day(&self, services: &Services) -> bool {
        match self.listed.source {
            BoardSource::Daily(daily) if self.listed.started_at.is_none() => daily.date > services.now.today(),
            _ => self.listed.is_early,
        }
    }

    fn enter(&mut self, life: Life) {
        if matches!(life, Life::TakenBack { .. }) {
            self.listed.life = life;
        } else if life == Life::Playing || life != self.listed.life {
            // ZiNi goes by the last layout, which may be another by now.
            self.listed.zini.take_if(|_| self.live.timed().luck().spares_guesses());
            self.listed = self.summary(life);
        }
        if self.needs_zini() && !self.needs_slow_zini() {
            self.listed.zini = self.live.game().field().map(|field| zini(field));
        }
    }

    pub fn leave(&mut self) {
        match self.listed.life {
            Life::Playing => self.enter(Life::Abandoned),
            Life::TakenBack { loss_events, .. } => self.enter(Life::TakenBack { loss_events, is_left: true }),
            Life::Abandoned | Life::Won | Life::Lost | Life::Deleted { .. } => {}
        }
    }

    /// The player has it before them again, after a restart or after another game.
    pub fn reopen(&mut self, services: &Services) {
        match self.listed.life {
            Life::Abandoned => self.enter(Life::Playing),
            Life::TakenBack { loss_events, .. } => self.enter(Life::TakenBack { loss_events, is_left: false }),
            Life::Playing | Life::Won | Life::Lost | Life::Deleted { .. } => {}
        }
        self.change(services, |live| live.input(Input::Reopen));
    }

    /// Its loss has been deleted from the history, so what is played on from there is an unfinished game.
    pub fn forget_loss(&mut self) {
        if matches!(self.listed.life, Life::TakenBack { .. }) {
            self.enter(Life::Playing);
        }
    }

    /// Whether the game has an ending that needs its ZiNi, and the board is too large to work that out at once.
    pub fn needs_slow_zini(&self) -> bool {
        self.needs_zini() && self.live.game().size().area() > QUICK_ZINI_CELLS
    }

    fn needs_zini(&self) -> bool {
        self.zini().is_none() && self.listed.life != Life::Playing && self.listed.board.is_some() && !self.is_practice()
    }

    /// Practice shows nothing new until the player moves or asks for help.
    fn has_shown_board(&self) -> bool {
        let (timed, replay) = (self.live.timed(), self.live.replay());
        let has_asked = || replay.events[replay.given_events()..].iter().any(|event| event.input == Input::Assist);
        timed.has_started() && (!self.is_practice() || !timed.is_untouched() || has_asked())
    }

    fn summary(&self, life: Life) -> Summary {
        let Summary { key, board, started_at, is_early, began, zini, .. } = self.listed;
        Summary {
            board,
            started_at,
            is_early,
            began,
            zini,
            ..figures::summary(key, self.live.replay(), self.live.timed(), life)
        }
    }

    /// The game as it is on the screen.
    pub fn as_played(&self) -> Summary {
        if self.is_over() { self.listed } else { self.summary(Life::Playing) }
    }

    /// Asks the ledger whether another window, an import or an earlier game has shown the board.
    pub fn ask_if_seen(&mut self, services: &Services) {
        let game = Summary { board: self.board(), ..self.as_played() };
        if game.board.is_some()
            && !self.is_over()
            && !self.is_seen
            && !game.notes.assisted
            && game.source.is_unknown_to_player()
        {
            self.seen_check =
                services.store.briefly(move |database| Ok(Judge::for_few_games(database).standing(&game)?.is_seen));
        }
    }

    pub fn learn_if_seen(&mut self) {
        self.is_seen |= self.seen_check.take() == Some(Ok(true));
    }

    /// Stores a move at once. The pointer's path and the clock can wait a little.
    pub fn save_if_due(&mut self, services: &Services, previous: Option<GameKey>) {
        let replay = self.live.replay();
        let is_due = self.sent.is_none_or(|sent| {
            replay.events[sent.events..].iter().any(|event| !matches!(event.input, Input::Move(_)))
                || replay.clock_ms - sent.clock_ms >= CLOCK_STEP_MS
                || sent.state != (replay.recipe, self.listed.life, previous)
        });
        if is_due {
            self.save(services, previous);
        }
    }

    /// `previous` is the game that the player can go back to from this one.
    pub fn save(&mut self, services: &Services, previous: Option<GameKey>) {
        // A database that has been replaced gets this game again, and must get the reason for its standing too.
        if self.is_seen
            && let Some(board) = self.listed.board
        {
            services.disclose(board, DisclosureKind::Shown);
        }
        let replay = self.live.replay();
        services.store.save(Delta {
            summary: Summary { ended: services.ledger_time(), ..self.listed },
            board: Replay { clock_ms: replay.clock_ms, ..replay.cut_to(0) },
            new_events: replay.events[self.sent.map_or(0, |sent| sent.events)..].to_vec(),
            previous,
        });
        self.sent = Some(Sent::of(replay, self.listed.life, previous));
    }

    /// The window is done with it. Practice is not kept, and nor is a board on which nothing was opened.
    pub fn put_away(mut self, services: &Services) {
        if self.listed.board.is_some() && !self.is_practice() {
            if !self.is_over() || self.sent.is_none_or(|sent| sent.state.1 != self.listed.life) {
                self.save_if_due(services, None);
            }
            services.store.release(self.key());
        } else if self.sent.is_some() {
            services.store.discard(self.key());
        }
    }
}
