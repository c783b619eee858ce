//! The games, in SQLite.

mod connection;
mod importing;
mod listing;
mod practice;
mod reading;
pub mod schema;
mod writing;

pub use connection::Database;
pub use importing::{Imported, Incoming, IncomingGame};
pub use listing::{Group, Listed, Order, Outcome, SortKey};
pub use practice::{Answer, ListedMistake};
pub use writing::Written;
