//! The games, in SQLite.

mod analysis;
mod best;
mod connection;
mod listing;
pub mod log;
mod merging;
mod practice;
mod reading;
mod row;
pub mod schema;
mod tallies;
mod writing;

pub use best::Merit;
pub use connection::Database;
pub use listing::{Bounds, Group, Order, SortKey};
pub use merging::{Arrival, Incoming};
pub use practice::{Answer, ListedMistake, Sprint};
pub use reading::Facts;
pub use tallies::{TallyEnd, while_advancing};
pub use writing::{Note, Written};
