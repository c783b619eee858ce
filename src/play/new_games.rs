//! The start of a new game, for each place that a board can come from.

use std::sync::Arc;

use crate::board::Minefield;
use crate::formats::SharedBoard;
use crate::generate::{Daily, Mode, Recipe, next_seed};
use crate::replay::{BoardSource, Event, Input, Options, Replay};
use crate::store::Settings;

/// Gives the board for "New game".
pub struct NextBoard {
    pub seed: u64,
    /// A file's layout, which every new game repeats until the player chooses another board.
    pub layout: Option<Arc<Minefield>>,
}

impl NextBoard {
    pub fn new(seed: u64) -> Self {
        Self { seed, layout: None }
    }

    /// A game on `layout`, or else on a board that is still to be dealt.
    pub fn take(&mut self, layout: Option<Arc<Minefield>>, settings: &Settings) -> Replay {
        if let Some(field) = layout {
            return laid(field, Mode::Classic, BoardSource::File, settings.options);
        }
        let replay = Replay::new(settings.recipe(self.seed), None, settings.options);
        self.seed = next_seed(self.seed);
        replay
    }
}

fn laid(field: Arc<Minefield>, mode: Mode, source: BoardSource, options: Options) -> Replay {
    let recipe = Recipe { mode, ..Recipe::laid(field.spec()) };
    Replay { source, ..Replay::new(recipe, Some(field), options) }
}

pub fn of_code(code: SharedBoard, options: Options) -> Replay {
    Replay { marked_start: code.start, ..laid(code.field, code.mode, BoardSource::Code, options) }
}

pub fn of_day(daily: Daily, options: Options) -> Replay {
    let replay = Replay::new(daily.recipe(), Some(Arc::new(daily.field())), options);
    Replay { source: BoardSource::Dealt, marked_start: Some(daily.start()), ..replay }
}

/// The board of `replay` from the start, with its first click marked; `None` where it is not dealt yet.
pub fn on_board_of(replay: &Replay, options: Options) -> Option<Replay> {
    let source = if replay.source == BoardSource::Dealt { BoardSource::Replay } else { replay.source };
    let again = laid(replay.field.clone()?, replay.recipe.mode, source, options);
    // A daily board keeps its date.
    let recipe = Daily::of(replay.recipe).map_or(again.recipe, Daily::recipe);
    Some(Replay { recipe, marked_start: replay.safe_start(), ..again })
}

/// Practice from the end of `replay`.
pub fn practice(mut replay: Replay) -> Replay {
    replay.events.push(Event { ms: replay.clock_ms, input: Input::TakeOver });
    replay
}

/// The same game once more. Practice starts where it did.
pub fn again(replay: &Replay, options: Options) -> Option<Replay> {
    match replay.given_events() {
        0 => on_board_of(replay, options),
        given => Some(replay.cut_to(given)),
    }
}
