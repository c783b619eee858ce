//! The games, in SQLite.

mod connection;
mod reading;
pub mod schema;
mod writing;

pub use connection::Database;
pub use writing::Written;
