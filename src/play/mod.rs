//! The player's games, without any pixels: which are in hand, where each board came from, and what counts as a record.
//!
//! Commands go into a [`Session`], and what they changed comes out. The store is told what to keep.

mod command;
mod comparison;
mod game_in_hand;
mod hand;
mod new_games;
mod recording;
mod records;
mod resume;
mod session;
#[cfg(test)]
mod simulation;
mod statistics;
#[cfg(test)]
mod tests;

pub use command::{Change, Command};
pub use comparison::NextLevel;
pub use recording::Recording;
pub use records::{NoRecord, Standing, can_set_record};
pub use session::Session;
pub use statistics::{Category, categories, trend};
