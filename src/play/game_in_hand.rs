//! One of the player's games while a window has it, and what the store is told of it.

use crate::board::{Measures, zini};
use crate::game::Phase;
use crate::generate::Recipe;
use crate::replay::{Input, LiveGame, Replay};
use crate::store::{Ending, GameKey, Store, StoredGame, Summary};
use crate::work::JobRunner;

/// With no move to store, the clock and the pointer's path are stored this often.
const CLOCK_STEP_MS: u64 = 5000;
/// Up to this many cells ZiNi takes about a millisecond, and is not worth a job.
const QUICK_ZINI_CELLS: usize = 2500;

/// The game as it was when it was lost. That stays its result until it is played to another end.
#[derive(Clone, Copy)]
struct Loss {
    summary: Summary,
    events: usize,
}

/// What the store has been told.
#[derive(Clone, Copy)]
struct Sent {
    events: usize,
    clock_ms: u64,
    state: State,
}

/// What is stored at once when it changes, though no event says so.
#[derive(Clone, Copy, PartialEq)]
struct State {
    recipe: Recipe,
    is_left: bool,
    previous: Option<GameKey>,
}

pub struct GameInHand {
    pub key: GameKey,
    pub live: LiveGame,
    pub is_repeated: bool,
    pub zini: Option<usize>,
    /// The player has turned to another game. What they had cleared by then is kept, because measuring is slow.
    left_with: Option<Measures>,
    started_at: Option<i64>,
    loss: Option<Loss>,
    sent: Option<Sent>,
}

impl GameInHand {
    pub fn new(replay: Replay, jobs: &JobRunner) -> Self {
        Self {
            key: GameKey::random(),
            live: LiveGame::new(replay, jobs),
            is_repeated: false,
            zini: None,
            left_with: None,
            started_at: None,
            loss: None,
            sent: None,
        }
    }

