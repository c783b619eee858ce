//! The game being played now.

use std::sync::Arc;

use super::{Event, Input, Options, Play};
use crate::board::Minefield;
use crate::game::{Game, Move};
use crate::generate::Recipe;

pub struct Round {
    pub recipe: Recipe,
    play: Play,
    clock_ms: u64,
}

impl Round {
    /// Without a `field`, the first click deals one.
    pub fn new(recipe: Recipe, field: Option<Arc<Minefield>>, options: Options) -> Self {
        Self { recipe, play: Play::new(recipe.spec, field, options), clock_ms: 0 }
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn is_running(&self) -> bool {
        self.play.is_running()
    }

    pub fn advance(&mut self, ms: u64) {
        if self.is_running() {
            self.clock_ms = self.clock_ms.saturating_add(ms);
        }
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.play.elapsed_ms(self.clock_ms)
    }

    pub fn input(&mut self, input: Input) -> Option<Move> {
        if let Some(start) = self.play.first_click(input) {
            self.play.lay(Arc::new(self.recipe.deal(start)));
        }
        self.play.apply(Event { ms: self.clock_ms, input })
    }
}
