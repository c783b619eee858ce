//! The game being played now: it keeps the clock, deals at the first click, and records its input.

use std::sync::Arc;
use std::time::Duration;

use super::input::{Event, Input};
use super::mine_moves::MineMoves;
use super::pointer_path::PointerPath;
use super::record::Replay;
use super::timed_game::TimedGame;
use crate::board::{Cell, Minefield};
use crate::game::{Game, Move, Phase};
use crate::generate::{Attempt, NoBoard, Recipe, Ruling};
use crate::work::{Job, JobRunner};

/// An ordinary board is dealt within this time, and is not worth a frame of its own.
const QUICK_DEAL: Duration = Duration::from_millis(8);

/// What one input did to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChange {
    Opened {
        cells: usize,
    },
    /// A forced guess has opened its cell, because the mine there was moved.
    Rescued,
    Marked,
    Lost,
    Won,
    TookBack(Move),
}

/// The first click has been made, and its board is not there yet.
struct Deal {
    start: Cell,
    /// It is idle once the deal has given up.
    job: Job<Result<Minefield, NoBoard>>,
    failure: Option<NoBoard>,
    /// The first click and all input since, to be played when the board appears.
    waiting: Vec<Input>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dealing {
    Busy {
        progress: f32,
    },
    /// There is no cause where the job itself failed.
    Failed(Option<NoBoard>),
}

pub struct LiveGame {
    replay: Replay,
    timed: TimedGame,
    path: PointerPath,
    jobs: JobRunner,
    deal: Option<Deal>,
    changes: Vec<BoardChange>,
    has_refused: bool,
}

impl LiveGame {
    /// Plays on from the end of `replay`.
    pub fn new(replay: Replay, jobs: &JobRunner) -> Self {
        Self {
            timed: replay.play_all(),
            replay,
            path: PointerPath::default(),
            jobs: jobs.clone(),
            deal: None,
            changes: Vec::new(),
            has_refused: false,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn recipe(&self) -> Recipe {
        self.replay.recipe
    }

    pub fn timed(&self) -> &TimedGame {
        &self.timed
    }

    pub fn game(&self) -> &Game {
        self.timed.game()
    }

    pub fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    /// What has happened to the board since the last call, in order.
    pub fn take_changes(&mut self) -> Vec<BoardChange> {
        std::mem::take(&mut self.changes)
    }

    pub fn is_running(&self) -> bool {
        self.timed.is_running()
    }

    pub fn advance(&mut self, ms: u64) {
        if self.is_running() {
            self.replay.clock_ms = self.replay.clock_ms.saturating_add(ms);
        }
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.timed.elapsed_ms(self.replay.clock_ms)
    }

    pub fn input(&mut self, input: Input) {
        if matches!(self.dealing(), Some(Dealing::Failed(_))) && !matches!(input, Input::Move(_) | Input::Up(..)) {
            self.cancel_deal();
        }
        match (&mut self.deal, self.timed.cell_to_deal_around(input)) {
            (Some(deal), _) if deal.job.is_idle() => {}
            (Some(deal), _) => deal.waiting.push(input),
            (None, Some(start)) => self.start_deal(start, vec![input]),
            // The input is left out here, and not by the rules, because games that were stored earlier may hold such a click.
            (None, None) if self.timed.misses_start(input) => self.apply(Input::LetGo),
            (None, None) => self.apply(input),
        }
    }

    /// Whether a guess has opened nothing since the last call, because its mine could not be moved.
    pub fn take_refusal(&mut self) -> bool {
        std::mem::take(&mut self.has_refused)
    }

    fn apply(&mut self, input: Input) {
        match self.ruling(input) {
            Some(Ruling::Moved(field)) => {
                let moves = self.game().field().map(|old| MineMoves::between(old, &field));
                moves.into_iter().flatten().for_each(|moves| self.play(Input::MoveMines(moves)));
                self.play(input);
            }
            Some(Ruling::Refused) => {
                self.has_refused = true;
                // The refusal tells where a mine is.
                self.play(Input::Assist);
                self.play(Input::LetGo);
            }
            Some(Ruling::Stands) | None => self.play(input),
        }
    }

    /// Only live play is ruled on. A replay has the outcome among its events.
    fn ruling(&self, input: Input) -> Option<Ruling> {
        let (game, luck, played) = (self.game(), self.timed.luck(), self.timed.move_of(input)?);
        let (field, cells, is_chord) = (game.field()?, &game.targets(played), matches!(played, Move::Chord(_)));

        luck.judges(field, cells, is_chord).then(|| {
            let (position, undone) = (&game.position(), &self.timed.undone_cells());
            luck.rule(&Attempt { position, field, cells, is_chord, undone, seed: self.recipe().seed })
        })
    }

    fn play(&mut self, input: Input) {
        let event = Event { ms: self.replay.clock_ms, input };
        self.record(event);
        let (move_before, rescues_before) = (self.game().last_move(), self.timed.notes().rescues);
        if self.timed.apply(event) {
            self.changes.push(match move_before {
                Some(undone) if input == Input::Undo => BoardChange::TookBack(undone),
                _ if self.timed.notes().rescues > rescues_before && self.game().phase() == Phase::Playing => {
                    BoardChange::Rescued
                }
                _ => last_change(self.timed.game()),
            });
        }
    }

    /// Input that can make no difference is left out.
    fn record(&mut self, event: Event) {
        let matters = match event.input {
            Input::Move(point) => self.is_running() && self.timed.pointer() != Some(point),
            Input::Undo => self.timed.can_undo(),
            _ => self.game().phase() == Phase::Playing,
        };
        if matters && matches!(event.input, Input::Move(_)) {
            self.path.record_move(event, &mut self.replay.events);
        } else if matters {
            self.path.record_rest(event.ms, &mut self.replay.events);
            self.replay.events.push(event);
        }
    }

    /// Changes how an undealt board will be dealt. A first click that is waiting gets such a board.
    pub fn redeal(&mut self, recipe: Recipe) {
        if self.game().field().is_some() || recipe == self.recipe() {
            return;
        }
        (self.replay.recipe, self.timed.luck) = (recipe, recipe.luck());
        if let Some(deal) = self.deal.take() {
            self.start_deal(deal.start, deal.waiting);
        }
    }

    fn start_deal(&mut self, start: Cell, waiting: Vec<Input>) {
        let recipe = self.recipe();
        let job = self.jobs.spawn(move |cancel| recipe.deal(start, cancel));
        self.deal = Some(Deal { start, job, failure: None, waiting });
        self.collect_deal(QUICK_DEAL);
    }

    pub fn dealing(&self) -> Option<Dealing> {
        let deal = self.deal.as_ref()?;
        Some(if deal.job.is_idle() {
            Dealing::Failed(deal.failure)
        } else {
            Dealing::Busy { progress: deal.job.progress() }
        })
    }

    pub fn is_dealing(&self) -> bool {
        matches!(self.dealing(), Some(Dealing::Busy { .. }))
    }

    /// Lays the board, if it is ready within `limit`.
    pub fn collect_deal(&mut self, limit: Duration) {
        let Some(deal) = &mut self.deal else { return };
        deal.job.wait(limit);
        let Some(outcome) = deal.job.take() else { return };
        match outcome {
            failed @ (Err(_) | Ok(Err(_))) => {
                deal.failure = failed.ok().and_then(Result::err);
                deal.waiting = vec![Input::OpenKey(deal.start)];
                self.apply(Input::LetGo);
            }
            Ok(Ok(field)) => {
                let waiting = std::mem::take(&mut deal.waiting);
                self.deal = None;
                let field = Arc::new(field);
                self.replay.field = Some(field.clone());
                self.timed.lay(field);
                for input in waiting {
                    self.apply(input);
                }
            }
        }
    }

    /// Forgets a first click that is waiting for its board.
    pub fn cancel_deal(&mut self) {
        if self.deal.take().is_some() {
            self.apply(Input::LetGo);
        }
    }
}

fn last_change(game: &Game) -> BoardChange {
    match game.phase() {
        Phase::Lost => BoardChange::Lost,
        Phase::Won => BoardChange::Won,
        Phase::Playing if game.last_move().is_some_and(Move::opens_cells) => {
            BoardChange::Opened { cells: game.last_changes().len() }
        }
        Phase::Playing => BoardChange::Marked,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Level, Tile};
    use crate::generate::Mode;

    const START: Cell = Cell::new(5, 5);

    /// A game whose first click is waiting for its board, and the means to hand that board over.
    fn waiting_game() -> (LiveGame, impl FnOnce()) {
        let recipe = Recipe::new(Level::Expert.spec(), Mode::NoGuess, 1);
        let jobs = JobRunner::background(|| {});
        let mut live = LiveGame::new(Replay::new(recipe, None, Default::default()), &jobs);
        let mut reply = None;
        let job = jobs.delegate(|given| reply = Some(given));
        live.deal = Some(Deal { start: START, job, failure: None, waiting: vec![Input::OpenKey(START)] });
        (live, move || reply.unwrap().send(Ok(recipe.deal(START, &Default::default()))))
    }

    #[test]
    fn input_made_while_dealing_is_played_when_the_board_appears() {
        let (mut live, finish_deal) = waiting_game();
        let far = Cell::new(29, 15);
        live.input(Input::FlagKey(far));
        live.advance(500);
        assert_eq!(live.game().tile(far), Tile::COVERED);
        finish_deal();
        live.collect_deal(Duration::ZERO);
        let tiles = [START, far].map(|cell| live.game().tile(cell));
        assert_eq!((tiles, live.elapsed_ms(), live.is_running()), ([Tile::open(0), Tile::FLAG], 0, true));
    }

    #[test]
    fn a_cancelled_deal_never_arrives() {
        let (mut live, finish_deal) = waiting_game();
        live.cancel_deal();
        finish_deal();
        live.collect_deal(Duration::ZERO);
        assert!(live.game().field().is_none() && live.game().is_untouched() && live.dealing().is_none());
    }
}
