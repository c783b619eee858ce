//! A game as a minefield and timed input.

mod gesture;
mod input;
mod play;
mod playback;
mod record;
mod round;
mod share;

pub use gesture::Clicks;
pub use input::{Button, Event, Input, Options, Point};
pub use play::{Marks, Play};
pub use playback::Playback;
pub use record::Replay;
pub use round::{Dealing, Round};
pub use share::{Code, CodeError, MAX_SYMBOLS};
