//! The player's games, without any pixels: which are in hand, where each board came from, and what counts as a record.
//!
//! Commands go into a [`Session`], and what they changed comes out. The store is told what to keep.

mod calendar;
mod command;
mod comparison;
mod game_in_hand;
mod hand;
pub mod import;
mod library;
mod listing;
mod new_games;
pub mod practice;
mod recording;
mod records;
mod resume;
mod session;
#[cfg(test)]
mod simulation;
mod statistics;
#[cfg(test)]
mod tests;

pub use calendar::{Calendar, Day};
pub use command::{Change, Command};
pub use comparison::NextLevel;
pub use listing::{Filter, Page, Query, Results, Source, Today, Whose};
pub use recording::Recording;
pub use records::{NoRecord, Standing, can_set_record};
pub use session::Session;
pub use statistics::{Bests, Category, categories, trend};
