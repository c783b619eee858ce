//! The player's games, without any pixels: which are in hand, where each board came from, and what counts as a record.
//!
//! Commands go into a [`Session`], and what they changed comes out.

mod command;
mod recording;
mod session;
mod statistics;

pub use command::{Change, Command};
pub use recording::Recording;
pub use session::Session;
pub use statistics::{Category, categories, trend};

pub use crate::store::Standing;
