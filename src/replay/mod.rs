//! A game as a minefield and timed input.

mod category;
mod gesture;
mod input;
mod live_game;
mod mine_moves;
mod playback;
mod pointer_path;
mod record;
mod tally;
mod timed_game;

pub use category::{Category, Variant};
pub use gesture::{Clicks, Gesture};
pub use input::{Event, Input, MouseButton, Options, Point};
pub use live_game::{BoardChange, Dealing, LiveGame};
pub use mine_moves::MineMoves;
pub use playback::Playback;
pub use record::{BoardSource, Replay};
pub use tally::{PathLength, Timeline};
pub use timed_game::{GameNotes, TimedGame};
