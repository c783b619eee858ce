//! A game as a minefield and timed input.

mod gesture;
mod input;
mod play;
mod round;

pub use gesture::Clicks;
pub use input::{Button, Event, Input, Options, Point};
pub use play::Play;
pub use round::{Dealing, Round};
