//! A game as a minefield and timed input.

pub mod formats;
mod gesture;
mod input;
mod live_game;
mod playback;
mod record;
mod share;
mod timed_game;

pub use gesture::Clicks;
pub use input::{Event, Input, MouseButton, Options, Point};
pub use live_game::{Dealing, LiveGame};
pub use playback::Playback;
pub use record::Replay;
#[cfg(test)]
pub use share::mend_check;
pub use share::{Code, CodeError, MAX_SYMBOLS};
pub use timed_game::{GameNotes, TimedGame};
