//! The player's games, without any pixels: which are in hand, where each board came from, and what counts as a record.
//!
//! Commands go into a [`Session`], and what they changed comes out. The store is told what to keep.

mod calendar;
mod command;
mod dealer;
mod debrief;
pub mod door;
mod figures;
mod game_in_hand;
mod hand;
pub mod import;
mod ledger;
mod library;
mod listing;
mod new_games;
mod now;
mod overview;
pub mod practice;
mod rank;
mod recording;
mod records;
mod resume;
mod services;
mod session;
#[cfg(test)]
mod simulation;
mod statistics;
mod tally;
#[cfg(test)]
mod tests;
mod trend;

pub use calendar::{Calendar, Day};
pub use command::{Change, Command, GameCommand, HistoryCommand, ImportCommand, PracticeCommand, Start};
pub use debrief::Placing;
#[cfg(test)]
pub use figures::summary;
pub use ledger::{Judge, Judged, NoRecord};
pub use listing::{Filter, Page, Query, Results, Source, Today, Whose};
pub use now::{Now, start_ms};
pub use overview::Overview;
pub use rank::{Among, Rank, Record};
pub use recording::Recording;
pub use records::{Bests, Records};
pub use session::Session;
pub use statistics::Statistics;
pub use tally::{RankedWin, Tally};
pub use trend::{LEAST_FOR_TREND, Trend};