    /// A game that was claimed from the store, as it was stored.
    pub fn stored(
        StoredGame { summary, replay, loss_events, is_studied, previous }: StoredGame,
        jobs: &JobRunner,
    ) -> Self {
        let is_left = summary.ending != Ending::Playing && !is_studied;
        let state = State { recipe: replay.recipe, is_left, previous };
        let measures = Measures { bbbv: summary.bbbv, solved_bbbv: summary.solved_bbbv, ..Measures::default() };
        let sent = Sent { events: replay.events.len(), clock_ms: replay.clock_ms, state };
        let live = LiveGame::new(replay, jobs);
        // Where a rescue has cut the game short, the player has seen more of the board than its moves show.
        let has_lost_moves = summary.clicks.total() > live.timed().clicks().total()
            || (summary.notes.assisted && !live.timed().notes().assisted);
        Self {
            key: summary.key,
            is_repeated: summary.repeated || has_lost_moves,
            zini: summary.zini,
            left_with: is_left.then_some(measures),
            started_at: summary.started_at,
            loss: loss_events.map(|events| Loss { summary, events }),
            sent: Some(sent),
            live,
        }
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

    pub fn is_left(&self) -> bool {
        self.left_with.is_some()
    }

    pub fn leave(&mut self) {
        if !self.is_left() {
            let timed = self.live.timed();
            self.left_with = Some(timed.final_measures().or_else(|| timed.measures()).unwrap_or_default());
        }
    }

    /// The player has it before them again, after a restart or after another game.
    pub fn reopen(&mut self) {
        self.left_with = None;
        self.live.input(Input::Reopen);
    }

    /// Whether the game has an ending that needs its ZiNi, and the board is too large to work that out at once.
    pub fn needs_slow_zini(&self) -> bool {
        self.needs_zini() && self.live.game().size().area() > QUICK_ZINI_CELLS
    }

    fn needs_zini(&self) -> bool {
        self.zini.is_none()
            && !self.is_practice()
            && self.live.timed().has_started()
            && (self.is_over() || self.is_left())
    }

    /// Practice shows nothing new until the player moves or asks for help.
    fn has_shown_board(&self) -> bool {
        let (timed, replay) = (self.live.timed(), self.live.replay());
        let has_asked = || replay.events[replay.given_events()..].iter().any(|event| event.input == Input::Assist);
        timed.has_started() && (!self.is_practice() || !timed.is_untouched() || has_asked())
    }

    /// Its loss has been deleted from the history, so what is played on from there is an unfinished game.
    pub fn forget_loss(&mut self, store: &Store, previous: Option<GameKey>) {
        if self.loss.take().is_some() && !self.is_over() {
            self.save(store, previous);
        }
    }

    /// Notes what the last input has made of the game.
    fn catch_up(&mut self) {
        if self.started_at.is_none() && self.has_shown_board() {
            self.started_at = Some(jiff::Timestamp::now().as_millisecond());
        }
        if self.needs_zini() && !self.needs_slow_zini() {
            self.zini = self.live.game().field().map(|field| zini(field));
        }
        match self.live.game().phase() {
            Phase::Lost if !self.is_practice() => {
                self.loss = Some(Loss { summary: self.summary(), events: self.live.replay().events.len() });
            }
            Phase::Won => self.loss = None,
            _ => {}
        }
    }

    /// The figures of the game as it stands.
    pub fn summary(&self) -> Summary {
        let timed = self.live.timed();
        let replay = self.live.replay();
        let measures = timed.final_measures().or(self.left_with).unwrap_or_default();
        let ending = match self.live.game().phase() {
            Phase::Playing if !self.is_left() => Ending::Playing,
            _ if self.is_practice() => Ending::Practice,
            Phase::Playing => Ending::Abandoned,
            Phase::Lost => Ending::Lost,
            Phase::Won => Ending::Won,
        };
        Summary {
            id: 0,
            key: self.key,
            spec: replay.recipe.spec,
            mode: replay.recipe.mode,
            source: replay.source,
            ending,
            started_at: self.started_at,
            time_ms: self.live.elapsed_ms(),
            bbbv: measures.bbbv,
            solved_bbbv: measures.solved_bbbv,
            zini: self.zini,
            clicks: timed.clicks(),
            no_flags: Some(timed.is_without_flags()),
            notes: timed.notes(),
            repeated: self.is_repeated,
            was_taken_back: false,
            saved_at: 0,
            format: None,
            is_own: true,
        }
    }

    fn state(&self, previous: Option<GameKey>) -> State {
        State { recipe: self.live.recipe(), is_left: self.is_left() && !self.is_over(), previous }
    }

    /// Stores a move at once. The pointer's path and the clock can wait a little.
    pub fn save_if_due(&mut self, store: &Store, previous: Option<GameKey>) {
        let replay = self.live.replay();
        let is_due = self.sent.is_none_or(|sent| {
            replay.events[sent.events..].iter().any(|event| !matches!(event.input, Input::Move(_)))
                || replay.clock_ms - sent.clock_ms >= CLOCK_STEP_MS
                || sent.state != self.state(previous)
        });
        if is_due {
            self.save(store, previous);
        }
    }

    /// `previous` is the game that the player can go back to from this one.
    pub fn save(&mut self, store: &Store, previous: Option<GameKey>) {
        self.catch_up();
        let replay = self.live.replay();
        let known = self.sent.map_or(0, |sent| sent.events);
        let loss = self.loss.filter(|_| !self.is_over());
        store.save(StoredGame {
            summary: loss.map_or_else(
                || self.summary(),
                |loss| Summary { zini: self.zini, was_taken_back: true, ..loss.summary },
            ),
            replay: Replay { events: replay.events[known..].to_vec(), field: replay.field.clone(), ..*replay },
            loss_events: loss.map(|loss| loss.events),
            is_studied: loss.is_some() && !self.is_left(),
            previous,
        });
        self.sent = Some(Sent { events: replay.events.len(), clock_ms: replay.clock_ms, state: self.state(previous) });
    }

    /// The window is done with it. A board on which nothing was opened is no game, and is not kept.
    pub fn put_away(mut self, store: &Store) {
        if self.started_at.is_some() || self.has_shown_board() {
            if !self.is_over() {
                self.save_if_due(store, None);
            }
            store.release(self.key);
        } else if self.sent.is_some() {
            store.discard(self.key);
        }
    }
}
