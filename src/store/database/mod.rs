//! The games, in SQLite.

mod connection;
mod importing;
mod listing;
mod reading;
pub mod schema;
mod writing;

pub use connection::Database;
pub use importing::{Imported, Incoming, IncomingGame};
pub use listing::{Group, Listed, Order, Outcome, SortKey};
pub use writing::Written;
