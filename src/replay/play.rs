//! Timed input applied to a game.

use std::sync::Arc;

use super::gesture::Gesture;
use super::{Clicks, Event, Input, Options};
use crate::board::{Cell, Measures, Minefield, Spec};
use crate::game::{Game, Move, Phase};

/// A game with the hands that play it and its clock.
#[derive(Clone, Debug)]
pub struct Play {
    game: Game,
    gesture: Gesture,
    options: Options,
    started_ms: Option<u64>,
    ended_ms: Option<u64>,
    final_measures: Option<Measures>,
}

impl Play {
    pub fn new(spec: Spec, field: Option<Arc<Minefield>>, options: Options) -> Self {
        let mut game = Game::undealt(spec);
        if let Some(field) = field {
            game.lay(field);
        }
        Self { game, gesture: Gesture::default(), options, started_ms: None, ended_ms: None, final_measures: None }
    }

    pub fn lay(&mut self, field: Arc<Minefield>) {
        self.game.lay(field);
    }

    /// The one way in for every input. Returns the move that it made, if that changed the board.
    pub fn apply(&mut self, event: Event) -> Option<Move> {
        match self.game.phase() {
            Phase::Playing => self.apply_while_playing(event),
            Phase::Lost | Phase::Won => None,
        }
    }

    fn apply_while_playing(&mut self, event: Event) -> Option<Move> {
        let intended = self.gesture.interpret(event.input, &self.game, self.options);
        let played = intended.filter(|&intended| self.game.play(intended));
        if self.game.is_untouched() {
            self.gesture.forget_clicks();
        }
        if self.game.has_opened() {
            self.started_ms.get_or_insert(event.ms);
        }
        if self.game.phase() != Phase::Playing {
            (self.ended_ms, self.final_measures) = (Some(event.ms), self.game.measures());
            self.gesture.let_go();
        }
        played
    }

    /// The cell that `input` would open on a board that has no mines yet.
    pub fn first_click(&self, input: Input) -> Option<Cell> {
        let intended = { self.gesture }.interpret(input, &self.game, self.options)?;
        self.game.field().is_none().then(|| self.game.targets(intended).pop())?
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Present once the game is over.
    pub fn final_measures(&self) -> Option<Measures> {
        self.final_measures
    }

    pub fn clicks(&self) -> Clicks {
        self.gesture.clicks
    }

    pub fn pressed(&self) -> Vec<Cell> {
        self.gesture.pressed(&self.game, self.options)
    }

    pub fn is_running(&self) -> bool {
        self.started_ms.is_some() && self.ended_ms.is_none()
    }

    /// The game clock at `ms` of the events' time.
    pub fn elapsed_ms(&self, ms: u64) -> u64 {
        self.started_ms.map_or(0, |started| self.ended_ms.unwrap_or(ms).saturating_sub(started))
    }
}
