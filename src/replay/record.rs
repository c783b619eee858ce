use std::sync::Arc;

use super::{Event, Options, TimedGame};
use crate::board::{Cell, Minefield};
use crate::generate::Recipe;

/// All that it takes to play a game again.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub recipe: Recipe,
    /// `None` until the first click deals it.
    pub field: Option<Arc<Minefield>>,
    /// The cell that the board shows as safe before anything is open, as a shared board does.
    pub marked_start: Option<Cell>,
    /// The options at the start; later changes are among the events.
    pub options: Options,
    pub events: Vec<Event>,
    /// How far the events' time has run.
    pub clock_ms: u64,
}

impl Replay {
    pub fn new(recipe: Recipe, field: Option<Arc<Minefield>>, options: Options) -> Self {
        Self { recipe, field, marked_start: None, options, events: Vec::new(), clock_ms: 0 }
    }

    /// The game after its first `count` events.
    pub fn play_to(&self, count: usize) -> TimedGame {
        let mut timed = TimedGame::new(self.recipe.spec, self.field.clone(), self.marked_start, self.options);
        for &event in &self.events[..count] {
            timed.apply(event);
        }
        timed
    }

    /// The marked start, or else the first click where that was no mine.
    pub fn safe_start(&self) -> Option<Cell> {
        let mut timed = self.play_to(0);
        for &event in &self.events {
            if timed.first_click().is_some() {
                break;
            }
            timed.apply(event);
        }
        timed.safe_start()
    }

    pub fn play_all(&self) -> TimedGame {
        self.play_to(self.events.len())
    }
}
