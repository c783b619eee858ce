//! A game as a minefield and timed input.

pub mod formats;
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
#[cfg(test)]
pub use share::mend_check;
pub use share::{Code, CodeError, MAX_SYMBOLS};
