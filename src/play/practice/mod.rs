//! Training: which of the player's own mistakes are due, and how each technique is coming along.
//!
//! Every time here is in milliseconds since 1970, and is handed in.

mod progress;
mod schedule;
mod skill;
mod studies;
#[cfg(test)]
mod tests;

pub use progress::Progress;
pub use schedule::{DueMistake, Schedule};
pub use skill::{RIGHT_TO_LEARN, Skill, Tendency};
pub(super) use studies::Studies;
pub use studies::{next_to_study, study};

const MINUTE_MS: i64 = 60_000;
const HOUR_MS: i64 = 60 * MINUTE_MS;
const DAY_MS: i64 = 24 * HOUR_MS;
