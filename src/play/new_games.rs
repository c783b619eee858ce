//! The start of a new game, for each place that a board can come from.

use std::sync::Arc;

use crate::board::Minefield;
use crate::formats::SharedBoard;
use crate::generate::{Daily, Mode, Recipe};
use crate::replay::{BoardSource, Event, Input, Options, Replay};

fn laid(field: Arc<Minefield>, mode: Mode, source: BoardSource, options: Options) -> Replay {
    let recipe = Recipe { mode, ..Recipe::laid(field.spec()) };
    Replay { source, ..Replay::new(recipe, Some(field), options) }
}

pub fn of_layout(field: Arc<Minefield>, options: Options) -> Replay {
    laid(field, Mode::Classic, BoardSource::File, options)
}

pub fn of_code(code: SharedBoard, options: Options) -> Replay {
    Replay { marked_start: code.start, ..laid(code.field, code.mode, BoardSource::Code, options) }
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
