//! The game being played now: it keeps the clock, deals at the first click, and records its input.

use std::sync::Arc;
use std::time::Duration;

use super::{Event, Input, Replay, TimedGame};
use crate::board::{Cell, Minefield};
use crate::game::{Game, Phase};
use crate::generate::{FirstClick, Mode, NoBoard, Recipe};
use crate::work::Job;

/// The first click has been made, and its board is not there yet.
struct Deal {
    start: Cell,
    /// `None` once it has given up.
    job: Option<Job<Result<Minefield, NoBoard>>>,
    /// The first click and all input since, to be played when the board appears.
    waiting: Vec<Input>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dealing {
    Busy { progress: f32 },
    Failed,
}

pub struct LiveGame {
    replay: Replay,
    timed: TimedGame,
    deal: Option<Deal>,
    changes: u64,
    openings: u64,
    was_undone: bool,
}

impl LiveGame {
    /// Plays on from the end of `replay`.
    pub fn new(replay: Replay) -> Self {
        Self { timed: replay.play_all(), replay, deal: None, changes: 0, openings: 0, was_undone: false }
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

    /// Goes up whenever the board changes.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Goes up whenever cells open or close.
    pub fn openings(&self) -> u64 {
        self.openings
    }

    /// Whether the last change took a move back.
    pub fn was_undone(&self) -> bool {
        self.was_undone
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
        if self.dealing() == Some(Dealing::Failed) && !matches!(input, Input::Move(_) | Input::Up(..)) {
            self.cancel_deal();
        }
        if let Some(deal) = &mut self.deal {
            deal.waiting.extend(Some(input).filter(|_| deal.job.is_some()));
        } else if let Some(start) = self.timed.first_click(input) {
            self.start_deal(start, vec![input]);
        } else {
            self.apply(input);
        }
    }

    fn apply(&mut self, input: Input) {
        let matters = match input {
            Input::Move(point) => self.is_running() && self.timed.pointer() != Some(point),
            Input::Undo => self.game().can_undo(),
            _ => self.game().phase() == Phase::Playing,
        };
        let event = Event { ms: self.replay.clock_ms, input };
        let before = (self.game().remaining(), self.game().phase());
        if self.timed.apply(event) {
            (self.changes, self.was_undone) = (self.changes + 1, input == Input::Undo);
        }
        self.openings += u64::from(before != (self.game().remaining(), self.game().phase()));
        self.replay.events.extend(matters.then_some(event));
        self.replay.start = self.replay.start.or(self.timed.first_opened());
    }

    /// Changes how an undealt board will be dealt. A first click that is waiting gets such a board.
    pub fn redeal(&mut self, mode: Mode, first_click: FirstClick) {
        let recipe = Recipe { mode, first_click, ..self.recipe() };
        if self.game().field().is_none()
            && std::mem::replace(&mut self.replay.recipe, recipe) != recipe
            && let Some(deal) = self.deal.take()
        {
            self.start_deal(deal.start, deal.waiting);
        }
    }

    fn start_deal(&mut self, start: Cell, waiting: Vec<Input>) {
        let recipe = self.recipe();
        self.deal = Some(Deal { start, job: Some(Job::spawn(move |cancel| recipe.deal(start, cancel))), waiting });
        // An ordinary board comes at once, and is not worth a frame of its own.
        self.collect_deal(Duration::from_millis(8));
    }

    pub fn dealing(&self) -> Option<Dealing> {
        let job = self.deal.as_ref()?.job.as_ref();
        Some(job.map_or(Dealing::Failed, |job| Dealing::Busy { progress: job.progress() }))
    }

    /// Lays the board, if it is ready within `patience`.
    pub fn collect_deal(&mut self, patience: Duration) {
        let Some(deal) = &mut self.deal else { return };
        match deal.job.as_ref().and_then(|job| job.answer(patience)) {
            None => {}
            Some(Err(_)) => {
                (deal.job, deal.waiting) = (None, vec![Input::OpenKey(deal.start)]);
                self.apply(Input::LetGo);
            }
            Some(Ok(field)) => {
                self.timed.lay(self.replay.field.insert(Arc::new(field)).clone());
                for input in self.deal.take().into_iter().flat_map(|deal| deal.waiting) {
                    self.apply(input);
                }
            }
        }
    }

    /// Forgets the first click. Says whether there was one.
    pub fn cancel_deal(&mut self) -> bool {
        let cancelled = self.deal.take().is_some();
        if cancelled {
            self.apply(Input::LetGo);
        }
        cancelled
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Spec, Tile};

    fn slow_round() -> LiveGame {
        let spec = Spec::of(1000, 1000, 150_000).unwrap();
        let recipe = Recipe { spec, mode: Mode::NoGuess, first_click: FirstClick::Opening, seed: 1 };
        let mut live = LiveGame::new(Replay::new(recipe, None, Default::default()));
        live.input(Input::OpenKey(Cell::new(5, 5)));
        live
    }

    #[test]
    fn input_made_while_dealing_is_played_when_the_board_appears() {
        let mut live = slow_round();
        live.input(Input::FlagKey(Cell::new(900, 900)));
        live.collect_deal(Duration::MAX);
        let tiles = [5, 900].map(|at| live.game().tile(Cell::new(at, at)));
        assert_eq!((tiles, live.elapsed_ms(), live.is_running()), ([Tile::open(0), Tile::FLAG], 0, true));
    }

    #[test]
    fn a_cancelled_deal_never_arrives() {
        let mut live = slow_round();
        let cancelled = live.cancel_deal();
        live.collect_deal(Duration::MAX);
        assert_eq!(live.game().field().is_none(), cancelled);
    }
}
