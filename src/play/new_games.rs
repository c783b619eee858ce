//! The start of a new game, for each place that a board can come from.

use std::sync::Arc;

use crate::board::Minefield;
use crate::formats::SharedBoard;
use crate::generate::{Daily, Mode, Recipe};
use crate::replay::{BoardSource, Event, Input, Options, Replay};
use crate::store::Settings;

/// Nobody has vouched that a layout needs no guess, so Strict makes it a Fair game. `seed` is for the mines that move.
pub fn of_layout(field: Arc<Minefield>, settings: &Settings, seed: u64) -> Replay {
    let (chosen, mut recipe) = (settings.recipe_on(field.spec(), seed), Recipe::laid(field.spec()));
    if chosen.luck().spares_guesses() {
        recipe = Recipe { mode: Mode::Fair, is_strict: chosen.is_strict, seed, ..recipe };
    }
    Replay::new(recipe, Some(field), settings.options)
}

pub fn of_code(SharedBoard { field, start, mode, is_strict }: SharedBoard, options: Options, seed: u64) -> Replay {
    let recipe = Recipe { mode, is_strict, seed, ..Recipe::laid(field.spec()) };
    Replay { source: BoardSource::Code, marked_start: start, ..Replay::new(recipe, Some(field), options) }
}

pub fn of_day(daily: Daily, options: Options) -> Replay {
    let replay = Replay::new(daily.recipe(), Some(Arc::new(daily.field())), options);
    Replay { source: BoardSource::Daily(daily), marked_start: Some(daily.start()), ..replay }
}

/// The board of `replay` from the start, with its first click marked, unless it is not dealt yet.
pub fn on_board_of(replay: &Replay, options: Options) -> Option<Replay> {
    let source = if replay.source == BoardSource::Dealt { BoardSource::Replay } else { replay.source };
    let again = Replay::new(replay.recipe, Some(replay.field.clone()?), options);
    Some(Replay { source, marked_start: replay.safe_start(), ..again })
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
